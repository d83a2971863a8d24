package regiment

import (
	"fmt"
	"strings"

	"adjutant/rules"
)

// String describes the clause: "+1 initiative against Capellan regiments".
func (b BattleClause) String() string {
	when := b.When.parts()
	if len(when) == 1 && (b.Initiative != nil || b.ToHit != nil || b.Piloting != nil || b.Darkness != nil) {
		return limitedTo(b.Detachment, b.effect()+" "+when[0])
	}
	return limitedTo(b.Detachment, strings.Join(append(when, b.effect()), ", "))
}

// leftToGamemaster reports whether the clause takes human judgement. Only a house regiment has such a one.
func (b BattleClause) leftToGamemaster() bool { return b.Gamemaster != "" }

func (b BattleClause) effect() string {
	switch {
	case b.Initiative != nil:
		return b.Initiative.describe()
	case b.ToHit != nil:
		return b.ToHit.describe()
	case b.Darkness != nil && *b.Darkness == 0:
		return "no penalty to hit for poor light"
	case b.Darkness != nil:
		return fmt.Sprintf("only %+d to hit for poor light", *b.Darkness)
	case b.Piloting != nil:
		return phrase(fmt.Sprintf("%+d to piloting target numbers", b.Piloting.Modifier), b.Piloting.limits())
	case b.WoodsMP != 0:
		return fmt.Sprintf("%+d MP for a unit that starts in woods and stays in them", b.WoodsMP)
	case b.May != nil:
		return b.May.describe()
	case b.Grants != nil:
		return "the enemy " + strings.Replace(b.Grants.describe(), "its enemy's", "this regiment's", 1)
	case b.Denies != "":
		return "the enemy may not use " + b.Denies.Name()
	case b.Conduct == AttacksCapellans:
		return "it takes no orders and attacks the Capellan troops, whatever its mission"
	case b.Conduct == HoldsBack:
		return "it will not press the battle, so its standing orders never advance"
	case b.rolls():
		return b.rollEffect()
	default:
		return b.Gamemaster
	}
}

func (b BattleClause) rollEffect() string {
	switch {
	case b.Contest != nil:
		return fmt.Sprintf("an opposed %s check at %+d before the battle adds its margin to initiative, up to %+d",
			b.Contest.Skill, b.Contest.Bonus, b.Contest.Most)
	case b.Study != nil:
		return fmt.Sprintf("%+d initiative if any of its characters passes the %s checks that all of them make at %+d before the battle",
			b.Study.Initiative, rules.AllOf(b.Study.Skills), b.Study.Bonus)
	case b.Absences:
		return "1D6 random units for each company or part of one miss the battle"
	default:
		return fmt.Sprintf("each lance rolls 1D6 before the battle, and on %s one of its 'Mechs begins with a critical hit",
			span(1, b.Breakdown))
	}
}

func (e InitiativeEffect) describe() string {
	text := fmt.Sprintf("%+d initiative", e.Modifier)
	switch {
	case e.PerLosses > 0:
		text += " for every " + rules.Count(e.PerLosses, "unit") + " lost"
	case e.PerExtraLance:
		text += " for each lance after the first"
	case e.FadesEvery > 0:
		text += " at first, then 1 less after every " + rules.Count(e.FadesEvery, "turn") + ", even below 0"
	}
	if e.Most > 0 {
		text += fmt.Sprintf(", up to %+d", e.Most)
	}
	return text
}

func (e ToHitEffect) describe() string {
	kinds := strings.Replace(rules.AllOf(e.Attacks), string(AntiMech), "anti-'Mech", 1)
	attacks := phrase(kinds, "attacks")
	switch {
	case e.Once:
		attacks = phrase("one", kinds, "attack of each unit")
	case kinds == "":
		attacks = "all attacks"
	}
	return phrase(fmt.Sprintf("%+d to hit with", e.Modifier), attacks, e.limits())
}

func (e ToHitEffect) limits() string {
	plurals := map[UnitKind]string{Mech: "'Mechs", Vehicle: "vehicles", Infantry: "infantry"}
	var parts []string
	if e.By != "" {
		parts = append(parts, "by its "+plurals[e.By])
	}
	if e.Against != "" {
		parts = append(parts, "against "+plurals[e.Against])
	}
	if e.Range != "" {
		parts = append(parts, "at "+string(e.Range)+" range")
	}
	if e.Spotted {
		parts = append(parts, "guided by a spotter")
	}
	return phrase(parts...)
}

func (e PilotingEffect) limits() string {
	var parts []string
	for _, h := range e.For {
		parts = append(parts, map[Hazard]string{
			Pavement: "on pavement", Building: "when entering or leaving a building",
			Drop: "when landing from a drop", AerospaceControl: "in aerospace control rolls",
		}[h])
	}
	return rules.OneOf(parts)
}

// parts puts each part of the condition into words.
func (c Condition) parts() []string {
	var parts, alternatives []string
	add := func(asked bool, words string) {
		if asked {
			parts = append(parts, words)
		}
	}
	add(c.Role != "", "as the "+string(c.Role))
	add(c.Except != "", "except in a "+string(c.Except)+" scenario")
	for _, f := range c.All {
		add(true, f.term().When)
	}
	for _, f := range c.Any {
		alternatives = append(alternatives, f.term().When)
	}
	add(len(c.Any) > 0, rules.OneOf(alternatives))
	for _, f := range c.None {
		add(true, f.term().Unless)
	}
	add(isRegion(c.In), "in the "+c.In)
	add(c.In != "" && !isRegion(c.In), "on "+c.In)
	add(isRegion(c.Outside), "outside the "+c.Outside)
	add(c.Outside != "" && !isRegion(c.Outside), "away from "+c.Outside)
	add(c.Over > 0, fmt.Sprintf("when it fields more than %d units", c.Over*unitsInCompany))
	add(c.UpTo > 0, fmt.Sprintf("when it fields %d units or fewer", c.UpTo*unitsInCompany))
	add(c.Roll.Dice > 0, fmt.Sprintf("on a roll of %s on %dD6 before the battle", span(c.Roll.From, c.Roll.To), c.Roll.Dice))
	return parts
}
