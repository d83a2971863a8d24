package minis

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/fielded"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// The words that an order can give in place of a target.
const (
	noTarget   = "none"
	returnFire = "return"
	unjam      = "unjam"
)

// fireWords lists what can stand in place of a target.
func fireWords() []string { return []string{noTarget, returnFire, unjam} }

// Fire is a unit's order to shoot. With nothing set, it holds its fire.
type Fire struct {
	// Target is an enemy's tag or a building's name.
	Target string `json:"target,omitempty"`
	Line
	Weapons Weapons `json:"with,omitzero"`
	// Added marks an order for a further target, which stands beside the first and takes its weapons from it.
	Added bool `json:"added,omitempty"`
	// Return shoots back along the line that an enemy declares in the same window.
	Return bool `json:"return,omitempty"`
	Unjam  bool `json:"unjam,omitempty"`
	// Blow makes it an order for a physical attack, which stands beside the unit's fire.
	Blow combat.BlowKind `json:"blow,omitempty"`
}

func (f Fire) tag() turn.Tag { return turn.Tag(f.Target) }

// slot tells apart the orders that may stand together.
func (f Fire) slot() string {
	switch {
	case f.Blow != "":
		return blowSlot
	case f.Added:
		return f.Target
	}
	return ""
}

// Kind implements battle.Instruction.
func (Fire) Kind() turn.Kind { return "fire" }

func (f Fire) String() string {
	switch {
	case f.Return:
		return "return fire"
	case f.Unjam:
		return "clear jams"
	case f.Target == "":
		return "hold fire"
	case f.Blow != "":
		return fmt.Sprintf("%s at %s", f.Blow, f.Target)
	case f.Measured && f.Weapons.named():
		return fmt.Sprintf("fire %s at %s", f.Weapons, f.Target)
	case f.Measured:
		return "fire at " + f.Target
	case f.Weapons.named():
		return fmt.Sprintf("fire %s at %s, %s", f.Weapons, f.Target, f.Line)
	}
	return fmt.Sprintf("fire at %s, %s", f.Target, f.Line)
}

// Targets looks up what a side can name as a target: the enemies that it sees, the buildings, and fireWords.
func (g *Game) Targets(b *battle.Battle, side regiment.Role) *names.Index[Fire] {
	orders := []Fire{}
	for _, u := range b.InPlay(side.Opponent()) {
		if b.Sees(side, u) {
			orders = append(orders, Fire{Target: string(u.Tag)})
		}
	}
	for _, building := range g.Buildings {
		orders = append(orders, Fire{Target: building.Name})
	}
	return names.NewIndex("target", append(orders, Fire{}, Fire{Return: true}, Fire{Unjam: true}), func(f Fire) []string {
		switch u := b.Unit(turn.Tag(f.Target)); {
		case u != nil:
			return []string{u.String(), f.Target}
		case f.Return:
			return []string{returnFire}
		case f.Unjam:
			return []string{unjam}
		}
		return []string{cmp.Or(f.Target, noTarget)}
	})
}

// volley is what one fire order comes to.
type volley struct {
	*shot
	order Fire
	// A squad fires bursts, and a 'Mech or vehicle makes attacks.
	bursts  []burst
	attacks []combat.Attack
	// held says what does not fire, and why.
	held []withheld
}

func (v *volley) empty() bool { return len(v.bursts)+len(v.attacks) == 0 }

// hold notes, once, a reason that keeps the order or some of its figures from firing.
func (v *volley) hold(reason error) {
	why := reasonOf(reason)
	if !slices.ContainsFunc(v.held, func(h withheld) bool { return reflect.DeepEqual(h.Why.Fact, why) }) {
		v.held = append(v.held, withheld{Why: rules.Event{Fact: why}})
	}
}

// refusal gives every reason why nothing fires, or nil if none is known.
func (v *volley) refusal() (all error) {
	for _, h := range v.held {
		reason, isBar := h.Why.Fact.(error)
		if !isBar || len(h.Guns) > 0 {
			reason = rules.Refuse("%s", h.Words(rules.Names{}))
		}
		if all != nil {
			reason = rules.Refuse("%s %s", all, reason)
		}
		all = reason
	}
	return all
}

// line checks that an order's target can be fired at.
func (t *scene) line(p *piece, f Fire) (*shot, error) {
	s := &shot{Line: f.Line, from: p, to: t.piece(turn.Tag(f.Target)), light: fielded.Light(t.b)}
	s.regiment = func(facts regiment.Attack) rules.Modifiers { return t.b.Regiments().ToHit(p.unit, facts) }
	if s.to == nil {
		b, err := t.standingBuilding(f.Target)
		if err != nil {
			return nil, err
		}
		s.to = b.target()
		s.Cover = ""
	} else if s.to.unit.State != battle.InPlay || !t.b.Sees(p.unit.Side, s.to.unit) {
		return nil, Bar{Rule: barTargetGone, Other: f.Target}
	}
	if t.OnMap() {
		return s, cmp.Or(t.lay(s), s.check())
	}
	return s, s.check()
}

