package aftermath

import (
	"cmp"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/economy"
	"adjutant/rules/fielded"
	"adjutant/rules/force"
	"adjutant/rules/house"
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
	case fielded.Of(u).Came.Lent:
		return "it is only lent, and its lender recovers it"
	case economy.BeyondRepair(fielded.Of(u).Now()):
		return "it is beyond repair"
	case u.State == battle.Unavailable:
		return "it never reached the battle"
	}
	return ""
}

const salvageCap house.Figure = "salvage-cap"

// salvage moves each unit taken to the captor, as it stands and with no pilot. What is over the cap goes to the captor's employer.
func (s *settlement) salvage() error {
	for _, u := range s.Salvage {
		if why := noSalvage(u); why != "" {
			return rules.Refuse("%s cannot be salvaged: %s. Leave it out of salvage:.", u, why)
		}
	}
	limit, over := s.overTheCap()
	for _, u := range s.Salvage {
		from, own := s.home(u)
		if own == nil || from == s.Captor {
			continue
		}
		s.callOffWork(u, from, own)
		if slices.Contains(over, u) {
			forfeit := OverTheCap{Unit: u.Ref(), Worth: economy.Worth(own, s.Settings.House), Cap: limit}
			s.report.Salvage = append(s.report.Salvage, line(u, cmp.Or(s.Captor.Audience(), from.Audience()), forfeit))
			if s.Captor.Secret || from.Secret {
				s.report.Salvage = append(s.report.Salvage, line(u, rules.Everyone(), Salvaged{Unit: u.Ref()}))
			}
		} else if err := s.handOver(u, *own); err != nil {
			return err
		}
		from.Remove(own.Tag)
	}
	return nil
}

// overTheCap lists the salvage that the captor may not keep. It keeps the most valuable machines that fit under the cap together.
func (s *settlement) overTheCap() (limit rules.CBills, over []*battle.Unit) {
	switch {
	case s.Named || len(s.Salvage) == 0:
		return 0, nil
	case s.Captor.Terms != nil:
		limit = s.Captor.Terms.SalvageCap
	case s.Settings.House.Of(salvageCap) > 0:
		limit = rules.CBills(s.figure(salvageCap))
	default:
		return 0, nil
	}
	worth := map[*battle.Unit]rules.CBills{}
	for _, u := range s.Salvage {
		if _, own := s.home(u); own != nil {
			worth[u] = economy.Worth(own, s.Settings.House)
		}
	}
	left := limit
	dearestFirst := func(a, b *battle.Unit) int { return cmp.Compare(worth[b], worth[a]) }
	for _, u := range slices.SortedStableFunc(slices.Values(s.Salvage), dearestFirst) {
		if worth[u] > left {
			over = append(over, u)
		} else {
			left -= worth[u]
		}
	}
	return limit, over
}

func (s *settlement) handOver(u *battle.Unit, taken force.Unit) error {
	taken.Origin = force.Origin{}
	taken.Player = ""
	taken.Issued = false
	taken.Relieved = force.Pilot{}
	taken.Pilot = force.Pilot{Gunnery: force.UsualGunnery, Piloting: force.UsualPiloting}
	if s.FightingElsewhere[s.berth(u)] {
		taken.CapturedFrom = s.berth(u)
	}
	placed, err := s.Captor.Add(taken, "")
	if err != nil {
		return rules.Refuse("%s has no room for %s. Name another force with salvage-to:, or take less with salvage:.", s.Captor.Name, u)
	}
	if s.Captor.Secret {
		s.report.Salvage = append(s.report.Salvage, line(u, rules.Everyone(), Salvaged{Unit: u.Ref()}))
	}
	joined := Salvaged{Unit: u.Ref(), Captor: s.Captor.Name, Tag: placed.Tag}
	s.report.Salvage = append(s.report.Salvage, line(u, s.Captor.Audience(), joined))
	return nil
}

// callOffWork gives a force back what it had paid for work on a unit that leaves it.
func (s *settlement) callOffWork(u *battle.Unit, from *force.Force, own *force.Unit) {
	if own.Repair == nil && own.Refit == nil {
		return
	}
	payer := rules.Ref{ID: s.berth(u).Force, Name: from.Name}
	refund := economy.RepairsCancelled{Account: payer, Units: []force.Tag{own.Tag}, Amount: economy.Cancel(from, own)}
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
