package character

import (
	_ "embed" // the catalogue
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"adjutant/rules"
	"adjutant/rules/datafile"
	"adjutant/rules/names"
)

// MaxBonus is the highest skill bonus.
const MaxBonus = 10

// longestSubject bounds what follows the slash of a skill or a trait.
const longestSubject = 60

// SkillName is a skill with its subskill, if any: "Gunnery/Laser". ParseSkill makes one.
type SkillName string

// The skills that a rule names.
const (
	gunnery  SkillName = "Gunnery"
	piloting SkillName = "Piloting"
)

// SkillKind is a skill in the catalogue.
type SkillKind struct {
	Name SkillName `yaml:"name"`
	Also []string  `yaml:"also"`
	// Difficult skills keep the lowest two of four dice when untrained.
	Difficult bool     `yaml:"difficult"`
	Subskills []string `yaml:"subskills"`
	// Links are the two attributes that set the price of a level, but for the subskills in LinksOf.
	Links   []Attribute            `yaml:"links"`
	LinksOf map[string][]Attribute `yaml:"links-of"`
	Group   SkillGroup             `yaml:"group"`
	// Estimated marks a skill whose links no source gives.
	Estimated bool `yaml:"estimated"`
}

// SkillGroup is a sort of check that traits treat alike.
type SkillGroup string

const (
	social SkillGroup = "social"
	sight  SkillGroup = "sight"
)

//go:embed data/skills.yaml
var skillFile []byte

var skillKinds = sync.OnceValue(func() []SkillKind { return rules.BuiltIn(datafile.Decode[[]SkillKind](skillFile)) })

var skillIndex = sync.OnceValue(func() *names.Index[SkillKind] {
	return names.NewIndex("skill", skillKinds(), func(k SkillKind) []string { return append([]string{string(k.Name)}, k.Also...) })
})

// SkillKinds lists the catalogue.
func SkillKinds() []SkillKind { return slices.Clone(skillKinds()) }

// ParseSkill reads a skill as it is typed: "gunnery/laser", "Piloting 'Mech" or "Tactics (Armor)".
// The skill must be in the catalogue; the subskill can be anything.
func ParseSkill(typed string) (SkillName, error) {
	kind, sub, err := findKind(skillIndex(), typed)
	if err != nil || sub == "" {
		return kind.Name, err
	}
	if names.Same(sub, "BattleMech") {
		sub = "Mech"
	}
	if known, ok := names.Among("subskill", kind.Subskills).Exact(sub); ok {
		sub = known
	}
	return kind.Name + "/" + SkillName(sub), nil
}

// findKind splits a name into its entry in a catalogue and the subject that follows.
func findKind[K any](index *names.Index[K], typed string) (kind K, subject string, err error) {
	head := oneLine(typed)
	if at := strings.IndexAny(head, "/:("); at >= 0 {
		subject = head[at+1:]
		if head[at] == '(' {
			subject = strings.TrimSuffix(subject, ")")
		}
		head = head[:at]
	}
	kind, err = index.Find(strings.TrimSpace(head))
	if err != nil && subject == "" {
		// With no slash, the first word or two may still be a whole name.
		for n, words := 1, strings.Fields(head); n < min(len(words), 3); n++ {
			if whole, ok := index.Exact(strings.Join(words[:n], " ")); ok {
				kind, subject, err = whole, strings.Join(words[n:], " "), nil
			}
		}
	}
	subject = strings.Trim(subject, " /")
	if err == nil && utf8.RuneCountInString(subject) > longestSubject {
		err = rules.Refuse("What follows the slash can be at most %d characters.", longestSubject)
	}
	if first, size := utf8.DecodeRuneInString(subject); size > 0 {
		subject = string(unicode.ToUpper(first)) + subject[size:]
	}
	return kind, subject, err
}

// oneLine also drops the mark of an unreadable character, for which an exported sheet would be refused.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || r == unicode.ReplacementChar
	}), " ")
}

// Family is the skill without its subskill.
func (n SkillName) Family() SkillName {
	family, _, _ := strings.Cut(string(n), "/")
	return SkillName(family)
}

// Subskill is what follows the slash.
func (n SkillName) Subskill() string {
	_, sub, _ := strings.Cut(string(n), "/")
	return sub
}

func (n SkillName) is(other SkillName) bool {
	return n == other || n.Family() == other.Family() && names.Same(n.Subskill(), other.Subskill())
}

func (n SkillName) kind() SkillKind {
	kind, _ := skillIndex().Exact(string(n.Family()))
	return kind
}

// Links are the skill's linked attributes. One outside the catalogue, as a house regiment may name, has INT and WIL.
func (n SkillName) Links() []Attribute {
	kind := n.kind()
	if links, own := kind.LinksOf[n.Subskill()]; own {
		return links
	}
	if len(kind.Links) == 0 {
		return []Attribute{INT, WIL}
	}
	return kind.Links
}

// Skill is a line of the sheet. An untrained one is there for its XP or points.
type Skill struct {
	Name    SkillName `json:"name"`
	Trained bool      `json:"trained,omitempty"`
	Bonus   int       `json:"bonus,omitempty"`
	// Held is XP that can buy only this skill's next level.
	Held int `json:"held,omitempty"`
	// Points are Life Path points, which become a bonus when creation ends.
	Points int `json:"points,omitempty"`
	// Used marks a success with the skill since it was last raised, which makes the next level cheaper.
	Used bool `json:"used,omitempty"`
}

