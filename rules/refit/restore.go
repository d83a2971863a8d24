package refit

import (
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/force"
	"adjutant/rules/names"
	"adjutant/rules/unit"
)

// Restore builds again each fitted machine that a file lists. One that cannot be built comes without its fittings, and a remark says why.
func Restore(list *force.List, library force.Library) error {
	for i := range list.Listings {
		l := &list.Listings[i]
		name, marked := cutMarks(l.Name)
		if l.Fittings == "" && len(marked) == 0 {
			continue
		}
		design, found, err := library(l.Name)
		if found {
			marked = nil // they are part of a factory's own name
		} else if err == nil && len(marked) > 0 {
			design, found, err = library(name)
		}
		if err != nil {
			return err
		}
		if !found {
			if l.Fittings != "" {
				l.Dropped = append(l.Dropped, "its fittings, which need its design")
			}
			continue
		}
		u := &force.Unit{Tag: l.Tag, Name: design.Name(), Tons: design.Tons, Design: design}
		if err := refitAll(u, marked, unit.ParseFittings(l.Fittings)); err != nil {
			l.Dropped = append(l.Dropped, fmt.Sprintf("its fittings (%s)", strings.TrimSpace(err.Error())))
			continue
		}
		if len(marked) > 0 {
			list.Unused.Add("Fitted as suggested, since the file does not say what was taken out", u.Name)
		}
		if len(u.Design.Fittings) > 0 {
			l.Fitted = u
		}
	}
	return nil
}

// cutMarks reads "Provost TR-7 (RAC/5) (TC)" as a design's name and its fittings, oldest first.
func cutMarks(name string) (rest string, marked []Fitting) {
	for len(marked) < mostFittings {
		i := slices.IndexFunc(Fittings(), func(f Fitting) bool { return strings.HasSuffix(name, f.mark()) })
		if i < 0 {
			break
		}
		marked = slices.Insert(marked, 0, Fittings()[i])
		name = strings.TrimSuffix(name, marked[0].mark())
	}
	return name, marked
}

// refitAll builds in the fittings that are known only from the name, and then those that the file spells out.
func refitAll(u *force.Unit, marked []Fitting, written unit.Fittings) error {
	for _, fitting := range marked {
		out, err := MakeRoom(u, fitting)
		if err != nil {
			return err
		}
		if err := buildIn(u, fitting, out); err != nil {
			return err
		}
	}
	for _, step := range written {
		fitting, known := names.Among("fitting", Fittings()).Exact(step.Name)
		if !known {
			return rules.Refuse("“%s” is not %s.", rules.Excerpt(strings.TrimSpace(step.Name), 40), rules.OneOf(Fittings()))
		}
		out, err := FindPieces(&u.Design, step.Removed)
		if err != nil {
			return err
		}
		if err := buildIn(u, fitting, out); err != nil {
			return err
		}
	}
	return nil
}

func buildIn(u *force.Unit, fitting Fitting, out []Piece) error {
	plan, err := Fit(u, fitting, out)
	if err == nil {
		plan.applyTo(u)
	}
	return err
}
