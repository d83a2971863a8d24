package centurion

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/typed"
)

// Circumstance is something that bears on a shot or a spotting attempt. In a
// battle the state supplies most, and an order declares those that only the table shows.
type Circumstance string

// Those of a shot. A Terrain that gives cover is one too.
const (
	hullDown      Circumstance = "hull-down"
	smoked        Circumstance = "smoke"
	smokeBetween  Circumstance = "smoke between"
	stillInSmoke  Circumstance = "stationary in smoke"
	poppingUp     Circumstance = "firing from pop-up"
	targetPopsUp  Circumstance = "target pops up"
	snapShot      Circumstance = "Sagger watch"
	painted       Circumstance = "painted"
	indirect      Circumstance = "indirect"
	selfPaint     Circumstance = "paint"
	clearView     Circumstance = "clear view"
	onFoot        Circumstance = "infantry"
	closeAssault  Circumstance = "close assault"
	movingInOpen  Circumstance = "moving in open"
	lightCover    Circumstance = "light cover"
	hardCover     Circumstance = "hard cover"
	concreteCover Circumstance = "concrete cover"
)

// Those of a spotting attempt.
const (
	underCover     Circumstance = "under cover"
	higher         Circumstance = "higher"
	firedLight     Circumstance = "fired light weapons"
	firedHeavy     Circumstance = "fired heavy weapons"
	combatSensors  Circumstance = "combat sensors"
	movedFar       Circumstance = "moved over 7 inches"
	scanners       Circumstance = "integrated sensors"
	throughBarrage Circumstance = "through artillery fire"
	onTheMove      Circumstance = "on the move"
	dugIn          Circumstance = "dug in"
	haze           Circumstance = "smoke or fog or rain"
	dimAtNight     Circumstance = "low-tech sensors at night"
	blindAtNight   Circumstance = "no sensors at night"
	fromTheAir     Circumstance = "from an aircraft"
	movedInArc     Circumstance = "moved in my arc"
)

// Circumstances is a set of them.
type Circumstances []Circumstance

// DeclaredOfShots lists what a fire order may declare.
func DeclaredOfShots() Circumstances {
	return Circumstances{
		Circumstance(lightWoods), Circumstance(heavyWoods), Circumstance(buildings), smoked,
		lightCover, hardCover, concreteCover, indirect, selfPaint, clearView,
	}
}

// OfShots lists all that can bear on a shot outside a battle.
func OfShots() Circumstances {
	all := where(DeclaredOfShots(), func(c Circumstance) bool { return !among(c, selfPaint, clearView) })
	return append(all, painted, hullDown, onFoot, movingInOpen, closeAssault, stillInSmoke, poppingUp, targetPopsUp, snapShot,
		Circumstance(crater), Circumstance(rubble), Circumstance(treeTop), Circumstance(lowAltitude),
		Size("D").circumstance(), Size("E").circumstance(), Size("F").circumstance(), Size("G").circumstance())
}

// DeclaredOfSpotting lists what a spotting order may declare.
func DeclaredOfSpotting() Circumstances {
	return Circumstances{underCover, higher, haze, throughBarrage, movedInArc}
}

// OfSpotting lists all that can bear on a spotting attempt outside a battle.
func OfSpotting() Circumstances {
	return append(DeclaredOfSpotting(),
		firedLight, firedHeavy, combatSensors, scanners, movedFar, onTheMove, dugIn, dimAtNight, blindAtNight, fromTheAir)
}

// Read picks a typed list out of these.
func (cs Circumstances) Read(text string) (found Circumstances, err error) {
	for _, item := range typed.List(text) {
		c, err := pick("circumstance", cs, item)
		if err != nil {
			return nil, err
		}
		found = found.and(c, true)
	}
	return found, nil
}

func (cs Circumstances) has(c Circumstance) bool { return slices.Contains(cs, c) }

func (cs Circumstances) and(c Circumstance, holds bool) Circumstances {
	if !holds || cs.has(c) {
		return cs
	}
	return append(slices.Clip(cs), c)
}

type worth struct {
	of    Circumstance
	value int
}

// each gives the modifier of every circumstance that holds.
func (cs Circumstances) each(table ...worth) (m rules.Modifiers) {
	for _, row := range table {
		if cs.has(row.of) {
			m = m.With(string(row.of), row.value)
		}
	}
	return m
}

// first gives the modifier of the first circumstance that holds, for those that do not add up.
func (cs Circumstances) first(table ...worth) rules.Modifiers {
	m := cs.each(table...)
	return m[:min(1, len(m))]
}

// concealment is what terrain and smoke take from a to-hit number.
func (cs Circumstances) concealment() rules.Modifiers {
	return slices.Concat(
		cs.first(worth{Circumstance(heavyWoods), -2}, worth{Circumstance(lightWoods), -1}),
		cs.each(worth{Circumstance(buildings), -2}),
		cs.first(worth{hullDown, -2}, worth{Circumstance(crater), -2}),
		cs.first(worth{stillInSmoke, -6}, worth{smoked, -2}, worth{smokeBetween, -2}),
		cs.each(worth{poppingUp, -2}, worth{targetPopsUp, -4}, worth{snapShot, -4}),
	)
}

// shelter is what infantry's best cover takes from a damage roll. HEAF doubles that of woods and rubble.
func (cs Circumstances) shelter(heaf bool) rules.Modifiers {
	times := either(heaf, 2, 1)
	cover := cs.each(
		worth{concreteCover, -4}, worth{hardCover, -3}, worth{Circumstance(buildings), -3}, worth{Circumstance(crater), -3},
		worth{Circumstance(heavyWoods), -3 * times}, worth{Circumstance(rubble), -3 * times},
		worth{lightCover, -2}, worth{Circumstance(lightWoods), -2 * times})
	if len(cover) == 0 {
		return cs.each(worth{movingInOpen, 2})
	}
	return rules.Modifiers{slices.MinFunc(cover, func(a, b rules.Modifier) int { return a.Value - b.Value })}
}
