package commands

import (
	"errors"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/campaign"
	"adjutant/rules/turn"
	"adjutant/store"
)

// mostBattles is how many a campaign can run at once.
const mostBattles = 25

// battleSheet is a battle and where it is fought.
type battleSheet struct {
	Channel store.ChannelID `json:"channel"`
	Began   campaign.Date   `json:"began"`
	Battle  *battle.Battle  `json:"battle"`
	// Aftermath is what its end did to the campaign.
	Aftermath []rules.Note `json:"aftermath,omitempty"`
}

// sealedFromAll is the audience of a sheet that holds both sides' secrets.
func sealedFromAll() rules.Audience { return rules.Side("sealed") }

// battles holds the battles that are on, each under the name of its channel.
func battles() shelf[battleSheet] {
	return shelf[battleSheet]{kind: "battle", noun: "battle", cover: func(s battleSheet) cover {
		return cover{name: string(s.Channel), audience: sealedFromAll(), due: s.Battle.Due()}
	}}
}

// pastBattles holds those that have ended, under the ids that they had.
func pastBattles() shelf[battleSheet] {
	return shelf[battleSheet]{kind: "past-battle", noun: "finished battle", cover: func(s battleSheet) cover {
		c := cover{name: s.Battle.Name}
		if slices.ContainsFunc(s.Battle.AllForces(), func(f battle.Force) bool { return f.Secret }) {
			c.audience = rules.Gamemasters()
		}
		return c
	}}
}

// fight is a battle taken up for one order.
type fight struct {
	*battle.Battle
	sheet *sheet[battleSheet]
	rules ruleSet
	away  turn.Leaves
	// blocked is set while the bot cannot post where the battle is fought. No deadline runs then.
	blocked bool
	// shown is the status message as it stood before the order.
	shown string
}

// inBattle makes a handler of one that needs the channel's battle.
func inBattle(run func(*order, *fight) (Reply, error)) handler {
	return func(o *order) (Reply, error) {
		f, err := fightHere(o)
		if err != nil {
			return Reply{}, err
		}
		return run(o, f)
	}
}

func fightHere(o *order) (*fight, error) {
	running, err := o.books.Titles(battles().kind)
	if err != nil {
		return nil, err
	}
	for _, title := range running {
		if title.Name == string(o.request.Channel) {
			return fightByID(o, title.ID)
		}
	}
	if len(running) > 0 {
		return nil, rules.Refuse("There is no battle here. Use the channel or thread where yours is fought. If that is gone, a gamemaster can use /battle bring.")
	}
	return nil, rules.Refuse("There is no battle here. A gamemaster can begin one with /battle start.")
}

func fightByID(o *order, id rules.SheetID) (*fight, error) {
	s, err := battles().get(o, id)
	if err != nil {
		return nil, err
	}
	return takeUp(o, s)
}

func everyFight(o *order) ([]*fight, error) {
	sheets, err := battles().every(o)
	fights := make([]*fight, len(sheets))
	for i, s := range sheets {
		if fights[i], err = takeUp(o, s); err != nil {
			return nil, err
		}
	}
	return fights, err
}

func takeUp(o *order, s *sheet[battleSheet]) (f *fight, err error) {
	f = &fight{Battle: s.value.Battle, sheet: s}
	if f.rules, err = attachRules(f.Battle); err != nil {
		return nil, err
	}
	if err := errors.Join(f.learnWhoIsAway(o), f.learnIfBlocked(o)); err != nil {
		return nil, err
	}
	f.shown = f.status(o).String()
	if !o.campaign.Members.IsGamemaster(f.Gamemaster) {
		f.Staff().Appoint(o.campaign.Members.Gamemasters()[0])
	}
	return f, nil
}

func (f *fight) learnWhoIsAway(o *order) error {
	declared, err := leaves(o)
	away := declared.At(o.now)
	for _, role := range battle.Roles() {
		for _, user := range f.Side(role).Commanders {
			if _, onLeave := away[user]; isPseudonym(user) && !onLeave {
				away[user] = turn.Leave{}
			}
		}
	}
	f.away = f.Staff().Admit(away)
	return err
}

func (f *fight) moment(o *order) battle.Moment {
	return battle.Moment{Now: o.now, Away: f.away, Dice: o.diceFor("%s", f.Key)}
}

// save stores the battle with who shares its secrets, and brings its status message up to date.
func (f *fight) save(o *order) error {
	return errors.Join(f.store(o), f.refresh(o))
}

