package campaign

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"adjutant/commands/cards"
	"adjutant/commands/chronicle"
	"adjutant/commands/game"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/words"
	"adjutant/store"
)

// What a chronicle reads is bounded, so that it stays quick in an old campaign.
const (
	chronicleEntries = 100_000
	chronicleMonths  = 1200
	chronicleBattles = 40
)

// story fills in the timeline and the battles, from the newest back.
func (ch *chronicler) story() error {
	fought, err := ch.battleNames()
	if err != nil {
		return err
	}
	entries, months := 0, 0
	walked := ch.Stored.WalkBackHeadlines(ch.Viewer, ch.until, func(e store.Entry) bool {
		moments := []chronicle.Moment{{Text: e.Headline.WithBattle(ch.Names()).String(), Secret: !ch.Everyone().Sees(e.Audience)}}
		if id, what, ofBattle := fought.split(e.Headline.WithBattle(ch.Names()).String()); ofBattle {
			moments, err = ch.battleMoments(id, what, e)
		} else if e.Headline.WithBattle(ch.Names()).String() == "The month turns to "+e.Date.Month() {
			months++
			moments, err = ch.monthMoments(e)
		}
		entries++
		if ch.tell(e, moments) && entries < chronicleEntries && months < chronicleMonths {
			return err == nil
		}
		ch.page.Timeline.Omitted = fmt.Sprintf("There is no room for all that came before %s. /campaign chronicle until: tells of an earlier year.", e.Date.Month())
		return false
	})
	slices.Reverse(ch.page.Battles.Cards)
	return errors.Join(walked, err)
}

var sumOfMoney = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\d:? C-bill`) })

// tell puts an entry's moments on the timeline, and reports whether there was room.
func (ch *chronicler) tell(e store.Entry, moments []chronicle.Moment) bool {
	for _, m := range slices.Backward(moments) {
		// The journal keeps what was booked before the economy was turned off.
		if !ch.Campaign.Settings.Economy && sumOfMoney().MatchString(m.Text) {
			continue
		}
		if m.Date = e.Date; !ch.page.Timeline.Precede(m) {
			return false
		}
	}
	return true
}

func (ch *chronicler) monthMoments(e store.Entry) ([]chronicle.Moment, error) {
	notes, err := ch.Stored.Details(ch.Viewer, e)
	var moments []chronicle.Moment
	for _, note := range notes {
		if note.News {
			// A secret is dated for the inbox.
			text := strings.TrimPrefix(note.WithSubject(ch.Names()).String(), e.Date.Month()+", ")
			moments = append(moments, chronicle.Moment{Text: text, Secret: note.Audience.Secret(), Routine: true})
		}
	}
	return moments, err
}

// battleNames finds a battle by the name under which it is journalled. One that is still on has no id.
type battleNames map[string]rules.SheetID

func (ch *chronicler) battleNames() (battleNames, error) {
	past, err := ch.Stored.Titles(game.PastBattles().Kind)
	running, failure := game.Battles().Every(ch.Call.Session)
	known := battleNames{}
	for _, title := range past {
		known[title.Name] = title.ID
	}
	for _, s := range running {
		known[s.Value.Battle.Name] = 0
	}
	return known, errors.Join(err, failure)
}

// split reads a summary as a battle's name and what happened in it. The name may hold the separator too.
func (known battleNames) split(summary string) (id rules.SheetID, what string, ofBattle bool) {
	for name := summary; ; {
		at := strings.LastIndex(name, " · ")
		if at < 0 {
			return 0, "", false
		}
		name = name[:at]
		if id, ok := known[name]; ok {
			return id, summary[at+len(" · "):], true
		}
	}
}

// battleMoments keeps a battle's start and its end, and gives the end a card while there is room.
func (ch *chronicler) battleMoments(id rules.SheetID, what string, e store.Entry) ([]chronicle.Moment, error) {
	name := strings.TrimSuffix(e.Headline.WithBattle(ch.Names()).String(), " · "+what)
	if what == options.BattleBegins {
		return []chronicle.Moment{{Text: "Battle is joined: " + name}}, nil
	}
	if what != name+" has ended" || id == 0 {
		return nil, nil
	}
	if cards := &ch.page.Battles; len(cards.Cards) < chronicleBattles && cards.Omitted == "" {
		s, err := game.PastBattleByID(ch.Call.Session, id)
		if err != nil {
			return nil, err
		}
		card, err := ch.battleCard(s)
		if card.Anchor = fmt.Sprint("battle-", len(cards.Cards)); err != nil || cards.Add(card) {
			return []chronicle.Moment{{Text: name + ": " + s.PublicView().Verdict().String(), Anchor: card.Anchor}}, err
		}
	}
	ch.page.Battles.Omitted = "There is no room for the earlier battles. /campaign chronicle until: tells of an earlier year."
	return []chronicle.Moment{{Text: what}}, nil
}

// battleCard shows no more than the battle's end announced, so one against a secret force is no secret.
func (ch *chronicler) battleCard(s *game.Battle) (chronicle.Card, error) {
	f := turns.Open(ch.Call, s)
	reply := slash.Reply{Title: f.Name}
	reply.Add(words.Bold("%s", f.Verdict()), words.Plain("%s", cards.JoinFilled(" · ", s.Began().Month(), string(f.Scenario), rules.Count(f.Turn, "turn"))))
	if conditions := f.Conditions.String(); conditions != "" {
		reply.Add(words.Plain("Conditions: %s", conditions))
	}
	for _, role := range battle.Roles() {
		reply.AddField(fmt.Sprintf("%s, %s", f.Side(role).Name, role), words.Lines(f.Toll(role).Lines()...)...)
	}
	var aftermath []words.Text
	for _, note := range s.Aftermath() {
		if ch.Viewer.Sees(note.Audience) {
			aftermath = append(aftermath, note.Words(ch.Names()))
		}
	}
	reply.AddField("Aftermath", aftermath...)
	card := cardOf(reply)
	if f.Illustrate(&reply); len(reply.Pictures) > 0 {
		card.Map = reply.Pictures[0].SVG()
	}
	return card, nil
}
