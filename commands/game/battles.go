package game

import (
	"cmp"
	"fmt"
	"time"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/campaign"
	"adjutant/rules/turn"
	"adjutant/store"
)

// RuleSets each give a rule set that a battle can be under, with no state.
type RuleSets []func() battle.RuleSet

// Attach reads a loaded battle's state into its rule set.
func (sets RuleSets) Attach(b *battle.Battle) error {
	for _, empty := range sets {
		if ruleSet := empty(); ruleSet.Profile().Name == b.Field.Name() {
			return b.Attach(ruleSet)
		}
	}
	return fmt.Errorf("no rule set is called %q", b.Field.Name())
}

// BattleKind is the kind of sheet whose due time is a battle's.
const BattleKind store.Kind = "battle"

// BattleSheet is a battle and where it is fought.
type BattleSheet struct {
	Channel store.ChannelID `json:"channel"`
	Began   campaign.Date   `json:"began"`
	Battle  *battle.Battle  `json:"battle"`
	// Room is everyone, unless the channel is a private thread.
	Room rules.Audience `json:"room,omitzero"`
	// InParts is set if the orders and attendance of Battle are in sheets of their own.
	InParts bool `json:"in-parts,omitempty"`
	// ConfirmsAt is when it ends by itself, if it is a contract's and has been decided.
	ConfirmsAt time.Time `json:"confirms-at,omitzero"`
	// Aftermath is what its end did to the campaign.
	Aftermath []rules.Event `json:"aftermath,omitempty"`
}

// SealedFromAll is the audience of what nobody is shown, such as a sheet that holds both sides' secrets.
func SealedFromAll() rules.Audience { return rules.Side("sealed") }

// Battles holds the battles that are on, each under the name of its channel.
func Battles() Collection[BattleSheet] {
	return Collection[BattleSheet]{Kind: BattleKind, Noun: "battle", Describe: func(s BattleSheet) Title {
		return Title{Name: string(s.Channel), Audience: SealedFromAll(), due: cmp.Or(s.ConfirmsAt, s.Battle.Due())}
	}}
}

// LeaveKind is the kind of sheet whose due time is the end of a deputy's term.
const LeaveKind store.Kind = "leave"

// LeaveBook holds a campaign's one sheet of who is away.
func LeaveBook() Collection[turn.Leaves] {
	return Collection[turn.Leaves]{Kind: LeaveKind, Describe: func(l turn.Leaves) Title { return Title{Name: "Leave", due: l.NextHandBack()} }}
}

// BattleChannels lists where a campaign's battles are fought.
func BattleChannels(stored *store.Campaign) ([]store.ChannelID, error) {
	titles, err := stored.Titles(BattleKind)
	channels := make([]store.ChannelID, len(titles))
	for i, title := range titles {
		channels[i] = store.ChannelID(title.Name)
	}
	return channels, err
}

// anyBattle reports whether a battle is on, without reading one.
func anyBattle(session *Session) (bool, error) {
	channels, err := BattleChannels(session.stored)
	return len(channels) > 0, err
}
