package regiment_test

import (
	"fmt"
	"slices"
	"strings"

	"adjutant/rules/force"
	"adjutant/rules/regiment"
	"adjutant/rules/unit"
)

func (e example) askForce(r regiment.Regiment) string {
	noLibrary := func(string) (unit.Design, bool, error) { return unit.Design{}, false, nil }
	g := force.Generator{Depot: force.NewDepot(force.TablesWith(), noLibrary), Dice: e.dice()}
	order := force.Order{Regiment: r, Size: map[int]force.Size{4: force.SizeLance, 12: force.SizeCompany, 36: force.SizeBattalion}[e.number("units", 4)]}
	question, table, _ := strings.Cut(e.question, " ")
	switch question {
	case "salvage":
		order.Salvage.Taken, order.SalvageTable = true, regiment.Table(table)
	case "column", "pilot":
		order.Size, order.Weight = force.SizeUnit, unit.Light
	}
	f, err := g.Roll(order)
	if err != nil {
		return err.Error()
	}
	switch lance := f.Lances[0]; question {
	case "lance":
		return string(lance.Type)
	case "column":
		return string(lance.Units[0].Origin.Rating)
	case "pilot":
		return fmt.Sprintf("%s %d/%d", lance.Experience, lance.Units[0].Pilot.Gunnery, lance.Units[0].Pilot.Piloting)
	}
	salvaged := slices.DeleteFunc(f.Units(), func(u *force.Unit) bool { return u.Origin.Clause != force.Salvage })
	if len(salvaged) == 0 {
		return "none"
	}
	return strings.TrimSpace(fmt.Sprintf("%d from %s %s", len(salvaged), salvaged[0].Origin.Table, salvaged[0].Origin.Rating))
}
