package character

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/house"
	"adjutant/rules/words"
)

// Checked is how a skill or attribute check came out.
type Checked struct {
	Character rules.Ref `json:"character"`
	Result    Result    `json:"result"`
}

// Kind implements rules.Fact.
func (Checked) Kind() rules.FactKind { return "character.checked" }

// Words implements rules.Fact.
func (f Checked) Words(rules.Names) words.Text {
	return words.Plain("%s, %s: %s", f.Character, f.Result.Of, f.Result.verdict())
}

// ShotFired is how a shot with a personal weapon came out.
type ShotFired struct {
	Character rules.Ref `json:"character"`
	Metres    int       `json:"metres"`
	Result    Result    `json:"result"`
	Damage    int       `json:"damage,omitzero"`
	// Target names whom it was aimed at, if anyone, and Taken is what it did to them.
	Target string   `json:"target,omitzero"`
	Taken  Severity `json:"taken,omitzero"`
}

// Kind implements rules.Fact.
func (ShotFired) Kind() rules.FactKind { return "character.shot-fired" }

// Words implements rules.Fact.
func (f ShotFired) Words(rules.Names) words.Text {
	switch hit := f.Result.succeeded(); {
	case f.Target != "" && hit:
		return words.Plain("%s hits %s at %d m: %s", f.Character, f.Target, f.Metres, f.Taken)
	case f.Target != "":
		return words.Plain("%s misses %s at %d m: %s", f.Character, f.Target, f.Metres, f.Result.verdict())
	case hit:
		return words.Plain("%s hits for %d at %d m: %s", f.Character, f.Damage, f.Metres, f.Result.verdict())
	}
	return words.Plain("%s misses at %d m: %s", f.Character, f.Metres, f.Result.verdict())
}

// Contested is how an opposed check came out.
type Contested struct {
	Character rules.Ref `json:"character"`
	Rival     rules.Ref `json:"rival"`
	// Lead is below 0 if the rival won.
	Lead int `json:"lead"`
}

// Kind implements rules.Fact.
func (Contested) Kind() rules.FactKind { return "character.contested" }

// Words implements rules.Fact.
func (f Contested) Words(rules.Names) words.Text {
	switch {
	case f.Lead > 0:
		return words.Plain("%s beats %s by %d", f.Character, f.Rival, f.Lead)
	case f.Lead < 0:
		return words.Plain("%s beats %s by %d", f.Rival, f.Character, -f.Lead)
	default:
		return words.Plain("%s and %s tie", f.Character, f.Rival)
	}
}

// DiceThrown is one throw of a check.
type DiceThrown struct {
	Result Result `json:"result"`
	// Replaced marks a failure that Edge was then spent on.
	Replaced bool `json:"replaced,omitzero"`
}

// Kind implements rules.Fact.
func (DiceThrown) Kind() rules.FactKind { return "character.dice-thrown" }

// Words implements rules.Fact.
func (f DiceThrown) Words(rules.Names) words.Text {
	if f.Replaced {
		return f.Result.working().Plain(": %s", f.Result.verdict())
	}
	return f.Result.working()
}

// SideThrown is one side's throw in an opposed check.
type SideThrown struct {
	Character rules.Ref `json:"character"`
	Result    Result    `json:"result"`
	// Uneven is set where the sides need different numbers, so that their totals alone do not decide.
	Uneven bool `json:"uneven,omitzero"`
}

// Kind implements rules.Fact.
func (SideThrown) Kind() rules.FactKind { return "character.side-thrown" }

// Words implements rules.Fact.
func (f SideThrown) Words(rules.Names) words.Text {
	r := f.Result
	line := append(words.Bold("%s", f.Character).Plain(", %s, ", r.Of), r.working()...)
	if f.Uneven {
		line = line.Plain(", margin %+d on %d", r.margin(), r.needs())
	}
	if len(r.Difficulty) > 0 {
		line = line.Plain(" (%s)", r.Difficulty)
	}
	if r.fumbled() {
		line = line.Plain(", a natural 2")
	}
	return line
}

// TargetNumber is what a check needed.
type TargetNumber struct {
	Base       int             `json:"base"`
	Difficulty rules.Modifiers `json:"difficulty,omitzero"`
}

// Kind implements rules.Fact.
func (TargetNumber) Kind() rules.FactKind { return "character.target-number" }

