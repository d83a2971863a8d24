package regiment

import (
	"regexp"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/names"
	"adjutant/rules/typed"
	"adjutant/rules/weather"
)

const (
	longestConditions = 1000
	longestPlace      = 60
	longestPhrase     = 4 // words
	mostRegions       = 10
)

// With adds typed conditions, such as "night, heavy rain, enemy capellan". One that
// begins "attacker" or "defender" is that side's alone, one that begins "not"
// is taken away, and "none" takes them all away.
//
// What cannot be so together, such as night and dusk, is refused in one list. A later list corrects an earlier one.
func (c Conditions) With(text string) (Conditions, error) {
	if len(text) > longestConditions {
		return c, rules.Refuse("Conditions can be at most %d characters long.", longestConditions)
	}
	s := statement{Conditions: c}
	for _, item := range typed.Items(gravityWithComma.ReplaceAllString(text, "$1.$2")) {
		if err := s.read(item); err != nil {
			return c, err
		}
	}
	return s.Conditions, nil
}

// statement is one typed list as it is read. It changes no slice in place, so the conditions that it began with stay as they were.
type statement struct {
	Conditions
	// said and changes are what the list itself has stated so far.
	said    Conditions
	changes []weather.Change
}

// gravityWithComma is a figure such as 0,8, which is no list.
var gravityWithComma = regexp.MustCompile(`\b(\d),(\d)`)

var placeKey = regexp.MustCompile(`(?i)(?:^|\s)(not\s+)?(world|planet|region)(?:\s*[:=]\s*|\s+)`)

func (s *statement) read(item string) error {
	if names.Same(item, "none") {
		*s = statement{}
		s.Denied = []Fact{Urban, Wooded, Ice}
		return nil
	}
	if keys := placeKey.FindAllStringSubmatchIndex(item, -1); keys != nil {
		at := keys[len(keys)-1]
		if err := s.read(item[:at[0]]); err != nil {
			return err
		}
		return s.place(item[at[1]:], strings.EqualFold(item[at[4]:at[5]], "region"), at[2] >= 0)
	}
	if place, ok := knownPlace(item); ok {
		return s.place(place, isRegion(place), false)
	}
	changes, rest, err := weather.CutFigures(item)
	if err != nil {
		return err
	}
	if err := s.changeWeather(changes, false); err != nil {
		return err
	}
	return s.state(rest)
}

func (s *statement) place(name string, region, negated bool) error {
	name = strings.Join(strings.Fields(strings.Trim(name, `"' `)), " ")
	none := name == "" || names.Same(name, "none")
	others := slices.DeleteFunc(slices.Clone(s.Regions), func(other string) bool { return none || names.Same(other, name) })
	switch {
	case len(name) > longestPlace:
		return rules.Refuse("A world or region can be at most %d characters long. Put a comma after its name.", longestPlace)
	case region && (none || negated):
		s.Regions = others
	case region && len(others) >= mostRegions:
		return rules.Refuse("A battle can lie in at most %d regions. “region none” takes them all away.", mostRegions)
	case region:
		s.Regions = append(others, name)
	case none, negated && names.Same(s.World, name):
		s.World = ""
	case negated:
	case s.said.World != "" && !names.Same(s.said.World, name):
		return rules.Refuse("A battle is on one world, so give %s or %s.", s.said.World, name)
	default:
		s.World = name
		s.said.World = name
	}
	return nil
}

var placeOpening = regexp.MustCompile(`(?i)^((in|on|within)\s+)?(the\s+)?`)

// knownPlace recognises a place typed with no "world" or "region" before it.
func knownPlace(item string) (string, bool) {
	name := placeOpening.ReplaceAllString(item, "")
	for region, worlds := range vocabulary().Regions {
		for _, place := range append([]string{region}, worlds...) {
			if names.Same(place, name) {
				return place, true
			}
		}
	}
	return name, isRegion(name) && len(strings.Fields(name)) == 2
}

