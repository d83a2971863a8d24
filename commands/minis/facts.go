package minis

import (
	"cmp"

	"adjutant/rules"
	"adjutant/rules/dice"
	"adjutant/rules/minis"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
	"adjutant/rules/words"
)

// facts lists an empty fact of each kind that the feature journals.
func facts() []rules.Fact {
	return append(minis.Facts(),
		platoonChanged{}, platoonOwned{}, squadSet{}, refilled{}, disbanded{},
		firedAlone{}, armorTotalled{}, missilesRolled{}, blastRead{}, figuresCaught{}, savesRolled{}, moraleThreshold{})
}

// platoonChanged is the headline for a squad that is added or replaced.
type platoonChanged struct {
	Platoon rules.Ref `json:"platoon"`
}

func (platoonChanged) Kind() rules.FactKind { return "minis.platoon-changed" }

func (f platoonChanged) Words(rules.Names) words.Text { return words.Plain("%s", f.Platoon) }

type platoonOwned struct {
	Owner rules.UserID `json:"owner"`
}

func (platoonOwned) Kind() rules.FactKind { return "minis.platoon-owned" }

func (f platoonOwned) Words(names rules.Names) words.Text {
	return words.Plain("Commanded by %s", names.Person(f.Owner))
}

type squadSet struct {
	Squad minis.Squad `json:"squad"`
}

func (squadSet) Kind() rules.FactKind { return "minis.squad-set" }

func (f squadSet) Words(rules.Names) words.Text {
	return squadLine(f.Squad).Plain(": %s", f.Squad.Roll())
}

func squadLine(s minis.Squad) words.Text {
	return words.Bold("%s %s", s.Tag, s.Name).Plain(": %s", s.Summary())
}

type refilled struct {
	Platoon rules.Ref `json:"platoon"`
	Figures int       `json:"figures"`
	Suits   int       `json:"suits,omitzero"`
}

func (refilled) Kind() rules.FactKind { return "minis.refilled" }

func (f refilled) Words(rules.Names) words.Text {
	if f.Suits > 0 && f.Figures == 0 {
		return words.Plain("%s has %s mended, and is at full strength.", f.Platoon, rules.Count(f.Suits, "suit"))
	}
	if f.Suits > 0 {
		return words.Plain("%s gets back %s, has %s mended, and is at full strength.",
			f.Platoon, rules.Count(f.Figures, "figure"), rules.Count(f.Suits, "suit"))
	}
	return words.Plain("%s gets back %s, and is at full strength.", f.Platoon, rules.Count(f.Figures, "figure"))
}

// disbanded is one squad deleted or, with no tag, the whole platoon.
type disbanded struct {
	Platoon rules.Ref `json:"platoon"`
	Tag     turn.Tag  `json:"tag,omitzero"`
	Squad   string    `json:"squad,omitzero"`
}

func (disbanded) Kind() rules.FactKind { return "minis.disbanded" }

func (f disbanded) Words(rules.Names) words.Text {
	if f.Tag != "" {
		return words.Plain("%s %s of %s is disbanded.", f.Tag, f.Squad, f.Platoon)
	}
	return words.Plain("%s is disbanded. A gamemaster's ", f.Platoon).Code("/undo").Plain(" brings it back.")
}

// firedAlone is the headline for fire that is rolled outside a battle. With no weapon, it is a squad's.
type firedAlone struct {
	Weapon unit.WeaponName `json:"weapon,omitzero"`
	Range  minis.Distance  `json:"range"`
}

func (firedAlone) Kind() rules.FactKind { return "minis.fired-alone" }

func (f firedAlone) Words(rules.Names) words.Text {
	return words.Plain("%s at %s", cmp.Or(f.Weapon, "Infantry fire"), f.Range)
}

type armorTotalled struct {
	Total  int `json:"total"`
	Points int `json:"points"`
}

func (armorTotalled) Kind() rules.FactKind { return "minis.armor-totalled" }

func (f armorTotalled) Words(rules.Names) words.Text {
	return words.Plain("Armor Damage %d gives ", f.Total).Bold("%s", rules.Count(f.Points, "point")).Plain(" of damage.")
}

type missilesRolled struct {
	Faces []int `json:"faces"`
}

func (missilesRolled) Kind() rules.FactKind { return "minis.missiles-rolled" }

func (f missilesRolled) Words(rules.Names) words.Text {
	return words.Plain("Cluster roll %s.", dice.Roll{Faces: f.Faces})
}

// blastRead is what a weapon's hit does to infantry.
type blastRead struct {
	Launcher minis.Launcher `json:"launcher"`
	// Missiles is nil for a weapon that fires none, and HitRolls is its rolls to hit.
	Missiles *int        `json:"missiles,omitzero"`
	HitRolls int         `json:"hit_rolls"`
	Blast    minis.Blast `json:"blast,omitzero"`
}

func (blastRead) Kind() rules.FactKind { return "minis.blast-read" }

func (f blastRead) Words(rules.Names) words.Text {
	line := words.Plain("%s: ", f.Launcher)
	if f.Missiles != nil {
		line = words.Plain("%s, %s: ", f.Launcher, rules.Count(*f.Missiles, "hit"))
	}
	if f.HitRolls > 1 {
		return line.Bold("%d shots", f.HitRolls).Plain(", each with its own hit roll. A hit takes %s, with no save.", f.Blast)
	}
	return line.Bold("%s", f.Blast).Plain(", with no save.")
}

type figuresCaught struct {
	Figures int `json:"figures"`
}

func (figuresCaught) Kind() rules.FactKind { return "minis.figures-caught" }

func (f figuresCaught) Words(rules.Names) words.Text {
	return words.Plain("It takes ").Bold("%s", rules.Count(f.Figures, "figure")).Plain(", with the one struck.")
}

type savesRolled struct {
	Arm  minis.ArmName `json:"arm"`
	Lost int           `json:"lost"`
}

func (savesRolled) Kind() rules.FactKind { return "minis.saves-rolled" }

func (f savesRolled) Words(rules.Names) words.Text {
	return words.Plain("%s: %s lost", f.Arm, rules.Count(f.Lost, "figure"))
}

// moraleThreshold is the losses in one turn at which a squad of some strength checks morale.
type moraleThreshold struct {
	Strength int `json:"strength"`
	Losses   int `json:"losses"`
}

func (moraleThreshold) Kind() rules.FactKind { return "minis.morale-threshold" }

func (f moraleThreshold) Words(rules.Names) words.Text {
	return words.Plain("A squad of %d checks morale when it has lost %d in a turn.", f.Strength, f.Losses)
}
