package battletech

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/hex"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
)

func (g gunner) checkAttack(phase battle.PhaseName, o *turn.Order) ([]string, error) {
	if err := g.readWeapons(o); err != nil {
		return nil, err
	}
	fire, isFire := battle.Read[Fire](*o)
	if fire.Second {
		o.Slot = secondSlot
	}
	orders := turn.Orders(g.f.sealed(g.p.side())).With(*o)
	if use, ok := battle.Read[Use](*o); ok {
		o.Secret = use.Task == LayMines
		return g.f.mechanic(g.p).check(phase, use, orders)
	}
	if blow, ok := battle.Read[Physical](*o); ok {
		if blow.Target == "" {
			blow, _ = g.f.brawler(g.p).offered(blow)
			rewrite(o, blow)
		}
		if blow.Target == "" {
			return nil, rules.Refuse("%s has no enemy within reach of a %s.", g.p.Tag, blow.Blow)
		}
		return g.f.brawler(g.p).checkPhysical(phase, blow, orders)
	}
	if _, ok := battle.Read[UnjamNext](*o); ok {
		return g.checkUnjamNext(phase)
	}
	if strike, ok := battle.Read[AirStrike](*o); ok {
		return g.f.airWing(g.p.side()).check(phase, g.p, strike)
	}
	if isFire && fire.holds() {
		return nil, nil
	}
	if err := g.mustBeFreeToShoot(phase, o.Kind, orders); err != nil {
		return nil, err
	}
	if bombard, ok := battle.Read[Bombard](*o); ok {
		o.Secret = true
		return g.f.gunCrew(g.p).checkBombard(bombard)
	}
	if g.p.offBoard() {
		return nil, rules.Refuse("%s is off the map, so it can only fire artillery. Use %s.", g.p.Tag, rules.FireArtillery)
	}
	if spot, ok := battle.Read[Spot](*o); ok {
		return g.checkSpot(spot)
	}
	if _, ok := battle.Read[Unjam](*o); ok {
		return g.checkUnjam(phase, orders)
	}
	if !isFire {
		return nil, rules.Refuse("This window is for attacks: %s, physical, spot, unjam or artillery. Units move again next turn.",
			rules.Fire)
	}
	if fire.AtWill || len(fire.Then) > 0 {
		if err := cmp.Or(g.checkTargets(fire), g.checkLoads(fire)); err != nil {
			return nil, err
		}
		fire = g.pickTarget(fire, g.declare(orders, g.f.spotters(orders)), false)
		rewrite(o, fire)
		orders = orders.With(*o)
	}
	return g.checkFire(fire, orders)
}

func (g gunner) mustBeFreeToShoot(phase battle.PhaseName, kind turn.Kind, orders []turn.Order) error {
	if _, unjamming := last[Unjam](orders, g.p); unjamming && kind != (Unjam{}).Kind() {
		return rules.Refuse("%s has orders to clear a jam, so it cannot fire or spot. %s takes them back.", g.p.Tag, rules.CancelOrders)
	}
	if err := g.f.mechanic(g.p).mustBeIdle(orders); err != nil {
		return err
	}
	if err := g.p.CanFire(); err != nil || mayShoot(g.p, phase) {
		return err
	}
	return rules.Refuse("%s has had its chance to fire this turn. It can still make a physical attack.", g.p.Tag)
}

func (g gunner) checkUnjam(phase battle.PhaseName, orders []turn.Order) ([]string, error) {
	fire, _ := last[Fire](orders, g.p)
	if _, spots := last[Spot](orders, g.p); spots || fire.Target != "" || phase != Attacks {
		return nil, rules.Refuse("A unit cannot fire, spot or overrun while it clears a jam. %s takes back the orders of %s.",
			rules.CancelOrders, g.p.Tag)
	}
	if err := g.p.CanUnjam(g.f.b.Settings.RapidFire); err != nil || len(g.p.Jammed) == 0 {
		return nil, err
	}
	return []string{"Roll for each Rotary autocannon: " + chance(g.p.UnjamNumber()) + "."}, g.f.mustDeclareInTime(g.p)
}

func (g gunner) checkSpot(spot Spot) ([]string, error) {
	if g.p.HasBeacon(unit.HaywirePod) {
		return nil, rules.Refuse("%s cannot spot while a haywire pod is stuck to it.", g.p.Tag)
	}
	preview := []string{"If it also fires, its own shots and those that it directs are at +1."}
	if spot.Target == "" {
		return preview, nil
	}
	target, err := g.f.target(g.p, spot.Target)
	if err != nil {
		return nil, err
	}
	if l := g.line(target, declared{}); l.blocked != nil {
		return nil, rules.Refuse("%s cannot spot %s: %s.", g.p.Tag, target.Tag, l.blocked.Words(rules.Names{}))
	}
	return preview, nil
}

