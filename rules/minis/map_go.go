package minis

import (
	"cmp"
	"fmt"
	"strings"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/table"
	"adjutant/rules/tactics"
	"adjutant/rules/turn"
)

// Go is a unit's move on a map or, in set-up, where it starts. The bot finds the way, and takes the unit as far as it can get.
type Go struct {
	To *table.Point `json:"to,omitempty"`
	// Where is that place in words.
	Where string `json:"where,omitempty"`
	// Starts marks an order in set-up.
	Starts bool `json:"starts,omitempty"`
	// Floor counts from the ground floor, which is 0.
	Floor int `json:"floor,omitempty"`
	// Face is left out for the unit to face the nearest enemy.
	Face *table.Heading `json:"face,omitempty"`
	// Mode is left empty for the slowest that gets there.
	Mode   combat.Mode `json:"mode,omitempty"`
	Spread Distance    `json:"spread,omitempty"`
	Dig    bool        `json:"dig,omitempty"`
	Mount  turn.Tag    `json:"mount,omitempty"`
	// Exit makes for the home edge, and leaves by it.
	Exit bool `json:"exit,omitempty"`
	// Flee is the one move of a broken squad.
	Flee bool `json:"flee,omitempty"`
}

// Kind implements battle.Instruction.
func (Go) Kind() turn.Kind { return "go" }

func (g Go) String() string {
	var parts phrases
	parts.add(g.Flee, "run for cover")
	parts.add(g.Exit, "leave the table")
	parts.add(g.Mount != "", "mount %s", g.Mount)
	parts.add(g.To != nil && g.Starts, "start in square %s", g.Where)
	parts.add(g.To != nil && !g.Starts, "%s to square %s", cmp.Or(string(g.Mode), "go"), g.Where)
	parts.add(g.Floor > 0, "floor %d", g.Floor+1)
	parts.add(g.Dig, "dig in")
	if g.Face != nil {
		parts = append(parts, fmt.Sprint("face ", *g.Face))
	}
	parts.add(g.Spread > 0, "spread %s", g.Spread)
	return cmp.Or(strings.Join(parts, ", "), "stay")
}

// Destination reads where a unit is sent: a place, or for a squad a carrier to mount, or "exit". A squad takes its stand
// at the edge of a building or woods there, or behind a wall, unless it is to keep deep.
func (g *Game) Destination(view *battle.Battle, u *battle.Unit, order Go, typed string, deep bool) (Go, error) {
	t := g.scene(view)
	p := t.piece(u.Tag)
	verb, name, _ := strings.Cut(strings.TrimSpace(typed), " ")
	switch {
	case verb == "":
		return order, nil
	case strings.EqualFold(verb, string(exit)):
		order.Exit = true
		return order, nil
	case strings.EqualFold(verb, string(mount)):
		carrier, err := view.Index(u.Side).Find(name)
		if err == nil {
			order.Mount = carrier.Tag
		}
		return order, err
	}
	to, err := g.Layout.Find(typed)
	if p.Squad != nil && !deep {
		to = t.postIn(to, t.facingFrom(p, to, order))
	}
	order.To = &to
	return order, err
}

// facingFrom is the way that a unit is to face at a point: as ordered, or at the nearest enemy, or else away from home.
func (t *scene) facingFrom(p *piece, at table.Point, order Go) table.Heading {
	if order.Face != nil {
		return *order.Face
	}
	if enemy := t.nearestEnemy(p, at); enemy != nil && enemy.at() != at {
		return at.Bearing(enemy.at())
	}
	return tactics.Homeward(t.b, p.unit.Side).Turn(180)
}

// vet refuses an order that could not be carried out wherever the units stood.
func (t *scene) vet(p *piece, order Go) error {
	var ground table.Feature
	if order.To != nil {
		ground = t.Layout.Ground(*order.To)
	}
	switch squad := p.Squad; {
	case order.To != nil && !t.Layout.Holds(*order.To):
		return rules.Refuse("That place is off the table.")
	case squad == nil && (order.Dig || order.Mount != "" || order.Floor > 0 || order.Spread > 0 || order.Flee):
		return rules.Refuse("%s is not infantry. Give it only a place, a facing and a mode.", p.Tag)
	case squad == nil:
	case order.Mode == combat.Run:
		return rules.Refuse("Infantry has one speed, %s. Leave mode: out.", squad.Troops.allowance())
	case order.Mode == combat.Jump && squad.Troops == Foot:
		return rules.Refuse("%s is on foot, and cannot jump.", p.Tag)
	case order.Spread > squadCoherency:
		return rules.Refuse("Every figure must stay within %s of its squad leader.", squadCoherency)
	case order.Floor > 0 && ground.Kind != table.Building:
		return rules.Refuse("Only a building has floors. Name one with to:.")
	case order.Floor > 0 && order.Floor >= ground.Floors:
		return rules.Refuse("%s has %s, so floor: is at most %d.", ground, rules.Count(ground.Floors, "floor"), ground.Floors)
	case order.Dig && !t.deploying() && (order.To != nil || order.Exit):
		return rules.Refuse("Digging in takes a whole turn without moving. Leave to: out.")
	case order.Dig && (order.Mount != "" || p.Aboard != ""):
		return Bar{Rule: barCoverAboard, Other: string(cmp.Or(order.Mount, p.Aboard))}
	case order.Flee && !p.broken():
		return rules.Refuse("%s is not broken.", p.Tag)
	}
	return nil
}

// checkGo previews a move as things stand, after those of the unit's carrier and platoon leader, which come first.
func (g *Game) checkGo(view *battle.Battle, o *turn.Order, order Go) ([]string, error) {
	trial := view.SeenBy(view.Unit(o.Unit).Side)
	t := trial.Field.RuleSet().(*Game).scene(trial)
	p := t.piece(o.Unit)
	if err := t.vet(p, order); err != nil {
		return nil, err
	}
	if order.To != nil {
		order.Where, order.Starts = g.Layout.Describe(*order.To), t.deploying()
	}
	o.Data = battle.NewOrder(o.Unit, order).Data
	sealed := view.Sealed(p.unit.Side).With(*o)
	for other, earlier := range battle.Each[Go](sealed) {
		friend := t.piece(other.Unit)
		if friend != p && (t.deploying() || friend.tag() == p.Aboard || friend == t.platoonLeader(p)) {
			t.assume(friend, earlier, sealed)
		}
	}
	if p.On == nil && !t.deploying() {
		return []string{"It comes onto the table at its home edge first."}, nil
	}
	if t.deploying() {
		s, err := t.deploy(p, order)
		if err != nil {
			return nil, err
		}
		return []string{s.summary()}, nil
	}
	s, err := t.trek(p, order, sealed)
	if err != nil {
		return nil, err
	}
	s.fill()
	preview := phrases{s.summary()}
	preview.add(p.broken(), "It is broken, so it keeps out of the enemy's sight whatever its orders.")
	preview.add(s.short != "" && !p.broken(), "%s", s.short)
	return preview, nil
}

// assume moves a piece as if its order had gone well.
func (t *scene) assume(p *piece, order Go, sealed []turn.Order) {
	if p.Now.Moved || p.On == nil && !t.deploying() {
		return
	}
	var s *stride
	var err error
	if t.deploying() {
		s, err = t.deploy(p, order)
	} else {
		s, err = t.trek(p, order, sealed)
	}
	if err != nil {
		return
	}
	s.fill()
	p.Prone = p.Prone && !s.moves()
	if order.Dig && !t.deploying() {
		p.Now.Digging = s.order.Dig
	}
	s.take()
}
