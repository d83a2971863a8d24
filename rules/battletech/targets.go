package battletech

import (
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
)

// Targets is what one unit can see and hit.
type Targets struct {
	// Weapons lists its weapons, by the numbers that an order can use.
	Weapons []string
	// InSight has a line for each enemy that it sees, and Unseen for each that only its side does.
	InSight, Unseen []string
	// Shots are the tags of the enemies at which it has a shot, best first.
	Shots []battle.Tag
}

// Targets looks at each enemy from where a unit now stands.
func (g *Game) Targets(b *battle.Battle, u *battle.Unit) (Targets, error) {
	f := g.field(b)
	p := f.piece(u.Tag)
	if !p.onMap() {
		return Targets{}, rules.Refuse("%s is not on the map, so it sees nothing yet.", p.Tag)
	}
	t, worth := Targets{Weapons: p.Armament(1)}, map[battle.Tag]float64{}
	for _, e := range f.enemies(p) {
		v := f.volley(p, declared{fires: []Fire{{Target: e.tag(), Weapons: "all"}}, spotters: f.possibleSpotters(p)})
		l := v.lines[e.Tag]
		text := strings.Replace(l.heading(), e.Tag, e.unit.String(), 1) + ": "
		switch {
		case len(v.attacks) > 0:
			t.Shots, worth[e.tag()] = append(t.Shots, e.tag()), v.expected()
			text += numbersOf(v)
		case l.blocked == "":
			text += "no shot"
		}
		switch {
		case l.blocked == "":
			t.InSight = append(t.InSight, text+f.blowsAt(p, e))
		case len(v.attacks) > 0:
			t.Unseen = append(t.Unseen, fmt.Sprintf("%s, if %s spots", text, l.spotter.Tag))
		default:
			t.Unseen = append(t.Unseen, text+l.blocked)
		}
	}
	slices.SortStableFunc(t.Shots, func(a, b battle.Tag) int { return int(100 * (worth[b] - worth[a])) })
	return t, nil
}

// numbersOf gives "#1 #2 need 7 (58%), #3 needs 9 (28%); about 9 damage".
func numbersOf(v volley) string {
	var groups []string
	for need := range 13 {
		var guns []string
		for _, a := range v.attacks {
			if max(2, a.Number.Total()) == need {
				guns = append(guns, strings.TrimSpace(combat.GunLabel(a.Shot.Mount, "")))
			}
		}
		if len(guns) > 0 {
			groups = append(groups, fmt.Sprintf("%s on %d (%.0f%%)", strings.Join(guns, " "), need, 100*combat.Odds(need)))
		}
	}
	return fmt.Sprintf("%s; about %.0f damage", strings.Join(groups, ", "), v.expected())
}

func (f *field) blowsAt(p, e *piece) (text string) {
	for _, kind := range combat.BlowKinds() {
		if strikes, err := f.strikes(p, Physical{Blow: kind, Target: e.tag()}); err == nil {
			text += fmt.Sprintf("; %s on %d", kind, strikes[0].Number.Total())
		}
	}
	return text
}
