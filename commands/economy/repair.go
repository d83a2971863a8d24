package economy

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"adjutant/commands/cards"
	"adjutant/commands/game"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/economy"
	"adjutant/rules/force"
	"adjutant/rules/words"
)

// repairOptions say what work is wanted on which units.
type repairOptions struct {
	force, unit slash.Input[string]
	work        slash.Input[economy.Work]
}

func declareRepairOptions(c *slash.Command) repairOptions {
	which := options.Force(c, "The force")
	return repairOptions{
		force: which,
		unit:  options.ForceUnit(c, which, "The unit's tag (default: all of yours that need it)"),
		work:  slash.Choice(c, "work", "Which work (default: all)", economy.Works()...),
	}
}

// nothingToDo explains a bill with no work on it.
func nothingToDo(call *slash.Call, bill economy.Bill, f *force.Force, units []*force.Unit) string {
	const mostReasons = 4
	subject := f.Name
	if len(units) == 1 {
		subject = units[0].Label()
	}
	switch {
	case len(units) == 0:
		return subject + " has no units to repair."
	case len(bill.Left) > 0:
		why := []string{"Nothing can be done for " + subject + "."}
		for _, left := range bill.Left[:min(len(bill.Left), mostReasons)] {
			why = append(why, left.Words(call.Names()).String())
		}
		return strings.Join(why, " ")
	case slices.ContainsFunc(units, func(u *force.Unit) bool { return u.Repair != nil }):
		return subject + " needs no such work besides what /repair list shows."
	default:
		return subject + " needs no such work."
	}
}

// itemize shows one unit's bill in full. Several take a line each, with the detail attached.
func itemize(call *slash.Call, title string, bill economy.Bill) slash.Reply {
	reply := slash.Reply{Title: title, Footer: cards.RestsOnHouse("the times, and the prices that the parts list lacks")}
	var detail []string
	for i, u := range bill.Units {
		summary := bill.Estimates[i].Summary(u).Words(call.Names())
		reply.Add(summary)
		detail = append(detail, summary.String())
		for _, charge := range bill.Estimates[i].Charges {
			line := charge.Words(call.Names())
			detail = append(detail, "  "+line.String())
			if len(bill.Units) == 1 {
				reply.Add(words.Plain("· %s", line))
			}
		}
	}
	if len(bill.Units) > 1 {
		reply.Attach("repairs.txt", detail)
	}
	var left []words.Text
	for _, unmended := range bill.Left {
		left = append(left, unmended.Words(call.Names()))
	}
	reply.AddField("Left as it is", left...)
	return reply
}

// journalBill adds what itemize shows to the next journal entry.
func journalBill(call *slash.Call, bill economy.Bill) {
	for i, u := range bill.Units {
		call.Detail(rules.Event{Fact: bill.Estimates[i].Summary(u)})
		for _, charge := range bill.Estimates[i].Charges {
			call.Detail(rules.Event{Fact: charge})
		}
	}
	for _, unmended := range bill.Left {
		call.Detail(rules.Event{Fact: unmended})
	}
}

// chosenUnits gives the unit that the option names or, if it was left out, all that the asker may spend on.
func chosenUnits(call *slash.Call, f *force.Force, tag slash.Input[string]) ([]*force.Unit, error) {
	if tag.Given(call) {
		u, err := tendedUnit(call, f, tag.Get(call))
		return []*force.Unit{u}, err
	}
	return slices.DeleteFunc(f.Units(), func(u *force.Unit) bool { return !f.MaySpendOn(call.Viewer(), u) }), nil
}

