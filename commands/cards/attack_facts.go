package cards

import (
	"slices"
	"strconv"

	"adjutant/rules"
	"adjutant/rules/combat"
	"adjutant/rules/dice"
	"adjutant/rules/unit"
	"adjutant/rules/words"
)

// AttackFacts lists an empty fact of each kind that is a line of an attack on paper.
func AttackFacts() []rules.Fact {
	return []rules.Fact{
		attackFigure{}, numberItemised{}, toHitRolled{}, gunJammed{}, clusterRead{}, troopersLost{},
		damageDealt{}, hitLanded{}, attackCost{}, shellScattered{}, shellRing{},
	}
}

// attackFigure is a line that has one figure.
type attackFigure struct {
	What  figureKind `json:"what"`
	Value int        `json:"value"`
}

type figureKind string

const (
	targetNumber figureKind = "number"
	aimRoll      figureKind = "aim-roll"
	burstDice    figureKind = "burst"
	targetHeat   figureKind = "target-heat"
	flightTurns  figureKind = "flight"
)

func (attackFigure) Kind() rules.FactKind { return "paper.figure" }

func (f attackFigure) Words(rules.Names) words.Text {
	switch f.What {
	case aimRoll:
		return words.Plain("Aim roll %d (6 to 8 is on the mark)", f.Value)
	case burstDice:
		return words.Plain("Anti-infantry dice: %d", f.Value)
	case targetHeat:
		return words.Bold("%d heat", f.Value).Plain(" to the target")
	case flightTurns:
		return words.Plain("It lands after %s", rules.Count(f.Value, "turn"))
	}
	return words.Plain("Needs ").Bold("%d", f.Value).Plain(" (%.0f%%)", 100*combat.Odds(f.Value))
}

// numberItemised is the parts of a target number, Gunnery first.
type numberItemised struct {
	Number rules.Modifiers `json:"number"`
}

func (numberItemised) Kind() rules.FactKind { return "paper.number" }

func (f numberItemised) Words(rules.Names) words.Text {
	if len(f.Number) == 0 {
		return nil
	}
	return words.Plain("Gunnery %d, %s", f.Number[0].Value, f.Number[1:])
}

type toHitRolled struct {
	Faces  []int `json:"faces"`
	Hit    bool  `json:"hit,omitzero"`
	NoLock bool  `json:"no_lock,omitzero"`
}

func (toHitRolled) Kind() rules.FactKind { return "paper.to-hit" }

func (f toHitRolled) Words(rules.Names) words.Text {
	verdict := "miss"
	switch {
	case f.Hit:
		verdict = "hit"
	case f.NoLock:
		verdict = "miss, no lock, so it does not fire"
	}
	return words.Plain("Rolled %s: ", dice.Roll{Faces: f.Faces}).Bold("%s", verdict)
}

type gunJammed struct {
	// ClearsOn is 0 for a jam that lasts the battle.
	ClearsOn int `json:"clears_on,omitzero"`
}

func (gunJammed) Kind() rules.FactKind { return "paper.jam" }

func (f gunJammed) Words(rules.Names) words.Text {
	line := words.Bold("The gun jams")
	if f.ClearsOn == 0 {
		return line.Plain(" for the rest of the battle. This burst still fires.")
	}
	return line.Plain(". This burst still fires. To clear it, spend a turn standing or walking, with no firing or spotting, and roll ").
		Code("/roll 2d6 vs %d", f.ClearsOn).Plain(". A critical hit meanwhile explodes one shot.")
}

type clusterRead struct {
	Cluster combat.Cluster `json:"cluster"`
}

func (clusterRead) Kind() rules.FactKind { return "paper.cluster" }

func (f clusterRead) Words(rules.Names) words.Text { return words.Plain("Cluster roll %s", f.Cluster) }

type troopersLost struct {
	Troopers int  `json:"troopers"`
	Open     bool `json:"open,omitzero"`
}

func (troopersLost) Kind() rules.FactKind { return "paper.troopers-lost" }

