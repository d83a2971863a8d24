package economy

import (
	"fmt"
	"slices"

	"adjutant/commands/cards"
	"adjutant/commands/game"
	"adjutant/commands/game/dealer"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/economy"
	"adjutant/rules/force"
	"adjutant/rules/market"
	"adjutant/rules/names"
	"adjutant/rules/price"
	"adjutant/rules/regiment"
	"adjutant/rules/words"
)

func machineNames(stock market.Stock) (all []string) {
	for _, m := range stock.Machines {
		all = append(all, m.Design.Name())
	}
	return all
}

func applicantNames(stock market.Stock) (all []string) {
	for _, a := range stock.Applicants {
		all = append(all, a.Pilot.Name)
	}
	return all
}

// offerIndex lists a name once, however many lots have it.
func offerIndex(noun string, offered []string) *names.Index[string] {
	return names.Among(noun, slices.Compact(slices.Sorted(slices.Values(offered))))
}

// offerOption declares the option that names something on the market.
func offerOption(c *slash.Command, noun string, which slash.Input[string], listed func(market.Stock) []string) slash.Input[string] {
	complete := func(call *slash.Call, typed string) ([]string, error) {
		rating := regiment.RatingA // with no force picked yet, all are suggested
		if s, unknown := game.Forces().Find(call.Session, which.Get(call)); which.Given(call) && unknown == nil {
			var err error
			if rating, err = equipmentRating(call, &s.Value); err != nil {
				return nil, err
			}
		}
		stock, err := dealer.Peek(call.Session, rating)
		return offerIndex(noun, listed(stock)).Suggest(typed, slash.MaxSuggestions), err
	}
	return c.Text(noun, "The "+noun+" (default: list them)", slash.SearchLength).CompletedBy(complete)
}

// findOffer opens a force's market, and gives the place of the first lot that a typed name means.
func findOffer(call *slash.Call, f *force.Force, noun, typed string, listed func(market.Stock) []string) (market.Stock, int, error) {
	stock, _, err := openMarket(call, f)
	if err != nil {
		return stock, 0, err
	}
	offered := listed(stock)
	if len(offered) == 0 {
		return stock, 0, rules.Refuse("No %s is left on this month's market. The next month brings more.", noun)
	}
	name, err := offerIndex(noun, offered).Find(typed)
	if err != nil {
		return stock, 0, rules.Refuse("%s /market list has what is on offer now.", err)
	}
	return stock, slices.Index(offered, name), nil
}

func marketBuy() *slash.Command {
	c := slash.NewOrder("buy", "Buy one of this month's machines", slash.Visitors).Public()
	which := ownForceOption(c)
	wanted := offerOption(c, "machine", which, machineNames)
	assent := declareAssent(c)
	return c.Does(forOwnForce(which, func(call *slash.Call, s *game.ForceSheet) (slash.Reply, error) {
		if !wanted.Given(call) {
			return marketPage(call, s)
		}
		stock, i, err := findOffer(call, &s.Value, "machine", wanted.Get(call), machineNames)
		if err != nil {
			return slash.Reply{}, err
		}
		m := stock.Machines[i]
		mark := fmt.Sprintf("%d/%d", stock.Month, m.Lot)
		confirmed, err := assent.given(call, mark)
		if err != nil {
			return slash.Reply{}, err
		}
		bought, returned, err := takeDelivery(call, s, m)
		if err != nil {
			return slash.Reply{}, err
		}
		if !confirmed {
			return previewPurchase(call, s, m, returned, mark), nil
		}
		s.Value.NamePilots(call.Dice())
		if err := dealer.Take(call.Session, m.Lot); err != nil {
			return slash.Reply{}, err
		}
		return pay(call, s, bought, returned...)
	}))
}

// takeDelivery puts a machine in a force, and sends back any loaner that it replaces. The force is not yet stored.
func takeDelivery(call *slash.Call, s *game.ForceSheet, m market.Machine) (bought market.Bought, returned []rules.Fact, err error) {
	f := &s.Value
	bought, err = market.Buy(game.ForceRef(s), f, m, call.User.ID)
	if err != nil {
		return bought, nil, err
	}
	units, err := game.AbsenceAmong(call.Session, s, f.Units())
	for _, back := range economy.ReturnLoans(f, force.Tags(units.Home)) {
		returned = append(returned, back)
	}
	return bought, returned, err
}

func previewPurchase(call *slash.Call, s *game.ForceSheet, m market.Machine, returned []rules.Fact, mark string) slash.Reply {
	f, d := &s.Value, &m.Design
	reply := slash.Reply{Title: fmt.Sprintf("%s: %s", d.Name(), m.Price()), Private: true, Footer: marketFooter}
	reply.Add(words.Lines(machineFacts(d), d.Vitals(), "It comes new and loaded, with a 4/5 pilot.")...)
	for _, back := range returned {
		reply.Add(back.Words(call.Names()))
	}
	standing, affordable := affordLine(call, s, m.Price())
	reply.Add(standing)
	reply.AddField("Weapons", words.Lines(d.WeaponLines()...)...)
	reply.Attach("price.txt", priceLines(price.Itemize(d)))
	if affordable {
		buy := tap("Buy it", "market buy", f).With("machine", d.Name()).Highlighted()
		reply.Buttons = append(reply.Buttons, confirming(call, buy, mark))
	}
	reply.Buttons = append(reply.Buttons, slash.NewButton("Record sheet", "unit show").With("unit", d.Name()))
	reply.Buttons = append(reply.Buttons, backToMarket(f)...)
	return reply
}

