package character

import (
	"cmp"
	"regexp"
	"strings"

	"adjutant/rules"
	"adjutant/rules/names"
	"adjutant/rules/typed"
)

// Limits on what a gamemaster sets by hand.
const (
	mostValues  = 100
	oldest      = 150
	mostFatigue = 99
	worstRating = 8
)

// field is the kind of figure that a setting sets.
type field int

const (
	attributeField field = iota
	thresholdField
	skillField
	ageField
	fatigueField
	edgeField
	gunneryField
	pilotingField
)

// setting is one figure of the sheet and what to set it to.
type setting struct {
	field     field
	attribute Attribute
	skill     SkillName
	number    int
	// clear unlearns a skill, or lets a BattleTech skill be derived again.
	clear bool
}

var valueItem = regexp.MustCompile(`(?is)^\s*(.*?[^\s\d./=:+-])(?:[\s=:]*([+-]?\d{1,4})|[\s=:]+(none|untrained|auto))\.?(?:\s+|$)`)

var wholeValueItem = regexp.MustCompile(`(?is)^\s*(.*?[^\s=:+-])(?:[\s=:]+([+-]?\d{1,4})|[\s=:]+(none|untrained|auto))\.?\s*$`)

// parseValues reads a list such as "STR 5, Gunnery/Laser +3; age=24". With no
// commas, each number ends an item.
func parseValues(text string) ([]setting, error) {
	var values []setting
	items := typed.Phrases(strings.ReplaceAll(text, "|", ";"))
	for _, item := range items {
		for strings.TrimSpace(item) != "" {
			m := valueItem.FindStringSubmatch(item)
			whole := wholeValueItem.FindStringSubmatch(item)
			if whole != nil && (m == nil || len(items) > 1 && strings.Contains(m[1], "/")) {
				m = whole // a subskill may have a number in it
			}
			if m == nil {
				return nil, rules.Refuse("“%s” needs a name and then a number, like STR 5 or Gunnery/Laser 3.",
					rules.Excerpt(strings.TrimSpace(item), 60))
			}
			value, err := parseValue(m[1], m[2])
			if err != nil {
				return nil, err
			}
			for _, earlier := range values {
				if earlier.field == value.field && earlier.attribute == value.attribute && earlier.skill.is(value.skill) {
					return nil, rules.Refuse("“%s” is in the list twice. Give it once.", m[1])
				}
			}
			values = append(values, value)
			if len(values) > mostValues {
				return nil, rules.Refuse("Set at most %d values at a time.", mostValues)
			}
			item = item[len(m[0]):]
		}
	}
	if len(values) == 0 {
		return nil, rules.Refuse("List what to set, like STR 5, Gunnery/Laser 3.")
	}
	return values, nil
}

func parseValue(name, number string) (setting, error) {
	value := setting{number: typed.Digits(number), clear: number == ""}
	folded := names.Fold(name)
	others := map[string]field{
		"age": ageField, "fatigue": fatigueField, "edge left": edgeField,
		"battletech gunnery": gunneryField, "bt gunnery": gunneryField, "battletech piloting": pilotingField, "bt piloting": pilotingField,
	}
	plain, threshold := strings.CutSuffix(folded, " threshold")
	var err error
	if attribute, ok := attributeIndex().Exact(plain); ok {
		value.attribute = attribute
		if threshold {
			value.field = thresholdField
		}
	} else if other, ok := others[folded]; ok {
		value.field = other
	} else if folded == "xp" {
		err = rules.Refuse("XP goes through the ledger. Use %s.", rules.AwardXP)
	} else {
		value.field = skillField
		value.skill, err = ParseSkill(name)
	}
	if err == nil && value.clear && value.field != skillField && value.field != gunneryField && value.field != pilotingField {
		err = rules.Refuse("%s needs a number.", name)
	}
	return value, err
}

// setValues changes the figures of a typed list at no cost, as a gamemaster may.
func (u *Update) setValues(list string) error {
	values, err := parseValues(list)
	for _, value := range values {
		err = cmp.Or(err, u.set(value))
	}
	return err
}

func (u *Update) set(v setting) error {
	switch v.field {
	case attributeField:
		return u.setAttribute(v.attribute, v.number)
	case thresholdField:
		u.ShiftThreshold(v.attribute, v.number-u.Attributes[v.attribute].Threshold)
		return within(string(v.attribute)+" threshold", v.number, MinAttribute, MaxAttribute)
	case skillField:
		if v.clear {
			return u.unlearn(v.skill)
		}
		return u.setSkill(v.skill, v.number)
	case ageField:
		u.AgeMonths = 12 * v.number
		u.Tell(AgeSet{Years: v.number})
		return within("Age", v.number, 1, oldest)
	case fatigueField:
		u.Fatigue = v.number
		u.Tell(FatigueSet{Fatigue: v.number})
		return within("Fatigue", v.number, 0, mostFatigue)
	case edgeField:
		u.EdgeSpent = u.Value(EDG) - v.number
		u.Tell(EdgeSet{Left: v.number})
		return within("Edge left", v.number, 0, u.Value(EDG))
	case gunneryField:
		return u.setDirect(&u.Direct.Gunnery, gunnery, v)
	default:
		return u.setDirect(&u.Direct.Piloting, piloting, v)
	}
}

func (u *Update) setDirect(direct **int, name SkillName, v setting) error {
	if v.clear {
		*direct = nil
		u.Tell(BattleTechSkillSet{Skill: name})
		return nil
	}
	*direct = &v.number
	u.Tell(BattleTechSkillSet{Skill: name, Rating: &v.number})
	return within("BattleTech "+string(name), v.number, 0, worstRating)
}

// unlearn takes a skill off the sheet, and frees the XP held for it.
func (u *Update) unlearn(name SkillName) error {
	skill := u.Skill(name)
	if skill == (Skill{Name: name}) {
		return rules.Refuse("%s does not have %s.", u.Name, name)
	}
	reason := "freed from " + string(skill.Name)
	u.Experience().moveHeld(name, -skill.Held, reason)
	u.put(Skill{Name: name})
	u.Tell(SkillLost{Skill: skill.Name})
	u.Experience().moveFree(skill.Held, reason)
	return nil
}

func within(what string, value, least, most int) error {
	if value < least || value > most {
		return rules.Refuse("%s must be from %d to %d.", what, least, most)
	}
	return nil
}
