package character

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/unit"
)

// Effects are all that a trait of the catalogue does.
type Effects struct {
	// Checks change target numbers. Only the first that fits a check counts.
	Checks []CheckEffect       `yaml:"checks"`
	Adds   map[Measure]ByLevel `yaml:"adds"`
	// Rank is the steps up the Rank Table for each level, and Officer moves the character to its officers' ladder.
	Rank    int  `yaml:"rank"`
	Officer bool `yaml:"officer"`
}

// Measure is a figure of the rules, other than a check's target number, that a trait can add to.
type Measure string

// The measures.
const (
	// InitiativeDie is above 0 to keep the best two of three dice, and below 0 to keep the worst two.
	InitiativeDie Measure = "initiative-die"
	// Delay adds to the modifier for a delayed action in personal combat.
	Delay Measure = "delay"
	// Income adds C-bills to a month's pay.
	Income Measure = "income"

	woundValue     Measure = "wound-value"
	woundModifier  Measure = "wound-modifier"
	stunSteps      Measure = "stun-steps" // how many of the lightest severities do not stun
	darkness       Measure = "darkness"   // a percentage of the modifier for darkness
	learning       Measure = "learning"
	aptitude       Measure = "aptitude"        // for the skill that is the trait's subject
	attributePrice Measure = "attribute-price" // for the attribute that is the trait's subject
	edgeRecovery   Measure = "edge-recovery"
)

// ByLevel is a figure for level 1, level 2 and so on. The last holds for every level beyond.
type ByLevel []int

func (b ByLevel) at(level int) int {
	if len(b) == 0 {
		return 0
	}
	return b[min(max(level, 1), len(b))-1]
}

// CheckEffect adds to the target number of the checks that fit all that it names. With nothing named, it fits every check.
type CheckEffect struct {
	Skills []SkillName `yaml:"skills"`
	Group  SkillGroup  `yaml:"group"`
	// Linked fits a check of one of these attributes, or of a skill that is linked to one.
	Linked []Attribute `yaml:"linked"`
	When   Factor      `yaml:"when"`
	Facing Relation    `yaml:"facing"`
	Target ByLevel     `yaml:"target"`
}

// Factor is something that a check involves, and that only the asker can know of.
type Factor string

// The factors that a rule names. The others matter only to traits.
const (
	Hearing  Factor = "hearing"
	Darkness Factor = "darkness"
	OffHand  Factor = "off-hand"
)

// Factors lists all that a check can involve.
func Factors() []Factor {
	return []Factor{Hearing, Darkness, "surprise", "fear", "poison", "gravity", "jump", "withdrawal", "allergen", "quirk", "identity", OffHand}
}

// tested is what a check is of: a skill's family, or with none an attribute, which is then its own link.
type tested struct {
	skill SkillName
	group SkillGroup
	links []Attribute
}

func testOfSkill(name SkillName, in Situation) tested {
	test := tested{skill: name.Family(), group: name.kind().Group, links: name.Links()}
	if test.skill == perception && slices.Contains(in.Involves, Hearing) {
		test.group = ""
	}
	return test
}

func testOfAttribute(a Attribute) tested {
	test := tested{links: []Attribute{a}}
	if a == CHA || a == SOC {
		test.group = social
	}
	return test
}

// covers reports whether the effect is about such a check, in some situation or other.
func (e CheckEffect) covers(test tested) bool {
	isLinked := func(a Attribute) bool { return slices.Contains(test.links, a) }
	return (len(e.Skills) == 0 || slices.Contains(e.Skills, test.skill)) &&
		(e.Group == "" || e.Group == test.group) &&
		(len(e.Linked) == 0 || slices.ContainsFunc(e.Linked, isLinked))
}

func (e CheckEffect) holds(trait TraitName, in Situation) bool {
	met := e.Facing == itsSubject && slices.ContainsFunc(in.Meeting, trait.is)
	return (e.When == "" || slices.Contains(in.Involves, e.When)) && (met || e.Facing.holds(trait.subject(), in.Facing))
}

// influence is what some traits add to a figure, with the secrecy of the most secret of them.
type influence struct {
	rules.Modifiers
	secrecy Secrecy
}

func (i *influence) add(t Trait, value int) {
	if value != 0 {
		i.Modifiers = i.With(string(t.Name), value)
		i.secrecy = i.secrecy.atLeast(t.Secrecy)
	}
}

// acting are the traits that count toward a result, each once and at its whole level.
type acting []Trait

// actingFor gives the traits that count toward a result which the viewer will see.
func (c *Character) actingFor(viewer rules.Viewer) acting {
	var known []Trait
	for _, t := range c.Traits {
		if viewer.Sees(c.Audience(t.Secrecy)) {
			known = append(known, t)
		}
	}
	return addUp(known, func(a, b Trait) bool { return a.Name.is(b.Name) })
}

// open gives the traits that count toward a figure that anyone can see, which would give a secret one away.
func (c *Character) open() acting { return c.actingFor(rules.Viewer{}) }

// TraitsAdd itemises what the character's traits add to a measure. No secret trait counts.
func (c *Character) TraitsAdd(measure Measure) rules.Modifiers {
	return c.open().add(measure).Modifiers
}

func (all acting) add(measure Measure) (sum influence) {
	for _, t := range all {
		kind, _ := t.Name.Kind()
		sum.add(t, kind.Adds[measure].at(t.Level))
	}
	return sum
}

// about keeps the first trait that adds to a measure for a subject that fits.
func (all acting) about(measure Measure, fits func(subject string) bool) rules.Modifiers {
	for _, t := range all {
		if kind, _ := t.Name.Kind(); len(kind.Adds[measure]) > 0 && fits(t.Name.subject()) {
			return rules.Modifiers{}.With(string(kind.Name), kind.Adds[measure].at(t.Level))
		}
	}
	return nil
}

// toTarget itemises what the traits add to a check's target number. Of several of one family, the strongest counts.
func (all acting) toTarget(test tested, in Situation) (sum influence) {
	strongestFirst := slices.SortedStableFunc(slices.Values(all), func(a, b Trait) int { return b.Level - a.Level })
	var counted []TraitName
	for _, t := range strongestFirst {
		kind, _ := t.Name.Kind()
		i := slices.IndexFunc(kind.Checks, func(e CheckEffect) bool { return e.covers(test) && e.holds(t.Name, in) })
		if i >= 0 && !slices.Contains(counted, kind.Name) {
			counted = append(counted, kind.Name)
			sum.add(t, kind.Checks[i].Target.at(t.Level))
		}
	}
	return sum
}

// awaitingFacing lists the traits that could change a check, if it said whom it faces.
func (all acting) awaitingFacing(test tested) (waiting []TraitName) {
	for _, t := range all {
		kind, _ := t.Name.Kind()
		if slices.ContainsFunc(kind.Checks, func(e CheckEffect) bool { return e.covers(test) && e.Facing.concerns(t.Name.subject()) }) {
			waiting = append(waiting, t.Name)
		}
	}
	return waiting
}

// inDarkness itemises what the traits add to a modifier for darkness.
func (all acting) inDarkness(modifier int) influence {
	sum := all.add(darkness)
	sum.Modifiers = (&unit.Form{Darkness: sum.Modifiers}).InDarkness(modifier)
	return sum
}
