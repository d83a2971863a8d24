package forecast

import (
	"math"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/campaign"
	"adjutant/rules/fielded"
	"adjutant/rules/force"
	"adjutant/rules/hex"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

const (
	// MaxUnits is how many units the two sides of a forecast may have together: two battalions, and a little more.
	MaxUnits = 80
	// workPerBattle bounds a forecast's time. A battle's work is its units times its turns, and this is
	// half as much again as two lances need. So larger forces and longer fights get fewer battles.
	workPerBattle = 130
	// oneSheet is the most units that have room to fight on one map sheet.
	oneSheet = 24
)

// Matchup is two sides whose chances are to be told.
type Matchup struct {
	// Sides come from fielded.Muster.
	Sides    [2][]battle.Entrant
	Settings campaign.Settings
	// With no Map, each pair of battles is on the next of the built-in maps and generated kinds.
	Map string
}

// Forecast is what some battles came to.
type Forecast struct {
	Battles int
	// Turns is their sum.
	Turns int
	Sides [2]Fortunes
}

// Fortunes are one side's, summed over the battles.
type Fortunes struct {
	Wins  int
	Units []Fate
}

// Fate is one unit's, summed over the battles.
type Fate struct {
	// Tag is the one that it has in its force.
	Tag  turn.Tag
	Name string
	// Lost counts the battles in which it was destroyed or surrendered, and PilotKilled those that its pilot or crew did not survive.
	Lost, PilotKilled int
}

// Run fights up to so many stand-up battles, in pairs, so that each side attacks as often as it defends. The first has the dice
// of that number, and the rest follow on. The same forces therefore get the same forecast.
func (m Matchup) Run(first, battles int) (Forecast, error) {
	var f Forecast
	units := 0
	for i, side := range m.Sides {
		for _, e := range side {
			for _, u := range e.Units {
				f.Sides[i].Units = append(f.Sides[i].Units, Fate{Tag: u.Tag, Name: u.Name})
			}
		}
		units += len(f.Sides[i].Units)
	}
	if units > MaxUnits {
		return f, rules.Refuse("A forecast takes at most %d units, and these forces have %d. Compare parts of them.", MaxUnits, units)
	}
	for f.Battles < battles && (units*f.Turns < workPerBattle*battles || f.Battles%2 == 1) {
		number, attacker := first+f.Battles, f.Battles%2
		fight := Fight{Attacker: m.Sides[attacker], Defender: m.Sides[1-attacker], Settings: m.Settings, Map: m.mapFor(number, units)}
		b, err := fight.Play(Dice(number))
		if err != nil {
			return f, err
		}
		f.Battles++
		f.Turns += b.Turn
		f.Sides[attacker].add(b, regiment.Attacker)
		f.Sides[1-attacker].add(b, regiment.Defender)
	}
	return f, nil
}

func (m Matchup) mapFor(number, units int) string {
	maps := hex.MapNames()
	small, large := maps[:len(maps)-1], maps[len(maps)-1]
	switch {
	case m.Map != "":
		return m.Map
	case units > oneSheet:
		return large
	}
	return small[number/2%len(small)]
}

func (f *Fortunes) add(b *battle.Battle, role regiment.Role) {
	if b.Result.Winner == role {
		f.Wins++
	}
	for i, u := range b.UnitsOf(role) {
		if u.State == battle.Destroyed || u.State == battle.Surrendered {
			f.Units[i].Lost++
		}
		if fielded.Of(u).PilotHits >= force.FatalHits {
			f.Units[i].PilotKilled++
		}
	}
}

// Draws counts the battles that neither side won.
func (f Forecast) Draws() int { return f.Battles - f.Sides[0].Wins - f.Sides[1].Wins }

// Percent gives a count of battles as a share of them all.
func (f Forecast) Percent(count int) int { return int(math.Round(100 * f.Mean(count))) }

// Mean gives a sum over the battles as a figure for one.
func (f Forecast) Mean(sum int) float64 { return float64(sum) / float64(f.Battles) }

// Margin is how many points a percentage from so few battles may be off. Nineteen in twenty are nearer.
func (f Forecast) Margin() int { return int(math.Round(100 / math.Sqrt(float64(f.Battles)))) }

// Losses sums the side's units lost and pilots killed.
func (f Fortunes) Losses() (units, pilots int) {
	for _, u := range f.Units {
		units += u.Lost
		pilots += u.PilotKilled
	}
	return units, pilots
}
