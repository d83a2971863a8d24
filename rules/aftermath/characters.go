package aftermath

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/character"
	"adjutant/rules/fielded"
	"adjutant/rules/force"
	"adjutant/rules/house"
	"adjutant/rules/regiment"
	"adjutant/rules/unit"
)

const (
	battleXP       house.Figure = "battle-xp"
	victoryXP      house.Figure = "victory-xp"
	killXP         house.Figure = "kill-xp"
	hitWound       house.Figure = "hit-wound"
	prisonerMonths house.Figure = "prisoner-months"
)

// service is one character's part in a battle.
type service struct {
	id             rules.SheetID
	side           regiment.Role
	audience       rules.Audience
	hits, kills    int
	dead, captured bool
	// credit is the character's shares in kills, in hundredths of a kill.
	credit int
	// machine is the design that they fought in, under a rule set that has designs.
	machine *unit.Design
}

// services lists each character who took part, once, however many seats they had.
func (s *settlement) services() []*service {
	var all []*service
	of := func(id rules.SheetID, u *battle.Unit) *service {
		i := slices.IndexFunc(all, func(one *service) bool { return one.id == id })
		if i < 0 {
			i = len(all)
			all = append(all, &service{id: id, side: u.Side, audience: s.audience(u)})
		}
		return all[i]
	}
	for _, u := range s.Units {
		switch {
		case u.State == battle.Unavailable:
		case u.Sheet == nil:
			for _, player := range s.Side(u.Side).Commanders {
				of(s.Leads[player], u)
			}
		default:
			pilot := fielded.Of(u).Now().Pilot
			one := of(pilot.Character, u)
			one.machine = &fielded.Of(u).Came.Design
			one.hits += max(0, pilot.Hits-fielded.Of(u).Came.Pilot.Hits)
			one.kills += len(s.victims(u))
			for _, share := range s.shares(u) {
				one.credit += share.Percent
			}
			one.dead = one.dead || pilot.Hits >= force.FatalHits
			one.captured = one.captured || u.Crew == battle.Captured
		}
	}
	return slices.DeleteFunc(all, func(one *service) bool { c := s.Characters[one.id]; return c == nil || c.Retired })
}

// reward gives the characters their kills, and their wounds and XP or their deaths.
func (s *settlement) reward() {
	for _, one := range s.services() {
		c := s.Characters[one.id]
		if one.machine == nil && s.Busy[one.id] {
			busy := FoughtElsewhere{Character: rules.Ref{ID: one.id, Name: c.Name}}
			s.report.Characters = append(s.report.Characters, Line{Event: rules.Event{Fact: busy, Audience: one.audience}})
			continue
		}
		c.Kills += one.kills
		if one.dead {
			c.Die()
		} else {
			s.wound(c, one.hits)
			c.Experience().Award(s.experience(one), s.Name)
			c.Tire(one.hits)
		}
		if one.machine != nil && !one.audience.Secret() { // the marks would tell what a secret force fields
			c.NoteBattleIn(one.machine)
		}
		if one.captured && !one.dead {
			c.Imprison(s.figure(prisonerMonths))
		}
		s.tell(one, c)
	}
}

// tell gives a character's open changes one line, and each secret change a line of its own.
func (s *settlement) tell(one *service, c *character.Update) {
	add := func(audience rules.Audience, changes ...rules.Event) {
		served := character.Changed{Character: rules.Ref{ID: one.id, Name: c.Name}, Changes: changes}
		s.report.Characters = append(s.report.Characters, Line{Event: rules.Event{Fact: served, Audience: audience}})
	}
	var open []rules.Event
	for _, change := range c.Events {
		if change.Audience.Secret() {
			add(change.Audience, change)
		} else {
			open = append(open, change)
		}
	}
	if len(open) > 0 {
		add(one.audience, open...)
	}
}

func (s *settlement) wound(c *character.Update, hits int) {
	// With no economy nothing would ever heal them.
	if s.Settings.Economy {
		c.PilotHits = addHits(c.PilotHits, hits)
	}
	if hits > 0 && s.figure(hitWound) > 0 {
		c.Injure(character.Wounds()[s.figure(hitWound)-1], hits)
	}
}

func (s *settlement) experience(one *service) (xp int) {
	if s.XP != nil {
		xp = *s.XP
	} else {
		xp = s.figure(battleXP)
	}
	if one.side == s.Result.Winner {
		xp += s.figure(victoryXP)
	}
	if one.credit > 0 {
		xp += (one.credit*s.figure(killXP) + wholeKill/2) / wholeKill
	}
	return xp
}
