package centurion

import (
	"cmp"
	"fmt"

	"adjutant/rules"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// Attributed is the first of some rolls in a battle, with whose they are. A roll made alone has no such lead.
type Attributed struct {
	Lead lead        `json:"lead"`
	Roll rules.Event `json:"roll"`
}

// Kind implements rules.Fact.
func (Attributed) Kind() rules.FactKind { return "centurion.attributed" }

// Words implements rules.Fact.
func (f Attributed) Words(names rules.Names) words.Text {
	return append(words.Plain("%s: ", f.Lead), f.Roll.Words(names)...)
}

// lead says who rolls, and at what.
type lead struct {
	Act  leadAct  `json:"act,omitzero"`
	Unit turn.Tag `json:"unit,omitempty"`
	// Hidden stands for the unit, if it is a hidden radar or jammer.
	Hidden   Gear       `json:"hidden,omitzero"`
	Target   turn.Tag   `json:"target,omitempty"`
	Place    string     `json:"place,omitempty"`
	Weapon   WeaponName `json:"weapon,omitzero"`
	Blast    Blast      `json:"blast,omitzero"`
	Distance int        `json:"distance,omitempty"`
}

// leadAct is empty for the rolls of one unit or place, with nothing more to say.
type leadAct string

const (
	aims     leadAct = "aims"
	shells   leadAct = "shells"
	seeks    leadAct = "seeks"
	homes    leadAct = "homes"
	isCaught leadAct = "is-caught"
)

func (l lead) String() string {
	who := either(l.Hidden != "", "A hidden "+string(l.Hidden), string(l.Unit))
	target := cmp.Or(string(l.Target), l.Place)
	switch l.Act {
	case aims:
		return fmt.Sprintf("%s on %s", who, target)
	case shells:
		return fmt.Sprintf("%s fires %s on %s", who, l.Blast, target)
	case seeks:
		return fmt.Sprintf("%s looks for %s", who, target)
	case homes:
		return fmt.Sprintf("%s from %s", l.Weapon, who)
	case isCaught:
		return fmt.Sprintf("%s at %s", who, inches(l.Distance))
	}
	return cmp.Or(who, target)
}

// ShotRolled is one weapon's rolls to hit.
type ShotRolled struct {
	Weapon WeaponName `json:"weapon"`
	Round  Round      `json:"round,omitzero"`
	Count  int        `json:"count,omitempty"`
	Range  int        `json:"range"`
	Number Number     `json:"number"`
	Faces  []int      `json:"faces"`
}

// Kind implements rules.Fact.
func (ShotRolled) Kind() rules.FactKind { return "centurion.shot-rolled" }

// Words implements rules.Fact.
func (f ShotRolled) Words(rules.Names) words.Text {
	hits := f.hits()
	result := rules.Count(hits, "hit")
	switch {
	case f.Weapon.weapon().Class == homing:
		result = either(hits > 0, "locked on", "no lock")
	case len(f.Faces) == 1:
		result = either(hits > 0, "a hit", "a miss")
	}
	return words.Plain("%s at %s %s, and rolls %s: %s.%s",
		fired(f.Weapon, f.Round, f.Count), inches(f.Range), f.Number, listed(f.Faces), result, f.Number.fluke(f.Faces...))
}

func (f ShotRolled) hits() int {
	return len(where(f.Faces, func(face int) bool { return face <= f.Number.highest() }))
}

// AerosolAbsorbed is what an aerosol takes from a laser's damage.
type AerosolAbsorbed struct {
	Absorbed int `json:"absorbed"`
	Damage   int `json:"damage"`
}

// Kind implements rules.Fact.
func (AerosolAbsorbed) Kind() rules.FactKind { return "centurion.aerosol-absorbed" }

// Words implements rules.Fact.
func (f AerosolAbsorbed) Words(rules.Names) words.Text {
	return words.Plain("The aerosol takes %d off its %d damage.", f.Absorbed, f.Damage)
}

// VulcanRolled is a Vulcan's fire at a salvo. It needs 0, and rolls nothing, against one that is too large.
type VulcanRolled struct {
	Rating   int `json:"rating"`
	Missiles int `json:"missiles"`
	Needs    int `json:"needs,omitempty"`
	Face     int `json:"face,omitempty"`
}

// Kind implements rules.Fact.
func (VulcanRolled) Kind() rules.FactKind { return "centurion.vulcan-rolled" }

// Words implements rules.Fact.
func (f VulcanRolled) Words(rules.Names) words.Text {
	against := words.Plain("Vulcan-%d against %s", f.Rating, rules.Count(f.Missiles, "missile"))
	if f.Needs == 0 {
		return against.Plain(" has no chance: all get through.")
	}
	return against.Plain(" needs %d or less, and rolls %d: %s.", f.Needs, f.Face, either(f.stops(), "all are shot down", "all get through"))
}

func (f VulcanRolled) stops() bool { return f.Needs > 0 && f.Face <= f.Needs }

// PaintRolled is an attempt to paint. A squad's number is its strength.
type PaintRolled struct {
	Range  int    `json:"range"`
	Squad  bool   `json:"squad,omitempty"`
	Number Number `json:"number"`
	Face   int    `json:"face"`
}

// Kind implements rules.Fact.
func (PaintRolled) Kind() rules.FactKind { return "centurion.paint-rolled" }

// Words implements rules.Fact.
func (f PaintRolled) Words(rules.Names) words.Text {
	result := either(f.paints(), "painted", "a miss")
	return words.Plain("Painting at %s %s, and rolls %d: %s.%s", inches(f.Range), f.needs(), f.Face, result, f.Number.fluke(f.Face))
}

func (f PaintRolled) paints() bool { return f.Face <= f.Number.highest() }

func (f PaintRolled) needs() string {
	if f.Squad {
		return fmt.Sprintf("needs %d or less (its strength)", f.Number.total())
	}
	return f.Number.String()
}

// SpotRolled is an attempt to spot. There is no roll for a target that moved in the spotter's arc, or is too far.
type SpotRolled struct {
	Size       Size   `json:"size"`
	UnderCover bool   `json:"under-cover,omitempty"`
	Range      int    `json:"range"`
	InArc      bool   `json:"in-arc,omitempty"`
	Number     Number `json:"number,omitzero"`
	Face       int    `json:"face,omitempty"`
}

// Kind implements rules.Fact.
func (SpotRolled) Kind() rules.FactKind { return "centurion.spot-rolled" }

// Words implements rules.Fact.
func (f SpotRolled) Words(rules.Names) words.Text {
	target := words.Plain("Size %s %s at %s", f.Size, either(f.UnderCover, "under cover", "in the open"), inches(f.Range))
	switch {
	case f.InArc:
		return target.Plain(" moved in the spotter's arc, and is spotted with no roll.")
	case f.Face == 0:
		return target.Plain(" is too far to be spotted.")
	}
	return target.Plain(" needs more than %d (%s), and rolls %d: %s.",
		f.Number.total(), f.Number.working("table"), f.Face, either(f.spots(), "spotted", "not spotted"))
}

func (f SpotRolled) spots() bool { return f.InArc || f.Face > f.Number.total() }

// SawNothing is all that a spotter learns from a failed attempt.
type SawNothing struct {
	Unit   turn.Tag `json:"unit"`
	Target turn.Tag `json:"target"`
}

// Kind implements rules.Fact.
func (SawNothing) Kind() rules.FactKind { return "centurion.saw-nothing" }

// Words implements rules.Fact.
func (f SawNothing) Words(rules.Names) words.Text {
	return words.Plain("%s looks for %s, and sees nothing.", f.Unit, f.Target)
}

// MissileFlew is where a homing missile is after a turn in which it has not struck.
type MissileFlew struct {
	Missile seeker `json:"missile"`
}

// Kind implements rules.Fact.
func (MissileFlew) Kind() rules.FactKind { return "centurion.missile-flew" }

// Words implements rules.Fact.
func (f MissileFlew) Words(rules.Names) words.Text {
	return words.Plain("%s%s.", f.Missile, only(f.Missile.spent(), ". It burns out"))
}

// MissileArrived is a homing missile that has closed with its target.
type MissileArrived struct {
	Target turn.Tag `json:"target"`
}

// Kind implements rules.Fact.
func (MissileArrived) Kind() rules.FactKind { return "centurion.missile-arrived" }

// Words implements rules.Fact.
func (f MissileArrived) Words(rules.Names) words.Text {
	return words.Plain("It reaches %s.", f.Target)
}
