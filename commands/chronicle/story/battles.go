package story

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"adjutant/commands/cards"
	"adjutant/commands/chronicle"
	"adjutant/commands/game"
	"adjutant/commands/game/referee"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/contract"
	"adjutant/rules/fielded"
	"adjutant/rules/mission"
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
	if conditions := b.Conditions.String(); conditions != "" {
		meeting = meeting.Plain(" Conditions: %s.", conditions)
	}
	return append(lines, meeting)
}

func outcome(b *turns.Battle) []words.Text {
	verdict := words.Bold("%s", b.Verdict())
	if b.Turn > 0 {
		verdict = verdict.Plain(" %s", battle.Lasted{Turns: b.Turn}.Words(rules.Names{}))
	}
	var tolls []string
	for _, role := range battle.Roles() {
		toll := b.Toll(role)
		tolls = append(tolls, words.Plain("%s has %d of %s left.", toll.Side, toll.Left, rules.Count(toll.Fielded, "unit")).String())
	}
	return append([]words.Text{verdict}, words.Lines(cards.JoinFilled(" ", tolls...))...)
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

// turningPoint is something that changed the course of a battle.
type turningPoint struct {
	turn int
	text words.Text
}

// turningPoints has a line for each turn in which a unit fell, an objective was settled, or a side broke.
func (ch *chronicler) turningPoints(b *turns.Battle) ([]words.Text, error) {
	log, err := b.Handle.PublicLog()
	points := losses(b.Battle)
	turn := 0
	for _, event := range log {
		if heading, ok := rules.FactOf[battle.Heading](event); ok {
			turn = heading.Turn
		}
		if text := ch.turningWords(event); text != nil {
			points = append(points, turningPoint{turn, text})
		}
	}
	slices.SortStableFunc(points, func(a, b turningPoint) int { return cmp.Compare(a.turn, b.turn) })
	var lines []words.Text
	for i, point := range points {
		if i == 0 || point.turn != points[i-1].turn {
			lines = append(lines, turnHeading(point.turn))
		}
		lines[len(lines)-1] = lines[len(lines)-1].Plain(" %s", point.text)
	}
	return lines, err
}

func turnHeading(turn int) words.Text {
	if turn == 0 {
		return words.Bold("At the outset.")
	}
	return words.Bold("Turn %d.", turn)
}

// turningWords gives nil for nearly all of a battle's log. That is long, so a fact is read only if its type could matter.
func (ch *chronicler) turningWords(event rules.Event) words.Text {
	if broke, ok := rules.FactOf[battle.Broke](event); ok {
		return words.Plain("%s breaks, and runs for home.", broke.Side)
	}
	if scored, ok := rules.FactOf[mission.Scored](event); ok && scored.Status != mission.Open {
		return words.Plain("%s has %s its objective: %s.", scored.Side, scored.Status, scored.Objective)
	}
	facts := ch.Names().Facts
	if kind, known := facts[event.Fact.Kind()]; !known || !kind.Implements(reflect.TypeFor[Memorable]()) {
		return nil
	}
	if fact, err := facts.Open(event.Fact); err != nil || !worthTelling(fact) {
		return nil
	}
	return event.WithSubject(ch.Names())
}

// losses goes by the units themselves, which say under any rule set when they fell and to whom.
func losses(view *battle.Battle) []turningPoint {
	var points []turningPoint
	for _, u := range view.Units {
		var text words.Text
		switch victor := view.Unit(u.By); {
		case u.State == battle.Surrendered:
			text = words.Plain("%s surrenders.", called(view, u))
		case u.State != battle.Destroyed && u.State != battle.Lost:
			continue
		case victor != nil && victor.Side != u.Side:
			text = words.Plain("%s brings down %s.", called(view, victor), called(view, u))
		default:
			text = words.Plain("%s is lost.", called(view, u))
		}
		points = append(points, turningPoint{u.Left, text})
	}
	return points
}

// called reads "Fox's Enforcer ENF-4R" if a character rides the unit, and otherwise names its side in their place.
func called(view *battle.Battle, u *battle.Unit) string {
	side := view.Side(u.Side)
	whose := side.Name
	if sheet, ok := u.Sheet.(*fielded.Sheet); ok && !side.Forces[u.Force].Secret && sheet.Now().Pilot.Character != 0 {
		whose = sheet.Now().Pilot.Name
	}
	if strings.HasSuffix(whose, "s") {
		return whose + "' " + u.Name
	}
	return whose + "'s " + u.Name
}
