package pages

import (
	"fmt"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/table"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// remeasuring lets a unit's player settle each range of theirs that is in dispute.
func remeasuring(d Desk) (page Page) {
	measurer := d.View.Field.RuleSet().(battle.Measurer)
	for _, dispute := range d.View.Step.DisputesOf(d.Unit) {
		own, other, _ := dispute.Of(d.Unit)
		declare := func(distance float64) ([]words.Text, error) {
			for _, o := range d.View.Sealed(d.Side).Where(func(o turn.Order) bool { return o.Unit == d.Unit }) {
				if claim, made := measurer.ClaimOf(d.View, o); made && claim.To == own.To {
					return d.Give(measurer.AtRange(o, distance))
				}
			}
			return nil, rules.Refuse("%s has no attack on %s.", d.Unit, own.To)
		}
		agree := Offer{Label: fmt.Sprintf("Agree on %g to %s", other.Range, own.To)}
		agree.Do = func([]string) ([]words.Text, error) { return declare(other.Range) }
		another := Offer{Label: fmt.Sprintf("Another range to %s…", own.To), Form: Ask("Measure again", "The range", "")}
		another.Do = func(typed []string) ([]words.Text, error) {
			distance, err := table.ParseDistance(typed[0])
			if err != nil {
				return nil, err
			}
			return declare(float64(distance) / float64(table.Inch))
		}
		page.Lines = append(page.Lines, words.Plain("%s", dispute))
		page.Lists = append(page.Lists, List{Name: "The range to " + string(own.To), Offers: []Offer{agree, another}})
	}
	return page
}
