// Package centurion has the commands for the Centurion rules.
package centurion

import (
	"slices"
	"strings"

	"adjutant/commands/game"
	"adjutant/commands/game/referee"
	"adjutant/commands/slash"
	"adjutant/commands/tables"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/centurion"
	"adjutant/rules/centurion/planned"
	"adjutant/rules/regiment"
	"adjutant/rules/table"
	"adjutant/rules/tactics"
	"adjutant/rules/words"
)

// Feature gives the commands. Their summaries are short because Discord allows one command 8,000 characters in all.
func Feature() slash.Feature {
	return slash.Feature{Name: "Centurion",
		Sheets: []game.Exporter{
			game.NewExporter(forceSheets(), game.Handling[centurion.Force]{Shown: forceAsSeen}), game.OpenExporter(chartSheets()),
		},
		Facts: facts(), Commands: []*slash.Command{
			slash.Group("centurion", "Centurion grav armor: forces, orders and rolls",
				slash.Group("force", "Centurion forces",
					forceAddCommand(), forceEditCommand(), forceRefitCommand(), forceRemoveCommand(), forceShowCommand()),
				deployCommand(), teamCommand(), plotCommand(), moveCommand(), actCommand(), spotCommand(), paintCommand(),
				fireCommand(), artilleryCommand(), standingCommand(), sheetCommand(),
				damageCommand(), blastCommand(), minesCommand(), chartsCommand(),
				groundCommand(), interceptCommand(), squadCommand(), turningCommand(), radarCommand(), flakCommand(), weaponCommand()),
		}}
}

// RuleSet gives what the battle commands need of a Centurion battle.
func RuleSet() slash.RuleSet {
	return slash.RuleSet{
		Empty:   func() battle.RuleSet { return &planned.Game{} },
		Opening: opening,
		Maps:    tables.Maps(table.Armor), OnTable: true,
		Picture:  illustrate,
		Tell:     tell,
		Panel:    panel(),
		Standing: turns.PlannedStanding,
		Replay:   replay,
		CloseUp:  tables.CloseUp(tableOf),
		Forces:   slash.NamesIn(forceSheets()),
		Muster: func(call *slash.Call, typed string) (battle.Entrant, error) {
			s, err := forceSheets().Find(call.Session, typed)
			if err != nil {
				return battle.Entrant{}, err
			}
			return s.Value.Muster(s.ID)
		},
		Orders: windowCommands,
		Show:   show,
		Homecoming: slash.Homecoming{
			Carry:   referee.HomecomingTo(forceSheets(), (*planned.Game).SendHome),
			Heading: "Carried home",
		},
		Footer: func(b *battle.Battle) string { return b.Settings.House.Credit(gameOf(b).House...) },
		Brief:  brief,
	}
}

func brief(b *battle.Battle, reply *slash.Reply) {
	reply.Fields = nil // no regiment's rules reach this game
	for _, role := range battle.Roles() {
		reply.AddField(b.Side(role).Name+", "+string(role), words.Plain("Tags: %s.", rules.AllOf(battle.Tags(b.UnitsOf(role)))))
	}
	medium := "atmosphere"
	if gameOf(b).Vacuum {
		medium = "vacuum"
	}
	if !gameOf(b).OnMap() {
		reply.Add(words.Plain("Centurion, in %s. Orders declare the ranges measured on the gamemaster's table.", medium))
		return
	}
	reply.Add(words.Plain("Centurion on %s, in %s. The bot measures everything. %s comes from the %s.",
		gameOf(b).Layout.Name, medium, b.Attacker.Name, tactics.Home(b, regiment.Attacker)))
	reply.AddField("Victory", words.Lines(tactics.Briefing(b)...)...)
}

// tell leaves every roll in a report from a real table, where the players have no picture to follow.
func tell(b *battle.Battle, events []rules.Event, names rules.Names) (lines []words.Text) {
	if gameOf(b).OnMap() {
		return centurion.Digest(events, names)
	}
	for _, e := range events {
		lines = append(lines, e.Words(names))
	}
	return lines
}

// gameOf gives nil for a battle under other rules.
func gameOf(b *battle.Battle) *planned.Game {
	game, _ := b.Field.RuleSet().(*planned.Game)
	return game
}

func opening(c *slash.Command, mapName slash.Input[string]) slash.BattleOpening {
	ground := tables.Declare(c, mapName, table.Armor)
	vacuum := c.Flag("vacuum", "Centurion: there is no atmosphere to carry a nuclear blast")
	return slash.BattleOpening{Prepare: func(call *slash.Call, b *battle.Battle) error {
		game := gameOf(b)
		charts, err := chartsHere(call)
		if err != nil {
			return err
		}
		game.Vacuum, game.Charts = vacuum.Get(call), charts
		game.Folded = b.Pace != battle.ByTheBook
		for _, role := range battle.Roles() {
			for i, mustered := range b.Side(role).Forces {
				s, err := forceSheets().Get(call.Session, mustered.ID)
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
		layout, err := ground.Layout(call, b)
		if err != nil {
			return err
		}
		if layout != nil {
			game.Lay(b, layout)
		}
		return b.SettlePace()
	}}
}

func windowCommands(b *battle.Battle) (commands []string) {
	const moving = "move act spot"
	for name := range strings.FieldsSeq(map[battle.PhaseName]string{
		battle.SetUp: "deploy act", centurion.ChoosingTeam: "team", centurion.Plotting: "plot act",
		centurion.FirstHalf: moving, centurion.WholeMove: moving + " fire", centurion.SecondHalf: moving + " fire",
		centurion.Opportunity: "fire", centurion.Manoeuvre: "plot " + moving, centurion.Fighting: "paint fire artillery act",
		battle.WholeTurn:     "move fire act",
		centurion.PaintPhase: "paint", centurion.AirRuns: "fire paint spot", centurion.AirDefence: "fire", centurion.Combat: "fire",
		centurion.Requests: "artillery", centurion.EndPhase: "plot act", centurion.Damage: "damage blast",
	}[b.Step.Name]) {
		commands = append(commands, "/centurion "+name)
	}
	return commands
}

func show(b *battle.Battle, v rules.Viewer, reply *slash.Reply) {
	own := b.SidesOf(v)
	b = b.SeenBy(own...)
	game := gameOf(b)
	if teams, chosen := game.Teams(b); chosen {
		reply.Add(teams.Words(rules.Names{}))
	}
	if game.OnMap() && b.Turn > 0 {
		reply.Add(words.Plain("%s", tactics.Score(b)))
	}
	for _, role := range battle.Roles() {
		if !slices.Contains(own, role) {
			reply.AddField("Seen of "+b.Side(role).Name, words.Lines(game.Known(b, role)...)...)
		}
	}
	reply.AddField("On the table", words.Lines(game.Table()...)...)
	reply.AddField("For the gamemaster", words.Lines(game.Queries(b)...)...)
}

func sheetCommand() *slash.Command {
	c := slash.NewLookUp("sheet", "In battle: your unit's sheet as it stands", slash.Visitors)
	unit := turns.OwnUnitOption(c, "Your unit")
	return c.Does(turns.InBattleOf(func(call *slash.Call, b *turns.Battle, g *planned.Game) (slash.Reply, error) {
		u, err := b.Staff().Pick(call.Viewer(), unit.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		p := g.Pieces[u.Tag]
		reply := slash.Reply{Title: u.String(), Lines: words.Lines(g.Record(b.Battle, u)...), Footer: sampleFooter(p.Sheet)}
		reply.Pictures = armorSheet(p.Record(), p.Grids(), g.Charts)
		return reply, nil
	}))
}
