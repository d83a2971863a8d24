package centurion

import (
	"cmp"
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/turn"
)

// thrifty is the lowest number on which a unit that is left to itself spends a missile.
const thrifty = 5

// Assault is an order to paint a target if that helps, and then to fire all that has a fair chance at it.
// If the unit cannot attack that target when its moment comes, it takes the nearest that it can.
type Assault struct {
	Target turn.Tag `json:"target,omitempty"`
	// GunsOnly leaves out the paint, and whatever is counted off as it is fired.
	GunsOnly bool `json:"guns-only,omitempty"`
	// Round is loaded in each gun that takes it. Without it a gun fires its standard round, or HEAF where that does more.
	Round Round `json:"round,omitempty"`
}

// Kind implements battle.Instruction.
func (Assault) Kind() turn.Kind { return "attack" }

func (o Assault) String() string {
	attack := fmt.Sprintf("attack %s with %s", cmp.Or(o.Target, "the nearest enemy"), either(o.GunsOnly, "guns alone", "everything"))
	return attack + only(o.Round != "", ", loading "+string(o.Round))
}

// choose finds the target, and on a real table the range last declared to it.
func (o Assault) choose(s *scene, p *Piece) (t *Piece, aim Fire, shots []Shot) {
	known := s.contacts(p)
	slices.SortStableFunc(known, func(x, y Fire) int { return either(y.Target == o.Target, 1, 0) - either(x.Target == o.Target, 1, 0) })
	for _, aim := range known {
		t, err := s.enemy(p, aim.Target)
		if err != nil || s.phase == Opportunity && (s.game.OnMap() || !s.catches(p, t)) {
			continue
		}
		aim.Round = o.Round
		if shots := s.attack(p, t, aim, o.GunsOnly); len(shots) > 0 {
			return t, aim, shots
		}
	}
	return nil, Fire{}, nil
}

// prepare lets a unit with no shot simply hold its fire.
func (o Assault) prepare(s *scene, p *Piece) (plan, error) {
	if s.drafts != nil && o.Round != "" && !among(o.Round, p.GunRounds()...) {
		return plan{}, rules.Refuse("%s has no gun that fires %s.", p.Tag, o.Round)
	}
	t, aim, shots := o.choose(s, p)
	switch {
	case s.drafts != nil && s.phase != Combat && s.phase != AirRuns:
		return plan{}, nil
	case t == nil:
		return plan{preview: []string{"As things stand it has no shot."}}, nil
	}
	var preview []string
	var used Account
	for _, shot := range shots {
		preview = append(preview, fmt.Sprintf("%s on %s at %s %s.", shot, t.Tag, inches(shot.Range), shot.number(&used)))
	}
	return plan{s.credited(preview, used), func(pl *play) { o.strike(pl, p, t, aim) }}, nil
}

// strike does the attack's part in the phase. What is refused along the way is left out.
func (o Assault) strike(pl *play, p, t *Piece, aim Fire) {
	aim.Target = t.Tag
	paints := !o.GunsOnly && pl.worthPainting(p, t, aim)
	if paints && among(pl.phase, PaintPhase, AirRuns) {
		_ = pl.do(Paint{Target: t.Tag, Range: aim.Range, Facing: aim.Facing}, p)
	}
	if pl.phase == PaintPhase {
		return
	}
	aim.With = aim.With.and(selfPaint, paints && pl.opportunity())
	for _, shot := range pl.attack(p, t, aim, o.GunsOnly) {
		if (shot.Weapon.expended() || shot.Round != "") && pl.inPlay(t) {
			launch := aim
			launch.Weapon, launch.Count, launch.Round = shot.Weapon.Name, shot.Count, shot.Round
			_ = pl.do(launch, p)
		}
	}
	aim.Round = ""
	_ = pl.do(aim, p)
}

// worthPainting reports whether a vehicle's paint could take a shield out of the way, at no cost to its fire.
func (s *scene) worthPainting(p, t *Piece, aim Fire) bool {
	if p.Kind.squad() || p.Out[gunner] || p.Turn.Paints || t.Turn.Painted || t.shields() == (ByFacing{}) {
		return false
	}
	attempt, err := Paint{Range: aim.Range, Facing: aim.Facing}.painting(s, p, t)
	return err == nil && attempt.unrolled(&Account{}).Number.total() > 0
}

