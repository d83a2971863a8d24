package story

import (
	"cmp"
	"slices"

	"adjutant/commands/chronicle"
	"adjutant/rules"
	"adjutant/rules/aftermath"
	"adjutant/rules/battle"
	"adjutant/rules/character"
	"adjutant/rules/contract"
	"adjutant/rules/economy"
	"adjutant/rules/event"
	"adjutant/rules/market"
	"adjutant/rules/refit"
	"adjutant/rules/roleplay"
	"adjutant/rules/words"
	"adjutant/store"
)

// Memorable is how a fact joins the chronicle, which then tells it in its own words: as an entry's headline or detail,
// a month's news, or a turning point of a battle. A fact needs only the method, and no import.
type Memorable interface {
	// Memorable reports whether this one is worth telling years later.
	Memorable() bool
}

// worthTelling is true of what is told in its own words.
func worthTelling(fact rules.Fact) bool {
	switch fact := fact.(type) {
	case Memorable:
		return fact.Memorable()
	case rules.Verbatim,
		event.Happened, event.Rolled, event.RolledOnTable, event.Awarded,
		market.Bought, market.Sold, market.Hired, refit.Finished, economy.Lent, aftermath.Salvaged,
		contract.MissionFought, contract.EnemyBled, contract.CaptiveReturned:
		return true
	case character.Created, character.Posted, character.RankGiven, character.Followed, character.Retirement,
		character.Wounded, character.Imprisoned, character.Killed:
		return true
	}
	return false
}

// tell gives a moment for each of the events that belongs in a story.
func (ch *chronicler) tell(events []rules.Event) []chronicle.Moment {
	var moments []chronicle.Moment
	for _, event := range eachFateOnce(ch.unfolded(events)) {
		if moment, worth := ch.momentOf(event); worth {
			moment.Secret = !ch.Everyone().Sees(event.Audience)
			moments = append(moments, moment)
		}
	}
	return moments
}

// eachFateOnce is for a character who rode in a battle, whose fate both the unit and the sheet report.
// A death is told by the unit, which says where, and a wound or a capture by the sheet.
func eachFateOnce(events []rules.Event) []rules.Event {
	diedInCockpit, onSheet := map[string]bool{}, map[string]bool{}
	for _, e := range events {
		switch fact := e.Fact.(type) {
		case aftermath.CameHome:
			diedInCockpit[fact.Pilot.Name] = diedInCockpit[fact.Pilot.Name] || fact.Pilot.Killed
		case character.Wounded, character.Imprisoned:
			onSheet[e.Subject.Name] = true
		}
	}
	return slices.DeleteFunc(events, func(e rules.Event) bool {
		switch fact := e.Fact.(type) {
		case aftermath.CameHome:
			return !fact.Pilot.Killed && onSheet[cmp.Or(fact.Pilot.Name, fact.Crew.Name)]
		case character.Killed:
			return diedInCockpit[e.Subject.Name]
		}
		return false
	})
}

// unfolded gives each fact its own type, and each change to a character an event of its own, with the character as its subject.
// It drops a fact that cannot be read.
func (ch *chronicler) unfolded(events []rules.Event) []rules.Event {
	var all []rules.Event
	var who rules.Ref
	for _, event := range events {
		fact, err := ch.Names().Facts.Open(event.Fact)
		if err != nil {
			continue
		}
		var changes []rules.Event
		switch fact := fact.(type) {
		case character.Changed:
			who, changes = fact.Character, fact.Changes
		case character.AlsoChanged:
			changes = []rules.Event{fact.Change}
		default:
			event.Fact = fact
			all = append(all, event)
		}
		for _, change := range ch.unfolded(changes) {
			all = append(all, rules.Event{Fact: change.Fact, Audience: event.Audience, Subject: who})
		}
	}
	return all
}

func (ch *chronicler) momentOf(e rules.Event) (moment chronicle.Moment, worth bool) {
	switch fact := e.Fact.(type) {
	case contract.Accepted:
		return chronicle.Moment{Opens: contractCard(fact), Contractor: fact.Force.ID}, true
	case contract.Ended:
		if ch.leavesOut(e) {
			fact.Amount = 0
		}
		return chronicle.Moment{Line: pageLine(fact.Words(ch.Names())), Contractor: fact.Account.ID, Closes: true}, true
	case contract.Salvaged:
		moment.Contractor = fact.Force.ID
	case contract.PrisonerJudged:
		moment.Contractor = fact.Account.ID
	case aftermath.CameHome:
		moment.Line = pageLine(pilotsFate(fact))
		return moment, len(moment.Line) > 0
	case roleplay.CheckAsked:
		moment.Scene = fact.Scene
		moment.Line = pageLine(words.Plain("%s", fact.Text))
		return moment, fact.Text != ""
	default:
		if !worthTelling(fact) {
			return moment, false
		}
	}
	moment.Line = pageLine(ch.wordsOf(e))
	return moment, !ch.leavesOut(e)
}

// wordsOf makes a sentence of a change to a character, which by itself is only a phrase.
func (ch *chronicler) wordsOf(e rules.Event) words.Text {
	if _, isChange := e.Fact.(character.Change); isChange && e.Subject.Name != "" {
		return character.Changed{Character: e.Subject, Changes: []rules.Event{e}}.Words(ch.Names())
	}
	return e.WithSubject(ch.Names())
}

func contractCard(f contract.Accepted) *chronicle.Card {
	var lines []words.Text
	if story := f.Offer.Story(); story != "" {
		lines = words.Lines(story)
	}
	lines = append(lines, words.Bold("%s", f.Force).Plain(" takes a %s, against %s.", f.Offer.Noun(), f.Offer.Opponent()))
	return &chronicle.Card{Title: f.Offer.Title(), Lines: pageLines(lines...)}
}

// pilotsFate leaves the machine's damage to the repair bay. It is empty for a pilot who came home well enough.
func pilotsFate(f aftermath.CameHome) words.Text {
	const badlyHurt = 3
	switch {
	case f.Pilot.Killed:
		return words.Bold("%s", f.Pilot.Name).Plain(" dies in the %s.", f.Unit.Name)
	case f.Crew.Fate == battle.Captured:
		return words.Bold("%s", f.Crew.Name).Plain(" is taken prisoner.")
	case f.Pilot.Hits >= badlyHurt:
		return words.Plain("%s takes %s in the %s.", f.Pilot.Name, rules.Count(f.Pilot.Hits, "hit"), f.Unit.Name)
	}
	return nil
}

// leavesOut is true of a sum of money where the economy is off. The journal keeps what was done before it was turned off.
func (ch *chronicler) leavesOut(e rules.Event) bool {
	if ch.Campaign.Settings.Economy {
		return false
	}
	money, isMoney := e.Fact.(rules.Monetary)
	return isMoney && money.Sum() != 0 || store.IsMoneySentence(e)
}
