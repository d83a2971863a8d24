package economy

import (
	"cmp"
	"errors"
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

// repairBill is the work put in hand by one order, or by a quote whose force is then not stored.
type repairBill struct {
	units     []*force.Unit
	estimates []economy.Estimate
	total     rules.CBills
	// left says, unit by unit, what cannot be mended.
	left []string
}

func drawUpRepairs(w economy.Workshop, units []*force.Unit, work economy.Work) (b repairBill) {
	for _, u := range units {
		e := w.Estimate(u, work)
		for _, why := range e.Left {
			b.left = append(b.left, u.Label()+": "+why)
		}
		if len(e.Charges) > 0 {
			w.Order(u, e)
			cost, _ := e.Total()
			b.units, b.estimates, b.total = append(b.units, u), append(b.estimates, e), b.total+cost
		}
	}
	return b
}

// nothingToDo explains a bill with no work on it.
func (b repairBill) nothingToDo(f *force.Force, units []*force.Unit) string {
	subject := f.Name
	if len(units) == 1 {
		subject = units[0].Label()
	}
	why := subject + " needs no such work."
	if slices.ContainsFunc(units, func(u *force.Unit) bool { return u.Repair != nil }) {
		why = subject + " needs no such work besides what /repair list shows."
	}
	if len(b.left) > 0 {
		why = "Nothing can be done for " + subject + ". " + strings.Join(b.left[:min(len(b.left), 4)], " ")
	}
	return why
}

// itemize shows one unit's bill in full. Several take a line each, with the detail attached.
func (b repairBill) itemize(reply *slash.Reply) {
	var detail []string
	for i, u := range b.units {
		cost, minutes := b.estimates[i].Total()
		line := words.Bold("%s", u.Label()).Plain(": %s, %s", cost, workTime(minutes))
		if u.Repair != nil {
			line = line.Plain(", ready %s", u.Repair.Ready)
		}
		reply.Add(line)
		detail = append(detail, line.String())
		for _, c := range b.estimates[i].Charges {
			charge := fmt.Sprintf("%s, %s: %s", c.Work, c.Cost, strings.Join(c.What, ", "))
			if detail = append(detail, "  "+charge); len(b.units) == 1 {
				reply.Add(words.Plain("· %s", charge))
			}
		}
	}
	if len(b.units) > 1 {
		reply.Attach("repairs.txt", detail)
	}
	reply.AddField("Left as it is", words.Lines(b.left...)...)
	reply.Footer = cards.RestsOnHouse("the prices and times")
}

func workTime(minutes int) string { return rules.Count((minutes+59)/60, "hour") + " of work" }

// chosenUnits gives the unit that the option names or, if it was left out, all that the asker tends.
func chosenUnits(call *slash.Call, f *force.Force, tag slash.Input[string]) ([]*force.Unit, error) {
	if tag.Given(call) {
		u, err := tendedUnit(call, f, tag.Get(call))
		return []*force.Unit{u}, err
	}
	return slices.DeleteFunc(f.Units(), func(u *force.Unit) bool { return !tends(call, f, u) }), nil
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
			if units = f.Units(); wanted.unit.Given(call) {
				u, err := f.Find(wanted.unit.Get(call))
				if err != nil {
					return slash.Reply{}, err
				}
				units = []*force.Unit{u}
			}
		}
		work := wanted.work.Or(call, economy.AllWork)
		bill := drawUpRepairs(economy.Workshop{Campaign: call.Campaign, Force: f}, units, work)
		if len(bill.units) == 0 {
			return slash.Say(words.Plain("%s", bill.nothingToDo(f, units))), nil
		}
		reply := slash.Reply{Title: fmt.Sprintf("Repairs for %s would cost %s", f.Name, bill.total)}
		bill.itemize(&reply)
		reply.Add(game.ForceAccount(s).Standing(call.Session))
		if mayOrder {
			order := slash.NewButton("Order it", "repair order").With("force", f.Name).With("work", string(work)).With("quoted", quoteMark(call, bill.total))
			if wanted.unit.Given(call) {
				order = order.With("unit", string(units[0].Tag))
			}
			reply.Buttons = []slash.Button{order.Only(call.User.ID)}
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
	wanted, waived := declareRepairOptions(c), declareWaivers(c)
	quoted := c.Text("quoted", "", slash.NameLength).Hidden()
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		s, err := servedForce(call, wanted.force.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		f, payer := &s.Value, game.ForceAccount(s)
		units, err := chosenUnits(call, f, wanted.unit)
		if err := cmp.Or(err, waived.admit(call), refuseInBattle(call, s)); err != nil {
			return slash.Reply{}, err
		}
		bill := drawUpRepairs(economy.Workshop{Campaign: call.Campaign, Force: f, Free: waived.free.Get(call)}, units, wanted.work.Or(call, economy.AllWork))
		switch {
		case len(bill.units) == 0:
			return slash.Reply{}, rules.Refuse("%s", bill.nothingToDo(f, units))
		case quoted.Given(call) && quoted.Get(call) != quoteMark(call, bill.total):
			return slash.Reply{}, rules.Refuse("That quote is out of date. Ask for another with /repair quote.")
		}
		reply := slash.Reply{Title: fmt.Sprintf("%s orders repairs for %s", f.Name, bill.total)}
		if waived.free.Get(call) {
			reply.Title = f.Name + " gets repairs at no cost"
		} else if err := payer.Spend(call.Session, bill.total, "Repairs to "+tagsOf(bill.units)); err != nil {
			return slash.Reply{}, err
		}
		if waived.now.Get(call) {
			reply.Title += ", done at once"
			for _, u := range bill.units {
				economy.Finish(f, u)
			}
		}
		bill.itemize(&reply)
		reply.Add(payer.Standing(call.Session))
		return reply, game.Forces().Put(call.Session, s)
	})
}

