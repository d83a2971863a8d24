package battletech

import (
	"cmp"
	"math"
	"slices"

	"adjutant/rules"
	"adjutant/rules/combat"
	"adjutant/rules/fielded"
	"adjutant/rules/hex"
	"adjutant/rules/regiment"
	"adjutant/rules/unit"
)

// gunner works out one unit's weapon fire.
type gunner struct {
	f *field
	p *piece
}

func (f *field) gunner(p *piece) gunner { return gunner{f, p} }

// declared is all that bears on one unit's weapon fire in a window.
type declared struct {
	// fires are its orders, the second before the first, so that a second order's weapons are its own.
	fires []Fire
	// busy are the limbs that its physical attack needs.
	busy       []unit.Location
	spotters   []*spotter
	spotting   bool
	pointBlank bool
}

// volley is what a unit's orders come to.
type volley struct {
	attacks []combat.Attack
	held    []combat.Held
	posture posture
	// lines are those of the attacks, by the tag of their target.
	lines map[string]*line
}

func (v volley) expected() (damage float64) {
	for _, a := range v.attacks {
		damage += a.Expected() * v.lines[a.Target.Tag].reaching()
	}
	return damage
}

func (v volley) heat() (heat int) {
	for _, a := range v.attacks {
		heat += a.Heat
	}
	return heat
}

// chances are one weapon's possible attacks, best liked first, and why it lacks the first if it does.
type chances struct {
	mount   int
	attacks []combat.Attack
	why     rules.Fact
}

// held says why a weapon none of whose attacks bears does not fire.
func (c chances) held() combat.Held {
	if c.why == nil {
		return combat.Held{Mount: c.mount, Why: Hindrance{Cause: outOfArc}}
	}
	return combat.Held{Mount: c.mount, Why: c.why}
}

// volley works out which weapons fire at what: those that bear, in the posture that does the most, within the heat ceiling.
func (g gunner) volley(d declared) volley {
	v := volley{lines: map[string]*line{}}
	all, ceiling := g.chances(d, v.lines)
	v.attacks = make([]combat.Attack, 0, len(all))
	best := -1.0
	for _, s := range g.p.postures() {
		if worth := worthOf(g.p, s, all, v.lines); worth > best+1e-9 {
			best = worth
			v.posture = s
		}
	}
	for _, c := range all {
		if i := firstInArc(g.p, v.posture, c, v.lines); i >= 0 {
			v.attacks = append(v.attacks, c.attacks[i])
		} else {
			v.held = append(v.held, c.held())
		}
	}
	v.attacks, v.held = g.p.Economise(v.attacks, v.held, ceiling)
	g.finishNumbers(&v, d)
	g.addDecoys(&v, d)
	return v
}

func firstInArc(p *piece, s posture, c chances, lines map[string]*line) int {
	for i := range c.attacks { // by index, since an attack is large
		if p.bears(c.mount, s, lines[c.attacks[i].Target.Tag].target.At) {
			return i
		}
	}
	return -1
}

// worthOf weighs a posture. A shot at a fallback counts for less than one at the target.
func worthOf(p *piece, s posture, all []chances, lines map[string]*line) (worth float64) {
	for _, c := range all {
		if i := firstInArc(p, s, c, lines); i == 0 && c.why == nil {
			worth += 0.1 + c.attacks[i].Expected()
		} else if i >= 0 {
			worth += (0.1 + c.attacks[i].Expected()) / 4
		}
	}
	return worth
}

func (g gunner) chances(d declared, lines map[string]*line) (all []chances, ceiling int) {
	all = make([]chances, 0, len(g.p.Design.Weapons))
	ceiling = math.MaxInt
	for _, order := range d.fires {
		if order.Heat != nil {
			ceiling = min(ceiling, *order.Heat)
		} else if len(order.Weapons) == 0 && !order.Second {
			ceiling = min(ceiling, combat.SafeHeat)
		}
		targets := g.linesOf(order, d, lines)
		for _, shot := range g.p.shots(order) {
			if len(targets) == 0 || slices.ContainsFunc(all, func(c chances) bool { return c.mount == shot.Mount }) {
				continue
			}
			c := chances{mount: shot.Mount}
			if slices.Contains(d.busy, g.p.Design.Weapons[shot.Mount].Location) {
				c.why = Hindrance{Cause: limbBusy}
				all = append(all, c)
				continue
			}
			for _, l := range targets {
				if a, why := g.aimAt(l, shot, order); why == nil {
					c.attacks = append(c.attacks, a)
				} else if l == targets[0] {
					c.why = why
				}
			}
			all = append(all, c)
		}
	}
	return all, ceiling
}

// linesOf gives the lines to an order's target and fallback, leaving out one that is gone.
func (g gunner) linesOf(order Fire, d declared, lines map[string]*line) (found []*line) {
	first, _ := g.f.target(g.p, order.Target)
	if order.Hex != (hex.Coord{}) {
		first = g.f.structureAt(order.Hex)
	}
	var fallback *piece
	if order.Fallback != "" {
		fallback, _ = g.f.target(g.p, order.Fallback)
	}
	for _, target := range []*piece{first, fallback} {
		if target == nil {
			continue
		}
		if lines[target.Tag] == nil {
			l := g.line(target, d)
			l.Lit = l.Lit || order.Searchlight && l.blocked == nil
			if len(order.Weapons) > 0 && target.unit != nil {
				l.Nemesis = "" // missiles that the order names are fired whatever the risk
			}
			lines[target.Tag] = &l
		}
		found = append(found, lines[target.Tag])
	}
	return found
}

