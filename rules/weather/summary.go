package weather

import (
	"fmt"
	"strings"
)

// Effects says in one line what the weather does to a battle. It is empty if it does nothing.
func (w Weather) Effects() string {
	var parts []string
	add := func(label string, figures ...figure) {
		if text := listFigures(figures); text != "" {
			parts = append(parts, label+" "+text)
		}
	}
	toHit := func(shot Shot, by Body) int { return w.ToHit(shot, by).Total() }
	piloting := func(of Body) int { return w.Piloting(of).Total() }
	add("to hit", figure{"energy", toHit(Energy, Mech)}, figure{"ballistic", toHit(Ballistic, Mech)},
		figure{"missile", toHit(Missile, Mech)}, figure{"small arms", toHit(Mixed, FootPlatoon)})
	add("piloting", figure{"'Mech", piloting(Mech)}, figure{"vehicle", piloting(Vehicle)},
		figure{"hover", piloting(Hovercraft)}, figure{"VTOL", piloting(Aircraft)})
	add("heat", figure{"a turn", w.Heat()})
	add("each hex", figure{"MP", w.FogMP()})
	add("MP", figure{"'Mech", -w.slowing(Mech)}, figure{"vehicle", -w.slowing(Vehicle)}, figure{"battle armor", -w.slowing(BattleArmor)},
		figure{"foot platoon", -w.slowing(FootPlatoon)}, figure{"other platoon", -w.slowing(RidingPlatoon)})
	if w.Pins(FootPlatoon) {
		parts = append(parts, "platoons cannot move or attack")
	}
	if w.Gravity.Low() || w.Gravity.High() {
		parts = append(parts, fmt.Sprintf("MP divided and falls multiplied by %g", float64(w.Gravity)/100))
	}
	if w.GroundsFighters() {
		parts = append(parts, "no fighter flies")
	}
	return strings.Join(parts, "; ")
}

type figure struct {
	of    string
	value int
}

// listFigures gives "+1 energy, +2 missile", or only "+1" where several are all the same.
func listFigures(figures []figure) string {
	var items []string
	alike := len(figures) > 1
	for _, f := range figures {
		alike = alike && f.value == figures[0].value
		if f.value != 0 {
			items = append(items, fmt.Sprintf("%+d %s", f.value, f.of))
		}
	}
	if alike && len(items) > 0 {
		return fmt.Sprintf("%+d", figures[0].value)
	}
	return strings.Join(items, ", ")
}
