package minis

import (
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/turn"
	"adjutant/rules/typed"
	"adjutant/rules/unit"
)

// Weapons are those that a fire order names. With none, all fire that can, within a safe heat.
type Weapons struct {
	Guns    []gun   `json:"guns,omitzero"`
	Figures []armed `json:"figures,omitzero"`
}

// gun is a weapon of a 'Mech or vehicle, and how it is to be fired.
type gun struct {
	combat.Shot
	Name unit.WeaponName `json:"name"`
}

// armed is a figure, by index, and the weapons from which it fires its best.
type armed struct {
	Figure int       `json:"figure"`
	Arms   []ArmName `json:"arms"`
}

func (w Weapons) named() bool { return len(w.Guns)+len(w.Figures) > 0 }

// String reads "AC/10 (precision), PPC" or "Rifle (figures 1 and 2), SRM (figure 3)".
func (w Weapons) String() string {
	var items []string
	for _, g := range w.Guns {
		item := combat.Firing{Name: g.Name, Shots: g.Shots, Munition: g.Munition}.String()
		if g.Heat {
			item += " (heat)"
		}
		items = append(items, item)
	}
	for rest := slices.Clone(w.Figures); len(rest) > 0; {
		arms := rest[0].Arms
		alike := func(a armed) bool { return slices.Equal(a.Arms, arms) }
		var places []int
		for _, a := range rest {
			if alike(a) {
				places = append(places, a.Figure)
			}
		}
		items = append(items, fmt.Sprintf("%s (%s)", rules.OneOf(arms), figureNumbers(places)))
		rest = slices.DeleteFunc(rest, alike)
	}
	return strings.Join(items, ", ")
}

// shots lists what the order asks of a 'Mech or vehicle.
func (w Weapons) shots(p *piece) (shots []combat.Shot) {
	if !w.named() {
		for _, ready := range p.ReadyGuns(false) {
			shots = append(shots, combat.Shot{Mount: ready.Mount})
		}
	}
	for _, g := range w.Guns {
		shots = append(shots, g.Shot)
	}
	return shots
}

// armsOf gives the weapons that the order lets one of a squad's figures use.
func (w Weapons) armsOf(s *Squad, figure int) []ArmName {
	if !w.named() {
		return s.Figures[figure].Arms
	}
	if i := slices.IndexFunc(w.Figures, func(a armed) bool { return a.Figure == figure }); i >= 0 {
		return w.Figures[i].Arms
	}
	return nil
}

// ReadWeapons reads a list of a unit's weapons or, for a squad, of its figures, by name or number.
func (g *Game) ReadWeapons(b *battle.Battle, u *battle.Unit, text string) (w Weapons, err error) {
	if strings.TrimSpace(text) == "" {
		return Weapons{}, nil
	}
	p := g.load(b, u)
	if p.Squad != nil {
		w.Figures, err = p.Squad.choose(text)
	} else {
		w.Guns, err = chooseGuns(p, text)
	}
	if err == nil && !w.named() {
		err = refuseNothingLeft(p)
	}
	return w, err
}

// ReadFigures reads some of a squad's figures by number: "1 3 5-7", or "all but 2" of those in play.
func (g *Game) ReadFigures(b *battle.Battle, tag turn.Tag, text string) ([]int, error) {
	if _, all := typed.AllBut(text); !all {
		return ParseFigures(text)
	}
	p := g.scene(b).piece(tag)
	if p == nil || p.Squad == nil {
		return nil, rules.Refuse("%s has no figures.", tag)
	}
	return p.Squad.places(text)
}

func refuseNothingLeft(p *piece) error {
	return rules.Refuse("%s has nothing left to fire at that target.", p.Tag)
}

func chooseGuns(p *piece, text string) (guns []gun, err error) {
	shots, err := p.Shots(text)
	for _, shot := range shots {
		guns = append(guns, gun{Shot: shot, Name: p.Design.Weapons[shot.Mount].Name})
	}
	return guns, err
}

// choose reads which figures fire, by number or by weapon: "1-3, SRM" or "all but the LAW".
func (s *Squad) choose(text string) (chosen []armed, err error) {
	exceptions, all := typed.AllBut(text)
	if all {
		text = exceptions
	}
	listed, err := s.named(text)
	if err != nil {
		return nil, err
	}
	for _, i := range s.standing() {
		arms := listed[i]
		if all {
			arms = slices.DeleteFunc(slices.Clone(s.Figures[i].Arms), func(a ArmName) bool { return slices.Contains(listed[i], a) })
		}
		if len(arms) > 0 {
			chosen = append(chosen, armed{Figure: i, Arms: arms})
		}
	}
	return chosen, nil
}

// named gives, for each figure, those of its weapons that a list names.
func (s *Squad) named(text string) ([][]ArmName, error) {
	chosen := make([][]ArmName, len(s.Figures))
	for _, item := range typed.List(text) {
		places, notNumbers := ParseFigures(item)
		a, unknown := findArm(item, s.suited())
		found := false
		for i, f := range s.Figures {
			switch {
			case f.Out:
			case slices.Contains(places, i):
				chosen[i], found = f.Arms, true
			case notNumbers != nil && unknown == nil && slices.Contains(f.Arms, a.Name):
				chosen[i], found = append(slices.Clip(chosen[i]), a.Name), true
			}
		}
		if !found {
			return nil, rules.Refuse("“%s” picks out no figure in play. Give numbers or weapons from: %s.",
				rules.Excerpt(item, 40), s.Roll())
		}
	}
	return chosen, nil
}