func repairQuote() *slash.Command {
	c := slash.NewLookUp("quote", "What repairs and reloads would cost, and when they would be done", slash.Visitors)
	wanted := declareRepairOptions(c)
	return c.Shows(func(call *slash.Call) (slash.Reply, error) {
		s, err := game.FindForce(call.Session, wanted.force.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		f := &s.Value
		units, notYours := chosenUnits(call, f, wanted.unit)
		mayOrder := notYours == nil && len(units) > 0
		if !mayOrder { // anyone may ask the price
			units = f.Units()
			if wanted.unit.Given(call) {
				u, err := f.Find(wanted.unit.Get(call))
				if err != nil {
					return slash.Reply{}, err
				}
				units = []*force.Unit{u}
			}
		}
		// While some are in a battle, the quote is for those that an order would reach.
		split, err := game.AbsenceAmong(call.Session, s, units)
		if err != nil {
			return slash.Reply{}, err
		}
		if len(split.Home) > 0 {
			units = split.Home
		}
		work := wanted.work.Or(call, economy.AllWork)
		// A quote orders the work on a force that is then not stored.
		bill := economy.Workshop{Campaign: call.Campaign, Force: f}.OrderAll(units, work)
		if len(bill.Units) == 0 {
			return slash.Say(words.Plain("%s", nothingToDo(call, bill, f, units))), nil
		}
		reply := itemize(call, fmt.Sprintf("Repairs for %s would cost %s", f.Name, bill.Total), bill)
		balance := game.ForceAccount(s).Statement(call.Session)
		reply.Add(balance.Words(call.Names()))
		if mayOrder {
			order := slash.NewButton("Order it", "repair order").
				With("force", f.Name).With("work", string(work)).With("quoted", quoteMark(call, bill.Total))
			if wanted.unit.Given(call) {
				order = order.With("unit", string(units[0].Tag))
			}
			reply.Buttons = []slash.Button{order.Only(call.User.ID)}
			if bill.Total > balance.Amount && !wanted.unit.Given(call) && !wanted.work.Given(call) {
				reply.Buttons = append(reply.Buttons, tap("Mend what we can pay for", "repair all", f).Only(call.User.ID))
			}
		}
		return reply, nil
	})
}

// quoteMark holds a quote's button to its price and its month.
func quoteMark(call *slash.Call, price rules.CBills) string {
	return strconv.Itoa(call.Campaign.Calendar.Months) + "/" + strconv.FormatInt(int64(price), 10)
}

func repairOrder() *slash.Command {
	c := slash.NewOrder("order", "Pay for repairs and reloads, which the months then finish", slash.Visitors).Public()
	wanted := declareRepairOptions(c)
	waived := declareWaivers(c)
	quoted := c.Text("quoted", "", slash.NameLength).Hidden()
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		s, err := servedForce(call, wanted.force.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		f := &s.Value
		chosen, err := chosenUnits(call, f, wanted.unit)
		if err := cmp.Or(err, waived.admit(call)); err != nil {
			return slash.Reply{}, err
		}
		units, err := game.AbsenceAmong(call.Session, s, chosen)
		if err != nil {
			return slash.Reply{}, err
		}
		workshop := economy.Workshop{Campaign: call.Campaign, Force: f, Free: waived.free.Get(call)}
		bill := workshop.OrderAll(units.Home, wanted.work.Or(call, economy.AllWork))
		switch {
		case len(bill.Units) == 0 && len(units.Away) > 0:
			return slash.Reply{}, units.Refusal()
		case len(bill.Units) == 0:
			return slash.Reply{}, rules.Refuse("%s", nothingToDo(call, bill, f, chosen))
		case quoted.Given(call) && quoted.Get(call) != quoteMark(call, bill.Total):
			return slash.Reply{}, rules.Refuse("That quote is out of date. Ask for another with /repair quote.")
		}
		return payForRepairs(call, s, bill, economy.RepairsOrdered{Free: workshop.Free, AtOnce: waived.now.Get(call)})
	})
}

// payForRepairs takes the money for work that has been put in hand, stores the force and reports the order.
// The order comes with only its waivers filled in.
func payForRepairs(call *slash.Call, s *game.ForceSheet, bill economy.Bill, ordered economy.RepairsOrdered) (slash.Reply, error) {
	payer := game.ForceAccount(s)
	ordered.Account, ordered.Units = payer.Ref(), force.Tags(bill.Units)
	if !ordered.Free {
		ordered.Cost = bill.Total
	}
	if err := payer.Spend(call.Session, ordered.Cost, ordered.Reason()); err != nil {
		return slash.Reply{}, err
	}
	if ordered.AtOnce {
		for _, u := range bill.Units {
			economy.Finish(&s.Value, u)
		}
	}
	if err := game.Forces().Put(call.Session, s); err != nil {
		return slash.Reply{}, err
	}
	balance := payer.Statement(call.Session)
	reply := itemize(call, ordered.Words(call.Names()).String(), bill)
	reply.Add(balance.Words(call.Names()))
	journalBill(call, bill)
	call.Detail(rules.Event{Fact: balance})
	return reply, call.Record(ordered)
}

