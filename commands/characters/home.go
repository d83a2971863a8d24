package characters

import (
	"adjutant/commands/game"
	"adjutant/commands/slash"
)

// offerSheets gives /status the way to a player's character, or to making their first.
func offerSheets(call *slash.Call, owed *slash.Dues, own []*game.CharacterSheet) {
	switch {
	case len(own) == 1:
		owed.Offer(slash.NewButton("My character", "character show").With("character", own[0].Value.Name))
	case len(own) > 1:
		owed.Offer(slash.NewButton("Characters", "character list"))
	case call.Campaign.Members.Has(call.User.ID) && !call.Viewer().Gamemaster:
		create := slash.NewButton("Make a character", "character create")
		owed.Offer(create.Asking("Make a character", slash.Blank{Option: "name", Label: "Name"}))
	}
}
