package story

import (
	"errors"
	"fmt"
	"slices"

	"adjutant/commands/chronicle"
	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/campaign"
	"adjutant/rules/roleplay"
	"adjutant/store"
)

// What a chronicle reads is bounded, so that it stays quick in an old campaign.
const (
	mostEntries = 100_000
	mostMonths  = 1200
	mostBattles = 40
)

const askForEarlier = "/campaign chronicle until: tells of an earlier year."

// story reads the journal from the newest back.
func (ch *chronicler) story() error {
	var entries, months int
	var failure error
	err := game.WalkStory(ch.Session, ch.until, func(e store.Entry) bool {
		entries++
		if heads[campaign.MonthTurned](e) {
			months++
		}
		var moments []chronicle.Moment
		moments, failure = ch.momentsOf(e)
		if failure != nil {
			return false
		}
		if ch.precede(e, moments) && entries < mostEntries && months < mostMonths {
			return true
		}
		ch.page.Story.Omitted = fmt.Sprintf("There is no room for all that came before %s. %s", e.Date.Month(), askForEarlier)
		return false
	})
	return errors.Join(err, failure)
}

// heads reports whether a fact of one type is an entry's headline.
func heads[T rules.Fact](e store.Entry) bool {
	_, ok := rules.FactOf[T](e.Headline)
	return ok
}

// precede puts an entry's moments into the story, and reports whether there was room.
func (ch *chronicler) precede(e store.Entry, moments []chronicle.Moment) bool {
	for _, moment := range slices.Backward(moments) {
		moment.Date = e.Date
		moment.Secret = moment.Secret || !ch.Everyone().Sees(e.Audience)
		added := ch.page.Story.Precede(moment)
		if !added {
			return false
		}
	}
	return true
}

// momentsOf gives what the story tells of an entry, which for most is nothing.
func (ch *chronicler) momentsOf(e store.Entry) ([]chronicle.Moment, error) {
	switch {
	case heads[campaign.MonthTurned](e):
		return ch.news(e), nil
	case heads[battle.Began](e):
		return ch.battleBeginning(e), nil
	case heads[battle.Ended](e):
		return ch.battleEnding(e)
	case e.Headline.Battle.ID != 0:
		return nil, nil
	case heads[roleplay.Said](e):
		return ch.speech(e)
	case heads[roleplay.SceneOpened](e):
		return ch.sceneOpening(e), nil
	}
	if note, ok := handedOut(e); ok {
		return ch.handout(note)
	}
	if answer, ok := ch.sceneCheck(e); ok {
		return []chronicle.Moment{answer}, nil
	}
	// The first release's sentences have no fields to go by, so its headlines are all told, and none of their details.
	details := slices.DeleteFunc(e.Details, isSentence)
	return ch.tell(append([]rules.Event{e.Headline}, details...)), nil
}

func isSentence(event rules.Event) bool {
	_, ok := event.Fact.(rules.Verbatim)
	return ok
}

// news leaves out a month's routine, such as pay and repairs.
func (ch *chronicler) news(month store.Entry) []chronicle.Moment {
	var news []rules.Event
	for _, event := range month.Details {
		if event.News {
			news = append(news, store.Undated(event, month.Date))
		}
	}
	moments := ch.tell(news)
	for i := range moments {
		moments[i].Routine = moments[i].Contractor == 0
	}
	return moments
}
