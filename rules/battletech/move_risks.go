package battletech

import (
	"fmt"
	"iter"
	"slices"

	"adjutant/rules"
	"adjutant/rules/combat"
	"adjutant/rules/hex"
	"adjutant/rules/regiment"
)

// peril is one risk on a path, with the unit as it would be on meeting it.
type peril struct {
	hex.Risk
	step hex.Step
	p    *piece
}

// there gives a copy of the unit in another position.
func (d driver) there(at hex.Position) *piece {
	p := *d.p
	d.f.place(&p, at)
	p.Elevation, p.Prone = at.Elevation, at.Prone
	d.f.brief(&p)
	return &p
}

// perils yields the risks of a path in order. A swerve is met in the hex that the unit is leaving.
func (d driver) perils(path hex.Path) iter.Seq[peril] {
	return func(yield func(peril) bool) {
		before := path.Start
		for _, step := range path.Steps {
			for _, risk := range step.Risks() {
				at := step.Position
				if risk.Hazard.Swerve() {
					at = before
				}
				if !yield(peril{risk, step, d.there(at)}) {
					return
				}
			}
			before = step.Position
		}
	}
}

// rollNumber itemises the piloting roll for a peril, or is nil for one that has none.
func (d driver) rollNumber(mode hex.Mode, r peril) rules.Modifiers {
	if r.Hazard == hex.ThinIce || r.Hazard == hex.Overload || r.Hazard == hex.Bog && mode == hex.Jump && d.p.mech() {
		return nil
	}
	return r.p.PilotingNumber(d.hazardModifiers(r.step, r.Risk))
}

// hazardModifiers itemises what a risk adds to its roll.
func (d driver) hazardModifiers(step hex.Step, risk hex.Risk) rules.Modifiers {
	extra := rules.Modifiers{}.With(risk.Hazard.String(), risk.Modifier)
	switch risk.Hazard {
	case hex.Skid:
		return append(extra, d.f.clauses.skillAt(d.p, regiment.Pavement)...)
	case hex.Standing:
		return append(extra, d.f.footing(d.p, step.At)...)
	case hex.Wall:
		extra = extra.With("speed", combat.MovementModifier(step.Hexes))
		return append(extra, d.f.clauses.skillAt(d.p, regiment.Building)...)
	}
	return extra
}

// perilLines itemises a path's risks for a preview.
func (d driver) perilLines(path hex.Path) (lines []string) {
	for r := range d.perils(path) {
		if number := d.rollNumber(path.Mode, r); number != nil {
			lines = append(lines, fmt.Sprintf("Piloting roll in %s, %s: %s.%s", r.p.At, r.Hazard, chance(number), d.stakes(r)))
		} else {
			lines = append(lines, d.certainty(path.Mode, r))
		}
	}
	return append(lines, d.breachWarning(path)...)
}

// stakes says what a failed roll costs, where that is not a plain fall.
func (d driver) stakes(r peril) string {
	switch r.Hazard {
	case hex.Wall:
		return fmt.Sprintf(" Failure costs it %d damage.", d.f.wallHarm(r.p.At))
	case hex.Bog:
		return " Failure leaves it stuck."
	}
	return ""
}

// certainty words a peril that no piloting roll decides.
func (d driver) certainty(mode hex.Mode, r peril) string {
	at, t := r.p.At, d.f.Board.At(r.p.At)
	switch noun := structureNoun(t.Bridge); {
	case r.Hazard == hex.ThinIce:
		need := iceBreaksOn(mode == hex.Jump)
		return fmt.Sprintf("The ice in %s breaks on %d or more on one die, %d%%.", at, need, (100*(7-need)+3)/6)
	case r.Hazard == hex.Bog:
		return fmt.Sprintf("It will stick fast in %s.", at)
	case !t.Bears(r.step.Position):
		return fmt.Sprintf("The building in %s has only CF %d left, and will collapse on it.", at, t.CF())
	case d.p.Design.Tons > t.CF():
		return fmt.Sprintf("The %s in %s bears %d tons, and will collapse under its %d.", noun, at, t.CF(), d.p.Design.Tons)
	default:
		return fmt.Sprintf("The %s in %s bears %d tons, and will collapse if another unit is on it too.", noun, at, t.CF())
	}
}

// breachWarning names the locations with no armor that a path takes under water.
func (d driver) breachWarning(path hex.Path) []string {
	var flooded []string
	leaky := d.p.Leaky()
	for _, step := range path.Steps {
		depth := d.f.Board.At(step.At).Underfoot(step.Position).Depth
		for _, l := range leaky {
			name := d.p.Design.Place(l)
			if depth > 0 && (depth > 1 || step.Prone || d.p.Design.IsLeg(l)) && !slices.Contains(flooded, name) {
				flooded = append(flooded, name)
			}
		}
	}
	if len(flooded) == 0 {
		return nil
	}
	return []string{"With no armor there, the water will flood its " + rules.AllOf(flooded) + "."}
}
