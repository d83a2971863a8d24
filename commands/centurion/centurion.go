// Package centurion has the commands for the Centurion rules.
package centurion

import (
	"slices"
	"strings"

	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/centurion"
	"adjutant/rules/words"
)

// The summaries in these files are short because Discord allows one command 8,000 characters in all.
func Feature() slash.Feature {
	return slash.Feature{Name: "Centurion", Commands: []*slash.Command{
		slash.Group("centurion", "Centurion grav armor: forces, orders and rolls",
			slash.Group("force", "Centurion forces", forceAddCommand(), forceEditCommand(), forceRefitCommand(), forceRemoveCommand(), forceShowCommand()),
			deployCommand(), teamCommand(), plotCommand(), moveCommand(), actCommand(), spotCommand(), paintCommand(),
			fireCommand(), artilleryCommand(), standingCommand(), sheetCommand(),
			damageCommand(), blastCommand(), minesCommand(),
			groundCommand(), interceptCommand(), squadCommand(), turningCommand(), radarCommand(), flakCommand(), weaponCommand()),
	}}
}

func RuleSet() slash.RuleSet {
	return slash.RuleSet{
		Empty:   func() battle.RuleSet { return &centurion.Game{} },
		Opening: centurionOpening,
		Forces:  slash.NamesIn(Forces()),
		Muster: func(call *slash.Call, typed string) (battle.Entrant, error) {
			s, err := Forces().Find(call.Session, typed)
			if err != nil {
				return battle.Entrant{}, err
			}
			return s.Value.Muster(s.ID)
		},
		Orders: centurionOrders,
		Show:   centurionShow,
		Ended:  centurionSendHome,
		Footer: func(b *battle.Battle) string { return b.Settings.House.Credit(centurionGame(b).House...) },
		Brief: func(b *battle.Battle, reply *slash.Reply) {
			reply.Fields = nil // no regiment's rules reach this game
			for _, role := range battle.Roles() {
				reply.AddField(b.Side(role).Name+", "+string(role), words.Plain("Tags: %s.", rules.AllOf(battle.Tags(b.UnitsOf(role)))))
			}
			reply.Add(words.Plain("Centurion, in %s. Orders declare the ranges measured on the gamemaster's table.", map[bool]string{true: "vacuum", false: "atmosphere"}[centurionGame(b).Vacuum]))
		},
	}
}

// centurionGame gives nil for a battle under other rules.
func centurionGame(b *battle.Battle) *centurion.Game {
	game, _ := b.Field.RuleSet().(*centurion.Game)
	return game
}

func centurionOpening(c *slash.Command, _ slash.Input[string]) slash.BattleOpening {
	vacuum := c.Flag("vacuum", "Centurion: there is no atmosphere to carry a nuclear blast")
	return slash.BattleOpening{Prepare: func(call *slash.Call, b *battle.Battle) error {
		game := centurionGame(b)
		game.Vacuum = vacuum.Get(call)
		for _, role := range battle.Roles() {
			for i, mustered := range b.Side(role).Forces {
				s, err := Forces().Get(call.Session, mustered.ID)
				if err != nil {
					return err
				}
				for _, u := range b.UnitsOf(role) {
					if u.Force == i {
						game.Field(u, &s.Value)
					}
				}
			}
		}
		return nil
	}}
}

// centurionSendHome carries a battle's losses and damage back to its forces.
func centurionSendHome(call *slash.Call, b *battle.Battle, reply *slash.Reply) error {
	var worn []string
	for _, role := range battle.Roles() {
		for i, fought := range b.Side(role).Forces {
			s, err := Forces().Get(call.Session, fought.ID)
			if err != nil {
				return err
			}
			if s == nil {
				continue
			}
			if centurionGame(b).SendHome(b, role, i, &s.Value) {
				worn = append(worn, s.Value.Name)
			}
			if err := Forces().Put(call.Session, s); err != nil {
				return err
			}
		}
	}
	if len(worn) > 0 {
		reply.Add(words.Plain("Losses and damage stay with %s until ", rules.AllOf(worn)).Code("/centurion force refit").Plain(", by house rule."))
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

func centurionShow(b *battle.Battle, v rules.Viewer, reply *slash.Reply) {
	game, own := centurionGame(b), b.SidesOf(v)
	if teams := game.Teams(b); teams != "" {
		reply.Add(words.Plain("%s", teams))
	}
	for _, role := range battle.Roles() {
		if !slices.Contains(own, role) {
			reply.AddField("Seen of "+b.Side(role).Name, words.Lines(game.Known(b, role)...)...)
		}
	}
	reply.AddField("On the table", words.Lines(game.Table(own)...)...)
	reply.AddField("For the gamemaster", words.Lines(game.Queries(b)...)...)
}

func sheetCommand() *slash.Command {
	c := slash.NewLookUp("sheet", "In battle: your unit's sheet as it stands", slash.Visitors)
	unit := turns.OwnUnitOption(c, "Your unit")
	return c.Does(turns.InBattleOf(func(call *slash.Call, f *turns.Battle, g *centurion.Game) (slash.Reply, error) {
		u, err := f.Staff().Pick(call.Viewer, unit.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		return slash.Reply{Title: u.String(), Lines: words.Lines(g.Record(f.Battle, u)...), Footer: centurionSampleFooter(g.Pieces[u.Tag].Sheet)}, nil
	}))
}
