package battletech

import (
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/hex"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
)

// Targets is what one unit can see and hit.
type Targets struct {
	// From is where the unit's move is to end, or nil if it has none to come.
	From *hex.Position
	// Weapons lists its weapons, by the numbers that an order can use.
	Weapons []string
	// InSight has a line for each enemy that it sees, and Unseen for each that only its side does.
	InSight, Unseen []string
	// Shots are the tags of the enemies at which it has a shot, best first.
	Shots []turn.Tag
}

// Targets looks at each enemy from where a unit's sealed move ends, or else from where it stands.
func (g *Game) Targets(view *battle.Battle, u *battle.Unit) (Targets, error) {
	f := g.field(view)
	p := f.piece(u.Tag)
	if !p.onMap() {
		return Targets{}, rules.Refuse("%s is not on the map, so it sees nothing yet.", p.Tag)
	}
	f.brief(p)
	stands := p
	f, p = f.foreseen(p)
	t := Targets{Weapons: p.Armament(1)}
	if p != stands {
		t.From = new(p.position())
	}
	worth := map[turn.Tag]float64{}
	everything := Fire{Weapons: p.weaponsOf(p.readyShots())}
	for option := range f.gunner(p).options(everything, declared{spotters: f.gunner(p).possibleSpotters()}, slices.Values(f.enemies(p))) {
		e := option.target
		v := option.volley
		l := v.lines[e.Tag]
		text := fmt.Sprintf("%s, %s: ", e.unit, l.heading())
		switch {
		case len(v.attacks) > 0:
			t.Shots = append(t.Shots, e.tag())
			worth[e.tag()] = v.expected()
			text += numbersOf(v)
		case l.blocked == nil:
			text += "no shot"
		}
		switch {
		case l.blocked == nil:
			t.InSight = append(t.InSight, text+blowsText(f.brawler(p), e))
		case len(v.attacks) > 0:
			t.Unseen = append(t.Unseen, fmt.Sprintf("%s, if %s spots", text, l.spotter.Tag))
		default:
			t.Unseen = append(t.Unseen, text+l.blocked.Words(rules.Names{}).String())
		}
	}
	slices.SortStableFunc(t.Shots, func(a, b turn.Tag) int { return int(100 * (worth[b] - worth[a])) })
	return t, nil
}

// numbersOf gives "#1 #2 need 7 (58%), #3 needs 9 (28%); about 9 damage".
func numbersOf(v volley) string {
	var groups []string
	for need := range 13 {
		var guns []string
		for _, a := range v.attacks {
			if max(2, a.Number.Total()) == need {
				guns = append(guns, gunNumber(a.Shot.Mount))
			}
		}
		if len(guns) > 0 {
			groups = append(groups, fmt.Sprintf("%s on %d (%.0f%%)", strings.Join(guns, " "), need, 100*combat.Odds(need)))
		}
	}
	return fmt.Sprintf("%s; about %.0f damage", strings.Join(groups, ", "), v.expected())
}

// blowsText gives "; punch on 5; kick on 3".
func blowsText(b brawler, enemy *piece) (text string) {
	for option := range b.options(enemy, combat.BlowKinds(), "") {
		text += fmt.Sprintf("; %s on %d", option.order.Blow, option.strikes[0].Number.Total())
	}
	return text
}

// Enemies lists the units that a side could attack. With no side, it lists all that either could.
func (g *Game) Enemies(view *battle.Battle, side regiment.Role) (units []*battle.Unit) {
	for _, e := range g.field(view).enemiesOf(side) {
		units = append(units, e.unit)
	}
	return units
}

// WeaponNames lists, once each, the weapons that a unit's orders can name.
func (g *Game) WeaponNames(view *battle.Battle, u *battle.Unit) (carried []unit.WeaponName) {
	f := g.field(view)
	for _, w := range f.gunner(f.piece(u.Tag)).weapons() {
		if !slices.Contains(carried, w.Name) {
			carried = append(carried, w.Name)
		}
	}
	return carried
}
