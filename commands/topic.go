package commands

import (
	"adjutant/rules"
	"adjutant/store"
)

// topic is one part of the product: its commands, and where it takes part in
// the month, the clock, /status and /undo. Any of the functions may be nil.
type topic struct {
	name     string
	commands []*Command
	// monthly applies the topic's part of a month. The calendar has already turned.
	monthly func(*order, *digest) error
	// holdsMonths gives the reason, if there is one, to skip the months that fall due now.
	holdsMonths func(*order) (string, error)
	// owed adds to /status what waits for the asker.
	owed func(*order, *dues) error
	// alarms are called when a sheet of their kind falls due. They must move its due time on, or return errStandingStill.
	alarms map[store.Kind]func(*order, rules.SheetID) error
	// deadlines is set by a topic whose alarms include times that players must answer by.
	deadlines *deadlines
	// undoing is called before an entry is undone. It must refuse one that would
	// take back later changes which are kept from the asker.
	undoing func(*order, store.Entry) error
	// restored is called for each sheet that an undo has put back.
	restored func(*order, store.Sheet) error
}

// topics is in the order of /help, which is also the order of a month's work.
func topics() []topic {
	return []topic{
		campaignTopic(),
		forceTopic(),
		regimentTopic(),
		unitTopic(),
		characterTopic(),
		lifePathTopic(),
		storyTopic(),
		economyTopic(),
		battleTopic(),
		attackTopic(),
		battleTechTopic(),
		minisTopic(),
		d20Topic(),
		centurionTopic(),
	}
}