// state reads facts from left to right, so commas between them are optional.
func (s *statement) state(item string) (err error) {
	var side Role
	var negated, enemy bool
	for words := strings.Fields(names.Fold(item)); len(words) > 0 && err == nil; {
		t, length, ofEnemy := longestTerm(words)
		switch word := words[0]; {
		case length > 0 && ofEnemy && !enemy && side != "":
			err = s.set(t, side.Opponent(), negated) // "defender capellan" tells of the attacker's enemy
			negated = false
		case length > 0:
			err = s.set(t, side, negated)
			negated = false
			enemy = false
		case slices.Contains([]Role{Attacker, Defender}, Role(strings.TrimSuffix(word, "s"))):
			side = Role(strings.TrimSuffix(word, "s"))
		case slices.Contains([]string{"not", "no"}, word) && len(words) > 1:
			negated = true
		case slices.Contains([]string{"enemy", "vs", "against"}, word) && len(words) > 1:
			enemy = true
		case !slices.Contains(vocabulary().Fillers, word):
			return rules.Refuse("“%s” is not a condition. Use %s, with commas between them.", rules.Excerpt(item, 60),
				rules.OneOf(append(ConditionWords(), "-40 C", "gravity 0.8", "world NAME", "region NAME")))
		}
		words = words[max(1, length):]
	}
	return err
}

// longestTerm matches the opening words. ofEnemy says that they matched only with "enemy" before them.
func longestTerm(words []string) (t term, length int, ofEnemy bool) {
	for n := min(len(words), longestPhrase); n > 0; n-- {
		phrase := strings.Join(words[:n], " ")
		if t, ok := phrases()[phrase]; ok {
			return t, n, false
		}
		if changes := weather.Named(phrase); changes != nil {
			return term{weather: changes}, n, false
		}
		if t, ok := phrases()["enemy "+phrase]; ok {
			return t, n, true
		}
	}
	return term{}, 0, false
}

func (s *statement) changeWeather(changes []weather.Change, negated bool) error {
	for _, change := range changes {
		if negated {
			s.Weather = s.Weather.Without(change)
			continue
		}
		// A word such as "clear" only takes weather away, so more may follow it.
		differs := func(earlier weather.Change) bool {
			return earlier.Aspect == change.Aspect && earlier.To != change.To && earlier.To != weather.Weather{}
		}
		if slices.ContainsFunc(s.changes, differs) {
			return rules.Refuse("That gives the %s in two ways, which cannot both be so. Give one.", change.Aspect)
		}
		s.changes = append(s.changes, change)
		s.Weather = s.Weather.With(change)
	}
	return nil
}

func (s *statement) set(t term, side Role, negated bool) error {
	ended := []Fact{t.fact()}
	for _, name := range t.Ends {
		if !negated {
			ended = append(ended, Fact(name))
		}
	}
	stated := !negated && t.Fact != ""
	for _, role := range []Role{Attacker, Defender} {
		if side != "" && side != role && t.perSide() {
			continue
		}
		for _, f := range ended[1:] {
			if slices.Contains(*s.said.of(role), f) && (side == "" || !t.perSide() || !s.said.Has(f)) {
				return rules.Refuse("“%s” and “%s” cannot both be so. Give one.", f.term().Words[0], t.Words[0])
			}
		}
		*s.of(role) = except(*s.of(role), ended...)
		if stated {
			*s.of(role) = append(*s.of(role), t.fact())
			*s.said.of(role) = append(*s.said.of(role), t.fact())
		}
	}
	s.overruleMap(ended, t.fact(), stated)
	return s.changeWeather(t.weather, negated)
}

// overruleMap has what the gamemaster says of the ground stand, whatever this map or a later one shows.
func (s *statement) overruleMap(ended []Fact, f Fact, stated bool) {
	s.Ground = except(s.Ground, ended...)
	s.Denied = except(s.Denied, ended...)
	for _, gone := range ended {
		if gone.term().Kind == groundFact && (gone != f || !stated) {
			s.Denied = append(s.Denied, gone)
		}
	}
}

func (t term) perSide() bool {
	if t.Fact == "" && len(t.Ends) > 0 {
		t = Fact(t.Ends[0]).term()
	}
	return t.Kind == sideFact
}
