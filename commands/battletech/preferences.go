package battletech

import (
	"regexp"
	"slices"

	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/battletech"
	"adjutant/rules/names"
	"adjutant/rules/turn"
	"adjutant/rules/typed"
)

var (
	betweenTargets = regexp.MustCompile(`(?i)\s*(?:-?>|/|\b(?:or else|or|else|then|failing that)\b)\s*`)
	noOtherTarget  = regexp.MustCompile(`(?i)^only |[, ]+only$`)
)

// meansAnyEnemy reports whether a typed target leaves the choice to the unit.
func meansAnyEnemy(text string) bool {
	return slices.ContainsFunc([]string{"any", "anyone", "best", "best target", "at will"}, func(word string) bool {
		return names.Same(text, word)
	})
}

// preferTargets reads "B2", "B2, B3, any" or "B2 only" into a fire order.
func preferTargets(b *turns.Battle, u *battle.Unit, fire *battletech.Fire, text string) error {
	text = typed.Plain(text)
	fire.Only = noOtherTarget.MatchString(text)
	var tags []turn.Tag
	for _, item := range targetsIn(b, u, noOtherTarget.ReplaceAllString(text, "")) {
		if meansAnyEnemy(item) {
			fire.AtWill = true
			continue
		}
		tag, err := enemyOf(b, u, item)
		if err != nil {
			return err
		}
		if !slices.Contains(tags, tag) {
			tags = append(tags, tag)
		}
	}
	switch {
	case fire.Only && fire.AtWill, len(tags) == 0 && !fire.AtWill:
		return rules.Refuse("Name targets in the order that you prefer them, such as: B2, B3. Or give any, or none to hold fire.")
	case len(tags) > 0:
		fire.Target, fire.Then = tags[0], tags[1:]
	}
	return nil
}

// targetsIn cuts a list of enemies. Text that is one enemy's name stays whole, whatever words are in it.
func targetsIn(b *turns.Battle, u *battle.Unit, text string) (items []string) {
	if _, whole := enemiesOf(b, u.Side).Exact(text); whole {
		return []string{text}
	}
	for _, item := range typed.List(betweenTargets.ReplaceAllString(text, ",")) {
		words := typed.Words(item)
		notEnemy := func(word string) bool {
			_, isEnemy := enemiesOf(b, u.Side).Exact(word)
			return !isEnemy || !tagShape().MatchString(word)
		}
		if slices.ContainsFunc(words, notEnemy) {
			words = []string{item}
		}
		items = append(items, words...)
	}
	return items
}
