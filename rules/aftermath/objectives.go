package aftermath

import (
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/mission"
	"adjutant/rules/regiment"
)

// payObjectives lists how each of a mission's objectives ended, and shares what it pays among its side's forces.
func (s *settlement) payObjectives() {
	for _, score := range mission.Scores(s.Battle) {
		if score.Name == "" && score.Pay == 0 {
			continue // the verdict has said all that there is to say
		}
		payees := s.payees(score.Side)
		if score.Status != mission.Met || score.Pay == 0 || len(payees) == 0 {
			ended := mission.Scored{Side: s.Side(score.Side).Name, Objective: score.Ref(), Status: score.Status}
			s.report.Objectives = append(s.report.Objectives, Line{Event: rules.Event{Fact: ended}, Recap: score.Told})
			continue
		}
		left := score.Pay
		for i, payee := range payees {
			share := left / rules.CBills(len(payees)-i)
			left -= share
			paid := mission.Paid{Account: payee, Objective: score.Ref(), Battle: s.Name, Amount: share}
			s.report.Objectives = append(s.report.Objectives, Line{Event: rules.Event{Fact: paid, Audience: s.Forces[payee.ID].Audience()}})
		}
	}
}

// payees lists the forces that are paid for a side's objectives. An enemy that the bot or the gamemaster plays against players has none.
func (s *settlement) payees(role regiment.Role) (payees []rules.Ref) {
	side := s.Side(role)
	opposition := len(side.Commanders) == 0 && (side.Control == battle.ByBot || len(s.Side(role.Opponent()).Commanders) > 0)
	if opposition || !s.Settings.Economy {
		return nil
	}
	for _, fought := range side.Forces {
		if f := s.Forces[fought.ID]; f != nil {
			payees = append(payees, rules.Ref{ID: fought.ID, Name: f.Name})
		}
	}
	return payees
}

// Payments lists what the objectives pay. The caller books it.
func (r *Report) Payments() (payments []mission.Paid) {
	for _, l := range r.Objectives {
		if paid, ok := rules.FactOf[mission.Paid](l.Event); ok {
			payments = append(payments, paid)
		}
	}
	return payments
}
