package minis

import (
	"maps"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/dice"
	"adjutant/rules/fielded"
	"adjutant/rules/names"
	"adjutant/rules/table"
	"adjutant/rules/typed"
)

const manpackCorrection = "manpack-ppc"

// Correctable implements battle.Corrector.
func (*Game) Correctable() []string {
	return append([]string{"figures", "cover", "place", manpackCorrection}, combat.Correctable()...)
}

// Correct implements battle.Corrector. It sets values and rolls nothing.
func (g *Game) Correct(b *battle.Battle, u *battle.Unit, what, value string) ([]rules.Event, error) {
	if what == manpackCorrection {
		return correctManpack(b, value)
	}
	if u == nil {
		return nil, rules.Refuse("Say whose %s to correct, with unit:.", what)
	}
	t := g.scene(b)
	p := t.piece(u.Tag)
	var onSheet combat.Corrected
	var err error
	switch {
	case what == "place":
		err = t.correctPlace(p, value)
	case what == "cover" && g.OnMap():
		err = rules.Refuse("On a map, cover comes from where a unit stands. Correct its place.")
	case what == "cover":
		err = t.correctCover(p, value)
	case what == "figures":
		err = t.correctFigures(p, value)
	case what == "status" && p.Squad != nil:
		err = correctSquad(p, value, max(1, b.Turn))
	case p.unarmored(), p.Squad != nil && what != "armor":
		err = rules.Refuse("%s is a squad of figures. Correct its figures, cover or status.", u)
	default:
		onSheet, err = p.Correct(u.Name, what, value)
	}
	if err != nil {
		return nil, err
	}
	destroyed := u.Fighting() && (p.Damage.Destroyed(p.Design) != "" || u.Sheet != nil && fielded.Of(u).Unfit() != "")
	event := rules.Event{Audience: b.About(u)}
	if onSheet.Unit != "" {
		onSheet.Destroyed = destroyed
		event.Fact = onSheet
	} else {
		event.Fact = Corrected{Unit: p.Tag, Name: u.Name, State: p.state(), Destroyed: destroyed}
	}
	if destroyed {
		b.Remove(u, battle.Destroyed, "")
	}
	return []rules.Event{event}, nil
}

func correctManpack(b *battle.Battle, value string) ([]rules.Event, error) {
	damage, err := typed.Whole(value)
	if err != nil {
		return nil, rules.Refuse("Give the Armor Damage as a whole number.")
	}
	b.Settings.House, err = b.Settings.House.With(ManpackPPC, damage)
	return []rules.Event{{Fact: ManpackSet{Damage: damage}, Audience: rules.Everyone()}}, err
}

func (t *scene) correctCover(p *piece, value string) (err error) {
	at := position{Spread: p.Spread, DugIn: p.DugIn}
	if b, ok := t.buildings().Exact(value); ok {
		at.Cover, at.Building = InBuilding, b.Name
	} else {
		at.Cover, err = names.Among("cover", Covers()).Find(value)
	}
	if err != nil {
		return err
	}
	p.position = at
	t.forgetLines(p)
	return nil
}

// correctFigures puts the figures named in play, and the rest out. The change counts toward this turn's losses.
func (t *scene) correctFigures(p *piece, value string) error {
	if p.Squad == nil {
		return rules.Refuse("%s has no figures.", p.unit)
	}
	places, err := p.Squad.places(value)
	if err != nil {
		return err
	}
	p.Now.Losses = max(0, p.Now.Losses+p.Squad.Strength()-len(places))
	returns := slices.ContainsFunc(places, func(i int) bool { return p.Squad.Figures[i].Out })
	for i := range p.Squad.Figures {
		p.setFigure(i, !slices.Contains(places, i))
	}
	if returns && p.On != nil && p.Aboard == "" {
		p.On = new(*p.On)
		p.On.Figures = formation{scene: t, p: p, leader: p.On.At, heading: p.On.Heading, spread: p.Spread, reach: table.Anywhere}.places()
	}
	return nil
}

