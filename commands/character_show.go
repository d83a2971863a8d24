package commands

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/names"
)

func characterShow() *Command {
	c := newLookUp("show", "A character's sheet", visitors)
	who := c.character("Who (default: yours)")
	return c.shows(func(o *order) (Reply, error) {
		s, err := anyCharacter(o, who)
		if err != nil {
			return Reply{}, err
		}
		return characterAsSeen(o, s)
	})
}

// characterAsSeen is the whole sheet, as the asker may see it.
func characterAsSeen(o *order, s *characterSheet) (Reply, error) {
	e, err := editCharacter(o, &characterSheet{id: s.id, value: *s.value.SeenBy(o.viewer)})
	if err != nil {
		return Reply{}, err
	}
	reply := Reply{Title: e.Name, Lines: sheetHeading(o, e.Character), Footer: houseFooter(o, e.BattleTechFigures()...)}
	reply.field("Attributes", attributeLines(e.Character)...)
	reply.field("Skills", skillLines(e.Character)...)
	reply.field("Traits", traitLines(e.Traits)...)
	reply.field("Experience", experienceLines(e.Character)...)
	reply.field("Condition", conditionLines(e.Character)...)
	var carried []string
	if e.Ride != "" {
		carried = append(carried, "Ride: "+e.Ride)
	}
	for _, item := range e.Equipment {
		carried = append(carried, item.String())
	}
	reply.field("Equipment", plainLines(carried...)...)
	reply.field("Service", serviceLines(e)...)
	life, err := lives().get(o, s.id)
	if err != nil {
		return Reply{}, err
	}
	paths := plainLines(e.Paths...)
	if life != nil && life.value.OnCalendar() != nil {
		chapter := life.value.OnCalendar()
		paths = append(paths, plain("%s, under way. ", chapter.Path).plain("%s", lifePathDates(o, *chapter)))
	}
	reply.field("Life Paths", paths...)
	if rank, ok := e.Rank(); ok && rank.Inferred() {
		reply.Footer = strings.TrimSpace(reply.Footer + " Ranks from 7 points up are inferred.")
	}
	return reply, nil
}

func battleTechSkills(o *order, c *character.Character) string {
	figures := o.campaign.Settings.House
	return fmt.Sprintf("Gunnery %d, Piloting %d", c.Gunnery(figures), c.Piloting(figures))
}

func sheetHeading(o *order, c *character.Character) []Text {
	var lines []Text
	if rank, ok := c.Rank(); ok {
		lines = append(lines, plain("%s", rank))
	}
	if posting := c.Posting(); posting != nil {
		lines = append(lines, plain("%s", posting))
	}
	facts := []string{"Played by " + o.nameOf(c.Player), c.Affiliation}
	if c.Age() > 0 {
		facts = append(facts, fmt.Sprintf("age %d", c.Age()))
	}
	if c.Kills > 0 {
		facts = append(facts, rules.Count(c.Kills, "kill"))
	}
	if c.Dead {
		facts = append(facts, "killed in action")
	} else if c.Retired {
		facts = append(facts, "retired")
	}
	if c.Creating {
		facts = append(facts, "being created")
	}
	return append(lines, plain("%s", strings.Join(facts, " · ")), plain("BattleTech: %s", battleTechSkills(o, c)))
}

func attributeLines(c *character.Character) []Text {
	var lines []Text
	for row := range slices.Chunk(character.Attributes(), 3) {
		cells := make([]string, len(row))
		for i, a := range row {
			if cells[i] = fmt.Sprintf("%s %d", a, c.Value(a)); c.Suited(a) != 0 {
				cells[i] += fmt.Sprintf(" (%d suited)", c.Value(a)+c.Suited(a))
			}
		}
		lines = append(lines, plain("%s", strings.Join(cells, " · ")))
	}
	usual := character.STR.UsualThreshold()
	var moved, least []string
	for _, a := range character.Attributes() {
		score := c.Attributes[a]
		if score.Threshold != usual {
			moved = append(moved, fmt.Sprintf("%s %d", a, score.Threshold))
		}
		if c.Creating && score.Minimum > 0 {
			least = append(least, fmt.Sprintf("%s %d", a, score.Minimum))
		}
	}
	if len(moved) < len(character.Attributes()) {
		moved = append(moved, fmt.Sprintf("otherwise %d", usual))
	}
	lines = append(lines, plain("Thresholds: %s", strings.TrimPrefix(strings.Join(moved, ", "), "otherwise ")))
	if len(least) > 0 {
		lines = append(lines, plain("Minimums: %s", strings.Join(least, ", ")))
	}
	return lines
}

