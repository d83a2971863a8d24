// Package battles has the commands that a battle takes under any rule set.
package battles

import (
	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/store"
)

func Feature(ruleSets []slash.RuleSet) slash.Feature {
	return slash.Feature{
		Name: "Battles",
		Commands: []*slash.Command{
			slash.Group("battle", "Fight a battle by post",
				battleStartCommand(ruleSets), battleJoinCommand(), battleLeaveCommand(), battleShowCommand(), battleBriefingCommand(),
				battleLogCommand(), battleConditionCommand(), battleInitiativeCommand(), battleReportCommand(), battleNextCommand(),
				battleCloseCommand(), battleExtendCommand(), battlePauseCommand(), battleResumeCommand(), battleBringCommand(), battlePeekCommand(),
				battleCorrectCommand(), battleRollbackCommand(), battleEndCommand()),
			slash.Group("order", "Give sealed orders in this channel's battle",
				orderWriteCommand(), orderReadyCommand(), orderShowCommand(), orderCancelCommand(), orderStandingCommand(ruleSets),
				orderSetupCommand(), orderHideCommand(), orderMinesCommand(), orderPreplotCommand(), orderOffMapCommand(),
				orderCommitCommand(), orderRevealCommand(), orderEdgeCommand()),
			awayCommand(),
		},
		HoldsMonths: battleHoldsMonths,
		Owed:        turns.BattleDues,
		Alarms:      map[store.Kind]func(*slash.Call, rules.SheetID) error{game.Battles().Kind: turns.BattleAlarm},
		Deadlines:   turns.BattleDeadlines(),
		Undoing:     battleUndoing,
		Restored:    battleRestored,
	}
}

func battleHoldsMonths(call *slash.Call) (string, error) {
	running, err := call.Stored.Titles(game.Battles().Kind)
	if len(running) == 0 {
		return "", err
	}
	return "a battle is on", err
}
