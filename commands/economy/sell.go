package economy

import (
	"errors"
	"fmt"

	"adjutant/commands/cards"
	"adjutant/commands/game"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/economy"
	"adjutant/rules/force"
	"adjutant/rules/market"
	"adjutant/rules/words"
)

// disposal completes a command that takes a machine out of its force, after a preview of what selling and stripping it would bring.
func disposal(c *slash.Command, dispose func(*slash.Call, *game.ForceSheet, *force.Unit) (slash.Reply, error)) *slash.Command {
	which := ownForceOption(c)
	tag := options.ForceUnit(c, which, "The unit's tag (default: list them)")
	assent := declareAssent(c)
	return c.Does(forOwnForce(which, func(call *slash.Call, s *game.ForceSheet) (slash.Reply, error) {
		if !tag.Given(call) {
			return askWhatToSell(call, s)
		}
		u, err := s.Value.Find(tag.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		if err := market.MayPartWith(&s.Value, u, call.Viewer()); err != nil {
			return slash.Reply{}, err
		}
		if err := refuseAway(call, s, u); err != nil {
			return slash.Reply{}, err
		}
		appraisal := market.Appraise(u, call.Campaign.Settings.House)
		mark := fmt.Sprintf("%d/%d", appraisal.Worth, appraisal.Offered())
		if confirmed, err := assent.given(call, mark); !confirmed {
			return previewSale(call, &s.Value, u, appraisal, mark), err
		}
		return dispose(call, s, u)
	}))
}

func askWhatToSell(call *slash.Call, s *game.ForceSheet) (slash.Reply, error) {
	units, err := game.AbsenceAmong(call.Session, s, s.Value.Units())
	entries := saleEntries(call, &s.Value, units.Home)
	if err == nil && len(entries) == 0 {
		err = rules.Refuse("You have nothing in %s to sell or strip now. Name a unit to hear why.", s.Value.Name)
	}
	reply := slash.Say(words.Plain("Which machine?"))
	reply.Private = true
	addMenu(&reply, "Sell or strip", entries)
	return reply, err
}

func previewSale(call *slash.Call, f *force.Force, u *force.Unit, a market.Appraisal, mark string) slash.Reply {
	button := func(label, command string) slash.Button {
		return confirming(call, tap(label, command, f).With("unit", string(u.Tag)).Dangerous(), mark)
	}
	reply := slash.Reply{Title: u.Label() + " is the army's, so only a gamemaster can sell it", Private: true}
	stripping := "Strip it"
	if market.MaySell(u, call.Viewer()) == nil {
		quoteSale(call, &reply, u, a)
		reply.Buttons = []slash.Button{button("Sell it", "market sell")}
		stripping = "Or strip it"
	}
	reply.Add(crewAfterSale(call, f, u)...)
	if economy.IsWreck(u) {
		reply.AddField(stripping+", for repairs and refits to use", words.Plain("%s.", market.ListParts(economy.Strip(u))))
		reply.Buttons = append(reply.Buttons, button("Strip it", "market strip"))
	}
	reply.Buttons = append(reply.Buttons, backToMarket(f)...)
	return reply
}

func crewAfterSale(call *slash.Call, f *force.Force, u *force.Unit) (lines []words.Text) {
	lastSeat := economy.IsLastSeat(f, u)
	lent := lastSeat && call.Campaign.Settings.House.Of(economy.LoanerTons) > 0
	switch {
	case u.Pilot.Character != 0 && !lent:
		lines = append(lines, words.Plain("%s would be left with no seat.", u.Pilot.Name))
	case u.Pilot.Character == 0 && u.Pilot.Hits < force.FatalHits:
		lines = append(lines, words.Plain("Its pilot, %s (%s), would leave the force.", u.Pilot, u.Pilot.Skills()))
	}
	switch {
	case lent:
		lines = append(lines, words.Plain("%s would be lent a machine, until they have another.", call.NameOf(u.Player)))
	case lastSeat:
		lines = append(lines, words.Plain("%s would have no unit left in %s, and so no say in it.", call.NameOf(u.Player), f.Name))
	}
	return lines
}

// keepPlace lends a machine to a player whose last one has just gone, since only a unit gives them a place in the force.
func keepPlace(call *slash.Call, f *force.Force, gone force.Unit) []rules.Fact {
	if !economy.IsLastSeat(f, &gone) {
		return nil
	}
	if lent, given := economy.Lend(f, gone, call.Campaign.Settings.House); given {
		return []rules.Fact{lent}
	}
	return nil
}

func quoteSale(call *slash.Call, reply *slash.Reply, u *force.Unit, a market.Appraisal) {
	reply.Title = fmt.Sprintf("%s would sell for %s", u.Label(), a.Offered())
	reply.Footer = cards.HouseFooter(call, a.Figure)
	reply.Add(words.Plain("· new, %s", a.New))
	switch {
	case economy.BeyondRepair(u):
		reply.Add(words.Plain("· beyond repair, it is scrap worth %s", a.Worth))
	case a.Worth < a.New:
		reply.Add(words.Plain("· less %s for its damage, it is worth %s", a.New-a.Worth, a.Worth))
	}
	reply.Add(words.Plain("· the dealer pays %d%% of that", a.Percent))
	if u.StandIn {
		reply.Add(words.Plain("That is the price of its stand-in. Its own design may be worth more."))
	}
}

func marketSell() *slash.Command {
	c := slash.NewOrder("sell", "Sell a machine or a wreck", slash.Visitors).Public()
	return disposal(c, func(call *slash.Call, s *game.ForceSheet, u *force.Unit) (slash.Reply, error) {
		if err := market.MaySell(u, call.Viewer()); err != nil {
			return slash.Reply{}, err
		}
		figures, payee := call.Campaign.Settings.House, game.ForceAccount(s)
		footer := cards.HouseFooter(call, market.Appraise(u, figures).Figure)
		gone := *u
		sold := market.Sell(payee.Ref(), &s.Value, u, figures)
		loans := keepPlace(call, &s.Value, gone)
		if err := errors.Join(payee.Book(call.Session, sold), game.Forces().Put(call.Session, s)); err != nil {
			return slash.Reply{}, err
		}
		reply, err := call.Report(sold, append(loans, payee.Statement(call.Session))...)
		reply.Footer = footer
		return reply, err
	})
}

func marketStrip() *slash.Command {
	c := slash.NewOrder("strip", "Break up a wreck for parts, which repairs and refits then use", slash.Visitors).Public()
	return disposal(c, func(call *slash.Call, s *game.ForceSheet, u *force.Unit) (slash.Reply, error) {
		gone := *u
		stripped, err := market.Strip(game.ForceRef(s), &s.Value, u)
		if err != nil {
			return slash.Reply{}, err
		}
		loans := keepPlace(call, &s.Value, gone)
		if err := game.Forces().Put(call.Session, s); err != nil {
			return slash.Reply{}, err
		}
		return call.Report(stripped, loans...)
	})
}
