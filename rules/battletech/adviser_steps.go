package battletech

import (
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/hex"
)

// Steps lists all that a path can be made of.
func Steps() []hex.Action {
	return []hex.Action{
		hex.TurnLeft, hex.Forward, hex.TurnRight, hex.Backward, hex.ShiftLeft, hex.ShiftRight, hex.ForwardUp, hex.ForwardDown,
		hex.Climb, hex.Descend, hex.StandUp, hex.GoProne, hex.Exit,
	}
}

// paces gives the orders that some steps could be, the slowest first.
func paces(steps []hex.Action) []Move {
	at := func(mode hex.Mode) hex.Course { return hex.Course{Mode: mode, Steps: steps} }
	return []Move{{Course: at(hex.Walk)}, {Course: at(hex.Run)}, {Course: at(hex.Run), MASC: true}, {Course: at(hex.Sprint)}}
}

// Trace follows the start of a path, and reports whether the unit can get that far. It need not be able to stop there.
func (a *Adviser) Trace(steps []hex.Action) (hex.Path, bool) {
	for _, order := range paces(steps) {
		m := a.f.driver(a.p).planner(order.MASC, true)
		room := m.Room
		m.Room = func(at hex.Coord) hex.Room {
			if room(at) == hex.Barred {
				return hex.Barred
			}
			return hex.Free
		}
		if path, err := m.Plan(order.Route()); err == nil {
			return path, true
		}
	}
	return hex.Path{}, false
}

// Ways lists the moves that are just these steps, one for each pace that will do.
func (a *Adviser) Ways(steps []hex.Action) (ways []battle.UnitChoice) {
	d := a.f.driver(a.p)
	for _, order := range paces(steps) {
		move, err := d.replan(order)
		if err != nil || !a.Accepts(move.order()) {
			continue
		}
		if !slices.ContainsFunc(ways, func(way battle.UnitChoice) bool { return way.Label == move.label() }) {
			ways = append(ways, d.choice(move))
		}
	}
	return ways
}

// Destinations lists the hexes that the unit can be told to go to, column by column.
func (a *Adviser) Destinations() (hexes []hex.Coord) {
	for at := range a.f.Board.All() {
		if a.f.driver(a.p).mustMakeSense(Intent{Aim: GoTo, At: at}) == nil {
			hexes = append(hexes, at)
		}
	}
	slices.SortFunc(hexes, ByNumber)
	return hexes
}

// Ambushes lists the charges that the unit can be told to make at enemies that will move before it does.
func (a *Adviser) Ambushes() (rams []Physical) {
	for _, tag := range a.Enemies() {
		for _, blow := range []combat.BlowKind{combat.Charge, combat.DeathFromAbove} {
			ram := Physical{Blow: blow, Target: tag}
			if move, err := a.f.driver(a.p).intended(battle.NewOrder(a.p.tag(), ram)); err == nil && move.Intent != nil {
				rams = append(rams, ram)
			}
		}
	}
	return rams
}
