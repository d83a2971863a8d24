package liaison

import (
	"errors"
	"time"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/contract"
	"adjutant/store"
)

// Month is a step of the month: each contract's pay and next mission, and offers for a force that has none.
func Month(month *game.Month) error {
	session := month.Session
	if !session.Campaign.Settings.Economy {
		return nil
	}
	all, err := careers().Every(unlock(session))
	if err != nil {
		return err
	}
	for _, sheet := range all {
		d, err := ByID(session, sheet.ID)
		switch {
		case err != nil:
		case d == nil:
			err = windUp(session, sheet)
		default:
			err = d.turnMonth(month)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (d *Dossier) turnMonth(month *game.Month) error {
	returned, err := d.welcomeBack() // first, so that they can go on this month's mission
	if err != nil {
		return err
	}
	m, err := d.withDice()
	if err != nil {
		return err
	}
	m.Preview = month.Preview
	facts, err := d.keep(append(returned, d.career.TurnMonth(d.rosters, m)...))
	for _, fact := range facts {
		event := rules.Event{Fact: fact, Subject: d.career.Force, Audience: d.audienceOf(fact)}
		if event.Audience.Secret() {
			month.Routine(event) // not worth a letter
			continue
		}
		month.News(event)
		month.RestsOn(contract.House)
	}
	var choice contract.Awaited
	if waiting := d.career.Waiting(); waiting != nil {
		choice.Mission = waiting.Mission
	} else if d.career.Offers == nil {
		return err
	}
	for _, player := range d.Players() {
		month.Awaits(player, rules.Event{Fact: choice, Subject: d.career.Force})
	}
	return err
}

// Postpone gives their full time again to a career's choices that are overdue. It is no change that an undo takes back.
func Postpone(session *game.Session, id rules.SheetID) error {
	sheet, err := careers().Load(unlock(session), id)
	if sheet == nil {
		return err
	}
	sheet.Value.Renew(contract.Moment{Campaign: session.Campaign, Now: session.Now})
	return reschedule(session, sheet)
}

// GiveBack moves the deadlines on by time in which the players could not reach the bot.
func GiveBack(session *game.Session, lost store.LostTime) error {
	if lost.Channel != "" && lost.Channel != game.HomeChannel(session) {
		return nil
	}
	all, err := careers().Every(unlock(session))
	for _, sheet := range all {
		for _, deadline := range sheet.Value.Deadlines() {
			*deadline = deadline.Add(lost.Until.Sub(lost.Since)).Truncate(time.Second)
		}
		err = errors.Join(err, reschedule(session, sheet))
	}
	return err
}

func reschedule(session *game.Session, sheet *game.Sheet[contract.Career]) error {
	stored, err := careers().Encode(sheet)
	if err != nil {
		return err
	}
	return unlock(session).Stored().Reschedule(stored)
}

// Unheard reports whether silence should count for nothing now: the campaign is paused, or the bot cannot post in its channel.
func Unheard(session *game.Session) (bool, error) {
	blocked, err := unlock(session).Stored().IsBlocked(game.HomeChannel(session))
	return blocked || session.Campaign.Schedule.Paused || !session.Campaign.Settings.Economy, err
}
