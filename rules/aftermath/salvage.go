package aftermath

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/economy"
	"adjutant/rules/fielded"
	"adjutant/rules/force"
	"adjutant/rules/regiment"
)

// Wrecks lists what the side that holds the field may take unasked: the enemy's
// destroyed machines that are worth hauling away, those that surrendered, and vehicles that cannot move.
func Wrecks(b *battle.Battle, holder regiment.Role) []*battle.Unit {
	return slices.DeleteFunc(b.UnitsOf(holder.Opponent()), func(u *battle.Unit) bool {
		if noSalvage(u) != "" {
			return true
		}
		stranded := u.State == battle.InPlay && fielded.Of(u).Damage.Vehicle.Immobile
		return u.State != battle.Destroyed && u.State != battle.Surrendered && !stranded
	})
}

// noSalvage says why a unit cannot be taken, or "" if it can.
func noSalvage(u *battle.Unit) string {
	switch {
	case u.Sheet == nil:
		return "it has no record sheet to hand over"
	case fielded.Of(u).Came.Design.Kind.IsTroops():
		return "troops are not salvage"
	case economy.BeyondRepair(fielded.Of(u).Now()):
		return "it is beyond repair"
	case u.State == battle.Unavailable:
		return "it never reached the battle"
	}
	return ""
}

// salvage moves each unit taken to the captor, as it stands and with no pilot.
func (s *settlement) salvage() error {
	for _, u := range s.Salvage {
		if why := noSalvage(u); why != "" {
			return rules.Refuse("%s cannot be salvaged: %s. Leave it out of salvage:.", u, why)
		}
		from, own := s.home(u)
		if own == nil || from == s.Captor {
			continue
		}
		s.callOffRepair(u, from, own)
		taken := *own
		taken.Origin = force.Origin{}
		taken.Player = ""
		taken.Relieved = force.Pilot{}
		taken.Pilot = force.Pilot{Gunnery: force.UsualGunnery, Piloting: force.UsualPiloting}
		if s.FightingElsewhere[s.berth(u)] {
			taken.CapturedFrom = s.berth(u)
		}
		placed, err := s.Captor.Add(taken, "")
		if err != nil {
			return rules.Refuse("%s has no room for %s. Name another force with salvage-to:, or take less with salvage:.", s.Captor.Name, u)
		}
		from.Remove(taken.Tag)
		if s.Captor.Secret {
			s.report.Salvage = append(s.report.Salvage, line(u, rules.Everyone(), Salvaged{Unit: u.Ref()}))
		}
		joined := Salvaged{Unit: u.Ref(), Captor: s.Captor.Name, Tag: placed.Tag}
		s.report.Salvage = append(s.report.Salvage, line(u, s.Captor.Audience(), joined))
	}
	return nil
}

// callOffRepair gives a captured unit's force back what it had paid for work that will not now be done.
func (s *settlement) callOffRepair(u *battle.Unit, from *force.Force, own *force.Unit) {
	if own.Repair == nil {
		return
	}
	payer := rules.Ref{ID: s.Side(u.Side).Forces[u.Force].ID, Name: from.Name}
	refund := economy.RepairsCancelled{Account: payer, Units: []force.Tag{own.Tag}, Amount: own.Repair.Cost}
	economy.Cancel(from, own)
	s.report.Salvage = append(s.report.Salvage, line(u, from.Audience(), refund))
}

// Refunds lists the money that goes back to forces whose units were captured. The caller books it.
func (r *Report) Refunds() (refunds []economy.RepairsCancelled) {
	for _, l := range r.Salvage {
		if refund, ok := rules.FactOf[economy.RepairsCancelled](l.Event); ok {
			refunds = append(refunds, refund)
		}
	}
	return refunds
}
