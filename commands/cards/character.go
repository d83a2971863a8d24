package cards

import (
	"fmt"
	"slices"
	"strings"

	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/lifepath"
	"adjutant/rules/words"
)

// CharacterAsSeen shows all that a view of a character holds.
func CharacterAsSeen(call *slash.Call, s *game.CharacterSheet) (slash.Reply, error) {
	c := s.Value.SeenBy(call.Viewer())
	reply := slash.Reply{Title: c.Name, Lines: sheetHeading(call, c), Footer: HouseFooter(call, c.BattleTechFigures()...)}
	reply.AddField("Attributes", attributeLines(c)...)
	reply.AddField("Skills", skillLines(c)...)
	reply.AddField("Traits", traitLines(c.TraitLines())...)
	reply.AddField("People", PeopleLines(s.ID, c)...)
	reply.AddField("Experience", ExperienceLines(c)...)
	reply.AddField("Condition", conditionLines(c)...)
	var carried []string
	if c.Ride != "" {
		carried = append(carried, "Ride: "+c.Ride)
	}
	for _, item := range c.Equipment {
		line := item.String()
		if figures := item.Gear().Figures(); figures != "" {
			line += " · " + figures
		}
		carried = append(carried, line)
	}
	reply.AddField("Equipment", words.Lines(carried...)...)
	reply.AddField("Service", serviceLines(c)...)
	life, err := game.ViewLife(call.Session, s)
	if err != nil {
		return slash.Reply{}, err
	}
	paths := words.Lines(c.Paths...)
	if chapter := life.OnCalendar(); chapter != nil {
		paths = append(paths, words.Plain("%s, under way. ", chapter.Path).Plain("%s", LifePathDates(call, *chapter)))
	}
	reply.AddField("Life Paths", paths...)
	if rank, ok := c.Rank(); ok && rank.Inferred() {
		reply.Footer = strings.TrimSpace(reply.Footer + " Ranks from 7 points up are inferred.")
	}
	return reply, nil
}

// BattleTechSkills writes the character's best skills in a unit, and then each: "Gunnery 4, Piloting 5 (Laser 4, Missile 5, Mech 5)".
func BattleTechSkills(call *slash.Call, c *character.Character) string {
	figures := call.Campaign.Settings.House
	best := fmt.Sprintf("Gunnery %d, Piloting %d", c.Gunnery(figures), c.Piloting(figures))
	var each []string
	for _, rating := range c.Ratings(figures) {
		each = append(each, fmt.Sprintf("%s %d", rating.Skill.Subskill(), rating.Value))
	}
	if len(each) == 0 {
		return best
	}
	return fmt.Sprintf("%s (%s)", best, strings.Join(each, ", "))
}

func sheetHeading(call *slash.Call, c *character.Character) []words.Text {
	var lines []words.Text
	if rank, ok := c.Rank(); ok {
		lines = append(lines, words.Plain("%s", rank))
	}
	if posting := c.Posting(); posting != nil {
		lines = append(lines, words.Plain("%s", posting))
	}
	facts := []string{c.Affiliation}
	if c.PlayerCharacter || !call.Campaign.Viewer(c.Player).Gamemaster {
		facts = []string{"Played by " + call.NameOf(c.Player), c.Affiliation}
	}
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
	if c.Prisoner > 0 {
		facts = append(facts, "a prisoner for "+rules.Count(c.Prisoner, "more month"))
	}
	if c.Creating {
		facts = append(facts, "being created")
	}
	return append(lines, words.Plain("%s", strings.Join(facts, " · ")), words.Plain("BattleTech: %s", BattleTechSkills(call, c)))
}

