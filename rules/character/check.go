package character

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"adjutant/rules"
	"adjutant/rules/dice"
	"adjutant/rules/regiment"
)

const (
	naturalAptitude TraitName = "Natural Aptitude"
	stealth         SkillName = "Stealth"
	perception      SkillName = "Perception"
)

// Situation is what a modifier can ask about a check.
type Situation struct {
	// Circumstances are those of the regiments' clauses that hold.
	Circumstances []regiment.Circumstance
	// NoSensors means that only eyes and cameras are watching, against which a suit's stealth is no help.
	NoSensors bool
	// SpottingSuit means that a Perception check is searching for a stealth suit.
	SpottingSuit bool
	// Viewer is whom the result is for. A trait that they may not know of is left out.
	Viewer rules.Viewer
}

// Check is a roll that is ready to be made.
type Check struct {
	// Of is what is tested, and Purpose names the roll in the log.
	Of, Purpose string
	// Dice is how many are thrown, of which two are kept.
	Dice        int
	KeepHighest bool
	Modifiers   rules.Modifiers
	Target      int
	// Difficulty adds to the target number.
	Difficulty rules.Modifiers
	// Secrecy is that of a trait which shapes the roll, and which the dice would give away.
	Secrecy Secrecy
	// Unclaimed are the bonuses that would count in other circumstances.
	Unclaimed []regiment.CheckModifier
}

