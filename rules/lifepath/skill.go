package lifepath

import (
	"fmt"
	"strings"

	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/names"
)

// skillPrompt asks which skill gets the points of an "any". Its answers are only suggestions.
func (w *Walk) skillPrompt(q Question) Prompt {
	const mostOffered = 10
	family := character.SkillName(q.Skill.Subject).Family()
	p := Prompt{Ask: fmt.Sprintf("Which %s skill gets %+d?", family, q.Skill.Amount), Example: string(family) + "/…"}
	if family == anything {
		p.Ask, p.Example = fmt.Sprintf("Which skill gets %+d?", q.Skill.Amount), "Leadership"
	}
	for _, name := range w.Sheet.SkillNames() {
		if fits := family == anything || name.Family() == family && name != family; fits && len(p.Answers) < mostOffered {
			p.Answers = append(p.Answers, Answer{Label: string(name)})
		}
	}
	if len(p.Answers) == 0 {
		p.Answers = []Answer{{Label: string(family)}}
	}
	p.take = func(typed string) error {
		skill, err := namedSkill(w.Sheet.Character, p, family, typed)
		if err != nil {
			return err
		}
		q.Skill.Subject = string(skill)
		scene := Scene{Heading: Heading{Moment: answered, Of: w.Life.title(q.From), Chosen: []string{string(skill)}}, Routine: true}
		w.resolve(q, scene, func() int { return w.apply(q.From, []Effect{q.Skill}) })
		return nil
	}
	return p
}

// namedSkill reads a skill of the family, given whole or by its subskill alone.
func namedSkill(sheet *character.Character, p Prompt, family character.SkillName, typed string) (character.SkillName, error) {
	if i, err := p.find(typed); err == nil {
		return character.SkillName(p.Answers[i].Label), nil
	}
	if family == anything {
		return sheet.FindSkill(typed)
	}
	whole := typed
	if !strings.Contains(typed, "/") {
		whole = string(family) + "/" + strings.TrimPrefix(typed, string(family)+" ")
	}
	skill, err := character.ParseSkill(whole)
	sub := names.Fold(skill.Subskill())
	namesNone := strings.Trim(sub, "0123456789….") == "" || sub == anything || names.Same(sub, string(family))
	if err == nil && (skill.Family() != family || namesNone) {
		err = rules.Refuse("Name one %s skill, such as %s.", family, p.Answers[0].Label)
	}
	return skill, err
}
