package forces

import (
	"cmp"
	"fmt"
	"slices"

	"adjutant/commands/game"
	"adjutant/commands/game/referee"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/battlevalue"
	"adjutant/rules/fielded"
	"adjutant/rules/forecast"
	"adjutant/rules/hex"
	"adjutant/rules/house"
	"adjutant/rules/names"
	"adjutant/rules/words"
)

const forecastBattles house.Figure = "forecast-battles"

// forceCompare is a look-up, so the seconds that it takes hold up no order, and it knows only the forces that the asker may see.
func forceCompare() *slash.Command {
	c := slash.NewLookUp("compare", "Forecast the odds and losses of a fight, by having the bot play it many times", slash.Visitors)
	side := func(name, summary string) slash.Input[string] {
		return c.Text(name, summary, options.ListLength).Required().CompletedBy(options.CompleteList(slash.NamesIn(game.Forces())))
	}
	own := side("force", "A force, or several with commas. For part of one, add tags: Anvil A1-A3")
	against := side("against", "Its enemy, in the same way")
	maps := names.Among("map", hex.MapNames())
	mapName := c.Text("map", "The map to fight on (default: each in turn)", slash.SearchLength).
		CompletedBy(func(_ *slash.Call, typed string) ([]string, error) {
			return maps.Suggest(typed, slash.MaxSuggestions), nil
		})
	return c.Shows(func(call *slash.Call) (slash.Reply, error) {
		muster := battle.Muster(func(typed string) (battle.Entrant, error) { return referee.MusterForce(call.Session, typed) })
		sides, err := muster.Sides(own.Get(call), against.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		settings := call.Campaign.Settings
		m := forecast.Matchup{Sides: [2][]battle.Entrant(sides), Settings: settings, Map: mapName.Get(call)}
		f, err := m.Run(0, settings.House.Of(forecastBattles))
		if err != nil {
			return slash.Reply{}, err
		}
		return forecastCard(m, f), nil
	})
}

func forecastCard(m forecast.Matchup, f forecast.Forecast) slash.Reply {
	called := [2]string{sideName(m.Sides[0]), sideName(m.Sides[1])}
	reply := slash.Reply{Title: "Forecast: " + called[0] + " against " + called[1]}
	reply.Add(outlook(f, called))
	course := fmt.Sprintf("A battle lasts about %s", rules.Count(int(f.Mean(f.Turns)+0.5), "turn"))
	if draws := f.Draws(); draws > 0 {
		course += fmt.Sprintf(", and %d%% are drawn", f.Percent(draws))
	}
	reply.Add(words.Plain("%s.", course))
	for i, side := range f.Sides {
		reply.AddField(fmt.Sprintf("%s, %s", called[i], sideValue(m.Sides[i])), fortuneLines(f, side)...)
	}
	reply.Footer = fmt.Sprintf("The bot played both sides of %s, on dice that are not the campaign's. "+
		"From so few, a percentage may be %d points off.", rules.Count(f.Battles, "stand-up fight"), f.Margin())
	return reply
}

// outlook names a favourite only if its lead is more than chance would give.
func outlook(f forecast.Forecast, called [2]string) words.Text {
	const overwhelming = 80
	lead := f.Percent(f.Sides[0].Wins) - f.Percent(f.Sides[1].Wins)
	favourite := called[0]
	if lead < 0 {
		lead, favourite = -lead, called[1]
	}
	switch {
	case lead < 2*f.Margin():
		return words.Bold("Too close to call.")
	case lead < overwhelming:
		return words.Bold("The odds are with %s.", favourite)
	}
	return words.Bold("A walkover for %s.", favourite)
}

func fortuneLines(f forecast.Forecast, side forecast.Fortunes) []words.Text {
	const mostNamed = 3
	lost, killed := side.Losses()
	lines := []words.Text{
		words.Plain("Wins ").Bold("%d%%", f.Percent(side.Wins)).Plain(": %d of %d.", side.Wins, f.Battles),
		words.Plain("Loses %.1f of %s in a battle, with %.1f pilots killed.", f.Mean(lost), rules.Count(len(side.Units), "unit"), f.Mean(killed)),
	}
	atRisk := slices.SortedStableFunc(slices.Values(side.Units), func(a, b forecast.Fate) int { return cmp.Compare(b.Lost, a.Lost) })
	for _, u := range atRisk[:min(len(atRisk), mostNamed)] {
		if u.Lost > 0 {
			lines = append(lines, words.Plain("%s %s is lost in %d%%.", u.Tag, u.Name, f.Percent(u.Lost)))
		}
	}
	return lines
}

func sideName(side []battle.Entrant) string {
	var called []string
	for _, e := range side {
		called = append(called, e.Name)
	}
	return rules.AllOf(called)
}

func sideValue(side []battle.Entrant) battlevalue.Points {
	forces := make([][]battlevalue.Unit, len(side))
	for i, e := range side {
		for _, u := range e.Units {
			forces[i] = append(forces[i], fielded.Of(&u).Came.Rated(u.Lance))
		}
	}
	return battlevalue.Total(forces...)
}
