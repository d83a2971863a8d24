package game

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"sync"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/campaign"
	"adjutant/rules/fielded"
	"adjutant/rules/turn"
	"adjutant/store"
)

// Listed is one unit of a force of any kind, as the guard on battles sees it.
type Listed struct {
	Tag  turn.Tag
	Name string
	// Player commands it, and Character sits in it. Either may be zero.
	Player    rules.UserID
	Character rules.SheetID
	// Record is the rule set's own record of the unit, which the guard only compares.
	Record any
}

// placeGuard keeps each unit and character in one place. It compares what a journal entry
// would store with what was there before, so it holds for every command and for undo.
type placeGuard struct {
	session *Session
	// engaged reads the battles that were on before the entry and still are. Most entries never need it.
	engaged func() (whereabouts, error)
}

// checkPlaces refuses an entry that changes a unit or a character in a battle, or that fields one twice.
func checkPlaces(session *Session, e store.Entry) error {
	changed := session.stored.Earlier()
	var begun []rules.SheetID
	for _, earlier := range changed {
		if earlier.Kind == BattleKind && earlier.JSON == "" {
			begun = append(begun, earlier.ID)
		}
	}
	// An end must reach units that an earlier version let into a second battle.
	if _, ends := rules.FactOf[battle.Ended](e.Headline); ends {
		return nil
	}
	_, monthTurns := rules.FactOf[campaign.MonthTurned](e.Headline)
	g := placeGuard{session: session, engaged: sync.OnceValues(func() (whereabouts, error) { return locate(session, begun...) })}
	battleIsOn := sync.OnceValues(func() (bool, error) { return anyBattle(session) })
	for _, earlier := range changed {
		check := g.checkForce
		switch {
		case earlier.Kind == characterKind && !monthTurns: // time passes for those in a battle too
			check = g.checkCharacter
		case session.host.Exporters[earlier.Kind].roster == nil:
			continue
		}
		if on, err := battleIsOn(); !on {
			return err
		}
		if err := check(earlier); err != nil {
			return err
		}
	}
	for _, id := range begun {
		if err := g.checkFielding(id); err != nil {
			return err
		}
	}
	return nil
}

// roster lists the units on a force's sheet, which has none if it does not exist.
func (g placeGuard) roster(sheet store.Sheet) ([]Listed, error) {
	if sheet.JSON == "" {
		return nil, nil
	}
	return g.session.host.Exporters[sheet.Kind].roster(g.session, sheet)
}

func (g placeGuard) rosterNow(kind store.Kind, id rules.SheetID) ([]Listed, error) {
	sheet, err := g.session.stored.Sheet(kind, id)
	if err != nil {
		return nil, err
	}
	return g.roster(sheet)
}

// listedAs gives the zero value for a tag that is not on the roster.
func listedAs(roster []Listed, tag turn.Tag) Listed {
	if i := slices.IndexFunc(roster, func(l Listed) bool { return l.Tag == tag }); i >= 0 {
		return roster[i]
	}
	return Listed{}
}

func (g placeGuard) checkForce(earlier store.Sheet) error {
	before, beforeErr := g.roster(earlier)
	after, afterErr := g.rosterNow(earlier.Kind, earlier.ID)
	if err := errors.Join(beforeErr, afterErr); err != nil {
		return err
	}
	for _, was := range before {
		if storedAlike(was, listedAs(after, was.Tag)) {
			continue
		}
		engaged, err := g.engaged()
		if fought, fighting := engaged.units[unitKey{force: earlier.ID, tag: was.Tag}]; fighting || err != nil {
			return cmp.Or(err, refuseChange(string(was.Tag)+" "+was.Name, fought))
		}
	}
	for _, is := range after {
		if is.Character == 0 || is.Character == listedAs(before, is.Tag).Character {
			continue
		}
		seated, err := g.session.stored.Sheet(characterKind, is.Character)
		if err := cmp.Or(err, g.refuseIfFighting(seated)); err != nil {
			return err
		}
	}
	return nil
}

