package referee

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/character"
	"adjutant/rules/fielded"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/store"
)

// mostBattles is how many a campaign can run at once.
const mostBattles = 25

// BattleStart is the battle that a gamemaster asks for. Whatever is left at zero takes its default.
type BattleStart struct {
	Name     string
	Scenario regiment.Scenario
	Pace     battle.Pace
	Timing   turn.Timing
	// Bot is the side that the bot plays, if any.
	Bot regiment.Role
	// Attacker, Defender and Conditions are lists as typed.
	Attacker, Defender, Conditions string
	// FreshDice is the gamemaster's word that a fight which was called off does not roll the same dice again.
	FreshDice bool
	// Thread is a new public thread in which to fight it, in place of the session's channel.
	Thread store.ChannelID

	// RuleSet has no state yet, and Muster finds the forces that can fight under it.
	RuleSet battle.RuleSet
	Muster  battle.Muster
	// Sides, if set, are the two as they come, in place of any that Muster would find.
	Sides [][]battle.Entrant
	// Prepare, if set, fills in the rule set's state. The battle then holds only what
	// Muster gave: it has no secret until its first dice are rolled, which comes after.
	Prepare func(*battle.Battle) error
}

// StartBattle begins a battle in the session's channel, and opens its set-up window.
func StartBattle(session *game.Session, start BattleStart) (*Battle, Outcome, error) {
	b, err := start.muster(session)
	if err != nil {
		return nil, Outcome{}, err
	}
	restarted, err := takeUpFalseStart(session, b.whole)
	if err == nil {
		err = start.prepare(b.whole)
	}
	if err != nil {
		return nil, Outcome{}, err
	}
	if err := errors.Join(b.appointOfficers(), b.creditTours(), b.learnWhoIsAway(), b.learnIfBlocked()); err != nil {
		return nil, Outcome{}, err
	}
	report := b.whole.Begin(b.moment())
	if restarted != nil {
		report.Add(restarted)
	}
	game.DetailFacts(session, b.whole.Statement())
	for _, role := range battle.Roles() {
		session.Detail(rules.Event{Fact: battle.Fielded{Role: role, Side: b.whole.Side(role).Name, Units: len(b.whole.UnitsOf(role))}})
	}
	outcome, err := b.commitReport(rules.Event{Fact: battle.Began{}}, report)
	b.introduce()
	return b, outcome, err
}

// prepare lays out the rule set's state, and then settles what depends on whether that has a map.
func (start BattleStart) prepare(whole *battle.Battle) error {
	if start.Prepare != nil {
		if err := start.Prepare(whole); err != nil {
			return err
		}
	}
	if err := whole.SettlePace(); err != nil || start.Bot == "" {
		return err
	}
	return whole.Staff().HandToBot(start.Bot)
}

func (start BattleStart) muster(session *game.Session) (*Battle, error) {
	running, err := RunningBattles(session)
	if err != nil {
		return nil, err
	}
	if err := RefuseIfFoughtHere(session); err != nil && start.Thread == "" {
		return nil, err
	}
	if len(running) >= mostBattles {
		return nil, rules.Refuse("A campaign runs at most %d battles at once. End one first.", mostBattles)
	}
	sides, err := start.sides(session)
	if err != nil {
		return nil, err
	}
	unlock(session).SetAudience(rules.Everyone()) // a battle is public, even against a secret force
	id, err := unlock(session).Stored().NewSheetID()
	if err != nil {
		return nil, err
	}
	terms := battle.Terms{
		Key: fmt.Sprint("battle ", id), Name: start.Name, Scenario: start.Scenario, Pace: start.Pace,
		Settings: session.Campaign.Settings, FreshDice: start.FreshDice, Gamemaster: gamemasterFor(session),
	}
	whole, err := battle.New(terms, start.Timing.Span, start.RuleSet, sides[0], sides[1])
	if err != nil {
		return nil, err
	}
	whole.Desk.Hour = start.Timing.Hour
	whole.Staff().KeepOnly(session.Campaign.Members.Has)
	taken, err := battleNames(session, running)
	if err != nil {
		return nil, err
	}
	whole.Name = battle.NameApart(whole.Name, taken)
	whole.Conditions, err = whole.Conditions.With(start.Conditions)
	if err != nil {
		return nil, err
	}
	sheet := &game.Sheet[game.BattleSheet]{ID: id, Value: game.BattleSheet{Began: session.Today(), Battle: whole}}
	sheet.Value.Channel = cmp.Or(start.Thread, session.Channel)
	sheet.Value.Room = session.Room()
	return &Battle{session: session, sheet: sheet, whole: whole}, nil
}