func skillLines(c *character.Character) []Text {
	var lines []Text
	for _, skill := range c.Skills {
		switch {
		case skill.Points > 0:
			lines = append(lines, plain("%s: %s", skill.Name, rules.Count(skill.Points, "point")))
		case skill.Trained:
			lines = append(lines, plain("%s", skill))
		}
	}
	return lines
}

func traitLines(traits []character.Trait) []Text {
	lines := make([]Text, len(traits))
	for i, t := range traits {
		switch lines[i] = plain("%s", t); {
		case t.WhileServing:
			lines[i] = lines[i].plain(" · while in the %s", t.Origin)
		case t.Origin != "":
			lines[i] = lines[i].plain(" · %s", t.Origin)
		}
		switch t.Secrecy {
		case character.Secret:
			lines[i] = lines[i].bold(" · secret")
		case character.GamemasterOnly:
			lines[i] = lines[i].bold(" · secret from the player")
		case character.Open:
		}
	}
	return lines
}

func experienceLines(c *character.Character) []Text {
	lines := []Text{plain("%d XP to spend", c.XP)}
	for _, skill := range c.Skills {
		if skill.Held > 0 {
			lines = append(lines, plain("%d XP held for %s", skill.Held, skill.Name))
		}
	}
	for _, choice := range c.Waiting {
		lines = append(lines, plain("%d XP waiting for a choice: %s", choice.XP, choice.Options))
	}
	for _, split := range c.Standing {
		lines = append(lines, plain("Standing choice: %s", split))
	}
	return lines
}

func conditionLines(c *character.Character) []Text {
	lines := []Text{plain("Edge %d of %d", c.Edge(), c.Value(character.EDG))}
	if len(c.Wounds) > 0 {
		line := plain("Wounds: %s (%d of %d)", rules.AllOf(c.Wounds), c.WoundValue(), c.Value(character.BOD)+c.Value(character.WIL))
		if c.Dying() {
			line = line.bold(" dying")
		}
		lines = append(lines, line)
	}
	if c.Fatigue > 0 {
		line := plain("Fatigue %d", c.Fatigue)
		if over := c.Fatigue - c.Value(character.WIL); c.Unconscious() {
			line = line.bold(" unconscious")
		} else if over > 0 {
			line = line.plain(" (+%d to target numbers)", over)
		}
		lines = append(lines, line)
	}
	return lines
}

func serviceLines(e *characterEdit) []Text {
	var lines []Text
	for _, posting := range slices.Backward(e.Service) {
		facts := []string{rules.Count(posting.Months, "month")}
		if !posting.From.IsZero() {
			facts[0] += " from " + posting.From.Month()
		}
		if posting.Class != "" {
			facts = append(facts, string(posting.Class)+" class")
		}
		if posting.Following != "" {
			facts = append(facts, posting.Following)
		}
		if posting.Graduated {
			facts = append(facts, "graduated")
		} else if posting.Ended {
			facts = append(facts, "left")
		}
		lines = append(lines, plain("%s: %s", posting, strings.Join(facts, ", ")))
	}
	return lines
}

func characterList() *Command {
	return newLookUp("list", "Every character in the campaign", visitors).shows(func(o *order) (Reply, error) {
		all, err := characters().visible(o)
		if len(all) == 0 {
			return say(plain("There are no characters yet. Make one with ").code("/character create").plain(".")), err
		}
		slices.SortStableFunc(all, func(a, b *characterSheet) int { return cmp.Compare(names.Fold(a.value.Name), names.Fold(b.value.Name)) })
		reply := Reply{Title: "Characters of " + o.campaign.Settings.Name}
		var retired []Text
		for _, s := range all {
			c := &s.value
			line := bold("%s", c.Name).plain(" (%s)", o.nameOf(c.Player))
			if posting := c.Posting(); posting != nil {
				line = line.plain(" · %s", posting)
			}
			if c.Dead {
				line = line.plain(" · killed in action")
			}
			if c.Retired {
				retired = append(retired, line)
			} else {
				reply.add(line.plain(" · %d XP", c.XP))
			}
		}
		reply.field("Retired", retired...)
		return reply, nil
	})
}
