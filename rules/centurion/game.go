package centurion

import (
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/centurion/armor"
	"adjutant/rules/house"
	"adjutant/rules/regiment"
	"adjutant/rules/table"
	"adjutant/rules/turn"
)

// Game is the state of a Centurion battle. It implements battle.RuleSet.
type Game struct {
	Pieces map[turn.Tag]*Piece `json:"pieces"`
	Vacuum bool                `json:"vacuum,omitempty"`
	// Charts are the campaign's, as they stood at the start.
	Charts armor.Charts `json:"charts,omitzero"`
	// Layout is the bot's table, and nil for a real one.
	Layout *table.Layout `json:"layout,omitempty"`
	// Folded gives a turn two windows. Without it each phase has its own, as at the book's pace and in earlier versions.
	Folded bool `json:"folded,omitempty"`
	// TeamA is empty until this turn's choice is made.
	TeamA regiment.Role `json:"team-a,omitempty"`

	Minefields []minefield `json:"minefields,omitempty"`
	Clouds     []cloud     `json:"clouds,omitempty"`
	Missiles   []*seeker   `json:"missiles,omitempty"`
	// Incoming is the artillery that lands in the next Artillery Phase.
	Incoming []barrage `json:"incoming,omitempty"`
	// Falling lists where rounds have come down this turn, and Fallen where they did in the last.
	Falling []table.Point `json:"falling,omitempty"`
	Fallen  []table.Point `json:"fallen,omitempty"`
	// Runs holds the aircraft's orders while the air defence has its say.
	Runs []turn.Order `json:"runs,omitempty"`
	// Impacts wait for the gamemaster to measure who is caught.
	Impacts []impact `json:"impacts,omitempty"`
	// Stops lists the phases of this turn that left the gamemaster something to enter.
	Stops []battle.Phase `json:"stops,omitempty"`
	// House lists the house figures that the battle has used so far.
	House []house.Figure `json:"house,omitempty"`
}

// The steps of a turn. Each belongs to one of the eight phases of the order of battle, and at the book's pace has a window.
const (
	ChoosingTeam battle.PhaseName = "choice of team"
	Plotting     battle.PhaseName = "plotting"
	FirstHalf    battle.PhaseName = "movement, Team A's first half"
	WholeMove    battle.PhaseName = "movement, Team B"
	SecondHalf   battle.PhaseName = "movement, Team A's second half"
	Opportunity  battle.PhaseName = "opportunity fire"
	PaintPhase   battle.PhaseName = "painting"
	AirRuns      battle.PhaseName = "air runs"
	AirDefence   battle.PhaseName = "air defence"
	Combat       battle.PhaseName = "combat"
	landing      battle.PhaseName = "incoming artillery"
	Requests     battle.PhaseName = "artillery requests"
	EndPhase     battle.PhaseName = "end phase"
	// Damage is the gamemaster's, after any window that leaves blasts to measure.
	Damage battle.PhaseName = "damage"
)

func movement() []battle.PhaseName { return []battle.PhaseName{FirstHalf, WholeMove, SecondHalf} }

// Profile implements battle.RuleSet.
func (*Game) Profile() battle.Profile {
	return battle.Profile{Name: "centurion", InitiativeDice: 1, InitiativeSides: 10}
}

// Field gives a mustered unit its sheet, from its force.
func (g *Game) Field(u *battle.Unit, from *Force) {
	if g.Pieces == nil {
		g.Pieces = map[turn.Tag]*Piece{}
	}
	p := newPiece(from.Units[from.find(u.HomeTag)], u.Side)
	p.Tag = u.Tag
	g.Pieces[u.Tag] = p
}

// Phases implements battle.RuleSet.
func (g *Game) Phases(b *battle.Battle) (phases []battle.Phase) {
	if g.Folded {
		return []battle.Phase{{Name: Manoeuvre}, {Name: Fighting}}
	}
	teamA, teamB := g.TeamA, g.TeamA.Opponent()
	of := func(side regiment.Role, name battle.PhaseName) battle.Phase {
		return battle.Phase{Name: name, Who: battle.OneSide, Side: side, PerCommander: name == ChoosingTeam, Optional: name == Opportunity}
	}
	for _, phase := range []battle.Phase{
		of(b.Initiative.Winner, ChoosingTeam),
		{Name: Plotting},
		of(teamA, FirstHalf), of(teamB, WholeMove), of(teamA, SecondHalf), of(teamB, Opportunity),
		of(teamA, PaintPhase), of(teamB, PaintPhase),
		{Name: AirRuns, Optional: true}, {Name: AirDefence},
		of(teamA, Combat), of(teamB, Combat),
		{Name: landing}, {Name: Requests, Optional: true},
		{Name: EndPhase, Optional: true},
	} {
		phases = append(phases, phase)
		if slices.Contains(g.Stops, phase) {
			phases = append(phases, battle.Phase{Name: Damage, Who: battle.Referee, Optional: true})
		}
	}
	return phases
}

