package mechd20

import (
	"cmp"
	"fmt"
	"strings"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/hex"
	"adjutant/rules/turn"
)

const (
	// deployCost is the MP that a carrier pays for each unit that it sets down.
	deployCost = 1
	// highestClimb is how many levels infantry with no jump speed climbs in a round.
	highestClimb = 1

	wholeMove = "That takes its whole move: infantry that can move at all can always go one hex."
)

// Move is a unit's movement, as its player declares it or as the map works it out. The zero value stays put.
type Move struct {
	Hexes int       `json:"hexes,omitempty"`
	To    hex.Coord `json:"to,omitzero"`
	// Climb counts levels, and Extra the MP spent on terrain or turning.
	Climb int  `json:"climb,omitempty"`
	Extra int  `json:"extra,omitempty"`
	Stand bool `json:"stand,omitempty"`
	// Deploy lists the riders to set down: in Drop, or else where the move ends.
	Deploy []turn.Tag `json:"deploy,omitempty"`
	Drop   hex.Coord  `json:"drop,omitzero"`
	// Facing is how a machine ends its move on a map, and Leave takes the unit off by its home edge.
	Facing *hex.Facing `json:"facing,omitempty"`
	Leave  bool        `json:"leave,omitempty"`
}

// Kind implements battle.Instruction.
func (Move) Kind() turn.Kind { return "move" }

func (m Move) String() string {
	var parts []string
	if m.Stand {
		parts = append(parts, "stand up")
	}
	if m.travels() {
		parts = append(parts, "move "+m.route())
	} else if m.Facing != nil {
		parts = append(parts, "turn to face "+m.Facing.String())
	}
	if len(m.Deploy) > 0 {
		parts = append(parts, "deploy "+rules.AllOf(m.Deploy)+inHex(m.Drop))
	}
	if m.Leave {
		parts = append(parts, "leave the map")
	}
	return cmp.Or(strings.Join(parts, ", "), "hold position")
}

func (m Move) travels() bool { return m.Hexes > 0 || m.Climb > 0 }

func (m Move) route() string {
	route := fmt.Sprint(m.Hexes, " hexes")
	if m.Hexes == 1 {
		route = "1 hex"
	}
	if known(m.To) {
		route += " to " + m.To.String()
	}
	if m.Climb > 0 {
		route += ", up " + rules.Count(m.Climb, "level")
	}
	if m.Facing != nil {
		route += ", facing " + m.Facing.String()
	}
	return route
}

// end is where a move leaves a piece. One that does not say has left the known hexes.
func (m Move) end(p *piece) hex.Coord {
	if m.Hexes == 0 {
		return p.at()
	}
	return m.To
}

// checkMove fills in the distance where it can be measured, and refuses a move that the piece cannot make.
func (f field) checkMove(p *piece, m Move) (_ Move, preview []string, err error) {
	m.Hexes, err = m.distance(p)
	if err != nil {
		return m, nil, err
	}
	if err := cmp.Or(m.checkPosture(p), m.checkRiders(f, p)); err != nil {
		return m, nil, err
	}
	figures := f.b.Settings.House
	cost := rules.Modifiers{}.With("hexes", m.Hexes).With("climbing", m.Climb*figures.Of(climbCost)).
		With("terrain or turning", m.Extra).With("deploying", len(m.Deploy)*deployCost)
	if m.Stand {
		cost = cost.With("standing up", figures.Of(standCost))
	}
	switch {
	case len(cost) == 0:
	case cost.Total() <= p.allowance():
		preview = append(preview, fmt.Sprintf("%d of %d MP: %s.", cost.Total(), p.allowance(), cost))
	case p.Card.Kind == Infantry && m.Hexes <= 1 && m.Climb <= highestClimb:
		preview = append(preview, wholeMove)
	default:
		return m, nil, obstacle{Rule: tooCostly, Unit: p.ref(), Cost: cost, Most: p.allowance()}
	}
	if m.Stand {
		preview = append(preview, f.previewStanding(p))
	}
	if known(p.at()) && !known(m.end(p)) {
		preview = append(preview, "With no to:, the bot no longer knows its hex, and attacks must give their range.")
	}
	return m, preview, nil
}

