package battle

import (
	"regexp"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/turn"
	"adjutant/rules/typed"
	"adjutant/rules/words"
)

var (
	// partStart finds where a force's name ends and the choice of its units begins.
	partStart = regexp.MustCompile(`(?i)[(\[:]|\b(?:[a-z]{1,2}\d{1,3}|lances? [a-z]{1,2}|[a-z] lance|all|only|but|except|without)\b`)
	// exception is "but A1", which is short for "all but A1".
	exception = regexp.MustCompile(`(?i)^(?:but|except|without)\b`)
	// partFiller is whatever in a choice of units names none.
	partFiller = regexp.MustCompile(`(?i)[()\[\]:]|\b(?:only|lances?)\b`)
	lanceWord  = regexp.MustCompile(`(?i)\blances?\b`)
	partWord   = regexp.MustCompile(`[^\s,]+`)
	tagLike    = regexp.MustCompile(`^[A-Z]{1,2}\d{1,3}$`)
)

// Only gives the force as it comes with some of its units. The rest stay at home, and the battle knows nothing of them.
func (e Entrant) Only(tags []turn.Tag) (Entrant, error) {
	for _, tag := range tags {
		if !e.has(tag) {
			return e, e.refuseTag(tag)
		}
	}
	going := where(e.Units, func(u Unit) bool { return slices.Contains(tags, u.Tag) })
	if len(going) == 0 {
		return e, rules.Refuse("Choose at least one unit of %s.", e.Name)
	}
	if len(going) < len(e.Units) {
		e.atHome += len(e.Units) - len(going) + e.Unfit
		e.Unfit = 0
	}
	e.Units = going
	return e, nil
}

func (e Entrant) has(tag turn.Tag) bool {
	return slices.ContainsFunc(e.Units, func(u Unit) bool { return u.Tag == tag })
}

func (e Entrant) refuseTag(tag turn.Tag) error {
	return rules.Refuse("%s has no unit %s that can fight.", e.Name, tag)
}

// part is Only for a choice as typed: tags, ranges, lances or names, or all but some of those.
func (e Entrant) part(choice string) (Entrant, error) {
	namesLances := lanceWord.MatchString(choice)
	choice = typed.Plain(partFiller.ReplaceAllString(choice, " "))
	if exception.MatchString(choice) {
		choice = "all " + choice
	}
	roll := &Battle{} // a battle with this force alone, so that its units are read as they are in any order
	for _, u := range e.Units {
		roll.Units = append(roll.Units, &u)
	}
	// A range may end at a unit that cannot fight, and passes over it like any other such.
	choice = partWord.ReplaceAllStringFunc(choice, func(word string) string {
		spelled := typed.Words(typed.SpellOutTags(word, tagLike.MatchString))
		if fit := where(spelled, func(tag string) bool { return e.has(turn.Tag(tag)) }); len(spelled) > 1 && len(fit) > 0 {
			return rules.AllOf(fit)
		}
		lance := where(roll.Units, func(u *Unit) bool { return strings.EqualFold(lettersOf(u.Tag), word) })
		if len(lance) > 0 && (namesLances || word == choice) {
			return rules.AllOf(Tags(lance))
		}
		return word
	})
	going, err := roll.FindUnitsAmong(roll.Units, choice, "")
	if err == nil {
		return e.Only(Tags(going))
	}
	for _, word := range typed.Words(strings.ToUpper(choice)) {
		if tagLike.MatchString(word) && !e.has(turn.Tag(word)) {
			return e, e.refuseTag(turn.Tag(word))
		}
	}
	return e, err
}

// KeptAtHome is a force that sends only some of its units.
type KeptAtHome struct {
	Force  rules.Ref `json:"force"`
	Sent   int       `json:"sent"`
	AtHome int       `json:"at-home"`
}

// Kind implements rules.Fact.
func (KeptAtHome) Kind() rules.FactKind { return "battle.kept-at-home" }

// Words implements rules.Fact.
func (f KeptAtHome) Words(rules.Names) words.Text {
	return words.Plain("%s sends %s, and keeps %d at home.", f.Force, rules.Count(f.Sent, "unit"), f.AtHome)
}

// reportAbsentees tells of the units that did not come. Only of an open roster does it say why, or how many are at home.
func reportAbsentees(b *Battle, r *Report) {
	for _, role := range Roles() {
		for i, f := range b.Side(role).Forces {
			ref := rules.Ref{ID: f.ID, Name: f.Name}
			open := !f.Secret && !f.Private
			if f.Unfit > 0 {
				left := LeftBehind{Force: ref, Units: f.Unfit}
				if open {
					left.Why = f.absentees
				}
				r.Add(left)
			}
			if f.atHome > 0 && open {
				sent := where(b.UnitsOf(role), func(u *Unit) bool { return u.Force == i })
				r.Add(KeptAtHome{Force: ref, Sent: len(sent), AtHome: f.atHome})
			}
		}
	}
}
