package economy

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"adjutant/commands/cards"
	"adjutant/commands/game"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/battlevalue"
	"adjutant/rules/campaign"
	"adjutant/rules/economy"
	"adjutant/rules/force"
	"adjutant/rules/market"
	"adjutant/rules/megamek"
	"adjutant/rules/names"
	"adjutant/rules/price"
	"adjutant/rules/refit"
	"adjutant/rules/typed"
	"adjutant/rules/unit"
	"adjutant/rules/words"
)

// refitOptions say what a unit is to become.
type refitOptions struct {
	tag, variant, remove slash.Input[string]
	fitting              slash.Input[refit.Fitting]
	assent               assent
	waived               waivers
}

func repairRefit() *slash.Command {
	c := slash.NewOrder("refit", "Rebuild a machine as a variant, or fit a rotary autocannon or computer", slash.Visitors).Public()
	which := ownForceOption(c)
	o := refitOptions{
		tag:     options.ForceUnit(c, which, "The unit's tag (default: list them)"),
		variant: c.Text("variant", "Another model of its chassis", slash.SearchLength).CompletedBy(options.CompleteDesign),
		fitting: slash.Choice(c, "fit", "Equipment from the stores to build in", refit.Fittings()...),
		remove:  c.Text("remove", "What to take out for it, such as AC/10, Small Laser (default: suggested)", options.ListLength),
		assent:  declareAssent(c),
		waived:  declareWaivers(c),
	}
	return c.Does(forOwnForce(which, o.refit))
}

func (o refitOptions) refit(call *slash.Call, s *game.ForceSheet) (slash.Reply, error) {
	if !o.tag.Given(call) {
		return askWhatToRefit(call, s)
	}
	u, err := unitAtHome(call, s, o.tag.Get(call))
	if err != nil {
		return slash.Reply{}, err
	}
	if err := cmp.Or(refit.MayRefit(u), o.waived.admit(call)); err != nil {
		return slash.Reply{}, err
	}
	w := economy.Workshop{Campaign: call.Campaign, Force: &s.Value, Free: o.waived.free.Get(call)}
	var plan refit.Plan
	var out []refit.Piece
	switch {
	case o.variant.Given(call) && o.fitting.Given(call), o.remove.Given(call) && !o.fitting.Given(call):
		err = rules.Refuse("Give either variant:, or fit: with any remove:.")
	case o.variant.Given(call):
		plan, err = planVariant(call, u, o.variant.Get(call))
	case o.fitting.Given(call):
		plan, out, err = o.planFitting(call, u)
	default:
		return refitPage(call, w, u)
	}
	if err != nil {
		return slash.Reply{}, err
	}
	quote := refit.Price(w, u, plan)
	if confirmed, err := o.assent.given(call, quoteMark(call, quote.Work.Cost)); !confirmed {
		return o.preview(call, s, u, quote, out), err
	}
	return o.order(call, s, w, u, quote)
}

func askWhatToRefit(call *slash.Call, s *game.ForceSheet) (slash.Reply, error) {
	units, err := unitsAtHome(call, s)
	entries := refitEntries(&s.Value, units.Home)
	if err == nil && len(entries) == 0 {
		err = rules.Refuse("You have nothing in %s to refit now. Name a unit to hear why.", s.Value.Name)
	}
	reply := slash.Say(words.Plain("Which machine?"))
	reply.Private = true
	addMenu(&reply, "Refit", entries)
	return reply, err
}

// variantsOf reads the designs of a unit's chassis and weight: the campaign's own, and then the library's.
func variantsOf(call *slash.Call, u *force.Unit) (variants []unit.Design, err error) {
	designs, err := call.Designs()
	if err != nil {
		return nil, err
	}
	for _, index := range []*megamek.Index{designs.Own, designs.Library} {
		for listing := range index.Search(u.Design.Chassis) {
			listed := func(d unit.Design) bool { return d.Name() == listing.Name() }
			if index == designs.Library && listing.Chassis != u.Design.Chassis || slices.ContainsFunc(variants, listed) {
				continue
			}
			d, err := designs.Load(listing.Name())
			if err != nil {
				return nil, err
			}
			if d.Chassis == u.Design.Chassis {
				variants = append(variants, d)
			}
		}
	}
	return variants, nil
}

