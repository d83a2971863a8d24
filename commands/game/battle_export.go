package game

import (
	"adjutant/rules/battle"
	"adjutant/rules/dice"
	"adjutant/rules/turn"
	"adjutant/store"
)

// BattleExporters has one for each kind of sheet that battles keep. Only a whole export has them.
func BattleExporters() []Exporter {
	moved := Handling[BattleSheet]{Moved: func(s *BattleSheet, to store.ChannelID) { s.Channel = to }}
	running := NewExporter(Battles(), moved)
	unpack := running.unpack
	running.unpack = func(session *Session, in store.ExportedSheet) (store.Sheet, error) {
		stored, err := unpack(session, in)
		if err != nil {
			return stored, err
		}
		return stored, tryBattle(session.host, stored)
	}
	return []Exporter{running, NewExporter(PastBattles(), moved), ClosedExporter(checkpoints()), ClosedExporter(leaveBook())}
}

// tryBattle fails or panics on an imported battle that cannot be played. It closes the open window, with dice that count for nothing.
func tryBattle(host *Host, stored store.Sheet) error {
	sheet, err := Battles().Decode(stored)
	if err != nil {
		return err
	}
	b := sheet.Value.Battle
	if err := host.attachRules(b); err != nil || b.Running() != nil {
		return err
	}
	_, err = b.Close(turn.ByGamemaster, battle.Moment{Dice: dice.NewTray(dice.Keys{}, nil).Roller("trial")})
	return err
}
