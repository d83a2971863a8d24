package economy

import (
	"fmt"
	"slices"

	"adjutant/commands/cards"
	"adjutant/commands/game"
	"adjutant/commands/game/dealer"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/battlevalue"
	"adjutant/rules/economy"
	"adjutant/rules/force"
	"adjutant/rules/market"
	"adjutant/rules/refit"
	"adjutant/rules/regiment"
	"adjutant/rules/unit"
	"adjutant/rules/words"
)

const marketFooter = "The machines' prices are the construction rules'. What is on offer, the fees and what is paid are house rules."

// openMarket gives what a force is offered this month. What it takes is gone for everyone, so a secret force would give itself away.
func openMarket(call *slash.Call, f *force.Force) (market.Stock, regiment.Rating, error) {
	if f.Secret {
		return market.Stock{}, "", rules.Refuse("All see what leaves the market, so the secret %s cannot use it. Use /force add.", f.Name)
	}
	rating, err := equipmentRating(call, f)
	if err != nil {
		return market.Stock{}, "", err
	}
	stock, err := dealer.Open(call.Session, rating)
	return stock, rating, err
}

func marketList() *slash.Command {
	c := slash.NewOrder("list", "This month's machines and pilots, and what you can sell or refit", slash.Visitors).Public()
	return c.Does(forOwnForce(ownForceOption(c), marketPage))
}

// marketPage leads to all that money can do for a force.
func marketPage(call *slash.Call, s *game.ForceSheet) (slash.Reply, error) {
	f := &s.Value
	stock, rating, err := openMarket(call, f)
	if err != nil {
		return slash.Reply{}, err
	}
	units, err := unitsAtHome(call, s)
	if err != nil {
		return slash.Reply{}, err
	}
	all, err := game.AbsenceAmong(call.Session, s, f.Units())
	if err != nil {
		return slash.Reply{}, err
	}
	balance := game.ForceAccount(s).Statement(call.Session)
	reply := slash.Reply{Title: "The market of " + call.Today().Month(), Private: true, Footer: marketFooter}
	reply.Add(balance.Words(call.Names()).Plain(" Its equipment rating is %s.", rating))
	listMachines(call, &reply, f, stock, balance.Amount)
	listApplicants(call, &reply, f, stock, balance.Amount)
	addMenu(&reply, "Sell or strip", saleEntries(call, f, all.Home))
	addMenu(&reply, "Refit", refitEntries(f, units.Home))
	if slices.ContainsFunc(units.Home, economy.NeedsWork) {
		reply.Buttons = []slash.Button{tap("Mend all", "repair all", f).InPlace(), tap("Repair quote", "repair quote", f)}
	}
	return reply, nil
}

const suggested = "suggested"

func machineFacts(d *unit.Design) string {
	return fmt.Sprintf("%dt %s · %s · %s", d.Tons, d.Kind.Noun(), d.Role(), battlevalue.Of(d))
}

func listMachines(call *slash.Call, reply *slash.Reply, f *force.Force, stock market.Stock, balance rules.CBills) {
	best, advised := market.SuggestPurchase(f, stock, balance, call.Campaign.Settings.House)
	var lines []words.Text
	var entries []slash.Entry
	for _, m := range stock.Machines {
		note := m.Price().String()
		if advised && m.Lot == best.Lot {
			note += " · " + suggested
		}
		lines = append(lines, words.Bold("%s", m.Design.Name()).Plain(" · %s · %s", machineFacts(&m.Design), note))
		entries = append(entries, tap(m.Design.Name(), "market buy", f).With("machine", m.Design.Name()).Entry(note))
	}
	if len(lines) == 0 {
		lines = words.Lines("All sold. The next month brings more.")
	}
	reply.AddField("Machines", lines...)
	addMenu(reply, "Buy a machine", entries)
}

func listApplicants(call *slash.Call, reply *slash.Reply, f *force.Force, stock market.Stock, balance rules.CBills) {
	figures := call.Campaign.Settings.House
	best, seat := market.SuggestHire(f, stock, balance, figures)
	var lines []words.Text
	var entries []slash.Entry
	for _, a := range stock.Applicants {
		note := fmt.Sprintf("%s · %s", a.Pilot.Skills(), a.Fee(figures))
		if seat != nil && a.Lot == best.Lot {
			note += " · " + suggested
		}
		lines = append(lines, words.Bold("%s", a.Pilot).Plain(" · %s", note))
		entries = append(entries, tap(a.Pilot.Name, "market hire", f).With("pilot", a.Pilot.Name).Entry(note))
	}
	reply.AddField("Pilots", lines...)
	addMenu(reply, "Hire a pilot", entries)
}

