package battletech

import (
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/hex"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
)

// Trek is the standing order for a pilot on foot: to make for a hex and wait there or, with none, to make for home.
type Trek struct {
	To hex.Coord `json:"to,omitzero"`
}

// Kind implements battle.Instruction.
func (Trek) Kind() turn.Kind { return "trek" }

func (t Trek) String() string {
	if t.To == (hex.Coord{}) {
		return "walk home"
	}
	return "walk to " + t.To.String() + " and wait"
}

// PilotOnFoot gives the hex of a unit's pilot or crew, if they are walking.
func (g *Game) PilotOnFoot(view *battle.Battle, u *battle.Unit) (hex.Coord, bool) {
	p := g.field(view).piece(u.Tag)
	return p.Afoot, p.walking()
}

func (p *piece) walking() bool { return p.unit.Crew == battle.OnFoot && p.PilotAlive() }

// landingHex is where an ejected pilot comes down.
func (c crew) landingHex() hex.Coord { return c.p.At.Next(c.p.Facing.Turn(3)) }

func (c crew) landingNumber() rules.Modifiers { return c.p.EjectionNumber(c.landingGround()) }

// landingGround itemises what the hex adds to an ejected pilot's roll.
func (c crew) landingGround() (ground rules.Modifiers) {
	if c.p.offBoard() || !c.f.Board.Has(c.landingHex()) {
		return nil
	}
	switch t := c.f.Board.At(c.landingHex()); {
	case t.Building > 0:
		return ground.With("building", t.Floors)
	case t.Woods > 0:
		return ground.With("woods", 1+int(t.Woods))
	case t.Depth > 0 && !t.Ice && !t.Bridge:
		return ground.With("water", -1)
	case t.Rough, t.Rubble:
		return nil
	}
	return ground.With("clear ground", -2)
}

// settleCrews lands the pilots who have just left their units, and has those who were picked up share their carrier's fate.
func (s *play) settleCrews() {
	for _, p := range s.Pieces {
		switch {
		case p.Ejected && p.unit.Crew == "":
			s.landCrew(p)
		case p.Lift != "" && p.unit.Crew != "":
			s.followLift(p, s.piece(p.Lift))
		}
	}
}

func (s *play) landCrew(p *piece) {
	news := CrewNews{Unit: p.tag(), What: bailedOut, At: p.At}
	if p.mech() {
		news.What, news.At = ejected, s.crew(p).landingHex()
		news.Hits = s.ref.LandPilot(&p.Fighter, s.crew(p).landingGround())
	}
	offMap := p.offBoard() || !s.Board.Has(news.At)
	if offMap {
		news.At = hex.Coord{}
	}
	p.unit.Crew, p.Afoot, p.Lift = battle.OnFoot, news.At, ""
	switch {
	case !p.PilotAlive():
		news.What = killedLanding
	case offMap:
		news.What = ejectedClear
		p.unit.Crew = battle.Rescued
	}
	s.note(p, news)
}

// followLift kills a passenger whose carrier is destroyed. One whose carrier is only given up is on foot again.
func (s *play) followLift(p, lift *piece) {
	switch state := lift.unit.State; {
	case state == battle.Surrendered, state == battle.Destroyed && lift.Out == unit.Abandoned:
		p.unit.Crew, p.Afoot = battle.OnFoot, s.whereabouts(lift)
		s.note(p, CrewNews{Unit: p.tag(), What: setDown, At: p.Afoot, Other: lift.tag()})
	case state == battle.Destroyed:
		p.KillPilot()
		s.note(p, CrewNews{Unit: p.tag(), What: diedAboard, Other: lift.tag()})
	default:
		return
	}
	p.Lift = ""
}

// gatherPilots is the End Phase for those on foot. Each is picked up where they are, or else walks a hex and may be picked up there.
func (s *play) gatherPilots() {
	for _, p := range s.Pieces {
		if p.walking() && !s.pickUp(p) && p.unit.Left < s.b.Turn {
			s.walk(p)
		}
		burning := p.walking() && s.Board.At(p.Afoot).Fire
		if burning && s.roll.For("%s/pilot in fire", p.Tag).D6(2, p.Tag+"'s pilot surviving the fire") < combat.SurvivesFireOn {
			s.killOnFoot(p, burned)
		}
	}
}

