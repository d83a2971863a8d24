package campaign

import (
	"slices"
	"strings"

	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/house"
	"adjutant/rules/names"
	"adjutant/rules/words"
)

func campaignSettings() *slash.Command {
	c := slash.NewOrder("settings", "Show or change the campaign's settings", slash.Gamemasters).Public()
	name := c.Text("name", "A new name for the campaign", slash.NameLength)
	xp := house.MonthlyXP.Definition()
	monthlyXP := c.Number(string(xp.Name), xp.Meaning, xp.Min, xp.Max)
	abilities := c.Flag("abilities", "Whether the regiments' special abilities apply")
	rapidFire := slash.Choice(c, "rapid-fire", "Which book governs rotary and Ultra autocannons", campaign.FieldManual, campaign.TotalWarfare)
	holdMonths := c.Flag("hold-months", "Whether months are skipped while a battle is on")
	economy := c.Flag("economy", "Whether the bot keeps money, repairs, healing and supply")
	return c.Does(func(call *slash.Call) (reply slash.Reply, err error) {
		s := &call.Campaign.Settings
		s.Name, s.Abilities = name.Or(call, s.Name), abilities.Or(call, s.Abilities)
		s.RapidFire, s.HoldMonths = rapidFire.Or(call, s.RapidFire), holdMonths.Or(call, s.HoldMonths)
		s.Economy = economy.Or(call, s.Economy)
		if monthlyXP.Given(call) {
			s.House, err = s.House.With(house.MonthlyXP, monthlyXP.Get(call))
		}
		reply = slash.Reply{Title: "Settings of " + s.Name, Lines: settingsLines(*s), Private: len(call.Request.Options) == 0}
		reply.Footer = "monthly-xp is a house figure. /campaign house lists the others."
		if !reply.Private {
			reply.Title += " changed"
		}
		return reply, err
	})
}

func settingsLines(s campaign.Settings) []words.Text {
	onOff := map[bool]string{true: "on", false: "off"}
	return []words.Text{
		words.Plain("monthly-xp: %d", s.House.Of(house.MonthlyXP)),
		words.Plain("abilities: %s", onOff[s.Abilities]),
		words.Plain("rapid-fire: %s", s.RapidFire),
		words.Plain("hold-months: %s", onOff[s.HoldMonths]),
		words.Plain("economy: %s", onOff[s.Economy]),
	}
}

func campaignHouse() *slash.Command {
	figures := func(call *slash.Call) *names.Index[house.Definition] {
		return names.NewIndex("house figure", houseFiguresOf(call), func(d house.Definition) []string { return []string{string(d.Name), d.Meaning} })
	}
	c := slash.NewOrder("house", "The figures that no source gives. A gamemaster can enter the book's", slash.Visitors).Public()
	figure := c.Text("figure", "Which figure (default: list them all)", slash.SearchLength).CompletedBy(func(call *slash.Call, typed string) ([]string, error) {
		return figures(call).Suggest(typed, slash.MaxSuggestions), nil
	})
	value := c.Amount("value", "Gamemaster: its new value", -1e9, 1e9)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		if !figure.Given(call) && !value.Given(call) {
			return listHouseFigures(call), nil
		}
		if !figure.Given(call) {
			return slash.Reply{}, rules.Refuse("Say which figure: takes that value. /campaign house lists them.")
		}
		d, err := figures(call).Find(figure.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		s := &call.Campaign.Settings
		if !value.Given(call) {
			return slash.Reply{Lines: []words.Text{houseLine(s.House, d)}, Private: true}, nil
		}
		if !call.Viewer.Gamemaster {
			return slash.Reply{}, rules.Refuse("Only a gamemaster can change a house figure. Leave out value: to see it.")
		}
		s.House, err = s.House.With(d.Name, value.Get(call))
		return slash.Say(houseLine(s.House, d)), err
	})
}

// houseFiguresOf leaves out the figures that the campaign has no use for.
func houseFiguresOf(call *slash.Call) []house.Definition {
	return slices.DeleteFunc(house.Definitions(), func(d house.Definition) bool { return d.Economic && !call.Campaign.Settings.Economy })
}

// listHouseFigures shows what this campaign has changed, and attaches the whole list.
func listHouseFigures(call *slash.Call) slash.Reply {
	figures := call.Campaign.Settings.House
	reply := slash.Reply{Title: "House figures", Private: true}
	reply.Add(words.Plain("These %d figures are in none of the bot's sources. The attached list has them all.", len(houseFiguresOf(call))),
		words.Plain("A gamemaster changes one with ").Code("/campaign house figure: value:"))
	var all []string
	var changed []words.Text
	for _, d := range houseFiguresOf(call) {
		all = append(all, houseLine(figures, d).String())
		if figures.Of(d.Name) != d.Default {
			changed = append(changed, houseLine(figures, d))
		}
	}
	reply.AddField("Changed here", changed...)
	reply.Attach("house-figures.txt", all)
	return reply
}

func houseLine(figures house.Figures, d house.Definition) words.Text {
	line := words.Bold("%s is %d", d.Name, figures.Of(d.Name)).Plain(": %s", strings.TrimSuffix(d.Meaning, "."))
	if figures.Of(d.Name) != d.Default {
		return line.Plain(" (default %d)", d.Default)
	}
	return line
}