func (start BattleStart) sides(session *game.Session) ([][]battle.Entrant, error) {
	if start.Sides != nil {
		return start.Sides, nil
	}
	sides, err := start.Muster.Sides(start.Attacker, start.Defender)
	if err != nil {
		return nil, err
	}
	return sides, start.givePrecedence(session, sides)
}

// gamemasterFor gives the gamemaster of a new battle, who sees the bot's side. A player or the clock may be the one to start it.
func gamemasterFor(session *game.Session) rules.UserID {
	if members := session.Campaign.Members; !members.IsGamemaster(session.User.ID) {
		return members.Gamemasters()[0]
	}
	return session.User.ID
}

// RefuseIfFoughtHere keeps a channel to one battle, since orders name none.
func RefuseIfFoughtHere(session *game.Session) error {
	channels, err := game.BattleChannels(unlock(session).Stored())
	if !slices.Contains(channels, session.Channel) {
		return err
	}
	here, err := BattleHere(session)
	if err != nil {
		return err
	}
	return rules.Refuse("%s is being fought here. Give each battle a thread of its own, or use /battle end first.", here.whole.Name)
}

func battleNames(session *game.Session, running []*Battle) ([]string, error) {
	past, err := unlock(session).Stored().Titles(pastBattles().Kind)
	var taken []string
	for _, title := range past {
		taken = append(taken, title.Name)
	}
	for _, other := range running {
		taken = append(taken, other.whole.Name)
	}
	return taken, err
}

// MusterForce brings a BattleTech force that the asker may see to a battle.
func MusterForce(session *game.Session, typed string) (battle.Entrant, error) {
	found, err := game.FindForce(session, typed)
	if err != nil {
		return battle.Entrant{}, err
	}
	catalogue, err := session.Regiments()
	r, _ := catalogue.Named(found.Value.Regiment) // a force may have no regiment
	return fielded.Muster(found.ID, &found.Value, r), err
}

// SetConditions changes the battle's conditions by a typed list, and makes any checks before battle that they now call for.
func (u Umpire) SetConditions(typed string) (Outcome, error) {
	if err := u.b.appointOfficers(); err != nil {
		return Outcome{}, err
	}
	report, err := u.b.whole.Umpire().SetConditions(typed, u.b.moment())
	if err != nil {
		return Outcome{}, err
	}
	game.DetailFacts(u.b.session, u.b.whole.Statement())
	return u.b.commitReport(rules.Event{Fact: battle.ConditionsChanged{}}, report)
}

// appointOfficers comes before any check before battle, since officers are not stored with the battle.
func (b *Battle) appointOfficers() error {
	all, err := charactersByID(b.session)
	fielded.AppointOfficers(b.whole, all)
	return err
}

func (b *Battle) creditTours() error {
	terms, err := game.CharacterTerms(b.session)
	if err != nil {
		return err
	}
	all, err := charactersByID(b.session)
	fielded.CreditTours(b.whole, all, terms)
	return err
}

func charactersByID(session *game.Session) (map[rules.SheetID]*character.Character, error) {
	sheets, err := unlock(session).Characters()
	all := make(map[rules.SheetID]*character.Character, len(sheets))
	for _, sheet := range sheets {
		all[sheet.ID] = &sheet.Value
	}
	return all, err
}
