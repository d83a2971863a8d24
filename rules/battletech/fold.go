package battletech

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/hex"
	"adjutant/rules/turn"
)

// movementKind reports whether an order of some kind is part of a unit's movement. Any other is part of its attacks.
func movementKind(kind turn.Kind) bool {
	return slices.Contains([]turn.Kind{Move{}.Kind(), TypedMove{}.Kind(), Unjam{}.Kind()}, kind) || carrierKind(kind) || crewKind(kind)
}

// Serves implements battle.Folder.
func (*Game) Serves(o turn.Order, phase battle.PhaseName) bool {
	switch phase {
	case Movement, OverrunMove:
		return movementKind(o.Kind)
	case OverrunFire:
		return slices.Contains([]turn.Kind{Fire{}.Kind(), Spot{}.Kind(), Bombard{}.Kind()}, o.Kind)
	case Attacks:
		return !movementKind(o.Kind) || o.Kind == Unjam{}.Kind() || crewKind(o.Kind)
	}
	return false
}

// Unfold implements battle.Folder.
func (g *Game) Unfold(view *battle.Battle, phase battle.PhaseName, told []turn.Order) []turn.Order {
	planned := slices.ContainsFunc(told, func(o turn.Order) bool { return o.Early })
	if !moving(phase) && !planned {
		return told
	}
	f := g.field(view)
	p := f.piece(told[0].Unit)
	f.brief(p)
	switch {
	case f.runsAmok(p):
		return nil
	case p.Aboard != "":
		return told
	case moving(phase):
		return f.tactician(p).unfoldMove(told)
	}
	return f.tactician(p).unfoldAttacks(phase, told)
}

// mayPlan reports whether a unit has anything to order in the one window of a turn.
func (f *field) mayPlan(p *piece) bool {
	awake := p.onMap() && !p.Shutdown && !p.Unconscious && !p.Move.Dropping && !p.Spent
	return awake || f.mayMove(p) || f.Acts(f.b, Attacks, p.unit)
}

// mayMove reports whether a unit's move is still to come this turn, and it can make one.
func (f *field) mayMove(p *piece) bool { return !f.b.HasMoved(p.unit) && f.Acts(f.b, Movement, p.unit) }

// movesNow reports whether the open window takes a unit's move. It may take only an attack plan, as from a gun beyond the map.
func (f *field) movesNow(p *piece) bool {
	step := f.b.Step
	if step.Name == battle.WholeTurn {
		return f.mayMove(p)
	}
	return moving(step.Name) && (slices.Contains(step.Units, p.tag()) || f.b.OutOfTurn(p.unit))
}

// checkAhead is Check for a window in which a unit's attacks can be ordered with its move.
func (f *field) checkAhead(p *piece, o *turn.Order) ([]string, error) {
	blow, _ := battle.Read[Physical](*o)
	mayMove := f.movesNow(p)
	switch {
	case f.b.Step.Planning:
		return f.driver(p).checkMovement(o)
	case !movementKind(o.Kind) && (!blow.ramming() || !mayMove):
		return f.checkPlan(p, o)
	case !mayMove && o.Kind != Unjam{}.Kind():
		return nil, rules.Refuse("%s cannot move this turn. Give it only its attacks.", p.Tag)
	}
	preview, err := f.driver(p).checkMovement(o)
	if err != nil || o.Kind != (Move{}).Kind() {
		return preview, err
	}
	orders := turn.Orders(f.sealed(p.side())).With(*o)
	after := f.afterMoves(p, orders)
	return append(preview, after.gunner(after.piece(p.tag())).previewPlan(orders)...), nil
}

// afterMoves copies the field with a unit and its friends where their orders will leave them, as far as can be told now.
func (f *field) afterMoves(p *piece, orders []turn.Order) *field {
	game := *f.Game
	game.Pieces = slices.Clone(f.Pieces)
	for i, q := range f.Pieces {
		move, ordered := last[Move](orders, q)
		if !ordered && q == p {
			move, ordered = f.tactician(p).lastingMove()
		}
		if !ordered || !q.onMap() {
			continue
		}
		if path, err := f.driver(q).retrace(move); err == nil {
			game.Pieces[i] = f.driver(q).after(moveOption{Path: path, masc: move.MASC, ram: move.Ramming})
		}
	}
	return &field{Game: &game, b: f.b, clauses: f.clauses}
}

// foreseen gives the field and a unit as they will be once its side's sealed moves are made.
func (f *field) foreseen(p *piece) (*field, *piece) {
	after := f.afterMoves(p, f.sealed(p.side()))
	return after, after.piece(p.tag())
}

// after copies the unit as it will be at the end of a move that goes well.
func (d driver) after(move moveOption) *piece {
	end := move.End()
	p := d.there(end.Position)
	p.Facing = end.Facing
	p.Ramming = move.ram
	p.Momentum = momentum(d.mover(move.masc), move.Mode, end)
	if len(move.Steps) > 0 {
		p.Move = combat.Movement{Mode: combat.Mode(move.Mode), Hexes: end.Hexes}
		p.Jumped = move.Mode == hex.Jump
	}
	return p
}
