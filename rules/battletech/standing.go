package battletech

import (
	"cmp"
	"fmt"
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/hex"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
)

// Stance is how a standing order moves a unit.
type Stance string

// The stances.
const (
	// ByRole fights as suits the unit's role, pursues the scenario's aim, and withdraws once crippled.
	ByRole   Stance = "role"
	Hold     Stance = "hold"
	Advance  Stance = "advance"
	Withdraw Stance = "withdraw"
)

// Stances lists the stances, the default first.
func Stances() []Stance { return []Stance{ByRole, Hold, Advance, Withdraw} }

// Unless a standing order says otherwise, heat stays below the first to-hit
// penalty, and no ammunition goes on a shot worse than one in six.
const (
	standingHeat  = 7
	standingWorst = 10
)

// Standing is what a unit does when nobody gives it an order.
type Standing struct {
	Stance Stance `json:"stance"`
	// Heat and Worst are as in Fire.
	Heat  *int              `json:"heat,omitempty"`
	Worst int               `json:"worst,omitempty"`
	Edge  combat.EdgePolicy `json:"edge,omitempty"`
}

// Kind implements battle.Instruction.
func (Standing) Kind() turn.Kind { return "stance" }

func (s Standing) String() string {
	text := string(s.Stance)
	if s.Stance == ByRole {
		text = "fight by role"
	}
	text += fmt.Sprintf(", fire at the best target up to heat %d, no ammunition on worse than %d",
		s.ceiling(), cmp.Or(s.Worst, standingWorst))
	if s.Edge != "" {
		text += ", Edge for " + string(s.Edge)
	}
	return text
}

func (s Standing) ceiling() int {
	if s.Heat == nil {
		return standingHeat
	}
	return *s.Heat
}

// Default implements battle.RuleSet. With no standing order a unit holds its ground and defends itself, or stays hidden.
func (g *Game) Default(view *battle.Battle, phase battle.PhaseName, duty turn.Duty, standing []turn.Order) []turn.Order {
	f := g.field(view)
	order, given := Standing{Stance: Hold}, false
	for _, moreParticular := range battle.Each[Standing](standing) {
		order, given = moreParticular, true
	}
	p := f.piece(duty.Unit)
	if p == nil {
		return nil
	}
	f.brief(p)
	if moving(phase) {
		return f.tactician(p).moveOrders(order, given)
	}
	if p.hidden() && !given {
		return []turn.Order{battle.NewOrder(p.tag(), Spot{})}
	}
	return f.tactician(p).attackOrders(phase, order)
}

// moveOrders gives a unit's movement, the Move first, and keeps its friends out of the hex that it picks.
func (t tactician) moveOrders(order Standing, given bool) []turn.Order {
	move, besides := t.chooseMarch(order)
	if t.f.claimed == nil {
		t.f.claimed = map[turn.Tag]hex.Coord{}
	}
	t.f.claimed[t.p.tag()] = move.To.At
	orders := []turn.Order{battle.NewOrder(t.p.tag(), move)}
	for _, instruction := range besides {
		orders = append(orders, battle.NewOrder(t.p.tag(), instruction))
	}
	if given {
		orders = append(orders, t.f.crew(t.p).chooseDumps()...)
	}
	return orders
}

func (t tactician) attackOrders(phase battle.PhaseName, order Standing) []turn.Order {
	f, p := t.f, t.p
	if p.Berth == swarming {
		return []turn.Order{battle.NewOrder(p.tag(), Cling{})}
	}
	var orders []turn.Order
	if strike, ok := f.airWing(p.side()).choose(phase, p); ok {
		orders = append(orders, battle.NewOrder(p.tag(), strike))
	}
	for _, instruction := range t.chooseAttacks(phase, t.keepingCool(order)) {
		o := battle.NewOrder(p.tag(), instruction)
		_, shelling := instruction.(Bombard)
		use, _ := instruction.(Use)
		o.Secret = shelling || use.Task == LayMines
		orders = append(orders, o)
	}
	return orders
}

// edgePolicy finds the choice in the most particular standing order that makes one.
func (f *field) edgePolicy(p *piece) (policy combat.EdgePolicy) {
	for o, order := range battle.Each[Standing](f.b.Desk.Standing) {
		general := o.Unit == "" && regiment.Role(o.Side) == p.side() && slices.Contains(f.b.Staff().Holders(p.unit), o.For)
		if order.Edge != "" && (o.Unit == p.tag() || general && policy == "") {
			policy = order.Edge
		}
	}
	return policy
}

// tactician picks among one unit's options, as its standing order would have it.
type tactician struct {
	f *field
	p *piece
}

func (f *field) tactician(p *piece) tactician { return tactician{f, p} }