func (f troopersLost) Words(rules.Names) words.Text {
	ground := "out of the open"
	if f.Open {
		ground = "in the clear"
	}
	return words.Bold("%s lost", rules.Count(f.Troopers, "trooper")).Plain(", %s", ground)
}

type damageDealt struct {
	Points int   `json:"points"`
	Groups []int `json:"groups,omitzero"`
}

func (damageDealt) Kind() rules.FactKind { return "paper.damage" }

func (f damageDealt) Words(rules.Names) words.Text {
	line := words.Bold("%d damage", f.Points)
	switch {
	case len(f.Groups) < 2:
		return line.Plain(":")
	case slices.Min(f.Groups) == slices.Max(f.Groups):
		return line.Plain(", in %d groups of %d:", len(f.Groups), f.Groups[0])
	}
	return line.Plain(", in groups of %s:", GroupSizes(f.Groups))
}

// GroupSizes reads "5, 5 and 2".
func GroupSizes(groups []int) string {
	sizes := make([]string, len(groups))
	for i, size := range groups {
		sizes[i] = strconv.Itoa(size)
	}
	return rules.AllOf(sizes)
}

// hitLanded is one group of damage, a Narc pod or an inferno, and what the target's player must roll for it.
type hitLanded struct {
	Hit combat.Hit `json:"hit"`
	// Motive is the target's, which decides what its limbs are called.
	Motive unit.Motive `json:"motive,omitzero"`
	Pod    bool        `json:"pod,omitzero"`
}

func (hitLanded) Kind() rules.FactKind { return "paper.hit" }

func (f hitLanded) Words(rules.Names) words.Text {
	hit := f.Hit
	place := hit.Location.On(f.Motive)
	if hit.Rear && hit.Location.IsTorso() {
		place = "rear " + place
	}
	line := words.Plain("• %d to ", hit.Points)
	if f.Pod {
		line = words.Plain("• Pod on the ")
	} else if hit.Points == 0 {
		line = words.Plain("• Fire on the ")
	}
	line = line.Bold("%s", place)
	if hit.Roll > 0 {
		line = line.Plain(" (roll %d)", hit.Roll)
	}
	switch {
	case hit.Covered:
		return line.Plain(": hits the cover instead")
	case hit.Critical:
		line = line.Plain(": roll for a critical hit")
	case hit.Piercing != 0 && hit.Points == 0:
		line = line.Plain(": roll for a critical hit at %d", hit.Piercing)
	case hit.Piercing != 0:
		line = line.Plain(": if the armor holds, roll for a critical hit at %d", hit.Piercing)
	}
	if hit.Motive {
		line = line.Plain("; roll for motive damage")
	}
	return line
}

type attackCost struct {
	Heat   int `json:"heat"`
	Rounds int `json:"rounds,omitzero"`
}

func (attackCost) Kind() rules.FactKind { return "paper.cost" }

func (f attackCost) Words(rules.Names) words.Text {
	if f.Rounds == 0 {
		return words.Plain("Heat %d, no ammunition used", f.Heat)
	}
	return words.Plain("Heat %d, %s used", f.Heat, rules.Count(f.Rounds, "round"))
}

type shellScattered struct {
	// Direction is in hexsides clockwise from north.
	Direction int `json:"direction"`
	Hexes     int `json:"hexes"`
}

func (shellScattered) Kind() rules.FactKind { return "paper.scatter" }

func (f shellScattered) Words(rules.Names) words.Text {
	direction := map[int]string{0: "north", 1: "north-east", 2: "south-east", 3: "south", 4: "south-west", 5: "north-west"}[f.Direction]
	return words.Plain("The shell scatters %s, to a distance of %d", direction, f.Hexes)
}

// shellRing is a shell's damage at some hexes from where it lands.
type shellRing struct {
	Hexes  int `json:"hexes"`
	Damage int `json:"damage"`
}

func (shellRing) Kind() rules.FactKind { return "paper.ring" }

func (f shellRing) Words(rules.Names) words.Text {
	where := map[int]string{0: "in the hex", 1: "1 hex away", 2: "2 hexes away"}[f.Hexes]
	return words.Plain("• ").Bold("%d damage", f.Damage).Plain(" %s, in groups of 5", where)
}
