package property_test

import (
	"encoding/json"
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/centurion"
	"adjutant/rules/character"
	"adjutant/rules/economy"
	"adjutant/rules/force"
	"adjutant/rules/mechd20"
	"adjutant/rules/minis"
	"adjutant/rules/skirmish"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
)

// resource is something that a battle uses up.
type resource string

const (
	armor  resource = "armor and structure"
	rounds resource = "rounds"
	// missiles are Centurion's.
	missiles resource = "missiles"
	stores   resource = "rounds in store"
	// cartridges are what a character's guns hold.
	cartridges resource = "personal ammunition"
	// lives are troopers, or the hits that a pilot can still take.
	lives resource = "life"
)

// holder is a unit by its force and its tag there. With no tag it is a force or a character.
type holder struct {
	sheet rules.SheetID
	unit  turn.Tag
}

type holding struct {
	holder
	resource resource
}

func (h holding) String() string {
	return fmt.Sprintf("the %s of sheet %d %s", h.resource, h.sheet, h.unit)
}

// stock says how much each holder has. It is counted alike at home and in battle.
type stock map[holding]int

func (s stock) total(r resource) (total int) {
	for h, amount := range s {
		if h.resource == r {
			total += amount
		}
	}
	return total
}

func (s *state) stockAtHome() stock {
	all := stock{}
	for id, f := range s.forces {
		all.countForce(id, f)
	}
	for id, sheet := range s.characters {
		// This takes the place of a roster's copy, which is brought up to date only when it is loaded.
		life := holding{holder{sheet: id}, lives}
		all[life] = force.FatalHits - sheet.PilotHits
		if sheet.Dead {
			all[life] = 0
		}
		all.countGuns(id, sheet.Equipment)
	}
	for id, platoon := range s.platoons {
		for _, squad := range platoon.Squads {
			all.countSquad(holder{id, squad.Tag}, squad)
			all.countSuits(holder{id, squad.Tag}, squad, unit.Damage{})
		}
	}
	for id, f := range s.d20Forces {
		for _, u := range f.Units {
			all.countD20(holder{id, u.Tag}, u.Wear)
		}
	}
	for id, legion := range s.legions {
		for _, sheet := range legion.Units {
			all.countCenturion(holder{id, sheet.Tag}, sheet)
		}
	}
	return all
}

func (s stock) countForce(id rules.SheetID, f *force.Force) {
	inStore := holding{holder{sheet: id}, stores}
	s[inStore] = 0
	for name, count := range f.Stores {
		if item, _ := economy.ItemNamed(name); item.Kind == economy.Ammunition {
			s[inStore] += count
		}
	}
	for _, lance := range f.Lances {
		for _, u := range lance.Units {
			s.countUnit(holder{id, turn.Tag(u.Tag)}, &u)
			if u.Pilot.Character != 0 {
				s[holding{holder{id, turn.Tag(u.Tag)}, lives}] = force.FatalHits - u.Relieved.Hits
			}
		}
	}
}

func (s stock) countUnit(h holder, u *force.Unit) {
	s[holding{h, armor}], s[holding{h, rounds}] = 0, 0
	for _, section := range u.Design.Sections {
		at := section.Location
		s[holding{h, armor}] += section.Armor + section.Rear + section.Structure
		s[holding{h, armor}] -= u.Damage.Armor[at] + u.Damage.Rear[at] + u.Damage.Structure[at]
	}
	for bin := range u.Design.Bins {
		s[holding{h, rounds}] += u.Damage.Ammo(&u.Design, bin).Rounds
	}
	if u.Pilot.Character != 0 {
		h = holder{sheet: u.Pilot.Character}
	}
	s[holding{h, lives}] = force.FatalHits - u.Pilot.Hits
}

func (s stock) countSquad(h holder, squad minis.Squad) {
	s[holding{h, lives}] = len(slices.DeleteFunc(slices.Clone(squad.Figures), func(f minis.Figure) bool { return f.Out }))
}

// countSuits counts the armor of a platoon's squad. In a battle its record sheet has what the suits have lost.
func (s stock) countSuits(h holder, squad minis.Squad, lost unit.Damage) {
	s[holding{h, armor}] = 0
	for i, f := range squad.Figures {
		if !f.Out {
			s[holding{h, armor}] += squad.Suit - f.Dents - lost.Armor[unit.Trooper(i+1)]
		}
	}
}

