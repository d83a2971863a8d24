package campaign

import (
	"strconv"
	"strings"

	"adjutant/rules"
	"adjutant/rules/house"
	"adjutant/rules/words"
)

// SettingsChanged heads a change of settings. SettingsInForce follows it.
type SettingsChanged struct {
	Campaign string `json:"campaign"`
}

// Kind implements rules.Fact.
func (SettingsChanged) Kind() rules.FactKind { return "campaign.settings-changed" }

// Words implements rules.Fact.
func (s SettingsChanged) Words(rules.Names) words.Text {
	return words.Plain("Settings of %s changed", s.Campaign)
}

// SettingsInForce is how the settings stand.
type SettingsInForce struct {
	MonthlyXP  int       `json:"monthly-xp"`
	Abilities  bool      `json:"abilities"`
	RapidFire  RapidFire `json:"rapid-fire"`
	HoldMonths bool      `json:"hold-months"`
	Economy    bool      `json:"economy"`
}

// Kind implements rules.Fact.
func (SettingsInForce) Kind() rules.FactKind { return "campaign.settings" }

// Words implements rules.Fact.
func (s SettingsInForce) Words(rules.Names) words.Text {
	return words.Plain("%s", strings.Join(s.Lines(), " · "))
}

// Lines words each setting.
func (s SettingsInForce) Lines() []string {
	onOff := map[bool]string{true: "on", false: "off"}
	return []string{
		"monthly-xp: " + strconv.Itoa(s.MonthlyXP),
		"abilities: " + onOff[s.Abilities],
		"rapid-fire: " + string(s.RapidFire),
		"hold-months: " + onOff[s.HoldMonths],
		"economy: " + onOff[s.Economy],
	}
}

// InForce says how the settings stand.
func (s Settings) InForce() SettingsInForce {
	return SettingsInForce{
		MonthlyXP: s.House.Of(house.MonthlyXP), Abilities: s.Abilities, RapidFire: s.RapidFire,
		HoldMonths: s.HoldMonths, Economy: s.Economy,
	}
}

// FigureSet is the campaign's value for a house figure.
type FigureSet struct {
	Figure house.Figure `json:"figure"`
	Value  int          `json:"value"`
	// ByList says that the price list applies, and the value only to what that lacks.
	ByList bool `json:"by-list,omitempty"`
}

// Kind implements rules.Fact.
func (FigureSet) Kind() rules.FactKind { return "campaign.figure-set" }

// Words implements rules.Fact.
func (f FigureSet) Words(rules.Names) words.Text {
	line := words.Bold("%s is %d", f.Figure, f.Value)
	definition, defined := f.definition()
	if !defined {
		return line
	}
	if f.ByList {
		return words.Bold("%s follows the price list", f.Figure).Plain(", or is %d where that has none: %s", f.Value, definition.Meaning)
	}
	line = line.Plain(": %s", definition.Meaning)
	if f.Value != definition.Default {
		return line.Plain(" (default %d)", definition.Default)
	}
	return line
}

// definition can fail, since an imported journal may name a figure that this version lacks.
func (f FigureSet) definition() (house.Definition, bool) {
	for _, definition := range house.Definitions() {
		if definition.Name == f.Figure {
			return definition, true
		}
	}
	return house.Definition{}, false
}