func (g gunner) checkFire(fire Fire, orders []turn.Order) ([]string, error) {
	if err := g.checkTargets(fire); err != nil {
		return nil, err
	}
	if err := g.checkLoads(fire); err != nil {
		return nil, err
	}
	v, needsSpotter := g.forecast(g.declare(orders, g.f.spotters(orders)))
	if len(v.attacks) == 0 {
		why := append([]string{g.p.Tag + " has no shot."}, g.p.Holding(v.held)...)
		return nil, rules.Refuse("%s %s lists what it can hit.", strings.Join(why, " "), rules.ListTargets)
	}
	if err := g.checkChosen(fire, v); err != nil {
		return nil, err
	}
	var advice []string
	if needsSpotter {
		friend := v.lines[v.attacks[0].Target.Tag].spotter
		advice = []string{fmt.Sprintf("It fires only if a friend has orders to spot. These numbers are with %s spotting.", friend.Tag)}
	}
	if fire.Aim != "" && !slices.ContainsFunc(v.attacks, func(a combat.Attack) bool { return a.Shot.Aim != "" }) {
		shot := v.attacks[0].Shot
		shot.Aim = fire.Aim
		if _, err := g.number(v.lines[v.attacks[0].Target.Tag], shot); err != nil {
			return nil, err
		}
	}
	advice = append(advice, g.f.ignitionLines(fire.Hex, v.attacks)...)
	if g.p.hidden() {
		advice = append(advice, "Firing reveals it.")
	}
	return append(previewVolley(g.p, v), advice...), nil
}

// forecast gives the volley as things stand or, if that is no attack at all, as it would be with a friend spotting.
func (g gunner) forecast(d declared) (v volley, needsSpotter bool) {
	v = g.volley(d)
	if len(v.attacks) > 0 {
		return v, false
	}
	d.spotters = g.possibleSpotters()
	if indirect := g.volley(d); len(indirect.attacks) > 0 {
		return indirect, true
	}
	return v, false
}

func (g gunner) possibleSpotters() (spotters []*spotter) {
	for _, friend := range g.f.placed(func(q *piece) bool { return q != g.p && q.side() == g.p.side() && mayShoot(q, Attacks) }) {
		if !friend.HasBeacon(unit.HaywirePod) {
			spotters = append(spotters, &spotter{piece: friend})
		}
	}
	return spotters
}

func (g gunner) checkTargets(fire Fire) error {
	for _, tag := range fire.preferences() {
		if _, err := g.f.target(g.p, tag); err != nil {
			return err
		}
	}
	switch t := g.f.Board.At(fire.Hex); {
	case fire.Second && len(fire.Weapons) == 0:
		return rules.Refuse("Say which weapons fire at the second target, with weapons:.")
	case fire.Second && (fire.AtWill || len(fire.Then) > 0):
		return rules.Refuse("A second order takes one target.")
	case fire.Searchlight && !g.p.Has(unit.Searchlight):
		return rules.Refuse("%s has no working searchlight.", g.p.Tag)
	case fire.Hex != hex.Coord{} && !t.Built() && (!t.Flammable() || t.Fire):
		return rules.Refuse("%s is %s. Only woods and buildings can be set alight, and only buildings and bridges shot down.", fire.Hex, t)
	}
	return nil
}

// checkLoads refuses a burst or munition that the weapons named do not have.
func (g gunner) checkLoads(fire Fire) error {
	for _, w := range fire.Weapons {
		if !g.p.carries(w) {
			return rules.Refuse("%s has no %s.", g.p.Tag, combat.GunLabel(w.Mount, string(w.Name)))
		}
	}
	loaded := fire.Ammo == unit.Standard
	rapid := fire.Shots <= 1
	for _, shot := range g.p.shots(fire) {
		loaded = loaded || shot.Munition == fire.Ammo
		rapid = rapid || shot.Shots > 1
		shot.Aim = ""
		if shot.Shots > 1 || shot.Munition != unit.Standard || shot.Heat {
			if _, err := combat.Aim(&g.p.Fighter, &g.p.Fighter, shot, combat.Situation{Range: 1}, g.f.b.Settings.RapidFire); err != nil {
				return err
			}
		}
	}
	switch {
	case !loaded:
		return rules.Refuse("%s has no %s ammunition for those weapons.", g.p.Tag, fire.Ammo)
	case !rapid:
		return rules.Refuse("Only Ultra and Rotary autocannons fire more than 1 shot, and %s has none among those weapons.", g.p.Tag)
	}
	return nil
}
