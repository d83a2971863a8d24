package battles

import (
	"errors"
	"slices"
	"time"

	"adjutant/commands/game"
	"adjutant/commands/game/referee"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// sideIndex looks up a side by its role, or by the name of a force on it.
func sideIndex(b *turns.Battle) *names.Index[regiment.Role] {
	return names.NewIndex("side", battle.Roles(), func(role regiment.Role) []string {
		called := []string{string(role)}
		for _, force := range b.Side(role).Forces {
			called = append(called, force.Name)
		}
		return called
	})
}

// eitherSideOption declares a side, by its role or one of its forces.
func eitherSideOption(c *slash.Command, summary string) slash.Input[string] {
	return c.Text("side", summary, slash.SearchLength).CompletedBy(func(call *slash.Call, typed string) ([]string, error) {
		b, err := turns.BattleHere(call)
		if err != nil {
			return nil, err
		}
		return sideIndex(b).Suggest(typed, slash.MaxSuggestions), nil
	})
}

func joinCommand() *slash.Command {
	c := slash.NewOrder("join", "Take a side, and share its secrets", slash.Visitors).Public()
	side := eitherSideOption(c, "attacker or defender").Required()
	units := c.Text("units", "Tags of the units that are yours alone (default: share the side's)", options.ListLength)
	player := c.Person("player", "For a gamemaster: who joins")
	// The Admit button carries which battle was asked for.
	admitTo := c.Text("admit-to", "", slash.NameLength).Hidden()
	return c.Does(turns.InBattle(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		if admitTo.Or(call, b.Key) != b.Key {
			return slash.Reply{}, rules.Refuse("That request was for another battle. They can ask again with /battle join.")
		}
		wish, err := readJoining(b, side.Get(call), units.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		if admitTo.Given(call) {
			wish.User = player.Get(call).ID
			return admit(call, b, wish)
		}
		wish.User, err = options.OnBehalf(call, player)
		if err != nil {
			return slash.Reply{}, err
		}
		outcome, waits, err := b.Handle.Staff().Join(wish)
		switch {
		case err != nil:
			return slash.Reply{}, err
		case waits:
			button := call.Again("Admit").WithPerson(player.Name, call.User).With(admitTo.Name, b.Key)
			return askToJoin(call, b, wish, button), nil
		}
		return b.Announce(call, outcome)
	}))
}

// readJoining goes by the asker's view, so that no refusal names a unit that they have not seen.
func readJoining(b *turns.Battle, side, units string) (referee.Joining, error) {
	role, err := sideIndex(b).Find(side)
	if err != nil {
		return referee.Joining{}, err
	}
	own, err := b.FindUnits(units, role)
	return referee.Joining{Side: role, Units: battle.Tags(own)}, err
}

func askToJoin(call *slash.Call, b *turns.Battle, wish referee.Joining, admit slash.Button) slash.Reply {
	line := words.Plain("%s asks to join %s, the %s", call.User.Name, b.Side(wish.Side).Name, wish.Side)
	if len(wish.Units) > 0 {
		line = line.Plain(", with %s", rules.AllOf(wish.Units))
	}
	ask := slash.Say(line.Plain("."), words.Plain("They would see its secrets. One of its players or a gamemaster can admit them."))
	ask.Ping = slices.DeleteFunc(slices.Clone(b.Staff().Commanders(wish.Side)), game.IsPseudonym)
	if len(ask.Ping) == 0 {
		ask.Ping = []rules.UserID{b.Gamemaster}
	}
	ask.Buttons = []slash.Button{admit}
	return ask
}

func admit(call *slash.Call, b *turns.Battle, wish referee.Joining) (slash.Reply, error) {
	outcome, err := b.Handle.Staff().Admit(wish)
	if err != nil {
		return slash.Reply{}, err
	}
	return b.Announce(call, outcome)
}

func leaveCommand() *slash.Command {
	c := slash.NewOrder("leave", "Leave your side. Your units pass to its other commanders", slash.Visitors).Public()
	player := c.Person("player", "Someone whom you admitted or, for a gamemaster, anyone")
	return c.Does(turns.InBattle(announced(func(call *slash.Call, b *turns.Battle) (referee.Outcome, error) {
		return b.Handle.Staff().Leave(player.Or(call, call.User).ID)
	})))
}

// restaffed shows a battle whose commanders or deputies have changed, and closes a window that waited only for one who is gone.
func restaffed(call *slash.Call, id rules.SheetID) error {
	handle, err := referee.BattleByID(call.Session, id)
	if handle == nil {
		return err
	}
	b := turns.Open(call, handle)
	return errors.Join(b.PostStatus(call), b.CloseIfReady(call))
}

// endTerms is the alarm for a deputy's term that has run out.
func endTerms(call *slash.Call, _ rules.SheetID) error {
	changed, err := referee.EndTerms(call.Session)
	for _, id := range changed {
		err = errors.Join(err, restaffed(call, id))
	}
	return err
}

func awayCommand() *slash.Command {
	c := slash.NewOrder("away", "Declare leave, so that no battle waits for you, and perhaps name a deputy", slash.Visitors).Public()
	length := c.Text("for", "How long, such as 5 days (default: until you are back)", options.SpanLength)
	deputy := c.Person("deputy", "Who may give your orders meanwhile")
	back := c.Flag("back", "End your leave")
	player := c.Person("player", "For a gamemaster: who is away")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		user, err := options.OnBehalf(call, player)
		if err != nil {
			return slash.Reply{}, err
		}
		if back.Get(call) {
			return changeLeave(call, user, nil)
		}
		leave := turn.Leave{Deputy: deputy.Get(call).ID}
		if leave.Deputy == user {
			return slash.Reply{}, rules.Refuse("Nobody can be their own deputy. Name someone else, or leave deputy: out.")
		}
		if length.Given(call) {
			span, err := turn.ParseSpan(length.Get(call))
			if err != nil {
				return slash.Reply{}, err
			}
			leave.Until = call.Now.Add(time.Duration(span))
		}
		return changeLeave(call, user, &leave)
	})
}

// changeLeave begins a user's leave or, with none, ends it, and lets every battle know.
func changeLeave(call *slash.Call, user rules.UserID, leave *turn.Leave) (slash.Reply, error) {
	running, err := turns.EveryBattle(call)
	if err != nil {
		return slash.Reply{}, err
	}
	handles := make([]*referee.Battle, len(running))
	for i, b := range running {
		handles[i] = b.Handle
	}
	changed, err := referee.ChangeLeave(call.Session, handles, user, leave)
	if err != nil {
		return slash.Reply{}, err
	}
	reply := slash.Say(changed.Words(call.Names()))
	if leave != nil {
		reply.Add(coverLines(call, running, user, leave.Deputy)...)
	}
	for _, b := range running {
		err = errors.Join(err, b.Refresh(call))
	}
	for _, b := range running {
		err = errors.Join(err, b.CloseIfReady(call))
	}
	return reply, err
}

// coverLines says who gives the orders of a user who is away.
func coverLines(call *slash.Call, running []*turns.Battle, user, deputy rules.UserID) []words.Text {
	if deputy == "" {
		return words.Lines("No window waits for them. Their units follow standing orders, or else safe defaults.")
	}
	lines := []words.Text{words.Plain("%s is their deputy, and shares their side's secrets meanwhile.", call.NameOf(deputy))}
	for _, b := range running {
		if b.Handle.Away()[user].Deputy != deputy && b.Staff().Fights(user) {
			lines = append(lines, words.Plain("In %s the deputy knows the other side's secrets, so standing orders apply there.", b.Name))
		}
	}
	return lines
}