func attributeLines(c *character.Character) []words.Text {
	var lines []words.Text
	for row := range slices.Chunk(character.Attributes(), 3) {
		cells := make([]string, len(row))
		for i, a := range row {
			cells[i] = fmt.Sprintf("%s %d", a, c.Value(a))
			if c.Suited(a) != 0 {
				cells[i] += fmt.Sprintf(" (%d suited)", c.Value(a)+c.Suited(a))
			}
		}
		lines = append(lines, words.Plain("%s", strings.Join(cells, " · ")))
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
	switch {
	case len(moved) == 0:
		moved = append(moved, fmt.Sprint(usual))
	case len(moved) < len(character.Attributes()):
		moved = append(moved, fmt.Sprintf("otherwise %d", usual))
	}
	lines = append(lines, words.Plain("Thresholds: %s", strings.Join(moved, ", ")))
	if len(least) > 0 {
		lines = append(lines, words.Plain("Minimums: %s", strings.Join(least, ", ")))
	}
	return lines
}

func skillLines(c *character.Character) []words.Text {
	var lines []words.Text
	for _, skill := range c.Skills {
		switch {
		case skill.Points > 0:
			lines = append(lines, words.Plain("%s: %s", skill.Name, rules.Count(skill.Points, "point")))
		case skill.Trained:
			lines = append(lines, words.Plain("%s", skill))
		}
	}
	return lines
}

// origins says where a trait came from, and how much of it is only lent.
func origins(line character.TraitLine) (all []string) {
	for _, grant := range line.Grants {
		origin := grant.Origin
		switch {
		case grant.WhileServing && len(line.Grants) > 1:
			origin = fmt.Sprintf("%d of it while in the %s", grant.Level, grant.Origin)
		case grant.WhileServing:
			origin = "while in the " + grant.Origin
		}
		if origin != "" && !slices.Contains(all, origin) {
			all = append(all, origin)
		}
	}
	return all
}

func traitLines(traits []character.TraitLine) []words.Text {
	lines := make([]words.Text, len(traits))
	for i, t := range traits {
		lines[i] = words.Plain("%s", t)
		if from := origins(t); len(from) > 0 {
			lines[i] = lines[i].Plain(" · %s", strings.Join(from, ", "))
		}
		lines[i] = markSecrecy(lines[i], t.Secrecy)
	}
	return lines
}

// ExperienceLines says where a character's XP lies.
func ExperienceLines(c *character.Character) []words.Text {
	lines := []words.Text{words.Plain("%d XP to spend", c.XP)}
	for _, skill := range c.Skills {
		if skill.Held > 0 {
			lines = append(lines, words.Plain("%d XP held for %s", skill.Held, skill.Name))
		}
	}
	for _, choice := range c.Waiting {
		lines = append(lines, words.Plain("%d XP waiting for a choice: %s", choice.XP, choice.Options))
	}
	if c.Wish != nil {
		lines = append(lines, words.Plain("Asks to buy %s for %d XP", *c.Wish, c.Wish.Cost))
	}
	for _, split := range c.Standing {
		lines = append(lines, words.Plain("Standing choice: %s", split))
	}
	return lines
}

func conditionLines(c *character.Character) []words.Text {
	lines := []words.Text{words.Plain("Edge %d of %d", c.Edge(), c.Value(character.EDG))}
	if len(c.Wounds) > 0 {
		line := words.Plain("Wounds: %s (%d of %d)", rules.AllOf(c.Wounds), c.WoundValue(), c.Value(character.BOD)+c.Value(character.WIL))
		if c.Dying() {
			line = line.Bold(" dying")
		}
		lines = append(lines, line)
	}
	if c.PilotHits > 0 {
		lines = append(lines, words.Plain("%s", rules.Count(c.PilotHits, "pilot hit")))
	}
	if c.Fatigue > 0 {
		lines = append(lines, words.Plain("Fatigue %d", c.Fatigue))
	}
	if hindrance := c.Hindrance(); len(hindrance) > 0 {
		lines = append(lines, words.Plain("%+d to target numbers: %s", hindrance.Total(), hindrance))
	}
	if c.Unconscious() {
		lines = append(lines, words.Bold("Unconscious"))
	}
	return lines
}

func serviceLines(c *character.Character) []words.Text {
	var lines []words.Text
	for _, posting := range slices.Backward(c.Service) {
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
		lines = append(lines, words.Plain("%s: %s", posting, strings.Join(facts, ", ")))
	}
	return lines
}

// LifePathDates says when a path on the calendar brings its next event, and when it ends.
func LifePathDates(call *slash.Call, chapter lifepath.Chapter) words.Text {
	ends := words.Plain("It ends in %s.", call.Today().AddMonths(chapter.Months-chapter.Served).Month())
	if months := chapter.UntilEvent(); months > 0 {
		return append(words.Plain("The next event comes in %s. ", call.Today().AddMonths(months).Month()), ends...)
	}
	return ends
}
