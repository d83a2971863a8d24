package battletech

import (
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/hex"
	"adjutant/rules/regiment"
	"adjutant/rules/unit"
)

// mover gives a unit's powers of movement on an empty map.
func (f *field) mover(p *piece, masc bool) *hex.Mover {
	mp := p.MP()
	m := &hex.Mover{
		Board: f.Board, Motive: p.motive(), From: p.position(), Walk: mp.Walk, Run: mp.Run, Jump: mp.Jump,
		Grounded:   p.Prone && !p.CanStand(),
		SureFooted: p.Design.Motive == unit.Quad && !slices.ContainsFunc(unit.MechLocations(), func(l unit.Location) bool { return p.Design.IsLeg(l) && p.Damage.Lost(p.Design, l) }),
		WoodsBonus: f.situation().WoodsMP(p.side(), f.b.ContingentOf(p.unit)).Total(),
		Mined:      append(f.marks(p.side(), regiment.Minefields, false), f.marks(p.side().Opponent(), regiment.Minefields, true)...),
	}
	if masc {
		m.Run = max(m.Run, mp.MASC)
	}
	if f.may(p, regiment.Sprint) {
		m.Sprint = mp.Sprint
	}
	return m
}

// planner is a mover among the units that its side can see. Friends count
// where their orders will leave them. A hopeful planner also expects those that
// have no order yet to get out of the way.
func (f *field) planner(p *piece, masc, hopeful bool) *hex.Mover {
	bound := map[battle.Tag]hex.Coord{}
	for o, move := range battle.Each[Move](f.sealed(p.side())) {
		bound[o.Unit] = move.To.At
	}
	crowd := map[hex.Coord][]*piece{}
	for _, other := range f.placed(func(other *piece) bool { return other != p && !other.Move.Dropping && f.b.Sees(p.side(), other.unit) }) {
		at := other.At
		if to, ok := bound[other.tag()]; ok {
			at = to
		} else if to, ok := f.claimed[other.tag()]; ok && other.side() == p.side() {
			at = to
		} else if hopeful && other.side() == p.side() && slices.Contains(f.b.Step.Units, other.tag()) {
			continue
		}
		crowd[at] = append(crowd[at], other)
	}
	m := f.mover(p, masc)
	m.Room = func(at hex.Coord) hex.Room { return roomAmong(p, crowd[at]) }
	return m
}

func (f *field) checkMovement(p *piece, o *battle.Order) ([]string, error) {
	orders := f.sealed(p.side())
	if _, ok := battle.Read[Unjam](*o); ok {
		if move, _ := last[Move](orders, p); !f.walks(p, move) {
			return nil, rules.Refuse("To clear a jam, %s must stand still or walk. Change its move first.", p.Tag)
		}
		return []string{"It may walk this turn, and will not fire."}, p.CanUnjam(f.b.Settings.RapidFire)
	}
	move, ok := battle.Read[Move](*o)
	if blow, physical := battle.Read[Physical](*o); physical && blow.ramming() {
		move.Ramming = &blow
	} else if !ok {
		return nil, rules.Refuse("This window is for movement, with %s. Attacks are ordered once everyone has moved.", rules.Move)
	}
	path, masc, err := f.plan(p, move)
	if err != nil {
		return nil, rules.Refuse("%s: %s", p.Tag, err)
	}
	move = moveAlong(path, masc, move.Ramming)
	if _, unjamming := last[Unjam](orders, p); unjamming && !f.walks(p, move) {
		return nil, rules.Refuse("%s is clearing a jam, so it must stand still or walk. %s takes that back.", p.Tag, rules.CancelOrders)
	}
	rewrite(o, move)
	preview := f.previewMove(p, path, masc)
	if move.Ramming != nil {
		preview = append(preview, fmt.Sprintf("It makes its %s if %s is still there, unless you give it another order when attacks are declared.", move.Ramming.Blow, move.Ramming.Target))
	}
	return preview, nil
}

