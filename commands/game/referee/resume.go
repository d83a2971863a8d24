package referee

import (
	"errors"
	"slices"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/economy"
	"adjutant/rules/fielded"
	"adjutant/rules/force"
	"adjutant/store"
)

// An undo puts back only the sheets that a battle's end changed. This file sees that the rest still fit the battle.

// checkResuming refuses to take a battle up again if any who fought in it has changed since the entry that ended it.
func (g placeGuard) checkResuming(b *battle.Battle, end int64) error {
	changed, err := g.changedUnits(b, end)
	if err != nil {
		return err
	}
	for _, u := range b.Units {
		name, err := g.changedCharacter(u, end)
		if err != nil {
			return err
		}
		if name != "" {
			changed = append(changed, name)
		}
	}
	if len(changed) == 0 {
		return nil
	}
	return rules.Refuse("%s cannot go on, since its end was followed by changes to %s. Undo those first, or correct the sheets directly.",
		b.Name, rules.AllOf(changed))
}

func (g placeGuard) changedUnits(b *battle.Battle, end int64) (changed []string, err error) {
	for _, kind := range g.whole.ForceKinds() {
		for _, f := range b.AllForces() {
			earlier, earlierErr := g.whole.Stored().SheetBefore(end, kind, f.ID)
			before, beforeErr := g.whole.Roster(earlier)
			after, afterErr := g.rosterNow(kind, f.ID)
			if err := errors.Join(earlierErr, beforeErr, afterErr); err != nil {
				return nil, err
			}
			fought := homeTagsIn(b, f.ID)
			for _, was := range before {
				if slices.Contains(fought, was.Tag) && !sameUnit(was, listedAs(after, was.Tag)) {
					changed = append(changed, string(was.Tag)+" "+was.Name+" of "+f.Name)
				}
			}
		}
	}
	return changed, nil
}

// sameUnit lets a stand-in have become its real design, which nobody orders and the aftermath allows for.
func sameUnit(was, is game.Listed) bool {
	before, _ := was.Record.(*force.Unit)
	after, _ := is.Record.(*force.Unit)
	if before != nil && after != nil && before.StandIn && !after.StandIn {
		economy.EndStandIn(&force.Force{}, before, after.Design)
	}
	return storedAlike(was, is)
}

// changedCharacter names the character in a unit, if there is one and they have changed.
func (g placeGuard) changedCharacter(u *battle.Unit, end int64) (string, error) {
	id := fielded.CharacterOf(u)
	earlier, err := g.whole.Stored().SheetBefore(end, store.CharacterKind, id)
	if earlier.JSON == "" {
		return "", err
	}
	before, beforeErr := g.whole.CharacterSheets().Decode(earlier)
	after, afterErr := g.whole.CharacterSheets().Load(g.whole, id)
	if err := errors.Join(beforeErr, afterErr); err != nil {
		return "", err
	}
	onFoot := u.Character != 0
	if storedAlike(before.Value.AsFielded(), after.Value.AsFielded()) && (!onFoot || suppliedAlike(before, after)) {
		return "", nil
	}
	return after.Value.Name, nil
}

// checkChannels refuses an undo that brings a battle back to a channel where another is now fought.
func (g placeGuard) checkChannels(e store.Entry) error {
	if e.Kind != store.UndoEntry {
		return nil
	}
	running, err := g.whole.Stored().Titles(game.BattleKind)
	for _, is := range running {
		arrived := func(was store.Sheet) bool { return was.Kind == is.Kind && was.ID == is.ID && was.Name != is.Name }
		sharesChannel := func(other store.Sheet) bool { return other.ID != is.ID && other.Name == is.Name }
		if slices.ContainsFunc(g.whole.Stored().Earlier(), arrived) && slices.ContainsFunc(running, sharesChannel) {
			return rules.Refuse("Another battle is now fought where that one was. End it first, or move it to a thread with /battle bring.")
		}
	}
	return err
}
