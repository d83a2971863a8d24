package battletech

import (
	"adjutant/rules/battle"
	"adjutant/rules/regiment"
)

// The bot's morale is a house rule.
const (
	// A side breaks only once it has lost shakenShare of its staying power, and then if its might is below hopelessOdds of the enemy's.
	shakenShare  = 0.4
	hopelessOdds = 0.45
)

// might is what a side can still bring to the fight.
type might struct {
	// fire is the damage that it can expect to deal in a turn, and points the damage that it can take before it is crippled.
	fire, points float64
	// fresh is what points would be if it had taken no damage and lost no unit.
	fresh float64
}

// Beaten implements battle.Autoplayer.
func (g *Game) Beaten(view *battle.Battle, side regiment.Role) bool {
	f := g.field(view)
	if f.playsOn(side) {
		return false
	}
	own, enemy := f.mightOf(side, side), f.mightOf(side.Opponent(), side)
	// Twice the units both deal twice the damage and last twice as long, so the two are multiplied.
	return own.points <= (1-shakenShare)*own.fresh && own.fire*own.points < hopelessOdds*enemy.fire*enemy.points
}

// playsOn reports whether a side has a way to win that does not need the better of the fight, or orders to stay in it.
func (f *field) playsOn(side regiment.Role) bool {
	byRole := func(p *piece) bool {
		stance := f.tactician(p).standing().Stance
		return p.side() == side && (stance == "" || stance == ByRole)
	}
	return f.b.BotPlays(side) && len(f.placed(byRole)) == 0 || f.hasWayToWin(side)
}

// mightOf counts a side's units as far as another side can see them.
func (f *field) mightOf(side, seenBy regiment.Role) (m might) {
	// Hits scatter, so a unit is crippled when it has lost about this share of its armor and structure.
	const spentShare = 0.55
	for _, p := range f.Pieces {
		if p.side() != side || p.unit.State == battle.Unavailable || side != seenBy && !p.onMap() {
			continue
		}
		whole := 0.0
		for _, s := range p.Design.Sections {
			whole += float64(s.Armor + s.Rear + s.Structure)
		}
		m.fresh += whole * spentShare
		if !p.unit.Fighting() || p.Crippled() {
			continue
		}
		lost := 1 - float64(p.Damage.Health(p.Design))/100
		m.points += whole * max(spentShare-lost, 0.1)
		m.fire += weaponsOf(p).usual()
	}
	return m
}

// usual is the damage to expect in a turn of a moving fight, between short range and medium.
func (fire firepower) usual() float64 {
	const modifiers = 3
	return (fire.at(3, modifiers) + fire.at(6, modifiers) + fire.at(9, modifiers)) / 3
}
