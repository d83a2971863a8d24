package battletech

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"adjutant/rules"
	"adjutant/rules/combat"
)

func previewVolley(p *piece, v volley) (lines []string) {
	if v.posture != (posture{}) {
		lines = append(lines, "It "+v.posture.of(p).clause()+".")
	}
	for i := 0; i < len(v.attacks); {
		a := v.attacks[i]
		if i == 0 || a.Target != v.attacks[i-1].Target {
			lines = append(lines, fmt.Sprintf("At %s, %s:", a.Target.Tag, v.lines[a.Target.Tag].heading()))
		}
		var numbers []string
		for ; i < len(v.attacks) && alike(a, v.attacks[i]); i++ {
			numbers = append(numbers, gunNumber(v.attacks[i].Shot.Mount))
		}
		line := fmt.Sprintf("%s %s: %s", strings.Join(numbers, ", "), a.Name(), chance(a.Number))
		if less := a.IfMarked().Total(); less < 0 {
			line += fmt.Sprintf(", or %d if TAG marks it", a.Number.Total()+less)
		}
		if d := a.Decoy; d != nil {
			line += fmt.Sprintf(", unless the Nemesis pod on your own %s draws it, on %d", d.Target.Tag, d.Number.Total())
		}
		if a.JamsOn() > 0 {
			line += fmt.Sprintf(", jams on %d or less", a.JamsOn())
		}
		lines = append(lines, line)
	}
	lines = append(lines, p.Holding(v.held)...)
	if p.mech() {
		heat := p.HeatAfter(v.heat())
		line := fmt.Sprintf("Heat: +%d from weapons, ending the turn on %d", v.heat(), heat)
		if effects := combat.HeatEffects(heat); len(effects) > 0 {
			line += " (" + strings.Join(effects, ", ") + ")"
		}
		lines = append(lines, line+".")
	}
	return lines
}

// chance gives a target number, its parts and its odds: "8 (gunnery 4, ran +2, medium range +2), 42%".
func chance(number rules.Modifiers) string {
	return fmt.Sprintf("%s, %.0f%%", combat.Itemise(number), 100*combat.Odds(number.Total()))
}

// heading gives "range 7, its left side".
func (l *line) heading() string { return l.bearing() + l.shelterNote() }

func (l *line) bearing() string {
	text := fmt.Sprintf("range %d", l.Range)
	switch {
	case l.target.unit == nil, l.target.troops():
		return text
	case l.Side == combat.Left, l.Side == combat.Right:
		return fmt.Sprintf("%s, its %s side", text, l.Side)
	}
	return fmt.Sprintf("%s, its %s", text, l.Side)
}

// alike reports whether two attacks can share a line of a preview.
func alike(a, b combat.Attack) bool {
	return a.Target == b.Target && a.Name() == b.Name() && a.Decoy == b.Decoy && slices.Equal(a.Number, b.Number)
}

// gunNumber gives the number by which an order can name a weapon: "#3".
func gunNumber(mount int) string { return "#" + strconv.Itoa(mount+1) }
