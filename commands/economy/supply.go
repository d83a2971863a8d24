package economy

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"adjutant/commands/cards"
	"adjutant/commands/game"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/economy"
	"adjutant/rules/force"
	"adjutant/rules/house"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
	"adjutant/rules/words"
)

// lotOptions say how much of what is wanted.
type lotOptions struct {
	item        slash.Input[string]
	tons, count slash.Input[int]
}

func declareLotOptions(c *slash.Command) lotOptions {
	complete := func(_ *slash.Call, typed string) ([]string, error) {
		return economy.SuggestItems(typed, slash.MaxSuggestions), nil
	}
	return lotOptions{
		item: c.Text("item", "Such as precision AC/10, Rotary AC/5 or targeting computer", slash.SearchLength).Required().
			CompletedBy(complete),
		tons:  c.Number("tons", "Whole tons of ammunition, or the tons of direct-fire weapons that a computer is for", 1, 200),
		count: c.Number("count", "How many guns or squads (default 1)", 1, 20),
	}
}

// lot prices what the options ask for, and says which of them did not apply, if one did not.
func (l lotOptions) lot(call *slash.Call) (lot economy.Lot, misfit string, err error) {
	item, err := economy.FindItem(l.item.Get(call))
	if err != nil {
		return lot, "", err
	}
	amount, other, sold := l.count, l.tons, "piece"
	if item.ByTheTon() {
		amount, other, sold = l.tons, l.count, "ton"
	}
	if other.Given(call) {
		misfit = fmt.Sprintf("%s goes by the %s. Use %s: instead of %s:.", item.Name, sold, amount.Name, other.Name)
	} else if item.Kind == economy.Computer && !l.tons.Given(call) {
		misfit = "A computer is sized to its unit. Give the tons of direct-fire weapons with tons:, rounded up."
	}
	return item.Lot(amount.Or(call, 1), call.Campaign.Settings.House), misfit, nil
}

func equipmentRating(call *slash.Call, f *force.Force) (regiment.Rating, error) {
	catalogue, err := call.Regiments()
	r, _ := catalogue.Named(f.Regiment) // a force may have no regiment
	return economy.Rating(f, r), err
}

// supplyFooter names the house figures behind a price, and any others.
func supplyFooter(call *slash.Call, item economy.Item, others ...house.Figure) string {
	if figure := item.HouseFigure(call.Campaign.Settings.House); figure != "" {
		others = append([]house.Figure{figure}, others...)
	}
	return cards.HouseFooter(call, others...)
}

func prospectLine(rating regiment.Rating, r force.Requisition) words.Text {
	return words.Plain("At equipment rating %s it %s. If every roll fails, the money comes back.", rating, economy.Prospect(r))
}

func supplyQuote() *slash.Command {
	c := slash.NewLookUp("quote", "What an item costs and, for a force, how soon it would arrive", slash.Anyone)
	wanted := declareLotOptions(c)
	which := c.Text("force", "The force that would order it", slash.SearchLength).CompletedBy(slash.NamesIn(game.Forces()))
	return c.Shows(func(call *slash.Call) (slash.Reply, error) {
		lot, misfit, err := wanted.lot(call)
		if err != nil {
			return slash.Reply{}, err
		}
		reply := slash.Reply{Title: fmt.Sprintf("%s: %s", lot, lot.Cost), Lines: words.Lines(lot.Description...)}
		reply.Footer = supplyFooter(call, lot.Item)
		if misfit != "" {
			reply.Add(words.Plain("%s", misfit))
		}
		if !which.Given(call) {
			return reply, nil
		}
		s, err := game.Forces().Find(call.Session, which.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		rating, err := equipmentRating(call, &s.Value)
		r, refusal := economy.Requisition(&s.Value, lot, rating, call.Campaign)
		reply.Add(prospectLine(rating, r), game.ForceAccount(s).Standing(call.Session))
		reply.Footer = supplyFooter(call, lot.Item, economy.SupplyFigures(rating)...)
		if misfit == "" && s.Value.MaySpend(call.Viewer()) {
			order := call.Again("Order it")
			order.Action.Command = "supply order"
			reply.Buttons = []slash.Button{order.Only(call.User.ID)}
		}
		return reply, cmp.Or(err, refusal)
	})
}

func supplyOrder() *slash.Command {
	c := slash.NewOrder("order", "Pay for a requisition, which the months then roll for", slash.Visitors).Public()
	which := options.Force(c, "The force that pays")
	wanted := declareLotOptions(c)
	waived := declareWaivers(c)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		s, err := servedForce(call, which.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		lot, misfit, err := wanted.lot(call)
		if misfit != "" {
			err = rules.Refuse("%s", misfit)
		}
		f := &s.Value
		rating, failure := equipmentRating(call, f)
		if err := cmp.Or(err, failure, waived.admit(call)); err != nil {
			return slash.Reply{}, err
		}
		if waived.free.Get(call) {
			lot.Cost = 0
		}
		r, err := economy.Requisition(f, lot, rating, call.Campaign)
		if err != nil {
			return slash.Reply{}, err
		}
		payer := game.ForceAccount(s)
		ordered := economy.Requisitioned{Account: payer.Ref(), Cost: lot.Cost, Goods: economy.Wanted(r)}
		if err := payer.Spend(call.Session, ordered.Cost, ordered.Reason()); err != nil {
			return slash.Reply{}, err
		}
		reply := slash.Say(ordered.Words(call.Names()), words.Plain("%s", lot.Description[0]))
		if waived.now.Get(call) {
			if err := economy.Deliver(f, r, call.Dice()); err != nil {
				return slash.Reply{}, err
			}
			reply.Add(economy.DeliveredAtOnce{}.Words(call.Names()))
			call.Detail(rules.Event{Fact: economy.DeliveredAtOnce{}})
			reply.Footer = supplyFooter(call, lot.Item)
		} else {
			reply.Add(prospectLine(rating, r))
			reply.Footer = supplyFooter(call, lot.Item, economy.SupplyFigures(rating)...)
		}
		if err := game.Forces().Put(call.Session, s); err != nil {
			return slash.Reply{}, err
		}
		balance := payer.Statement(call.Session)
		reply.Add(balance.Words(call.Names()))
		call.Detail(rules.Event{Fact: balance})
		return reply, call.Record(ordered)
	})
}

