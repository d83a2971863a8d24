package mechd20

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/tactics"
	"adjutant/rules/turn"
)

// Aim is what an attacker declares from the table.
type Aim struct {
	Target turn.Tag `json:"target,omitempty"`
	// Range may be left out when both hexes are known, and Defence if it is the one on the target's card.
	Range   *int `json:"range,omitempty"`
	Defence int  `json:"defence,omitempty"`
	Cover   int  `json:"cover,omitempty"`
}

// terms gives the declared figures: "range 3, defence 12".
func (a Aim) terms() string {
	var parts []string
	if a.Range != nil {
		parts = append(parts, fmt.Sprint("range ", *a.Range))
	}
	parts = withFigure(parts, "defence %d", a.Defence)
	return strings.Join(withFigure(parts, "cover %d", a.Cover), ", ")
}

// Attack is the order for one weapon. With no target, it holds its fire.
type Attack struct {
	Weapon string `json:"weapon"`
	Aim
}

// Kind implements battle.Instruction.
func (Attack) Kind() turn.Kind { return "attack" }

func (a Attack) String() string {
	if a.Target == "" {
		return "hold fire with the " + a.Weapon
	}
	return strings.TrimSuffix(fmt.Sprintf("%s at %s, %s", a.Weapon, a.Target, a.terms()), ", ")
}

// WeaponNames lists a unit's weapons that work.
func (g *Game) WeaponNames(b *battle.Battle, u *battle.Unit) []string {
	var listed []string
	for _, w := range g.field(b).piece(u.Tag).weapons() {
		listed = append(listed, w.Name)
	}
	return listed
}

// Attacks gives a unit's orders for one aim: with the weapon named, or else with all that can reach.
func (g *Game) Attacks(b *battle.Battle, u *battle.Unit, weapon string, aim Aim) ([]turn.Order, error) {
	f := g.field(b)
	p := f.piece(u.Tag)
	weapons := p.weapons()
	if weapon != "" {
		named, err := weaponIndex(weapons).Find(weapon)
		if err != nil {
			return nil, err
		}
		if err := f.checkClaim(p, Attack{Weapon: named.Name, Aim: aim}); err != nil {
			return nil, err
		}
		weapons = []Weapon{named}
	}
	switch {
	case len(weapons) == 0:
		return nil, obstacle{Rule: unarmed, Unit: p.ref()}
	case b.Step.Remeasuring(): // only the range is taken, and it may be one that no weapon reaches
		return []turn.Order{battle.NewOrder(u.Tag, Attack{Weapon: weapons[0].Name, Aim: aim})}, nil
	}
	return f.attacks(p, weapons, aim)
}

func (f field) attacks(p *piece, weapons []Weapon, aim Aim) ([]turn.Order, error) {
	return eachAble(weapons, func(w Weapon) (turn.Order, error) {
		attack := Attack{Weapon: w.Name, Aim: aim}
		preview := f.previewAttack
		if f.OnMap() && f.b.Step.Name != Combat {
			preview = f.previewAhead
		}
		_, err := preview(p, attack)
		return battle.NewOrder(p.tag(), attack), err
	})
}

func (f field) previewAttack(p *piece, a Attack) ([]string, error) {
	if a.Target == "" {
		return nil, nil
	}
	shot, err := f.shot(p, a)
	if err != nil {
		return nil, err
	}
	return append([]string{shot.preview()}, f.warnings(p, a)...), nil
}

// shot checks an attack against the table as it stands.
func (f field) shot(p *piece, a Attack) (Shot, error) {
	target := f.piece(a.Target)
	weapons := p.weapons()
	i := slices.IndexFunc(weapons, func(w Weapon) bool { return w.Name == a.Weapon })
	hexes, measured := p.rangeTo(target)
	switch friend := target.unit.Side == p.unit.Side; {
	case i < 0:
		return Shot{}, obstacle{Rule: weaponLost, Unit: p.ref(), Weapon: a.Weapon}
	case target.unit.State != battle.InPlay:
		return Shot{}, obstacle{Rule: outOfPlay, Unit: target.ref(), State: target.unit.State}
	case weapons[i].Type == gel && !friend:
		return Shot{}, rules.Refuse("Repair GEL is for allied 'Mechs, and %s is the enemy's.", target)
	case weapons[i].Type != gel && friend:
		return Shot{}, rules.Refuse("%s is on your own side.", target)
	case target.riding():
		return Shot{}, obstacle{Rule: targetRiding, Unit: target.ref(), Other: f.piece(target.Carrier).ref()}
	case a.Defence == 0 && target.Card.Defence == 0:
		return Shot{}, rules.Refuse("The card of %s has no defence in this battle. Give defence:.", target)
	case a.Range == nil && !measured:
		return Shot{}, obstacle{Rule: rangeUnknown, Unit: p.ref(), Other: target.ref()}
	case a.Range != nil && measured && *a.Range != hexes:
		return Shot{}, obstacle{Rule: rangeWrong, From: p.at(), To: target.at(), Figure: *a.Range}
	case a.Range != nil:
		hexes = *a.Range
	}
	shot := Shot{
		Weapon: weapons[i], Target: target.Card.Kind, Prone: target.Prone, Range: hexes, Cover: a.Cover,
		Defence: cmp.Or(a.Defence, target.Card.Defence), Figures: f.b.Settings.House,
	}
	if _, tooLow := f.doubt(p, a); tooLow {
		shot.Defence = target.Card.Defence
	}
	if err := shot.check(); err != nil {
		return Shot{}, err
	}
	shot.Linked = f.linked(p)
	if f.OnMap() {
		return f.sighted(shot, p, target)
	}
	return shot, nil
}

