package game

import (
	"encoding/json"
	"errors"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/dice"
	"adjutant/rules/turn"
	"adjutant/store"
)

// BattleExporters has one for each kind of sheet that battles keep. Only a whole export has battles, each as one sheet.
func BattleExporters(sets RuleSets) []Exporter {
	handling := Handling[BattleSheet]{Moved: func(s *BattleSheet, to store.ChannelID) {
		s.Channel = to
		s.InParts = false
	}}
	past := NewExporter(PastBattles(), handling)
	handling.Trial = func(s BattleSheet) error { return sets.try(s.Battle) }
	running := NewExporter(Battles(), handling)
	running.pack = packRunningBattle
	kept := ClosedExporter(checkpoints())

	past.forget = forgetInBattle(sets, PastBattles(), func(s BattleSheet) *battle.Battle { return s.Battle })
	running.forget = forgetInBattle(sets, Battles(), func(s BattleSheet) *battle.Battle { return s.Battle })
	kept.forget = forgetInBattle(sets, checkpoints(), func(c checkpoint) *battle.Battle { return c.Battle })
	return []Exporter{
		running, past, kept, ClosedExporter(leaveBook()),
		partExporter(attendances()), partExporter(sealedOrders()), partExporter(standingOrders()),
	}
}

func packRunningBattle(session *Session, stored store.Sheet, whole bool) (json.RawMessage, error) {
	if !whole {
		return nil, nil
	}
	sheet, err := battleParts{session, stored.ID}.load(BattleKind)
	if err != nil {
		return nil, err
	}
	sheet.Value.Channel = ""
	sheet.Value.InParts = false
	return json.Marshal(&sheet.Value)
}

// partExporter is for sheets that travel inside their battle.
func partExporter[T any](parts Collection[T]) Exporter {
	exporter := ClosedExporter(parts)
	exporter.pack = func(*Session, store.Sheet, bool) (json.RawMessage, error) { return nil, nil }
	exporter.unpack = func(*Session, store.ExportedSheet) (store.Sheet, error) {
		return store.Sheet{}, errors.New("a part of a battle stands by itself")
	}
	return exporter
}

// forgetInBattle attaches the rule set first, since a pseudonym cannot reach sheets and state that are still JSON.
func forgetInBattle[T any](
	sets RuleSets, collection Collection[T], battleOf func(T) *battle.Battle,
) func(store.Sheet, rules.Pseudonym) (string, error) {
	return func(stored store.Sheet, pseudonym rules.Pseudonym) (string, error) {
		found, err := collection.Decode(stored)
		if err != nil {
			return "", err
		}
		if err := sets.attach(battleOf(found.Value)); err != nil {
			return "", err
		}
		return withPseudonym(stored, &found.Value, pseudonym)
	}
}

// try fails or panics on an imported battle that cannot be played. It closes the open window, with dice that count for nothing.
func (sets RuleSets) try(b *battle.Battle) error {
	if err := sets.attach(b); err != nil || b.Running() != nil {
		return err
	}
	_, err := b.Close(turn.ByGamemaster, battle.Moment{Dice: dice.NewTray(dice.Keys{}, nil).Roller("trial")})
	return err
}
