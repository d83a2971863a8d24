package referee

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"sync"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/campaign"
	"adjutant/rules/fielded"
	"adjutant/rules/turn"
	"adjutant/store"
)

// placeGuard keeps each unit and character in one place. It compares what a journal entry
// would store with what was there before, so it holds for every command and for undo.
type placeGuard struct {
	whole game.Whole
	// engaged reads the battles that were on before the entry and still are. Most entries never need it.
	engaged func() (game.Whereabouts, error)
}

// CheckPlaces refuses an entry that changes a unit or a character in a battle, or that fields one twice.
func CheckPlaces(session *game.Session, e store.Entry) error {
	whole := unlock(session)
	changed := whole.Stored().Earlier()
	var begun []rules.SheetID
	for _, earlier := range changed {
		if earlier.Kind == game.BattleKind && earlier.JSON == "" {
			begun = append(begun, earlier.ID)
		}
	}
	// An end must reach units that an earlier version let into a second battle.
	if _, ends := rules.FactOf[battle.Ended](e.Headline); ends {
		return nil
	}
	_, monthTurns := rules.FactOf[campaign.MonthTurned](e.Headline)
	g := placeGuard{whole: whole, engaged: sync.OnceValues(func() (game.Whereabouts, error) { return whole.Locate(begun...) })}
	battleIsOn := sync.OnceValues(whole.AnyBattle)
	forceKinds := whole.ForceKinds()
	for _, earlier := range changed {
		check := g.checkForce
		switch {
		case earlier.Kind == store.CharacterKind && !monthTurns: // time passes for those in a battle too
			check = g.checkCharacter
		case !slices.Contains(forceKinds, earlier.Kind):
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
		if err := g.checkFielding(id, e.Undoes); err != nil {
			return err
		}
	}
	return g.checkChannels(e)
}

func (g placeGuard) rosterNow(kind store.Kind, id rules.SheetID) ([]game.Listed, error) {
	sheet, err := g.whole.Stored().Sheet(kind, id)
	if err != nil {
		return nil, err
	}
	return g.whole.Roster(sheet)
}

// listedAs gives the zero value for a tag that is not on the roster.
func listedAs(roster []game.Listed, tag turn.Tag) game.Listed {
	if i := slices.IndexFunc(roster, func(l game.Listed) bool { return l.Tag == tag }); i >= 0 {
		return roster[i]
	}
	return game.Listed{}
}

func (g placeGuard) checkForce(earlier store.Sheet) error {
	before, beforeErr := g.whole.Roster(earlier)
	after, afterErr := g.rosterNow(earlier.Kind, earlier.ID)
	if err := errors.Join(beforeErr, afterErr); err != nil {
		return err
	}
	for _, was := range before {
		if storedAlike(was, listedAs(after, was.Tag)) {
			continue
		}
		engaged, err := g.engaged()
		if fought, fighting := engaged.Units[game.UnitKey{Force: earlier.ID, Tag: was.Tag}]; fighting || err != nil {
			return cmp.Or(err, game.RefuseChange(string(was.Tag)+" "+was.Name, fought))
		}
	}
	for _, is := range after {
		if is.Character == 0 || is.Character == listedAs(before, is.Tag).Character {
			continue
		}
		seated, err := g.whole.Stored().Sheet(store.CharacterKind, is.Character)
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
	before, beforeErr := g.whole.CharacterSheets().Decode(earlier)
	after, afterErr := g.whole.CharacterSheets().Load(g.whole, earlier.ID)
	if err := errors.Join(beforeErr, afterErr); err != nil {
		return err
	}
	if after == nil || !storedAlike(before.Value.AsFielded(), after.Value.AsFielded()) {
		return g.refuseIfFighting(earlier)
	}
	if suppliedAlike(before, after) {
		return nil
	}
	if engaged, err := g.engaged(); !engaged.OnFoot[earlier.ID] {
		return err
	}
	return g.refuseIfFighting(earlier)
}

// suppliedAlike compares Edge, fatigue and ammunition. A skirmish has those with it, so they cannot be spent at home as well.
func suppliedAlike(before, after *game.CharacterSheet) bool {
	was, is := &before.Value, &after.Value
	return was.EdgeSpent == is.EdgeSpent && was.Fatigue == is.Fatigue && slices.Equal(was.Equipment, is.Equipment)
}

func (g placeGuard) refuseIfFighting(character store.Sheet) error {
	engaged, err := g.engaged()
	if fought, fighting := engaged.Characters[character.ID]; fighting {
		return game.RefuseChange(character.Name, fought)
	}
	return err
}

// checkFielding looks over a battle that has begun, or that an undo has taken up again. If so, undone is the entry that ended it.
func (g placeGuard) checkFielding(id rules.SheetID, undone int64) error {
	s, err := game.Battles().Load(g.whole, id)
	if s == nil {
		return err
	}
	b := s.Value.Battle
	engaged, err := g.engaged()
	atHome, failure := g.unitsOfForces(b)
	if err := errors.Join(err, failure, g.whole.RuleSets().Attach(b)); err != nil {
		return err
	}
	for _, u := range b.Units {
		key := game.KeyOf(b, u)
		who := string(u.HomeTag) + " " + u.Name + " of " + b.Side(u.Side).Forces[u.Force].Name
		if fought, fighting := engaged.Units[key]; fighting {
			return rules.Refuse("%s is fighting in %s, and cannot be in two places. End that battle first, "+
				"or send only part of the force: give the tags after its name.", who, fought)
		}
		if !atHome[key] && !b.IsPersonal() {
			return rules.Refuse("%s is no longer on its roster, so %s cannot go on. Undo its removal first.", who, b.Name)
		}
		if err := g.checkSeat(engaged, fielded.CharacterOf(u)); err != nil {
			return err
		}
		engaged.Place(s, u)
	}
	if undone == 0 {
		return nil
	}
	return g.checkResuming(b, undone)
}

func (g placeGuard) checkSeat(engaged game.Whereabouts, id rules.SheetID) error {
	if id == 0 {
		return nil
	}
	s, err := g.whole.CharacterSheets().Load(g.whole, id)
	if s == nil {
		return cmp.Or(err, rules.Refuse("A character who fought in that battle has been deleted. Undo that first."))
	}
	if fought := engaged.Characters[id]; engaged.OnFoot[id] {
		return rules.Refuse("%s is fighting on foot in %s, and cannot be in two places. End that skirmish first.", s.Value.Name, fought)
	}
	if fought, fighting := engaged.Characters[id]; fighting {
		return rules.Refuse("%s has a seat in %s already, and cannot be in two places. Free the other with /force assign clear:true.",
			s.Value.Name, fought)
	}
	return s.Value.MayTakeSeat()
}

// unitsOfForces has every unit that a battle's forces hold today.
func (g placeGuard) unitsOfForces(b *battle.Battle) (map[game.UnitKey]bool, error) {
	held := map[game.UnitKey]bool{}
	for _, kind := range g.whole.ForceKinds() {
		for _, f := range b.AllForces() {
			roster, err := g.rosterNow(kind, f.ID)
			if err != nil {
				return nil, err
			}
			for _, unit := range roster {
				held[game.UnitKey{Force: f.ID, Tag: unit.Tag}] = true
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
