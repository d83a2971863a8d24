package regiment

import (
	"regexp"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/names"
	"adjutant/rules/typed"
)

const (
	longestConditions = 1000
	longestPlace      = 60
	longestPhrase     = 4 // words
)

// Conditions are what the gamemaster has stated about a battle. What has not
// been stated is not so.
type Conditions struct {
	Attacker []Fact `json:"attacker,omitempty"`
	Defender []Fact `json:"defender,omitempty"`
	World    string `json:"world,omitempty"`
	Region   string `json:"region,omitempty"`
}

// Has reports whether a fact of the whole field, such as Night, is so.
func (c Conditions) Has(f Fact) bool {
	return slices.Contains(c.Attacker, f) && slices.Contains(c.Defender, f)
}

func (c *Conditions) of(role Role) *[]Fact {
	if role == Attacker {
		return &c.Attacker
	}
	return &c.Defender
}

// in reports whether the battle is on that world or in that region. A world
// lies in the PDZ that bears its name.
func (c Conditions) in(place string) bool {
	for _, here := range []string{c.World, c.Region} {
		if here == "" {
			continue
		}
		if names.Same(here, place) || names.Same(here+" PDZ", place) || names.Same(here+" March", place) {
			return true
		}
		for march, worlds := range vocabulary().Marches {
			within := func(world string) bool { return names.Same(here, world) || names.Same(here, world+" PDZ") }
			if names.Same(march, place) && slices.ContainsFunc(worlds, within) {
				return true
			}
		}
	}
	return false
}

// String lists the conditions in words that With reads back. It is empty if there are none.
func (c Conditions) String() string {
	var items []string
	for _, t := range vocabulary().Facts {
		switch {
		case c.Has(t.fact()):
			items = append(items, t.Words[0])
		case slices.Contains(c.Attacker, t.fact()):
			items = append(items, "attacker "+t.Words[0])
		case slices.Contains(c.Defender, t.fact()):
			items = append(items, "defender "+t.Words[0])
		}
	}
	if c.World != "" {
		items = append(items, "world "+c.World)
	}
	if c.Region != "" {
		items = append(items, "region "+c.Region)
	}
	return strings.Join(items, ", ")
}

// With adds typed conditions, such as "night, urban, enemy capellan". One that
// begins "attacker" or "defender" is that side's alone, one that begins "not"
// is taken away, and "none" takes them all away.
func (c Conditions) With(text string) (Conditions, error) {
	if len(text) > longestConditions {
		return c, rules.Refuse("Conditions can be at most %d characters long.", longestConditions)
	}
	next := c
	next.Attacker = slices.Clone(c.Attacker)
	next.Defender = slices.Clone(c.Defender)
	for _, item := range typed.Items(gravityWithComma.ReplaceAllString(text, "$1.$2")) {
		if err := next.read(item); err != nil {
			return c, err
		}
	}
	return next, nil
}

// gravityWithComma is a figure such as 0,8, which is no list.
var gravityWithComma = regexp.MustCompile(`\b(\d),(\d)`)

var placeKey = regexp.MustCompile(`(?i)(?:^|\s)(world|planet|region)(?:\s*[:=]\s*|\s+)`)

func (c *Conditions) read(item string) error {
	if names.Same(item, "none") {
		*c = Conditions{}
		return nil
	}
	if keys := placeKey.FindAllStringSubmatchIndex(item, -1); keys != nil {
		at := keys[len(keys)-1]
		if err := c.read(item[:at[0]]); err != nil {
			return err
		}
		return c.place(item[at[1]:], strings.EqualFold(item[at[2]:at[3]], "region"))
	}
	if place, ok := knownPlace(item); ok {
		return c.place(place, isRegion(place))
	}
	return c.state(gravityFigure.ReplaceAllStringFunc(item, gravityInWords))
}