// SkillCheck prepares a skill check. A target of 0 means the campaign's usual one.
func (u *Update) SkillCheck(name SkillName, target int, in Situation) Check {
	skill := u.Skill(name)
	if family := u.Skill(name.Family()); !skill.Trained && family.Trained {
		skill.Trained, skill.Bonus = true, family.Bonus // a skill with no subskill covers them all
	}
	check := u.newCheck(string(skill.Name), target)
	if target == 0 {
		check.Target = u.figure(skillTarget)
	}
	switch aptitude, gifted := u.aptitude(skill.Name, in.Viewer); {
	case gifted:
		check.Dice, check.KeepHighest, check.Secrecy = 3, true, aptitude.Secrecy
	case !skill.Trained && skill.Name.difficult():
		check.Dice = 4
	case !skill.Trained:
		check.Dice = 3
	}
	check.Modifiers = check.Modifiers.With("skill", skill.Bonus)
	u.addRegimental(&check, skill.Name, in)
	if suitName, suit := u.suit(); name.Family() == stealth && !in.NoSensors {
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
func (u *Update) AttributeCheck(a Attribute, target int) Check {
	check := u.newCheck(string(a), target)
	if target == 0 {
		check.Target = u.figure(attributeTarget)
	}
	suitName, suit := u.suit()
	check.Modifiers = check.Modifiers.With(string(a), u.Value(a)).With(suitName, suit.Attributes[a])
	return check
}

// CheckOf prepares one side of an opposed check, of a skill or an attribute as it is typed.
func (u *Update) CheckOf(typed string, in Situation) (Check, error) {
	if a, ok := attributeIndex().Exact(typed); ok {
		return u.AttributeCheck(a, 0), nil
	}
	name, err := u.FindSkill(typed)
	return u.SkillCheck(name, 0, in), cmp.Or(err, u.Able())
}

// StrangersCheck prepares the other side for someone with no sheet: 2D10, to which the caller adds their bonus.
func (u *Update) StrangersCheck(name, typed string) (Check, error) {
	stranger := Character{Name: name}
	if a, ok := attributeIndex().Exact(typed); ok {
		return stranger.newCheck(string(a), u.figure(attributeTarget)), nil
	}
	skill, err := ParseSkill(typed)
	if err != nil {
		skill, err = u.FindSkill(typed)
	}
	return stranger.newCheck(string(skill), u.figure(skillTarget)), err
}

func (c *Character) newCheck(of string, target int) Check {
	return Check{
		Of: of, Purpose: c.Name + "'s " + of, Dice: 2, Target: target,
		Difficulty: rules.Modifiers{}.With("fatigue", max(0, c.Fatigue-c.Value(WIL))),
	}
}

// aptitude finds the least secret Natural Aptitude for a skill among those that the viewer knows of.
func (c *Character) aptitude(name SkillName, viewer rules.Viewer) (Trait, bool) {
	for _, secrecy := range []Secrecy{Open, Secret, GamemasterOnly} {
		for _, t := range c.Traits {
			if t.Secrecy != secrecy || t.Name.Family() != naturalAptitude || !viewer.Sees(c.Audience(secrecy)) {
				continue
			}
			if gift, err := ParseSkill(t.Name.Subject()); err == nil && (gift.is(name) || gift == name.Family()) {
				return t, true
			}
		}
	}
	return Trait{}, false
}

// addRegimental adds the current regiment's bonuses, and that of any single-class tour ever completed.
func (u *Update) addRegimental(check *Check, skill SkillName, in Situation) {
	toured := false
	for i := range u.Service {
		posting := &u.Service[i]
		for _, clause := range u.clausesOf(posting) {
			m := clause.Check
			if m == nil || !slices.ContainsFunc(m.Skills, func(s string) bool { return namedSkill(s) == skill.Family() }) {
				continue
			}
			switch {
			case m.When == regiment.TourClass:
				if !toured && posting.Months-posting.ClassSince >= m.Months && posting.class().controls(skill) {
					check.Modifiers, toured = check.Modifiers.With(posting.Regiment+" tour", m.Bonus), true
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

// Method says how the dice are thrown: "2D10", "untrained, lowest two of 3D10".
func (c Check) Method() string {
	switch {
	case c.Dice == 2:
		return "2D10"
	case c.KeepHighest:
		return fmt.Sprintf("%s, highest two of %dD10", naturalAptitude, c.Dice)
	default:
		return fmt.Sprintf("untrained, lowest two of %dD10", c.Dice)
	}
}

// Needs is the target number with everything that adds to it.
func (c Check) Needs() int { return c.Target + c.Difficulty.Total() }

// Die is one die with the faces that it added by exploding.
type Die []int

func (d Die) total() int { return dice.Roll{Faces: d}.Total() }

// String writes "7" or "(10+4)".
func (d Die) String() string {
	faces := make([]string, len(d))
	for i, face := range d {
		faces[i] = strconv.Itoa(face)
	}
	if len(d) == 1 {
		return faces[0]
	}
	return "(" + strings.Join(faces, "+") + ")"
}

// explode rolls each die again for as long as it shows its top face.
func explode(faces []int, sides int, purpose string, roller dice.Roller) []Die {
	all := make([]Die, len(faces))
	for i, face := range faces {
		for all[i] = (Die{face}); face == sides; all[i] = append(all[i], face) {
			face = roller.Roll(1, sides, purpose+", exploding").Total()
		}
	}
	return all
}

// Result is a check that has been rolled.
type Result struct {
	Check
	Kept    []Die
	Dropped []int
}

// Roll throws the dice. Two are kept first, and only those explode.
func (c Check) Roll(roller dice.Roller) Result {
	kept := slices.Clone(roller.Roll(c.Dice, 10, c.Purpose).Faces)
	result := Result{Check: c}
	for len(kept) > 2 {
		worst := slices.Max(kept)
		if c.KeepHighest {
			worst = slices.Min(kept)
		}
		at := slices.Index(kept, worst)
		kept, result.Dropped = slices.Delete(kept, at, at+1), append(result.Dropped, worst)
	}
	result.Kept = explode(kept, 10, c.Purpose, roller)
	return result
}

// Natural is the sum of the kept dice.
func (r Result) Natural() int { return r.Kept[0].total() + r.Kept[1].total() }

// Total is the dice and the modifiers.
func (r Result) Total() int { return r.Natural() + r.Modifiers.Total() }

// Margin is how far the total is above or below what it needs.
func (r Result) Margin() int { return r.Total() - r.Needs() }

// Fumbled reports a natural 2, which fails whatever the total.
func (r Result) Fumbled() bool { return r.Natural() == 2 }

// Succeeded reports whether the check passed.
func (r Result) Succeeded() bool { return r.Margin() >= 0 && !r.Fumbled() }

// Oppose compares two rolls by their margins, and gives the first one's lead. A
// natural 2 loses to any other roll by at least 1, and two of them tie.
func Oppose(a, b Result) (lead int) {
	lead = a.Margin() - b.Margin()
	switch cmp.Compare(min(a.Natural(), 3), min(b.Natural(), 3)) {
	case -1:
		return min(lead, -1)
	case +1:
		return max(lead, 1)
	}
	if a.Fumbled() {
		return 0
	}
	return lead
}
