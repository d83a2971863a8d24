package commands

import (
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/centurion"
)

// The summaries in these files are short because Discord allows one command 8,000 characters in all.
func centurionTopic() topic {
	return topic{name: "Centurion", commands: []*Command{
		group("centurion", "Centurion grav armor: forces, orders and rolls",
			group("force", "Centurion forces", centurionForceAdd(), centurionForceEdit(), centurionForceRefit(), centurionForceRemove(), centurionForceShow()),
			centurionDeploy(), centurionTeam(), centurionPlot(), centurionMove(), centurionAct(), centurionSpot(), centurionPaint(),
			centurionFire(), centurionArtillery(), centurionStanding(), centurionSheet(),
			centurionDamage(), centurionBlast(), centurionMines(),
			centurionGround(), centurionIntercept(), centurionSquad(), centurionTurning(), centurionRadar(), centurionFlak(), centurionWeapon()),
	}}
}

func centurionRules() ruleSet {
	return ruleSet{
		empty:   func() battle.RuleSet { return &centurion.Game{} },
		opening: centurionOpening,
		forces:  centurionForces().complete,
		muster: func(o *order, typed string) (battle.Entrant, error) {
			s, err := centurionForces().find(o, typed)
			if err != nil {
				return battle.Entrant{}, err
			}
			return s.value.Muster(s.id)
		},
		orders: centurionOrders,
		show:   centurionShow,
		ended:  centurionSendHome,
		footer: func(b *battle.Battle) string { return b.Settings.House.Credit(centurionGame(b).House...) },
		brief: func(b *battle.Battle, reply *Reply) {
			reply.Fields = nil // no regiment's rules reach this game
			for _, role := range battle.Roles() {
				reply.field(b.Side(role).Name+", "+string(role), plain("Tags: %s.", rules.AllOf(battle.Tags(b.UnitsOf(role)))))
			}
			reply.add(plain("Centurion, in %s. Orders declare the ranges measured on the gamemaster's table.", map[bool]string{true: "vacuum", false: "atmosphere"}[centurionGame(b).Vacuum]))
		},
	}
}

// centurionGame gives nil for a battle under other rules.
func centurionGame(b *battle.Battle) *centurion.Game {
	game, _ := b.Field.RuleSet().(*centurion.Game)
	return game
}

func centurionOpening(c *Command, _ option[string]) battleOpening {
	vacuum := c.flag("vacuum", "Centurion: there is no atmosphere to carry a nuclear blast")
	return battleOpening{prepare: func(o *order, b *battle.Battle) error {
		game := centurionGame(b)
		game.Vacuum = vacuum.get(o)
		for _, role := range battle.Roles() {
			for i, mustered := range b.Side(role).Forces {
				s, err := centurionForces().get(o, mustered.ID)
				if err != nil {
					return err
				}
				for _, u := range b.UnitsOf(role) {
					if u.Force == i {
						game.Field(u, &s.value)
					}
				}
			}
		}
		return nil
	}}
}

// centurionSendHome carries a battle's losses and damage back to its forces.
func centurionSendHome(o *order, b *battle.Battle, reply *Reply) error {
	var worn []string
	for _, role := range battle.Roles() {
		for i, fought := range b.Side(role).Forces {
			s, err := centurionForces().get(o, fought.ID)
			if err != nil {
				return err
			}
			if s == nil {
				continue
			}
			if centurionGame(b).SendHome(b, role, i, &s.value) {
				worn = append(worn, s.value.Name)
			}
			if err := centurionForces().put(o, s); err != nil {
				return err
			}
		}
	}
	if len(worn) > 0 {
		reply.add(plain("Losses and damage stay with %s until ", rules.AllOf(worn)).code("/centurion force refit").plain(", by house rule."))
	}
	return nil
}

func centurionOrders(b *battle.Battle) (commands []string) {
	const moving = "move act spot"
	for name := range strings.FieldsSeq(map[battle.PhaseName]string{
		battle.SetUp: "deploy act", centurion.ChoosingTeam: "team", centurion.Plotting: "plot act",
		centurion.FirstHalf: moving, centurion.WholeMove: moving + " fire", centurion.SecondHalf: moving + " fire", centurion.Opportunity: "fire",
		centurion.PaintPhase: "paint", centurion.AirRuns: "fire paint spot", centurion.AirDefence: "fire", centurion.Combat: "fire",
		centurion.Requests: "artillery", centurion.EndPhase: "plot act", centurion.Damage: "damage blast",
	}[b.Step.Name]) {
		commands = append(commands, "/centurion "+name)
	}
	return commands
}

func centurionShow(b *battle.Battle, v rules.Viewer, reply *Reply) {
	game, own := centurionGame(b), b.SidesOf(v)
	if teams := game.Teams(b); teams != "" {
		reply.add(plain("%s", teams))
	}
	for _, role := range battle.Roles() {
		if !slices.Contains(own, role) {
			reply.field("Seen of "+b.Side(role).Name, plainLines(game.Known(b, role)...)...)
		}
	}
	reply.field("On the table", plainLines(game.Table(own)...)...)
	reply.field("For the gamemaster", plainLines(game.Queries(b)...)...)
}

func centurionSheet() *Command {
	c := newLookUp("sheet", "In battle: your unit's sheet as it stands", visitors)
	unit := ownUnitOption(c, "Your unit")
	return c.does(under(func(o *order, f *fight, g *centurion.Game) (Reply, error) {
		u, err := f.Staff().Pick(o.viewer, unit.get(o))
		if err != nil {
			return Reply{}, err
		}
		return Reply{Title: u.String(), Lines: plainLines(g.Record(f.Battle, u)...), Footer: centurionSampleFooter(g.Pieces[u.Tag].Sheet)}, nil
	}))
}