// countD20 counts down from 0, since a roster records only what a unit has lost.
func (s stock) countD20(h holder, lost mechd20.Wear) {
	s[holding{h, lives}], s[holding{h, armor}] = -lost.Troops, 0
	for _, points := range lost.Armor {
		s[holding{h, armor}] -= points
	}
}

func (s stock) countCenturion(h holder, sheet centurion.Sheet) {
	facings, troopers := sheet.Armor, sheet.Gear["troopers"]
	if sheet.Wear != nil {
		facings, troopers = sheet.Wear.Armor, sheet.Wear.Troopers
	}
	s[holding{h, lives}], s[holding{h, armor}] = troopers, 0
	for i, boxes := range facings {
		s[holding{h, armor}] += min(boxes, sheet.Armor[i])
	}
	s[holding{h, missiles}] = 0
	if len(sheet.Mounts) == 0 { // at home a squad has only the name of its kit
		sheet.Mounts = sheet.Kit.Mounts()
	}
	for _, mount := range sheet.Mounts {
		s[holding{h, missiles}] += mount.Left
	}
}

// stock counts what the battle's units have now.
func (f *fight) stock() (stock, error) {
	all, homes := stock{}, map[turn.Tag]holder{}
	for _, u := range f.Units {
		homes[u.Tag] = f.home(u)
		if u.Sheet != nil {
			all.countUnit(homes[u.Tag], u.Sheet)
		}
	}
	switch f.Rules.Name {
	case "no-map", "battletech":
		return all, nil
	case "28mm":
		return all, all.countMinisPieces(f.Rules.State, homes)
	case "mechd20":
		return all, all.countD20Pieces(f.Rules.State, homes)
	case "skirmish":
		return all, all.countFighters(f)
	case "centurion":
		return all, all.countCenturionPieces(f.Rules.State, homes)
	}
	return nil, fmt.Errorf("the test cannot count the units of the rule set %q yet", f.Rules.Name)
}

func (s stock) countMinisPieces(stored []byte, homes map[turn.Tag]holder) error {
	var game struct {
		Pieces []struct {
			Tag    turn.Tag
			Squad  *minis.Squad
			Damage unit.Damage
		}
	}
	err := json.Unmarshal(stored, &game)
	for _, piece := range game.Pieces {
		if piece.Squad != nil {
			s.countSquad(homes[piece.Tag], *piece.Squad)
		}
		// The armor of a unit from a BattleTech force has been counted from its own sheet.
		if _, counted := s[holding{homes[piece.Tag], armor}]; piece.Squad != nil && !counted {
			s.countSuits(homes[piece.Tag], *piece.Squad, piece.Damage)
		}
	}
	return err
}

func (s stock) countD20Pieces(stored []byte, homes map[turn.Tag]holder) error {
	type figures struct {
		Health int
		Armor  map[mechd20.Location]int
	}
	var game struct {
		Pieces map[turn.Tag]struct {
			figures
			Card figures
		}
	}
	err := json.Unmarshal(stored, &game)
	for tag, piece := range game.Pieces {
		lost := mechd20.Wear{Troops: piece.Card.Health - piece.Health, Armor: map[mechd20.Location]int{}}
		for at, points := range piece.Card.Armor {
			lost.Armor[at] = points - piece.Armor[at]
		}
		s.countD20(homes[tag], lost)
	}
	return err
}

func (s stock) countCenturionPieces(stored []byte, homes map[turn.Tag]holder) error {
	var game struct{ Pieces map[turn.Tag]centurion.Sheet }
	err := json.Unmarshal(stored, &game)
	for tag, sheet := range game.Pieces {
		sheet.Wear = nil // a piece's own figures are what it has left
		s.countCenturion(homes[tag], sheet)
	}
	return err
}

// countGuns weighs a reload above any magazine or power pack, so that putting one in gains nothing.
func (s stock) countGuns(id rules.SheetID, equipment []character.Item) {
	const reload = 10_000
	held := holding{holder{sheet: id}, cartridges}
	s[held] = 0
	for _, item := range equipment {
		s[held] += item.Shots + item.Power + reload*item.Reloads
	}
}

func (s stock) countFighters(f *fight) error {
	var game skirmish.Game
	err := json.Unmarshal(f.Rules.State, &game)
	for _, u := range f.Units {
		if u.Character != 0 && err == nil {
			s.countGuns(u.Character, game.Fighters[u.Tag].Sheet.Equipment)
		}
	}
	return err
}
