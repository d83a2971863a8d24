package planned

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/centurion"
	"adjutant/rules/regiment"
	"adjutant/rules/table"
	"adjutant/rules/tactics"
)

// mostTargets is how many of the nearest enemies a unit on the table is offered.
const mostTargets = 8

// attackSlot holds all attacks, so that the planner gives a unit one: an Assault does all that can be done together.
const attackSlot = "attack"

// Choices implements battle.Chooser. The moves themselves are the Field's. On a real table it has none, since orders must declare.
func (g *Game) Choices(view *battle.Battle, phase battle.PhaseName, u *battle.Unit) iter.Seq[battle.UnitChoice] {
	f, p := field{g, view}, g.Pieces[u.Tag]
	switch {
	case !g.OnMap():
	case phase == battle.SetUp:
		return slices.Values(f.possible(phase, p, f.deployments(p)))
	case phase == centurion.Manoeuvre:
		return slices.Values(f.possible(phase, p, f.manoeuvres(p)))
	case phase == centurion.Fighting:
		return slices.Values(append(f.attacks(p), f.possible(phase, p, f.deeds(phase, p))...))
	case phase == battle.WholeTurn:
		early := f.possible(centurion.Manoeuvre, p, f.manoeuvres(p))
		return slices.Values(append(early, f.possible(centurion.Fighting, p, f.deeds(centurion.Fighting, p))...))
	}
	return func(func(battle.UnitChoice) bool) {}
}

func (f field) possible(window battle.PhaseName, p *centurion.Piece, wishes []battle.Instruction) (choices []battle.UnitChoice) {
	for _, wish := range wishes {
		if trial, err := f.Try(f.view, window, p.Tag, wish); err == nil && !trial.Crashes {
			choices = append(choices, battle.UnitChoice{Instruction: wish, Label: labelOf(wish)})
		}
	}
	return choices
}

// labelOf spells out the watches and heights, whose names alone say little to a newcomer.
func labelOf(wish battle.Instruction) string {
	switch o := wish.(type) {
	case centurion.Plot:
		return map[centurion.Watch]string{
			"overwatch":   "overwatch: fire at an enemy on the move",
			"sagger":      "Sagger watch: answer a hidden enemy's fire",
			"air-defence": "air defence: keep all weapons for aircraft",
			"none":        "no watch",
		}[o.Watch]
	case centurion.Move:
		height := map[centurion.Altitude]string{"NOE": "near the ground", "TTF": "at tree-top height", "LAF": "high over all terrain"}
		return fmt.Sprintf("fly on to %s %s (%s)", o.To, height[o.Path[0].Altitude], o.Path[0].Altitude)
	}
	return wish.String()
}

func (f field) deployments(p *centurion.Piece) (wishes []battle.Instruction) {
	if p.Arm() == centurion.Air {
		for _, way := range table.Compass() {
			wishes = append(wishes, centurion.Deploy{At: way.String()})
		}
	}
	if p.Arm() == centurion.Air || p.Arm() == centurion.Guns {
		return append(wishes, f.deeds(battle.SetUp, p)...)
	}
	// Each of these keeps the rest of what the unit has been told.
	var told centurion.Deploy
	for o, deploy := range battle.Each[centurion.Deploy](f.view.Sealed(p.Side)) {
		if o.Unit == p.Tag && deploy.Aboard == "" {
			told = deploy
		}
	}
	for _, posture := range []centurion.Circumstance{centurion.StartsHidden, "hull-down", "dug in", "launcher set up"} {
		if posed := told; !slices.Contains(told.With, posture) {
			posed.With = append(slices.Clone(told.With), posture)
			wishes = append(wishes, posed)
		}
	}
	wishes = append(wishes, centurion.Deploy{At: told.At})
	for _, friend := range f.view.InPlay(p.Side) {
		wishes = append(wishes, centurion.Deploy{Aboard: friend.Tag})
	}
	for _, at := range f.startingPlaces(p.Side) {
		if placed := told; f.Layout.Square(at).String() != told.At {
			placed.At = f.Layout.Square(at).String()
			wishes = append(wishes, placed)
		}
	}
	return append(wishes, f.deeds(battle.SetUp, p)...)
}

// startingPlaces gives few enough of a side's squares for one menu: its front row, and then any with cover or a view.
func (f field) startingPlaces(side regiment.Role) []table.Point {
	const most = 18
	l, edge := f.Layout, tactics.Homeward(f.view, side)
	zone := f.Zone(f.view, side)
	slices.SortStableFunc(zone, func(a, b table.Point) int { return cmp.Compare(l.FromEdge(edge, b), l.FromEdge(edge, a)) })
	var places []table.Point
	for _, at := range zone {
		useful := l.FromEdge(edge, at) == l.FromEdge(edge, zone[0]) || l.Level(at) > 0 || l.Ground(at).Kind.IsWoods()
		if useful && len(places) < most {
			places = append(places, at)
		}
	}
	return places
}

