package centurion

import (
	"cmp"
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/words"
)

// longestInFull is the most lines that a report can have and still be read on a phone roll by roll.
const longestInFull = 24

// Digest words a report. In a long one, all that a unit did to one target takes a line, and the rolls are left to the log.
func Digest(events []rules.Event, names rules.Names) (lines []words.Text) {
	var open *exchange
	for _, e := range events {
		if len(events) <= longestInFull {
			lines = append(lines, e.Words(names))
			continue
		}
		attributed, led := rules.FactOf[Attributed](e)
		whose, roll := attributed.Lead, either(led, attributed.Roll, e)
		shot, fired := rules.FactOf[ShotRolled](roll)
		fired = fired && whose.Act == aims && whose.Target != ""
		if open != nil && (fired && open.whose != whose || !fired && !open.takes(roll)) {
			lines, open = append(lines, open.words()), nil
		}
		paint, painting := rules.FactOf[PaintRolled](roll)
		switch {
		case fired:
			open = cmp.Or(open, &exchange{whose: whose, distance: shot.Range})
			open.shots += len(shot.Faces)
			open.hits += shot.hits()
		case open != nil:
		case painting:
			lines = append(lines, words.Plain("%s %s %s.", whose.Unit, either(paint.paints(), "paints", "fails to paint"), whose.Target))
		default:
			lines = append(lines, e.Words(names))
		}
	}
	if open != nil {
		lines = append(lines, open.words())
	}
	return lines
}

// exchange sums up one unit's fire at another.
type exchange struct {
	whose                 lead
	distance, shots, hits int
	// stopped counts the missiles that a Vulcan shot down, and inside the boxes lost under the armor.
	stopped, inside, dead int
	left                  []armorLeft
	failures              []string
}

// takes adds in a result of the fire, and reports false for an event that is none.
func (x *exchange) takes(e rules.Event) bool {
	if vulcan, ok := rules.FactOf[VulcanRolled](e); ok {
		x.stopped += either(vulcan.stops(), vulcan.Missiles, 0)
		return true
	}
	if hit, ok := rules.FactOf[Battered](e); ok && hit.Unit == x.whose.Target {
		for _, l := range hit.Left {
			x.left = append(where(x.left, func(earlier armorLeft) bool { return earlier.Facing != l.Facing }), l)
		}
		x.inside += hit.Inside
		if hit.Fatal {
			x.failures = []string{"a fatal hit"}
		}
		return true
	}
	if system, ok := rules.FactOf[SystemDamaged](e); ok {
		x.failures = append(x.failures, where(system.failures(), func(f string) bool { return !slices.Contains(x.failures, f) })...)
		return true
	}
	if wounded, ok := rules.FactOf[Wounded](e); ok && wounded.Unit == x.whose.Target {
		x.dead += wounded.Dead
		return true
	}
	lost, counted := rules.FactOf[TroopersLost](e)
	_, absorbed := rules.FactOf[AerosolAbsorbed](e)
	return absorbed || counted && lost.Unit == x.whose.Target && x.dead > 0
}

func (x *exchange) words() words.Text {
	var left []string
	for _, l := range x.left {
		left = append(left, fmt.Sprintf("%s %d", l.Facing, l.Armor))
	}
	line := words.Plain("%s at %s: %s.", x.whose, inches(x.distance), phrase(fmt.Sprintf("%d of %d hit", x.hits, x.shots),
		only(x.stopped > 0, fmt.Sprint(x.stopped, " shot down")), only(x.dead > 0, fmt.Sprint(x.dead, " dead"))))
	if len(left) > 0 {
		line = line.Plain(" Armor left: %s.", joined(left))
	}
	if x.inside > 0 {
		line = line.Plain(" %s inside%s.", boxes(x.inside), only(len(x.failures) > 0, ": "+joined(x.failures)))
	}
	return line
}

// failures names what has stopped working by this hit.
func (f SystemDamaged) failures() (failed []string) {
	name := string(f.System)
	for _, w := range f.Weapons {
		failed = append(failed, only(w.Face <= f.Boxes, string(w.Weapon)+" out"))
	}
	switch f.System {
	case commsA, commsB:
		failed = append(failed, only(f.Paired, "communications out"))
	case sensingA, sensingB:
		failed = append(failed, only(f.Paired, "TS&R out"))
	case targeting:
		failed = append(failed, "targeting hit")
	case gunner, commander, driver:
		failed = append(failed, only(f.Face > awakeOn-f.Boxes, name+" out"))
	case powerplant:
		failed = append(failed, only(f.Quarters > 0, "slowed"))
	case tarl, powerCoupling:
		failed = append(failed, name+" out")
	case ammo: // the vehicle's end has a line of its own
	default:
		failed = append(failed, only(f.Face > 0 && f.Face <= f.Boxes, name+" out"))
	}
	return where(failed, func(text string) bool { return text != "" })
}
