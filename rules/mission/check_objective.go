package mission

import (
	"cmp"
	"slices"

	"adjutant/rules"
)

// takes lists the fields that mean something to an objective, besides its goal, name and pay.
func (o Objective) takes() []string {
	switch marks := o.Unit != ""; {
	case o.Goal == Destroy && marks, o.Goal == Capture && marks:
		return []string{"unit", "by"}
	case o.Goal == Destroy && len(o.At) > 0:
		return []string{"at", "count", "by"}
	case o.Goal == Destroy:
		return []string{"share", "unit", "at", "by"}
	case o.Goal == Hold:
		return []string{"at", "count", "within", "turns", "from", "by"}
	case o.Goal == Scan && marks:
		return []string{"unit", "within", "turns", "from", "by"}
	case o.Goal == Scan:
		return []string{"at", "count", "within", "from", "by"}
	case o.Goal == Capture:
		return []string{"at", "edge", "from", "by"}
	case o.Goal == Survive && marks:
		return []string{"unit", "turns"}
	case o.Goal == Survive:
		return []string{"share", "turns"}
	case o.Goal == Prevent:
		return nil
	}
	who := map[Goal]string{Reach: "share", Escort: "unit"}[o.Goal]
	if len(o.At) > 0 {
		return []string{who, "at", "within", "from", "by"}
	}
	return []string{who, "edge", "from", "by"}
}

// given lists the fields that are filled in.
func (o Objective) given() (fields []string) {
	for field, filled := range map[string]bool{
		"unit": o.Unit != "", "at": len(o.At) > 0, "count": o.Count != 0, "within": o.Within != 0, "edge": o.Edge != "",
		"share": o.Share != 0, "turns": o.Turns != 0, "from": o.From != 0, "by": o.By != 0,
	} {
		if filled {
			fields = append(fields, field)
		}
	}
	slices.Sort(fields)
	return fields
}

func (o Objective) check(turns int) error {
	if !slices.Contains(Goals(), o.Goal) {
		return rules.Refuse("it needs a goal: %s.", rules.OneOf(Goals()))
	}
	for _, field := range o.given() {
		if takes := o.takes(); !slices.Contains(takes, field) {
			return rules.Refuse("“%s” has no meaning here. This %s objective takes %s.",
				field, o.Goal, rules.AllOf(append(takes, "name", "pay")))
		}
	}
	last := cmp.Or(turns, MostTurns)
	return cmp.Or(
		o.checkAim(), short("its name", o.Name, LongestName), known("unit", o.Unit, picks()), known("edge", o.Edge, edges()),
		between("count", o.Count, 0, len(o.At)), between("within", o.Within, 0, farthest), between("share", int(o.Share), 0, 100),
		between("by", o.By, 0, last), between("from", o.From, 0, cmp.Or(o.By, last)),
		between("turns", o.Turns, 0, cmp.Or(o.By, last)-max(o.From-1, 0)), between("pay", int(o.Pay), 0, MostPay),
	)
}

// checkAim sees that the objective says where or whom.
func (o Objective) checkAim() error {
	switch nowhere := len(o.At) == 0 && o.Unit == ""; {
	case o.Goal == Hold && nowhere:
		return rules.Refuse("say where, such as with “at: centre” or “at: 0809”.")
	case (o.Goal == Scan || o.Goal == Capture) && nowhere:
		return rules.Refuse("say what, such as with “at: far centre” or “unit: heaviest”.")
	case o.Goal == Escort && o.Unit == "":
		return rules.Refuse("say whom, such as with “unit: slowest”.")
	case o.HasPrize() && len(o.At) > 1:
		return rules.Refuse("a prize lies in one place.")
	case len(o.At) > mostPlaces:
		return rules.Refuse("“at” takes at most %d places.", mostPlaces)
	case len(slices.Compact(slices.Sorted(slices.Values(o.At)))) < len(o.At):
		return rules.Refuse("“at” has the same place twice.")
	case o.Edge == Flank:
		return rules.Refuse("only reinforcements come by a flank. Name the edge: home, enemy, or a point of the compass.")
	}
	return nil
}
