package commands

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"adjutant/rules"
	"adjutant/rules/economy"
	"adjutant/rules/force"
	"adjutant/rules/house"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
)

// lotOptions say how much of what is wanted.
type lotOptions struct {
	item        option[string]
	tons, count option[int]
}

func (c *Command) lotOptions() lotOptions {
	return lotOptions{
		item: c.text("item", "Such as precision AC/10, Rotary AC/5 or targeting computer", searchLength).required().completedBy(func(_ *order, typed string) ([]string, error) {
			return economy.SuggestItems(typed, maxSuggestions), nil
		}),
		tons:  c.number("tons", "Whole tons of ammunition, or the tons of direct-fire weapons that a computer is for", 1, 200),
		count: c.number("count", "How many guns or squads (default 1)", 1, 20),
	}
}

// lot prices what the options ask for, and says which of them did not apply, if one did not.
func (l lotOptions) lot(o *order) (lot economy.Lot, misfit string, err error) {
	item, err := economy.FindItem(l.item.get(o))
	if err != nil {
		return lot, "", err
	}
	amount, other, sold := l.count, l.tons, "piece"
	if item.ByTheTon() {
		amount, other, sold = l.tons, l.count, "ton"
	}
	if other.given(o) {
		misfit = fmt.Sprintf("%s goes by the %s. Use %s: instead of %s:.", item.Name, sold, amount.Name, other.Name)
	} else if item.Kind == economy.Computer && !l.tons.given(o) {
		misfit = "A computer is sized to its unit. Give the tons of direct-fire weapons with tons:, rounded up."
	}
	return item.Lot(amount.or(o, 1), o.campaign.Settings.House), misfit, nil
}

func equipmentRating(o *order, f *force.Force) (regiment.Rating, error) {
	catalogue, err := o.regiments()
	r, _ := catalogue.Named(f.Regiment) // a force may have no regiment
	return economy.Rating(f, r), err
}

// supplyFooter names the house figures behind a price, and any others.
func supplyFooter(o *order, item economy.Item, others ...house.Figure) string {
	if figure := item.HouseFigure(); figure != "" {
		others = append([]house.Figure{figure}, others...)
	}
	return houseFooter(o, others...)
}

func prospectLine(rating regiment.Rating, r force.Requisition) Text {
	return plain("At equipment rating %s it %s. If every roll fails, the money comes back.", rating, economy.Prospect(r))
}

func supplyQuote() *Command {
	c := newLookUp("quote", "What an item costs and, for a force, how soon it would arrive", anyone)
	wanted := c.lotOptions()
	which := c.text("force", "The force that would order it", searchLength).completedBy(forces().complete)
	return c.shows(func(o *order) (Reply, error) {
		lot, misfit, err := wanted.lot(o)
		if err != nil {
			return Reply{}, err
		}
		reply := Reply{Title: fmt.Sprintf("%s: %s", lot, lot.Cost), Lines: plainLines(lot.Facts...), Footer: supplyFooter(o, lot.Item)}
		if misfit != "" {
			reply.add(plain("%s", misfit))
		}
		if !which.given(o) {
			return reply, nil
		}
		s, err := forces().find(o, which.get(o))
		if err != nil {
			return Reply{}, err
		}
		rating, err := equipmentRating(o, &s.value)
		r, refusal := economy.Requisition(&s.value, lot, rating, o.campaign)
		reply.add(prospectLine(rating, r), forceAccount(s).standing(o))
		reply.Footer = supplyFooter(o, lot.Item, economy.SupplyFigures(rating)...)
		return reply, cmp.Or(err, refusal)
	})
}

func supplyOrder() *Command {
	c := newOrder("order", "Pay for a requisition, which the months then roll for", visitors)
	which := c.force("The force that pays")
	wanted, waived := c.lotOptions(), c.waivers()
	return c.does(func(o *order) (Reply, error) {
		s, err := servedForce(o, which.get(o))
		if err != nil {
			return Reply{}, err
		}
		lot, misfit, err := wanted.lot(o)
		if misfit != "" {
			err = rules.Refuse("%s", misfit)
		}
		f, payer := &s.value, forceAccount(s)
		rating, failure := equipmentRating(o, f)
		if err := cmp.Or(err, failure, waived.admit(o)); err != nil {
			return Reply{}, err
		}
		if waived.free.get(o) {
			lot.Cost = 0
		}
		r, err := economy.Requisition(f, lot, rating, o.campaign)
		if err == nil {
			err = payer.spend(o, lot.Cost, "Requisition: "+lot.String())
		}
		if err != nil {
			return Reply{}, err
		}
		reply := say(bold("%s", f.Name).plain(" orders %s for %s.", lot, lot.Cost), plain("%s", lot.Facts[0]))
		if waived.now.get(o) {
			err = economy.Deliver(f, r, o.dice())
			reply.add(plain("It arrives at once."))
			reply.Footer = supplyFooter(o, lot.Item)
		} else {
			reply.add(prospectLine(rating, r))
			reply.Footer = supplyFooter(o, lot.Item, economy.SupplyFigures(rating)...)
		}
		reply.add(payer.standing(o))
		return reply, cmp.Or(err, forces().put(o, s))
	})
}

