package character

import (
	"cmp"
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/regiment"
)

const (
	naturalAptitude TraitName = "Natural Aptitude"
	stealth         SkillName = "Stealth"
	perception      SkillName = "Perception"
)

// What the rulebook adds to a target number.
const (
	inTheDark   = 5
	withOffHand = 3
)

// Situation is what a modifier can ask about a check.
type Situation struct {
	// Circumstances are those of the regiments' clauses that hold.
	Circumstances []regiment.Circumstance
	// NoSensors means that only eyes and cameras are watching, against which a suit's stealth is no help.
	NoSensors bool
	// SpottingSuit means that a Perception check is searching for a stealth suit.
	SpottingSuit bool
	// Involves and Facing bring into play the traits that count only at some times, or with some people.
	Involves []Factor
	Facing   []Party
	// Meeting has the traits whose own person is faced, under a name that the trait does not give.
	Meeting []TraitName
	// Viewer is whom the result is for. A trait that they may not know of is left out.
	Viewer rules.Viewer
}

// Check is a roll that is ready to be made.
type Check struct {
	// Of is what is tested, and Purpose names the roll in the log.
	Of      string `json:"of"`
	Purpose string `json:"-"`
	// Dice is how many are thrown, of which two are kept.
	Dice        int  `json:"dice"`
	KeepHighest bool `json:"keep-highest,omitempty"`
	// Because names the trait that adds a third die.
	Because   string          `json:"because,omitempty"`
	Modifiers rules.Modifiers `json:"modifiers,omitempty"`
	Target    int             `json:"target"`
	// Difficulty adds to the target number.
	Difficulty rules.Modifiers `json:"difficulty,omitempty"`
	// Secrecy is that of a trait which shapes the roll, and which the dice would give away.
	Secrecy Secrecy `json:"-"`
	// Unclaimed are the bonuses that would count in other circumstances.
	Unclaimed []regiment.CheckModifier `json:"-"`
	// Unfaced are the open traits that might count, if the check said whom it faces.
	Unfaced []TraitName `json:"-"`
	// Skill is the line of the sheet that a success counts as a use of.
	Skill SkillName `json:"-"`
}

// Checker prepares a character's checks, with every modifier that applies. It changes nothing on the sheet.
type Checker struct {
	sheet *Character
	terms *Terms
}

// SkillCheckOf prepares the check of a skill as it is typed, for a character who is awake to make it.
func (k Checker) SkillCheckOf(typed string, target int, in Situation) (Check, error) {
	name, err := k.sheet.FindSkill(typed)
	return k.skillCheck(name, target, in), cmp.Or(err, k.sheet.able())
}

// skillCheck prepares a skill check. A target of 0 means the campaign's usual one.
func (k Checker) skillCheck(name SkillName, target int, in Situation) Check {
	name = k.sheet.Skill(name).Name // as the sheet spells it
	skill := k.sheet.skillFor(name)
	check := k.sheet.newCheck(string(name), target)
	k.sheet.addCondition(&check, testOfSkill(name, in), in)
	if target == 0 {
		check.Target = k.terms.figure(skillTarget)
	}
	switch {
	case skill.Trained:
		check.Skill = skill.Name
	case name.kind().Difficult:
		check.Dice = 4
	default:
		check.Dice = 3
	}
	check.Modifiers = check.Modifiers.With("skill", skill.Bonus)
	k.addRegimental(&check, name, in)
	if suitName, suit := k.sheet.WornSuit(); name.Family() == stealth && !in.NoSensors {
		check.Modifiers = check.Modifiers.With(suitName+" against sensors", suit.Stealth)
	}
	for _, gear := range allGear() {
		if name.Family() == perception && in.SpottingSuit && !in.NoSensors && gear.Suit != nil {
			check.Difficulty = check.Difficulty.With(gear.Name, gear.Suit.Spotting)
		}
	}
	return check
}