// correctPlace reads "F7" or "F7 facing north".
func (t *scene) correctPlace(p *piece, value string) error {
	if !t.OnMap() || p.On == nil {
		return rules.Refuse("%s has no place on a map to correct.", p.unit)
	}
	place, way, faces := strings.Cut(strings.ToLower(value), " facing ")
	at, err := t.Layout.Find(place)
	heading := p.On.Heading
	if err == nil && faces {
		heading, err = table.ParseHeading(way)
	}
	if err == nil {
		t.putDown(p, at, Go{Face: &heading})
	}
	return err
}

// places reads some of the squad's figures by number. "All but 3" picks from those in play.
func (s *Squad) places(text string) ([]int, error) {
	exceptions, all := typed.AllBut(text)
	if all {
		text = exceptions
	}
	places, err := ParseFigures(text)
	if err != nil {
		return nil, err
	}
	beyond := len(places) > 0 && slices.Max(places) >= len(s.Figures)
	if all {
		places = slices.DeleteFunc(s.standing(), func(i int) bool { return slices.Contains(places, i) })
	}
	if beyond || len(places) == 0 {
		return nil, rules.Refuse("Give figures by number, from 1 to %d.", len(s.Figures))
	}
	return places, nil
}

func correctSquad(p *piece, value string, turn int) error {
	changes := map[string]func(){
		"broken":        func() { p.Broke = turn },
		"steady":        func() { p.Broke, p.Unseen, p.Routed = 0, false, false },
		"dug in":        func() { p.DugIn = asItStands },
		"not dug in":    func() { p.DugIn, p.Now.Digging = "", "" },
		"at the edge":   func() { p.Deep = false },
		"in sight":      func() { p.Unseen = false },
		"mech in sight": func() { p.Now.Stress.Mech = true },
	}
	status, err := names.Among("status", slices.Sorted(maps.Keys(changes))).Find(value)
	if err == nil {
		changes[status]()
	}
	return err
}

// Mishap is harm that the gamemaster deals out for what the table decides: artillery, fire, mines, a collapse, a kick.
type Mishap struct {
	Cause combat.Cause
	// Points are damage or, to unarmored infantry, figures picked at random.
	Points int
	// Figures names those that are lost, by number.
	Figures string
	Side    combat.Side
}

// inflict applies a mishap. A squad's losses count toward this turn's morale check.
func (g *Game) inflict(b *battle.Battle, u *battle.Unit, m Mishap, roll dice.Roller, r *battle.Report) (err error) {
	s := g.play(b, roll.SeenBy(b.About(u)), r)
	p := s.piece(u.Tag)
	var fallen []int
	switch {
	case !u.Fighting():
		return rules.Refuse("%s is %s.", u, u.State)
	case (m.Points > 0) == (m.Figures != ""), m.Figures != "" && p.Squad == nil:
		return rules.Refuse("Give points:, or for a squad the figures: that are lost, but not both.")
	case m.Figures != "":
		fallen, err = p.Squad.places(m.Figures)
		if err != nil {
			return err
		}
		if i := slices.IndexFunc(fallen, func(i int) bool { return p.Squad.Figures[i].Out }); i >= 0 {
			return rules.Refuse("Figure %d is already out. %s has %s.", fallen[i]+1, u.Tag, p.Squad.Roll())
		}
		s.fell(p, fallen...)
	case p.unarmored():
		for range min(m.Points, p.Squad.Strength()) {
			fallen = append(fallen, dice.Pick(s.Dice, "which figure of "+p.Tag, p.Squad.standing()))
			s.fell(p, fallen[len(fallen)-1])
		}
	default:
		s.Damage(&p.Fighter, combat.Harm{Cause: m.Cause, Points: m.Points, Group: 5, Side: m.Side})
		s.balance(p)
	}
	s.mourn(p, FiguresLost{Figures: fallen, Cause: m.Cause})
	stress := &p.Now.Stress
	stress.Artillery = stress.Artillery || m.Cause == combat.ByArtillery
	stress.Fire = stress.Fire || m.Cause == combat.ByFire
	s.finish()
	return nil
}