// beyond reports whether a distance is too great for a weapon, whatever it is loaded with.
func beyond(w *unit.Weapon, distance int) bool {
	return distance > w.Long && w.Family != unit.ATM && w.Family != unit.Artillery
}

// mayReach reports whether any of the unit's weapons has the range for a target.
func (g gunner) mayReach(target *piece) bool {
	distance := g.p.At.Distance(target.At)
	return slices.ContainsFunc(g.p.Design.Weapons, func(m unit.Mount) bool { return !beyond(m.Weapon(), distance) })
}

// aimAt gives one weapon's attack along a line, or else why it makes none.
func (g gunner) aimAt(l *line, shot combat.Shot, order Fire) (a combat.Attack, why rules.Fact) {
	w := g.p.Design.Weapons[shot.Mount].Weapon()
	switch {
	case l.blocked != nil && (!l.Indirect || !w.Lobbed()):
		return a, l.blocked
	case beyond(w, l.Range):
		return a, Hindrance{Cause: outOfRange}
	case l.legsCovered && g.p.Design.IsLeg(g.p.Design.Weapons[shot.Mount].Location):
		return a, Hindrance{Cause: behindCover}
	case g.f.demolishes(l) && w.Salvo()+w.PerTrooper > 0:
		if t := g.f.Board.At(l.target.At); l.inside == nil && t.Flammable() && !t.Fire {
			shot = kindle(g.p, shot)
		}
	case l.target.unit == nil:
		shot = kindle(g.p, shot)
		if ignitesOn(w, shot.Munition) == 0 {
			return a, Hindrance{Cause: startsNoFire}
		}
	}
	a, err := g.number(l, shot)
	if err != nil && shot.Aim != "" {
		shot.Aim = ""
		a, err = g.number(l, shot)
	}
	if order.Discretion {
		a, err = g.improve(l, shot, a, err)
	}
	switch need := a.Number.Total(); {
	case err != nil:
		return a, combat.BarOf(err)
	case need > 12, a.Rounds > 0 && order.Worst > 0 && need > order.Worst:
		return a, Hindrance{Cause: tooHard, Need: need}
	}
	return a, nil
}

// number is combat's attack with the regiment's modifiers added.
func (g gunner) number(l *line, shot combat.Shot) (combat.Attack, error) {
	a, err := combat.Aim(&g.p.Fighter, &l.target.Fighter, shot, l.Situation, g.f.b.Settings.RapidFire)
	if err == nil {
		a.Number = append(a.Number, g.f.clauses.toHit(g.p, clauseFacts(a, l))...)
	}
	if l.Range <= 1 && g.f.demolishes(l) {
		a.Number = pointBlankAtStructure()
	}
	return a, err
}

func clauseFacts(a combat.Attack, l *line) regiment.Attack {
	facts := fielded.WeaponAttack(a)
	if l.target.unit == nil {
		facts.Against = ""
	}
	return facts
}

// improve picks the munition that does the most and, for a good number, a burst that seldom jams.
func (g gunner) improve(l *line, shot combat.Shot, best combat.Attack, err error) (combat.Attack, error) {
	const goodNumber, longestBurst = 8, 4
	w := g.p.Design.Weapons[shot.Mount].Weapon()
	if err == nil && best.Number.Total() <= goodNumber {
		shot.Shots = max(1, min(w.Rapid, longestBurst))
	}
	for _, shot.Munition = range w.Munitions() {
		if plain := shot.Munition == unit.Standard && shot.Shots <= 1; plain || g.p.Rounds(shot.Mount, shot.Munition) < max(1, shot.Shots) {
			continue
		}
		if a, bad := g.number(l, shot); bad == nil && (err != nil || a.Expected() > best.Expected() || g.prefers(shot.Munition, l.target)) {
			best, err = a, nil
		}
	}
	return best, err
}

// finishNumbers adds what depends on the whole volley: secondary targets, and a modifier that one attack a turn may take.
func (g gunner) finishNumbers(v *volley, d declared) {
	if len(v.attacks) == 0 {
		return
	}
	ahead := func(a combat.Attack) bool {
		return g.p.troops() || g.p.At.Bearing(g.p.Facing.Turn(v.posture.twist), v.lines[a.Target.Tag].target.At).FiringArc() == hex.Front
	}
	// The primary target is one in the forward arc if there is any, and of those the one first ordered.
	rank := func(a combat.Attack) (rank int) {
		if !ahead(a) {
			rank += 2
		}
		if a.Target.Tag != string(d.fires[len(d.fires)-1].Target) {
			rank++
		}
		return rank
	}
	slices.SortFunc(v.attacks, func(a, b combat.Attack) int {
		return cmp.Or(rank(a)-rank(b), cmp.Compare(a.Target.Tag, b.Target.Tag), a.Shot.Mount-b.Shot.Mount)
	})
	v.attacks = slices.DeleteFunc(v.attacks, func(a combat.Attack) bool {
		unseen := a.Target != v.attacks[0].Target && a.Target.Stealthy()
		if unseen {
			v.held = append(v.held, combat.Held{Mount: a.Shot.Mount, Why: combat.NotSecondary(a.Target)})
		}
		return unseen
	})
	for i, a := range v.attacks {
		if l := v.lines[a.Target.Tag]; a.Target != v.attacks[0].Target {
			l.Secondary = combat.SecondaryElsewhere
			if ahead(a) {
				l.Secondary = combat.SecondaryAhead
			}
			v.attacks[i], _ = g.number(l, a.Shot)
		}
	}
	g.favourOne(v, d)
}
