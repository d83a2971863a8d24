package planned

import (
	"cmp"
	"fmt"
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/centurion"
	"adjutant/rules/regiment"
	"adjutant/rules/table"
	"adjutant/rules/tactics"
	"adjutant/rules/turn"
)

// Within closeAt of an enemy, a carrier stops to set down its troops. Within dangerAt, a vehicle wants to be able to stop.
const (
	closeAt  = 14 * table.Inch
	dangerAt = 40 * table.Inch
)

// mover lists one unit's moves.
type mover struct {
	field
	piece *centurion.Piece
	// nearest is the nearest enemy in view, if there is one.
	nearest *centurion.Piece
	guesses map[turn.Tag]*centurion.Piece
}

func (f field) Moves(_ battle.PhaseName, u *battle.Unit) (moves []tactics.Move) {
	m := mover{field: f, piece: f.Pieces[u.Tag], guesses: map[turn.Tag]*centurion.Piece{}}
	if carrier := f.Pieces[m.piece.Carrier]; !f.Placed(f.view, u.Tag) {
		return m.aboard(carrier)
	}
	if enemies := f.enemiesOf(u.Side, m.piece.At); len(enemies) > 0 {
		m.nearest = enemies[0]
	}
	moves = m.add(moves, m.stay()...)
	if m.piece.Velocity == 0 && !m.piece.HullDown && m.threatened(m.piece.At, dangerAt) {
		moves = m.add(moves, centurion.Act{Deed: centurion.Dig})
	}
	for _, goal := range m.goals() {
		moves = m.add(moves, centurion.Move{To: goal.String()})
	}
	if len(moves) == 0 { // every way ends badly
		moves = []tactics.Move{{Site: f.site(m.piece.At), Orders: m.stay()}}
	}
	if f.Layout.FromEdge(tactics.Homeward(f.view, u.Side), m.piece.At) <= m.piece.Reach() && m.piece.Reach() > 0 {
		leave := []battle.Instruction{centurion.Act{Deed: centurion.Leave}}
		moves = append(moves, tactics.Move{Site: f.site(m.piece.At), Orders: leave, Leaves: true})
	}
	return moves
}

// enemiesOf lists those in a side's view, the nearest to a point first.
func (f field) enemiesOf(side regiment.Role, from table.Point) (enemies []*centurion.Piece) {
	for _, u := range f.view.InPlay(side.Opponent()) {
		if f.Placed(f.view, u.Tag) {
			enemies = append(enemies, f.Pieces[u.Tag])
		}
	}
	slices.SortStableFunc(enemies, func(a, b *centurion.Piece) int { return cmp.Compare(from.To(a.At), from.To(b.At)) })
	return enemies
}

func (m mover) threatened(at table.Point, within table.Distance) bool {
	return m.nearest != nil && at.Within(within, m.nearest.At)
}

// aboard lets a squad get out, and has it want to when the enemy is close. A unit off the table has no carrier, and no moves.
func (m mover) aboard(carrier *centurion.Piece) []tactics.Move {
	if carrier == nil {
		return nil
	}
	moves := []tactics.Move{{Site: m.site(carrier.At), Note: "stays aboard"}}
	if enemies := m.enemiesOf(carrier.Side, carrier.At); len(enemies) > 0 && carrier.At.Within(closeAt, enemies[0].At) {
		moves[0].Worth = -1
	} else {
		moves[0].Worth = 1
	}
	return m.add(moves, centurion.Act{Deed: centurion.Dismount})
}

// stay halts a vehicle, or turns one that is at rest to face the enemy.
func (m mover) stay() []battle.Instruction {
	const askew = 30
	p := m.piece
	switch {
	case p.Velocity > 0:
		return []battle.Instruction{centurion.Move{Halt: true}}
	case m.nearest != nil && p.Arm() != centurion.Troops && p.Heading.Off(p.At.Bearing(m.nearest.At)) > askew:
		return []battle.Instruction{centurion.Move{Face: new(p.At.Bearing(m.nearest.At))}}
	}
	return nil
}

