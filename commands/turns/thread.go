package turns

import (
	"errors"

	"adjutant/commands/game/referee"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/words"
)

const noThread = "I could not start a thread, for which I need Create Public Threads in a text channel."

// ThreadOption is thread: of a command that starts a battle.
type ThreadOption struct{ wanted slash.Input[bool] }

// DeclareThread declares the option.
func DeclareThread(c *slash.Command) ThreadOption {
	return ThreadOption{c.Flag("thread", "Give the battle a thread of its own, under this channel")}
}

// Start begins a battle where the option says, with its briefing and its status message.
func (o ThreadOption) Start(call *slash.Call, start referee.BattleStart) (slash.Reply, error) {
	handle, outcome, err := o.start(call, start)
	if err != nil {
		return slash.Reply{}, err
	}
	b := Open(call, handle)
	briefing, err := b.announceStart(call, outcome)
	if err != nil {
		return slash.Reply{}, err
	}
	reply, err := o.answer(call, b, briefing)
	return reply, errors.Join(err, b.PostStatus(call))
}

// start begins the battle in its thread. It asks for one only when nothing else is wrong, so that a refusal leaves none behind.
func (o ThreadOption) start(call *slash.Call, start referee.BattleStart) (*referee.Battle, referee.Outcome, error) {
	r := call.Request
	switch {
	case !o.wanted.Get(call), r.StartThread == nil, r.Parent != "": // a thread holds no threads
		return referee.StartBattle(call.Session, start)
	case r.Thread == nil:
		start.Thread = "to come"
		handle, outcome, err := referee.StartBattle(call.Session, start)
		if err == nil {
			err = slash.NeedsThread{Name: handle.Ref().Name}
		}
		return nil, outcome, err
	}
	start.Thread = *r.Thread
	if _, taken := errors.AsType[rules.Refusal](referee.RefuseIfFoughtHere(call.Session)); taken && start.Thread == "" {
		return nil, referee.Outcome{}, rules.Refuse("%s A battle is on here already, so make a thread and start this one in it.", noThread)
	}
	return referee.StartBattle(call.Session, start)
}

// answer sends the briefing to wherever the battle is fought, and says where that is.
func (ThreadOption) answer(call *slash.Call, b *Battle, briefing slash.Reply) (slash.Reply, error) {
	switch thread := call.Request.Thread; {
	case thread == nil:
		return briefing, nil
	case *thread == "":
		return slash.HeadedBy(words.Plain("%s The battle is fought here.", noThread), briefing), nil
	default:
		return slash.Say(words.Bold("%s", b.Name).Plain(" has begun in ").Channel(string(*thread)).Plain(".")), call.Post(*thread, briefing)
	}
}
