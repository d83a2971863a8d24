package combat

import (
	"errors"
	"fmt"
	"strconv"

	"adjutant/rules"
	"adjutant/rules/unit"
	"adjutant/rules/words"
)

// Fault is what keeps one weapon from firing, whatever its target.
type Fault string

const (
	gunDestroyed   Fault = "destroyed"
	gunJammed      Fault = "jammed"
	gunEmpty       Fault = "empty"
	gunLow         Fault = "low"
	gunUnpowered   Fault = "unpowered"
	gunSubmerged   Fault = "submerged"
	gunAboveWater  Fault = "above-water"
	gunInLeg       Fault = "prone-leg"
	gunPropping    Fault = "propping-arm"
	gunUndermanned Fault = "undermanned"
	gunUnmanned    Fault = "unmanned"
	gunTowed       Fault = "towed"
	gunFired       Fault = "fired"
	gunMasked      Fault = "masked"
)

// String is said of the weapon: "is jammed".
func (f Fault) String() string {
	return map[Fault]string{
		gunDestroyed:   "is destroyed",
		gunMasked:      "has a rider in its way",
		gunJammed:      "is jammed",
		gunEmpty:       "is out of ammunition",
		gunLow:         "has too few rounds left",
		gunUnpowered:   "has no power",
		gunSubmerged:   "is under water",
		gunAboveWater:  "cannot fire into the water",
		gunInLeg:       "is in a leg of a prone 'Mech",
		gunPropping:    "is in the arm that props the 'Mech up",
		gunUndermanned: "has too few troopers left to serve it",
		gunUnmanned:    "has no crew, as a platoon fires its field guns or its small arms",
		gunTowed:       "was towed this turn",
		gunFired:       "has already fired this turn",
	}[f]
}

// Bar is a rule that forbids a weapon attack, or the clearing of a jam. It is
// both the refusal of an order and, as a fact, the reason why a weapon was held.
// Only the fields that its words need are set, so bars that read alike are equal.
type Bar struct {
	Rule     barRule         `json:"rule"`
	Unit     string          `json:"unit,omitzero"`
	Weapon   unit.WeaponName `json:"weapon,omitzero"`
	Munition unit.Munition   `json:"munition,omitzero"`
	Fault    Fault           `json:"fault,omitzero"`
	// Asked is the range or the shots that the attack needs, and Limit the most that is allowed.
	Asked int `json:"asked,omitzero"`
	Limit int `json:"limit,omitzero"`
	// Bursts and Places are the numbers of shots, and the locations to aim at, that would be allowed.
	Bursts []int           `json:"bursts,omitzero"`
	Places []unit.Location `json:"places,omitzero"`
}

type barRule string

// What keeps the whole unit from firing, or from clearing a jam.
const (
	barDestroyed   barRule = "destroyed"
	barShutDown    barRule = "shut-down"
	barUnconscious barRule = "unconscious"
	barStunned     barRule = "stunned"
	barStorm       barRule = "storm"
	barSprinted    barRule = "sprinted"
	barUnjamming   barRule = "unjamming"
	barBlind       barRule = "no-sensors"
	barOneArm      barRule = "prone-with-one-arm"
	barHasFired    barRule = "has-fired"
	barNoJam       barRule = "no-jam"
	barLastingJam  barRule = "lasting-jam"
	barTooFast     barRule = "too-fast"
)

// What is wrong with the weapon or its load.
const (
	barNoWeapon barRule = "no-such-weapon"
	barFault    barRule = "fault"
	barMunition barRule = "munition"
	barNoFlamer barRule = "no-flamer"
	barRounds   barRule = "rounds"
	barNoBurst  barRule = "no-burst"
	barBurst    barRule = "burst"
	barOddBurst barRule = "odd-burst"
)

// What keeps the weapon from its target.
const (
	barAntiMissile barRule = "anti-missile"
	barArtillery   barRule = "artillery"
	barPointBlank  barRule = "point-blank"
	barTooFar      barRule = "too-far"
	barTooNear     barRule = "too-near"
	barIndirect    barRule = "indirect"
	barNemesis     barRule = "nemesis"
	barStealth     barRule = "stealth"
)

// What keeps a shot from being aimed at a location.
const (
	barAimTroops        barRule = "aim-troops"
	barAimCluster       barRule = "aim-cluster"
	barAimBurst         barRule = "aim-burst"
	barAimUnguidedBurst barRule = "aim-unguided-burst"
	barAimHidden        barRule = "aim-hidden"
	barAimWeapon        barRule = "aim-weapon"
	barAimUnguided      barRule = "aim-unguided"
	barAimHead          barRule = "aim-head"
)

// What keeps a weapon from firing along with the unit's others.
const (
	barClash        barRule = "clash"
	barSharedRounds barRule = "shared-rounds"
	barHeat         barRule = "heat"
)

// NotSecondary is why a weapon is held from a stealthy unit that is not its first target.
func NotSecondary(target *Fighter) Bar { return Bar{Rule: barStealth, Unit: target.Tag} }

