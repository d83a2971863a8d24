// Package referee is the part of game that keeps battles. It holds a battle's whole state, gives out views of it,
// and has an operation for each thing that can be done to one.
package referee

import (
	"errors"
	"slices"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/campaign"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/store"
)

// Battle is a battle taken up for one session. Its whole state stays inside. Callers read views of it,
// and change it by the operations of Orders, Abilities, Staff, Umpire and Clock, each of which saves and journals.
type Battle struct {
	session *game.Session
	sheet   *game.Sheet[game.BattleSheet]
	whole   *battle.Battle
	away    turn.Leaves
	blocked bool
	// adjusted is set if opening the battle changed its room, gamemaster, commanders or deputies, which the next save must store.
	adjusted bool
	// beforeHandover is everyone's view as the battle was stored, if it has since passed to another gamemaster.
	beforeHandover *battle.Battle
}

// Outcome is what an operation did, as far as its Audience may know.
type Outcome struct {
	Audience rules.Audience
	// Lines are what mattered. Log has every order and die of a report as well.
	Lines, Log []rules.Event
}

func openBattle(session *game.Session, sheet *game.Sheet[game.BattleSheet]) (*Battle, error) {
	b := &Battle{session: session, sheet: sheet, whole: sheet.Value.Battle}
	if err := unlock(session).RuleSets().Attach(b.whole); err != nil {
		return nil, err
	}
	if b.whole.Ended {
		return b, nil
	}
	members := session.Campaign.Members
	if !members.IsGamemaster(b.whole.Gamemaster) {
		b.adjusted = true
		b.beforeHandover = b.PublicView()
		b.whole.Staff().Appoint(members.Gamemasters()[0])
	}
	// An earlier version did not note that a thread is private.
	if room := session.Room(); room.Secret() && session.Channel == b.Channel() && room != sheet.Value.Room {
		b.adjusted = true
		sheet.Value.Room = room
	}
	dismissed := b.whole.Staff().KeepOnly(members.Has)
	deputies := b.deputies()
	if err := errors.Join(b.learnWhoIsAway(), b.learnIfBlocked()); err != nil {
		return nil, err
	}
	b.adjusted = b.adjusted || dismissed || !slices.Equal(b.deputies(), deputies)
	return b, nil
}

func (b *Battle) deputies() []rules.UserID {
	return slices.Concat(b.whole.Attacker.Deputies, b.whole.Defender.Deputies)
}

// Ref names the battle.
func (b *Battle) Ref() rules.Ref { return rules.Ref{ID: b.sheet.ID, Name: b.whole.Name} }

// Channel is where the battle is fought.
func (b *Battle) Channel() store.ChannelID { return b.sheet.Value.Channel }

// View copies the battle as the asker may know it now.
func (b *Battle) View() *battle.Battle { return b.whole.SeenBy(b.whole.SidesOf(b.session.Viewer())...) }

// PublicView copies the battle as everyone may know it now.
func (b *Battle) PublicView() *battle.Battle { return b.whole.SeenBy() }

// BeforeHandover is nil unless opening the battle passed it to another gamemaster. It is then the public view from before that.
func (b *Battle) BeforeHandover() *battle.Battle { return b.beforeHandover }

// Away gives the leaves as they hold in this battle.
func (b *Battle) Away() turn.Leaves { return b.away }

// Blocked reports whether the bot cannot post where the battle is fought. No deadline runs then.
func (b *Battle) Blocked() bool { return b.blocked }

// Entries gives the battle's journal as the asker may know it, oldest first.
func (b *Battle) Entries() ([]store.Entry, error) {
	return unlock(b.session).Stored().BattleEntries(b.session.Viewer(), b.sheet.ID)
}

// learnWhoIsAway counts a commander who has been forgotten as away for good.
func (b *Battle) learnWhoIsAway() error {
	away, err := leaves(b.session)
	for _, role := range battle.Roles() {
		for _, user := range b.whole.Side(role).Commanders {
			if _, onLeave := away[user]; game.IsPseudonym(user) && !onLeave {
				away[user] = turn.Leave{}
			}
		}
	}
	return errors.Join(err, b.admitDeputies(away))
}

func (b *Battle) learnIfBlocked() (err error) {
	b.blocked, err = unlock(b.session).Stored().IsBlocked(b.Channel())
	return err
}