// saleEntries has the wrecks first.
func saleEntries(call *slash.Call, f *force.Force, units []*force.Unit) []slash.Entry {
	unwanted := market.SuggestSales(f)
	var wrecks, working []slash.Entry
	for _, u := range units {
		if market.MayPartWith(f, u, call.Viewer()) != nil {
			continue
		}
		sell := tap("Sell "+u.Label(), "market sell", f).With("unit", string(u.Tag))
		note := market.Appraise(u, call.Campaign.Settings.House).Offered().String()
		if market.MaySell(u, call.Viewer()) != nil {
			sell = tap("Strip "+u.Label(), "market strip", f).With("unit", string(u.Tag))
			note = "the army's"
		}
		if slices.Contains(unwanted, u) {
			note = cards.JoinFilled(" · ", note, suggested)
		}
		if economy.IsWreck(u) {
			wrecks = append(wrecks, sell.Entry("wreck · "+note))
		} else {
			working = append(working, sell.Entry(note))
		}
	}
	return append(wrecks, working...)
}

func refitEntries(f *force.Force, units []*force.Unit) (entries []slash.Entry) {
	for _, u := range units {
		if refit.MayRefit(u) == nil {
			entries = append(entries, tap("Refit "+u.Label(), "repair refit", f).With("unit", string(u.Tag)).Entry(""))
		}
	}
	return entries
}

// backToMarket redraws a preview as the market's page. A secret force has none.
func backToMarket(f *force.Force) []slash.Button {
	if f.Secret {
		return nil
	}
	return []slash.Button{tap("Back", "market list", f).InPlace()}
}

// marketPrompts gives a digest or an aftermath the way to the bay and the market, where a player's force has a use for them.
func marketPrompts(call *slash.Call) ([]slash.Button, error) {
	if !call.Campaign.Settings.Economy {
		return nil, nil
	}
	all, err := game.Forces().Visible(call.Session)
	damaged, trades := false, false
	for _, s := range all {
		f := &s.Value
		if f.Secret || len(f.Players()) == 0 {
			continue
		}
		damaged = damaged || slices.ContainsFunc(f.Units(), economy.NeedsWork)
		trades = trades || slices.ContainsFunc(f.Units(), economy.IsWreck) || game.ForceAccount(s).Statement(call.Session).Amount > 0
	}
	var buttons []slash.Button
	if damaged {
		buttons = append(buttons, slash.NewButton("Mend all", "repair all").InPlace())
	}
	if trades {
		buttons = append(buttons, slash.NewButton("Market", "market list").InPlace())
	}
	return buttons, err
}

// marketTips names the machine that is worth buying, for each of the players' forces that has one.
// It opens the month's market only for a force that could pay for a light 'Mech.
func marketTips(call *slash.Call) (tips []words.Text, err error) {
	const cheapest, mostTips = 2_000_000, 3
	if !call.Campaign.Settings.Economy || call.Audience().Secret() {
		return nil, nil
	}
	all, err := game.Forces().Visible(call.Session)
	for _, s := range all {
		f := &s.Value
		if f.Secret || len(f.Players()) == 0 || len(tips) == mostTips {
			continue
		}
		balance := game.ForceAccount(s).Statement(call.Session).Amount
		if balance < cheapest {
			continue
		}
		stock, _, err := openMarket(call, f)
		if err != nil {
			return nil, err
		}
		if m, found := market.SuggestPurchase(f, stock, balance, call.Campaign.Settings.House); found {
			tip := words.Plain("Worth buying for %s: ", f.Name).Bold("%s", m.Design.Name())
			tips = append(tips, tip.Plain(", %s, for %s of its %s.", battlevalue.Of(&m.Design), m.Price(), balance))
		}
	}
	return tips, err
}

// offerMarket gives /status the way to the market, for a player who has a force.
func offerMarket(call *slash.Call, owed *slash.Dues) error {
	if !call.Campaign.Settings.Economy {
		return nil
	}
	own, err := ownForces(call)
	if len(own) > 0 && slices.Contains(own[0].Players(), call.User.ID) {
		owed.Offer(slash.NewButton("Market", "market list").InPlace())
	}
	return err
}
