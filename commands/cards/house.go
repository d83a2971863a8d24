package cards

import (
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/house"
)

// HouseFooter names the house figures that a reply rests on, with the campaign's values.
func HouseFooter(call *slash.Call, figures ...house.Figure) string {
	return call.Campaign.Settings.House.Credit(figures...)
}

// RestsOnHouse is the footer of a reply that rests on too many house figures to list.
func RestsOnHouse(what ...string) string {
	return "House figures set " + rules.AllOf(what) + ". /campaign house lists them."
}