func (f *field) walks(p *piece, move Move) bool {
	path, _, err := f.retrace(p, move)
	return err != nil || path.Mode == hex.Still || path.Mode == hex.Walk
}

func moveAlong(path hex.Path, masc bool, ram *Physical) Move {
	move := Move{Path: path.String(), To: path.End().Position, Ramming: ram}
	if masc {
		move.Path = "masc " + move.Path
	}
	return move
}

// plan finds the path for an order, and says whether it needs MASC.
func (f *field) plan(p *piece, move Move) (path hex.Path, masc bool, err error) {
	if move.Path == "" && move.Ramming != nil {
		path, err = f.runUp(p, *move.Ramming)
		return path, false, err
	}
	route, err := hex.ParseRoute(move.Path)
	switch {
	case err != nil:
		return path, false, err
	case route.MASC && p.MP().MASC == 0:
		return path, false, rules.Refuse("It has no MASC that it can use.")
	case route.Mode == hex.Sprint && !f.may(p, regiment.Sprint):
		return path, false, rules.Refuse("Only a regiment with that ability may sprint. It can run.")
	}
	if path, err = f.planner(p, false, true).Plan(route); err == nil || !route.MASC {
		return path, false, err
	}
	path, err = f.planner(p, true, true).Plan(route)
	return path, true, err
}

// retrace gives the path of a checked order, whoever may now be in the way.
func (f *field) retrace(p *piece, move Move) (path hex.Path, masc bool, err error) {
	route, err := hex.ParseRoute(move.Path)
	if err == nil {
		path, err = f.mover(p, route.MASC).Plan(route)
	}
	return path, route.MASC, err
}

// runUp finds the move that ends beside a target with the most weight behind it and the fewest rolls.
func (f *field) runUp(p *piece, ram Physical) (hex.Path, error) {
	target, err := f.target(p, ram.Target)
	if err != nil {
		return hex.Path{}, err
	}
	m, modes := f.planner(p, false, true), []hex.Mode{hex.Walk, hex.Run}
	if ram.Blow == combat.DeathFromAbove {
		modes = []hex.Mode{hex.Jump}
	}
	var best *hex.Option
	for _, mode := range modes {
		for option := range m.Options(mode, func(at hex.Coord) hex.Facing { return at.Toward(target.At) }) {
			end := option.End
			if end.At.Next(end.Facing) == target.At && momentum(m, mode, end) && (best == nil || end.Hexes-3*option.Rolls > best.End.Hexes-3*best.Rolls) {
				best = &option
			}
		}
	}
	if best == nil {
		return hex.Path{}, rules.Refuse("It has no way to reach %s for a %s this turn.", target.Tag, ram.Blow)
	}
	after := *p
	after.At, after.Facing, after.Prone, after.Momentum = best.End.At, best.End.Facing, false, true
	after.Move = combat.Movement{Mode: combat.Mode(best.Mode), Hexes: best.End.Hexes}
	_, err = f.strikes(&after, ram)
	return best.Path(), err
}

// momentum reports whether a move that ends in a step could carry on into one more hex.
func momentum(m *hex.Mover, mode hex.Mode, end hex.Step) bool {
	switch mode {
	case hex.Walk:
		return end.Onward() && end.MP < m.Walk
	case hex.Run:
		return end.Onward() && end.MP < m.Run
	default:
		return mode == hex.Jump && end.MP < m.Jump
	}
}

// hazardModifiers itemises what a step's hazard adds to its roll.
func (f *field) hazardModifiers(p *piece, step hex.Step) rules.Modifiers {
	extra := rules.Modifiers{}.With(string(step.Hazard), step.Modifier)
	switch step.Hazard {
	case hex.Skid:
		return append(extra, f.skillAt(p, regiment.Pavement)...)
	case hex.Standing:
		return append(extra, f.footing(p, step.At)...)
	case hex.Wall:
		return append(extra, f.skillAt(p, regiment.Building)...)
	}
	return extra
}

