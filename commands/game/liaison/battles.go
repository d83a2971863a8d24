package liaison

import (
	"errors"
	"slices"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/aftermath"
	"adjutant/rules/battle"
	"adjutant/rules/contract"
	"adjutant/rules/fielded"
	"adjutant/rules/mission"
	"adjutant/rules/regiment"
)

// Engagement is a contract's battle, ready to be started.
type Engagement struct {
	Name    string
	Mission mission.Mission
	// Role is the force's side. Enemy has only the units that the enemy fields.
	Role       regiment.Role
	Own, Enemy battle.Entrant
	Conditions regiment.Conditions
	Report     contract.Sortied
}

// Launch picks the enemy's units for the waiting mission. The caller starts the battle, in the same journal entry.
// After a refusal, nothing has been stored.
func (d *Dossier) Launch() (e Engagement, err error) {
	if err := d.authorize(); err != nil {
		return e, err
	}
	e.Mission, err = d.mission()
	if err != nil {
		return e, err
	}
	e.Conditions, err = d.career.Contract.Conditions(e.Mission.Conditions)
	if err != nil {
		return e, err
	}
	launch := d.career.Launch
	if d.session.User.ID == "" {
		launch = d.career.LaunchOnSilence
	}
	sortie, err := launch(d.rosters, d.Moment())
	if err != nil {
		return e, err
	}
	e.Mission.Conditions = "" // they are among the engagement's, unless a gamemaster has overruled them
	e.Name = sortie.Mission + ", " + d.career.Contract.World
	e.Role = sortie.Role
	e.Report = sortie.Report
	d.session.Detail(rules.Event{Fact: sortie.Report})
	return e, errors.Join(d.muster(&e, sortie), d.save())
}

func (d *Dossier) muster(e *Engagement, sortie contract.Sortie) error {
	regiments, err := d.session.Regiments()
	theirs, _ := regiments.Named(d.enemy.Value.Regiment) // only a gamemaster's force has one
	e.Own = fielded.Muster(d.own.ID, contract.Part(&d.own.Value, sortie.Own), d.rosters.Regiment)
	e.Enemy = fielded.Muster(d.enemy.ID, contract.Part(&d.enemy.Value, sortie.Enemy), theirs)
	e.Enemy.Declared = sortie.Report.EnemyValue
	if e.Enemy.Secret && d.raised { // the battle is the players' to look up, and only the units that they never see are kept from them
		e.Enemy.Secret = false
		e.Enemy.Private = true
	}
	commanded := slices.ContainsFunc(e.Own.Units, func(u battle.Unit) bool { return u.Owner != "" })
	if players := d.Players(); !commanded && len(players) > 0 {
		e.Own.Units[0].Owner = players[0] // or the side would wait for a gamemaster
	}
	return err
}

// PutOff takes back a mission that cannot be started.
func (d *Dossier) PutOff() ([]rules.Fact, error) {
	return d.carryOut(func() ([]rules.Fact, error) { return one(d.career.PutOff(), nil) })
}

// under gives the career whose contract a battle is fought under, or nil.
func under(session *game.Session, b *battle.Battle) (*game.Sheet[contract.Career], error) {
	all, err := careers().Every(unlock(session))
	for _, sheet := range all {
		if _, fights := sheet.Value.RoleIn(b); fights && session.Campaign.Settings.Economy {
			return sheet, err
		}
	}
	return nil, err
}

// Covers reports whether a battle is between a force and the enemy of its contract, whoever started it.
func Covers(session *game.Session, b *battle.Battle) (bool, error) {
	sheet, err := under(session, b)
	return sheet != nil, err
}

// Insiders gives who is told of the state of a secret force when a battle ends. It is the gamemasters,
// unless one of them plays against it under a contract, in the force or only in this battle.
func Insiders(session *game.Session, b *battle.Battle) (rules.Audience, error) {
	sheet, err := under(session, b)
	if sheet == nil {
		return rules.Gamemasters(), err
	}
	role, _ := sheet.Value.RoleIn(b)
	if slices.ContainsFunc(b.Side(role).Commanders, session.Campaign.Members.IsGamemaster) {
		return game.SealedFromAll(), nil
	}
	d, err := ByID(session, sheet.ID)
	if d == nil {
		return rules.Gamemasters(), err
	}
	return d.insiders(), err
}

// Ending is a battle that has ended, and whose aftermath has been carried to its forces.
type Ending struct {
	ID     rules.SheetID
	Battle *battle.Battle
	// Holder is the side that has the field, if either does.
	Holder regiment.Role
	// SalvageRuled is set if a gamemaster has said what is salvaged, which leaves nothing to choose.
	SalvageRuled bool
	// CalledOff is set if it was never fought.
	CalledOff bool
}

// Debrief carries a battle into its contract, if it has one, and gives the lines for its aftermath.
func Debrief(session *game.Session, end Ending) ([]aftermath.Line, error) {
	sheet, err := under(session, end.Battle)
	if sheet == nil {
		return nil, err
	}
	d, err := ByID(session, sheet.ID)
	if d == nil {
		return nil, err
	}
	if err := errors.Join(d.locate(end.ID), d.countCaptives()); err != nil {
		return nil, err
	}
	facts, err := d.keep(d.debrief(end))
	var lines []aftermath.Line
	for _, fact := range facts {
		lines = append(lines, aftermath.Line{Event: rules.Event{Fact: fact, Audience: d.audienceOf(fact)}})
	}
	return lines, err
}

func (d *Dossier) debrief(end Ending) []rules.Fact {
	if end.CalledOff {
		return []rules.Fact{d.career.CallOff(d.Moment())}
	}
	earlier := d.career.SettleSpoils(d.rosters, d.Moment())
	fought := d.career.Examine(end.Battle, end.Holder)
	if end.SalvageRuled {
		fought.Wrecks = nil
	}
	return append(earlier, d.career.Debrief(fought, d.rosters, d.Moment())...)
}