// AttributeCheck prepares an attribute check. A target of 0 means the campaign's usual one.
func (k Checker) AttributeCheck(a Attribute, target int, in Situation) Check {
	check := k.sheet.newCheck(string(a), target)
	k.sheet.addCondition(&check, testOfAttribute(a), in)
	if target == 0 {
		check.Target = k.terms.figure(attributeTarget)
	}
	suitName, suit := k.sheet.WornSuit()
	check.Modifiers = check.Modifiers.With(string(a), k.sheet.Value(a)).With(suitName, suit.Attributes[a])
	return check
}

// CheckOf prepares one side of an opposed check, of a skill or an attribute as it is typed.
func (k Checker) CheckOf(typed string, in Situation) (Check, error) {
	if a, ok := attributeIndex().Exact(typed); ok {
		return k.AttributeCheck(a, 0, in), nil
	}
	return k.SkillCheckOf(typed, 0, in)
}

// StrangersCheck prepares the other side for someone with no sheet: 2D10, to which the caller adds their bonus.
func (k Checker) StrangersCheck(name, typed string) (Check, error) {
	stranger := Character{Name: name}
	if a, ok := attributeIndex().Exact(typed); ok {
		return stranger.newCheck(string(a), k.terms.figure(attributeTarget)), nil
	}
	skill, err := ParseSkill(typed)
	if err != nil {
		skill, err = k.sheet.FindSkill(typed)
	}
	return stranger.newCheck(string(skill), k.terms.figure(skillTarget)), err
}

func (c *Character) newCheck(of string, target int) Check {
	return Check{Of: of, Purpose: c.Name + "'s " + of, Dice: 2, Target: target}
}

// addCondition adds to the target number for wounds and fatigue, for what the check involves, and for traits.
func (c *Character) addCondition(check *Check, test tested, in Situation) {
	traits := c.actingFor(in.Viewer)
	add := func(part influence) {
		check.Difficulty = append(check.Difficulty, part.Modifiers...)
		check.Secrecy = check.Secrecy.atLeast(part.secrecy)
	}
	add(c.hindrance(traits))
	if slices.Contains(in.Involves, Darkness) {
		check.Difficulty = check.Difficulty.With("darkness", inTheDark)
		add(traits.inDarkness(inTheDark))
	}
	if slices.Contains(in.Involves, OffHand) {
		check.Difficulty = check.Difficulty.With("off hand", withOffHand)
	}
	add(traits.toTarget(test, in))
	if len(in.Facing) == 0 {
		check.Unfaced = c.open().awaitingFacing(test)
	}
}

// addRegimental adds the current regiment's bonuses, and that of any single-class tour ever completed.
func (k Checker) addRegimental(check *Check, skill SkillName, in Situation) {
	toured := false
	for i := range k.sheet.Service {
		posting := &k.sheet.Service[i]
		for _, clause := range k.terms.clausesOf(posting) {
			m := clause.Check
			if m == nil || !slices.ContainsFunc(m.Skills, func(s string) bool { return namedSkill(s) == skill.Family() }) {
				continue
			}
			switch {
			case m.When == regiment.TourClass:
				if !toured && posting.toured(m) && posting.class().controls(skill) {
					check.Modifiers = check.Modifiers.With(posting.Regiment+" tour", m.Bonus)
					toured = true
				}
			case posting.Ended:
			case m.When == "" || slices.Contains(in.Circumstances, m.When):
				check.Modifiers = check.Modifiers.With(posting.Regiment, m.Bonus)
			default:
				check.Unclaimed = append(check.Unclaimed, *m)
			}
		}
	}
}

// method says how the dice are thrown: "2D10", "untrained, lowest two of 3D10".
func (c Check) method() string {
	switch {
	case c.Dice == 2:
		return "2D10"
	case c.KeepHighest:
		// A check in the journal that names no trait was made when Natural Aptitude gave the third die.
		return fmt.Sprintf("%s, highest two of %dD10", cmp.Or(c.Because, string(naturalAptitude)), c.Dice)
	default:
		return fmt.Sprintf("%s, lowest two of %dD10", cmp.Or(c.Because, "untrained"), c.Dice)
	}
}

// needs is the target number with everything that adds to it.
func (c Check) needs() int { return c.Target + c.Difficulty.Total() }