func (f *field) previewMove(p *piece, path hex.Path, masc bool) []string {
	end, after := path.End(), p.Fighter
	after.Move = combat.Movement{Mode: combat.Mode(path.Mode), Hexes: end.Hexes}
	standing := slices.ContainsFunc(path.Steps, func(s hex.Step) bool { return s.Action == hex.StandUp })
	facts := fmt.Sprintf("Ends in %s (%s): %d MP", end.Position, f.Board.At(end.At), end.MP)
	if heat := after.Move.Heat(); p.mech() && standing {
		facts += fmt.Sprintf(", heat +%d", heat+1)
	} else if p.mech() {
		facts += fmt.Sprintf(", heat +%d", heat)
	}
	own, theirs := moveModifiers(p, path.Mode, end.Hexes)
	lines := []string{facts + ".", fmt.Sprintf("To hit: %+d on its own attacks, %+d on attacks at it.", own, theirs)}
	if path.Mode == hex.Sprint {
		lines[1] = fmt.Sprintf("It cannot attack this turn, and attacks at it are at %+d.", theirs)
	}
	if masc {
		lines = append(lines, fmt.Sprintf("MASC roll: %s.", chance(rules.Modifiers{{Name: "MASC", Value: p.MASCNumber()}})))
	}
	mined := f.mover(p, false).Mined
	for _, step := range path.Steps {
		if step.Hazard != "" {
			lines = append(lines, fmt.Sprintf("Piloting roll in %s, %s: %s.", step.At, step.Hazard, chance(p.PilotingNumber(f.hazardModifiers(p, step)))))
		}
		if i := slices.Index(mined, step.At); i >= 0 && step.At != p.At && step.Elevation == 0 {
			lines, mined = append(lines, fmt.Sprintf("It enters the minefield in %s.", step.At)), slices.Delete(mined, i, i+1)
		}
	}
	if risk := p.MoveRisk(after.Move.Mode); risk != "" {
		lines = append(lines, fmt.Sprintf("Piloting roll for %s: %s.", risk, chance(p.PilotingNumber(f.footing(p, end.At)))))
	}
	return append(lines, f.moveWarnings(p, path)...)
}

func (f *field) moveWarnings(p *piece, path hex.Path) (lines []string) {
	end := path.End()
	switch trip := p.unit.Trip; {
	case trip != nil && hexOf(trip.Exit) == end.At:
		lines = append(lines, "It leaves the map there, on its written orders.")
	case end.Action == hex.Exit && f.escapes(p, end.At):
		lines = append(lines, "It gets away, which counts toward victory.")
	case end.Action == hex.Exit:
		lines = append(lines, "It withdraws, and cannot come back.")
	}
	friends := f.placed(func(other *piece) bool { return other != p && other.side() == p.side() && other.At == end.At })
	if end.At != p.At && roomAmong(p, friends) != hex.Free {
		lines = append(lines, fmt.Sprintf("%s is in that hex now. Unless it moves, %s will stop short.", friends[0].Tag, p.Tag))
	}
	if f.Board.At(end.At).Fire && end.Elevation == 0 && end.Action != hex.Exit {
		harm := p.Toll(f.house(fireHarm))
		if p.mech() {
			harm = fmt.Sprintf("%d heat", f.house(fireHarm))
		}
		lines = append(lines, "Ending the turn in the fire costs it "+harm+" (a house figure).")
	}
	if p.hidden() && len(path.Steps) > 0 {
		lines = append(lines, "Moving reveals it.")
	}
	return lines
}

// moveModifiers gives what a move adds to the mover's attacks, and to attacks at it.
func moveModifiers(p *piece, mode hex.Mode, hexes int) (own, theirs int) {
	theirs = combat.MovementModifier(hexes)
	if mode == hex.Jump || p.Design.Kind == unit.VTOL && hexes > 0 {
		theirs++
	}
	if mode == hex.Sprint {
		theirs--
	}
	if !p.troops() {
		_, own = combat.Movement{Mode: combat.Mode(mode)}.Modifier()
	}
	return own, theirs
}
