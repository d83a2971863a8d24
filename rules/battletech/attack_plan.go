package battletech

import (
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

func (f *field) checkAttack(p *piece, phase battle.PhaseName, o *battle.Order) ([]string, error) {
	fire, isFire := battle.Read[Fire](*o)
	if fire.Second {
		o.Slot = "second"
	}
	orders := turn.Orders(f.sealed(p.side())).With(*o)
	if blow, ok := battle.Read[Physical](*o); ok {
		return f.checkPhysical(p, phase, blow, orders)
	}
	if isFire && fire.Target == "" && fire.Hex == (hex.Coord{}) {
		return nil, nil
	}
	if err := f.mustBeFreeToShoot(p, phase, o.Kind, orders); err != nil {
		return nil, err
	}
	if bombard, ok := battle.Read[Bombard](*o); ok {
		o.Secret = true
		return f.checkBombard(p, bombard)
	}
	if p.offBoard() {
		return nil, rules.Refuse("%s is off the map, so it can only fire artillery. Use %s.", p.Tag, rules.FireArtillery)
	}
	if spot, ok := battle.Read[Spot](*o); ok {
		return f.checkSpot(p, spot)
	}
	if _, ok := battle.Read[Unjam](*o); ok {
		return f.checkUnjam(p, phase, orders)
	}
	if !isFire {
		return nil, rules.Refuse("This window is for attacks: %s, physical, spot, unjam or artillery. Units move again next turn.",
			rules.Fire)
	}
	return f.checkFire(p, fire, orders)
}

func (f *field) mustBeFreeToShoot(p *piece, phase battle.PhaseName, kind battle.Kind, orders []battle.Order) error {
	if _, unjamming := last[Unjam](orders, p); unjamming && kind != (Unjam{}).Kind() {
		return rules.Refuse("%s has orders to clear a jam, so it cannot fire or spot. %s takes them back.", p.Tag, rules.CancelOrders)
	}
	if err := p.CanFire(); err != nil || mayShoot(p, phase) {
		return err
	}
	return rules.Refuse("%s has had its chance to fire this turn. It can still make a physical attack.", p.Tag)
}

func (f *field) checkUnjam(p *piece, phase battle.PhaseName, orders []battle.Order) ([]string, error) {
	fire, _ := last[Fire](orders, p)
	if _, spots := last[Spot](orders, p); spots || fire.Target != "" || phase != Attacks {
		return nil, rules.Refuse("A unit cannot fire, spot or overrun while it clears a jam. %s takes back the orders of %s.",
			rules.CancelOrders, p.Tag)
	}
	if err := p.CanUnjam(f.b.Settings.RapidFire); err != nil || len(p.Jammed) == 0 {
		return nil, err
	}
	return []string{"Roll for each Rotary autocannon: " + chance(rules.Modifiers{{Name: "gunnery", Value: p.Gunnery}, {Name: "unjamming", Value: 3}}) + "."}, nil
}

func (f *field) checkSpot(p *piece, spot Spot) ([]string, error) {
	preview := []string{"If it also fires, its own shots and those that it directs are at +1."}
	if spot.Target == "" {
		return preview, nil
	}
	target, err := f.target(p, spot.Target)
	if err != nil {
		return nil, err
	}
	if l := f.line(p, target, declared{}); l.blocked != "" {
		return nil, rules.Refuse("%s cannot spot %s: %s.", p.Tag, target.Tag, l.blocked)
	}
	return preview, nil
}

func (f *field) checkFire(p *piece, fire Fire, orders []battle.Order) ([]string, error) {
	if err := f.checkTargets(p, fire); err != nil {
		return nil, err
	}
	if err := f.checkLoads(p, fire); err != nil {
		return nil, err
	}
	d := f.declare(p, orders, f.spotters(orders))
	v := f.volley(p, d)
	var advice []string
	if len(v.attacks) == 0 {
		d.spotters = f.possibleSpotters(p)
		if indirect := f.volley(p, d); len(indirect.attacks) > 0 {
			v = indirect
			advice = []string{fmt.Sprintf("It fires only if a friend has /order spot. These numbers are with %s spotting.", v.lines[v.attacks[0].Target.Tag].spotter.Tag)}
		}
	}
	if len(v.attacks) == 0 {
		return nil, rules.Refuse("%s has no shot. %s", p.Tag, strings.Join(append(p.Holding(v.held), "/unit targets lists what it can hit."), " "))
	}
	if fire.Aim != "" && !slices.ContainsFunc(v.attacks, func(a combat.Attack) bool { return a.Shot.Aim != "" }) {
		shot := v.attacks[0].Shot
		shot.Aim = fire.Aim
		if _, err := f.number(p, v.lines[v.attacks[0].Target.Tag], shot); err != nil {
			return nil, err
		}
	}
	if p.hidden() {
		advice = append(advice, "Firing reveals it.")
	}
	return append(previewVolley(p, v), advice...), nil
}

func (f *field) possibleSpotters(p *piece) (spotters []*spotter) {
	for _, friend := range f.placed(func(q *piece) bool { return q != p && q.side() == p.side() && mayShoot(q, Attacks) }) {
		spotters = append(spotters, &spotter{piece: friend})
	}
	return spotters
}

func (f *field) checkTargets(p *piece, fire Fire) error {
	for _, tag := range []battle.Tag{fire.Target, fire.Fallback} {
		if _, err := f.target(p, tag); tag != "" && err != nil {
			return err
		}
	}
	switch t := f.Board.At(fire.Hex); {
	case fire.Second && fire.Weapons == "":
		return rules.Refuse("Say which weapons fire at the second target, with weapons:.")
	case fire.Searchlight && !p.Has(unit.Searchlight):
		return rules.Refuse("%s has no working searchlight.", p.Tag)
	case fire.Hex != hex.Coord{} && (!t.Flammable() || t.Fire):
		return rules.Refuse("%s is %s. Only woods and buildings can be set alight.", fire.Hex, t)
	}
	return nil
}

// checkLoads refuses a burst or munition that the weapons named do not have.
func (f *field) checkLoads(p *piece, fire Fire) error {
	shots, err := p.shots(fire)
	if err != nil {
		return err
	}
	loaded, rapid := fire.Ammo == unit.Standard, fire.Shots <= 1
	for _, shot := range shots {
		loaded, rapid = loaded || shot.Munition == fire.Ammo, rapid || shot.Shots > 1
		if shot.Aim = ""; shot.Shots > 1 || shot.Munition != unit.Standard || shot.Heat {
			if _, err := combat.Aim(&p.Fighter, &p.Fighter, shot, combat.Situation{Range: 1}, f.b.Settings.RapidFire); err != nil {
				return err
			}
		}
	}
	switch {
	case !loaded:
		return rules.Refuse("%s has no %s ammunition for those weapons.", p.Tag, fire.Ammo)
	case !rapid:
		return rules.Refuse("Only Ultra and Rotary autocannons fire more than 1 shot, and %s has none among those weapons.", p.Tag)
	}
	return nil
}

func previewVolley(p *piece, v volley) (lines []string) {
	if posture := v.posture.describe(p); posture != "" {
		lines = append(lines, "It "+posture+".")
	}
	for i := 0; i < len(v.attacks); {
		a := v.attacks[i]
		if i == 0 || a.Target != v.attacks[i-1].Target {
			lines = append(lines, "At "+v.lines[a.Target.Tag].heading()+":")
		}
		name, same := combat.GunLabel(a.Shot.Mount, a.Name()), 0
		for ; i < len(v.attacks) && v.attacks[i].Target == a.Target && v.attacks[i].Name() == a.Name() && slices.Equal(v.attacks[i].Number, a.Number); i++ {
			if same++; same > 1 {
				name = strings.Replace(name, " "+a.Name(), ", "+combat.GunLabel(v.attacks[i].Shot.Mount, a.Name()), 1)
			}
		}
		line := name + ": " + chance(a.Number)
		if a.JamsOn() > 0 {
			line += fmt.Sprintf(", jams on %d or less", a.JamsOn())
		}
		lines = append(lines, line)
	}
	lines = append(lines, p.Holding(v.held)...)
	if p.mech() {
		heat := p.HeatAfter(v.heat())
		line := fmt.Sprintf("Heat: +%d from weapons, ending the turn on %d", v.heat(), heat)
		if effects := combat.HeatEffects(heat); len(effects) > 0 {
			line += " (" + strings.Join(effects, ", ") + ")"
		}
		lines = append(lines, line+".")
	}
	return lines
}

// heading gives "B2, 7 hexes, its left side".
func (l *line) heading() string {
	text := fmt.Sprintf("%s, range %d", l.target.Tag, l.Range)
	switch {
	case l.target.unit == nil, l.target.troops():
		return text
	case l.Side == combat.Left, l.Side == combat.Right:
		return fmt.Sprintf("%s, its %s side", text, l.Side)
	}
	return fmt.Sprintf("%s, its %s", text, l.Side)
}
