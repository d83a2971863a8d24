// Package weather holds a battlefield's rain, fog, wind, temperature and gravity,
// the words that people type for them, and what they add to BattleTech's numbers.
package weather

import (
	"fmt"
	"strconv"

	"adjutant/rules/hex"
)

// Weather is the state of the sky and the world. The zero value is a calm, dry, mild day at standard gravity.
type Weather struct {
	Precipitation Precipitation `json:"precipitation,omitempty"`
	Fog           Fog           `json:"fog,omitempty"`
	Wind          Wind          `json:"wind,omitempty"`
	WindFrom      Quarter       `json:"wind-from,omitempty"`
	// Celsius is 0 if it has not been stated. From -30 to 50 it has no effect.
	Celsius int     `json:"celsius,omitempty"`
	Gravity Gravity `json:"gravity,omitempty"`
}

// Precipitation is the rain or snow that is falling.
type Precipitation string

// The kinds of precipitation.
const (
	LightRain    Precipitation = "light rain"
	ModerateRain Precipitation = "moderate rain"
	HeavyRain    Precipitation = "heavy rain"
	Downpour     Precipitation = "downpour"
	LightSnow    Precipitation = "light snow"
	ModerateSnow Precipitation = "moderate snow"
	HeavySnow    Precipitation = "heavy snow"
)

func (p Precipitation) snow() bool { return p == LightSnow || p == ModerateSnow || p == HeavySnow }

// Fog is how thick the fog is.
type Fog string

// The kinds of fog.
const (
	LightFog Fog = "light fog"
	HeavyFog Fog = "heavy fog"
)

// Wind is how hard the wind blows.
type Wind string

// The strengths of wind.
const (
	LightGale    Wind = "light gale"
	ModerateGale Wind = "moderate gale"
	StrongGale   Wind = "strong gale"
	Storm        Wind = "storm"
)

// Quarter is the hexside from which the wind comes.
type Quarter string

// The quarters. Unless one is stated, the wind is from the northwest.
const (
	North     Quarter = "north"
	NorthEast Quarter = "northeast"
	SouthEast Quarter = "southeast"
	South     Quarter = "south"
	SouthWest Quarter = "southwest"
	NorthWest Quarter = "northwest"
)

// Downwind is the way that fire spreads and smoke drifts.
func (w Weather) Downwind() hex.Facing {
	switch w.WindFrom {
	case North:
		return hex.South
	case NorthEast:
		return hex.SouthWest
	case SouthEast:
		return hex.NorthWest
	case South:
		return hex.North
	case SouthWest:
		return hex.NorthEast
	}
	return hex.SouthEast
}

// Gravity is in hundredths of the standard. The zero value is the standard too.
type Gravity int

// What the words for gravity mean when no figure comes with them. The low and the high one are house figures.
const (
	LowGravity      Gravity = 80
	standardGravity Gravity = 100
	HighGravity     Gravity = 120
)

func (g Gravity) hundredths() int {
	if g == 0 {
		return int(standardGravity)
	}
	return int(g)
}

// Low reports whether it is below the standard.
func (g Gravity) Low() bool { return g.hundredths() < int(standardGravity) }

// High reports whether it is above the standard.
func (g Gravity) High() bool { return g > standardGravity }

// String gives "low gravity 0.8".
func (g Gravity) String() string {
	figure := strconv.FormatFloat(float64(g)/100, 'f', -1, 64)
	switch {
	case g.Low():
		return "low gravity " + figure
	case g.High():
		return "high gravity " + figure
	}
	return "standard gravity"
}

func (w Weather) temperature() string { return fmt.Sprintf("%d °C", w.Celsius) }

// List gives all that is out of the ordinary, in words that read back.
func (w Weather) List() []string {
	var items []string
	add := func(stated bool, item string) {
		if stated {
			items = append(items, item)
		}
	}
	add(w.Precipitation != "", string(w.Precipitation))
	add(w.Fog != "", string(w.Fog))
	add(w.Wind != "", string(w.Wind))
	add(w.WindFrom != "", "wind from the "+string(w.WindFrom))
	add(w.Celsius != 0, w.temperature())
	add(w.Gravity.Low() || w.Gravity.High(), w.Gravity.String())
	return items
}
