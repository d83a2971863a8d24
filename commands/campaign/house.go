package campaign

import (
	"slices"

	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/house"
	"adjutant/rules/names"
	"adjutant/rules/words"
)

func houseCommand() *slash.Command {
	c := slash.NewOrder("house", "The figures that no source gives. A gamemaster can enter the book's", slash.Visitors).Public()
	figure := c.Text("figure", "Which figure (default: list them all)", slash.SearchLength).
		CompletedBy(func(call *slash.Call, typed string) ([]string, error) {
			return houseIndex(call).Suggest(typed, slash.MaxSuggestions), nil
		})
	value := c.Amount("value", "Gamemaster: its new value", -1e9, 1e9)
	reset := c.Flag("reset", "Gamemaster: put it back as it was at first")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		if !figure.Given(call) && !value.Given(call) {
			return listHouseFigures(call), nil
		}
		if !figure.Given(call) {
			return slash.Reply{}, rules.Refuse("Say which figure: takes that value. /campaign house lists them.")
		}
		found, err := houseIndex(call).Find(figure.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		if reset.Get(call) {
			return resetHouseFigure(call, found.Name)
		}
		if !value.Given(call) {
			return slash.Reply{Lines: []words.Text{houseLine(call, found.Name)}, Private: true}, nil
		}
		return setHouseFigure(call, found.Name, value.Get(call))
	})
}

func setHouseFigure(call *slash.Call, figure house.Figure, value int) (slash.Reply, error) {
	if !call.Viewer().Gamemaster {
		return slash.Reply{}, rules.Refuse("Only a gamemaster can change a house figure. Leave out value: to see it.")
	}
	figures, err := call.Campaign.Settings.House.With(figure, value)
	if err != nil {
		return slash.Reply{}, err
	}
	call.Campaign.Settings.House = figures
	return call.Report(campaign.FigureSet{Figure: figure, Value: value})
}

func resetHouseFigure(call *slash.Call, figure house.Figure) (slash.Reply, error) {
	settings := &call.Campaign.Settings
	switch {
	case !call.Viewer().Gamemaster:
		return slash.Reply{}, rules.Refuse("Only a gamemaster can change a house figure. Leave out reset: to see it.")
	case !settings.House.Has(figure):
		return slash.Reply{}, rules.Refuse("%s has not been changed here.", figure)
	}
	settings.House = settings.House.Without(figure)
	return call.Report(figureInForce(call, figure))
}

// houseFiguresOf leaves out the figures that the campaign has no use for.
func houseFiguresOf(call *slash.Call) []house.Definition {
	return slices.DeleteFunc(house.Definitions(), func(d house.Definition) bool { return d.Economic && !call.Campaign.Settings.Economy })
}

func houseIndex(call *slash.Call) *names.Index[house.Definition] {
	return names.NewIndex("house figure", houseFiguresOf(call), func(d house.Definition) []string {
		return []string{string(d.Name), d.Meaning}
	})
}

// listHouseFigures shows what this campaign has changed, and attaches the whole list.
func listHouseFigures(call *slash.Call) slash.Reply {
	var all []string
	var changed []words.Text
	for _, d := range houseFiguresOf(call) {
		line := houseLine(call, d.Name)
		all = append(all, line.String())
		if figures := call.Campaign.Settings.House; figures.Of(d.Name) != d.Default || d.Listed && figures.Has(d.Name) {
			changed = append(changed, line)
		}
	}
	reply := slash.Reply{Title: "House figures", Private: true}
	reply.Add(words.Plain("These %d figures are in none of the bot's sources. The attached list has them all.", len(all)),
		words.Plain("A gamemaster changes one with ").Code("/campaign house figure: value:"))
	reply.AddField("Changed here", changed...)
	reply.Attach("house-figures.txt", all)
	return reply
}

func houseLine(call *slash.Call, figure house.Figure) words.Text {
	return figureInForce(call, figure).Words(call.Names())
}

func figureInForce(call *slash.Call, figure house.Figure) campaign.FigureSet {
	figures := call.Campaign.Settings.House
	return campaign.FigureSet{Figure: figure, Value: figures.Of(figure), ByList: figure.Definition().Listed && !figures.Has(figure)}
}