// firing is an attack that will be rolled.
type firing struct {
	Shot
	by, at *piece
}

// turn puts Targeting Lasers first, so that their network gains by them, and
// then GEL, so that it mends only damage from before.
func (f firing) turn() int {
	return -slices.Index([]WeaponType{gel, targetingLaser}, f.Weapon.Type)
}

// combat rolls every attack. They are simultaneous, so nothing is lost to them until all are made.
func (s play) combat(orders []turn.Order) {
	before := map[*piece]condition{}
	for _, p := range s.Pieces {
		if !s.OnMap() {
			p.Heat = 0
		}
		before[p] = p.condition()
	}
	firings := s.declare(orders)
	slices.SortStableFunc(firings, func(a, b firing) int {
		return cmp.Or(a.turn()-b.turn(), slices.Index(s.b.Units, a.by.unit)-slices.Index(s.b.Units, b.by.unit))
	})
	painters := map[*piece][]*piece{}
	for _, f := range firings {
		paints := f.Weapon.Type == targetingLaser
		f.Painted = !paints && slices.ContainsFunc(painters[f.at], func(painter *piece) bool { return sameNetwork(painter, f.by) })
		hit := s.fire(f)
		if hit && paints {
			painters[f.at] = append(painters[f.at], f.by)
			s.report.Add(Painted{Target: f.at.tag(), By: f.by.tag()})
		}
	}
	for _, p := range s.inPlay(func(p *piece) bool { return !p.condition().equal(before[p]) && !p.dead() }) {
		s.report.Add(Fared{Unit: p.tag(), Name: p.unit.Name, Condition: p.condition()})
	}
	for _, p := range s.inPlay(func(p *piece) bool { return p.Card.Kind == Mech && !p.dead() }) {
		if s.OnMap() {
			s.strain(p, before[p])
		} else if p.Heat > 0 {
			s.report.Add(HeatReferred{Unit: p.tag(), Heat: p.Heat})
		}
	}
	s.cleanUp()
}

// declare keeps the attacks that can still be made, and has each piece remember its own.
func (s play) declare(orders []turn.Order) (firings []firing) {
	claims := claimsIn(orders)
	for _, dispute := range claims.Disputes() {
		s.report.Add(tactics.RangeDisputed{Dispute: dispute})
	}
	var doubts []DefenceDoubted
	for o, attack := range battle.Each[Attack](orders) {
		p := s.piece(o.Unit)
		if p.Fired != s.b.Turn {
			p.Last = nil
			p.Fired = s.b.Turn
		}
		if attack.Target == "" {
			continue
		}
		if _, measured := p.rangeTo(s.piece(attack.Target)); attack.Range != nil && !measured {
			attack.Range = new(int(claims.Settled(claimOf(o.Unit, attack))))
		}
		shot, err := s.shot(p, attack)
		if err := cmp.Or(s.idle(p, Combat), err); err != nil {
			s.report.Add(lapse(p, Combat, attack.Weapon, err))
			continue
		}
		if doubted, doubtful := s.doubt(p, attack); doubtful && !slices.Contains(doubts, doubted) {
			doubts = append(doubts, doubted)
			s.report.Add(doubted)
		}
		p.Last = append(p.Last, attack)
		firings = append(firings, firing{shot, p, s.piece(attack.Target)})
	}
	return firings
}

func (s play) fire(f firing) (hit bool) {
	s.roll = s.roll.For("%s %s", f.by.tag(), f.Weapon.Name)
	v := f.Roll(Deck{Targeting: s.Targeting}.Table(), s.roll)
	attacked := Attacked{Unit: f.by.tag(), Target: f.at.tag(), Range: f.Range, Volley: v}
	if f.by.Card.Kind == Infantry {
		attacked.Troops = new(f.by.troops())
	}
	if s.OnMap() && f.by.Card.Kind == Mech {
		f.by.Heat += f.Weapon.firingHeat()
	}
	s.report.Add(attacked)
	if located, rolled := v.Located(); rolled {
		s.report.AddToLog(rules.Everyone(), located)
	}
	switch {
	case len(v.Hits) == 0:
	case v.Repairs:
		s.repair(f.at, v.byLocation())
	case f.Target == Infantry:
		f.at.wound(v.byLocation().total(), f.by.tag())
	default:
		f.at.Heat += v.Heat
		s.strike(f.at, v.byLocation(), s.critical(f.at, v), f.by.tag())
	}
	return v.struck()
}