// planVariant lets the model alone name a variant.
func planVariant(call *slash.Call, u *force.Unit, wanted string) (refit.Plan, error) {
	variants, err := variantsOf(call, u)
	if err != nil {
		return refit.Plan{}, err
	}
	index := names.NewIndex("variant", variants, func(d unit.Design) []string { return []string{d.Name(), d.Model} })
	variant, unknown := index.Find(wanted)
	if unknown != nil { // a design of another chassis is refused for that reason
		if variant, err = call.FindDesign(wanted); err != nil {
			return refit.Plan{}, unknown
		}
	}
	return refit.Variant(u, variant, call.Today().Year())
}

func (o refitOptions) planFitting(call *slash.Call, u *force.Unit) (plan refit.Plan, out []refit.Piece, err error) {
	if o.remove.Given(call) {
		out, err = refit.FindPieces(&u.Design, typed.List(o.remove.Get(call)))
	} else {
		out, err = refit.MakeRoom(u, o.fitting.Get(call))
	}
	if err != nil {
		return plan, nil, err
	}
	plan, err = refit.Fit(u, o.fitting.Get(call), out)
	return plan, out, err
}

// refitPage offers all that a unit can become.
func refitPage(call *slash.Call, w economy.Workshop, u *force.Unit) (slash.Reply, error) {
	variants, err := variantsOf(call, u)
	become := func(label string) slash.Button {
		return tap(label, "repair refit", w.Force).With("unit", string(u.Tag))
	}
	note := func(plan refit.Plan) string {
		q := refit.Price(w, u, plan)
		if len(q.Lacking) > 0 {
			return fmt.Sprintf("%s · %s", battlevalue.Of(&plan.Design), quotedCost(q))
		}
		return fmt.Sprintf("%s · %s · %s", battlevalue.Of(&plan.Design), quotedCost(q), q.Work.Ready.Month())
	}
	var models, fittings []slash.Entry
	for _, variant := range variants {
		if plan, refusal := refit.Variant(u, variant, call.Today().Year()); refusal == nil {
			models = append(models, become(variant.Name()).With("variant", variant.Name()).Entry(note(plan)))
		}
	}
	for _, fitting := range refit.Fittings() {
		out, noRoom := refit.MakeRoom(u, fitting)
		if plan, refusal := refit.Fit(u, fitting, out); noRoom == nil && refusal == nil {
			fittings = append(fittings, become(string(fitting)).With("fit", string(fitting)).Entry(note(plan)))
		}
	}
	reply := slash.Reply{Title: "Refit " + u.Label(), Private: true, Footer: cards.RestsOnHouse("the labor and the time")}
	reply.Add(words.Plain("%s · %s", machineFacts(&u.Design), price.Of(&u.Design)))
	switch {
	case len(models) == 0:
		reply.Add(words.Plain("No other model of it is at hand for %d.", call.Today().Year()))
	case len(models) > slash.MaxEntries:
		reply.Add(words.Plain("It has %d other models. Name one that is not listed with ", len(models)).Code("/repair refit variant:"))
	}
	addMenu(&reply, "Another model", models)
	addMenu(&reply, "Fit new equipment", fittings)
	reply.Buttons = backToMarket(w.Force)
	return reply, err
}

