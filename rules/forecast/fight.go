// Package forecast has the bot fight BattleTech battles against itself, away from any campaign:
// one to see what becomes of it, or many to tell the odds.
package forecast

import (
	"crypto/sha256"
	"slices"
	"strconv"

	"adjutant/rules/battle"
	"adjutant/rules/battletech"
	"adjutant/rules/campaign"
	"adjutant/rules/dice"
	"adjutant/rules/fielded"
	"adjutant/rules/hex"
	"adjutant/rules/regiment"
)

// Fight is one battle for the bot to play on both sides.
type Fight struct {
	// Attacker and Defender come from fielded.Muster. The fight takes its own copies of their units.
	Attacker, Defender []battle.Entrant
	Settings           campaign.Settings
	// Map is one of hex.MapNames.
	Map string
	// With no Scenario it is a stand-up fight.
	Scenario   regiment.Scenario
	Conditions regiment.Conditions
}

// Dice gives the dice of a numbered fight. They are the same every time, and have nothing to do with any campaign's.
func Dice(number int) dice.Roller {
	key := func(use string) dice.Key { return sha256.Sum256([]byte(use + strconv.Itoa(number))) }
	return dice.NewTray(dice.Keys{Open: key("forecast "), Secret: key("secret forecast ")}, nil).Roller("forecast")
}

// Play sets the battle up and fights it out. The battle is decided and has not ended, so an aftermath can be settled from it.
func (f Fight) Play(roll dice.Roller) (*battle.Battle, error) {
	board, mapName, err := hex.Map(f.Map, roll.For("map"))
	if err != nil {
		return nil, err
	}
	terms := battle.Terms{Key: "forecast", Scenario: f.Scenario, Conditions: f.Conditions, Settings: f.Settings, Gamemaster: "bot"}
	b, err := battle.New(terms, 0, &battletech.Game{Board: board, MapName: mapName}, standIns(f.Attacker), standIns(f.Defender))
	if err != nil {
		return nil, err
	}
	fielded.AppointOfficers(b, nil)
	moment := battle.Moment{Dice: roll}
	b.Begin(moment)
	if b.Result == nil {
		_, err = b.Finale().PlayOut(moment)
	}
	if b.Result == nil {
		b.Decide("", battle.Reason{Cause: battle.TimeUp})
	}
	return b, err
}

// standIns copies some forces without their players, since one player may have units on both sides of a forecast.
func standIns(forces []battle.Entrant) []battle.Entrant {
	copies := slices.Clone(forces)
	for i := range copies {
		units := slices.Clone(copies[i].Units)
		for n := range units {
			units[n].Owner = ""
			units[n].Sheet = units[n].Sheet.Copy()
		}
		copies[i].Units = units
	}
	return copies
}