// priceLines shows how a design's price is reached.
func priceLines(bill price.Bill) (lines []string) {
	for _, item := range bill.Items {
		lines = append(lines, fmt.Sprintf("%s: %s", counted(item.Name, item.Count), price.Round(item.Cost)))
	}
	return append(lines, fmt.Sprintf("All of that × %.4g for building it: %s", bill.Factor, bill.Total()))
}

func counted(name string, count int) string {
	if count > 1 {
		return fmt.Sprintf("%s ×%d", name, count)
	}
	return name
}

func marketHire() *slash.Command {
	c := slash.NewOrder("hire", "Hire one of this month's pilots, in place of one of yours", slash.Visitors).Public()
	which := ownForceOption(c)
	wanted := offerOption(c, "pilot", which, applicantNames)
	tag := options.ForceUnit(c, which, "The unit's tag (default: an empty seat, or else the worst pilot's)")
	assent := declareAssent(c)
	return c.Does(forOwnForce(which, func(call *slash.Call, s *game.ForceSheet) (slash.Reply, error) {
		if !wanted.Given(call) {
			return marketPage(call, s)
		}
		stock, i, err := findOffer(call, &s.Value, "pilot", wanted.Get(call), applicantNames)
		if err != nil {
			return slash.Reply{}, err
		}
		a := stock.Applicants[i]
		u, seats, err := chooseSeat(call, s, tag)
		if err != nil {
			return slash.Reply{}, err
		}
		hired, err := market.Hire(game.ForceRef(s), u, a, call.Campaign.Settings.House)
		if err != nil {
			return slash.Reply{}, err
		}
		mark := fmt.Sprintf("%d/%d/%d/%s", stock.Month, a.Lot, hired.Fee, hired.Replaces.Skills())
		if confirmed, err := assent.given(call, mark); !confirmed {
			return previewHire(call, s, hired, seats, mark), err
		}
		if err := dealer.Take(call.Session, a.Lot); err != nil {
			return slash.Reply{}, err
		}
		reply, err := pay(call, s, hired)
		reply.Footer = cards.HouseFooter(call, market.HireFee)
		return reply, err
	}))
}

// chooseSeat gives the unit that the option names or that most needs a pilot, and all that could take one.
func chooseSeat(call *slash.Call, s *game.ForceSheet, tag slash.Input[string]) (u *force.Unit, seats []*force.Unit, err error) {
	units, err := unitsAtHome(call, s)
	seats = market.Seats(units.Home)
	switch {
	case err != nil:
		return nil, nil, err
	case tag.Given(call):
		u, err = unitAtHome(call, s, tag.Get(call))
		return u, seats, err
	case len(seats) == 0:
		return nil, nil, rules.Refuse("You have no seat in %s to give. A hired pilot takes a machine of the force's own "+
			"that has no character in it, and is not in a battle.", s.Value.Name)
	}
	return seats[0], seats, nil
}

func previewHire(call *slash.Call, s *game.ForceSheet, hired market.Hired, seats []*force.Unit, mark string) slash.Reply {
	f := &s.Value
	reply := slash.Reply{Title: fmt.Sprintf("%s, %s: %s", hired.Pilot, hired.Pilot.Skills(), hired.Fee), Private: true}
	reply.Footer = cards.HouseFooter(call, market.HireFee)
	if was := hired.Replaces; was.Hits >= force.FatalHits {
		reply.Add(words.Plain("Takes %s, whose pilot is dead.", hired.Unit))
	} else {
		reply.Add(words.Plain("Takes %s from %s (%s), who leaves the force.", hired.Unit, was, was.Skills()))
	}
	standing, affordable := affordLine(call, s, hired.Fee)
	reply.Add(standing)
	hire := func(label string, tag force.Tag) slash.Button {
		return tap(label, "market hire", f).With("pilot", hired.Pilot.Name).With("unit", string(tag))
	}
	var others []slash.Entry
	for _, u := range seats {
		if u.Tag != hired.Unit.Tag {
			others = append(others, hire(u.Label(), u.Tag).Entry(u.Pilot.Name+" "+u.Pilot.Skills()))
		}
	}
	addMenu(&reply, "Another seat", others)
	if affordable {
		reply.Buttons = append(reply.Buttons, confirming(call, hire("Hire", hired.Unit.Tag).Highlighted(), mark))
	}
	reply.Buttons = append(reply.Buttons, backToMarket(f)...)
	return reply
}
