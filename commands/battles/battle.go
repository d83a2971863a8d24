// Package battles has the commands that a battle takes under any rule set.
package battles

import (
	"adjutant/commands/game"
	"adjutant/commands/game/referee"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/store"
)

// Feature has the commands that every battle shares.
func Feature(ruleSets []slash.RuleSet) slash.Feature {
	return slash.Feature{
		Name: "Battles",
		Commands: []*slash.Command{
			slash.Group("battle", "Fight a battle by post",
				startCommand(ruleSets), joinCommand(), leaveCommand(), showCommand(), briefingCommand(),
				logCommand(), conditionCommand(), initiativeCommand(), reportCommand(), nextCommand(),
				closeCommand(), extendCommand(), pauseCommand(), resumeCommand(), bringCommand(), peekCommand(),
				correctCommand(), rollbackCommand(), reopenCommand(), botCommand(), finishCommand(), endCommand()),
			slash.Group("order", "Give sealed orders in this channel's battle",
				orderWriteCommand(), orderReadyCommand(), orderShowCommand(), orderCancelCommand(), orderStandingCommand(ruleSets),
				orderSetupCommand(), orderHideCommand(), orderMinesCommand(), orderPreplotCommand(), orderOffMapCommand(),
				orderCommitCommand(), orderRevealCommand(), orderEdgeCommand()),
			turns.SkirmishGroup(skirmishEndCommand()),
			awayCommand(),
		},
		Taps:      []*slash.Command{detailsCommand()},
		Owed:      turns.Dues,
		Alarms:    map[store.Kind]func(*slash.Call, rules.SheetID) error{game.BattleKind: alarm, game.LeaveKind: endTerms},
		Restaffed: restaffed,
		Deadlines: turns.Deadlines(),
		Undoing:   undoing,
		Restored:  restored,
	}
}

// whileOn makes a handler of one that needs an open window.
func whileOn(run func(*slash.Call, *turns.Battle) (slash.Reply, error)) slash.Handler {
	return turns.InBattle(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		if err := b.Running(); err != nil {
			return slash.Reply{}, err
		}
		return run(call, b)
	})
}

// announced makes a handler of one whose answer is only what its operation did.
func announced(run func(*slash.Call, *turns.Battle) (referee.Outcome, error)) func(*slash.Call, *turns.Battle) (slash.Reply, error) {
	return func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		outcome, err := run(call, b)
		if err != nil {
			return slash.Reply{}, err
		}
		return b.Announce(call, outcome)
	}
}