func (f field) manoeuvres(p *centurion.Piece) (wishes []battle.Instruction) {
	for _, watch := range centurion.Watches() {
		wishes = append(wishes, centurion.Plot{Watch: watch})
	}
	for _, altitude := range []centurion.Altitude{"NOE", "TTF", "LAF"} {
		if altitude != p.Altitude {
			wishes = append(wishes, centurion.Move{Path: centurion.Path{{Altitude: altitude}}, To: f.ahead(p)})
		}
	}
	for _, enemy := range f.view.InPlay(p.Side.Opponent()) {
		wishes = append(wishes, centurion.Spot{Target: enemy.Tag, Measured: true})
	}
	return append(wishes, f.deeds(centurion.Manoeuvre, p)...)
}

// ahead is the square that a unit would reach by going straight on.
func (f field) ahead(p *centurion.Piece) string {
	return f.Layout.Square(p.At.Step(p.Heading, p.Reach())).String()
}

// deeds gives each deed of a window alone or, if it cannot be done so, with each other unit.
func (f field) deeds(window battle.PhaseName, p *centurion.Piece) (wishes []battle.Instruction) {
	for _, deed := range centurion.Deeds(window) {
		alone := centurion.Act{Deed: deed}
		if _, err := f.Try(f.view, window, p.Tag, alone); err == nil || window != centurion.Manoeuvre {
			wishes = append(wishes, alone)
			continue
		}
		for _, other := range f.view.Units {
			wishes = append(wishes, centurion.Act{Deed: deed, Target: other.Tag})
		}
	}
	return wishes
}

func (f field) attacks(p *centurion.Piece) (choices []battle.UnitChoice) {
	enemies := f.enemiesOf(p.Side, p.At)
	if p.Arm() != centurion.Air && p.Arm() != centurion.Guns {
		enemies = enemies[:min(len(enemies), mostTargets)]
	}
	for _, t := range enemies {
		if p.Arm() == centurion.Guns {
			choices = append(choices, f.barrages(p, t)...)
		} else {
			choices = append(choices, f.attacksOn(p, t)...)
		}
	}
	return choices
}

func (f field) attacksOn(p, t *centurion.Piece) (choices []battle.UnitChoice) {
	offer := func(choice battle.UnitChoice, order battle.Instruction) {
		choice.Instruction, choice.Label, choice.Target, choice.Slot = order, order.String(), t.Tag, attackSlot
		if _, assaults := order.(centurion.Assault); assaults && p.Arm() == centurion.Air {
			f.weighFlak(&choice, p, t)
		}
		choices = append(choices, choice)
	}
	all := f.Expect(f.view, p, t, centurion.Assault{})
	if len(all.Rolls) > 0 {
		offer(all, centurion.Assault{Target: t.Tag})
	}
	for i, roll := range all.Rolls {
		if !slices.ContainsFunc(all.Rolls[:i], func(other battle.Chance) bool { return other.For == roll.For }) {
			fire := centurion.Fire{Weapon: centurion.WeaponName(roll.For), Target: t.Tag, Measured: true}
			fire.Count = p.Launches(fire.Weapon)
			offer(battle.UnitChoice{Rolls: []battle.Chance{roll}}, fire)
		}
	}
	if roll, err := f.PaintChance(f.view, p, t); err == nil && roll.Odds > 0 {
		offer(battle.UnitChoice{Rolls: []battle.Chance{roll}}, centurion.Paint{Target: t.Tag, Measured: true})
	}
	return choices
}

// barrages offers the rounds that do harm, on an enemy's place. It lands a turn later, so it is worth little against one that is moving,
// and nothing with a friend close by.
func (f field) barrages(battery, t *centurion.Piece) (choices []battle.UnitChoice) {
	const dangerClose, chanceItStays = 6 * table.Inch, 0.25
	worth := map[centurion.Round]float64{"HELL": 40, "HAFE-I": 15, "APGM": 10, "X-Burst": 6}
	if t.Arm() == centurion.Troops {
		worth = map[centurion.Round]float64{"HAFE-I": 20, "APGM": 15}
	}
	endangered := slices.ContainsFunc(f.view.InPlay(battery.Side), func(friend *battle.Unit) bool {
		return f.Placed(f.view, friend.Tag) && f.Pieces[friend.Tag].At.Within(dangerClose, t.At)
	})
	for _, round := range battery.Rounds() {
		if worth[round] == 0 {
			continue
		}
		choice := battle.UnitChoice{
			Instruction: f.barrage(battery, round, t.At),
			Label:       fmt.Sprintf("%s on %s, where %s is now", round, f.Layout.Square(t.At), t.Tag),
			Target:      t.Tag, Slot: attackSlot, Damage: worth[round],
		}
		switch {
		case endangered:
			choice.Damage = 0
		case t.Turn.Inches > 0:
			choice.Damage *= chanceItStays
		}
		choices = append(choices, choice)
	}
	return choices
}
