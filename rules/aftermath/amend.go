package aftermath

import (
	"strings"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/fielded"
	"adjutant/rules/force"
	"adjutant/rules/turn"
	"adjutant/rules/typed"
)

// completeSheets marks what a battle knows of its destroyed units and their sheets
// do not show, as when a loss was only reported. It goes before any other amendment.
func completeSheets(b *battle.Battle) {
	for _, u := range b.Units {
		sheet := fielded.Of(u)
		if u.State != battle.Destroyed || sheet == nil {
			continue
		}
		design := &sheet.Came.Design
		if sheet.CanFight() && u.Crew == "" { // a machine that was only abandoned is as its sheet says
			sheet.Damage.Wreck(design)
		}
		if design.Kind.IsTroops() && sheet.Damage.TroopersLeft(design) == 0 {
			sheet.PilotHits = force.FatalHits
		}
	}
}

// eachItem reads a list such as "A1 2, D3: 6", whose items are a unit's tag and then more words.
func eachItem(b *battle.Battle, text, example string, read func(*battle.Unit, []string) error) error {
	for _, item := range typed.Items(text) {
		words := typed.Words(strings.NewReplacer(":", " ", "=", " ", "->", " ", ">", " ", "→", " ", " - ", " ", "+", " ").Replace(item))
		if len(words) == 0 {
			continue
		}
		u := b.Unit(turn.Tag(strings.ToUpper(words[0])))
		if u == nil || len(words) < 2 {
			return rules.Refuse("“%s” is not clear. Use this battle's tags, such as %s.",
				rules.Excerpt(strings.TrimSpace(item), 40), example)
		}
		if err := read(u, words[1:]); err != nil {
			return err
		}
	}
	return nil
}

// setHits sets pilots' hits from a list such as "A1 2, D3 6".
func setHits(b *battle.Battle, text string) error {
	const example = `hits:"A1 2, D3 6"`
	return eachItem(b, strings.Join(typed.List(text), ","), example, func(u *battle.Unit, words []string) error {
		hits, err := typed.Whole(strings.TrimSuffix(strings.TrimSuffix(strings.Join(words, " "), "hits"), "hit"))
		switch {
		case u.Sheet == nil:
			return rules.Refuse("%s has no pilot on a roster to take hits.", u)
		case err != nil || hits < fielded.Of(u).Came.Pilot.Hits || hits > force.FatalHits:
			return rules.Refuse("Give all the hits that %s's pilot now has, from %d to %d, such as %s.",
				u.Tag, fielded.Of(u).Came.Pilot.Hits, force.FatalHits, example)
		}
		fielded.Of(u).PilotHits = hits
		return nil
	})
}

// setKills credits destroyed units from a list such as "A1 D2 D3, A2 D4", each item a victor and its victims.
func setKills(b *battle.Battle, typed string) error {
	return eachItem(b, b.SpellOutTags(typed), `kills:"A1 D2 D3, A2 D4"`, func(victor *battle.Unit, tags []string) error {
		for _, tag := range tags {
			switch victim := b.Unit(turn.Tag(strings.ToUpper(tag))); {
			case victim == nil || victim.Side == victor.Side:
				return rules.Refuse("%s has no enemy tagged %s. Give the victor's tag, then those of its victims.",
					victor.Tag, rules.Excerpt(tag, 20))
			case victim.State != battle.Destroyed:
				return rules.Refuse("%s is not destroyed. Say so first with %s lost:%s.", victim, rules.ReportLosses, victim.Tag)
			default:
				victim.By = victor.Tag
				victim.Suffered = nil // the gamemaster's word is not shared
			}
		}
		return nil
	})
}
