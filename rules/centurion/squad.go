package centurion

import (
	"fmt"

	"adjutant/rules"
	"adjutant/rules/dice"
)

// FullSquad is the most troopers that a squad can have.
const FullSquad = 8

const squadPaintRange = 12

// Kit is the weaponry that a squad chooses before a battle.
type Kit string

const (
	mortarKit       Kit = "mortars"
	mediumMortarKit Kit = "medium mortar"
	tvlgKit         Kit = "TVLGs"
	apmKit          Kit = "APMs"
	remoteTVLG      Kit = "remote TVLGs"
	remoteSMLM      Kit = "remote SMLMs"
	sawKit          Kit = "SAWs"
)

// Kits lists the choices.
func Kits() []Kit {
	return []Kit{mortarKit, mediumMortarKit, tvlgKit, apmKit, remoteTVLG, remoteSMLM, sawKit}
}

func (k Kit) remote() bool { return among(k, remoteTVLG, remoteSMLM) }

// Mounts gives the kit's weapon, fully loaded.
func (k Kit) Mounts() []Mount {
	switch k {
	case mortarKit:
		return []Mount{{Weapon: mortar}}
	case mediumMortarKit:
		return []Mount{{Weapon: mediumMortar}}
	case tvlgKit, remoteTVLG:
		return []Mount{{Weapon: tvlg, Left: 4}}
	case apmKit:
		return []Mount{{Weapon: apm, Left: 4}}
	case remoteSMLM:
		return []Mount{{Weapon: smlm, Left: 2}}
	}
	return nil
}

// Troopers that a remote launcher needs.
const (
	toFireLauncher  = 3
	toSetUpLauncher = 5
	toLeaveLauncher = 6
	launcherCable   = 10
)

// effectiveness is a row of the infantry effectiveness table.
type effectiveness struct{ iwf, tvlgs, mortars, saw, mediumMortars int }

func effectivenessOf(troopers int) effectiveness {
	return [FullSquad + 1]effectiveness{
		{}, {1, 1, 0, 1, 0}, {3, 2, 0, 2, 0}, {3, 3, 1, 2, 0}, {5, 4, 1, 3, 0},
		{5, 4, 1, 3, 1}, {7, 4, 2, 4, 1}, {7, 4, 2, 4, 1}, {9, 4, 2, 4, 1},
	}[min(max(troopers, 0), FullSquad)]
}

// Effectiveness says what a squad of some strength can do.
func Effectiveness(troopers int) []string {
	e := effectivenessOf(troopers)
	launcher := []string{"too few to fire it", "fire, but not move", "move and fire"}[band(troopers, toFireLauncher-1, toLeaveLauncher-1)]
	return []string{
		fmt.Sprintf("A squad of %d is %s.", troopers, iwf(e.iwf)),
		fmt.Sprintf("By its kit: %s, %s, %s, or SAWs at %+d.",
			rules.Count(e.tvlgs, "TVLG"), rules.Count(e.mortars, "mortar"), rules.Count(e.mediumMortars, "medium mortar"), e.saw),
		fmt.Sprintf("A remote launcher: %s.", launcher),
	}
}

// Painting is one attempt to put a targeting laser on a vehicle.
type Painting struct {
	// Shot gives the range, the circumstances and the target's shields. It has no weapon.
	Shot
	// Troopers is the strength of a squad that paints, and 0 for a vehicle.
	Troopers int
}

// Check refuses a paint from too far.
func (p Painting) Check() error {
	if p.Troopers > 0 {
		return need(p.Range <= squadPaintRange, "A squad paints out to %s, and the target is at %d.", inches(squadPaintRange), p.Range)
	}
	reach := p.Figures.Of(paintFigure)
	return need(p.Range <= reach, "A targeting laser paints out to %s, and the target is at %d. %s",
		inches(reach), p.Range, p.Figures.Credit(paintFigure))
}

// unrolled gives the attempt with its number.
func (p Painting) unrolled(a *Account) PaintRolled {
	if p.Troopers > 0 {
		return PaintRolled{Range: p.Range, Squad: true, Number: Number{Base: p.Troopers}}
	}
	n := p.number(a)
	n.Modifiers = append(n.Modifiers, shielding(*p.Shields.on(p.Facing), p.Figures, a)...)
	return PaintRolled{Range: p.Range, Number: n}
}

// Roll makes the attempt, and reports whether it succeeds.
func (p Painting) Roll(roll dice.Roller) (a Account, done bool) {
	rolled := p.unrolled(&a)
	rolled.Face = d10(roll, "painting")
	a.add(rolled)
	return a, rolled.paints()
}
