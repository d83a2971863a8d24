package story

import (
	"cmp"
	"fmt"
	"strings"

	"adjutant/commands/chronicle"
	"adjutant/commands/game"
	"adjutant/commands/game/referee"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/contract"
	"adjutant/rules/regiment"
	"adjutant/rules/words"
	"adjutant/store"
)

// battleBeginning is told only of a battle whose end is not in the story.
func (ch *chronicler) battleBeginning(e store.Entry) []chronicle.Moment {
	if ch.told[e.Headline.Battle.ID] {
		return nil
	}
	return []chronicle.Moment{{Line: pageLine(words.Plain("Battle is joined: %s.", e.Headline.Battle))}}
}

// battleEnding tells a whole battle, and then the end of the contract if that came with it.
func (ch *chronicler) battleEnding(e store.Entry) ([]chronicle.Moment, error) {
	ch.told[e.Headline.Battle.ID] = true
	details, err := game.DetailsOf(ch.Session, e)
	if err != nil {
		return nil, err
	}
	card, err := ch.battleCard(e.Headline.Battle, details)
	fought := chronicle.Moment{Battle: &card}
	var endings []rules.Event
	for _, detail := range details {
		if mission, ok := rules.FactOf[contract.MissionFought](detail); ok {
			fought.Contractor = mission.Account.ID
		}
		if _, ok := rules.FactOf[contract.Ended](detail); ok {
			endings = append(endings, detail)
		}
	}
	return append([]chronicle.Moment{fought}, ch.tell(endings)...), err
}

// battleCard shows no more than the battle's end announced, so one against a secret force is no secret.
// An early battle of a long campaign has only its result.
func (ch *chronicler) battleCard(ref rules.Ref, details []rules.Event) (chronicle.Card, error) {
	ch.battles++
	if ch.battles > mostBattles {
		return ch.bareCard(ref, details, "There is no room for more of this battle. "+askForEarlier), nil
	}
	past, err := referee.PastBattleByID(ch.Session, ref.ID)
	if past == nil {
		return ch.bareCard(ref, details, "No more is known of it."), err
	}
	b := turns.Open(ch.Call, past)
	course, err := ch.turningPoints(b)
	if err != nil {
		return chronicle.Card{}, err
	}
	reply := slash.Reply{Title: b.Name, Lines: briefing(b)}
	reply.AddField("How it went", course...)
	reply.AddField("The outcome", outcome(b)...)
	card := cardOf(reply)
	if lines := ch.afterwards(b); len(lines) > 0 {
		card.Blocks = append(card.Blocks, chronicle.Block{Name: "Afterwards", Lines: lines})
	}
	b.Illustrate(&reply)
	if len(reply.Pictures) > 0 {
		card.Map = reply.Pictures[0].SVG()
	}
	return card, nil
}

func (ch *chronicler) bareCard(ref rules.Ref, details []rules.Event, why string) chronicle.Card {
	reply := slash.Reply{Title: ref.Name}
	for _, detail := range details {
		if verdict, ok := rules.FactOf[battle.Decided](detail); ok {
			reply.Add(words.Bold("%s", verdict))
		}
	}
	reply.Add(words.Plain("%s", why))
	return cardOf(reply)
}

func briefing(b *turns.Battle) []words.Text {
	var lines []words.Text
	if m := turns.MissionOf(b.Public); m != nil && m.Briefing != "" {
		lines = words.Lines(strings.Split(m.Briefing, "\n")...)
	}
	meeting := words.Plain("%s attacks %s.", b.Attacker.Name, b.Defender.Name)
	if b.IsPersonal() {
		meeting = words.Plain("A fight on foot: %s against %s.", fighters(b, regiment.Attacker), fighters(b, regiment.Defender))
	}
	if weather := b.Conditions.Weather.List(); len(weather) > 0 {
		meeting = meeting.Plain(" Conditions: %s.", rules.AllOf(weather))
	}
	return append(lines, meeting)
}

func fighters(b *turns.Battle, role regiment.Role) string {
	var called []string
	for _, u := range b.UnitsOf(role) {
		called = append(called, u.Name)
	}
	return cmp.Or(rules.AllOf(called), "nobody")
}

func outcome(b *turns.Battle) []words.Text {
	verdict := words.Bold("%s", b.Verdict())
	if b.IsPersonal() {
		return []words.Text{verdict} // who fell has been told by name
	}
	if b.Turn > 0 {
		verdict = verdict.Plain(" %s", battle.Lasted{Turns: b.Turn}.Words(rules.Names{}))
	}
	var tolls []string
	for _, role := range battle.Roles() {
		toll := b.Toll(role)
		tolls = append(tolls, fmt.Sprintf("%s has %d of %s left.", toll.Side, toll.Left, rules.Count(toll.Fielded, "unit")))
	}
	return append([]words.Text{verdict}, words.Lines(strings.Join(tolls, " "))...)
}

// afterwards leaves the end of a contract to its chapter.
func (ch *chronicler) afterwards(b *turns.Battle) []chronicle.Line {
	var lines []chronicle.Line
	for _, moment := range ch.tell(b.Handle.Aftermath()) {
		if !moment.Closes {
			lines = append(lines, moment.Line)
		}
	}
	return lines
}