// attack lists the shots that a piece would make at a target, and spends nothing.
func (s *scene) attack(p, t *Piece, aim Fire, gunsOnly bool) (shots []Shot) {
	netted := p.Turn.Watch == airDefence
	if s.ready(p) != nil || p.mayFire() != nil || p.Turn.FiredIn != "" || t.tooFast() != netted || netted && !t.Turn.Locked {
		return nil
	}
	if p.Kind == aircraft {
		p = new(*p) // trying a target must not fix its flight path
	}
	aim.Target = t.Tag
	aim, _ = aim.aimed(s, p, t) // only a place can be refused
	for _, m := range p.arms() {
		w := m.Weapon.weapon()
		repeated := slices.ContainsFunc(shots, func(other Shot) bool { return other.Weapon.Name == w.Name })
		if w.expended() && (gunsOnly || repeated) || w.Range > 0 && aim.Range > w.Range || aim.bearsOn(p, m) != nil {
			continue
		}
		aim.Count = p.salvoOf(m, w)
		shot := s.bestLoad(aim, p, t, w)
		if _, err := aim.allowed(s, p, t, shot); err != nil || p.crewed(shot) != nil {
			continue
		}
		number := shot.number(&Account{}).total()
		wasted := number < thrifty || t.Kind.squad() && !shot.antiPersonnel() && shot.bursts() == "" || s.game.worth(shot, t) == 0
		if number > 0 && (!w.expended() || !wasted) {
			shots = append(shots, shot)
		}
	}
	return shots
}

// bestLoad gives a weapon's shot with the round that was asked for, if it can fire that at the target, and otherwise with its own choice.
func (s *scene) bestLoad(aim Fire, p, t *Piece, w Weapon) Shot {
	loaded := func(round Round) Shot {
		aim.Round = round
		return aim.load(s, p, t, w)
	}
	if asked := loaded(aim.Round); asked.Round != "" && asked.Check() == nil {
		return asked
	}
	standard := loaded("")
	if w.HEAF && t.Kind.squad() && s.expect(t, []Shot{loaded(heaf)}).Damage > s.expect(t, []Shot{standard}).Damage {
		return loaded(heaf)
	}
	return standard
}

// salvoOf is how many of a mount's missiles or rockets a unit fires when it is left to itself.
func (p *Piece) salvoOf(m *Mount, w Weapon) int {
	const rockets = 5
	switch {
	case w.Class == rocket:
		return min(m.Left, rockets)
	case among(w.Name, tvlg, longTVLG, apm):
		return min(m.Left, tvlgsATurn, either(p.Kind.squad(), p.strength().tvlgs, tvlgsATurn))
	}
	return either(w.expended(), 1, 0)
}

// trooperWorth is the boxes of a vehicle that one trooper counts for, when attacks are compared.
const trooperWorth = 4

// worth is the mean damage of one hit.
func (g *Game) worth(shot Shot, t *Piece) float64 {
	w := shot.Weapon
	switch {
	case w.Class == homing:
		return hellDamage / 2
	case shot.bursts() != "":
		harms := among(shot.bursts(), hafe, graviticBomb) || shot.bursts() == glad && shot.With.has(painted)
		return either(harms, 2.0*hafeDamage, 0)
	case t.Kind.squad():
		const fairRoll = 7
		hurt := wound{Row: shot.row(1), Face: fairRoll, Modifiers: append(shot.With.shelter(shot.Round == heaf), shot.toWound...)}
		return trooperWorth * (0.25 + float64(hurt.dead(g.Charts))*2/3)
	case w.Class == laser:
		return 1.5 * float64(max(1, w.Points)) // it goes deep
	}
	return float64(cmp.Or(w.Points, g.Charts.Template(w.Template).Boxes(), hafeDamage))
}

// expect sums up some shots at a target.
func (s *scene) expect(t *Piece, shots []Shot) (sum battle.UnitChoice) {
	for _, shot := range shots {
		chance := shot.number(&Account{}).chance(string(shot.Weapon.Name))
		sum.Rolls = append(sum.Rolls, chance)
		sum.Damage += float64(chance.Odds * float64(shot.Count*max(1, shot.Weapon.Burst)) * s.game.worth(shot, t))
	}
	return sum
}

// answerRuns has the units of the net that were given no order fire at the aircraft by themselves.
// On a real table, one whose range nobody has declared fires only what reaches the whole table.
func (pl *play) answerRuns() {
	const salvo = 2
	for _, p := range pl.everyone() {
		for _, t := range pl.side(p.Side.Opponent()) {
			if !t.Turn.Flying || p.Turn.FiredIn != "" || !pl.game.scene(pl.b, AirDefence).hasPart(p, AirDefence) {
				continue
			}
			near, known := p.Contacts[t.Tag]
			aim := Fire{Target: t.Tag, Range: near.Range}
			for _, m := range p.arms() {
				if m.Weapon.weapon().Class == sam {
					_ = pl.do(Fire{Weapon: m.Weapon, Count: min(m.Left, salvo), Target: t.Tag, Range: aim.Range}, p) // it may have no lock
				}
			}
			if pl.game.OnMap() || known && near.Turn == pl.b.Turn {
				_ = pl.do(aim, p) // it may have no gun that reaches
			}
		}
	}
}
