package pages

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"adjutant/rules/battle"
	"adjutant/rules/turn"
)

// Offer puts one of a rule set's choices on a page, with its odds and cost.
func (d Desk) Offer(choice battle.UnitChoice) Offer {
	return Offer{Label: Capital(choice.Label), Note: Figures(choice), Seals: choice.Instruction}
}

// Figures gives a choice's odds and cost in the room that a menu has: "needs 7 (58%) to 9 (28%) · about 9 damage · heat 6".
func Figures(choice battle.UnitChoice) string {
	parts := []string{Needs(choice.Rolls)}
	if choice.Damage > 0 {
		parts = append(parts, fmt.Sprintf("about %.0f damage", max(1, choice.Damage)))
	}
	for _, cost := range choice.Costs {
		parts = append(parts, fmt.Sprintf("%s %d", cost.Resource, cost.Amount))
	}
	return Joined(parts...)
}

// Needs gives the easiest and the hardest of some rolls.
func Needs(rolls []battle.Chance) string {
	if len(rolls) == 0 {
		return ""
	}
	byNumber := func(a, b battle.Chance) int { return a.Number.Total() - b.Number.Total() }
	easiest, hardest := Number(slices.MinFunc(rolls, byNumber)), Number(slices.MaxFunc(rolls, byNumber))
	if easiest == hardest {
		return "needs " + easiest
	}
	return "needs " + easiest + " to " + hardest
}

// Number gives "7 (58%)".
func Number(roll battle.Chance) string {
	return fmt.Sprintf("%d (%.0f%%)", roll.Number.Total(), 100*roll.Odds)
}

// Joined makes a note of the parts that are not empty.
func Joined(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

// Capital gives a label its capital letter.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// KindPage lists the choices of the kind that is its argument.
const KindPage Name = "kind"

// Kinds gives an offer for each kind among some choices, which leads to its KindPage.
func (d Desk) Kinds(choices iter.Seq[battle.UnitChoice]) []Offer {
	const examples = 3
	var kinds []turn.Kind
	labels := map[turn.Kind][]string{}
	for choice := range choices {
		kind := choice.Instruction.Kind()
		if labels[kind] == nil {
			kinds = append(kinds, kind)
		}
		if len(labels[kind]) < examples {
			labels[kind] = append(labels[kind], choice.Label)
		}
	}
	var offers []Offer
	for _, kind := range kinds {
		note := Capital(strings.Join(labels[kind], "; "))
		offers = append(offers, Offer{Label: Capital(string(kind)) + "…", Note: note, To: d.To(KindPage, string(kind))})
	}
	return offers
}

// OfKind lays out a KindPage.
func (d Desk) OfKind(choices iter.Seq[battle.UnitChoice]) Page {
	list := List{Name: Capital(d.Arg(0))}
	for choice := range choices {
		if choice.Instruction.Kind() == turn.Kind(d.Arg(0)) {
			list.Add(d.Offer(choice))
		}
	}
	return Page{Lists: []List{list}}
}

// ByKind is the Page of a rule set that has no layout of its own.
func ByKind(d Desk) Page {
	switch {
	case !d.Acts:
		return Page{}
	case d.Page == KindPage:
		return d.OfKind(battle.ChoicesFor(d.View, d.Own))
	case d.Page == "":
		return Page{Lists: []List{{Name: "Orders for " + string(d.Unit), Offers: d.Kinds(battle.ChoicesFor(d.View, d.Own))}}}
	}
	return Page{}
}