func (t tactician) chooseAttacks(phase battle.PhaseName, order Standing) []battle.Instruction {
	var chosen []battle.Instruction
	d := declared{}
	if blow, ok := t.chooseBlow(); ok && phase == Attacks {
		chosen = append(chosen, blow)
		d.busy = t.f.brawler(t.p).limbsFor(blow)
	}
	if !mayShoot(t.p, phase) {
		return append(chosen, Fire{})
	}
	if bombard, ok := t.chooseShell(); ok {
		chosen = append(chosen, bombard)
	}
	if t.p.offBoard() {
		return append(chosen, Fire{})
	}
	if fire, ok := t.chooseDemolition(order, d); ok {
		return append(chosen, fire)
	}
	// A hidden unit gives itself away only for a shot that is worth it.
	const worthAmbush, worthKeepingJam = 5.0, 5.0
	fire, worth := t.chooseFire(order, d)
	if worth == 0 && len(d.busy) == 0 {
		d.spotters = t.f.gunner(t.p).possibleSpotters()
		fire, worth = t.chooseFire(order, d)
	}
	if phase == Attacks && worth == 0 && len(chosen) == 0 {
		if use, ok := t.f.mechanic(t.p).choose(); ok {
			return []battle.Instruction{use}
		}
	}
	frees := !t.p.NeedsNotice() && t.p.CanUnjam(t.f.b.Settings.RapidFire) == nil
	if phase == Attacks && worth < worthKeepingJam && len(chosen) == 0 && frees {
		return append(chosen, Unjam{})
	}
	if phase == Attacks && worth < worthKeepingJam && t.p.HasRotaryJam(t.f.b.Settings.RapidFire) {
		chosen = append(chosen, UnjamNext{})
	}
	switch {
	case worth == 0, t.p.hidden() && worth < worthAmbush:
		return append(chosen, Spot{})
	}
	if t.f.incoming == nil {
		t.f.incoming = map[turn.Tag]float64{}
	}
	t.f.incoming[fire.order.Target] += fire.expected()
	return append(chosen, fire.order)
}

// urgency counts a damaged target for more, and one that its friends' fire should already finish for much less.
func (f *field) urgency(e *piece) float64 {
	// Hits scatter, so a unit seldom outlasts half of its armor and structure.
	const fatalShare, doomed = 0.5, 0.25
	points := 0
	for _, s := range e.Design.Sections {
		points += e.Damage.ArmorLeft(e.Design, s.Location, false) + e.Damage.StructureLeft(e.Design, s.Location)
	}
	if f.incoming[e.tag()] > fatalShare*float64(points) {
		return doomed * min(1, f.priority(e))
	}
	return f.priority(e) * (2 - float64(e.Damage.Health(e.Design))/100)
}

// chooseFire picks the target at which the unit's fire is worth the most.
func (t tactician) chooseFire(order Standing, d declared) (best fireOption, worth float64) {
	const mostWeighed = 5
	inSight := func(yield func(*piece) bool) {
		for _, e := range t.f.enemies(t.p) {
			if !t.f.gunner(t.p).mayReach(e) {
				return // and the rest are further off
			}
			if (d.spotters != nil || !t.f.sight(t.p, e).Blocked) && !yield(e) {
				return
			}
		}
	}
	how := Fire{Heat: new(order.ceiling()), Worst: cmp.Or(order.Worst, standingWorst), Discretion: true}
	weighed := 0
	for option := range t.f.gunner(t.p).options(how, d, inSight) {
		if value := option.expected() * t.f.urgency(option.target); value > worth {
			best, worth = option, value
		}
		weighed++
		if weighed == mostWeighed {
			break
		}
	}
	return best, worth
}

// chooseBlow carries a declared charge through, and otherwise takes a physical attack that is more likely to land than not.
func (t tactician) chooseBlow() (best Physical, found bool) {
	if brush, ok := t.chooseBrush(); ok {
		return brush, true
	}
	if t.p.Ramming != nil {
		if _, err := t.f.brawler(t.p).strikes(*t.p.Ramming); err == nil {
			return *t.p.Ramming, true
		}
	}
	kinds := []combat.BlowKind{combat.Kick, combat.Hatchet, combat.Sword, combat.Melee, combat.Club}
	if t.p.Design.Carries(unit.Claw) {
		kinds = append(kinds, combat.Punch)
	}
	worth := 0.0
	if t.p.troops() {
		kinds = []combat.BlowKind{combat.LegAttack, combat.Swarm}
	}
	for _, e := range t.f.enemies(t.p) {
		if !t.p.onMap() || t.p.At.Distance(e.At) > 1 {
			break
		}
		for option := range t.f.brawler(t.p).options(e, kinds, "") {
			if strike := option.strikes[0]; strike.Odds() > 0.5 && strike.Expected() > worth {
				best, worth = option.order, strike.Expected()
			}
		}
	}
	return best, worth > 0
}

// chooseShell sends homing rounds at an enemy that a friend can mark. Otherwise it shells the slowest that is well clear of friends.
func (t tactician) chooseShell() (best Bombard, found bool) {
	const clearance = 4
	if !t.p.hasArtillery() || len(t.p.ReadyGuns(true)) == 0 {
		return best, false
	}
	slowest := 0
	for _, e := range t.f.enemies(t.p) {
		homing := Bombard{At: e.At, Homing: true}
		if _, err := t.f.gunCrew(t.p).salvo(homing); err == nil && !e.flying() && t.f.canMark(e) {
			return homing, true
		}
		near := t.f.placed(func(q *piece) bool { return q.side() == t.p.side() && q.At.Distance(e.At) < clearance })
		shells, err := t.f.gunCrew(t.p).salvo(Bombard{At: e.At})
		if err == nil && !shells[0].Homing && len(near) == 0 && e.Design.Kind != unit.VTOL && (!found || e.Move.Hexes < slowest) {
			best = Bombard{At: e.At}
			slowest = e.Move.Hexes
			found = true
		}
	}
	return best, found
}