func (g placeGuard) checkCharacter(earlier store.Sheet) error {
	if earlier.JSON == "" {
		return nil
	}
	before, beforeErr := characters().Decode(earlier)
	after, afterErr := characters().load(g.session, earlier.ID)
	if err := errors.Join(beforeErr, afterErr); err != nil {
		return err
	}
	if after != nil && storedAlike(before.Value.AsFielded(), after.Value.AsFielded()) {
		return nil
	}
	return g.refuseIfFighting(earlier)
}

func (g placeGuard) refuseIfFighting(character store.Sheet) error {
	engaged, err := g.engaged()
	if fought, fighting := engaged.characters[character.ID]; fighting {
		return refuseChange(character.Name, fought)
	}
	return err
}

// checkFielding looks over a battle that has begun, or that an undo has taken up again.
func (g placeGuard) checkFielding(id rules.SheetID) error {
	s, err := Battles().load(g.session, id)
	if s == nil {
		return err
	}
	b := s.Value.Battle
	engaged, err := g.engaged()
	atHome, failure := g.unitsOfForces(b)
	if err := errors.Join(err, failure, g.session.host.RuleSets.Attach(b)); err != nil {
		return err
	}
	for _, u := range b.Units {
		key := keyOf(b, u)
		who := string(u.HomeTag) + " " + u.Name + " of " + b.Side(u.Side).Forces[u.Force].Name
		if fought, fighting := engaged.units[key]; fighting {
			return rules.Refuse("%s is fighting in %s, and cannot be in two places. End that battle first.", who, fought)
		}
		if !atHome[key] {
			return rules.Refuse("%s is no longer on its roster, so %s cannot go on. Undo its removal first.", who, b.Name)
		}
		if err := g.checkSeat(engaged, fielded.CharacterIn(u)); err != nil {
			return err
		}
		engaged.place(s, u)
	}
	return nil
}

func (g placeGuard) checkSeat(engaged whereabouts, id rules.SheetID) error {
	if id == 0 {
		return nil
	}
	s, err := characters().load(g.session, id)
	if s == nil {
		return cmp.Or(err, rules.Refuse("A character who fought in that battle has been deleted. Undo that first."))
	}
	if fought, fighting := engaged.characters[id]; fighting {
		return rules.Refuse("%s has a seat in %s already, and cannot be in two places. Free the other with /force assign clear:true.",
			s.Value.Name, fought)
	}
	return s.Value.MayAct()
}

// unitsOfForces has every unit that a battle's forces hold today.
func (g placeGuard) unitsOfForces(b *battle.Battle) (map[unitKey]bool, error) {
	held := map[unitKey]bool{}
	for kind, exporter := range g.session.host.Exporters {
		if exporter.roster == nil {
			continue
		}
		for _, f := range b.AllForces() {
			roster, err := g.rosterNow(kind, f.ID)
			if err != nil {
				return nil, err
			}
			for _, unit := range roster {
				held[unitKey{force: f.ID, tag: unit.Tag}] = true
			}
		}
	}
	return held, nil
}

// storedAlike compares values by their JSON, in which an empty list and none are alike.
func storedAlike[T any](a, b T) bool {
	first, firstErr := json.Marshal(a)
	second, secondErr := json.Marshal(b)
	return errors.Join(firstErr, secondErr) == nil && slices.Equal(first, second)
}

// storedRoster is a collection's Roster for a sheet as it is stored. It is nil if the collection holds no forces.
func (s Collection[T]) storedRoster() func(*Session, store.Sheet) ([]Listed, error) {
	if s.Roster == nil {
		return nil
	}
	return func(session *Session, stored store.Sheet) ([]Listed, error) {
		found, err := s.Decode(stored)
		if err != nil {
			return nil, err
		}
		return s.Roster(session, &found.Value)
	}
}
