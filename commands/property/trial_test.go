package property_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/store"
)

// step is one line of a script.
type step struct {
	who   rules.UserID
	where store.ChannelID
	text  string
	// command is nil for a line that is no command, such as a tap or the clock.
	command *slash.Command
	// secret is set on a step that the twin campaign gets in other words.
	secret *secret
}

func (s step) line() string { return s.saying(s.text) }

func (s step) saying(text string) string {
	switch {
	case s.where != mainChannel:
		return fmt.Sprintf("as %s in %s: %s", s.who, s.where, text)
	case s.who != gamemaster:
		return fmt.Sprintf("as %s: %s", s.who, text)
	}
	return text
}

// onlyReads is true of a step that the store itself keeps from writing.
func (s step) onlyReads() bool {
	return s.command != nil && s.command.IsLookUp || s.isTyping()
}

// isTyping is true of a step that only asks for suggestions.
func (s step) isTyping() bool { return strings.HasPrefix(s.text, "!complete") }

// rulesOnHits is true of a gamemaster's last word on pilots' hits, which can spare one whom the battle killed.
func (s step) rulesOnHits() bool {
	return strings.HasPrefix(s.text, "/battle end") && strings.Contains(s.text, " hits:")
}

// property is something that must hold.
type property string

const (
	noInternalFault property = "no step is an internal fault"
	moneyAddsUp     property = "money adds up"
	xpAddsUp        property = "XP adds up to each sheet"
	nothingIsFree   property = "no round, armor point or life comes from nowhere"
	secretsAreKept  property = "a secret is kept"
	exportsTravel   property = "export, import and export give the same campaign"
)

// failure is a script whose last step breaks a property.
type failure struct {
	seed   int
	script []step
	broken property
	cause  error
}

// trial plays steps, and checks each. It plays no more after a failure, or once the campaign is deleted.
type trial struct {
	site   *site
	seed   int
	table  *table
	script []step
	// only, if set, is the one property that is checked.
	only    property
	failure *failure
	deleted bool

	state *state
	// venues says where each battle is fought, which an export leaves out.
	venues   map[rules.SheetID]store.ChannelID
	treasury treasury
	depot    depot
	doorman  doorman
	// twin is nil unless a secret is being kept.
	twin  *twin
	count counts
}

func newTrial(s *site, seed int) *trial {
	return &trial{
		site: s, seed: seed, table: newTable(s, seed), state: &state{}, venues: map[rules.SheetID]store.ChannelID{},
		treasury: newTreasury(), depot: newDepot(), doorman: newDoorman(), count: counts{},
	}
}

func (tr *trial) close() {
	tr.table.close()
	tr.dropTwin()
}

func (tr *trial) check(p property, holds func() error) {
	if tr.failure != nil || tr.only != "" && tr.only != p {
		return
	}
	if err := holds(); err != nil {
		tr.failure = &failure{seed: tr.seed, script: tr.script, broken: p, cause: err}
	}
}

func (tr *trial) play(s step) answer {
	if tr.failure != nil || tr.deleted {
		return nil
	}
	tr.script = append(tr.script, s)
	a := tr.table.play(s.line())
	if *scriptFlag && tr.only == "" {
		printStep(s, a)
	}
	tr.check(noInternalFault, tr.table.internalFault)
	c := change{before: tr.state, after: tr.state}
	// A refusal is rolled back, but what was due may have run beside it.
	if !s.onlyReads() && !a.refused() || len(a) > 1 {
		c = tr.audit(s, a)
	}
	tr.check(secretsAreKept, func() error { return tr.compareWithTwin(s, a, c) })
	tr.count.note(s, a, c)
	return a
}

func (tb *table) internalFault() error {
	if tb.log.Len() == 0 {
		return nil
	}
	return errors.New(strings.ReplaceAll(tb.log.String(), `\n`, "\n"))
}

// audit reads the campaign after a step that may have changed it, and checks its books.
func (tr *trial) audit(s step, a answer) change {
	before := tr.state
	export, err := tr.table.clerk.export(mainChannel)
	if err != nil && strings.Contains(err.Error(), "no campaign") {
		tr.deleted = true
		tr.dropTwin()
		return change{before: tr.state, after: tr.state}
	}
	var after *state
	if err == nil {
		after, err = readState(export, before)
	}
	if err != nil {
		tr.check(exportsTravel, func() error { return err })
		return change{before: before, after: before}
	}
	tr.state = after
	c := changeBetween(before, after)
	for _, e := range c.events {
		if e.Kind == "battle.began" || e.Kind == "battle.brought" {
			tr.venues[e.Battle.ID] = venueOf(e.Battle, s, a)
		}
	}
	c.hitsRuled = c.tells("battle.ended") && slices.ContainsFunc(tr.script, step.rulesOnHits)
	tr.doorman.watch(s, a, c)
	tr.check(moneyAddsUp, func() error { return tr.treasury.check(c) })
	tr.check(xpAddsUp, func() error { return checkXP(after) })
	tr.check(nothingIsFree, func() error { return tr.depot.check(c) })
	if tr.seed <= lastSeedToImportAlways {
		tr.checkTravels()
	}
	return c
}

// venueOf goes by a battle's status message, since a new thread or the clock can start one away from the step's own channel.
func venueOf(fought rules.Ref, s step, a answer) store.ChannelID {
	for _, m := range slices.Backward(a) {
		if strings.HasPrefix(m.Text, "Status: "+fought.Name) {
			return m.Channel
		}
	}
	return s.where
}

func (tr *trial) checkTravels() {
	if tr.state.export != nil {
		tr.check(exportsTravel, func() error { return tr.site.elsewhere.checkTravels(tr.state.export) })
		tr.count[imported]++
	}
}
