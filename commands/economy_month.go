package commands

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/economy"
	"adjutant/rules/force"
	"adjutant/store"
)

const upkeepReason = "Upkeep"

// payAndHeal is the characters' part of the economy's month. Their own month
// calls it with the sheets that it has read, and stores them afterwards.
func payAndHeal(o *order, d *digest, all []*characterSheet) error {
	if !o.campaign.Settings.Economy {
		return nil
	}
	var payroll rules.CBills
	paid, figures := 0, o.campaign.Settings.House
	for _, s := range all {
		c := &s.value
		if pay, reason := economy.Pay(c, figures); pay > 0 {
			if err := characterAccount(s.id, c.Name).post(o, pay, reason); err != nil {
				return err
			}
			d.detail(c.Name, rules.Note{Text: pay.Signed() + " · " + reason})
			payroll, paid = payroll+pay, paid+1
		}
		if news := economy.HealWounds(c, figures); news != "" {
			d.report(c.Name, rules.Note{Text: news})
			d.restOn("healing")
		}
	}
	if paid > 0 {
		d.report("", rules.Note{Text: fmt.Sprintf("Payday: %s to %s.", payroll, rules.Count(paid, "character"))})
		d.restOn("pay")
	}
	return nil
}

func economyMonth(o *order, d *digest) error {
	if !o.campaign.Settings.Economy {
		return nil
	}
	if err := recurringMonth(o, d); err != nil {
		return err
	}
	all, err := o.books.Sheets(forces().kind)
	if err != nil {
		return err
	}
	for _, stored := range all {
		if err := forceMonth(o, d, stored); err != nil {
			return err
		}
	}
	return nil
}

// mayHaveChores spares the month from decoding a force, with all its designs, that has nothing under way.
func mayHaveChores(stored store.Sheet) bool {
	return slices.ContainsFunc([]string{`repair":`, `requisitions":`, `hits":`}, func(key string) bool { return strings.Contains(stored.JSON, key) })
}

// chores is one force's month.
type chores struct {
	*forceSheet
	order   *order
	digest  *digest
	account account
	changed bool
}

func forceMonth(o *order, d *digest, stored store.Sheet) error {
	keepsBooks, err := o.books.Opened(store.CBills, stored.ID)
	if err != nil || !keepsBooks && !mayHaveChores(stored) {
		return err
	}
	s, err := forces().decode(stored)
	if err != nil {
		return err
	}
	c := chores{forceSheet: s, order: o, digest: d, account: forceAccount(s)}
	if err := errors.Join(c.mend(), c.rollRequisitions()); err != nil {
		return err
	}
	if keepsBooks {
		err = c.payUpkeep()
	}
	if !c.changed {
		return err
	}
	return errors.Join(err, forces().put(o, s))
}

func (c *chores) report(text string) {
	c.digest.report(c.account.name, rules.Note{Text: text, Audience: c.account.audience})
}

// restOn credits the house figures, unless that would tell of a secret force.
func (c *chores) restOn(what string) {
	if !c.account.audience.Secret() {
		c.digest.restOn(what)
	}
}

// mend finishes the repairs that are due and heals the pilots. Both wait while the force is in a battle.
func (c *chores) mend() error {
	o, f := c.order, &c.value
	due := func(u *force.Unit) bool { return u.Repair != nil && !o.today().Before(u.Repair.Ready) }
	if !slices.ContainsFunc(f.Units(), due) && !slices.ContainsFunc(f.Units(), economy.Recovering) {
		return nil
	}
	if fighting, err := battleOf(o, c.id); fighting != "" || err != nil {
		c.digest.detail(f.Name, rules.Note{Text: "Repairs and healing wait for the end of " + fighting, Audience: c.account.audience})
		return err
	}
	var done []force.Tag
	for _, u := range f.Units() {
		if due(u) {
			economy.Finish(f, u)
			done, c.changed = append(done, u.Tag), true
		}
	}
	if len(done) > 0 {
		c.report("Repairs finished: " + rules.AllOf(done))
	}
	if err := seatCharacters(o, f); err != nil {
		return err
	}
	for _, news := range economy.HealPilots(f, o.campaign.Settings.House) {
		c.changed = true
		c.report(news)
		c.restOn("healing")
	}
	return nil
}

func (c *chores) rollRequisitions() (err error) {
	o, f := c.order, &c.value
	for _, r := range slices.Clone(f.Requisitions) {
		if o.today().Before(r.Due) {
			continue
		}
		if c.restOn("the odds of supply"); c.digest.preview {
			c.report(fmt.Sprintf("Will roll 2D6 for %s, needing %d+", economy.Wanted(r), r.Target))
			continue
		}
		answer := economy.RollFor(f, r, o.campaign.Calendar, o.monthDice().For("force %d", c.id).SeenBy(c.account.audience))
		c.changed = true
		c.report(answer.News)
		err = errors.Join(err, c.account.post(o, answer.Refund, "Refund: "+economy.Wanted(r)))
	}
	return err
}

// payUpkeep is owed whether or not the force can pay it.
func (c *chores) payUpkeep() error {
	o := c.order
	upkeep := economy.Upkeep(&c.value, o.campaign.Settings.House)
	if upkeep == 0 {
		return nil
	}
	if err := c.account.post(o, -upkeep, upkeepReason); err != nil {
		return err
	}
	c.digest.booked(c.account, (-upkeep).Signed()+" · "+upkeepReason)
	c.restOn("upkeep")
	balance, err := c.account.balance(o)
	if balance < 0 {
		c.digest.booked(c.account, "In debt, and can buy nothing until that is paid off")
	}
	return err
}
