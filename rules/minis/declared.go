package minis

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/tactics"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// declaration is a fire order at a unit, in a battle with no map.
type declaration struct {
	from, to *piece
	Fire
}

func (t *scene) declarations(orders []turn.Order) (all []declaration) {
	for o, f := range battle.Each[Fire](orders) {
		if to := t.piece(f.tag()); to != nil && f.Blow == "" {
			all = append(all, declaration{t.piece(o.Unit), to, f})
		}
	}
	return all
}

func (d declaration) claim() battle.Claim {
	return battle.Claim{From: d.from.tag(), To: d.to.tag(), Range: float64(d.Range) / float64(inch)}
}

func (d declaration) aspect() tactics.Aspect {
	return tactics.Aspect{From: d.from.tag(), To: d.to.tag(), InTheBack: d.Side == combat.Rear, Ahead: d.Angle <= halfArc}
}

// slack is how far two true measurements between the units can differ: by an inch, and by the spread of each squad.
func (d declaration) slack() Distance { return inch + d.from.Spread + d.to.Spread }

// claims gives the ranges declared between the same two units, in either direction.
func (d declaration) claims(all []declaration) tactics.Claims {
	claims := tactics.Claims{Slack: float64(d.slack()) / float64(inch)}
	for _, other := range all {
		if other.from == d.from && other.to == d.to || d.answeredBy(other) {
			claims.Made = append(claims.Made, other.claim())
		}
	}
	return claims
}

func (d declaration) answeredBy(other declaration) bool {
	return other.from == d.to && other.to == d.from
}

// overlooksCover reports whether it declares less cover than its target has taken, without shooting from a side that would get round it.
func (d declaration) overlooksCover() bool {
	recorded := d.to.Cover
	if d.Cover == "" || d.Cover == recorded || d.to.Squad == nil && !recorded.surrounds() {
		return false
	}
	lesser := slices.Index(Covers(), d.Cover) < slices.Index(Covers(), recorded)
	return recorded.surrounds() || lesser && d.Side == combat.Front
}

func (d declaration) coverKept() CoverKept {
	return CoverKept{Unit: d.from.Tag, Target: d.to.Tag, Declared: d.Cover, At: d.to.position}
}

// doubts points out, as the order is given, what in it contradicts the sheets.
func (d declaration) doubts() (lines phrases) {
	lines.add(d.overlooksCover(), "%s", d.coverKept().Words(rules.Names{}))
	for _, last := range []declaration{lastFire(d.from, d.to), lastFire(d.to, d.from)} {
		if last.Target != "" && max(last.Range-d.Range, d.Range-last.Range) > d.slack() {
			lines.add(true, "Check the range: it was %s when %s last fired, and neither has moved since.", last.Range, last.from.Tag)
			break
		}
	}
	return lines
}

func lastFire(from, to *piece) declaration {
	if from.Last == nil || from.Last.Target != to.Tag {
		return declaration{}
	}
	return declaration{from, to, *from.Last}
}

// checkClaim refuses a range that contradicts another that its side has sealed.
func (t *scene) checkClaim(o turn.Order, sealed turn.Orders) error {
	all := t.declarations(sealed.With(o))
	for _, d := range t.declarations([]turn.Order{o}) {
		if err := d.claims(all).Check(d.claim()); err != nil {
			return err
		}
	}
	return nil
}

// Disputes implements battle.Measurer.
func (g *Game) Disputes(b *battle.Battle, orders turn.Orders) (disputes []battle.Dispute) {
	if g.OnMap() {
		return nil
	}
	all := g.scene(b).declarations(orders)
	for _, d := range all {
		for _, dispute := range d.claims(all).Disputes() {
			if !slices.Contains(disputes, dispute) {
				disputes = append(disputes, dispute)
			}
		}
	}
	return disputes
}

// ClaimOf implements battle.Measurer.
func (g *Game) ClaimOf(b *battle.Battle, o turn.Order) (battle.Claim, bool) {
	if declared := g.scene(b).declarations([]turn.Order{o}); len(declared) > 0 && declared[0].from != nil {
		return declared[0].claim(), true
	}
	return battle.Claim{}, false
}

// AtRange implements battle.Measurer.
func (*Game) AtRange(o turn.Order, distance float64) battle.Instruction {
	fire, _ := battle.Read[Fire](o)
	fire.Range = fromInches(distance)
	return fire
}

func fromInches(inches float64) Distance { return tactics.OnTable(tactics.Point{X: inches}).X }

// reconcile says which of a window's declarations contradict each other or the sheets, and gives the orders as they count.
func (s *play) reconcile(orders []turn.Order) []turn.Order {
	all := s.declarations(orders)
	orders = slices.Clone(orders)
	for _, dispute := range s.Disputes(s.b, orders) {
		s.reveal(s.piece(dispute.Long.From))
		s.say(s.piece(dispute.Long.From), tactics.RangeDisputed{Dispute: dispute})
	}
	for i, o := range orders {
		for _, d := range s.declarations([]turn.Order{o}) {
			if d.overlooksCover() {
				s.say(d.from, d.coverKept())
			}
			d.Range = fromInches(d.claims(all).Settled(d.claim()))
			orders[i].Data = battle.NewOrder(o.Unit, s.settleSide(d, all)).Data
		}
	}
	return orders
}

// settleSide takes away a shot in the back at a unit that declares the firer to be in front of it.
func (s *play) settleSide(d declaration, all []declaration) Fire {
	var aspects []tactics.Aspect
	for _, other := range all {
		aspects = append(aspects, other.aspect())
	}
	if dispute, found := d.aspect().Dispute(aspects); found {
		s.say(d.from, dispute)
		d.Side = combat.Front
	}
	return d.Fire
}

// CoverKept is cover that counts although a shot declares another.
type CoverKept struct {
	Unit     string   `json:"unit"`
	Target   string   `json:"target"`
	Declared Cover    `json:"declared"`
	At       position `json:"at"`
}

// Kind implements rules.Fact.
func (CoverKept) Kind() rules.FactKind { return "minis.cover-kept" }

// Words implements rules.Fact.
func (f CoverKept) Words(rules.Names) words.Text {
	text := words.Bold("The cover disagrees.")
	text = text.Plain(" %s declares %s, but %s is %s, which counts.", f.Unit, f.Declared.words(), f.Target, f.At.whereabouts())
	if f.At.Cover.surrounds() {
		return text
	}
	return text.Plain(" Only a shot from its side or rear gets round that.")
}
