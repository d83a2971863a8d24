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

// applicant is a character as the entry rules see them. It changes nothing.
type applicant struct {
	life *Life
	// sheet is as its player knows it, since a refusal must not give away what only the gamemasters know.
	sheet  *character.Character
	terms  *character.Terms
	paths  Catalogue
	waived bool
}

func (a applicant) purchase() purchase { return purchase{sheet: a.sheet, creation: a.life.Creation} }

// admit refuses a path that the character cannot enter, giving every reason.
func (a applicant) admit(path Path) error {
	if path.Generic {
		var named []string
		for _, p := range a.paths.played {
			if names.Same(p.Base, path.Name) {
				named = append(named, p.Name)
			}
		}
		if len(named) == 0 {
			return rules.Refuse("%s is only a base for other paths, and cannot be taken alone.", path.Name)
		}
		return rules.Refuse("%s is only a base, and cannot be taken alone. Choose %s.", path.Name, rules.OneOf(named))
	}
	if reasons := a.obstacles(path); len(reasons) > 0 && !a.waived {
		return rules.Refuse("%s cannot enter %s, which %s. A gamemaster can allow it with waive:true.",
			a.sheet.Name, path.Name, strings.Join(reasons, "; it "))
	}
	return nil
}

// obstacles lists what keeps the character off a path, as phrases that follow its name: "needs WIL 5".
// They can tell of the player's secrets.
func (a applicant) obstacles(path Path) []string {
	return slices.Concat(a.historyObstacles(path), a.sheetObstacles(path), a.unmet(path.Minimums), a.recordObstacles(path))
}

func (a applicant) historyObstacles(path Path) (reasons []string) {
	life := a.life
	needs := path.Requires
	if listed(life.Barred, path.Name) {
		reasons = append(reasons, "has been barred to them")
	}
	repeat := listed(a.sheet.Paths, path.Name) || life.took(func(c Chapter) bool { return names.Same(c.Path, path.Name) })
	if repeat && !path.Repeatable {
		return append(reasons, "can be taken only once")
	}
	if listed(life.Opened, path.Name) {
		return reasons
	}
	if needs.Invitation {
		reasons = append(reasons, "takes only those whom an event has invited")
	}
	if len(needs.After) > 0 && !slices.ContainsFunc(needs.After, func(before string) bool { return listed(a.sheet.Paths, before) }) {
		reasons = append(reasons, "comes only after "+rules.OneOf(needs.After))
	}
	switch previous := a.previous(); {
	case leadsTo(previous, path):
	case life.Creation != nil && len(previous.Next) > 0:
		reasons = append(reasons, "does not follow "+previous.Name)
	case path.Stage == HigherEducation && life.took(func(c Chapter) bool { return c.Stage == HigherEducation }):
		reasons = append(reasons, "would be a second stage 3 path")
	}
	return reasons
}

// previous is the last path that the character entered, or the zero Path.
func (a applicant) previous() Path {
	last := a.life.last()
	if last == nil {
		return Path{}
	}
	path, _ := a.paths.named(last.Path)
	path.Stage = last.Stage
	return path
}

// leadsTo reports whether either path names the other as its neighbour.
func leadsTo(previous, path Path) bool {
	return listed(previous.Next, path.Name) || listed(path.Requires.After, previous.Name)
}

// foreign reports whether a path is only for other realms, and so not worth listing as closed.
func (a applicant) foreign(path Path) bool {
	admitted := path.Requires.Affiliations
	own := func(from Affiliation) bool { return names.Same(from.Name, a.sheet.Affiliation) }
	return len(admitted) > 0 && !slices.ContainsFunc(admitted, own)
}

func (a applicant) sheetObstacles(path Path) (reasons []string) {
	c := a.sheet
	needs := path.Requires
	entered := a.terms.Today
	if a.life.Creation != nil {
		// The latest that a character who is finished today can have entered.
		entered = entered.AddMonths(-path.Time.Count * path.Time.Unit)
	}
	if len(needs.Affiliations) > 0 && !slices.ContainsFunc(needs.Affiliations, func(from Affiliation) bool {
		return names.Same(from.Name, c.Affiliation) && (from.Before == 0 || entered.Year() < from.Before)
	}) {
		reasons = append(reasons, "admits only "+rules.OneOf(written(needs.Affiliations)))
	}
	held := func(trait character.TraitName) bool { return c.TraitLevel(trait) > 0 }
	if len(needs.With) > 0 && !slices.ContainsFunc(needs.With, held) && !listed(a.life.Opened, path.Name) {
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
func (a applicant) unmet(minimums Minimums) []string {
	if a.life.Creation != nil {
		if cost := a.purchase().leastCost(minimums); cost > a.purchase().budget() {
			return []string{fmt.Sprintf("has minimums that would bring the attributes to %d points, of %d", cost, a.purchase().budget())}
		}
		return nil
	}
	short := Minimums{}
	for attribute, least := range minimums {
		if a.sheet.Value(attribute) < least {
			short[attribute] = least
		}
	}
	if len(short) == 0 {
		return nil
	}
	return []string{"needs " + short.String()}
}

func (a applicant) recordObstacles(path Path) []string {
	if !path.Requires.Clean || a.unhidden() == 0 {
		return nil
	}
	return []string{fmt.Sprintf("needs a level of Contact to hide each questionable event (%s)", rules.AllOf(a.life.Questionable))}
}

// unhidden counts the questionable events past the character's levels of Contact.
func (a applicant) unhidden() int {
	return max(0, len(a.life.Questionable)-a.sheet.TraitLevel(contact))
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

// comesNext reports whether a path's stage is one that creation has reached.
// Stage 3 can be passed over, and a path can name another of its own stage to follow it.
func (a applicant) comesNext(path Path) bool {
	previous := a.previous()
	switch path.Stage {
	case RealLife:
		return previous.Stage >= LateChildhood && a.toursLeft() > 0
	case previous.Stage:
		return leadsTo(previous, path)
	default:
		return path.Stage == previous.Stage+1
	}
}

func (a applicant) toursLeft() int {
	left := a.terms.Settings.House.Of(mostTours)
	for _, chapter := range a.life.Chapters {
		if chapter.Stage == RealLife {
			left--
		}
	}
	return left
}
