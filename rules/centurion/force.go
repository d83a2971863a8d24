package centurion

import (
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/names"
	"adjutant/rules/turn"
)

// LargestForce is how many units a force can hold.
const LargestForce = 60

// Force is a group of sheets, kept between battles.
type Force struct {
	Name   string       `json:"name"`
	Owner  rules.UserID `json:"owner,omitempty"`
	Secret bool         `json:"secret,omitempty"`
	Units  []Sheet      `json:"units"`
	// Raised counts the units that it has ever had.
	Raised int `json:"raised,omitempty"`
}

// Readers is who may read the force's sheets. A player's are their own, or the enemy could look up each marker by its tag.
func (f *Force) Readers() rules.Audience {
	if f.Owner != "" {
		return rules.Commander(f.Owner)
	}
	return rules.GamemastersIf(f.Secret)
}

// SeenBy gives the force without its sheets, if the viewer may not read them.
func (f *Force) SeenBy(viewer rules.Viewer) Force {
	if viewer.Sees(f.Readers()) {
		return *f
	}
	return Force{Name: f.Name, Owner: f.Owner}
}

// Ref gives a sheet's tag and name.
func (s Sheet) Ref() battle.UnitRef { return battle.UnitRef{Tag: s.Tag, Name: s.Name} }

// Index looks the units up by tag or name.
func (f *Force) Index() *names.Index[Sheet] {
	return names.NewIndex("unit", f.Units, func(s Sheet) []string { return []string{s.Ref().String(), string(s.Tag)} })
}

// Add takes in copies of a sheet under the lowest free tags, and returns them.
func (f *Force) Add(s Sheet, copies int) ([]Sheet, error) {
	had := len(f.Units)
	if had+copies > LargestForce {
		return nil, rules.Refuse("A force holds at most %d units. Start another: a side can field several.", LargestForce)
	}
	for n := 1; len(f.Units) < had+copies; n++ {
		s.Tag = turn.Tag(fmt.Sprint("A", n))
		if f.find(s.Tag) < 0 {
			f.Raised++
			s.Serial = f.Raised
			f.Units = append(f.Units, s.clone())
		}
	}
	return f.Units[had:], nil
}

func (f *Force) find(tag turn.Tag) int {
	return slices.IndexFunc(f.Units, func(s Sheet) bool { return s.Tag == tag })
}

// Replace puts a changed sheet in place of the one that has its tag.
func (f *Force) Replace(s Sheet) { f.Units[f.find(s.Tag)] = s }

// Remove takes a unit out.
func (f *Force) Remove(tag turn.Tag) {
	f.Units = where(f.Units, func(s Sheet) bool { return s.Tag != tag })
}

// Muster brings the force to a battle, less the units that are destroyed. Game.Field then copies its sheets.
func (f *Force) Muster(id rules.SheetID) (battle.Entrant, error) {
	e := battle.Entrant{Force: battle.Force{ID: id, Name: f.Name, Secret: f.Secret, Private: f.Owner != ""}}
	for _, s := range f.Units {
		if s.Wear == nil || !s.Wear.Destroyed {
			e.Units = append(e.Units, battle.Unit{Tag: s.Tag, Name: s.Name, Owner: f.Owner})
		}
	}
	return e, need(len(e.Units) > 0, "%s has no unit that can fight. Use %s, or %s for those destroyed.",
		f.Name, rules.CenturionAddUnit, rules.CenturionRefit)
}