func tagsOf(units []*force.Unit) string {
	tags := make([]force.Tag, len(units))
	for i, u := range units {
		tags[i] = u.Tag
	}
	return rules.Excerpt(rules.AllOf(tags), slash.SearchLength)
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
		if len(reply.Fields) == 0 {
			reply.Add(words.Plain("No unit is under repair, or needs it."))
		}
		return reply, nil
	})
}

func repairLines(w economy.Workshop) (lines []words.Text) {
	var needy, wrecks []*force.Unit
	for _, u := range w.Force.Units() {
		if r := u.Repair; r != nil {
			lines = append(lines, words.Bold("%s", u.Label()).Plain(": ready %s, %s paid", r.Ready, r.Cost))
		}
		if economy.BeyondRepair(u) {
			wrecks = append(wrecks, u)
		} else if e := w.Estimate(u, economy.AllWork); len(e.Charges)+len(e.Left) > 0 {
			needy = append(needy, u)
		}
	}
	if len(needy) > 0 {
		lines = append(lines, words.Plain("Needing work that is not ordered: %s. See ", tagsOf(needy)).Code("/repair quote"))
	}
	if len(wrecks) > 0 {
		lines = append(lines, words.Plain("Beyond repair: %s", tagsOf(wrecks)))
	}
	return lines
}

func repairCancel() *slash.Command {
	c := slash.NewOrder("cancel", "Call off unfinished repairs, and get the money back", slash.Visitors).Public()
	which := options.Force(c, "The force")
	tag := options.ForceUnit(c, which, "The unit's tag (default: all of yours under repair)")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		s, err := servedForce(call, which.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		f, payee := &s.Value, game.ForceAccount(s)
		units, err := chosenUnits(call, f, tag)
		if err != nil {
			return slash.Reply{}, err
		}
		if units = slices.DeleteFunc(units, func(u *force.Unit) bool { return u.Repair == nil }); len(units) == 0 {
			return slash.Reply{}, rules.Refuse("There is no such repair to call off in %s. /repair list shows what is under way.", f.Name)
		}
		var refund rules.CBills
		for _, u := range units {
			refund += u.Repair.Cost
			economy.Cancel(f, u)
		}
		err = errors.Join(payee.Post(call.Session, refund, "Refund: repairs to "+tagsOf(units)), game.Forces().Put(call.Session, s))
		return slash.Say(words.Bold("%s", f.Name).Plain(" calls off the repairs to %s, and gets back %s.", tagsOf(units), refund), payee.Standing(call.Session)), err
	})
}
