package centurion

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/tactics"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// On a real table the players measure. Nothing moves while they paint and fire, so two units are then one distance apart,
// with the same woods between them, and each shows the other one side.

// declaration is what an order to fire or paint says of the line between two units on the table.
type declaration struct {
	from, to *Piece
	distance int
	facing   Facing
	with     Circumstances
	weapon   WeaponName
}

func (s *scene) declarationOf(o turn.Order) (declaration, bool) {
	var d declaration
	if fire, ok := battle.Read[Fire](o); ok {
		d = declaration{to: s.game.Pieces[fire.Target], distance: fire.Range, facing: fire.Facing, with: fire.With, weapon: fire.Weapon}
	} else if paint, ok := battle.Read[Paint](o); ok {
		d = declaration{to: s.game.Pieces[paint.Target], distance: paint.Range, facing: paint.Facing, with: paint.With}
	}
	d.from = s.game.Pieces[o.Unit]
	return d, d.from != nil && d.to != nil && d.from.Kind.onTable() && s.inView(d.to) && s.sighting(d.to) == identified
}

// restate gives an order with what this declaration says in place of its own.
func (d declaration) restate(o turn.Order) turn.Order {
	if fire, ok := battle.Read[Fire](o); ok {
		fire.Range, fire.Facing, fire.With = d.distance, d.facing, d.with
		o.Data = battle.NewOrder(o.Unit, fire).Data
	} else if paint, ok := battle.Read[Paint](o); ok {
		paint.Range, paint.Facing, paint.With = d.distance, d.facing, d.with
		o.Data = battle.NewOrder(o.Unit, paint).Data
	}
	return o
}

func (d declaration) claim() battle.Claim {
	return battle.Claim{From: d.from.Tag, To: d.to.Tag, Range: float64(d.distance)}
}

// sided reports whether the table settles the side that is struck. A squad has no sides, and one in close assault picks any.
func (d declaration) sided() bool {
	return d.to.Kind.vehicle() && (!d.from.Kind.squad() || d.distance > 0)
}

// aspect takes an order for a weapon that is fixed in the hull to say that the target is ahead.
func (d declaration) aspect() tactics.Aspect {
	mounts := where(d.from.arms(), func(m *Mount) bool { return m.Weapon == d.weapon })
	ahead := len(mounts) > 0 && len(where(mounts, (*Mount).fixed)) == len(mounts)
	return tactics.Aspect{From: d.from.Tag, To: d.to.Tag, InTheBack: d.sided() && d.facing == sternFacing, Ahead: ahead}
}

// woodsOf gives the thickest woods among some circumstances, if there are any.
func woodsOf(with Circumstances) Terrain {
	return cmp.Or(either(with.has(Circumstance(heavyWoods)), heavyWoods, ""), either(with.has(Circumstance(lightWoods)), lightWoods, ""))
}

// shelter gives the woods that the target's sheet has it in.
func (d declaration) shelter() Terrain {
	return either(d.to.Altitude == napOfEarth, woodsOf(Circumstances{Circumstance(d.to.Terrain)}), "")
}

// between gives the declared woods that the target's sheet does not account for, and that so lie between the two.
func (d declaration) between() Terrain {
	declared := woodsOf(d.with)
	return either(d.with.has(indirect) || among(d.shelter(), declared, heavyWoods), "", declared)
}

// declarations are those of one window.
type declarations []declaration

func (s *scene) declarations(orders []turn.Order) (all declarations) {
	for _, o := range orders {
		if d, made := s.declarationOf(o); made {
			all = append(all, d)
		}
	}
	return all
}

func (all declarations) claims() tactics.Claims {
	claims := tactics.Claims{Slack: 1} // two tapes may round one distance differently
	for _, d := range all {
		claims.Made = append(claims.Made, d.claim())
	}
	return claims
}

func (all declarations) aspects() (aspects []tactics.Aspect) {
	for _, d := range all {
		aspects = append(aspects, d.aspect())
	}
	return aspects
}

// facingOf gives the side of its target that any of a unit's orders names.
func (all declarations) facingOf(d declaration) (facing Facing) {
	for _, other := range all {
		if other.from == d.from && other.to == d.to && d.sided() {
			facing = cmp.Or(facing, other.facing)
		}
	}
	return facing
}

// overlooked finds woods that another order declares on the same line, if they are thicker than any that count for this one.
func (all declarations) overlooked(d declaration) (dispute WoodsDisputed, found bool) {
	counted := woodsOf(d.with.and(Circumstance(d.shelter()), true))
	for _, other := range all {
		sameLine := other.from == d.from && other.to == d.to || other.from == d.to && other.to == d.from
		if woods := other.between(); sameLine && woods != "" && !among(counted, woods, heavyWoods) && !d.with.has(indirect) {
			dispute, counted = WoodsDisputed{Unit: other.from.Tag, Target: other.to.Tag, Woods: woods}, woods
		}
	}
	return dispute, dispute.Woods != ""
}

// checkDeclared refuses an order that contradicts another of its side's, and points out what the sheets or earlier turns speak against.
func (s *scene) checkDeclared(o turn.Order, others []turn.Order) (warnings []string, _ error) {
	d, made := s.declarationOf(o)
	if !made || s.game.OnMap() {
		return nil, nil
	}
	all := s.declarations(others)
	named := all.facingOf(d)
	err := cmp.Or(all.claims().Check(d.claim()), need(named == "" || among(d.facing, "", named),
		"Another order has %s facing the %s of %s, not its %s. Give the same facing, or cancel that order first.",
		d.from.Tag, named, d.to.Tag, d.facing))
	return append(d.doubtsOfCover(), d.doubtsOfPlace(s.b.Turn)...), err
}

