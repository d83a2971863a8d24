package commands

import (
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/house"
	"adjutant/rules/names"
)

func campaignSettings() *Command {
	c := newOrder("settings", "Show or change the campaign's settings", gamemasters)
	name := c.text("name", "A new name for the campaign", nameLength)
	xp := house.MonthlyXP.Definition()
	monthlyXP := c.number(string(xp.Name), xp.Meaning, xp.Min, xp.Max)
	abilities := c.flag("abilities", "Whether the regiments' special abilities apply")
	rapidFire := choice(c, "rapid-fire", "Which book governs rotary and Ultra autocannons", campaign.FieldManual, campaign.TotalWarfare)
	holdMonths := c.flag("hold-months", "Whether months are skipped while a battle is on")
	economy := c.flag("economy", "Whether the bot keeps money, repairs, healing and supply")
	return c.does(func(o *order) (reply Reply, err error) {
		s := &o.campaign.Settings
		s.Name, s.Abilities = name.or(o, s.Name), abilities.or(o, s.Abilities)
		s.RapidFire, s.HoldMonths = rapidFire.or(o, s.RapidFire), holdMonths.or(o, s.HoldMonths)
		s.Economy = economy.or(o, s.Economy)
		if monthlyXP.given(o) {
			s.House, err = s.House.With(house.MonthlyXP, monthlyXP.get(o))
		}
		reply = Reply{Title: "Settings of " + s.Name, Lines: settingsLines(*s), Private: len(o.request.Options) == 0}
		reply.Footer = "monthly-xp is a house figure. /campaign house lists the others."
		if !reply.Private {
			reply.Title += " changed"
		}
		return reply, err
	})
}

func settingsLines(s campaign.Settings) []Text {
	onOff := map[bool]string{true: "on", false: "off"}
	return []Text{
		plain("monthly-xp: %d", s.House.Of(house.MonthlyXP)),
		plain("abilities: %s", onOff[s.Abilities]),
		plain("rapid-fire: %s", s.RapidFire),
		plain("hold-months: %s", onOff[s.HoldMonths]),
		plain("economy: %s", onOff[s.Economy]),
	}
}

func campaignHouse() *Command {
	figures := func(o *order) *names.Index[house.Definition] {
		return names.NewIndex("house figure", houseFiguresOf(o), func(d house.Definition) []string { return []string{string(d.Name), d.Meaning} })
	}
	c := newOrder("house", "The figures that no source gives. A gamemaster can enter the book's", visitors)
	figure := c.text("figure", "Which figure (default: list them all)", searchLength).completedBy(func(o *order, typed string) ([]string, error) {
		return figures(o).Suggest(typed, maxSuggestions), nil
	})
	value := c.amount("value", "Gamemaster: its new value", -1e9, 1e9)
	return c.does(func(o *order) (Reply, error) {
		if !figure.given(o) && !value.given(o) {
			return listHouseFigures(o), nil
		}
		if !figure.given(o) {
			return Reply{}, rules.Refuse("Say which figure: takes that value. /campaign house lists them.")
		}
		d, err := figures(o).Find(figure.get(o))
		if err != nil {
			return Reply{}, err
		}
		s := &o.campaign.Settings
		if !value.given(o) {
			return Reply{Lines: []Text{houseLine(s.House, d)}, Private: true}, nil
		}
		if !o.viewer.Gamemaster {
			return Reply{}, rules.Refuse("Only a gamemaster can change a house figure. Leave out value: to see it.")
		}
		s.House, err = s.House.With(d.Name, value.get(o))
		return say(houseLine(s.House, d)), err
	})
}

// houseFiguresOf leaves out the figures that the campaign has no use for.
func houseFiguresOf(o *order) []house.Definition {
	return slices.DeleteFunc(house.Definitions(), func(d house.Definition) bool { return d.Economic && !o.campaign.Settings.Economy })
}

// listHouseFigures shows what this campaign has changed, and attaches the whole list.
func listHouseFigures(o *order) Reply {
	figures := o.campaign.Settings.House
	reply := Reply{Title: "House figures", Private: true}
	reply.add(plain("These %d figures are in none of the bot's sources. The attached list has them all.", len(houseFiguresOf(o))),
		plain("A gamemaster changes one with ").code("/campaign house figure: value:"))
	var all []string
	var changed []Text
	for _, d := range houseFiguresOf(o) {
		all = append(all, houseLine(figures, d).String())
		if figures.Of(d.Name) != d.Default {
			changed = append(changed, houseLine(figures, d))
		}
	}
	reply.field("Changed here", changed...)
	reply.attach("house-figures.txt", all)
	return reply
}

func houseLine(figures house.Figures, d house.Definition) Text {
	line := bold("%s is %d", d.Name, figures.Of(d.Name)).plain(": %s", strings.TrimSuffix(d.Meaning, "."))
	if figures.Of(d.Name) != d.Default {
		return line.plain(" (default %d)", d.Default)
	}
	return line
}

// houseFooter names the house figures that a reply rests on, with the campaign's values.
func houseFooter(o *order, figures ...house.Figure) string {
	return o.campaign.Settings.House.Credit(figures...)
}