// goals gives the squares that the unit could reach, thinned out if they are many.
// Beyond those it gives one just short of the nearest enemy, and a far one in each direction.
func (m mover) goals() (goals []table.Square) {
	const plenty = 20
	l, p := m.Layout, m.piece
	if p.Reach() == 0 {
		return nil
	}
	for _, square := range l.Squares() {
		if distance := p.At.To(l.Middle(square)); distance > table.Inch && distance <= p.Reach() {
			goals = append(goals, square)
		}
	}
	if len(goals) > plenty {
		goals = slices.DeleteFunc(goals, func(s table.Square) bool { return (s.Column+s.Row)%2 == 1 })
	}
	var distant []table.Point
	if m.nearest != nil && !m.threatened(p.At, closeAt) {
		distant = append(distant, m.nearest.At.Toward(p.At, closeAt/2))
	}
	for _, way := range table.Compass() {
		distant = append(distant, p.At.Step(way, max(3*p.Reach(), l.Scale.Square()*3/2)))
	}
	for _, at := range distant {
		if far := l.Square(at); !slices.Contains(goals, far) && !p.At.Within(table.Inch, l.Middle(far)) {
			goals = append(goals, far)
		}
	}
	return goals
}

// add tries some orders, and lists them unless they are refused or would crash.
func (m mover) add(moves []tactics.Move, orders ...battle.Instruction) []tactics.Move {
	trial, err := m.Try(m.view, centurion.Manoeuvre, m.piece.Tag, orders...)
	if err != nil || trial.Crashes {
		return moves
	}
	p := trial.Piece
	move := tactics.Move{Site: m.site(p.At), Orders: orders, Note: "ends in " + m.Layout.Describe(p.At), Worth: m.worth(trial)}
	if p.Velocity > 0 {
		move.Note += fmt.Sprint(", velocity ", p.Velocity)
	}
	if m.overshoots(p) { // the way that it would have to come back counts against its progress
		back := tactics.InInches(p.At.Step(p.Heading, -restOf(p).To(m.nearest.At)))
		move.Lean = tactics.Point{X: back.X - move.X, Y: back.Y - move.Y}
		move.Note += ", overshoots " + string(m.nearest.Tag)
	}
	if trial.Mined {
		move.Note += ", crosses mines"
	}
	if p.Sheltered() {
		move.Cover = 1
	}
	move.Trade = func(enemy *battle.Unit) (deals, takes float64) {
		deals = m.Expect(m.view, p, m.Pieces[enemy.Tag], centurion.Assault{}).Damage
		return deals, m.Expect(m.view, m.guess(enemy.Tag), p, centurion.Assault{GunsOnly: true}).Damage
	}
	return append(moves, move)
}

func (m mover) worth(trial centurion.Trial) (worth float64) {
	p := trial.Piece
	if trial.Mined {
		worth -= 0.8
	}
	if p.At == m.piece.At && (p.DugIn || m.view.Unit(p.Tag).Hidden != "") {
		worth += 0.95 // what it has prepared is lost once it moves
	}
	if p.Velocity > p.Turn.Brake && m.threatened(p.At, dangerAt) {
		worth -= 0.4 // it could not stop to fight
	}
	if m.overshoots(p) || !m.Layout.Holds(restOf(p)) {
		worth -= 0.6
	}
	if len(m.Passengers(m.view, p)) > 0 && p.Velocity == 0 && m.threatened(p.At, closeAt) {
		worth++
	}
	return min(max(worth, -1), 1)
}

// restOf gives the nearest point at which a vehicle could come to rest, going straight on.
func restOf(p *centurion.Piece) table.Point { return p.At.Step(p.Heading, p.Drift()) }

// overshoots reports whether a vehicle's speed would carry it past the enemy that it is making for. In a race that is the aim.
func (m mover) overshoots(p *centurion.Piece) bool {
	const abeam = 90
	if m.nearest == nil || p.Drift() == 0 || tactics.IsRace(m.view) && p.Side == regiment.Attacker {
		return false
	}
	ahead := func(from table.Point) bool { return p.Heading.Off(from.Bearing(m.nearest.At)) < abeam }
	return ahead(m.piece.At) && !ahead(restOf(p))
}

// guess arms an enemy vehicle as a medium tank, since a view does not say what it carries.
func (m mover) guess(tag turn.Tag) *centurion.Piece {
	if m.guesses[tag] == nil {
		enemy := *m.Pieces[tag]
		if enemy.Armored() {
			enemy.Mounts = []centurion.Mount{{Weapon: "100mm Gauss"}, {Weapon: "Laser 1.5/5"}}
		}
		m.guesses[tag] = &enemy
	}
	return m.guesses[tag]
}
