package character

import (
	"maps"
	"slices"
	"strings"

	"adjutant/rules/house"
	"adjutant/rules/unit"
)

// DirectSkills are BattleTech skills set by hand. A nil one is derived from the sheet.
type DirectSkills struct {
	Gunnery  *int `json:"gunnery,omitempty" yaml:"gunnery,omitempty"`
	Piloting *int `json:"piloting,omitempty" yaml:"piloting,omitempty"`
}

// Seating is what a character gives the machine that they sit in.
type Seating struct {
	// Gunnery is the best among the kinds of weapon that the machine carries.
	Gunnery, Piloting int
	// Form is nil if those two say it all.
	Form *unit.Form
}

// SeatedIn works out the character's BattleTech skills in a design. Everyone sees a battle's numbers, so no secret trait counts.
func (c *Character) SeatedIn(d *unit.Design, figures house.Figures) Seating {
	traits := c.open()
	steering := c.bestOf(pilotingFor(d))
	form := unit.Form{
		Gunnery:     map[unit.Arm]int{},
		ToHit:       slices.Concat(c.Hindrance(), traits.toTarget(testOfSkill(gunnery, Situation{}), Situation{}).Modifiers),
		Piloting:    slices.Concat(c.Hindrance(), traits.toTarget(testOfSkill(piloting, Situation{}), Situation{}).Modifiers),
		Darkness:    c.TraitsAdd(darkness),
		Untrained:   !steering.Trained && c.Direct.Piloting == nil,
		Dying:       c.Dying(),
		Unconscious: c.Unconscious(),
	}
	var ratings []int
	for _, arm := range armsOf(d) {
		form.Gunnery[arm] = rating(c.Direct.Gunnery, c.bestOf(gunneryFor(arm, d)), figures.Of(gunneryBase), figures)
		ratings = append(ratings, form.Gunnery[arm])
	}
	seating := Seating{Gunnery: slices.Min(ratings), Piloting: rating(c.Direct.Piloting, steering, figures.Of(pilotingBase), figures)}
	maps.DeleteFunc(form.Gunnery, func(_ unit.Arm, skill int) bool { return skill == seating.Gunnery })
	if len(form.Remarks()) > 0 {
		seating.Form = &form
	}
	return seating
}

// NoteBattleIn counts a battle as a use of the skills that pilot a design and fire its weapons.
func (u *Update) NoteBattleIn(d *unit.Design) {
	u.NoteUse(u.bestOf(pilotingFor(d)).Name)
	for _, arm := range armsOf(d) {
		u.NoteUse(u.bestOf(gunneryFor(arm, d)).Name)
	}
}

// armsOf lists the kinds of weapon that a design carries, or every kind if it has none.
func armsOf(d *unit.Design) []unit.Arm {
	carried := slices.DeleteFunc(unit.Arms(), func(arm unit.Arm) bool {
		return !slices.ContainsFunc(d.Weapons, func(m unit.Mount) bool { return m.Weapon() != nil && m.Weapon().Arm() == arm })
	})
	if len(carried) == 0 {
		return unit.Arms()
	}
	return carried
}

// skillSet is the skills that will do for a job: for each family, the words of which its subskill must have one.
// A skill with no subskill covers them all.
type skillSet map[SkillName][]string

func (c *Character) bestOf(set skillSet) (best Skill) {
	for _, s := range c.Skills {
		words, listed := set[s.Name.Family()]
		if listed && s.Name.names(words) && s.Trained && (!best.Trained || s.Bonus > best.Bonus) {
			best = s
		}
	}
	return best
}

// names reports whether the subskill has one of the words. Of "Gunnery/Laser/Humanoid", only the first part counts.
func (n SkillName) names(words []string) bool {
	first, _, _ := strings.Cut(n.Subskill(), "/")
	return first == "" || mentions(first, words)
}

// machineWords are the subskills that name a design's kind of machine.
func machineWords(d *unit.Design) []string {
	switch d.Kind {
	case unit.Mech:
		return []string{"mech", "mechs", "battlemech", "humanoid", string(d.Motive)}
	case unit.BattleArmor:
		return []string{"battlesuit", "battle armor", "battle armour"}
	case unit.Infantry:
		return []string{"infantry"}
	case unit.VTOL:
		return []string{"vtol", "aircraft"}
	default:
		return []string{"vehicle", "vehicles", "tank", string(d.Motive)}
	}
}

// pilotingFor gives a platoon's leader Climbing, since Piloting is what troops swarm a 'Mech with.
func pilotingFor(d *unit.Design) skillSet {
	set := skillSet{piloting: machineWords(d)}
	if d.Kind == unit.Infantry {
		set["Climbing"] = nil
	}
	return set
}

// gunneryFor lets a subskill name the machine in place of the weapon, as Gunnery/Mech does. Troops can also use their own guns' skills.
func gunneryFor(arm unit.Arm, d *unit.Design) skillSet {
	set := skillSet{gunnery: map[unit.Arm][]string{
		unit.LaserArm:     {"laser", "lasers", "energy"},
		unit.BallisticArm: {"ballistic", "ballistics"},
		unit.MissileArm:   {"missile", "missiles"},
	}[arm]}
	set[gunnery] = append(set[gunnery], machineWords(d)...)
	if d.Kind.IsTroops() {
		set["Rifles"], set["Support Weapons"] = nil, nil
	}
	return set
}

// Gunnery is the character's BattleTech skill with their best kind of weapon.
func (c *Character) Gunnery(figures house.Figures) int {
	return rating(c.Direct.Gunnery, c.Best(gunnery), figures.Of(gunneryBase), figures)
}

// Piloting is the character's BattleTech skill in their best kind of machine.
func (c *Character) Piloting(figures house.Figures) int {
	return rating(c.Direct.Piloting, c.Best(piloting), figures.Of(pilotingBase), figures)
}

// Ratings gives the BattleTech skill that each trained subskill of Gunnery or Piloting comes to, where it is not set by hand.
func (c *Character) Ratings(figures house.Figures) (ratings []Rating) {
	for _, s := range c.Skills {
		switch family := s.Name.Family(); {
		case !s.Trained || s.Name.Subskill() == "":
		case family == gunnery && c.Direct.Gunnery == nil:
			ratings = append(ratings, Rating{s.Name, rating(nil, s, figures.Of(gunneryBase), figures)})
		case family == piloting && c.Direct.Piloting == nil:
			ratings = append(ratings, Rating{s.Name, rating(nil, s, figures.Of(pilotingBase), figures)})
		}
	}
	return ratings
}

// Rating is the BattleTech skill that one of a character's skills comes to.
type Rating struct {
	Skill SkillName
	Value int
}

func rating(direct *int, skill Skill, base int, figures house.Figures) int {
	switch {
	case direct != nil:
		return *direct
	case !skill.Trained:
		return figures.Of(untrainedRating)
	default:
		return max(0, base-skill.Bonus)
	}
}

// BattleTechFigures lists the house figures that Gunnery and Piloting rest on.
func (c *Character) BattleTechFigures() []house.Figure {
	var figures []house.Figure
	restsOn := func(direct *int, family SkillName, base house.Figure) {
		if direct == nil && c.Best(family).Trained {
			figures = append(figures, base)
		} else if direct == nil {
			figures = append(figures, untrainedRating)
		}
	}
	restsOn(c.Direct.Gunnery, gunnery, gunneryBase)
	restsOn(c.Direct.Piloting, piloting, pilotingBase)
	return figures
}
