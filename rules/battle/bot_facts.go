package battle

import (
	"adjutant/rules"
	"adjutant/rules/words"
)

// HandedToBot is a side that the bot plays from now on.
type HandedToBot struct {
	Side string `json:"side"`
}

// Kind implements rules.Fact.
func (HandedToBot) Kind() rules.FactKind { return "battle.handed-to-bot" }

// Words implements rules.Fact.
func (f HandedToBot) Words(rules.Names) words.Text {
	return words.Plain("The bot plays %s, and no window waits for it.", f.Side)
}

// TakenOver is a side that the gamemaster has taken from the bot.
type TakenOver struct {
	Side string `json:"side"`
}

// Kind implements rules.Fact.
func (TakenOver) Kind() rules.FactKind { return "battle.taken-over" }

// Words implements rules.Fact.
func (f TakenOver) Words(rules.Names) words.Text {
	return words.Plain("The gamemaster takes over %s from the bot.", f.Side)
}

// Broke is a side of the bot's that gives the fight up.
type Broke struct {
	Side string `json:"side"`
}

// Kind implements rules.Fact.
func (Broke) Kind() rules.FactKind { return "battle.broke" }

// Words implements rules.Fact.
func (f Broke) Words(rules.Names) words.Text {
	return words.Bold("%s breaks.", f.Side).Plain(" It makes for its home edge.")
}

// FinishAgreed is a player's word that the bot may play out the battle.
type FinishAgreed struct {
	Player rules.UserID `json:"player"`
}

// Kind implements rules.Fact.
func (FinishAgreed) Kind() rules.FactKind { return "battle.finish-agreed" }

// Words implements rules.Fact.
func (f FinishAgreed) Words(names rules.Names) words.Text {
	return words.Plain("%s would have the bot play out the battle for both sides.", names.Person(f.Player))
}

// FinishDeclined is a player's wish to play on.
type FinishDeclined struct {
	Player rules.UserID `json:"player"`
}

// Kind implements rules.Fact.
func (FinishDeclined) Kind() rules.FactKind { return "battle.finish-declined" }

// Words implements rules.Fact.
func (f FinishDeclined) Words(names rules.Names) words.Text {
	return words.Plain("%s would rather play on, so the battle continues.", names.Person(f.Player))
}

// PlayedOut is the turns that the bot played for both sides.
type PlayedOut struct {
	From int `json:"from"`
	To   int `json:"to"`
}

// Kind implements rules.Fact.
func (PlayedOut) Kind() rules.FactKind { return "battle.played-out" }

// Words implements rules.Fact.
func (f PlayedOut) Words(rules.Names) words.Text {
	if f.From == f.To {
		return words.Bold("The bot played out turn %d, by agreement.", f.From)
	}
	return words.Bold("The bot played out turns %d to %d, by agreement.", f.From, f.To)
}