func supplyList() *Command {
	c := newLookUp("list", "What is in the stores, and what is on order", visitors)
	which := c.text("force", "One force (default: all)", searchLength).completedBy(forces().complete)
	return c.shows(func(o *order) (Reply, error) {
		all, err := forcesShown(o, which)
		if err != nil {
			return Reply{}, err
		}
		reply := Reply{Title: "Supplies on " + o.today().String()}
		for _, s := range all {
			var stocked, ordered []Text
			for _, name := range slices.Sorted(maps.Keys(s.value.Stores)) {
				item, _ := economy.ItemNamed(name)
				stocked = append(stocked, bold("%s", name).plain(": %s", item.InStores(s.value.Stores[name])))
			}
			for _, r := range s.value.Requisitions {
				ordered = append(ordered, bold("%s", economy.Wanted(r)).plain(": %s", economy.Prospect(r)))
				reply.Footer = restsOnHouse("the odds of supply")
			}
			reply.field(s.value.Name+", in the stores", stocked...)
			reply.field(s.value.Name+", on order", ordered...)
		}
		if len(reply.Fields) == 0 {
			reply.add(plain("Nothing is in the stores or on order. ").code("/supply quote").plain(" has the prices."))
		}
		return reply, nil
	})
}

// heldItem declares the option that names one of the items that a force has, or waits for.
func (c *Command) heldItem(summary string, which option[string], held func(*force.Force) []force.ItemName) option[string] {
	return c.text("item", summary, searchLength).required().completedBy(func(o *order, typed string) ([]string, error) {
		s, err := forces().find(o, which.get(o))
		if err != nil {
			return nil, err
		}
		return names.Among("item", held(&s.value)).Suggest(typed, maxSuggestions), nil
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

func supplyLoad() *Command {
	c := newOrder("load", "Fill a unit's bins with ammunition from the stores", visitors)
	which := c.force("The force")
	tag := c.forceUnit(which, "The unit's tag, such as A2").required()
	ammunition := c.heldItem("The ammunition", which, stockedItems)
	bins := c.number("bins", "How many bins (default 1)", 1, 50)
	return c.does(func(o *order) (Reply, error) {
		s, err := servedForce(o, which.get(o))
		if err != nil {
			return Reply{}, err
		}
		f := &s.value
		u, err := tendedUnit(o, f, tag.get(o))
		item, unknown := findHeldItem(ammunition.get(o), stockedItems(f))
		if err := cmp.Or(err, unknown, refuseInBattle(o, s)); err != nil {
			return Reply{}, err
		}
		loaded, err := economy.Load(f, u, item, bins.or(o, 1))
		if err != nil {
			return Reply{}, err
		}
		reply := say(bold("%s", u.Label()).plain(" of %s loads %s.", f.Name, item.Name))
		reply.add(plainLines(loaded...)...)
		reply.add(plain("Left in the stores: %s.", item.InStores(f.Stores[item.Name])))
		return reply, forces().put(o, s)
	})
}

func supplyCancel() *Command {
	c := newOrder("cancel", "Withdraw a requisition, and get the money back", visitors)
	which := c.force("The force")
	wanted := c.heldItem("What was ordered. Of several orders for it, the latest goes", which, orderedItems)
	return c.does(func(o *order) (Reply, error) {
		s, err := servedForce(o, which.get(o))
		if err != nil {
			return Reply{}, err
		}
		f, payee := &s.value, forceAccount(s)
		item, err := findHeldItem(wanted.get(o), orderedItems(f))
		if err != nil {
			return Reply{}, err
		}
		for _, r := range slices.Backward(f.Requisitions) {
			if r.Item == item.Name {
				economy.Withdraw(f, r)
				err = errors.Join(payee.post(o, r.Cost, "Refund: "+economy.Wanted(r)), forces().put(o, s))
				return say(bold("%s", f.Name).plain(" withdraws its order for %s, and gets back %s.", economy.Wanted(r), r.Cost), payee.standing(o)), err
			}
		}
		return Reply{}, rules.Refuse("%s has no %s on order. /supply list shows what it has.", f.Name, item.Name)
	})
}