func repairList() *slash.Command {
	c := slash.NewLookUp("list", "The units under repair, and those that need it", slash.Visitors)
	which := c.Text("force", "One force (default: all)", slash.SearchLength).CompletedBy(slash.NamesIn(game.Forces()))
	return c.Shows(func(call *slash.Call) (slash.Reply, error) {
		all, err := forcesShown(call, which)
		if err != nil {
			return slash.Reply{}, err
		}
		reply := slash.Reply{Title: "Repairs on " + call.Today().String()}
		for _, s := range all {
			reply.AddField(s.Value.Name, repairLines(economy.Workshop{Campaign: call.Campaign, Force: &s.Value})...)
		}
		addMenu(&reply, "Call off, for a refund", cancelEntries(call, all))
		if len(reply.Fields) == 0 {
			reply.Add(words.Plain("No unit is under repair, or needs it."))
		}
		return reply, nil
	})
}

// cancelEntries has each unit in the bay whose work the asker may call off.
func cancelEntries(call *slash.Call, forces []*game.ForceSheet) (entries []slash.Entry) {
	for _, s := range forces {
		f := &s.Value
		for _, u := range f.Units() {
			if (u.Repair != nil || u.Refit != nil) && f.MaySpendOn(call.Viewer(), u) && !call.Shared {
				entries = append(entries, tap("Call off "+u.Label(), "repair cancel", f).With("unit", string(u.Tag)).Entry(f.Name))
			}
		}
	}
	return entries
}

func repairLines(w economy.Workshop) (lines []words.Text) {
	var needy, wrecks []force.Tag
	for _, u := range w.Force.Units() {
		if r := u.Repair; r != nil {
			lines = append(lines, words.Bold("%s", u.Label()).Plain(": ready %s, %s paid", r.Ready, r.Cost))
		}
		if r := u.Refit; r != nil {
			lines = append(lines, words.Bold("%s", u.Label()).Plain(": becomes the %s on %s, %s paid", r.Design.Name(), r.Ready, r.Cost))
		}
		if economy.BeyondRepair(u) {
			wrecks = append(wrecks, u.Tag)
		} else if e := w.Estimate(u, economy.AllWork); len(e.Charges)+len(e.Left) > 0 {
			needy = append(needy, u.Tag)
		}
	}
	if len(needy) > 0 {
		lines = append(lines, words.Plain("Needing work that is not ordered: %s. See ", economy.ListTags(needy)).Code("/repair quote"))
	}
	if len(wrecks) > 0 {
		lines = append(lines, words.Plain("Beyond repair: %s", economy.ListTags(wrecks)))
	}
	return lines
}

func repairCancel() *slash.Command {
	c := slash.NewOrder("cancel", "Call off unfinished repairs and refits, and get the money back", slash.Visitors).Public()
	which := options.Force(c, "The force")
	tag := options.ForceUnit(c, which, "The unit's tag (default: all of yours under repair)")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		s, err := servedForce(call, which.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		f := &s.Value
		units, err := chosenUnits(call, f, tag)
		if err != nil {
			return slash.Reply{}, err
		}
		units = slices.DeleteFunc(units, func(u *force.Unit) bool { return u.Repair == nil && u.Refit == nil })
		if len(units) == 0 {
			return slash.Reply{}, rules.Refuse("There is no such repair to call off in %s. /repair list shows what is under way.", f.Name)
		}
		cancelled := economy.RepairsCancelled{Account: game.ForceRef(s), Units: force.Tags(units)}
		for _, u := range units {
			cancelled.Amount += economy.Cancel(f, u)
		}
		return refund(call, s, cancelled)
	})
}