// shellPilots kills those on foot within a blast, as it would the last trooper of a platoon.
func (s *play) shellPilots(at hex.Coord, rings int) {
	for _, p := range s.Pieces {
		if p.walking() && p.unit.Left < s.b.Turn && p.Afoot.Distance(at) < rings {
			s.killOnFoot(p, shelled)
		}
	}
}

func (s *play) killOnFoot(p *piece, how crewEvent) {
	p.KillPilot()
	s.note(p, CrewNews{Unit: p.tag(), What: how, At: p.Afoot})
}

// pickUp gives a pilot to an active unit in their hex, of their own side if there is one. A hidden unit lies low.
func (s *play) pickUp(p *piece) bool {
	here := s.placed(func(q *piece) bool { return q.At == p.Afoot && q.canPickUp() })
	if len(here) == 0 {
		return false
	}
	lift := here[0]
	for _, q := range here {
		if q.side() == p.side() && lift.side() != p.side() {
			lift = q
		}
	}
	news := CrewNews{Unit: p.tag(), What: pickedUp, Other: lift.tag()}
	p.unit.Crew, p.Lift = battle.Rescued, lift.tag()
	if lift.side() != p.side() {
		p.unit.Crew, news.What = battle.Captured, captured
	}
	s.note(p, news)
	return true
}

func (p *piece) canPickUp() bool { return !p.flying() && !p.Immobile() && !p.hidden() }

func (s *play) walk(p *piece) {
	order, _ := standingFor[Trek](s.field, p)
	goals := []hex.Coord{order.To}
	if home := s.scenario().home(p.side()); !s.Board.Has(order.To) {
		if s.Board.Depth(p.Afoot, home) == 0 {
			p.unit.Crew = battle.Rescued
			s.note(p, CrewNews{Unit: p.tag(), What: walkedOff})
			return
		}
		goals = s.scenario().leaveBy(home).goals
		beside := func(q *piece) bool { return q.side() == p.side() && q.canPickUp() && q.At.Distance(p.Afoot) == 1 }
		if friends := s.placed(beside); len(friends) > 0 {
			goals = []hex.Coord{friends[0].At}
		}
	}
	if to := s.stepToward(p, goals); to != p.Afoot {
		p.Afoot = to
		s.report.AddToLog(rules.Everyone(), CrewNews{Unit: p.tag(), What: walked, At: to})
		s.pickUp(p)
	}
}

// stepToward picks the hex beside a pilot that is nearest to a goal, keeping clear of fire and of the enemies in view.
// One who came down in water swims for it.
func (f *field) stepToward(p *piece, goals []hex.Coord) hex.Coord {
	const noWay = 1000
	marches := (&hex.Mover{Board: f.Board, Motive: hex.Foot, Platoon: true}).Marches(goals)
	distance := func(at hex.Coord) int {
		if mp, ok := marches[at]; ok {
			return mp
		}
		return noWay + at.Distance(goals[len(goals)/2])
	}
	from, best := f.Board.At(p.Afoot), p.Afoot
	for facing := range hex.Facing(6) {
		at := p.Afoot.Next(facing)
		if !f.Board.Has(at) || distance(at) >= distance(best) {
			continue
		}
		to := f.Board.At(at)
		walkable := hex.Foot.Suits(to) && max(to.Level-from.Level, from.Level-to.Level) <= 1
		enemies := f.placed(func(e *piece) bool { return e.At == at && e.side() != p.side() && e.canPickUp() })
		if (walkable || !hex.Foot.Suits(from)) && !to.Fire && len(enemies) == 0 {
			best = at
		}
	}
	return best
}

// crewState says where a unit's pilot is, if not in it.
func (p *piece) crewState() string {
	switch {
	case p.unit.Crew == "":
		return ""
	case !p.PilotAlive():
		return ", pilot dead"
	case p.walking():
		return ", pilot on foot in " + p.Afoot.String()
	case p.Lift != "":
		return ", pilot " + string(p.unit.Crew) + " by " + string(p.Lift)
	}
	return ", pilot safe"
}
