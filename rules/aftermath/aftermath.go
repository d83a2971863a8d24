// Package aftermath carries what happened in a battle back to the campaign:
// damage, wounds, kills, experience and salvage. It rolls no dice, so what is
// proposed is what happens.
package aftermath

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/campaign"
	"adjutant/rules/character"
	"adjutant/rules/fielded"
	"adjutant/rules/force"
	"adjutant/rules/house"
	"adjutant/rules/turn"
)

// Sheets are the campaign's sheets, which Settle changes in place.
type Sheets struct {
	// Forces holds those that fought and still exist, and any that has captured one of their units since.
	// A rule set's own kind of force is not among them.
	Forces map[rules.SheetID]*force.Force
	// Characters holds those that sat in a unit, and those in Leads.
	Characters map[rules.SheetID]*character.Update
	// Leads gives a player's one character in play, who stands for them where units have no seats.
	Leads map[rules.UserID]rules.SheetID
	// Busy has the characters who are in another battle, or have earned from one since this began. None of them earns as a lead.
	Busy     map[rules.SheetID]bool
	Settings campaign.Settings
	// FightingElsewhere has the units that an earlier version let into another battle too, which is still on.
	FightingElsewhere map[force.Berth]bool
}

// Terms are what the gamemaster decides.
type Terms struct {
	// Salvage goes to the Captor.
	Salvage []*battle.Unit
	Captor  *force.Force
	// Named is set if the gamemaster named the salvage, which no cap then limits.
	Named bool
	// XP, if set, replaces the house figure for taking part.
	XP *int
}

type settlement struct {
	*battle.Battle
	Sheets
	Terms
	report Report
}

// Settle carries a decided battle back to the sheets. After a refusal they are not to be saved.
func Settle(b *battle.Battle, sheets Sheets, terms Terms) (Report, error) {
	s := settlement{Battle: b, Sheets: sheets, Terms: terms}
	s.report.Verdict = b.Verdict()
	s.report.Lasted = battle.Lasted{Turns: b.Turn, Personal: b.IsPersonal()}
	for _, role := range battle.Roles() {
		s.report.Side(role).Toll = b.Toll(role)
	}
	if game, onFoot := b.Field.RuleSet().(OnFoot); onFoot {
		s.sendHome(game)
		return s.report, nil
	}
	for _, u := range b.Units {
		if u.State != battle.Unavailable {
			s.bringHome(u)
		}
	}
	s.reward()
	s.payObjectives()
	dispossessed := s.dispossessed()
	if err := s.salvage(); err != nil {
		return s.report, err
	}
	s.lend(dispossessed)
	return s.report, nil
}

func (s *settlement) figure(figure house.Figure) int {
	if !slices.Contains(s.report.House, figure) {
		s.report.House = append(s.report.House, figure)
	}
	return s.Settings.House.Of(figure)
}

// home finds a unit in its force. Either is nil if it has been deleted since the battle began.
func (s *settlement) home(u *battle.Unit) (*force.Force, *force.Unit) {
	f := s.Forces[s.Side(u.Side).Forces[u.Force].ID]
	if f == nil || u.Sheet == nil {
		return nil, nil
	}
	for _, own := range f.Units() {
		if own.Tag == fielded.Of(u).Came.Tag {
			return f, own
		}
	}
	return f, nil
}

// berth is where a unit was when the battle began.
func (s *settlement) berth(u *battle.Unit) force.Berth {
	return force.Berth{Force: s.Side(u.Side).Forces[u.Force].ID, Tag: force.Tag(u.HomeTag)}
}

// captured finds a unit that another battle has given to a captor, or gives nil.
func (s *settlement) captured(u *battle.Unit) *force.Unit {
	for _, f := range s.Forces {
		for _, taken := range f.Units() {
			if taken.CapturedFrom == s.berth(u) {
				return taken
			}
		}
	}
	return nil
}

// audience keeps the state of a secret force's units to the gamemasters.
func (s *settlement) audience(u *battle.Unit) rules.Audience {
	if f, _ := s.home(u); f != nil {
		return f.Audience()
	}
	return rules.Everyone()
}

func line(u *battle.Unit, audience rules.Audience, fact rules.Fact) Line {
	return Line{Units: []turn.Tag{u.Tag}, Event: rules.Event{Fact: fact, Audience: audience}}
}
