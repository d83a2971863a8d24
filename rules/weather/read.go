package weather

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"sync"

	"adjutant/rules"
	"adjutant/rules/typed"
)

// Aspect is a part of the weather that has one value at a time.
type Aspect string

const (
	falling     Aspect = "rain or snow"
	fog         Aspect = "fog"
	wind        Aspect = "wind"
	direction   Aspect = "wind direction"
	temperature Aspect = "temperature"
	gravity     Aspect = "gravity"
)

// Change sets one aspect of the weather to what it is in To.
type Change struct {
	Aspect Aspect
	To     Weather
}

// With makes a change.
func (w Weather) With(c Change) Weather {
	switch c.Aspect {
	case falling:
		w.Precipitation = c.To.Precipitation
	case fog:
		w.Fog = c.To.Fog
	case wind:
		w.Wind = c.To.Wind
	case direction:
		w.WindFrom = c.To.WindFrom
	case temperature:
		w.Celsius = c.To.Celsius
	case gravity:
		w.Gravity = c.To.Gravity
	}
	return w
}

// Without takes away what a change would bring. “No rain” leaves snow alone, and “not low gravity” high gravity.
func (w Weather) Without(c Change) Weather {
	if c.Aspect == falling && c.To.Precipitation.snow() != w.Precipitation.snow() ||
		c.Aspect == gravity && c.To.Gravity.Low() != w.Gravity.Low() {
		return w
	}
	return w.With(Change{Aspect: c.Aspect})
}

// term is some ways to say one thing about the weather. The first is the one suggested.
type term struct {
	words   []string
	changes []Change
}

var terms = sync.OnceValue(func() []term {
	says := func(words string, changes ...Change) term { return term{strings.Split(words, ", "), changes} }
	falls := func(p Precipitation) Change { return Change{falling, Weather{Precipitation: p}} }
	blows := func(w Wind) Change { return Change{wind, Weather{Wind: w}} }
	pulls := func(g Gravity) Change { return Change{gravity, Weather{Gravity: g}} }
	return []term{
		says("light rain, drizzle, showers", falls(LightRain)),
		says("rain, moderate rain, rainy, raining, rainfall", falls(ModerateRain)),
		says("heavy rain, heavy rainfall", falls(HeavyRain)),
		says("downpour, torrential rain, torrential downpour, monsoon", falls(Downpour)),
		says("light snow, light snowfall, flurries", falls(LightSnow)),
		says("snow, moderate snow, moderate snowfall, snowfall, snowing, snowy, sleet", falls(ModerateSnow)),
		says("heavy snow, heavy snowfall, blizzard, snowstorm", falls(HeavySnow)),
		says("thunderstorm", falls(HeavyRain), blows(ModerateGale)),
		says("fog, light fog, foggy, mist, misty", Change{fog, Weather{Fog: LightFog}}),
		says("heavy fog, thick fog, dense fog", Change{fog, Weather{Fog: HeavyFog}}),
		says("light gale, wind, winds, windy, light wind, light winds, breeze", blows(LightGale)),
		says("moderate gale, gale, moderate wind, moderate winds", blows(ModerateGale)),
		says("strong gale, strong wind, strong winds, high wind, high winds", blows(StrongGale)),
		says("storm, stormy, windstorm", blows(Storm)),
		says("calm", blows("")),
		says("clear, fair, dry, sunny, clear sky, clear skies", falls(""), Change{Aspect: fog}),
		says("extreme heat, hot, very hot", Change{temperature, Weather{Celsius: 60}}),
		says("extreme cold, cold, very cold, arctic", Change{temperature, Weather{Celsius: -40}}),
		says("mild, temperate, normal temperature", Change{Aspect: temperature}),
		says("low gravity, gravity low, low g, light gravity", pulls(LowGravity)),
		says("high gravity, gravity high, high g, heavy gravity", pulls(HighGravity)),
		says("standard gravity, normal gravity, gravity standard, gravity normal", pulls(0)),
	}
})

// Words lists one way to type each kind of weather.
func Words() []string {
	var all []string
	for _, t := range terms() {
		all = append(all, t.words[0])
	}
	return append(all, "wind from the north")
}

// Named gives what a phrase of folded words says about the weather, or nil.
func Named(phrase string) []Change {
	for _, t := range terms() {
		if slices.Contains(t.words, phrase) {
			return t.changes
		}
	}
	return nil
}

const (
	number  = `([-−+]?\d*\.?\d+)`
	degrees = `\s*(?:°\s*|degrees?\s*)?(?:c|celsius)\b|\s*°|\s*degrees?\b`
	quarter = `((?:north|south)[ -]?(?:east|west)|north|south|east|west|[ns][ew]|[nsew])`
)

var (
	gravityFigure = regexp.MustCompile(`(?i)(?:\b(?:low|high) )?\bgravity[\s:=]*` + number + `(?:\s*g\b)?|` + number + `\s*g(?:ravity)?\b`)
	celsiusFigure = regexp.MustCompile(`(?i)\btemp(?:erature)?[\s:=]*` + number + `(?:` + degrees + `)?|` + number + `(?:` + degrees + `)`)
	windQuarter   = regexp.MustCompile(`(?i)(?:^\s*winds? )?\bfrom (?:the )?` + quarter + `\b|\b` + quarter + `(?:erly)? wind\b`)
)

// CutFigures takes “gravity 0.8”, “-40 C” and “wind from the north” out of a text, and gives what is left of it.
func CutFigures(text string) (changes []Change, rest string, err error) {
	for _, figure := range []struct {
		pattern *regexp.Regexp
		read    func(string) (Change, error)
	}{{gravityFigure, readGravity}, {celsiusFigure, readCelsius}, {windQuarter, readQuarter}} {
		for _, found := range figure.pattern.FindAllStringSubmatch(text, -1) {
			change, err := figure.read(found[1] + found[2])
			if err != nil {
				return nil, "", err
			}
			changes = append(changes, change)
		}
		text = figure.pattern.ReplaceAllString(text, " ")
	}
	return changes, text, nil
}

func readGravity(figure string) (Change, error) {
	const least, most = 0.2, 3
	g, err := typed.Decimal(figure)
	if err != nil || g < least || g > most {
		return Change{}, rules.Refuse("Gravity can be from %g to %d, where 1 is the standard.", least, most)
	}
	change := Change{Aspect: gravity}
	if hundredths := Gravity(math.Round(100 * g)); hundredths != standardGravity {
		change.To.Gravity = hundredths
	}
	return change, nil
}

func readCelsius(figure string) (Change, error) {
	const least, most = -100, 150
	celsius, err := typed.Decimal(figure)
	if err != nil || celsius < least || celsius > most {
		return Change{}, rules.Refuse("The temperature can be from %d to %d °C.", least, most)
	}
	return Change{temperature, Weather{Celsius: int(math.Round(celsius))}}, nil
}

// readQuarter gives east and west, where a hex has no side, to the sides north of them.
func readQuarter(word string) (Change, error) {
	initials := strings.NewReplacer("north", "n", "south", "s", "east", "e", "west", "w", " ", "", "-", "").Replace(strings.ToLower(word))
	from := map[string]Quarter{
		"n": North, "ne": NorthEast, "e": NorthEast, "se": SouthEast, "s": South, "sw": SouthWest, "w": NorthWest, "nw": NorthWest,
	}[initials]
	return Change{direction, Weather{WindFrom: from}}, nil
}
