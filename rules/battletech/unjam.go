package battletech

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/turn"
)

// The Field Manual has a unit declare in an End Phase that it will clear a Rotary autocannon in the next turn. A battle
// by post has no window there. So the unit says so with its attacks, or with its move if no enemy has yet moved.

// UnjamNext declares that the unit will spend the next turn clearing any Rotary autocannon that is then jammed.
type UnjamNext struct{}

// Kind implements battle.Instruction.
func (UnjamNext) Kind() turn.Kind { return "unjam next" }

func (UnjamNext) String() string { return "clear jams next turn" }

// mustDeclareInTime refuses to begin clearing a Rotary autocannon once the turn has shown what the enemy does.
func (f *field) mustDeclareInTime(p *piece) error {
	moved := func(e *piece) bool { return e.unit.Overran || slices.Contains(f.b.Progress.Acted, e.tag()) }
	beforeMoves := moving(f.b.Step.Name) || f.b.Step.Name == battle.WholeTurn
	if !p.NeedsNotice() || p.Unjamming || beforeMoves && !slices.ContainsFunc(f.enemiesOf(p.side()), moved) {
		return nil
	}
	return rules.Refuse("It is too late to clear the Rotary autocannon this turn: that is declared before any enemy moves. "+
		"When attacks are declared, add next:true, and %s will clear it next turn.", p.Tag)
}

func (g gunner) checkUnjamNext(phase battle.PhaseName) ([]string, error) {
	clearable := func(gun combat.Gun) bool { return combat.Clearable(gun.Weapon, g.f.b.Settings.RapidFire) }
	switch {
	case !slices.ContainsFunc(g.p.Guns(), clearable):
		return nil, rules.Refuse("%s has no Rotary autocannon whose jam can be cleared in this battle.", g.p.Tag)
	case phase != Attacks:
		return nil, refuseEarlyUnjamNext()
	}
	return []string{
		"If one is jammed when this turn ends, it will not run, jump or fire next turn. Roll for each: " + chance(g.p.UnjamNumber()) + ".",
		"Give its orders for this turn as well.",
	}, nil
}

func refuseEarlyUnjamNext() error {
	return rules.Refuse("Next turn's jams are declared with this turn's attacks, once everyone has moved.")
}

// keepUnjamPromise begins the new turn for a unit that has declared, if it has a jam to clear.
func (f *field) keepUnjamPromise(p *piece) {
	p.Unjamming = p.UnjamsNext && p.HasRotaryJam(f.b.Settings.RapidFire)
}
