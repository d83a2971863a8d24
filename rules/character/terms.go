package character

import (
	"slices"

	"adjutant/rules/campaign"
	"adjutant/rules/house"
	"adjutant/rules/regiment"
)

// Terms are what a campaign brings to the rules of its characters.
type Terms struct {
	Settings  campaign.Settings
	Today     campaign.Date
	Regiments regiment.Catalogue
	// House gathers the house figures that have been used, so that an answer can name them.
	House []house.Figure
}

func (t *Terms) figure(figure house.Figure) int {
	if !slices.Contains(t.House, figure) {
		t.House = append(t.House, figure)
	}
	return t.Settings.House.Of(figure)
}

// clausesOf gives the clauses that bind a posting, which are none while abilities are off.
func (t *Terms) clausesOf(p *Posting) []regiment.CharacterClause {
	if p == nil || !t.Settings.Abilities {
		return nil
	}
	r, _ := t.Regiments.Named(p.Regiment)
	return r.ClausesFor(p.Detachment, p.Following)
}
