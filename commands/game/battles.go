package game

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/campaign"
	"adjutant/rules/turn"
	"adjutant/store"
)

// MostBattles is how many a campaign can run at once.
const MostBattles = 25

// BattleSheet is a battle and where it is fought.
type BattleSheet struct {
	Channel store.ChannelID `json:"channel"`
	Began   campaign.Date   `json:"began"`
	Battle  *battle.Battle  `json:"battle"`
	// Aftermath is what its end did to the campaign.
	Aftermath []rules.Note `json:"aftermath,omitempty"`
}

// SealedFromAll is the audience of a sheet that holds both sides' secrets.
func SealedFromAll() rules.Audience { return rules.Side("sealed") }

// Battles holds the battles that are on, each under the name of its channel.
func Battles() Collection[BattleSheet] {
	return Collection[BattleSheet]{Kind: "battle", Noun: "battle", Describe: func(s BattleSheet) Title {
		return Title{Name: string(s.Channel), Audience: SealedFromAll(), due: s.Battle.Due()}
	}}
}

// PastBattles holds those that have ended, under the ids that they had.
func PastBattles() Collection[BattleSheet] {
	return Collection[BattleSheet]{Kind: "past-battle", Noun: "finished battle", Describe: func(s BattleSheet) Title {
		c := Title{Name: s.Battle.Name}
		if slices.ContainsFunc(s.Battle.AllForces(), func(f battle.Force) bool { return f.Secret }) {
			c.Audience = rules.Gamemasters()
		}
		return c
	}}
}

// LeaveBook holds a campaign's one sheet of who is away.
func LeaveBook() Collection[turn.Leaves] {
	return Collection[turn.Leaves]{Kind: "leave", Describe: func(turn.Leaves) Title { return Title{Name: "Leave"} }}
}

func Leaves(session *Session) (turn.Leaves, error) {
	book, err := LeaveBook().Get(session, 0)
	if book == nil {
		return nil, err
	}
	return book.Value, err
}
