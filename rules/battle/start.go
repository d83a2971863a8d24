package battle

import (
	"cmp"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battlevalue"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// MaxUnits is how many units a side may field: a regiment of three battalions, with its command units.
const MaxUnits = 132

// Force is one of a side's forces.
type Force struct {
	ID      rules.SheetID  `json:"id"`
	Name    string         `json:"name"`
	Faction regiment.Table `json:"faction,omitempty"`
	// The sheets of a Secret force are the gamemasters' alone, and so is its battle once that has ended.
	// A Private one, such as a contract's enemy, keeps from the other side only the units that are out of sight.
	Secret  bool `json:"secret,omitempty"`
	Private bool `json:"private,omitempty"`
	// Declared is its Battle Value, if everyone has been told that.
	Declared battlevalue.Points `json:"declared,omitempty"`
	// Unfit counts its units that stayed behind, destroyed or without a pilot.
	Unfit int `json:"unfit,omitempty"`
	// Precedence has it choose its letters ahead of its equals: see EarnsPrecedence. It is not stored.
	Precedence bool `json:"-"`
	// Contingent indexes its side's Contingents.
	Contingent int `json:"contingent,omitempty"`

	// atHome counts the units that it chose not to send. It is told when the battle begins, and is not stored.
	atHome int
	// absentees are the Unfit units. They too are told when the battle begins, and are not stored.
	absentees []Absentee
}

// Contingent is all that one regiment has on a side.
type Contingent struct {
	Regiment   regiment.Regiment `json:"regiment,omitzero"`
	Detachment string            `json:"detachment,omitempty"`
	Rolls      regiment.Rolls    `json:"rolls,omitzero"`
	// Officer and Characters make the checks before battle, and are not stored.
	Officer    regiment.Officer   `json:"-"`
	Characters []regiment.Officer `json:"-"`

	// heldBack counts, in an enemy's view, how many of the units that it cannot see are in reserve.
	heldBack int
}

// Entrant is a force as it comes to a battle. Its units need only the fields from Tag to Sheet.
type Entrant struct {
	Force
	Contingent
	Units []Unit
	// Open lets it come with no units, for others to join.
	Open bool
}

// New musters a battle. Begin opens it.
func New(terms Terms, span turn.Span, ruleSet RuleSet, attacker, defender []Entrant) (*Battle, error) {
	b := &Battle{Terms: terms, Desk: turn.Desk{Span: cmp.Or(span, turn.DefaultSpan)}}
	b.Field = Field{ruleSet: ruleSet, stored: storedField{Name: ruleSet.Profile().Name}}
	b.Scenario = cmp.Or(b.Scenario, regiment.StandUpFight)
	if !b.OffMap() {
		if err := b.SettlePace(); err != nil {
			return nil, err
		}
	}
	for i, entrants := range [][]Entrant{attacker, defender} {
		if err := muster(b, Roles()[i], entrants); err != nil {
			return nil, err
		}
	}
	reletter(b)
	for _, user := range b.Attacker.Commanders {
		if slices.Contains(b.Defender.Commanders, user) {
			return nil, rules.Refuse("One player has units on both sides. Give that player's units on one side to another pilot first.")
		}
	}
	inferConditions(b)
	b.Name = cmp.Or(b.Name, b.Attacker.Name+" against "+b.Defender.Name)
	return b, nil
}

func muster(b *Battle, role regiment.Role, entrants []Entrant) error {
	side := b.Side(role)
	var names []string
	for _, e := range entrants {
		if len(e.Units) == 0 && !e.Open {
			return rules.Refuse("%s has no unit that can fight. Add or repair one first.", e.Name)
		}
		if len(b.UnitsOf(role))+len(e.Units) > MaxUnits {
			return rules.Refuse("A side fields at most %d units. Leave a force out.", MaxUnits)
		}
		e.Force.Contingent = slices.IndexFunc(side.Contingents, func(c Contingent) bool {
			return c.Regiment.Name == e.Regiment.Name && c.Detachment == e.Detachment
		})
		if e.Force.Contingent < 0 {
			e.Force.Contingent = len(side.Contingents)
			side.Contingents = append(side.Contingents, e.Contingent)
		}
		enlist(b, role, len(side.Forces), e.Units)
		side.Forces = append(side.Forces, e.Force)
		names = append(names, e.Name)
	}
	if len(names) == 0 {
		return rules.Refuse("Name at least one force for the %s.", role)
	}
	side.Name = rules.AllOf(names)
	return nil
}

func enlist(b *Battle, role regiment.Role, force int, units []Unit) {
	for _, u := range units {
		u.HomeTag = u.Tag
		u.Side = role
		u.Force = force
		u.State = InPlay
		b.Units = append(b.Units, &u)
		if side := b.Side(role); u.Owner != "" && !slices.Contains(side.Commanders, u.Owner) {
			side.Commanders = append(side.Commanders, u.Owner)
		}
	}
}

// AllForces lists both sides' forces, the attacker's first.
func (b *Battle) AllForces() []Force { return slices.Concat(b.Attacker.Forces, b.Defender.Forces) }