// Words implements rules.Fact.
func (f TargetNumber) Words(rules.Names) words.Text {
	if len(f.Difficulty) == 0 {
		return words.Plain("Needs %d", f.Base)
	}
	return words.Plain("Needs %d: base %d, %s", f.Base+f.Difficulty.Total(), f.Base, f.Difficulty)
}

// EdgeUsed is a point of Edge spent on a second throw.
type EdgeUsed struct {
	Character rules.Ref `json:"character"`
	Left      int       `json:"left"`
}

// Kind implements rules.Fact.
func (EdgeUsed) Kind() rules.FactKind { return "character.edge-used" }

// Words implements rules.Fact.
func (f EdgeUsed) Words(rules.Names) words.Text {
	return words.Plain("%s spends a point of Edge to roll again, and has %d left.", f.Character, f.Left)
}

// DamageRolled is the damage of a hit.
type DamageRolled struct {
	Dice     []Die `json:"dice"`
	Piercing int   `json:"piercing"`
}

// Kind implements rules.Fact.
func (DamageRolled) Kind() rules.FactKind { return "character.damage-rolled" }

// Words implements rules.Fact.
func (f DamageRolled) Words(rules.Names) words.Text {
	faces := make([]string, len(f.Dice))
	for i, die := range f.Dice {
		faces[i] = die.String()
	}
	line := words.Plain("Damage %dD6: %s = ", len(f.Dice), strings.Join(faces, " + "))
	return line.Bold("%d", sum(f.Dice)).Plain(", AP %d", f.Piercing)
}

// AmmunitionLeft is what a weapon holds after a shot.
type AmmunitionLeft struct {
	Weapon string `json:"weapon"`
	Shots  int    `json:"shots"`
	Power  int    `json:"power"`
}

// Kind implements rules.Fact.
func (AmmunitionLeft) Kind() rules.FactKind { return "character.ammunition-left" }

// Words implements rules.Fact.
func (f AmmunitionLeft) Words(rules.Names) words.Text {
	var left []string
	gear := Item{Name: f.Weapon}.Gear()
	if gear.Weapon == nil || gear.Weapon.Shots > 0 {
		left = append(left, rules.Count(f.Shots, "shot"))
	}
	if gear.Weapon == nil || gear.Weapon.Power > 0 {
		left = append(left, rules.Count(f.Power, "power point"))
	}
	return words.Plain("%s: %s left.", f.Weapon, rules.AllOf(left))
}

// GunReloaded is a spare magazine or power pack that went in before a shot.
type GunReloaded struct {
	Weapon string `json:"weapon"`
	Left   int    `json:"left"`
}

// Kind implements rules.Fact.
func (GunReloaded) Kind() rules.FactKind { return "character.gun-reloaded" }

// Words implements rules.Fact.
func (f GunReloaded) Words(rules.Names) words.Text {
	return words.Plain("The %s is reloaded first, which leaves %s.", f.Weapon, rules.Count(f.Left, "reload"))
}

// working shows the dice and what is added to them: "2D10: (10+4) + 7, skill +2 = 23".
func (r Result) working() words.Text {
	line := words.Plain("%s: %s + %s", r.method(), r.Kept[0], r.Kept[1])
	for _, face := range r.Dropped {
		line = append(line.Plain(" "), words.Span{Text: fmt.Sprintf("dropped %d", face), Style: words.StruckStyle})
	}
	if len(r.Modifiers) > 0 {
		line = line.Plain(", %s", r.Modifiers)
	}
	return line.Plain(" = ").Bold("%d", r.total())
}

func (r Result) verdict() string {
	switch {
	case r.fumbled():
		return "failure on a natural 2"
	case r.succeeded():
		return fmt.Sprintf("success by %d", r.margin())
	default:
		return fmt.Sprintf("failure by %d", -r.margin())
	}
}

// CheckInFull is a check with all its working, as one letter to those who share its secret.
type CheckInFull struct {
	Lines []rules.Event `json:"lines"`
	// House holds the house figures that the check rested on, as they then stood.
	House house.Figures `json:"house,omitempty"`
}

// Kind implements rules.Fact.
func (CheckInFull) Kind() rules.FactKind { return "character.check-in-full" }

// Words implements rules.Fact.
func (f CheckInFull) Words(names rules.Names) words.Text {
	lines := make([]string, len(f.Lines))
	for i, line := range f.Lines {
		lines[i] = line.Words(names).String()
	}
	if len(f.House) > 0 {
		lines = append(lines, f.House.Credit(slices.Sorted(maps.Keys(f.House))...))
	}
	return words.Plain("%s", strings.Join(lines, "\n"))
}
