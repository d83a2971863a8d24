// Package turns is what every battle command shares: the channel's battle, sealed orders, reports and the status message.
package turns

import (
	"errors"

	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/campaign"
	"adjutant/rules/turn"
	"adjutant/rules/words"
	"adjutant/store"
)

// Battle is a battle taken up for one order.
type Battle struct {
	*battle.Battle
	Sheet   *game.Sheet[game.BattleSheet]
	RuleSet slash.RuleSet
	Away    turn.Leaves
	// blocked is set while the bot cannot post where the battle is fought. No deadline runs then.
	blocked bool
	// Shown is the status message as it stood before the order.
	Shown string
}

// InBattle makes a handler of one that needs the channel's battle.
func InBattle(run func(*slash.Call, *Battle) (slash.Reply, error)) slash.Handler {
	return func(call *slash.Call) (slash.Reply, error) {
		f, err := BattleHere(call)
		if err != nil {
			return slash.Reply{}, err
		}
		return run(call, f)
	}
}

func BattleHere(call *slash.Call) (*Battle, error) {
	running, err := call.Stored.Titles(game.Battles().Kind)
	if err != nil {
		return nil, err
	}
	for _, title := range running {
		if title.Name == string(call.Request.Channel) {
			return battleByID(call, title.ID)
		}
	}
	if len(running) > 0 {
		return nil, rules.Refuse("There is no battle here. Use the channel or thread where yours is fought. If that is gone, a gamemaster can use /battle bring.")
	}
	return nil, rules.Refuse("There is no battle here. A gamemaster can begin one with /battle start.")
}

func battleByID(call *slash.Call, id rules.SheetID) (*Battle, error) {
	s, err := game.Battles().Get(call.Session, id)
	if err != nil {
		return nil, err
	}
	return Open(call, s)
}

func EveryBattle(call *slash.Call) ([]*Battle, error) {
	sheets, err := game.Battles().Every(call.Session)
	fights := make([]*Battle, len(sheets))
	for i, s := range sheets {
		if fights[i], err = Open(call, s); err != nil {
			return nil, err
		}
	}
	return fights, err
}

func Open(call *slash.Call, s *game.Sheet[game.BattleSheet]) (f *Battle, err error) {
	f = &Battle{Battle: s.Value.Battle, Sheet: s}
	if f.RuleSet, err = AttachRules(call.App.RuleSets, f.Battle); err != nil {
		return nil, err
	}
	if err := errors.Join(f.LearnWhoIsAway(call), f.learnIfBlocked(call)); err != nil {
		return nil, err
	}
	f.Shown = f.Status(call).String()
	if !call.Campaign.Members.IsGamemaster(f.Gamemaster) {
		f.Staff().Appoint(call.Campaign.Members.Gamemasters()[0])
	}
	return f, nil
}

func (f *Battle) LearnWhoIsAway(call *slash.Call) error {
	declared, err := game.Leaves(call.Session)
	away := declared.At(call.Now)
	for _, role := range battle.Roles() {
		for _, user := range f.Side(role).Commanders {
			if _, onLeave := away[user]; game.IsPseudonym(user) && !onLeave {
				away[user] = turn.Leave{}
			}
		}
	}
	f.Away = f.Staff().Admit(away)
	return err
}

func (f *Battle) Moment(call *slash.Call) battle.Moment {
	return battle.Moment{Now: call.Now, Away: f.Away, Dice: call.DiceFor("%s", f.Key)}
}

// Save stores the battle with who shares its secrets, and brings its status message up to date.
func (f *Battle) Save(call *slash.Call) error {
	return errors.Join(f.Store(call), f.refresh(call))
}

func (f *Battle) Store(call *slash.Call) error {
	if call.Campaign.Sides == nil {
		call.Campaign.Sides = campaign.Sides{}
	}
	f.Away = f.Staff().Admit(f.Away)
	for _, role := range battle.Roles() {
		call.Campaign.Sides[f.SideID(role)] = f.Staff().Confidants(role)
	}
	if f.Ended {
		return errors.Join(game.Battles().Remove(call.Session, f.Sheet.ID), game.PastBattles().Put(call.Session, f.Sheet))
	}
	return game.Battles().Put(call.Session, f.Sheet)
}

// refresh leaves an unchanged message alone, since even an edit would show that something secret was done.
func (f *Battle) refresh(call *slash.Call) error {
	status := f.Status(call)
	if status.String() == f.Shown {
		return nil
	}
	f.Shown = status.String()
	return call.KeepCurrent(f.Key, f.Sheet.Value.Channel, status)
}

