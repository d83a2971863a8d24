package commands

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/campaign"
	"adjutant/rules/economy"
	"adjutant/rules/fielded"
	"adjutant/rules/force"
)

// repairOptions say what work is wanted on which units.
type repairOptions struct {
	force, unit option[string]
	work        option[economy.Work]
}

func (c *Command) repairOptions() repairOptions {
	which := c.force("The force")
	return repairOptions{
		force: which,
		unit:  c.forceUnit(which, "The unit's tag (default: all of yours that need it)"),
		work:  choice(c, "work", "Which work (default: all)", economy.Works()...),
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
func (b repairBill) itemize(reply *Reply) {
	var detail []string
	for i, u := range b.units {
		cost, minutes := b.estimates[i].Total()
		line := bold("%s", u.Label()).plain(": %s, %s", cost, workTime(minutes))
		if u.Repair != nil {
			line = line.plain(", ready %s", u.Repair.Ready)
		}
		reply.add(line)
		detail = append(detail, line.String())
		for _, c := range b.estimates[i].Charges {
			charge := fmt.Sprintf("%s, %s: %s", c.Work, c.Cost, strings.Join(c.What, ", "))
			if detail = append(detail, "  "+charge); len(b.units) == 1 {
				reply.add(plain("· %s", charge))
			}
		}
	}
	if len(b.units) > 1 {
		reply.attach("repairs.txt", detail)
	}
	reply.field("Left as it is", plainLines(b.left...)...)
	reply.Footer = restsOnHouse("the prices and times")
}

func workTime(minutes int) string { return rules.Count((minutes+59)/60, "hour") + " of work" }

// chosenUnits gives the unit that the option names or, if it was left out, all that the asker tends.
func chosenUnits(o *order, f *force.Force, tag option[string]) ([]*force.Unit, error) {
	if tag.given(o) {
		u, err := tendedUnit(o, f, tag.get(o))
		return []*force.Unit{u}, err
	}
	return slices.DeleteFunc(f.Units(), func(u *force.Unit) bool { return !tends(o, f, u) }), nil
}

func repairQuote() *Command {
	c := newLookUp("quote", "What repairs and reloads would cost, and when they would be done", visitors)
	wanted := c.repairOptions()
	return c.shows(func(o *order) (Reply, error) {
		s, err := findForce(o, wanted.force.get(o))
		if err != nil {
			return Reply{}, err
		}
		f := &s.value
		units, notYours := chosenUnits(o, f, wanted.unit)
		mayOrder := notYours == nil && len(units) > 0
		if !mayOrder { // anyone may ask the price
			if units = f.Units(); wanted.unit.given(o) {
				u, err := f.Find(wanted.unit.get(o))
				if err != nil {
					return Reply{}, err
				}
				units = []*force.Unit{u}
			}
		}
		work := wanted.work.or(o, economy.AllWork)
		bill := drawUpRepairs(economy.Workshop{Campaign: o.campaign, Force: f}, units, work)
		if len(bill.units) == 0 {
			return say(plain("%s", bill.nothingToDo(f, units))), nil
		}
		reply := Reply{Title: fmt.Sprintf("Repairs for %s would cost %s", f.Name, bill.total)}
		bill.itemize(&reply)
		reply.add(forceAccount(s).standing(o))
		if mayOrder {
			order := button("Order it", "repair order").with("force", f.Name).with("work", string(work)).with("quoted", quoteMark(o, bill.total))
			if wanted.unit.given(o) {
				order = order.with("unit", string(units[0].Tag))
			}
			reply.Buttons = []Button{order.only(o.user.ID)}
		}
		return reply, nil
	})
}

// quoteMark holds a quote's button to its price and its month.
func quoteMark(o *order, price rules.CBills) string {
	return strconv.Itoa(o.campaign.Calendar.Months) + "/" + strconv.FormatInt(int64(price), 10)
}

func repairOrder() *Command {
	c := newOrder("order", "Pay for repairs and reloads, which the months then finish", visitors)
	wanted, waived := c.repairOptions(), c.waivers()
	quoted := c.text("quoted", "", nameLength).hidden()
	return c.does(func(o *order) (Reply, error) {
		s, err := servedForce(o, wanted.force.get(o))
		if err != nil {
			return Reply{}, err
		}
		f, payer := &s.value, forceAccount(s)
		units, err := chosenUnits(o, f, wanted.unit)
		if err := cmp.Or(err, waived.admit(o), refuseInBattle(o, s)); err != nil {
			return Reply{}, err
		}
		bill := drawUpRepairs(economy.Workshop{Campaign: o.campaign, Force: f, Free: waived.free.get(o)}, units, wanted.work.or(o, economy.AllWork))
		switch {
		case len(bill.units) == 0:
			return Reply{}, rules.Refuse("%s", bill.nothingToDo(f, units))
		case quoted.given(o) && quoted.get(o) != quoteMark(o, bill.total):
			return Reply{}, rules.Refuse("That quote is out of date. Ask for another with /repair quote.")
		}
		reply := Reply{Title: fmt.Sprintf("%s orders repairs for %s", f.Name, bill.total)}
		if waived.free.get(o) {
			reply.Title = f.Name + " gets repairs at no cost"
		} else if err := payer.spend(o, bill.total, "Repairs to "+tagsOf(bill.units)); err != nil {
			return Reply{}, err
		}
		if waived.now.get(o) {
			reply.Title += ", done at once"
			for _, u := range bill.units {
				economy.Finish(f, u)
			}
		}
		bill.itemize(&reply)
		reply.add(payer.standing(o))
		return reply, forces().put(o, s)
	})
}

func tagsOf(units []*force.Unit) string {
	tags := make([]force.Tag, len(units))
	for i, u := range units {
		tags[i] = u.Tag
	}
	return rules.Excerpt(rules.AllOf(tags), searchLength)
}

func repairList() *Command {
	c := newLookUp("list", "The units under repair, and those that need it", visitors)
	which := c.text("force", "One force (default: all)", searchLength).completedBy(forces().complete)
	return c.shows(func(o *order) (Reply, error) {
		all, err := forcesShown(o, which)
		if err != nil {
			return Reply{}, err
		}
		reply := Reply{Title: "Repairs on " + o.today().String()}
		for _, s := range all {
			reply.field(s.value.Name, repairLines(economy.Workshop{Campaign: o.campaign, Force: &s.value})...)
		}
		if len(reply.Fields) == 0 {
			reply.add(plain("No unit is under repair, or needs it."))
		}
		return reply, nil
	})
}

func repairLines(w economy.Workshop) (lines []Text) {
	var needy, wrecks []*force.Unit
	for _, u := range w.Force.Units() {
		if r := u.Repair; r != nil {
			lines = append(lines, bold("%s", u.Label()).plain(": ready %s, %s paid", r.Ready, r.Cost))
		}
		if economy.BeyondRepair(u) {
			wrecks = append(wrecks, u)
		} else if e := w.Estimate(u, economy.AllWork); len(e.Charges)+len(e.Left) > 0 {
			needy = append(needy, u)
		}
	}
	if len(needy) > 0 {
		lines = append(lines, plain("Needing work that is not ordered: %s. See ", tagsOf(needy)).code("/repair quote"))
	}
	if len(wrecks) > 0 {
		lines = append(lines, plain("Beyond repair: %s", tagsOf(wrecks)))
	}
	return lines
}

func repairCancel() *Command {
	c := newOrder("cancel", "Call off unfinished repairs, and get the money back", visitors)
	which := c.force("The force")
	tag := c.forceUnit(which, "The unit's tag (default: all of yours under repair)")
	return c.does(func(o *order) (Reply, error) {
		s, err := servedForce(o, which.get(o))
		if err != nil {
			return Reply{}, err
		}
		f, payee := &s.value, forceAccount(s)
		units, err := chosenUnits(o, f, tag)
		if err != nil {
			return Reply{}, err
		}
		if units = slices.DeleteFunc(units, func(u *force.Unit) bool { return u.Repair == nil }); len(units) == 0 {
			return Reply{}, rules.Refuse("There is no such repair to call off in %s. /repair list shows what is under way.", f.Name)
		}
		var refund rules.CBills
		for _, u := range units {
			refund += u.Repair.Cost
			economy.Cancel(f, u)
		}
		err = errors.Join(payee.post(o, refund, "Refund: repairs to "+tagsOf(units)), forces().put(o, s))
		return say(bold("%s", f.Name).plain(" calls off the repairs to %s, and gets back %s.", tagsOf(units), refund), payee.standing(o)), err
	})
}

// repairMark flags a unit under repair, unless the economy is off.
func repairMark(settings campaign.Settings, u *force.Unit) string {
	if u.Repair == nil || !settings.Economy {
		return ""
	}
	return "under repair until " + u.Repair.Ready.String()
}

// refuseUnderRepair keeps a unit from being discarded along with the money paid for its repair.
func refuseUnderRepair(o *order, u *force.Unit) error {
	if mark := repairMark(o.campaign.Settings, u); mark != "" {
		return rules.Refuse("%s is %s. Use /repair cancel first, which refunds the work.", u.Label(), mark)
	}
	return nil
}

// repairFlags warns of a side's units that are fielded before their repairs are done. A secret force keeps that to itself.
func (f *fight) repairFlags(role battle.Role) (lines []Text) {
	for _, u := range f.UnitsOf(role) {
		if u.Sheet == nil || f.Side(role).Forces[u.Force].Secret {
			continue
		}
		if mark := repairMark(f.Settings, fielded.Of(u).Now()); mark != "" {
			lines = append(lines, bold("%s", u).plain(" is %s, and fights with its damage.", mark))
		}
	}
	return lines
}
