package lifepath

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/character"
)

// leastEdgeThreshold is as low as spending Edge at creation can bring the threshold.
const leastEdgeThreshold = 2

// SecondChance is what it takes to go back on the latest event and roll it again.
// It lasts until the next step on the paths and, in play, until the month turns.
type SecondChance struct {
	// Before is the life as it was when the event was about to be rolled.
	Before *Life `json:"before"`
	// Changes are what the event did to the sheet, with the end of its path if that followed at once.
	Changes character.Difference `json:"changes"`
	Rolled  campaign.Date        `json:"rolled"`
}

// EdgeOffer is an event that Edge can still repeat.
type EdgeOffer struct {
	// Step goes back with the button, as a prompt's does.
	Step int
	Path string
	// Price is "1 from the EDG threshold" or "a point of Edge".
	Price string
}

// meetEvent rolls the event that is due and all that follows from it, and keeps the means to take them back.
func (w *Walk) meetEvent(path Path) {
	w.Life.Second = nil
	life, sheet := w.Life.clone(), w.Sheet.Clone()
	w.playEvent(path)
	if !w.Preview {
		w.Life.Second = &SecondChance{Before: life, Changes: w.Sheet.Since(sheet), Rolled: w.Sheet.Today}
	}
}

func (w *Walk) playEvent(path Path) {
	w.rollEvents(path)
	w.moveOn(path)
}

// moveOn ends the current chapter if its time has been served, or if nothing else holds it open.
func (w *Walk) moveOn(path Path) {
	if chapter := w.Life.OnCalendar(); chapter != nil && chapter.Served >= chapter.Months {
		w.close(path)
	}
	w.settle(Origin{}, 0)
}

// EdgeOffer gives the event that Edge can repeat, or a refusal that says why there is none.
func (w *Walk) EdgeOffer() (EdgeOffer, error) {
	second, c := w.Life.Second, w.Sheet
	creating := w.Life.Creation != nil
	if second == nil || second.Before == nil || second.Before.Current() == nil || !creating && c.Today.MonthsSince(second.Rolled) != 0 {
		return EdgeOffer{}, rules.Refuse(
			"%s has no event to repeat. Edge repeats the latest one, once, before the next answer is given or the month turns.", c.Name)
	}
	offer := EdgeOffer{Step: w.Life.Answered + 1, Path: second.Before.Current().Path, Price: "a point of Edge"}
	_, known := w.Paths.named(offer.Path)
	switch {
	case !known:
		return offer, rules.Refuse("The campaign no longer has %s.", offer.Path)
	case !c.CanTakeBack(second.Changes):
		return offer, rules.Refuse("What that event gave %s has been spent or changed since, so it stands.", c.Name)
	case !creating:
		return offer, c.NeedEdge()
	}
	before, moved := second.Changes.Gone.Attributes[character.EDG]
	if !moved {
		before = c.Attributes[character.EDG]
	}
	if before.Threshold <= leastEdgeThreshold {
		return offer, rules.Refuse("%s's EDG threshold is down to %d, and can pay for no more.", c.Name, leastEdgeThreshold)
	}
	offer.Price = "1 from the EDG threshold"
	return offer, nil
}

// RepeatEvent spends Edge to take back the latest event and roll another, which stands. A step other than 0 must be the offer's.
func (w *Walk) RepeatEvent(step int) error {
	offer, err := w.EdgeOffer()
	if err != nil {
		return err
	}
	second := w.Life.Second
	if step != 0 && step != offer.Step {
		return rules.Refuse("That event stands, since %s has moved on. %s shows where to.", w.Sheet.Name, rules.ContinueLifePath)
	}
	if err := w.Sheet.TakeBack(second.Changes, "an event repeated with Edge"); err != nil {
		return err
	}
	*w.Life = *second.Before
	w.Life.Answered = offer.Step
	heading := Heading{Moment: repeated, Of: offer.Path}
	w.scene(Scene{Heading: heading, Text: "That event never happened, and all that it gave or took is put back."}, character.Open, func() {
		if w.Life.Creation != nil {
			w.Sheet.ShiftThreshold(character.EDG, -1)
		} else {
			err = w.Sheet.SpendEdge()
		}
	})
	path, _ := w.Paths.named(offer.Path)
	w.Dice = w.Dice.For("edge")
	w.playEvent(path)
	return err
}

// clone makes a copy that later steps leave alone.
func (l *Life) clone() *Life {
	copied := l.SeenBy(rules.Viewer{Gamemaster: true}, &character.Character{})
	for _, chapter := range copied.Chapters {
		for i := range chapter.Events {
			chapter.Events[i].Chose = slices.Clone(chapter.Events[i].Chose)
		}
	}
	return copied
}
