package lifepath

import (
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/names"
)

const contact character.TraitName = "Contact"

// admit refuses a path that the character cannot enter, giving every reason.
func (w *Walk) admit(path Path) error {
	if path.Generic {
		var named []string
		for _, p := range w.Paths.played {
			if names.Same(p.Base, path.Name) {
				named = append(named, p.Name)
			}
		}
		if len(named) == 0 {
			return rules.Refuse("%s is only a base for other paths, and cannot be taken alone.", path.Name)
		}
		return rules.Refuse("%s is only a base, and cannot be taken alone. Choose %s.", path.Name, rules.OneOf(named))
	}
	if reasons := w.Obstacles(path); len(reasons) > 0 && !w.Waive {
		return rules.Refuse("%s cannot enter %s, which %s. A gamemaster can allow it with waive:true.", w.Sheet.Name, path.Name, strings.Join(reasons, "; it "))
	}
	return nil
}

// Obstacles lists what keeps the character off a path, as phrases that follow its name: "needs WIL 5".
// They can tell of the player's secrets.
func (w *Walk) Obstacles(path Path) []string {
	return slices.Concat(w.historyObstacles(path), w.sheetObstacles(path), w.unmet(path.Minimums), w.recordObstacles(path))
}

func (w *Walk) historyObstacles(path Path) (reasons []string) {
	life, needs := w.Life, path.Requires
	if listed(life.Barred, path.Name) {
		reasons = append(reasons, "has been barred to them")
	}
	repeat := listed(w.Sheet.Paths, path.Name) || life.took(func(c Chapter) bool { return names.Same(c.Path, path.Name) })
	if repeat && !path.Repeatable {
		return append(reasons, "can be taken only once")
	}
	if listed(life.Opened, path.Name) {
		return reasons
	}
	if needs.Invitation {
		reasons = append(reasons, "takes only those whom an event has invited")
	}
	if len(needs.After) > 0 && !slices.ContainsFunc(needs.After, func(before string) bool { return listed(w.Sheet.Paths, before) }) {
		reasons = append(reasons, "comes only after "+rules.OneOf(needs.After))
	}
	switch previous := w.previous(); {
	case leadsTo(previous, path):
	case life.Creation != nil && len(previous.Next) > 0:
		reasons = append(reasons, "does not follow "+previous.Name)
	case path.Stage == HigherEducation && life.took(func(c Chapter) bool { return c.Stage == HigherEducation }):
		reasons = append(reasons, "would be a second stage 3 path")
	}
	return reasons
}

// previous is the last path that the character entered, or the zero Path.
func (w *Walk) previous() Path {
	last := w.Life.last()
	if last == nil {
		return Path{}
	}
	path, _ := w.Paths.Named(last.Path)
	path.Stage = last.Stage
	return path
}

// leadsTo reports whether either path names the other as its neighbour.
func leadsTo(previous, path Path) bool {
	return listed(previous.Next, path.Name) || listed(path.Requires.After, previous.Name)
}

// known is the sheet as its player knows it. A refusal must not give away what only the gamemasters know.
func (w *Walk) known() *character.Character {
	c := w.Sheet.Clone()
	c.Traits = slices.DeleteFunc(c.Traits, func(t character.Trait) bool { return t.Secrecy == character.GamemasterOnly })
	return c
}

func (w *Walk) sheetObstacles(path Path) (reasons []string) {
	c, needs := w.known(), path.Requires
	entered := w.Sheet.Today
	if w.Life.Creation != nil {
		// The latest that a character who is finished today can have entered.
		entered = entered.AddMonths(-path.Time.Count * path.Time.Unit)
	}
	if len(needs.Affiliations) > 0 && !slices.ContainsFunc(needs.Affiliations, func(a Affiliation) bool {
		return names.Same(a.Name, c.Affiliation) && (a.Before == 0 || entered.Year() < a.Before)
	}) {
		reasons = append(reasons, "admits only "+rules.OneOf(written(needs.Affiliations)))
	}
	held := func(trait character.TraitName) bool { return c.TraitLevel(trait) > 0 }
	if len(needs.With) > 0 && !slices.ContainsFunc(needs.With, held) && !listed(w.Life.Opened, path.Name) {
		reasons = append(reasons, "needs "+rules.OneOf(needs.With))
	}
	for _, trait := range needs.Without {
		if held(trait) {
			reasons = append(reasons, fmt.Sprintf("takes nobody with %s", trait))
		}
	}
	for _, trait := range needs.Lowest {
		if c.TraitLevel(trait) > 1 {
			reasons = append(reasons, fmt.Sprintf("allows %s only at its lowest level", trait))
		}
	}
	return reasons
}

// unmet tests minimums against the sheet in play, and against what the points can still buy at creation.
func (w *Walk) unmet(minimums Minimums) []string {
	if w.Life.Creation != nil {
		if cost := w.leastCost(minimums); cost > w.budget() {
			return []string{fmt.Sprintf("has minimums that would bring the attributes to %d points, of %d", cost, w.budget())}
		}
		return nil
	}
	short := Minimums{}
	for attribute, least := range minimums {
		if w.Sheet.Value(attribute) < least {
			short[attribute] = least
		}
	}
	if len(short) == 0 {
		return nil
	}
	return []string{"needs " + short.String()}
}

func (w *Walk) recordObstacles(path Path) []string {
	if !path.Requires.Clean || w.unhidden() == 0 {
		return nil
	}
	return []string{fmt.Sprintf("needs a level of Contact to hide each questionable event (%s)", rules.AllOf(w.Life.Questionable))}
}

// unhidden counts the questionable events past the character's levels of Contact.
func (w *Walk) unhidden() int {
	return max(0, len(w.Life.Questionable)-w.known().TraitLevel(contact))
}

// String writes "WIL 5 and SOC 4", in the order of the sheet.
func (m Minimums) String() string {
	var items []string
	for _, attribute := range character.Attributes() {
		if least, ok := m[attribute]; ok {
			items = append(items, fmt.Sprintf("%s %d", attribute, least))
		}
	}
	return rules.AllOf(items)
}

// Lines says each entry rule in words.
func (r Requirements) Lines() []string {
	var lines []string
	add := func(applies bool, line string) {
		if applies {
			lines = append(lines, line)
		}
	}
	add(len(r.Affiliations) > 0, "From "+rules.OneOf(written(r.Affiliations)))
	add(r.Invitation, "By an event's invitation only")
	add(len(r.After) > 0, "After "+rules.OneOf(r.After)+", unless invited")
	add(len(r.With) > 0, "With "+rules.OneOf(r.With)+", unless invited")
	add(len(r.Without) > 0, "No "+rules.OneOf(r.Without))
	add(len(r.Lowest) > 0, "No "+rules.OneOf(r.Lowest)+" above the lowest level")
	add(r.Clean, "No questionable event, unless a Contact hides it")
	return lines
}
