package economy

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/economy"
	"adjutant/rules/force"
	"adjutant/store"
)

const upkeepReason = "Upkeep"

// PayAndHeal is the characters' part of the economy's month. Their own month
// calls it with the sheets that it has read, and stores them afterwards.
func PayAndHeal(call *slash.Call, d *game.Month) error {
	all, err := game.CharactersInPlay(call.Session)
	if err != nil {
		return err
	}
	if !call.Campaign.Settings.Economy {
		return nil
	}
	var payroll rules.CBills
	paid, figures := 0, call.Campaign.Settings.House
	for _, s := range all {
		c := &s.Value
		if pay, reason := economy.Pay(c, figures); pay > 0 {
			if err := game.CharacterAccount(s.ID, c.Name).Post(call.Session, pay, reason); err != nil {
				return err
			}
			d.Detail(c.Name, rules.Note{Text: pay.Signed() + " · " + reason})
			payroll, paid = payroll+pay, paid+1
		}
		if news := economy.HealWounds(c, figures); news != "" {
			d.Report(c.Name, rules.Note{Text: news})
			d.UsesHouseFigures("healing")
		}
		if err := game.Characters().Put(call.Session, s); err != nil {
			return err
		}
	}
	if paid > 0 {
		d.Report("", rules.Note{Text: fmt.Sprintf("Payday: %s to %s.", payroll, rules.Count(paid, "character"))})
		d.UsesHouseFigures("pay")
	}
	return nil
}

func EconomyMonth(call *slash.Call, d *game.Month) error {
	if !call.Campaign.Settings.Economy {
		return nil
	}
	if err := recurringMonth(call, d); err != nil {
		return err
	}
	all, err := call.Stored.Sheets(game.Forces().Kind)
	if err != nil {
		return err
	}
	for _, stored := range all {
		if err := forceMonth(call, d, stored); err != nil {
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
	*game.ForceSheet
	order   *slash.Call
	digest  *game.Month
	account game.Account
	changed bool
}

func forceMonth(call *slash.Call, d *game.Month, stored store.Sheet) error {
	keepsBooks, err := call.Stored.Opened(store.CBills, stored.ID)
	if err != nil || !keepsBooks && !mayHaveChores(stored) {
		return err
	}
	s, err := game.Forces().Decode(stored)
	if err != nil {
		return err
	}
	c := chores{ForceSheet: s, order: call, digest: d, account: game.ForceAccount(s)}
	if err := errors.Join(c.mend(), c.rollRequisitions()); err != nil {
		return err
	}
	if keepsBooks {
		err = c.payUpkeep()
	}
	if !c.changed {
		return err
	}
	return errors.Join(err, game.Forces().Put(call.Session, s))
}

func (c *chores) report(text string) {
	c.digest.Report(c.account.Name, rules.Note{Text: text, Audience: c.account.Audience})
}

// usesHouseFigures credits the house figures, unless that would tell of a secret force.
func (c *chores) usesHouseFigures(what string) {
	if !c.account.Audience.Secret() {
		c.digest.UsesHouseFigures(what)
	}
}

// mend finishes the repairs that are due and heals the pilots. Both wait while the force is in a battle.
func (c *chores) mend() error {
	call, f := c.order, &c.Value
	due := func(u *force.Unit) bool { return u.Repair != nil && !call.Today().Before(u.Repair.Ready) }
	if !slices.ContainsFunc(f.Units(), due) && !slices.ContainsFunc(f.Units(), economy.Recovering) {
		return nil
	}
	if fighting, err := battleOf(call, c.ID); fighting != "" || err != nil {
		c.digest.Detail(f.Name, rules.Note{Text: "Repairs and healing wait for the end of " + fighting, Audience: c.account.Audience})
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
	if err := game.SeatCharacters(call.Session, f); err != nil {
		return err
	}
	for _, news := range economy.HealPilots(f, call.Campaign.Settings.House) {
		c.changed = true
		c.report(news)
		c.usesHouseFigures("healing")
	}
	return nil
}

func (c *chores) rollRequisitions() (err error) {
	call, f := c.order, &c.Value
	for _, r := range slices.Clone(f.Requisitions) {
		if call.Today().Before(r.Due) {
			continue
		}
		if c.usesHouseFigures("the odds of supply"); c.digest.Preview {
			c.report(fmt.Sprintf("Will roll 2D6 for %s, needing %d+", economy.Wanted(r), r.Target))
			continue
		}
		answer := economy.RollFor(f, r, call.Campaign.Calendar, call.MonthDice().For("force %d", c.ID).SeenBy(c.account.Audience))
		c.changed = true
		c.report(answer.News)
		err = errors.Join(err, c.account.Post(call.Session, answer.Refund, "Refund: "+economy.Wanted(r)))
	}
	return err
}

// payUpkeep is owed whether or not the force can pay it.
func (c *chores) payUpkeep() error {
	call := c.order
	upkeep := economy.Upkeep(&c.Value, call.Campaign.Settings.House)
	if upkeep == 0 {
		return nil
	}
	if err := c.account.Post(call.Session, -upkeep, upkeepReason); err != nil {
		return err
	}
	booked(c.digest, c.account, (-upkeep).Signed()+" · "+upkeepReason)
	c.usesHouseFigures("upkeep")
	balance, err := c.account.Balance(call.Session)
	if balance < 0 {
		booked(c.digest, c.account, "In debt, and can buy nothing until that is paid off")
	}
	return err
}
