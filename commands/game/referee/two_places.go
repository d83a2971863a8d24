package referee

import (
	"slices"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/aftermath"
	"adjutant/rules/battle"
	"adjutant/rules/force"
	"adjutant/rules/turn"
)

// An earlier version let a unit fight two battles at once. This file lets both end, with their harm added up.

// traceOverlaps notes which units are in other battles, and adds the forces that have captured one of this battle's.
func (b *Battle) traceOverlaps(sheets *aftermath.Sheets) error {
	elsewhere, err := unlock(b.session).Locate(b.sheet.ID)
	if err != nil {
		return err
	}
	sheets.FightingElsewhere = map[force.Berth]bool{}
	for key := range elsewhere.Units {
		sheets.FightingElsewhere[berthOf(key)] = true
	}
	var missing []force.Berth
	for _, u := range b.whole.Units {
		berth := berthOf(game.KeyOf(b.whole, u))
		home := sheets.Forces[berth.Force]
		atHome := home != nil && slices.ContainsFunc(home.Units(), func(own *force.Unit) bool { return own.Tag == berth.Tag })
		if u.Sheet != nil && !atHome {
			missing = append(missing, berth)
		}
	}
	if len(missing) == 0 {
		return nil
	}
	all, err := game.Forces().Every(unlock(b.session))
	for _, s := range all {
		captor := slices.ContainsFunc(s.Value.Units(), func(u *force.Unit) bool { return slices.Contains(missing, u.CapturedFrom) })
		if captor && sheets.Forces[s.ID] == nil {
			sheets.Forces[s.ID] = &s.Value
		}
	}
	return err
}

func berthOf(key game.UnitKey) force.Berth {
	return force.Berth{Force: key.Force, Tag: force.Tag(key.Tag)}
}

// overlapping is a force that can add up the harm of two battles only if it knows which units are still in another.
type overlapping interface {
	ComeHome(returning, stillFighting []turn.Tag, sendHome func())
}

func comeHome[Force any](session *game.Session, ending *battle.Battle, home *game.Sheet[Force], sendHome func()) error {
	f, needsTelling := any(&home.Value).(overlapping)
	if !needsTelling {
		sendHome()
		return nil
	}
	running, err := RunningBattles(session)
	var stillFighting []turn.Tag
	for _, other := range running {
		if other.whole.Key != ending.Key {
			stillFighting = append(stillFighting, homeTagsIn(other.whole, home.ID)...)
		}
	}
	f.ComeHome(homeTagsIn(ending, home.ID), stillFighting, sendHome)
	return err
}

// homeTagsIn lists the units that a force has sent to a battle.
func homeTagsIn(b *battle.Battle, sender rules.SheetID) (tags []turn.Tag) {
	for _, u := range b.Units {
		if b.Side(u.Side).Forces[u.Force].ID == sender {
			tags = append(tags, u.HomeTag)
		}
	}
	return tags
}
