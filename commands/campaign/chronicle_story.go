package campaign

import (
	"errors"
	"fmt"
	"slices"

	"adjutant/commands/cards"
	"adjutant/commands/chronicle"
	"adjutant/commands/game"
	"adjutant/commands/game/referee"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/campaign"
	"adjutant/rules/market"
	"adjutant/rules/words"
	"adjutant/store"
)

// What a chronicle reads is bounded, so that it stays quick in an old campaign.
const (
	chronicleEntries = 100_000
	chronicleMonths  = 1200
	chronicleBattles = 40
)

const askForEarlier = "/campaign chronicle until: tells of an earlier year."

// story fills in the timeline and the battles, from the newest back.
func (ch *chronicler) story() error {
	var entries, months int
	var failure error
	err := game.WalkStory(ch.Session, ch.until, func(e store.Entry) bool {
		entries++
		if heads[campaign.MonthTurned](e) {
			months++
		}
		moments, err := ch.momentsOf(e)
		if err != nil {
			failure = err
			return false
		}
		told := ch.tell(e.Date, moments)
		if told && entries < chronicleEntries && months < chronicleMonths {
			return true
		}
		ch.page.Timeline.Omitted = fmt.Sprintf("There is no room for all that came before %s. %s", e.Date.Month(), askForEarlier)
		return false
	})
	slices.Reverse(ch.page.Battles.Cards)
	return errors.Join(err, failure)
}

// heads reports whether a fact of one type is an entry's headline.
func heads[T rules.Fact](e store.Entry) bool {
	_, ok := rules.FactOf[T](e.Headline)
	return ok
}

// momentsOf gives what the timeline tells of an entry. Of a battle, that is only its start and its end.
func (ch *chronicler) momentsOf(e store.Entry) ([]chronicle.Moment, error) {
	switch {
	case heads[campaign.MonthTurned](e):
		return ch.monthMoments(e)
	case heads[battle.Began](e):
		return []chronicle.Moment{{Text: "Battle is joined: " + e.Headline.Battle.Name}}, nil
	case heads[battle.Ended](e):
		ending, err := ch.battleEnding(e.Headline)
		return []chronicle.Moment{ending}, err
	case e.Headline.Battle.ID != 0, heads[market.Stocked](e), ch.leavesOut(e.Headline):
		return nil, nil
	}
	return []chronicle.Moment{{Text: e.Headline.Words(ch.Names()).String(), Secret: !ch.Everyone().Sees(e.Audience)}}, nil
}

// leavesOut is true of a sum of money, or a house figure of the economy, where the economy is off.
// The journal keeps what was done before it was turned off.
func (ch *chronicler) leavesOut(event rules.Event) bool {
	if ch.Campaign.Settings.Economy {
		return false
	}
	if set, ok := rules.FactOf[campaign.FigureSet](event); ok {
		return set.Economic()
	}
	if store.IsMoneySentence(event) {
		return true
	}
	fact, err := ch.Names().Facts.Open(event.Fact)
	money, isMoney := fact.(rules.Monetary)
	return err == nil && isMoney && money.Sum() != 0
}

// tell puts one day's moments on the timeline, and reports whether there was room.
func (ch *chronicler) tell(date campaign.Date, moments []chronicle.Moment) bool {
	for _, moment := range slices.Backward(moments) {
		moment.Date = date
		added := ch.page.Timeline.Precede(moment)
		if !added {
			return false
		}
	}
	return true
}

func (ch *chronicler) monthMoments(month store.Entry) ([]chronicle.Moment, error) {
	news, err := game.NewsOf(ch.Session, month)
	var moments []chronicle.Moment
	for _, event := range slices.DeleteFunc(news, ch.leavesOut) {
		text := event.WithSubject(ch.Names()).String()
		moments = append(moments, chronicle.Moment{Text: text, Secret: event.Audience.Secret(), Routine: true})
	}
	return moments, err
}

// battleEnding tells how a battle ended, and gives it a card while there is room.
func (ch *chronicler) battleEnding(ended rules.Event) (chronicle.Moment, error) {
	bare := chronicle.Moment{Text: ended.Words(ch.Names()).String()}
	battles := &ch.page.Battles
	if battles.Omitted == "" && len(battles.Cards) < chronicleBattles {
		past, err := referee.PastBattleByID(ch.Session, ended.Battle.ID)
		if past == nil {
			return bare, err
		}
		fought := turns.Open(ch.Call, past)
		card := ch.battleCard(fought)
		card.Anchor = fmt.Sprint("battle-", len(battles.Cards))
		added := battles.Add(card)
		if added {
			return chronicle.Moment{Text: ended.Battle.Name + ": " + fought.Verdict().String(), Anchor: card.Anchor}, nil
		}
	}
	battles.Omitted = "There is no room for the earlier battles. " + askForEarlier
	return bare, nil
}

// battleCard shows no more than the battle's end announced, so one against a secret force is no secret.
func (ch *chronicler) battleCard(b *turns.Battle) chronicle.Card {
	reply := slash.Reply{Title: b.Name}
	setting := cards.JoinFilled(" · ", b.Handle.Began().Month(), string(b.Scenario), rules.Count(b.Turn, "turn"))
	reply.Add(words.Bold("%s", b.Verdict()), words.Plain("%s", setting))
	if conditions := b.Conditions.String(); conditions != "" {
		reply.Add(words.Plain("Conditions: %s", conditions))
	}
	for _, role := range battle.Roles() {
		reply.AddField(fmt.Sprintf("%s, %s", b.Side(role).Name, role), words.Lines(b.Toll(role).Lines()...)...)
	}
	var aftermath []words.Text
	for _, event := range slices.DeleteFunc(b.Handle.Aftermath(), ch.leavesOut) {
		aftermath = append(aftermath, event.Words(ch.Names()))
	}
	reply.AddField("Aftermath", aftermath...)
	card := cardOf(reply)
	b.Illustrate(&reply)
	if len(reply.Pictures) > 0 {
		card.Map = reply.Pictures[0].SVG()
	}
	return card
}
