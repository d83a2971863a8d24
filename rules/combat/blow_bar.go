package combat

import (
	"fmt"

	"adjutant/rules"
	"adjutant/rules/words"
)

// BlowBar is a rule that forbids a physical attack. It is both the refusal
// of an order and, as a fact, the reason why an attack was called off.
type BlowBar struct {
	Rule blowRule `json:"rule"`
	Blow BlowKind `json:"blow,omitzero"`
	// Unit is the attacker or the target, whichever the rule is about.
	Unit string `json:"unit,omitzero"`
	Limb Place  `json:"limb,omitzero"`
	Rise int    `json:"rise,omitzero"`
	// Troopers is how many a platoon has, of those Needed.
	Troopers int `json:"troopers,omitzero"`
	Needed   int `json:"needed,omitzero"`
}

type blowRule string

const (
	blowUntrained      blowRule = "untrained"
	blowNotStanding    blowRule = "not-standing"
	blowTargetAirborne blowRule = "target-airborne"
	blowHasFired       blowRule = "has-fired"
	blowTargetDown     blowRule = "target-down"
	blowTargetTroops   blowRule = "target-troops"
	blowTargetLegless  blowRule = "target-legless"
	blowTargetProne    blowRule = "target-prone"
	blowBurdened       blowRule = "burdened"
	blowNoClub         blowRule = "no-club"
	blowNoHands        blowRule = "no-hands"
	blowLevel          blowRule = "level"
	blowNoShoulder     blowRule = "no-shoulder"
	blowLame           blowRule = "lame"
	blowNoBlade        blowRule = "no-blade"
	blowNoGrip         blowRule = "no-grip"
	blowNoArms         blowRule = "no-arms"
	blowNoJump         blowRule = "no-jump"
	blowNoRunUp        blowRule = "no-run-up"
	blowSwarmed        blowRule = "swarmed"
	blowTooFew         blowRule = "too-few"
	blowLimbLost       blowRule = "limb-lost"
	blowLimbFired      blowRule = "limb-fired"
)

func (b BlowBar) Error() string { return b.phrase() + "." }

// Unwrap makes a bar a rules.Refusal, which is shown to the player.
func (b BlowBar) Unwrap() error { return rules.Refuse("%s", b.Error()) }

// Kind implements rules.Fact.
func (BlowBar) Kind() rules.FactKind { return "combat.blow-bar" }

// Words implements rules.Fact. They have no full stop, as a Bar's have none.
func (b BlowBar) Words(rules.Names) words.Text { return words.Plain("%s", b.phrase()) }

func (b BlowBar) phrase() string {
	switch b.Rule {
	case blowUntrained:
		return fmt.Sprintf("Only infantry and battle armor equipped for it make leg and swarm attacks, and %s is not", b.Unit)
	case blowNotStanding:
		return fmt.Sprintf("A %s needs a standing 'Mech, and %s is not one", b.Blow, b.Unit)
	case blowTargetAirborne:
		return fmt.Sprintf("%s is in the air, out of reach", b.Unit)
	case blowHasFired:
		return fmt.Sprintf("%s has fired this turn, which rules out a %s", b.Unit, b.Blow)
	case blowTargetDown:
		return fmt.Sprintf("The target of a %s must be a standing 'Mech", b.Blow)
	case blowTargetTroops:
		return fmt.Sprintf("The target of a %s must be a 'Mech or a vehicle", b.Blow)
	case blowTargetLegless:
		return fmt.Sprintf("The target of a %s must be a 'Mech", b.Blow)
	case blowTargetProne:
		return fmt.Sprintf("A %s cannot strike %s: on level ground, a prone 'Mech can only be kicked or landed on", b.Blow, b.Unit)
	case blowBurdened:
		return fmt.Sprintf("%s must fire off the missiles on its back before a %s", b.Unit, b.Blow)
	case blowNoClub:
		return fmt.Sprintf("%s holds no club. It must spend a turn finding one", b.Unit)
	case blowNoHands:
		return "A club needs a standing 'Mech with two working shoulders and hands"
	case blowLevel:
		return fmt.Sprintf("A %s cannot reach %s: it is too %s", b.Blow, b.Unit, either(b.Rise > 0, "high", "low"))
	case blowNoShoulder:
		return "A punch needs an arm with a working shoulder"
	case blowLame:
		return "A kick needs a leg to stand on, one to kick with, and no damaged hip"
	case blowNoBlade:
		return fmt.Sprintf("%s has no working %s", b.Unit, b.Blow)
	case blowNoGrip:
		return fmt.Sprintf("A %s needs a working shoulder and hand", b.Blow)
	case blowNoArms:
		return "A push needs two arms"
	case blowNoJump:
		return fmt.Sprintf("Death from above needs a jump, and %s did not jump", b.Unit)
	case blowNoRunUp:
		return fmt.Sprintf("To charge, %s must walk or run at least one hex", b.Unit)
	case blowSwarmed:
		return fmt.Sprintf("%s is swarmed already, and only one unit can cling to it", b.Unit)
	case blowTooFew:
		return fmt.Sprintf("A platoon needs %d troopers for a %s, and %s has %d", b.Needed, b.Blow, b.Unit, b.Troopers)
	case blowLimbLost:
		return fmt.Sprintf("%s has lost its %s", b.Unit, b.Limb)
	case blowLimbFired:
		return fmt.Sprintf("%s has fired a weapon in its %s this turn", b.Unit, b.Limb)
	}
	return string(b.Rule)
}