var gravityFigure = regexp.MustCompile(`(?i)\bgravity[\s:=]*(\d*\.?\d+)(?:\s*g\b)?|(\d*\.?\d+)\s*g(?:ravity)?\b`)

// gravityInWords reads "gravity 0.8" or "0.8g". The rules ask only whether it is below the standard.
func gravityInWords(text string) string {
	found := gravityFigure.FindStringSubmatch(text)
	if g, _ := typed.Decimal(found[1] + found[2]); g < 1 { // the pattern admits only numbers
		return " low gravity "
	}
	return " standard gravity "
}

func (c *Conditions) place(name string, region bool) error {
	name = strings.Join(strings.Fields(strings.Trim(name, `"' `)), " ")
	if len(name) > longestPlace {
		return rules.Refuse("A world or region can be at most %d characters long. Put a comma after its name.", longestPlace)
	}
	if names.Same(name, "none") {
		name = ""
	}
	if region {
		c.Region = name
	} else {
		c.World = name
	}
	return nil
}

var placeOpening = regexp.MustCompile(`(?i)^((in|on|within)\s+)?(the\s+)?`)

// knownPlace recognises a place typed with no "world" or "region" before it.
func knownPlace(item string) (string, bool) {
	name := placeOpening.ReplaceAllString(item, "")
	for _, r := range BuiltIn().all {
		for _, clause := range r.Battle {
			if clause.When.In != "" && names.Same(clause.When.In, name) {
				return clause.When.In, true
			}
		}
	}
	return name, isRegion(name) && len(strings.Fields(name)) == 2
}

// state reads facts from left to right, so commas between them are optional.
func (c *Conditions) state(item string) error {
	var side Role
	var negated, enemy bool
	for words := strings.Fields(names.Fold(item)); len(words) > 0; {
		t, length, ofEnemy := longestTerm(words)
		switch word := words[0]; {
		case length > 0 && ofEnemy && !enemy && side != "":
			c.set(t, side.Opponent(), negated) // "defender capellan" tells of the attacker's enemy
			negated = false
		case length > 0:
			c.set(t, side, negated)
			negated = false
			enemy = false
		case slices.Contains([]Role{Attacker, Defender}, Role(strings.TrimSuffix(word, "s"))):
			side = Role(strings.TrimSuffix(word, "s"))
		case slices.Contains([]string{"not", "no"}, word) && len(words) > 1:
			negated = true
		case slices.Contains([]string{"enemy", "vs", "against"}, word) && len(words) > 1:
			enemy = true
		case !slices.Contains(vocabulary().Fillers, word):
			return rules.Refuse("“%s” is not a condition. Use %s, with commas between them.",
				rules.Excerpt(item, 60), rules.OneOf(append(ConditionWords(), "world NAME", "region NAME")))
		}
		words = words[max(1, length):]
	}
	return nil
}

// longestTerm matches the opening words. ofEnemy says that they matched only with "enemy" before them.
func longestTerm(words []string) (t term, length int, ofEnemy bool) {
	for n := min(len(words), longestPhrase); n > 0; n-- {
		phrase := strings.Join(words[:n], " ")
		if t, ok := phrases()[phrase]; ok {
			return t, n, false
		}
		if t, ok := phrases()["enemy "+phrase]; ok {
			return t, n, true
		}
	}
	return term{}, 0, false
}

func (c *Conditions) set(t term, side Role, negated bool) {
	for _, role := range []Role{Attacker, Defender} {
		if side != "" && side != role && t.perSide() {
			continue
		}
		facts := c.of(role)
		*facts = slices.DeleteFunc(*facts, func(f Fact) bool { return f == t.fact() || !negated && slices.Contains(t.Ends, factName(f)) })
		if !negated && t.Fact != "" {
			*facts = append(*facts, t.fact())
		}
	}
}

func (t term) perSide() bool {
	if t.Fact == "" {
		t = Fact(t.Ends[0]).term()
	}
	return t.Kind == sideFact
}
