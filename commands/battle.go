package commands

import (
	"adjutant/rules"
	"adjutant/store"
)

func battleTopic() topic {
	return topic{
		name: "Battles",
		commands: []*Command{
			group("battle", "Fight a battle by post",
				battleStartCommand(), battleJoinCommand(), battleLeaveCommand(), battleShowCommand(), battleBriefingCommand(),
				battleLogCommand(), battleConditionCommand(), battleInitiativeCommand(), battleReportCommand(), battleNextCommand(),
				battleCloseCommand(), battleExtendCommand(), battlePauseCommand(), battleResumeCommand(), battleBringCommand(), battlePeekCommand(),
				battleCorrectCommand(), battleRollbackCommand(), battleEndCommand()),
			group("order", "Give sealed orders in this channel's battle",
				orderWriteCommand(), orderReadyCommand(), orderShowCommand(), orderCancelCommand(), orderStandingCommand(),
				orderSetupCommand(), orderHideCommand(), orderMinesCommand(), orderPreplotCommand(), orderOffMapCommand(),
				orderCommitCommand(), orderRevealCommand(), orderEdgeCommand()),
			awayCommand(),
		},
		holdsMonths: battleHoldsMonths,
		owed:        battleDues,
		alarms:      map[store.Kind]func(*order, rules.SheetID) error{battles().kind: battleAlarm},
		deadlines:   battleDeadlines(),
		undoing:     battleUndoing,
		restored:    battleRestored,
	}
}

func battleHoldsMonths(o *order) (string, error) {
	running, err := o.books.Titles(battles().kind)
	if len(running) == 0 {
		return "", err
	}
	return "a battle is on", err
}