// Log saves the battle and journals what was done, under the battle's name.
func (f *Battle) Log(call *slash.Call, format string, args ...any) error {
	if err := f.Save(call); err != nil {
		return err
	}
	return call.Log("%s"+format, append([]any{f.LogPrefix()}, args...)...)
}

const LogSeparator = " · "

func (f *Battle) LogPrefix() string { return f.Name + LogSeparator }

// Announce journals a public change, and closes the window if it now waits for nobody.
func (f *Battle) Announce(call *slash.Call, reply slash.Reply) (slash.Reply, error) {
	lines := reply.TextLines()
	for _, line := range lines[1:] {
		call.Note(rules.Note{Text: line})
	}
	if err := f.Log(call, "%s", lines[0]); err != nil {
		return reply, err
	}
	return reply, f.CloseIfReady(call)
}

// RecordForSide journals what was done for one side, and answers the asker alone.
func (f *Battle) RecordForSide(call *slash.Call, side battle.Role, reply slash.Reply) (slash.Reply, error) {
	call.Audience, call.EntryKind, reply.Private = f.Audience(side), store.SealedEntry, true
	return f.Announce(call, reply)
}

// Seal gives the asker's orders in the open window, all or none, and answers with their previews.
func (f *Battle) Seal(call *slash.Call, orders ...battle.Order) (slash.Reply, error) {
	var reply slash.Reply
	var side battle.Role
	for _, asked := range orders {
		given, preview, err := f.Orders().Give(call.Viewer, asked, f.Moment(call))
		if err != nil {
			return reply, err
		}
		if side != "" && side != battle.Role(given.Side) {
			return reply, rules.Refuse("Give each side's orders in a command of its own.")
		}
		side = battle.Role(given.Side)
		line := words.Bold("Sealed:").Plain(" %s", f.Field.Quote(given))
		if given.Source == turn.Deputy {
			line = line.Plain(" (as deputy for %s)", call.NameOf(given.For))
		}
		reply.Add(line)
		reply.Add(words.Lines(preview...)...)
	}
	reply, err := f.RecordForSide(call, side, reply)
	f.Prompt(call, &reply)
	return reply, err
}

// Prompt tells the asker what they still owe, and offers the ready button.
func (f *Battle) Prompt(call *slash.Call, reply *slash.Reply) {
	w := f.Desk.Window
	if w == nil || f.Result != nil {
		return
	}
	if tags := OwedUnits(w, call.User.ID); len(tags) > 0 {
		reply.Add(words.Plain("Still to order: %s.", UnitsOwed(w, tags)))
	}
	reply.Add(f.Deadline("Orders count as they stand, and can be changed until "))
	if !w.IsReady(call.User.ID) {
		reply.Buttons = append(reply.Buttons, f.readyButton())
	}
}

func (f *Battle) Deadline(lead string) words.Text {
	switch w := f.Desk.Window; {
	case w == nil || w.Deadline.IsZero():
		return words.Plain("The battle is paused, so there is no deadline.")
	case f.blocked:
		return words.Plain("No deadline runs until I can post where this battle is fought.")
	default:
		return words.Plain("%s", lead).At(w.Deadline)
	}
}

// SideOption declares which side a gamemaster speaks for.
func SideOption(c *slash.Command) slash.Input[battle.Role] {
	return slash.Choice(c, "side", "For a gamemaster who runs both sides", battle.Roles()...)
}

// OwnUnitOption declares a unit of the asker's side. Read it with fight.Pick.
func OwnUnitOption(c *slash.Command, summary string) slash.Input[string] {
	return c.Text("unit", summary, slash.SearchLength).CompletedBy(func(call *slash.Call, typed string) ([]string, error) {
		f, err := BattleHere(call)
		if err != nil {
			return nil, err
		}
		return f.Index(f.SidesOf(call.Viewer)...).Suggest(typed, slash.MaxSuggestions), nil
	})
}

// Commanded finds a unit whose orders the asker may give.
func (f *Battle) Commanded(call *slash.Call, typed string) (*battle.Unit, error) {
	u, err := f.Staff().Pick(call.Viewer, typed)
	if err != nil {
		return nil, err
	}
	return u, f.Staff().Commands(call.Viewer, u, f.Away)
}
