package minis

import (
	"cmp"
	"fmt"

	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// The words that an order can give in place of a target.
const (
	noTarget   = "none"
	returnFire = "return"
	unjam      = "unjam"
)

// fireWords lists what can stand in place of a target.
func fireWords() []string { return []string{noTarget, returnFire, unjam} }

// Fire is a unit's order to shoot. With nothing set, it holds its fire.
type Fire struct {
	// Target is an enemy's tag or a building's name.
	Target string `json:"target,omitempty"`
	Line
	Weapons Weapons `json:"with,omitzero"`
	// Added marks an order for a further target, which stands beside the first and takes its weapons from it.
	Added bool `json:"added,omitempty"`
	// Return shoots back along the line that an enemy declares in the same window.
	Return bool `json:"return,omitempty"`
	Unjam  bool `json:"unjam,omitempty"`
	// Blow makes it an order for a physical attack, which stands beside the unit's fire.
	Blow combat.BlowKind `json:"blow,omitempty"`
}

func (f Fire) tag() turn.Tag { return turn.Tag(f.Target) }

// slot tells apart the orders that may stand together.
func (f Fire) slot() string {
	switch {
	case f.Blow != "":
		return blowSlot
	case f.Added:
		return f.Target
	}
	return ""
}

// Kind implements battle.Instruction.
func (Fire) Kind() turn.Kind { return "fire" }

func (f Fire) String() string {
	switch {
	case f.Return:
		return "return fire"
	case f.Unjam:
		return "clear jams"
	case f.Target == "":
		return "hold fire"
	case f.Blow != "":
		return fmt.Sprintf("%s at %s", f.Blow, f.Target)
	case f.Measured && f.Weapons.named():
		return fmt.Sprintf("fire %s at %s", f.Weapons, f.Target)
	case f.Measured:
		return "fire at " + f.Target
	case f.Weapons.named():
		return fmt.Sprintf("fire %s at %s, %s", f.Weapons, f.Target, f.Line)
	}
	return fmt.Sprintf("fire at %s, %s", f.Target, f.Line)
}

// Targets looks up what a side can name as a target: the enemies that it sees, the buildings, and fireWords.
func (g *Game) Targets(b *battle.Battle, side regiment.Role) *names.Index[Fire] {
	orders := []Fire{}
	for _, u := range b.InPlay(side.Opponent()) {
		if b.Sees(side, u) {
			orders = append(orders, Fire{Target: string(u.Tag)})
		}
	}
	for _, building := range g.Buildings {
		orders = append(orders, Fire{Target: building.Name})
	}
	return names.NewIndex("target", append(orders, Fire{}, Fire{Return: true}, Fire{Unjam: true}), func(f Fire) []string {
		switch u := b.Unit(turn.Tag(f.Target)); {
		case u != nil:
			return []string{u.String(), f.Target}
		case f.Return:
			return []string{returnFire}
		case f.Unjam:
			return []string{unjam}
		}
		return []string{cmp.Or(f.Target, noTarget)}
	})
}
