package battletech

import (
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/hex"
	"adjutant/rules/mission"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
	"adjutant/rules/typed"
)

// workAtObjectives is the End Phase of a mission: units scan, hold ground, corner an enemy, take up the prize or are lifted out.
func (s *play) workAtObjectives() {
	// The gamemaster may have taken the carrier out by hand.
	if p := s.piece(s.Carrier); p != nil && !p.unit.Fighting() {
		s.dropPrize(p)
	}
	for i := range s.scenario().objectives() {
		switch a := s.aims()[i]; { // afresh, since one objective can open the way for the next
		case !a.live(s.b.Turn):
		case a.HasPrize():
			s.takePrize(a)
		case a.byLift():
			s.liftOut(a)
		case a.Goal == mission.Hold && s.sitesHeld(a) >= a.PlacesNeeded():
			s.keepTally(i).Turns++
		case a.Goal == mission.Scan:
			s.scan(a)
		case a.Goal == mission.Capture:
			s.corner(a)
		}
	}
	s.tell()
}

// atWork lists a side's units that could do something at a hex: they are near enough, in plain sight, and in working order.
func (f *field) atWork(side regiment.Role, at hex.Coord, within int) []*piece {
	return f.placed(func(p *piece) bool {
		return p.side() == side && p.At.Distance(at) <= within && p.canPickUp() && !p.passenger()
	})
}

func (s *play) takePrize(a aim) {
	if s.Carrier != "" {
		return
	}
	for _, p := range s.placed(func(p *piece) bool { return p.side() == a.Side && p.At == s.Prize && !p.flying() && !p.Immobile() }) {
		s.b.Reveal(p.unit, s.report)
		s.Carrier, s.Prize = p.tag(), hex.Coord{}
		s.say(p, Incident{Unit: p.tag(), What: tookObjective})
		return
	}
}

func (s *play) liftOut(a aim) {
	for _, p := range s.placed(func(p *piece) bool { return a.sends(p) && s.leavesBy(a, p.At) && !p.Immobile() && !p.passenger() }) {
		s.b.Reveal(p.unit, s.report)
		p.Escaped = true
		s.say(p, Incident{Unit: p.tag(), What: liftedOut})
		s.remove(p, battle.Withdrawn, "")
	}
}

// lead is by how many units a side outnumbers its enemy about a hex.
func (f *field) lead(side regiment.Role, at hex.Coord, within int) int {
	return len(f.atWork(side, at, within)) - len(f.atWork(side.Opponent(), at, within))
}

func (f *field) sitesHeld(a aim) (held int) {
	for _, at := range a.sites {
		if f.lead(a.Side, at, a.Radius()) > 0 {
			held++
		}
	}
	return held
}

// scanner finds a unit that is near enough to scan a hex, or gives nil. An active probe scans from as far as it reaches.
func (f *field) scanner(a aim, at hex.Coord) *piece {
	for _, p := range f.placed(func(p *piece) bool { return p.side() == a.Side && !p.hidden() && !p.Immobile() && !p.passenger() }) {
		if p.At.Distance(at) <= max(a.Radius(), p.Probe()) {
			return p
		}
	}
	return nil
}

func (s *play) scan(a aim) {
	if e := a.marked; e != nil && e.onMap() && !e.hidden() && s.scanner(a, e.At) != nil {
		s.keepTally(a.number).Turns++
	}
	for _, at := range a.sites {
		if p := s.scanner(a, at); p != nil {
			t := s.keepTally(a.number)
			t.Scanned = append(t.Scanned, at)
			s.say(p, Incident{Unit: p.tag(), What: scanned, At: at})
		}
	}
}

// corner has the marked unit surrender if the enemies beside it outnumber its friends there by two, or by one if it cannot get away.
func (s *play) corner(a aim) {
	e := a.marked
	if e == nil || !e.onMap() || e.hidden() || e.flying() {
		return
	}
	lead := s.lead(a.Side, e.At, 1)
	if e.canPickUp() {
		lead++ // it was counted among its own friends
	}
	if helpless := e.Crippled() || e.Prone || e.Immobile(); lead >= 2 || lead == 1 && helpless {
		s.say(e, Incident{Unit: e.tag(), What: cornered})
		s.remove(e, battle.Surrendered, "")
	}
}

// closeObjectives settles those whose last turn this was.
func (s *play) closeObjectives() {
	for _, a := range s.aims() {
		lasted := a.Goal == mission.Survive && a.Turns > 0 && s.b.Turn >= a.Turns
		if !lasted && (a.By == 0 || s.b.Turn < a.By) || s.tally(a.number).Final {
			continue
		}
		if a.Status == mission.Open && lasted {
			a.Status = mission.Met
		} else if a.Status == mission.Open {
			a.Status = mission.Failed
		}
		s.reportScore(a)
		s.keepTally(a.number).Final = true
	}
}

// reportScore tells of an objective that has moved on since it was last told. A bare scenario has its verdict alone.
func (s *play) reportScore(a aim) {
	if was := s.tally(a.number); was.Status == a.Status && (was.Done == a.Done || a.Status != mission.Open) {
		return
	}
	t := s.keepTally(a.number)
	t.Status, t.Done = a.Status, a.Done
	if s.Mission != nil {
		s.report.Add(mission.Scored{Side: s.b.Side(a.Side).Name, Objective: a.Ref(), Status: a.Status, Done: a.Done, Needed: a.Needed})
	}
}

// correctObjective takes a gamemaster's word on an objective: its number, and then "met", "failed", "open", or a unit for it to mark.
func (f *field) correctObjective(value string) (rules.Event, error) {
	aims := f.aims()
	number, word, _ := strings.Cut(strings.TrimSpace(value), " ")
	n, err := typed.UpTo(strings.TrimRight(number, ",:."), len(aims))
	if err != nil || n == 0 || word == "" {
		return rules.Event{}, rules.Refuse("Give the objective's number in the briefing, from 1 to %d, and then met, failed, open, "+
			"or the tag of a unit for it to mark. For example: “1 met”.", len(aims))
	}
	a := aims[n-1]
	if i := slices.IndexFunc(f.Pieces, func(p *piece) bool { return names.Same(p.Tag, word) }); i >= 0 {
		return f.remark(a, f.Pieces[i])
	}
	ruling, err := names.Among("ruling", []mission.Status{mission.Met, mission.Failed, "open"}).Find(word)
	if err != nil {
		return rules.Event{}, err
	}
	t := f.keepTally(a.number)
	t.Status, t.Final = ruling, true
	if ruling == "open" {
		t.Status, t.Final = mission.Open, false
	}
	return rules.Event{Fact: mission.Scored{Side: f.b.Side(a.Side).Name, Objective: a.Ref(), Status: t.Status, Ruled: true}}, nil
}

func (f *field) remark(a aim, p *piece) (rules.Event, error) {
	switch {
	case a.Unit == "":
		return rules.Event{}, rules.Refuse("That objective marks no unit.")
	case p.side() != a.Whose():
		return rules.Event{}, rules.Refuse("That objective marks a unit of %s.", f.b.Side(a.Whose()).Name)
	}
	f.keepTally(a.number).Marked = p.tag()
	return rules.Event{Fact: mission.Remarked{Objective: a.Ref(), Unit: p.tag()}}, nil
}