func (o refitOptions) preview(call *slash.Call, s *game.ForceSheet, u *force.Unit, q refit.Quote, out []refit.Piece) slash.Reply {
	f, will := &s.Value, &q.Work.Design
	reply := slash.Reply{Title: fmt.Sprintf("%s as the %s: %s", u.Label(), will.Name(), quotedCost(q)), Private: true}
	reply.Footer = cards.RestsOnHouse("the labor and the time")
	change := words.Plain("%s becomes %s.", battlevalue.Of(&u.Design), battlevalue.Of(will))
	if len(q.Lacking) == 0 {
		change = change.Plain(" Ready %s.", q.Work.Ready)
	}
	reply.Add(change)
	reply.Add(quoteLines(q)...)
	if !refit.Whole(u) {
		reply.Add(words.Plain("It is finished only once the machine has no damage."))
	}
	cost := q.Work.Cost
	if o.waived.free.Get(call) {
		cost = 0
	}
	standing, affordable := affordLine(call, s, cost)
	reply.Add(standing)
	reply.AddField("Weapons afterwards", words.Lines(will.WeaponLines()...)...)
	reply.AddField("Ammunition afterwards", words.Lines(unit.Damage{}.AmmoLines(will)...)...)

	again := func(label string) slash.Button { return call.Again(label).With("force", f.Name) }
	if pieces := refit.Pieces(&u.Design); o.fitting.Given(call) {
		var items []slash.Entry
		for _, p := range pieces[:min(len(pieces), slash.MaxEntries)] {
			items = append(items, slash.Item(p.Name, fmt.Sprintf("%gt, %s", p.Tons, p.Place), p.Name, slices.Contains(out, p)))
		}
		if len(items) > 0 {
			reply.Menus = append(reply.Menus, again("Take out").Checklist(o.remove.Name, items...))
		}
	}
	if len(q.Lacking) > 0 {
		reply.Add(words.Plain("First the stores need %s.", rules.AllOf(q.LackingNames())))
		reply.Buttons = requisitionButtons(f, q.Lacking)
	} else if affordable {
		reply.Buttons = append(reply.Buttons, confirming(call, again("Refit it").Highlighted(), quoteMark(call, q.Work.Cost)))
	}
	reply.Buttons = append(reply.Buttons, tap("Back", "repair refit", f).With("unit", string(u.Tag)).InPlace())
	return reply
}

// quotedCost does not pass for the whole price while the stores lack a part.
func quotedCost(q refit.Quote) string {
	if len(q.Lacking) > 0 {
		return fmt.Sprintf("%s, and parts to order first", q.Work.Cost)
	}
	return q.Work.Cost.String()
}

func quoteLines(q refit.Quote) (lines []words.Text) {
	for _, bought := range q.Bought {
		lines = append(lines, words.Plain("· %s, %s", counted(bought.Name, bought.Count), bought.Cost))
	}
	if len(q.Work.Spares) > 0 {
		lines = append(lines, words.Plain("· needs from the stores: %s", market.ListParts(q.Work.Spares)))
	}
	lines = append(lines, words.Plain("· building the parts in, %s", q.Fitting))
	lines = append(lines, words.Plain("· %s of labor, %s", rules.Count(q.Hours, "hour"), q.Labor))
	if len(q.Work.Removed) > 0 {
		lines = append(lines, words.Plain("To the stores: %s.", market.ListParts(q.Work.Removed)))
	}
	return lines
}

// requisitionButtons lead to the price of each lacking part that the quartermaster supplies.
func requisitionButtons(f *force.Force, lacking []economy.Goods) (buttons []slash.Button) {
	const tonsAimedByATon = 4
	for _, goods := range lacking {
		if !economy.Restricted(goods.Item) {
			continue
		}
		quote := tap("Order "+goods.String(), "supply quote", f).With("item", string(goods.Item))
		if goods.Item == force.ItemName(refit.Computer) {
			quote = quote.With("tons", strconv.Itoa(tonsAimedByATon*goods.Quantity))
		} else {
			quote = quote.With("count", strconv.Itoa(goods.Quantity))
		}
		buttons = append(buttons, quote)
	}
	return buttons
}

func (o refitOptions) order(call *slash.Call, s *game.ForceSheet, w economy.Workshop, u *force.Unit, q refit.Quote) (slash.Reply, error) {
	ordered, err := refit.Order(game.ForceRef(s), w, u, q)
	if err != nil {
		return slash.Reply{}, err
	}
	var done []rules.Fact
	if o.waived.now.Get(call) {
		if !refit.Whole(u) {
			return slash.Reply{}, rules.Refuse("%s must be mended before it is rebuilt. Use /repair order now:true first.", u.Label())
		}
		ordered.Ready = campaign.Date{}
		done = append(done, refit.Finish(w.Force, u))
	}
	reply, err := pay(call, s, ordered, done...)
	reply.Footer = cards.RestsOnHouse("the labor and the time")
	return reply, err
}
