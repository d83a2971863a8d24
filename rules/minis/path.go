package minis

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"adjutant/rules"
	"adjutant/rules/table"
	"adjutant/rules/typed"
)

// verb is what one leg of a path does.
type verb string

const (
	travel    verb = ""
	turnLeft  verb = "left"
	turnRight verb = "right"
	cross     verb = "wall"
	leapOver  verb = "over"
	leapOnto  verb = "onto"
	climb     verb = "up"
	descend   verb = "down"
	enter     verb = "enter"
	leave     verb = "leave"
	roof      verb = "roof"
	mount     verb = "mount"
	dismount  verb = "dismount"
	stand     verb = "stand"
	exit      verb = "exit"
)

// Leg is one step of a path.
type Leg struct {
	Verb verb `json:"verb,omitempty"`
	// Length is the inches travelled, or the height of what is crossed or jumped.
	Length Distance `json:"length,omitempty"`
	Ground Cover    `json:"ground,omitempty"`
	// Count is a turn's degrees, or floors.
	Count int `json:"count,omitempty"`
	// Name is a building's name or a carrier's tag. It is as typed only until the order has been checked.
	Name string `json:"name,omitempty"`
}

func (l Leg) String() string {
	switch {
	case l.Verb == travel && l.Ground != "":
		return fmt.Sprintf("%s of %s", l.Length, l.Ground.words())
	case l.Verb == travel:
		return l.Length.String()
	case l.Verb == turnLeft, l.Verb == turnRight:
		return fmt.Sprintf("%s %d°", l.Verb, l.Count)
	case l.Count > 0:
		return fmt.Sprintf("%s %s", l.Verb, rules.Count(l.Count, "floor"))
	case l.Length > 0:
		return fmt.Sprintf("%s %s", l.Verb, l.Length)
	}
	return strings.TrimSpace(string(l.Verb) + " " + l.Name)
}

// Path is a move as measured on the table.
type Path []Leg

func (p Path) String() string {
	legs := make([]string, len(p))
	for i, leg := range p {
		legs[i] = leg.String()
	}
	return strings.Join(legs, ", ")
}

var travelLeg = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:forward )?` + table.MeasurePattern + `\s*(?:of |through )?(|rubble|woods|light woods|heavy woods)$`)
})

var tightComma = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?:^|[,;]\s*)\d+,\d+`) })

var thenWord = regexp.MustCompile(`(?i)(?: and)? then `)

// ParsePath reads legs between commas: "8, left, 4 light woods, wall, enter Mill, up 1".
func ParsePath(text string) (path Path, err error) {
	if found := tightComma().FindString(text); found != "" {
		return nil, rules.Refuse("“%s” could be one distance or two. Write a fraction with a point, or put a space after the comma.",
			rules.Excerpt(strings.TrimLeft(found, ",; "), 30))
	}
	for _, item := range typed.Phrases(thenWord.ReplaceAllString(text, ",")) {
		leg, ok := readLeg(item)
		if !ok {
			return nil, rules.Refuse("“%s” is not part of a path. Between commas, give inches (8, 4 rubble, 6 light woods) and any of: "+
				"left, right 30, wall, over 3, onto 3, up 1, down 1, enter Mill, leave, roof Mill, mount A1, dismount, stand, exit.",
				rules.Excerpt(item, 40))
		}
		path = append(path, leg)
	}
	return path, nil
}

func readLeg(item string) (leg Leg, ok bool) {
	if found := travelLeg().FindStringSubmatch(strings.ToLower(strings.ReplaceAll(item, "-w", " w"))); found != nil {
		length, err := table.ParseDistance(found[1])
		ground := map[string]Cover{"rubble": Rubble, "woods": LightWoods, "light woods": LightWoods, "heavy woods": HeavyWoods}[found[2]]
		return Leg{Length: length, Ground: ground}, err == nil && length > 0
	}
	word, rest, _ := strings.Cut(item, " ")
	if strings.EqualFold(word, "turn") {
		word, rest, _ = strings.Cut(rest, " ")
	}
	leg.Verb = verb(strings.NewReplacer("hedge", string(cross), "obstacle", string(cross)).Replace(strings.ToLower(word)))
	var err error
	switch leg.Verb {
	case turnLeft, turnRight:
		leg.Count, ok = leadingCount(cmp.Or(rest, strconv.Itoa(halfArc)), 180, "°", "degrees")
		return leg, ok
	case climb, descend:
		leg.Count, ok = leadingCount(cmp.Or(rest, "1"), 99, "floors", "floor")
		return leg, ok
	case cross, leapOver, leapOnto:
		leg.Length, err = table.ParseDistance(rest)
		return leg, err == nil && (leg.Length > 0 || leg.Verb == cross)
	case enter, roof, mount:
		leg.Name = rest
		return leg, rest != "" || leg.Verb == enter
	case leave, dismount, stand, exit:
		return leg, rest == ""
	}
	return leg, false
}

func leadingCount(text string, most int, units ...string) (int, bool) {
	for _, unit := range units {
		text = strings.TrimSuffix(text, unit)
	}
	n, err := typed.Whole(text)
	return n, err == nil && 0 < n && n <= most
}

// ParseFigures reads figures by number, such as "1 3 5-7", and gives their indexes.
func ParseFigures(text string) ([]int, error) {
	places, err := typed.Numbers(text, MostFigures)
	if err != nil {
		return nil, rules.Refuse("“%s” is not a figure. Give their numbers, such as 1 3 5-7.", rules.Excerpt(text, 30))
	}
	for i := range places {
		places[i]--
	}
	return places, nil
}

// figureNumbers reads "figures 2 and 5".
func figureNumbers(places []int) string {
	numbers := make([]string, len(places))
	for i, place := range slices.Sorted(slices.Values(places)) {
		numbers[i] = strconv.Itoa(place + 1)
	}
	if len(numbers) == 1 {
		return "figure " + numbers[0]
	}
	return "figures " + rules.AllOf(numbers)
}
