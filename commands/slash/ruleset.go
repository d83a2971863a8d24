package slash

import (
	"adjutant/commands/game/referee"
	"adjutant/commands/pages"
	"adjutant/commands/picture"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// RuleSet is how the shared battle commands reach one battle.RuleSet. Only Empty is required. Its orders are
// commands of its own feature, which use turns.InBattleOf and Seal. Each hook is given a view: the viewer's if it
// has one, and otherwise everyone's.
type RuleSet struct {
	// Empty gives the rule set with no state.
	Empty func() battle.RuleSet
	// Opening declares the rule set's own options on /battle start. The map: option is shared.
	Opening func(c *Command, mapName Input[string]) BattleOpening
	// Maps suggests values for map:.
	Maps Completer
	// OnTable is true of a game on a measured table, which takes a layout file.
	OnTable bool
	// Muster and Forces find and suggest the rule set's own kind of force, if it has one.
	Muster func(call *Call, typed string) (battle.Entrant, error)
	Forces Completer
	// Standing declares the rule set's own options on /order standing, and gives the way to read them.
	Standing func(c *Command) StandingReader
	// Orders names the commands that give the open window's orders, if they are not under /order.
	Orders func(view *battle.Battle) []string
	// Show adds to /battle show what a viewer may see beyond their own side's units.
	Show func(view *battle.Battle, v rules.Viewer, reply *Reply)
	// Footer names the house figures that the battle rests on, under each report and /battle show.
	Footer func(view *battle.Battle) string
	// Brief adds to the briefing, which is public.
	Brief func(view *battle.Battle, reply *Reply)
	// Tell words a report's lines, if a line for each will not do.
	Tell func(view *battle.Battle, lines []rules.Event, names rules.Names) []words.Text
	// Picture draws the battle as a viewer sees it: the whole first, then any close-ups. With a report, it is given the public log.
	Picture func(view *battle.Battle, v rules.Viewer, told []rules.Event) []picture.Drawing
	// CloseUp draws the ground around a unit or a place, as a viewer sees it.
	CloseUp func(view *battle.Battle, v rules.Viewer, typed string) (picture.Drawing, error)
	// Replay animates a battle that has ended, from its whole public log.
	Replay func(view *battle.Battle, log []rules.Event) []picture.Drawing
	// Panel lays out the rule set's orders for tapping.
	Panel pages.Layout
	// Homecoming is for a rule set that has its own kind of force.
	Homecoming Homecoming
}

// Homecoming is a rule set's part in /battle end.
type Homecoming struct {
	Carry referee.Homecoming
	// Heading and Advice stand above and below what was carried home, if anything was.
	Heading string
	Advice  []words.Text
}

// BattleOpening is a rule set's part in /battle start.
type BattleOpening struct {
	// Chosen, if set, reports whether the options ask for this rule set without naming it.
	Chosen func(call *Call) bool
	// Prepare fills in the rule set's state once the forces are mustered, before the battle has any secret.
	Prepare func(call *Call, b *battle.Battle) error
}

// StandingReader gives the standing orders that the options ask for, for a unit or with no tag for all.
type StandingReader func(call *Call, view *battle.Battle, unit turn.Tag) ([]turn.Order, error)

// Name is the word that picks the rule set.
func (s RuleSet) Name() string { return s.Empty().Profile().Name }
