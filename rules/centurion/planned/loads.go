package planned

import (
	"fmt"

	"adjutant/rules/battle"
	"adjutant/rules/centurion"
	"adjutant/rules/table"
	"adjutant/rules/tactics"
)

// Load is something that a unit can fire or lay once it is told where. There are too many pairs of the two for one list.
type Load struct {
	Label, Note string
	// order gives the order for a place. A load that has none is a round for an attack on an enemy.
	order func(at table.Point) battle.Instruction
	round centurion.Round
}

// AtAPlace reports whether it is aimed at a place, and not at an enemy.
func (l Load) AtAPlace() bool { return l.order != nil }

func purposes() map[centurion.Round]string {
	return map[centurion.Round]string{
		"HEAP": "Narrow, and goes deep", "Hammerhead": "Widens inside, and undercuts armor",
		"HESH": "Wide and shallow", "HEAF": "Against infantry", "HEIF": "Against infantry",
		"HAFE": "Hits all within 1 inch", "APGM": "Hits all within 1 inch", "HAFE-I": "Hits all within 2 inches, and flattens woods",
		"HELL": "100 damage all round within 1 inch", "nuclear": "Hits friend and foe, far and wide", "X-Burst": "Drawn to strong shields",
		"GLAD": "Seeks a painted vehicle within 3 inches", "L-GLAD": "Seeks a painted vehicle within 3 inches",
		"ADM": "Scatters mines", "AMA": "Clears mines within 2 inches", "ADA": "May clear mines",
		"smoke": "Spoils shots through it until the end of the next turn", "crater": "Makes a hole to go hull-down in",
	}
}

// Loads lists a unit's mines in set-up, and later its artillery, special rounds and bombs.
func (g *Game) Loads(view *battle.Battle, u *battle.Unit) (loads []Load) {
	p := g.Pieces[u.Tag]
	switch {
	case !g.OnMap():
	case view.Step.Name == battle.SetUp:
		return field{g, view}.mineLoads(p)
	case !tactics.Takes(view, u, tactics.Attacking):
	case p.Arm() == centurion.Guns:
		for _, round := range p.Rounds() {
			loads = append(loads, Load{Label: string(round), Note: purposes()[round], order: func(at table.Point) battle.Instruction {
				return g.barrage(p, round, at)
			}})
		}
	default:
		return g.gunLoads(p)
	}
	return loads
}

func (f field) mineLoads(p *centurion.Piece) (loads []Load) {
	notes := []string{"Hit unless a strong shield turns them", "Drawn to a strong shield, and bore deep", "Either kind, by chance"}
	for i, kind := range centurion.MineKinds() {
		if _, err := f.Try(f.view, battle.SetUp, p.Tag, centurion.Act{Deed: kind.Laying()}); err == nil {
			loads = append(loads, Load{Label: string(kind) + " mines", Note: notes[i], order: func(at table.Point) battle.Instruction {
				return centurion.Act{Deed: kind.Laying(), At: f.Layout.Place(at)}
			}})
		}
	}
	return loads
}

func (g *Game) barrage(battery *centurion.Piece, round centurion.Round, at table.Point) centurion.Request {
	return centurion.Request{Round: round, Count: battery.Salvo(), At: g.Layout.Place(at), Square: g.Layout.Square(at).String()}
}

func (g *Game) burst(weapon centurion.WeaponName, round centurion.Round, at table.Point) centurion.Fire {
	return centurion.Fire{Weapon: weapon, Round: round, At: g.Layout.Place(at), Square: g.Layout.Square(at).String(), Measured: true}
}

func (g *Game) gunLoads(p *centurion.Piece) (loads []Load) {
	for _, round := range p.GunRounds() {
		if round == "APDS" { // an attack loads it anyway
			continue
		}
		load := Load{Label: string(round), Note: purposes()[round], round: round}
		if round.ActsOnArea() {
			load.order = func(at table.Point) battle.Instruction { return g.burst("", round, at) }
		}
		loads = append(loads, load)
	}
	for _, bomb := range p.Bombs() {
		loads = append(loads, Load{Label: string(bomb), order: func(at table.Point) battle.Instruction {
			return g.burst(bomb, "", at)
		}})
	}
	return loads
}

// AimAt gives the order that puts a load on a point, and reports whether the unit could carry it out.
func (g *Game) AimAt(view *battle.Battle, u *battle.Unit, load Load, at table.Point) (battle.Instruction, bool) {
	window := centurion.Fighting
	if view.Step.Name == battle.SetUp {
		window = battle.SetUp
	}
	order := load.order(at)
	_, err := g.Try(view, window, u.Tag, order)
	return order, err == nil
}

// Aims lists the enemies that a load could be used on or, for one that is aimed at a place, where they are and where they are going.
func (g *Game) Aims(view *battle.Battle, u *battle.Unit, load Load) (aims []battle.UnitChoice) {
	f, p := field{g, view}, g.Pieces[u.Tag]
	place := func(at table.Point, why string) {
		if order, possible := g.AimAt(view, u, load, at); possible && g.Layout.Holds(at) {
			aims = append(aims, battle.UnitChoice{Instruction: order, Label: fmt.Sprintf("%s, %s", g.Layout.Square(at), why)})
		}
	}
	enemies := f.enemiesOf(p.Side, p.At)
	for _, t := range enemies[:min(len(enemies), mostTargets)] {
		if !load.AtAPlace() {
			aims = append(aims, f.loadedAttack(p, t, load.round)...)
			continue
		}
		place(t.At, fmt.Sprintf("where %s is now", t.Tag))
		if p.Arm() == centurion.Guns && t.Velocity > 0 {
			place(f.whenShellsLand(t), fmt.Sprintf("where %s will be if it holds its course", t.Tag))
		}
	}
	return aims
}

// loadedAttack offers an attack with a round, if a gun that takes the round would fire it.
func (f field) loadedAttack(p, t *centurion.Piece, round centurion.Round) []battle.UnitChoice {
	if _, err := f.Try(f.view, centurion.Fighting, p.Tag, centurion.Fire{Round: round, Target: t.Tag, Measured: true}); err != nil {
		return nil
	}
	order := centurion.Assault{Target: t.Tag, Round: round}
	attack := f.Expect(f.view, p, t, order)
	attack.Instruction, attack.Label = order, order.String()
	return []battle.UnitChoice{attack}
}

// whenShellsLand gives where a vehicle's course takes it by next turn's Artillery Phase.
func (f field) whenShellsLand(t *centurion.Piece) table.Point {
	moves := 2
	if f.view.Step.Name == centurion.Fighting {
		moves = 1
	}
	return t.At.Step(t.Heading, table.Distance(moves*t.Velocity)*table.Inch)
}