func (b *Battle) moment() battle.Moment {
	return battle.Moment{Now: b.session.Now, Away: b.away, Dice: b.session.DiceFor("%s", b.whole.DiceLabel())}
}

// save stores the battle, with who shares its secrets.
func (b *Battle) save() error {
	return errors.Join(b.shareSecrets(), b.timeAftermath(), b.write())
}

// journal closes an entry of the battle's, and keeps the rest of the session to the headline's audience.
func (b *Battle) journal(kind store.EntryKind, headline rules.Event, details []rules.Event) error {
	unlock(b.session).SetAudience(headline.Audience)
	b.session.Detail(details...)
	return unlock(b.session).RecordIn(b.sheet.Value.Room, kind, rules.Event{Fact: headline.Fact, Battle: b.Ref()})
}

// commit saves the battle and journals some facts for an audience, the first as the headline.
func (b *Battle) commit(kind store.EntryKind, audience rules.Audience, facts ...rules.Fact) (Outcome, error) {
	if err := b.save(); err != nil {
		return Outcome{}, err
	}
	return b.journalFacts(kind, audience, facts)
}

func (b *Battle) journalFacts(kind store.EntryKind, audience rules.Audience, facts []rules.Fact) (Outcome, error) {
	outcome := Outcome{Audience: audience}
	for _, fact := range facts {
		outcome.Lines = append(outcome.Lines, rules.Event{Fact: fact})
	}
	return outcome, b.journal(kind, rules.Event{Fact: facts[0], Audience: audience}, outcome.Lines[1:])
}

func (b *Battle) commitPublic(facts ...rules.Fact) (Outcome, error) {
	return b.commit(store.OrderEntry, rules.Everyone(), facts...)
}

func (b *Battle) commitSealed(side regiment.Role, facts ...rules.Fact) (Outcome, error) {
	return b.commit(store.SealedEntry, b.whole.Audience(side), facts...)
}

// commitReport saves the battle and journals a report.
func (b *Battle) commitReport(headline rules.Event, report *battle.Report) (Outcome, error) {
	outcome, err := b.saveReport(headline.Audience, report)
	if err != nil {
		return Outcome{}, err
	}
	return outcome, b.journal(store.OrderEntry, headline, report.Log)
}

// saveReport saves the battle, and gives what an audience may know of a report.
// Its secret lines wait in their side's inbox with no ping, which would betray them.
func (b *Battle) saveReport(audience rules.Audience, report *battle.Report) (Outcome, error) {
	for _, line := range report.Lines {
		if !line.Audience.Secret() {
			continue
		}
		line.Battle = b.Ref()
		if err := unlock(b.session).Stored().Tell("", store.Letter{Event: line}); err != nil {
			return Outcome{}, err
		}
	}
	if err := b.save(); err != nil {
		return Outcome{}, err
	}
	keptFrom := func(e rules.Event) bool { return e.Audience.Secret() && e.Audience != audience }
	outcome := Outcome{
		Audience: audience,
		Lines:    slices.DeleteFunc(slices.Clone(report.Lines), keptFrom),
		Log:      slices.DeleteFunc(slices.Clone(report.Log), keptFrom),
	}
	return outcome, nil
}

// speaksFor settles the side of an order that the asker gives in an open window.
func (b *Battle) speaksFor(named regiment.Role) (regiment.Role, error) {
	if err := b.whole.Running(); err != nil {
		return "", err
	}
	return b.whole.Staff().SideFor(b.session.Viewer(), named)
}

// commanded finds a unit whose orders the asker may give in an open window.
func (b *Battle) commanded(tag turn.Tag) (*battle.Unit, error) {
	if err := b.whole.Running(); err != nil {
		return nil, err
	}
	u := b.whole.Unit(tag)
	return u, b.whole.Staff().Commands(b.session.Viewer(), u, b.away)
}

// Began is the campaign's date when the battle began.
func (b *Battle) Began() campaign.Date { return b.sheet.Value.Began }

// Aftermath is what the battle's end did to the campaign, as far as the asker may know.
func (b *Battle) Aftermath() []rules.Event {
	unseen := func(e rules.Event) bool { return !b.session.Viewer().Sees(e.Audience) }
	return slices.DeleteFunc(slices.Clone(b.sheet.Value.Aftermath), unseen)
}
