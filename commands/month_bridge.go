package commands

import (
	"adjutant/commands/game"
	"adjutant/commands/slash"
)

// stepsInGame gives a call to the steps that have yet to move into game.
func stepsInGame(app *slash.App) (steps []func(*game.Month) error) {
	for _, step := range monthSteps() {
		steps = append(steps, func(m *game.Month) error { return step(&slash.Call{Session: m.Session, App: app}, m) })
	}
	return steps
}
