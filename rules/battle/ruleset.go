package battle

import (
	"encoding/json"

	"adjutant/rules"
	"adjutant/rules/dice"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// RuleSet is a game played on the engine. Its value is a pointer to its own
// state, which is stored as JSON with the battle.
type RuleSet interface {
	Profile() Profile
	// Forms lists the types of instruction that its orders hold, standing ones included.
	Forms() []Form
	// Phases lists one turn's phases after initiative. It is asked again after
	// each, so a later phase may depend on what an earlier one decided.
	Phases(b *Battle) []Phase
	// Acts reports whether a unit in play has anything to order in a phase.
	// A phase in which none has opens no window, and is resolved at once.
	Acts(b *Battle, phase PhaseName, u *Unit) bool
	// Check refuses an order on entry, or previews it for the player. It may
	// rewrite the order. The battle and the rule set are the view of the order's side.
	Check(b *Battle, phase PhaseName, o *turn.Order) ([]string, error)
	// Default gives the orders for a duty that nobody met: by the standing orders,
	// the most particular last, or safe ones if there are none. The battle and the rule
	// set are the view of the duty's side, and one view serves all of a window's duties.
	Default(b *Battle, phase PhaseName, duty turn.Duty, standing []turn.Order) []turn.Order
	// Resolve carries out a window's orders. The roller is labelled by battle,
	// turn and phase, and the rule set narrows it by unit and purpose.
	Resolve(b *Battle, step Step, orders []turn.Order, roll dice.Roller, r *Report)
	// SeenBy copies the rule set's state without what the sides may not know. It
	// is given the whole battle, and shares with the copy only what never changes.
	SeenBy(b *Battle, sides []regiment.Role) RuleSet
	// Describe gives a unit's state in a few words, for its own side.
	Describe(b *Battle, u *Unit) string
}

// Profile is what the engine must know about a rule set.
type Profile struct {
	// Name is the word that picks the rule set, and under which its state is stored.
	Name string
	// Each side rolls InitiativeDice dice of InitiativeSides sides.
	InitiativeDice, InitiativeSides int
	// QuoteOrders puts each order in the short report as well as in the log.
	QuoteOrders bool
	// Personal is for a fight between people on foot. They come from no force, and the rule set rolls each one's own initiative.
	Personal bool
}

// Ground is a rule set that keeps a map, so that it can check places and measure between them.
type Ground interface {
	// Locate checks a typed place for a use: Hidden or OffMap for a unit, and
	// Minefields, PrePlots or FieldWorks with a nil unit.
	Locate(b *Battle, side regiment.Role, use regiment.Ability, u *Unit, typed string) (Place, error)
	// Travel counts the half hexes along the edge between two places, and gives the unit's Running MP.
	Travel(b *Battle, u *Unit, exit, entry Place) (halfHexes, mp int, err error)
	// Arrive puts a unit on the map: at a place, or by its home edge if the place is empty.
	Arrive(b *Battle, u *Unit, at Place, roll dice.Roller, r *Report)
	// ChooseMap changes the map during set-up, and returns its proper name.
	ChooseMap(b *Battle, typed string) (string, error)
}

// Commanded is a rule set whose units can add to their side's initiative.
type Commanded interface {
	// InitiativeBonus gives what they add now, which may be 0.
	InitiativeBonus(b *Battle, side regiment.Role) rules.Modifier
}

// Corrector is a rule set with state of its own that a gamemaster may put right.
type Corrector interface {
	// Correctable names what can be corrected.
	Correctable() []string
	// Correct sets one of those things, for a unit if one is named, and says what changed.
	Correct(b *Battle, u *Unit, what, value string) ([]rules.Event, error)
}

// PhaseName names a phase as the players know it, in lower case.
type PhaseName string

// The engine's own phases. Check and Resolve get SetUp, a Folder also gets WholeTurn, and no rule set sees the others.
const (
	// WholeTurn is the one window of a turn at the Post pace.
	WholeTurn       PhaseName = "orders"
	SetUp           PhaseName = "set-up"
	lull            PhaseName = "end of turn"
	initiativePhase PhaseName = "initiative"
	endPhase        PhaseName = "End Phase"
)

// Who says who orders in a phase, and in what sequence.
type Who string

// The sequences.
const (
	// Together is one window for both sides.
	Together Who = ""
	// Paced follows the battle's pace, and leaves out the units that overran.
	Paced Who = "paced"
	// OneSide is a window for the phase's Side alone.
	OneSide Who = "one-side"
	// Overrunners is for the side that won an overrun. The units ordered in a
	// turn's first such phase are the ones that overrun, and act in any later one.
	Overrunners Who = "overrunners"
	// Referee is a window in which only the gamemaster has anything to do.
	Referee Who = "referee"
)

// Phase is one part of a turn.
type Phase struct {
	Name PhaseName     `json:"name"`
	Who  Who           `json:"who,omitempty"`
	Side regiment.Role `json:"side,omitempty"`
	// PerCommander asks for one order from each player, not one for each unit.
	PerCommander bool `json:"per-commander,omitempty"`
	// Optional phases give no defaults, and silence in them is no miss.
	Optional bool `json:"optional,omitempty"`
}

// Step is the part of a phase that one window covers.
type Step struct {
	Phase
	Sides []regiment.Role `json:"sides,omitempty"`
	// Units are those that act. While a window with a Quota is open, they are those that may.
	Units []turn.Tag `json:"units,omitempty"`
	Quota int        `json:"quota,omitempty"`
	// Last marks the phase's last step. Every phase has one, even if nobody acts in it.
	Last bool `json:"last,omitempty"`
	// Planning marks a window for preplanned movement, whose orders wait for their phase.
	Planning bool `json:"planning,omitempty"`
	// Disputes are the ranges for which the window has opened a second time.
	Disputes []Dispute `json:"disputes,omitempty"`
}

// Field holds a battle's rule set, and stores it under its name.
type Field struct {
	stored  storedField
	ruleSet RuleSet
}

type storedField struct {
	Name  string          `json:"name"`
	State json.RawMessage `json:"state"`
}

// Name is the name in the rule set's profile.
func (f Field) Name() string { return f.stored.Name }

// RuleSet returns the rule set, with its state.
func (f Field) RuleSet() RuleSet { return f.ruleSet }

// Enclosed implements rules.Enclosure.
func (f Field) Enclosed() []any { return []any{f.ruleSet} }

// MarshalJSON stores the rule set's present state.
func (f Field) MarshalJSON() (data []byte, err error) {
	if f.ruleSet != nil {
		f.stored.State, err = json.Marshal(f.ruleSet)
		if err != nil {
			return nil, err
		}
	}
	return json.Marshal(f.stored)
}

// UnmarshalJSON keeps the state for Attach.
func (f *Field) UnmarshalJSON(data []byte) error {
	*f = Field{}
	return json.Unmarshal(data, &f.stored)
}