// BarOf gives the bar in an error from Aim, CanFire or CanUnjam, which return no other kind.
func BarOf(err error) Bar {
	bar, _ := errors.AsType[Bar](err)
	return bar
}

func (b Bar) Error() string { return b.phrase() + "." }

// Unwrap makes a bar a rules.Refusal, which is shown to the player.
func (b Bar) Unwrap() error { return rules.Refuse("%s", b.Error()) }

// Kind implements rules.Fact.
func (Bar) Kind() rules.FactKind { return "combat.bar" }

// Words implements rules.Fact. They have no full stop, since they go inside another sentence.
func (b Bar) Words(rules.Names) words.Text { return words.Plain("%s", b.phrase()) }

func (b Bar) phrase() string {
	switch b.Rule {
	case barFault:
		return fmt.Sprintf("The %s of %s %s", b.Weapon, b.Unit, b.Fault)
	case barMunition:
		return b.Weapon.Weapon().Misload(b.Munition)
	case barRounds:
		return fmt.Sprintf("%s has %s of %s ammunition left for its %s", b.Unit, rules.Count(b.Limit, "round"), b.Munition, b.Weapon)
	case barBurst:
		return fmt.Sprintf("The %s fires %s shots, not %d", b.Weapon, b.burstList(), b.Asked)
	case barOddBurst:
		return fmt.Sprintf("The %s fires %s shots under the field-manual rules. "+
			"To fire %d, a campaign's rapid-fire setting must be total-warfare", b.Weapon, b.burstList(), b.Asked)
	case barTooFar:
		return fmt.Sprintf("The %s reaches %d hexes, and the target is %d away", b.Weapon, b.Limit, b.Asked)
	case barAimHidden:
		return "From there the shot can be aimed at the " + rules.OneOf(b.Places)
	case barClash:
		return b.Fault.String()
	case barHeat:
		return fmt.Sprintf("would take heat over %d", b.Limit)
	}
	switch {
	case b.Weapon != "":
		return fmt.Sprintf(b.Rule.ofWeapon(), b.Weapon)
	case b.Unit != "":
		return fmt.Sprintf(b.Rule.ofUnit(), b.Unit)
	}
	return b.Rule.ofAttack()
}

func (b Bar) burstList() string {
	bursts := make([]string, len(b.Bursts))
	for i, shots := range b.Bursts {
		bursts[i] = strconv.Itoa(shots)
	}
	return rules.OneOf(bursts)
}

func (r barRule) ofUnit() string {
	return map[barRule]string{
		barDestroyed:   "%s is out of the battle",
		barShutDown:    "%s is shut down",
		barUnconscious: "The pilot of %s is unconscious",
		barStunned:     "The crew of %s is stunned this turn",
		barStorm:       "%s is sheltering from the storm, so it cannot attack",
		barSprinted:    "%s sprinted, so it cannot attack this turn",
		barUnjamming:   "%s is clearing a jam, so it cannot fire or spot this turn",
		barBlind:       "%s has lost its sensors, so it cannot fire",
		barOneArm:      "%s needs both arms to fire while prone. It must stand first",
		barHasFired:    "%s has fired this turn, so it cannot clear a jam",
		barNoJam:       "%s has nothing jammed",
		barLastingJam:  "The jam on %s lasts the battle. Only a whole Rotary autocannon can be cleared, under the field-manual rules",
		barTooFast:     "To clear a jam, %s must stand still or walk",
		barNoWeapon:    "%s has no such weapon",
		barNemesis:     "The Nemesis pod on %s would draw guided missiles to it",
		barStealth:     "%s has its stealth on, so it cannot be a secondary target",
	}[r]
}

func (r barRule) ofWeapon() string {
	return map[barRule]string{
		barNoFlamer:    "The %s cannot heat its target. Only a flamer can",
		barNoBurst:     "The %s fires 1 shot a turn. Only Ultra and Rotary autocannons fire more",
		barAntiMissile: "The %s makes no attack. It fires by itself at incoming missiles, for -4 on their cluster roll",
		barArtillery:   "The %s is artillery, which is fired at a hex",
		barPointBlank:  "The %s is a point-blank weapon. It reaches only its own hex and the next",
		barTooNear:     "The %s needs a range of 1 or more. Only troops fire within their own hex",
		barIndirect:    "The %s cannot fire indirectly. Only LRMs can",
		barAimWeapon:   "A targeting computer cannot aim the %s, so it can be aimed only at an immobile target",
	}[r]
}

func (r barRule) ofAttack() string {
	return map[barRule]string{
		barAimTroops:        "Aimed shots are for 'Mechs and vehicles, on both ends",
		barAimCluster:       "Missiles and cluster shot cannot be aimed at a location",
		barAimBurst:         "Under the total-warfare rules, an aimed shot must be a single shot",
		barAimUnguidedBurst: "Aiming a burst needs a targeting computer",
		barAimUnguided:      "An aimed shot needs a targeting computer or an immobile target",
		barAimHead:          "The head can be aimed at only when the target is immobile",
		barSharedRounds:     "too few rounds left",
	}[r]
}
