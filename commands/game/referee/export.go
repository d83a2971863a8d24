package referee

import (
	"encoding/json"
	"errors"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/dice"
	"adjutant/rules/turn"
	"adjutant/store"
)

// Exporters has one for each kind of sheet that battles and command cups keep. Only a whole export has battles, each as one sheet.
func Exporters(sets game.RuleSets) []game.Exporter {
	handling := game.Handling[game.BattleSheet]{Moved: func(s *game.BattleSheet, to store.ChannelID) {
		s.Channel = to
		s.InParts = false
		if !s.Battle.Ended {
			s.Room = rules.Everyone()
		}
	}}
	past := game.NewExporter(pastBattles(), handling)
	handling.Trial = func(s game.BattleSheet) error { return try(sets, s.Battle) }
	running := game.NewExporter(game.Battles(), handling)
	running.Pack = packRunningBattle
	kept := game.ClosedExporter(checkpoints())

	past.Forget = forgetInBattle(sets, pastBattles(), func(s game.BattleSheet) *battle.Battle { return s.Battle })
	running.Forget = forgetInBattle(sets, game.Battles(), func(s game.BattleSheet) *battle.Battle { return s.Battle })
	kept.Forget = forgetInBattle(sets, checkpoints(), func(c checkpoint) *battle.Battle { return c.Battle })
	return []game.Exporter{
		running, past, kept, game.ClosedExporter(game.LeaveBook()), game.ClosedExporter(Cups()), game.ClosedExporter(cupOrders()),
		partExporter(attendances()), partExporter(sealedOrders()), partExporter(standingOrders()), game.ClosedExporter(witnessBook()),
		game.ClosedExporter(falseStarts()),
	}
}

func packRunningBattle(session *game.Session, stored store.Sheet, whole bool) (json.RawMessage, error) {
	if !whole {
		return nil, nil
	}
	sheet, err := battleParts{session, stored.ID}.load(game.BattleKind)
	if err != nil {
		return nil, err
	}
	sheet.Value.Channel = ""
	sheet.Value.Room = rules.Everyone()
	sheet.Value.InParts = false
	return json.Marshal(&sheet.Value)
}

// partExporter is for sheets that travel inside their battle.
func partExporter[T any](parts game.Collection[T]) game.Exporter {
	exporter := game.ClosedExporter(parts)
	exporter.Pack = func(*game.Session, store.Sheet, bool) (json.RawMessage, error) { return nil, nil }
	exporter.Unpack = func(*game.Session, store.ExportedSheet) (store.Sheet, error) {
		return store.Sheet{}, errors.New("a part of a battle stands by itself")
	}
	return exporter
}

// forgetInBattle attaches the rule set first, since a pseudonym cannot reach sheets and state that are still JSON.
func forgetInBattle[T any](
	sets game.RuleSets, collection game.Collection[T], battleOf func(T) *battle.Battle,
) func(store.Sheet, rules.Pseudonym) (string, error) {
	return func(stored store.Sheet, pseudonym rules.Pseudonym) (string, error) {
		found, err := collection.Decode(stored)
		if err != nil {
			return "", err
		}
		if err := sets.Attach(battleOf(found.Value)); err != nil {
			return "", err
		}
		return game.WithPseudonym(stored, &found.Value, pseudonym)
	}
}

// try fails or panics on an imported battle that cannot be played. It closes the open window, with dice that count for nothing.
func try(sets game.RuleSets, b *battle.Battle) error {
	if err := sets.Attach(b); err != nil || b.Running() != nil {
		return err
	}
	_, err := b.Close(turn.ByGamemaster, battle.Moment{Dice: dice.NewTray(dice.Keys{}, nil).Roller("trial")})
	return err
}
