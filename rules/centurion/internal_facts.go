package centurion

import (
	"cmp"
	"fmt"
	"strings"

	"adjutant/rules"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// SystemDamaged is the result of a hit under the armor.
type SystemDamaged struct {
	System System `json:"system"`
	// Boxes counts all that the system has taken, and Face is the roll against them. It is 0 if there was none.
	Boxes int `json:"boxes"`
	Face  int `json:"face,omitempty"`
	// Paired marks communications or TS&R whose other location is hit too.
	Paired    bool `json:"paired,omitempty"`
	Killed    int  `json:"killed,omitempty"`
	ClimbCost int  `json:"climb-cost,omitempty"`
	// Left is the powerplant's boxes that are left, and Quarters how much of its speed this hit takes.
	Left     int          `json:"left,omitempty"`
	Quarters int          `json:"quarters,omitempty"`
	Weapons  []weaponRoll `json:"weapons,omitempty"`
}

// Kind implements rules.Fact.
func (SystemDamaged) Kind() rules.FactKind { return "centurion.system-damaged" }

// Words implements rules.Fact.
func (f SystemDamaged) Words(rules.Names) words.Text {
	return words.Plain("%s, %s: %s.", capitalised(string(f.System)), boxes(f.Boxes), f.result())
}

// weaponRoll is the roll for one weapon in a place that is hit.
type weaponRoll struct {
	Weapon WeaponName `json:"weapon"`
	Face   int        `json:"face"`
}

func (f SystemDamaged) result() string {
	switch f.System {
	case ballisticLayer:
		return "it counts as armor, and does not widow"
	case commsA, commsB:
		return either(f.Paired, "communications are destroyed, so no indirect fire calls or launches",
			"communications last until the other location is hit")
	case targeting:
		return fmt.Sprintf("-%d to hit with all weapons", f.Boxes)
	case gunner, commander, driver:
		return consciousness(f.System, f.Boxes, f.Face)
	case turretWeapons, hullOne, hullTwo:
		var results []string
		for _, w := range f.Weapons {
			results = append(results, string(w.Weapon)+" "+f.against(w.Face, "knocked out"))
		}
		return cmp.Or(strings.Join(results, "; "), "no weapon there")
	case tarl:
		return "it cannot paint"
	case powerplant:
		return f.plantResult()
	case troopBay:
		return "it kills " + rules.Count(f.Killed, "trooper") + " inside"
	case ammo:
		number := ammoHolds - f.Boxes
		return fmt.Sprintf("needs less than %d, and rolls %d: %s", number, f.Face, either(f.Face >= number, "it blows up", "it holds"))
	case sensingA, sensingB:
		return "a change of altitude takes " + inches(f.ClimbCost) +
			only(f.Paired, ". TS&R is destroyed: speed limits are halved, and altitude changes only at the start of movement")
	case powerCoupling:
		return "it comes to a crashing halt"
	case leftVane:
		return f.against(f.Face, "it cannot turn left")
	case rightVane:
		return f.against(f.Face, "it cannot turn right")
	case diggingCannon:
		return f.against(f.Face, "it is destroyed")
	case helm:
		return f.against(f.Face, "speed and course are locked")
	case gravDrive:
		return f.against(f.Face, "the vehicle grounds")
	}
	return fmt.Sprintf("its rating is down %d. It %s", f.Boxes, f.against(f.Face, "the shield comes down"))
}

// against words a roll that must beat all of the system's damage.
func (f SystemDamaged) against(face int, failure string) string {
	if face == 0 {
		return "had failed already"
	}
	return fmt.Sprintf("needs more than %d, and rolls %d: %s", f.Boxes, face, either(face > f.Boxes, "it holds", failure))
}

func (f SystemDamaged) plantResult() string {
	switch {
	case f.Face > f.Left:
		return fmt.Sprintf("rolls %d, more than the %s left: all power is lost", f.Face, boxes(f.Left))
	case f.Quarters == 0:
		return fmt.Sprintf("rolls %d: it holds", f.Face)
	}
	return fmt.Sprintf("rolls %d: it loses %s its speed", f.Face, either(f.Quarters == 1, "a quarter of", "half"))
}

func consciousness(crew System, boxes, face int) string {
	number := awakeOn - boxes
	out := "unconscious" + map[System]string{driver: ", and the vehicle runs straight on", gunner: ", and the commander fires"}[crew]
	if boxes >= crewBoxes {
		return "is dead"
	}
	return fmt.Sprintf("needs %d or less, and rolls %d: %s", number, face, either(face > number, out, "conscious"))
}

// WakingRolled is an unconscious crew member's roll in the End Phase.
type WakingRolled struct {
	Unit  turn.Tag `json:"unit"`
	Crew  System   `json:"crew"`
	Boxes int      `json:"boxes"`
	Face  int      `json:"face"`
}

// Kind implements rules.Fact.
func (WakingRolled) Kind() rules.FactKind { return "centurion.waking-rolled" }

// Words implements rules.Fact.
func (f WakingRolled) Words(rules.Names) words.Text {
	return words.Plain("%s %s %s.", f.Unit, f.Crew, consciousness(f.Crew, f.Boxes, f.Face))
}