// lay measures a shot on the map.
func (t *scene) lay(s *shot) (err error) {
	s.ground = t
	switch {
	case s.to.Aboard != "":
		return nil // check says so
	case s.to.building != nil && s.from.Building == s.to.Tag:
		return Bar{Rule: barOwnBuilding, Unit: s.from.Tag, Other: s.to.Tag}
	case s.from.On == nil || s.to.On == nil && s.to.building == nil:
		return Bar{Rule: barTargetGone, Other: s.to.Tag}
	}
	s.Line, err = t.measure(s.from, s.to)
	return err
}

// volleys shares a unit's weapons among its orders. One that the rules forbid comes back empty, with the reason held.
func (t *scene) volleys(p *piece, fires []Fire) []*volley {
	blow := blowOf(fires)
	if _, _, barred := t.strikes(p, blow); barred != nil {
		blow = Fire{} // no weapon is spared for a blow that cannot be struck
	}
	fires = slices.DeleteFunc(slices.Clone(fires), func(f Fire) bool { return f.Target == "" || f.Blow != "" })
	// Added orders choose first, since the first order takes all that is left.
	slices.SortStableFunc(fires, func(a, b Fire) int { return cmp.Compare(a.rank(), b.rank()) })
	var all []*volley
	var used []int
	for i, f := range fires {
		s, err := t.line(p, f)
		v := &volley{shot: s, order: f}
		if err == nil && p.Squad != nil {
			v.aimArms(t.b.Settings.House, &used)
		} else if err == nil {
			if i < len(fires)-1 && f.Target != fires[len(fires)-1].Target {
				s.secondary = combat.SecondaryAhead
			}
			s.blow = blow.Blow
			err = v.aimGuns(t.b.Settings.RapidFire, all)
		}
		if err != nil {
			v.hold(err)
		}
		all = append(all, v)
	}
	slices.Reverse(all)
	return all
}

func (f Fire) rank() int {
	if f.Added {
		return 0
	}
	return 1
}

func firesOf(p *piece, window []turn.Order) (fires []Fire) {
	for o, f := range battle.Each[Fire](window) {
		if o.Unit == p.tag() {
			fires = append(fires, f)
		}
	}
	return fires
}

func (t *scene) checkFire(p *piece, f Fire, window []turn.Order) (preview []string, err error) {
	fires := firesOf(p, window)
	switch {
	case f.Blow != "":
		return t.previewBlow(p, f)
	case f.Added && (f.Target == "" || !f.Weapons.named()):
		return nil, rules.Refuse("For a further target, name it and the weapons: that fire at it.")
	case len(fires) > 1 && blowOf(fires).Blow == "" && slices.ContainsFunc(fires, func(other Fire) bool { return other.Target == "" }):
		return nil, rules.Refuse("That cannot stand beside the other order of %s. Take it back with %s first.", p.Tag, rules.CancelOrders)
	case f.Unjam:
		return nil, p.CanUnjam(t.b.Settings.RapidFire)
	case f.Return:
		return []string{"It will shoot back at the nearest enemy that fires at it, or else at its last target if neither has moved."}, nil
	}
	heat := 0
	for _, v := range t.volleys(p, fires) {
		if v.empty() && v.order.Target == f.Target && v.order.Added == f.Added {
			return nil, noShot{cmp.Or(v.refusal(), refuseNothingLeft(p))}
		}
		preview = append(preview, v.preview()...)
		heat += v.heat()
	}
	if heat > 0 {
		after := p.HeatAfter(heat)
		effects := append([]string{fmt.Sprintf("Heat: ends the turn on %d", after)}, combat.HeatEffects(after)...)
		preview = append(preview, strings.Join(effects, ", ")+".")
	}
	return preview, nil
}

func (v *volley) preview() (lines []string) {
	for _, b := range v.bursts {
		lines = append(lines, fmt.Sprintf("%s at %s: %s.", b.arm.Name, v.to.Tag, b))
	}
	for _, a := range v.attacks {
		line := fmt.Sprintf("%s at %s: needs %s", combat.GunLabel(a.Shot.Mount, a.Name()), v.to.Tag, combat.Itemise(a.Number))
		if rolls := v.rolls(a); rolls > 1 {
			line += fmt.Sprintf(", %d rolls", rolls)
		}
		lines = append(lines, line+".")
	}
	return append(lines, sentences(v.held, rules.Names{})...)
}

