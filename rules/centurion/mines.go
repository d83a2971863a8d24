package centurion

import "adjutant/rules/dice"

// Mines is a kind of minefield. Every kind has anti-infantry mines in it too.
type Mines string

const (
	tvlgMines  Mines = "TVLG"
	xRayMines  Mines = "X-ray"
	mixedMines Mines = "mixed"
)

// MineKinds lists the kinds.
func MineKinds() []Mines { return []Mines{tvlgMines, xRayMines, mixedMines} }

const tvlgMineToHit = 12

func (m Mines) attack(v Victim, roll dice.Roller) (h harm) {
	switch {
	case v.Soft:
		// Cover is no help against what lies underfoot.
		h.wound(row{Weapon: "mines"}, Victim{}, map[Mines]int{xRayMines: xRayWound, mixedMines: xRayWound / 2}[m], roll)
	case m == xRayMines, m == mixedMines && d10(roll, "which mine fires") > 5:
		h.xRay(v, bottomFacing, roll)
	default:
		number := Number{Base: tvlgMineToHit, Modifiers: shielding(*v.Shields.on(bottomFacing), v.Figures, &h.Account)}
		if h.attack("The TVLG mine", number, roll) {
			h.hit(Hit{Facing: bottomFacing, Template: string(tvlg)})
		}
	}
	return h
}

// Against rolls the mines outside a battle.
func (m Mines) Against(v Victim, roll dice.Roller) Account {
	return m.attack(v, roll).told(v.Charts)
}