// String writes "Gunnery/Laser +3".
func (s Skill) String() string {
	if !s.Trained {
		return string(s.Name) + " untrained"
	}
	return fmt.Sprintf("%s %+d", s.Name, s.Bonus)
}

// Skill returns the line of that name, which is untrained if the sheet has none.
func (c *Character) Skill(name SkillName) Skill {
	if i := slices.IndexFunc(c.Skills, func(s Skill) bool { return s.Name.is(name) }); i >= 0 {
		return c.Skills[i]
	}
	return Skill{Name: name}
}

// skillFor gives the line that a check of the skill rests on. One with no subskill covers them all.
func (c *Character) skillFor(name SkillName) Skill {
	if family := c.Skill(name.Family()); !c.Skill(name).Trained && family.Trained {
		return family
	}
	return c.Skill(name)
}

// Best returns the highest trained skill of a family, such as Gunnery.
func (c *Character) Best(family SkillName) Skill {
	best := Skill{Name: family}
	for _, s := range c.Skills {
		if s.Name.Family() == family && s.Trained && (!best.Trained || s.Bonus > best.Bonus) {
			best = s
		}
	}
	return best
}

// put writes a line in its alphabetical place, and drops one that holds nothing.
func (c *Character) put(skill Skill) {
	c.Skills = slices.DeleteFunc(c.Skills, func(s Skill) bool { return s.Name.is(skill.Name) })
	if skill != (Skill{Name: skill.Name}) {
		at, _ := slices.BinarySearchFunc(c.Skills, skill, func(a, b Skill) int { return strings.Compare(string(a.Name), string(b.Name)) })
		c.Skills = slices.Insert(c.Skills, at, skill)
	}
}

// setSkill trains a skill to a bonus, at no cost.
func (u *Update) setSkill(name SkillName, bonus int) error {
	if bonus < 0 || bonus > MaxBonus {
		return rules.Refuse("The bonus of %s must be from 0 to %d.", name, MaxBonus)
	}
	skill := u.Skill(name)
	skill.Trained, skill.Bonus = true, bonus
	u.put(skill)
	u.Tell(SkillSet{Skill: skill})
	u.Experience().buyWithHeld(name)
	return nil
}

// AddSkillPoints gives Life Path points. They gather while the character is
// being created; in play each is XP held for the skill. Points taken away stop at nothing.
func (u *Update) AddSkillPoints(name SkillName, points int, reason string) {
	skill := u.Skill(name)
	if !u.Creating {
		u.Experience().hold(name, max(points*u.figure(pointXP), -skill.Held), reason)
		return
	}
	points = max(points, -skill.Points)
	skill.Points += points
	u.put(skill)
	if points != 0 {
		u.Tell(PointsGained{Skill: skill.Name, Points: points})
	}
}

// bonusFor gives the bonus that Life Path points come to: +n takes n² + n + 1.
func bonusFor(points int) (bonus int, trained bool) {
	for bonus < MaxBonus && (bonus+1)*(bonus+2)+1 <= points {
		bonus++
	}
	return bonus, points > 0
}

// FinishCreation turns every skill's points into its bonus. A higher bonus set by hand stays.
func (u *Update) FinishCreation() {
	u.Creating = false
	for i := range u.Skills {
		skill := &u.Skills[i]
		if bonus, trained := bonusFor(skill.Points); trained {
			skill.Trained, skill.Bonus, skill.Points = true, max(skill.Bonus, bonus), 0
		}
	}
}

func gainsOrLoses(amount int) string {
	if amount < 0 {
		return "loses"
	}
	return "gains"
}

// SkillNames lists the character's own skills, then the others that the catalogue suggests.
func (c *Character) SkillNames() []SkillName {
	var all []SkillName
	for _, skill := range c.Skills {
		all = append(all, skill.Name)
	}
	add := func(name SkillName) {
		if !slices.Contains(all[:len(c.Skills)], name) {
			all = append(all, name)
		}
	}
	for _, kind := range skillKinds() {
		add(kind.Name)
		for _, sub := range kind.Subskills {
			add(kind.Name + "/" + SkillName(sub))
		}
	}
	return all
}

// FindSkill reads a skill for a check or a purchase, in which "Tactics" or
// "laser" means the one skill on the sheet that it fits.
func (c *Character) FindSkill(typed string) (SkillName, error) {
	name, err := ParseSkill(typed)
	if err == nil && c.Skill(name) != (Skill{Name: name}) {
		return c.Skill(name).Name, nil
	}
	var own []SkillName
	for _, skill := range c.Skills {
		if err != nil || skill.Name.Family() == name.Family() {
			own = append(own, skill.Name)
		}
	}
	if err == nil && name.Subskill() == "" && len(own) > 1 {
		return "", rules.Refuse("%s has more than one %s skill: %s. Which do you mean?", c.Name, name, rules.OneOf(own))
	}
	if err == nil && name.Subskill() == "" && len(own) == 1 {
		return own[0], nil
	}
	if found, unclear := names.Among("skill", own).Find(typed); unclear == nil {
		return found, nil
	}
	return name, err
}