func (f field) previewStanding(p *piece) string {
	return fmt.Sprintf("Needs %d on the D20 to stand. If it fails, it stays where it is.", f.b.Settings.House.Of(standRoll)-p.Card.Piloting)
}

// distance gives the hexes moved: those declared, or the fewest between the hexes that the order names.
func (m Move) distance(p *piece) (int, error) {
	least := 0
	from := p.at()
	for _, stop := range where([]hex.Coord{m.Drop, m.To}, known) {
		if known(from) {
			least += from.Distance(stop)
		}
		from = stop
	}
	switch {
	case m.Hexes > 0 && m.Hexes < least:
		return 0, obstacle{Rule: wayLonger, Least: least, Figure: m.Hexes}
	case m.Hexes == 0 && known(m.Drop) && !known(m.To) && m.Drop != p.at():
		return 0, obstacle{Rule: endUnknown, Unit: p.ref()}
	case m.Hexes == 0 && known(m.To) && !known(p.at()):
		return 0, obstacle{Rule: startUnknown, Unit: p.ref()}
	}
	return max(m.Hexes, least), nil
}

func (m Move) checkPosture(p *piece) error {
	switch {
	case p.Card.Kind == Infantry && p.Card.Jump == 0 && m.Climb > highestClimb:
		return rules.Refuse("%s has no jump speed, so it cannot climb more than one level in a round.", p)
	case m.Stand && !p.Prone:
		return rules.Refuse("%s is not prone. Leave stand: out.", p)
	case p.lame() && (m.Stand || m.travels()):
		return obstacle{Rule: legLost, Unit: p.ref()}
	case p.Prone && m.travels() && !m.Stand:
		return obstacle{Rule: stillProne, Unit: p.ref()}
	}
	return nil
}

func (m Move) checkRiders(f field, p *piece) error {
	if known(m.Drop) && len(m.Deploy) == 0 {
		return rules.Refuse("drop: is where riders are set down. Name them with deploy:.")
	}
	for _, tag := range m.Deploy {
		if rider := f.piece(tag); rider.Carrier != p.tag() || rider.unit.State != battle.InPlay {
			return rules.Refuse("%s is not riding %s.", rider, p)
		}
	}
	return nil
}

// Riders lists the infantry on a unit.
func (g *Game) Riders(b *battle.Battle, u *battle.Unit) []turn.Tag {
	f := g.field(b)
	return tagsOf(f.riders(f.piece(u.Tag)))
}

func (s play) move(p *piece, m Move) {
	// The gamemaster may have damaged the piece or its riders since the order was sealed.
	m.Deploy = where(m.Deploy, func(tag turn.Tag) bool {
		return s.piece(tag).Carrier == p.tag() && s.piece(tag).unit.State == battle.InPlay
	})
	if len(m.Deploy) == 0 {
		m.Drop = hex.Coord{}
	}
	m.Stand = m.Stand && p.Prone
	_, _, err := s.checkMove(p, m)
	if err := cmp.Or(s.idle(p, Movement), err); err != nil {
		s.report.Add(lapse(p, Movement, "", err))
		return
	}
	if m.Stand {
		s.standUp(p)
	}
	if m.Stand && p.Prone {
		m = Move{Deploy: m.Deploy}
	}
	if m.travels() {
		p.Hex = m.end(p)
		p.Moved = s.b.Turn
		s.report.Add(Moved{Unit: p.tag(), Move: m})
	}
	for _, tag := range m.Deploy {
		rider := s.piece(tag)
		s.setDown(rider, cmp.Or(m.Drop, p.Hex))
		s.report.Add(Deployed{Unit: rider.ref(), Carrier: p.tag(), At: rider.Hex})
	}
}

func (s play) standUp(p *piece) {
	needs := s.b.Settings.House.Of(standRoll)
	total := s.roll.For("%s", p.tag()).Roll(1, d20, "standing up").Total() + p.Card.Piloting
	s.report.Add(StandRolled{Unit: p.tag(), Total: total, Needs: needs})
	if total >= needs {
		p.Prone = false
		p.Moved = s.b.Turn
	}
}
