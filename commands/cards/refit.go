package cards

import (
	"adjutant/commands/game"
	"adjutant/commands/slash"
)

// RefitAndTell refits every force as a part of another order. The reply tells of the open forces, and the journal of all.
func RefitAndTell(call *slash.Call, reply *slash.Reply) error {
	refits, err := game.RefitForces(call.Session)
	for _, refit := range refits {
		reply.Add(refit.Words(call.Names()))
	}
	return err
}
