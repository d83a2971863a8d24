package lifepath

import (
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"

	"adjutant/rules"
	"adjutant/rules/character"
)

// verb is the first word or two of an effect.
type verb string

const (
	giveSkill    verb = "skill"
	giveTrait    verb = "trait"
	loseTrait    verb = "lose"
	threshold    verb = "threshold"
	minimum      verb = "minimum"
	giveXP       verb = "xp"
	giveGear     verb = "gear"
	addTime      verb = "time"
	opens        verb = "opens"
	bars         verb = "bars"
	questionable verb = "questionable"
	cleared      verb = "cleared"
	expelled     verb = "expelled"
	moreEvents   verb = "events"
	nextEvent    verb = "next event"
)

func verbs() []verb {
	return []verb{
		giveSkill, giveTrait, loseTrait, threshold, minimum, giveXP, giveGear, addTime,
		opens, bars, questionable, cleared, expelled, moreEvents, nextEvent,
	}
}

// anything stands for a skill or subskill of the player's choice.
const anything = "any"

// Effect is one change that a path, an event or an option makes. It is written
// as a short line, such as "skill Tactics/any +2" or "trait Enemy/A rival".
type Effect struct {
	Verb verb
	// Subject is the skill, trait, attribute, item or path.
	Subject string
	Amount  int
	Time    Span
}

// UnmarshalText reads an effect, and refuses a skill, trait or attribute that does not exist.
func (e *Effect) UnmarshalText(text []byte) error {
	line := tidy(string(text))
	for _, v := range verbs() {
		if n := len(v); len(line) >= n && strings.EqualFold(line[:n], string(v)) && (len(line) == n || line[n] == ' ') {
			*e = Effect{Verb: v}
			return e.read(strings.TrimSpace(line[n:]))
		}
	}
	return rules.Refuse("“%s” is not an effect. Start with %s.", excerpt(line), rules.OneOf(verbs()))
}

func (e *Effect) read(rest string) error {
	switch e.Verb {
	case giveSkill:
		return e.readSkill(rest)
	case giveTrait, loseTrait:
		return e.readTrait(rest)
	case threshold:
		return e.readAttribute(rest, -9, 9, "threshold STR +1")
	case minimum:
		return e.readAttribute(rest, character.MinAttribute, character.MaxAttribute, "minimum DEX 4")
	case giveXP:
		return e.readAmount(rest, -1000, 1000, "xp +10")
	case moreEvents:
		return e.readAmount(rest, 1, 3, "events +2")
	case nextEvent:
		return e.readAmount(rest, -9, 9, "next event +1")
	case addTime:
		return e.Time.UnmarshalText([]byte(rest))
	case giveGear, opens, bars:
		e.Subject = rest
		if rest == "" || utf8.RuneCountInString(rest) > longestName {
			return rules.Refuse("“%s” must be followed by a name of at most %d characters.", e.Verb, longestName)
		}
	default:
		if rest != "" {
			return rules.Refuse("“%s” stands alone, with nothing after it.", e.Verb)
		}
	}
	return nil
}

// cutAmount takes the number from the end of an effect, and returns what came before it.
func (e *Effect) cutAmount(rest string, least, most int, example string) (string, error) {
	m := notation().amount.FindStringSubmatch(rest)
	if m != nil {
		e.Amount = number(m[2])
	}
	if e.Amount == 0 || e.Amount < least || e.Amount > most {
		return "", rules.Refuse("“%s %s” must end in a number from %d to %d, not 0, like “%s”.",
			e.Verb, excerpt(rest), least, most, example)
	}
	return m[1], nil
}

func (e *Effect) readAmount(rest string, least, most int, example string) error {
	extra, err := e.cutAmount(rest, least, most, example)
	if extra != "" {
		return rules.Refuse("“%s” takes only a number, like “%s”.", e.Verb, example)
	}
	return err
}

func (e *Effect) readAttribute(rest string, least, most int, example string) error {
	name, err := e.cutAmount(rest, least, most, example)
	if err != nil {
		return err
	}
	attribute, err := character.ParseAttribute(name)
	e.Subject = string(attribute)
	return err
}

func (e *Effect) readSkill(rest string) error {
	name, err := e.cutAmount(rest, -99, 99, "skill Leadership +2")
	if err != nil || strings.EqualFold(name, anything) {
		e.Subject = anything
		return err
	}
	skill, err := character.ParseSkill(name)
	e.Subject = string(skill)
	if strings.EqualFold(skill.Subskill(), anything) {
		e.Subject = string(skill.Family()) + "/" + anything
	}
	return err
}

// readTrait takes the level as a sheet writes it, "Contact 2/Major Bethune", or last with a sign, "Wealth +2".
func (e *Effect) readTrait(rest string) error {
	level := 0
	if m := notation().amount.FindStringSubmatch(rest); m != nil && strings.HasPrefix(m[2], "+") {
		rest, level = m[1], cmp.Or(number(m[2]), -1)
	} else if m != nil && number(m[2]) < 0 && !strings.Contains(rest, "/") {
		return rules.Refuse("A trait's level has no minus sign, even for a drawback. To take a trait away, write “lose %s”.", excerpt(m[1]))
	}
	trait, err := character.ParseTrait(rest)
	if err == nil && level != 0 {
		trait, err = trait.AtLevel(level)
	}
	if err == nil && e.Verb == loseTrait && trait.Level > 1 {
		return rules.Refuse("“lose” takes away every level of a trait, so leave the level out.")
	}
	e.Subject, e.Amount = string(trait.Name), trait.Level
	return err
}

// MarshalText writes what UnmarshalText reads.
func (e Effect) MarshalText() ([]byte, error) {
	return []byte(tidy(string(e.Verb) + " " + e.object())), nil
}

// object is what follows the verb.
func (e Effect) object() string {
	switch e.Verb {
	case giveTrait, loseTrait:
		if e.Amount == 1 && !notation().amount.MatchString(e.Subject) {
			return e.Subject
		}
	case minimum:
		return fmt.Sprintf("%s %d", e.Subject, e.Amount)
	case addTime:
		return "+" + e.Time.String()
	case giveGear, opens, bars, questionable, cleared, expelled:
		return e.Subject
	}
	return tidy(fmt.Sprintf("%s %+d", e.Subject, e.Amount))
}

// String says it as a player reads it.
func (e Effect) String() string {
	switch e.Verb {
	case giveSkill:
		if e.Subject == anything {
			return fmt.Sprintf("any skill %+d", e.Amount)
		}
		return e.object()
	case giveTrait, giveGear:
		return e.object()
	case threshold:
		return fmt.Sprintf("%s threshold %+d", e.Subject, e.Amount)
	case minimum:
		return "needs " + e.object()
	case giveXP:
		return e.object() + " XP"
	case addTime:
		return e.Time.String() + " longer"
	case questionable:
		return "a questionable event"
	case cleared:
		return "a clean record"
	case moreEvents:
		return rules.Count(e.Amount, "more event")
	default:
		return tidy(string(e.Verb) + " " + e.object())
	}
}

// Describe lists effects for a player.
func Describe(effects []Effect) string { return strings.Join(written(effects), ", ") }

func written[T fmt.Stringer](items []T) []string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = item.String()
	}
	return texts
}

// undecided reports whether the player must say which skill gets the points.
func (e Effect) undecided() bool {
	return e.Verb == giveSkill && (e.Subject == anything || strings.HasSuffix(e.Subject, "/"+anything))
}
