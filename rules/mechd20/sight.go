package mechd20

import (
	"adjutant/rules"
	"adjutant/rules/hex"
)

// This file works out, on a map, what a player would otherwise declare of an attack. Its modifiers are house rules.
const (
	rearBonus     = 2
	helplessBonus = 4
	pronePenalty  = 2
)

func (f field) figure(p *piece) hex.Figure {
	return hex.Figure{At: p.Hex, Base: level(f.Board.At(p.Hex)), Tall: p.Card.Kind == Mech && !p.Prone}
}

// bears reports whether a weapon can point at a hex. A 'Mech fires ahead, and to the side of the arm that holds the weapon.
func (p *piece) bears(w Weapon, at hex.Coord) bool {
	arc := p.Hex.Bearing(p.Facing, at).FiringArc()
	return p.Card.Kind != Mech || arc == hex.Front || arc == hex.Left && w.Location == leftArm || arc == hex.Right && w.Location == rightArm
}

// circumstances gives what the ground and the two pieces' state add to an attack roll. It reports false if there is no line of sight.
func (f field) circumstances(p, target *piece) (sum rules.Modifiers, seen bool) {
	sight := f.Board.Sight(f.figure(p), f.figure(target))
	if sight.Blocked {
		return nil, false
	}
	sum = sum.With("heat", -p.Heat/heatStep).With("sensors", -sensorPenalty*p.Criticals[head])
	if p.Prone {
		sum = sum.With("prone", -pronePenalty)
	}
	if target.unit.Side == p.unit.Side {
		return sum, true
	}
	cover := target.Card.Kind.shelter(f.Board.At(target.Hex))
	if sight.Cover {
		cover++
	}
	if p.Hex != target.Hex {
		sum = sum.With("cover", -cover*f.b.Settings.House.Of(coverStep)).With("in the way", -sight.Between)
	}
	if target.Card.Kind != Infantry && target.Hex.Bearing(target.Facing, p.Hex).MechSide() == hex.Rear {
		sum = sum.With("from behind", rearBonus)
	}
	if target.ShutDown {
		sum = sum.With("shut down", helplessBonus)
	}
	return sum, true
}

// sighted gives a shot the terms that the map sets, or refuses it.
func (f field) sighted(shot Shot, p, target *piece) (Shot, error) {
	var seen bool
	shot.Defence, shot.Cover = target.Card.Defence, 0
	shot.Circumstances, seen = f.circumstances(p, target)
	switch {
	case !seen:
		return shot, obstacle{Rule: noSight, Unit: p.ref(), Other: target.ref()}
	case !p.bears(shot.Weapon, target.Hex):
		return shot, obstacle{Rule: outOfArc, Weapon: shot.Weapon.Name, Other: target.ref()}
	}
	return shot, nil
}