func (f *fight) store(o *order) error {
	if o.campaign.Sides == nil {
		o.campaign.Sides = campaign.Sides{}
	}
	f.away = f.Staff().Admit(f.away)
	for _, role := range battle.Roles() {
		o.campaign.Sides[f.SideID(role)] = f.Staff().Confidants(role)
	}
	if f.Ended {
		return errors.Join(battles().remove(o, f.sheet.id), pastBattles().put(o, f.sheet))
	}
	return battles().put(o, f.sheet)
}

// refresh leaves an unchanged message alone, since even an edit would show that something secret was done.
func (f *fight) refresh(o *order) error {
	status := f.status(o)
	if status.String() == f.shown {
		return nil
	}
	f.shown = status.String()
	return o.keepCurrent(f.Key, f.sheet.value.Channel, status)
}

// log saves the battle and journals what was done, under the battle's name.
func (f *fight) log(o *order, format string, args ...any) error {
	if err := f.save(o); err != nil {
		return err
	}
	return o.log("%s"+format, append([]any{f.logPrefix()}, args...)...)
}

const logSeparator = " · "

func (f *fight) logPrefix() string { return f.Name + logSeparator }

// announce journals a public change, and closes the window if it now waits for nobody.
func (f *fight) announce(o *order, reply Reply) (Reply, error) {
	lines := reply.textLines()
	for _, line := range lines[1:] {
		o.note(rules.Note{Text: line})
	}
	if err := f.log(o, "%s", lines[0]); err != nil {
		return reply, err
	}
	return reply, f.closeIfReady(o)
}

// confide journals what was done for one side, and answers the asker alone.
func (f *fight) confide(o *order, side battle.Role, reply Reply) (Reply, error) {
	o.audience, o.entryKind, reply.Private = f.Audience(side), store.SealedEntry, true
	return f.announce(o, reply)
}

// seal gives the asker's orders in the open window, all or none, and answers with their previews.
func (f *fight) seal(o *order, orders ...battle.Order) (Reply, error) {
	var reply Reply
	var side battle.Role
	for _, asked := range orders {
		given, preview, err := f.Orders().Give(o.viewer, asked, f.moment(o))
		if err != nil {
			return reply, err
		}
		if side != "" && side != battle.Role(given.Side) {
			return reply, rules.Refuse("Give each side's orders in a command of its own.")
		}
		side = battle.Role(given.Side)
		line := bold("Sealed:").plain(" %s", f.Field.Quote(given))
		if given.Source == turn.Deputy {
			line = line.plain(" (as deputy for %s)", o.nameOf(given.For))
		}
		reply.add(line)
		reply.add(plainLines(preview...)...)
	}
	reply, err := f.confide(o, side, reply)
	f.prompt(o, &reply)
	return reply, err
}

// prompt tells the asker what they still owe, and offers the ready button.
func (f *fight) prompt(o *order, reply *Reply) {
	w := f.Desk.Window
	if w == nil || f.Result != nil {
		return
	}
	if tags := owedUnits(w, o.user.ID); len(tags) > 0 {
		reply.add(plain("Still to order: %s.", unitsOwed(w, tags)))
	}
	reply.add(f.deadline("Orders count as they stand, and can be changed until "))
	if !w.IsReady(o.user.ID) {
		reply.Buttons = append(reply.Buttons, f.readyButton())
	}
}

func (f *fight) deadline(lead string) Text {
	switch w := f.Desk.Window; {
	case w == nil || w.Deadline.IsZero():
		return plain("The battle is paused, so there is no deadline.")
	case f.blocked:
		return plain("No deadline runs until I can post where this battle is fought.")
	default:
		return plain("%s", lead).at(w.Deadline)
	}
}

// sideOption declares which side a gamemaster speaks for.
func sideOption(c *Command) option[battle.Role] {
	return choice(c, "side", "For a gamemaster who runs both sides", battle.Roles()...)
}

// ownUnitOption declares a unit of the asker's side. Read it with fight.Pick.
func ownUnitOption(c *Command, summary string) option[string] {
	return c.text("unit", summary, searchLength).completedBy(func(o *order, typed string) ([]string, error) {
		f, err := fightHere(o)
		if err != nil {
			return nil, err
		}
		return f.Index(f.SidesOf(o.viewer)...).Suggest(typed, maxSuggestions), nil
	})
}

// commanded finds a unit whose orders the asker may give.
func (f *fight) commanded(o *order, typed string) (*battle.Unit, error) {
	u, err := f.Staff().Pick(o.viewer, typed)
	if err != nil {
		return nil, err
	}
	return u, f.Staff().Commands(o.viewer, u, f.away)
}