// Acts implements battle.RuleSet.
func (g *Game) Acts(b *battle.Battle, phase battle.PhaseName, u *battle.Unit) bool {
	if among(phase, Manoeuvre, Fighting, battle.WholeTurn) {
		return slices.ContainsFunc(gathered(phase), func(part battle.PhaseName) bool { return g.Acts(b, part, u) })
	}
	s := g.scene(b, phase)
	p := g.Pieces[u.Tag]
	return s.hasPart(p, phase) || s.hidden(p) && s.markerMayHavePart(p.Side, phase)
}

// markerMayHavePart answers from what the enemy knows, so that whether a marker is waited for does not tell what lies under it.
func (s *scene) markerMayHavePart(side regiment.Role, phase battle.PhaseName) bool {
	if among(phase, Opportunity, PaintPhase, AirDefence) {
		return s.offersTarget(side.Opponent(), phase)
	}
	return among(phase, Plotting, Combat, EndPhase)
}

// offersTarget reports whether a side has a unit that opportunity fire, painting or air defence could be aimed at.
func (s *scene) offersTarget(side regiment.Role, phase battle.PhaseName) bool {
	return slices.ContainsFunc(s.side(side), func(p *Piece) bool {
		if phase == AirDefence {
			return p.Turn.Flying
		}
		return s.inView(p) && (phase != Opportunity || p.Turn.Inches > 0)
	})
}

// hasPart reports whether a unit has anything to do in one of the turn's steps.
func (s *scene) hasPart(p *Piece, phase battle.PhaseName) bool {
	enemy := p.Side.Opponent()
	afoot := p.Kind.onTable() && s.carrier(p) == nil
	armed := s.ready(p) == nil && p.Turn.FiredIn == "" && len(p.arms()) > 0
	switch phase {
	case ChoosingTeam:
		return standingTeam(s.b, p.Side) == ""
	case Plotting:
		return afoot || p.Kind == aircraft && (!s.game.OnMap() || p.has(jammer))
	case FirstHalf, WholeMove, SecondHalf:
		return p.Kind.onTable()
	case Opportunity:
		return afoot && armed && p.stationary() && p.Turn.Watch != airDefence && s.offersTarget(enemy, phase)
	case PaintPhase:
		return afoot && p.canPaint() && !p.Turn.Paints && p.Turn.FiredIn == "" && s.ready(p) == nil && s.offersTarget(enemy, phase)
	case AirRuns:
		return p.Kind == aircraft && s.ready(p) == nil
	case AirDefence:
		defends := p.Turn.Watch == airDefence || p.Turn.Flying && slices.Contains(p.Arms(), airToAir)
		return armed && defends && s.offersTarget(enemy, phase)
	case Combat:
		lockedOn := func(e *Piece) bool { return e.tooFast() && e.Turn.Locked }
		return afoot && armed && p.mayFire() == nil && (p.Turn.Watch != airDefence || slices.ContainsFunc(s.side(enemy), lockedOn))
	case Requests:
		return p.Kind.battery()
	case EndPhase:
		return afoot && (p.Velocity > 0 || p.has(grenades) || p.has(aerosols))
	}
	return false
}

// waiting reports whether any hit or blast waits for the gamemaster.
func (g *Game) waiting(b *battle.Battle) bool {
	owed := func(u *battle.Unit) bool { return u.Fighting() && len(g.Pieces[u.Tag].Owed) > 0 }
	return len(g.Impacts) > 0 || slices.ContainsFunc(b.Units, owed)
}

// Forms implements battle.RuleSet.
func (*Game) Forms() []battle.Form {
	return []battle.Form{
		battle.FormOf[Act](),
		battle.FormOf[Assault](),
		battle.FormOf[Deploy](),
		battle.FormOf[Fire](),
		battle.FormOf[Move](),
		battle.FormOf[Paint](),
		battle.FormOf[Plot](),
		battle.FormOf[Request](),
		battle.FormOf[Spot](),
		battle.FormOf[Standing](),
		battle.FormOf[Team](),
	}
}