func supplyList() *slash.Command {
	c := slash.NewLookUp("list", "What is in the stores, and what is on order", slash.Visitors)
	which := c.Text("force", "One force (default: all)", slash.SearchLength).CompletedBy(slash.NamesIn(game.Forces()))
	return c.Shows(func(call *slash.Call) (slash.Reply, error) {
		all, err := forcesShown(call, which)
		if err != nil {
			return slash.Reply{}, err
		}
		reply := slash.Reply{Title: "Supplies on " + call.Today().String()}
		for _, s := range all {
			var stocked, ordered []words.Text
			for _, name := range slices.Sorted(maps.Keys(s.Value.Stores)) {
				item, _ := economy.ItemNamed(name)
				stocked = append(stocked, words.Bold("%s", name).Plain(": %s", item.InStores(s.Value.Stores[name])))
			}
			for _, r := range s.Value.Requisitions {
				ordered = append(ordered, words.Bold("%s", economy.Wanted(r)).Plain(": %s", economy.Prospect(r)))
				reply.Footer = cards.RestsOnHouse("the odds of supply")
			}
			reply.AddField(s.Value.Name+", in the stores", stocked...)
			reply.AddField(s.Value.Name+", on order", ordered...)
		}
		if len(reply.Fields) == 0 {
			reply.Add(words.Plain("Nothing is in the stores or on order. ").Code("/supply quote").Plain(" has the prices."))
		}
		return reply, nil
	})
}

// itemLister picks the items of a force that an option may name.
type itemLister func(*force.Force) []force.ItemName

// heldItemOption declares the option that names one of the items that a force has, or waits for.
func heldItemOption(c *slash.Command, summary string, which slash.Input[string], held itemLister) slash.Input[string] {
	return c.Text("item", summary, slash.SearchLength).Required().CompletedBy(func(call *slash.Call, typed string) ([]string, error) {
		s, err := game.Forces().Find(call.Session, which.Get(call))
		if err != nil {
			return nil, err
		}
		return names.Among("item", held(&s.Value)).Suggest(typed, slash.MaxSuggestions), nil
	})
}

// findHeldItem lets a word such as "precision" do, where the force has only one item that it fits.
func findHeldItem(typed string, held []force.ItemName) (economy.Item, error) {
	item, unknown := economy.FindItem(typed)
	if name, err := names.Among("item", held).Find(typed); unknown != nil && err == nil {
		return economy.FindItem(string(name))
	}
	return item, unknown
}

func stockedItems(f *force.Force) []force.ItemName { return slices.Sorted(maps.Keys(f.Stores)) }

func orderedItems(f *force.Force) (items []force.ItemName) {
	for _, r := range f.Requisitions {
		items = append(items, r.Item)
	}
	slices.Sort(items)
	return slices.Compact(items)
}

func supplyLoad() *slash.Command {
	c := slash.NewOrder("load", "Fill a unit's bins with ammunition from the stores", slash.Visitors).Public()
	which := options.Force(c, "The force")
	tag := options.ForceUnit(c, which, "The unit's tag, such as A2").Required()
	ammunition := heldItemOption(c, "The ammunition", which, stockedItems)
	bins := c.Number("bins", "How many bins (default 1)", 1, 50)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		s, err := servedForce(call, which.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		f := &s.Value
		u, err := tendedUnit(call, f, tag.Get(call))
		item, unknown := findHeldItem(ammunition.Get(call), stockedItems(f))
		if err := cmp.Or(err, unknown); err != nil {
			return slash.Reply{}, err
		}
		loaded, err := economy.Load(f, u, item, bins.Or(call, 1))
		if err != nil {
			return slash.Reply{}, err
		}
		if err := game.Forces().Put(call.Session, s); err != nil {
			return slash.Reply{}, err
		}
		reply, err := call.Report(economy.AmmunitionLoaded{Force: game.ForceRef(s), Unit: u.Mention(), Item: item.Name}, loaded...)
		reply.Add(words.Plain("Left in the stores: %s.", item.InStores(f.Stores[item.Name])))
		return reply, err
	})
}

func supplyCancel() *slash.Command {
	c := slash.NewOrder("cancel", "Withdraw a requisition, and get the money back", slash.Visitors).Public()
	which := options.Force(c, "The force")
	wanted := heldItemOption(c, "What was ordered. Of several orders for it, the latest goes", which, orderedItems)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		s, err := servedForce(call, which.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		f := &s.Value
		item, err := findHeldItem(wanted.Get(call), orderedItems(f))
		if err != nil {
			return slash.Reply{}, err
		}
		for _, r := range slices.Backward(f.Requisitions) {
			if r.Item == item.Name {
				economy.Withdraw(f, r)
				return refund(call, s, economy.RequisitionWithdrawn{Account: game.ForceRef(s), Amount: r.Cost, Goods: economy.Wanted(r)})
			}
		}
		return slash.Reply{}, rules.Refuse("%s has no %s on order. /supply list shows what it has.", f.Name, item.Name)
	})
}
