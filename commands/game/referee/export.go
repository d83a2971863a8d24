package referee

import (
	"encoding/json"
	"errors"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/cup"
	"adjutant/rules/dice"
	"adjutant/rules/turn"
	"adjutant/store"
)

// Exporters has one for each kind of sheet that battles and command cups keep. A battle travels as one sheet.
// One that is on cannot be played from a view, so it travels only with someone who sees both its sides.
func Exporters(sets game.RuleSets) []game.Exporter {
	handling := game.Handling[game.BattleSheet]{Moved: func(s *game.BattleSheet, to store.ChannelID) {
		s.Channel = to
		s.InParts = false
		if !s.Battle.Ended {
			s.Room = rules.Everyone()
		}
	}}
	past := game.NewExporter(pastBattles(), handling)
	past.Pack = packPastBattle
	handling.Trial = func(s game.BattleSheet) error { return try(sets, s.Battle) }
	running := game.NewExporter(game.Battles(), handling)
	running.Pack = packRunningBattle
	kept := game.CutExporter(checkpoints(), func(session *game.Session, c *game.Sheet[checkpoint]) (bool, error) {
		return seesBothSides(session, c.Value.Battle), nil
	})
	witnesses := game.ClosedExporter(witnessBook())
	witnesses.Pack = packWitnesses
	arranged := game.CutExporter(cupOrders(), func(session *game.Session, o *game.Sheet[cupOrder]) (bool, error) {
		visible, err := Cups().Get(session, o.ID)
		return visible != nil && o.Value.Player == session.User.ID, err
	})
	cups := game.NewExporter(Cups(), game.Handling[*cup.Cup]{
		Shown: (*cup.Cup).SeenBy,
		Moved: func(c **cup.Cup, _ store.ChannelID) { (*c).Room = rules.Everyone() },
	})

	past.Forget = forgetInBattle(sets, pastBattles(), func(s game.BattleSheet) *battle.Battle { return s.Battle })
	running.Forget = forgetInBattle(sets, game.Battles(), func(s game.BattleSheet) *battle.Battle { return s.Battle })
	kept.Forget = forgetInBattle(sets, checkpoints(), func(c checkpoint) *battle.Battle { return c.Battle })
	return []game.Exporter{
		running, past, kept, witnesses, cups, arranged, game.OpenExporter(game.LeaveBook()), game.ClosedExporter(falseStarts()),
		partExporter(attendances()), partExporter(sealedOrders()), partExporter(standingOrders()),
	}
}

func seesBothSides(session *game.Session, b *battle.Battle) bool {
	return len(b.SidesOf(session.Viewer())) == len(battle.Roles())
}

func packRunningBattle(session *game.Session, stored store.Sheet, whole bool) (json.RawMessage, error) {
	if !session.Viewer().Gamemaster {
		return nil, nil
	}
	sheet, err := battleParts{session, stored.ID}.load(game.BattleKind)
	if err != nil || !whole && !seesBothSides(session, sheet.Value.Battle) {
		return nil, err
	}
	sheet.Value.Channel = ""
	sheet.Value.Room = rules.Everyone()
	sheet.Value.InParts = false
	return json.Marshal(&sheet.Value)
}

func packPastBattle(session *game.Session, stored store.Sheet, whole bool) (json.RawMessage, error) {
	if !whole && !session.Viewer().Sees(stored.Audience) {
		return nil, nil
	}
	sheet, err := pastBattles().Decode(stored)
	if err != nil {
		return nil, err
	}
	if !whole {
		b, err := openBattle(session, sheet)
		if err != nil {
			return nil, err
		}
		sheet.Value.Battle = b.View()
		sheet.Value.Aftermath = b.Aftermath()
	}
	sheet.Value.Channel = ""
	return json.Marshal(&sheet.Value)
}

// packWitnesses has only those of the battles that travel and are on. No import lets an end be undone.
func packWitnesses(session *game.Session, _ store.Sheet, _ bool) (json.RawMessage, error) {
	viewer, on := session.Viewer(), session.Campaign.Sight()
	witnesses, err := loadWitnesses(session)
	witnesses.KeepOnly(func(side rules.SideID) bool {
		_, fighting := on[side]
		return fighting && viewer.Gamemaster && viewer.Sees(rules.Side(side))
	})
	if len(witnesses) == 0 {
		return nil, err
	}
	return json.Marshal(witnesses)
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