func (d declaration) doubtsOfCover() (warnings []string) {
	if d.between() != "" {
		warnings = append(warnings, fmt.Sprintf("The sheet of %s does not have it in %s, so they lie between, and count both ways.",
			d.to.Tag, d.between()))
	}
	if woodsOf(d.with) == lightWoods && d.shelter() == heavyWoods {
		warnings = append(warnings, fmt.Sprintf("Careful: the sheet of %s has it in heavy woods, which count instead.", d.to.Tag))
	}
	for _, cover := range (Circumstances{lightCover, hardCover, concreteCover}) {
		if d.with.has(cover) && !d.to.Kind.squad() {
			warnings = append(warnings, fmt.Sprintf("Careful: %s shelters only infantry, and does nothing for %s.", cover, d.to.Tag))
		}
	}
	if d.with.has(lightCover) && d.to.DugIn {
		warnings = append(warnings, fmt.Sprintf("Careful: the sheet of %s has it dug in, so hard cover counts instead.", d.to.Tag))
	}
	return warnings
}

func (d declaration) doubtsOfPlace(now int) (warnings []string) {
	last, known := d.from.Contacts[d.to.Tag]
	if !known || last.Turn < now-1 {
		return nil
	}
	moved := d.from.Turn.Inches + d.to.Turn.Inches
	if math.Abs(float64(d.distance-last.Range)) > float64(moved+1) {
		warnings = append(warnings, fmt.Sprintf(
			"Careful: the last range declared between %s and %s was %s, and they have moved %s this turn.",
			d.from.Tag, d.to.Tag, inches(last.Range), inches(moved)))
	}
	if moved == 0 && d.sided() && last.Facing != "" && last.Facing != cmp.Or(d.facing, frontFacing) {
		warnings = append(warnings, fmt.Sprintf("Careful: %s last faced the %s of %s, and neither has moved this turn.",
			d.from.Tag, last.Facing, d.to.Tag))
	}
	return warnings
}

// reconcile reports the declarations on which the sides disagree before any die is rolled, and gives the orders as they count.
// A silent unit can then answer fire at the range that its enemy declared.
func (pl *play) reconcile(orders turn.Orders) turn.Orders {
	all := pl.declarations(orders)
	claims := all.claims()
	var told []rules.Fact
	tell := func(dispute rules.Fact) {
		if !slices.Contains(told, dispute) {
			told = append(told, dispute)
			pl.report.Add(dispute)
		}
	}
	for _, dispute := range claims.Disputes() {
		tell(tactics.RangeDisputed{Dispute: dispute})
	}
	orders = slices.Clone(orders)
	pl.measured = true
	for i, o := range orders {
		d, made := pl.declarationOf(o)
		if !made {
			continue
		}
		d.distance = int(claims.Settled(d.claim()))
		d.facing = cmp.Or(d.facing, all.facingOf(d))
		if dispute, found := d.aspect().Dispute(all.aspects()); found {
			tell(dispute)
			d.facing = frontFacing
		}
		if dispute, found := all.overlooked(d); found {
			tell(dispute)
			d.with = d.with.and(Circumstance(dispute.Woods), true)
		}
		if d.aspect().InTheBack {
			d.to.Turn.Astern = append(d.to.Turn.Astern, d.from.Tag)
		}
		orders[i] = d.restate(o)
		pl.meet(d.from, d.to, d.distance, d.facing)
	}
	return orders
}

// Disputes implements battle.Measurer.
func (g *Game) Disputes(b *battle.Battle, orders turn.Orders) []battle.Dispute {
	if g.OnMap() || b.Step.Name != Fighting {
		return nil
	}
	return g.scene(b, Fighting).declarations(orders).claims().Disputes()
}

// ClaimOf implements battle.Measurer.
func (g *Game) ClaimOf(b *battle.Battle, o turn.Order) (battle.Claim, bool) {
	if d, made := g.scene(b, b.Step.Name).declarationOf(o); made {
		return d.claim(), true
	}
	return battle.Claim{}, false
}

// AtRange implements battle.Measurer.
func (*Game) AtRange(o turn.Order, distance float64) battle.Instruction {
	if paint, ok := battle.Read[Paint](o); ok {
		paint.Range = int(math.Ceil(distance))
		return paint
	}
	fire, _ := battle.Read[Fire](o)
	fire.Range = int(math.Ceil(distance))
	return fire
}

// WoodsDisputed is woods that one order declares between two units, and another leaves out.
type WoodsDisputed struct {
	Unit   turn.Tag `json:"unit"`
	Target turn.Tag `json:"target"`
	Woods  Terrain  `json:"woods"`
}

// Kind implements rules.Fact.
func (WoodsDisputed) Kind() rules.FactKind { return "centurion.woods-disputed" }

// Words implements rules.Fact.
func (f WoodsDisputed) Words(rules.Names) words.Text {
	return words.Bold("The cover disagrees.").
		Plain(" %s declares %s between it and %s, and another order does not. They count for both.", f.Unit, f.Woods, f.Target)
}