// reply gives the fire of a unit that shoots back: at the nearest enemy that fires at it, or else at its last target.
func (t *scene) reply(p *piece, declared []*volley) []*volley {
	var options []Fire
	for _, v := range declared {
		if v.to == p {
			options = append(options, Fire{Target: v.from.Tag, Line: v.reversed()})
		}
	}
	slices.SortStableFunc(options, func(a, b Fire) int { return cmp.Compare(a.Range, b.Range) })
	if p.Last != nil {
		options = append(options, *p.Last)
	}
	for _, f := range options {
		if found := t.volleys(p, []Fire{f}); !found[0].empty() {
			return found
		}
	}
	return nil
}

// fireAll resolves a window's fire. It is simultaneous: every number and every die is counted before any is rolled.
func (s *play) fireAll(orders []turn.Order) {
	var volleys []*volley
	var replying, striking []*piece
	var blows []Fire
	for _, p := range s.inPlay(func(*piece) bool { return true }) {
		fires := firesOf(p, orders)
		p.Unjamming = slices.ContainsFunc(fires, func(f Fire) bool { return f.Unjam })
		if slices.ContainsFunc(fires, func(f Fire) bool { return f.Return }) {
			replying = append(replying, p)
		}
		if blow := blowOf(fires); blow.Blow != "" {
			striking, blows = append(striking, p), append(blows, blow)
		}
		for _, v := range s.volleys(p, fires) {
			volleys = append(volleys, v)
			if v.empty() && (v.shot == nil || v.blow == "") {
				s.say(p, NoShot{Unit: p.Tag, Target: v.order.Target, Held: v.held})
			}
		}
	}
	volleys = slices.DeleteFunc(volleys, (*volley).empty)
	// A hidden unit is revealed before anyone can shoot back at it.
	for _, v := range volleys {
		s.reveal(v.from)
	}
	declared := slices.Clone(volleys)
	for _, p := range replying {
		for _, v := range s.reply(p, declared) {
			v.order.Return = true
			volleys = append(volleys, v)
		}
	}
	for _, v := range volleys {
		s.declare(v)
	}
	shells := s.fireShells(orders)
	s.shootAll(volleys)
	for _, p := range s.Pieces {
		s.Unjam(&p.Fighter)
		s.balance(p)
	}
	for _, shell := range shells {
		s.land(shell)
	}
	s.strikeAll(striking, blows)
	for _, p := range s.Pieces {
		s.balance(p)
	}
}

// declare reports an order's measurements, and notes what firing gives away.
func (s *play) declare(v *volley) {
	from, to := v.from, v.to
	s.reveal(from)
	aim := TookAim{Unit: from.Tag, Target: to.Tag, Line: v.Line, Return: v.order.Return}
	if s.OnMap() {
		s.detail(from, aim) // nobody has to check what the bot has measured
	} else {
		s.say(from, aim)
	}
	for _, held := range v.held {
		s.detail(from, HeldBack{Unit: from.Tag, Target: to.Tag, Held: held})
	}
	if !v.order.Added && !s.OnMap() {
		from.Last = &Fire{Target: v.order.Target, Line: v.Line}
	}
	from.Now.Fired = true
	from.Unseen, to.Unseen = false, false
	from.Now.Stress.Mech = from.Now.Stress.Mech || to.mech()
	to.Now.Stress.Mech = to.Now.Stress.Mech || from.mech()
}

func (s *play) shootAll(volleys []*volley) {
	var attacks []combat.Attack
	var lines []*shot // one for each attack
	var armor []*armorTotal
	for _, v := range volleys {
		switch {
		case v.from.Squad != nil && v.to.unarmored():
			s.shootFigures(v)
		case v.from.Squad != nil:
			armor = addArmor(armor, v, s.shootArmor(v))
		case v.to.unarmored():
			s.gunFigures(v)
		case v.to.building != nil:
			s.gunBuilding(v)
		default:
			attacks = append(attacks, v.attacks...)
			lines = append(lines, slices.Repeat([]*shot{v.shot}, len(v.attacks))...)
		}
		s.tell()
	}
	for i, outcome := range s.Fire(attacks...) {
		if a := attacks[i]; outcome.Hit {
			line := lines[i]
			line.to.struckBy(line.from.tag(), burns(a))
			line.to.unit.Suffer(line.from.tag(), outcome.Damage)
			if s.OnMap() {
				s.splash(line, a, outcome)
			}
		}
	}
	for _, total := range armor {
		from := total.from.unit
		if total.to.unit != nil {
			total.to.unit.Suffer(from.Tag, ArmorPoints(total.total))
		}
		s.applyArmor(total, s.b.Side(from.Side).Forces[from.Force].Name)
	}
}
