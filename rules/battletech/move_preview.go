package battletech

import (
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/hex"
	"adjutant/rules/unit"
)

// heat is what a move adds to a 'Mech's heat, standing up included.
func (o moveOption) heat() int {
	heat := combat.Movement{Mode: combat.Mode(o.Mode), Hexes: o.End().Hexes}.Heat()
	if slices.ContainsFunc(o.Steps, func(s hex.Step) bool { return s.Action == hex.StandUp }) {
		heat++
	}
	return heat
}

func (d driver) mascNumber() rules.Modifiers {
	return rules.Modifiers{{Name: d.p.Booster(), Value: d.p.MASCNumber()}}
}

// strainNumber is the roll for running or jumping to a position with a damaged leg or gyro.
func (d driver) strainNumber(end hex.Position) rules.Modifiers {
	return d.there(end).PilotingNumber(d.f.footing(d.p, end.At))
}

func (d driver) preview(move moveOption) []string {
	end := move.End()
	summary := fmt.Sprintf("Ends in %s (%s): %d MP", end.Position, d.f.Board.At(end.At), end.MP)
	if d.p.mech() {
		summary += fmt.Sprintf(", heat +%d", move.heat())
	}
	own, theirs := moveModifiers(d.p, move.Mode, end.Hexes)
	lines := []string{summary + ".", fmt.Sprintf("To hit: %+d on its own attacks, %+d on attacks at it.", own, theirs)}
	if move.Mode == hex.Sprint {
		lines[1] = fmt.Sprintf("It cannot attack this turn, and attacks at it are at %+d.", theirs)
	}
	if move.masc {
		lines = append(lines, fmt.Sprintf("%s roll: %s.", d.p.Booster(), chance(d.mascNumber())))
	}
	lines = append(lines, d.perilLines(move.Path)...)
	mined := d.mover(false).Mined
	for _, step := range move.Steps {
		if i := slices.Index(mined, step.At); i >= 0 && step.At != d.p.At && step.Elevation == 0 {
			lines = append(lines, fmt.Sprintf("It enters the minefield in %s.", step.At))
			mined = slices.Delete(mined, i, i+1)
		}
	}
	if risk := d.p.MoveRisk(combat.Mode(move.Mode)); risk != "" {
		lines = append(lines, fmt.Sprintf("Piloting roll for %s: %s.", risk, chance(d.strainNumber(end.Position))))
	}
	if points := d.legStrain(move); points > 0 {
		const strain = "Piloting roll for %s: %s. A failure costs each leg %d structure."
		lines = append(lines, fmt.Sprintf(strain, combat.GravityStrain, chance(d.p.PilotingNumber(nil)), points))
	}
	lines = append(lines, d.moveWarnings(move.Path)...)
	if ram := move.ram; ram != nil {
		plan := "It makes its %s if %s is still there, unless you give it another order when attacks are declared."
		if d.f.b.Pace == battle.Post {
			plan = "It makes its %s if %s is within reach once everyone has moved. If not, it follows its fire order."
		}
		lines = append(lines, fmt.Sprintf(plan, ram.Blow, ram.Target))
	}
	return lines
}

func (d driver) moveWarnings(path hex.Path) (lines []string) {
	end := path.End()
	switch trip := d.p.unit.Trip; {
	case trip != nil && hexOf(trip.Exit) == end.At:
		lines = append(lines, "It leaves the map there, on its written orders.")
	case end.Action == hex.Exit && d.f.escapes(d.p, end.At):
		lines = append(lines, "It gets away, which counts toward victory.")
	case end.Action == hex.Exit:
		lines = append(lines, "It withdraws, and cannot come back.")
	}
	friends := d.f.placed(func(other *piece) bool { return other != d.p && other.side() == d.p.side() && other.At == end.At })
	if end.At != d.p.At && roomAmong(d.p, friends) != hex.Free {
		lines = append(lines, fmt.Sprintf("%s is in that hex now. Unless it moves, %s will stop short.", friends[0].Tag, d.p.Tag))
	}
	lines = append(lines, d.fireWarning(path)...)
	if d.p.hidden() && len(path.Steps) > 0 {
		lines = append(lines, "Moving reveals it.")
	}
	return lines
}

// moveModifiers gives what a move adds to the mover's attacks, and to attacks at it.
func moveModifiers(p *piece, mode hex.Mode, hexes int) (own, theirs int) {
	theirs = combat.MovementModifier(hexes)
	if mode == hex.Jump || p.Design.Kind == unit.VTOL && hexes > 0 {
		theirs++
	}
	if mode == hex.Sprint {
		theirs--
	}
	if !p.troops() {
		_, own = combat.Movement{Mode: combat.Mode(mode)}.Modifier()
	}
	return own, theirs
}
