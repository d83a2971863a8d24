// Package turns is what every battle command shares: the channel's battle, sealed orders, reports and the status message.
package turns

import (
	"slices"

	"adjutant/commands/game/referee"
	"adjutant/commands/slash"
	"adjutant/rules/battle"
	"adjutant/store"
)

// Battle is a battle taken up for one call. What it embeds is the asker's view, which is
// a copy: changing it changes nothing. Use an operation of Handle, and then Publish or Announce.
type Battle struct {
	*battle.Battle
	// Public is everyone's view, from which a public reply is built.
	Public  *battle.Battle
	Handle  *referee.Battle
	RuleSet slash.RuleSet

	// shown is the status message as the players last saw it, and shownIn is where.
	shown   string
	shownIn store.ChannelID
}

// Open takes up a battle that game has opened.
func Open(call *slash.Call, handle *referee.Battle) *Battle {
	b := &Battle{Handle: handle, shownIn: handle.Channel()}
	b.look()
	sets := call.App.RuleSets
	b.RuleSet = sets[slices.IndexFunc(sets, func(s slash.RuleSet) bool { return s.Name() == b.Field.Name() })]
	asShown := *b
	if before := handle.BeforeHandover(); before != nil {
		asShown.Public = before
	}
	b.shown = asShown.Status(call).String()
	return b
}

func (b *Battle) look() {
	b.Battle = b.Handle.View()
	b.Public = b.Handle.PublicView()
}

// InBattle makes a handler of one that needs the channel's battle.
func InBattle(run func(*slash.Call, *Battle) (slash.Reply, error)) slash.Handler {
	return func(call *slash.Call) (slash.Reply, error) {
		b, err := BattleHere(call)
		if err != nil {
			return slash.Reply{}, err
		}
		return run(call, b)
	}
}

// BattleHere takes up the channel's battle, or refuses.
func BattleHere(call *slash.Call) (*Battle, error) {
	handle, err := referee.BattleHere(call.Session)
	if err != nil {
		return nil, err
	}
	return Open(call, handle), nil
}

// EveryBattle takes up all the battles that are on.
func EveryBattle(call *slash.Call) ([]*Battle, error) {
	handles, err := referee.RunningBattles(call.Session)
	running := make([]*Battle, len(handles))
	for i, handle := range handles {
		running[i] = Open(call, handle)
	}
	return running, err
}

// Refresh follows an operation: it takes new views, and brings the status message up to date.
// It leaves an unchanged message alone, since even an edit would show that something secret was done.
func (b *Battle) Refresh(call *slash.Call) error {
	b.look()
	if b.Status(call).String() == b.shown && b.Handle.Channel() == b.shownIn {
		return nil
	}
	return b.PostStatus(call)
}

// PostStatus posts the status message, or edits it, whether or not it has changed.
func (b *Battle) PostStatus(call *slash.Call) error {
	status := b.Status(call)
	b.shown = status.String()
	b.shownIn = b.Handle.Channel()
	return call.KeepCurrent(b.Key, b.shownIn, status)
}

// Publish is Refresh, and puts what the operation did into words.
func (b *Battle) Publish(call *slash.Call, outcome referee.Outcome) (slash.Reply, error) {
	err := b.Refresh(call)
	return slash.Reply{Private: outcome.Audience.Secret(), Lines: b.tell(call, outcome.Lines)}, err
}

// Announce is Publish, and then closes the window if it now waits for nobody.
func (b *Battle) Announce(call *slash.Call, outcome referee.Outcome) (slash.Reply, error) {
	reply, err := b.Publish(call, outcome)
	if err != nil {
		return reply, err
	}
	return reply, b.CloseIfReady(call)
}
