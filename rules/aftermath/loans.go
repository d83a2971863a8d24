package aftermath

import (
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/economy"
	"adjutant/rules/fielded"
	"adjutant/rules/force"
)

// loss is a machine that the battle has wrecked, or that the enemy is about to take.
type loss struct {
	fought *battle.Unit
	force  *force.Force
	// was is the unit as it came home, still with its player.
	was force.Unit
}

// dispossessed lists the losses. It comes before the salvage, which takes some of them off their rosters.
func (s *settlement) dispossessed() (losses []loss) {
	if !s.Settings.Economy {
		return nil
	}
	for _, u := range s.Units {
		f, own := s.home(u)
		if own == nil || u.State == battle.Unavailable {
			continue
		}
		was := *own
		// A prisoner has left the seat, but will be back and will need a machine.
		if came := &fielded.Of(u).Came; came.Pilot.Character != 0 && fielded.Of(u).PilotHits < force.FatalHits {
			was.Player = came.Player
		}
		if own.Lent {
			own.Player = was.Player
		}
		if economy.IsWreck(own) || slices.Contains(s.Salvage, u) && f != s.Captor {
			losses = append(losses, loss{fought: u, force: f, was: was})
		}
	}
	return losses
}

// lend takes back the loaners that are wrecked, and lends a machine to each player who is left with none.
// Both are told with the salvage.
func (s *settlement) lend(losses []loss) {
	for _, lost := range losses {
		_, own := s.home(lost.fought)
		if own != nil && own.Lent {
			s.callOffWork(lost.fought, lost.force, own)
			s.report.Salvage = append(s.report.Salvage, line(lost.fought, lost.force.Audience(), economy.LoanReturned{Unit: own.Mention()}))
			lost.force.Remove(own.Tag)
		} else if own != nil {
			own.Player = lost.was.Player
		}
	}
	// Those with a seat of their own come first, since an owner who is one of them then needs no second loaner.
	for _, seated := range []bool{true, false} {
		for _, lost := range losses {
			if (lost.was.Player != "") != seated {
				continue
			}
			if lent, given := economy.Lend(lost.force, lost.was, s.Settings.House); given {
				s.figure(economy.LoanerTons)
				s.report.Salvage = append(s.report.Salvage, line(lost.fought, lost.force.Audience(), lent))
			}
		}
	}
}
