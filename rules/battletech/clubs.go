package battletech

import (
	"cmp"
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/combat"
	"adjutant/rules/hex"
)

// girderNumber goes by the building that left the rubble. Rubble that the map began with is a medium building's.
func (m mechanic) girderNumber() rules.Modifiers {
	ruin := cmp.Or(m.f.Board.At(m.p.At).Ruin, hex.MediumBuilding)
	return rules.Modifiers{{Name: "girder", Value: 7 - int(ruin-hex.MediumBuilding)}}
}

// clubHere gives the best club that the unit's hex offers, or is empty.
func (m mechanic) clubHere() combat.Cudgel {
	switch t := m.f.Board.At(m.p.At); {
	case slices.Contains(m.f.Limbs, m.p.At):
		return combat.Limb
	case t.Woods > 0 && !t.Low:
		return combat.Tree
	case t.Rubble && t.Ruin != hex.LightBuilding:
		return combat.Girder
	}
	return ""
}

func (m mechanic) considerClub() (string, error) {
	if err := m.p.CanWield(); err != nil {
		return "", err
	}
	switch club := m.clubHere(); {
	case m.p.Club != "":
		return "", rules.Refuse("%s already holds a %s.", m.p.Tag, m.p.Club)
	case club == "":
		return "", rules.Refuse("There is no club in %s. A club is a tree from woods, a girder from rubble, or a severed limb.%s",
			m.p.At, m.limbsNote())
	case club == combat.Girder:
		return fmt.Sprintf("Searches the rubble for a girder: %s.", chance(m.girderNumber())), nil
	default:
		return fmt.Sprintf("Takes up a %s, with no roll.", club), nil
	}
}

func (m mechanic) limbsNote() string {
	var hexes []string
	for _, at := range m.f.Limbs {
		hexes = append(hexes, at.String())
	}
	if len(hexes) == 0 {
		return ""
	}
	slices.Sort(hexes)
	return " A limb lies in " + rules.AllOf(slices.Compact(hexes)) + "."
}

// limbMarks shows each hex in which a severed limb lies.
func (f *field) limbMarks() (marks []Mark) {
	for _, at := range f.Limbs {
		if mark := (Mark{at, "limb"}); !slices.Contains(marks, mark) {
			marks = append(marks, mark)
		}
	}
	return marks
}

func (m mechanic) wantsClub() bool {
	able := m.p.mech() && !m.p.hidden() && m.p.Club == "" && m.clubHere() != "" && m.p.CanWield() == nil
	return able && len(m.p.ReadyGuns(false))+len(m.p.ReadyGuns(true)) == 0
}

func (s *play) findClub(p *piece) {
	done := TaskDone{Unit: p.tag(), Task: FindClub, Club: s.mechanic(p).clubHere()}
	s.b.Reveal(p.unit, s.report)
	switch done.Club {
	case combat.Girder:
		done.Failed = s.roll.For("%s/girder", p.Tag).D6(2, p.Tag+" search for a girder") < s.mechanic(p).girderNumber().Total()
	case combat.Limb:
		i := slices.Index(s.Limbs, p.At)
		s.Limbs = slices.Delete(s.Limbs, i, i+1)
	}
	if !done.Failed {
		p.Club = done.Club
	}
	s.say(p, done)
}
