// Package liaison is the part of game that keeps contracts. It holds the enemy's secret roster, books the money,
// and gives out only what everyone may know.
package liaison

import (
	"errors"
	"slices"

	"adjutant/commands/game"
	"adjutant/commands/game/internal/access"
	"adjutant/rules"
	"adjutant/rules/contract"
	"adjutant/rules/economy"
	"adjutant/rules/force"
	"adjutant/store"
)

// Kind is the kind of sheet whose due time is when silence takes a contract's next default.
const Kind store.Kind = "contract"

// careers holds one for each force that has asked for offers, under the force's own id.
func careers() game.Collection[contract.Career] {
	return game.Collection[contract.Career]{Kind: Kind, Noun: "contract", Describe: func(c contract.Career) game.Title {
		return game.Title{Name: c.Force.Name}.DueAt(c.Due())
	}}
}

// Exporter takes careers into an export, and out of one.
func Exporter() game.Exporter {
	return game.NewExporter(careers(), game.Handling[contract.Career]{
		Shown: func(c contract.Career, _ rules.Viewer) contract.Career { return c.WithoutSecrets() },
		Trial: func(c contract.Career) error { return c.Check() },
	})
}

// unlock is how this package reaches what a session keeps from the features.
func unlock(session *game.Session) game.Whole { return game.Unlock(session, access.Key{}) }

// Dossier is a force's career, taken up for one session. Each operation saves it, and gives the facts that
// everyone may know. The caller journals those.
type Dossier struct {
	session *game.Session
	career  *contract.Career
	own     *game.ForceSheet
	// enemy is nil without a contract, or if a gamemaster has deleted it. raised is set if it goes when its contract does.
	enemy   *game.ForceSheet
	raised  bool
	rosters contract.Rosters
}

// Open takes up a force's career, which is empty if it has never asked for offers.
func Open(session *game.Session, own *game.ForceSheet) (*Dossier, error) {
	if own.Value.Secret {
		return nil, rules.Refuse("%s is secret, and a contract is everyone's business. Reveal the force first.", own.Value.Name)
	}
	sheet, err := careers().Load(unlock(session), own.ID)
	if err != nil {
		return nil, err
	}
	if sheet == nil {
		sheet = &game.Sheet[contract.Career]{}
	}
	return open(session, &sheet.Value, own)
}

// ByID takes up the career of a force. It gives nil if there is none, or if the force has been deleted.
func ByID(session *game.Session, id rules.SheetID) (*Dossier, error) {
	sheet, err := careers().Load(unlock(session), id)
	if sheet == nil {
		return nil, err
	}
	own, err := game.Forces().Load(unlock(session), id)
	if own == nil {
		return nil, err
	}
	return open(session, &sheet.Value, own)
}

// All takes up every career whose force still exists.
func All(session *game.Session) ([]*Dossier, error) {
	return openEach(session, func(*contract.Career) bool { return true })
}

// Waiting takes up those that have an open choice.
func Waiting(session *game.Session) ([]*Dossier, error) {
	return openEach(session, func(c *contract.Career) bool { return !c.Due().IsZero() })
}

func openEach(session *game.Session, wanted func(*contract.Career) bool) (all []*Dossier, err error) {
	sheets, err := careers().Every(unlock(session))
	for _, sheet := range sheets {
		if !wanted(&sheet.Value) {
			continue
		}
		d, err := ByID(session, sheet.ID)
		if err != nil {
			return nil, err
		}
		if d != nil {
			all = append(all, d)
		}
	}
	return all, err
}

func open(session *game.Session, career *contract.Career, own *game.ForceSheet) (*Dossier, error) {
	d := &Dossier{session: session, career: career, own: own, rosters: contract.Rosters{Own: &own.Value}}
	career.Force = game.ForceRef(own)
	regiments, err := session.Regiments()
	if err := errors.Join(err, game.SeatCharacters(session, &own.Value)); err != nil {
		return nil, err
	}
	d.rosters.Regiment, _ = regiments.Named(own.Value.Regiment) // mercenaries have none
	if c := career.Contract; c != nil {
		d.raised = !c.Enemy.Lent
		d.enemy, err = game.Forces().Load(unlock(session), c.Enemy.Force.ID)
	}
	return d, errors.Join(err, d.locate())
}

// locate fills in the enemy, and who is in a battle.
func (d *Dossier) locate(leftOut ...rules.SheetID) error {
	engaged, err := unlock(d.session).Locate(leftOut...)
	d.rosters.Away = force.Tags(engaged.Absence(d.own.ID, d.own.Value.Units()).Away)
	for _, u := range d.own.Value.Units() {
		if _, fighting := engaged.Characters[u.Pilot.Character]; fighting {
			d.rosters.Away = append(d.rosters.Away, u.Tag)
		}
	}
	if d.enemy != nil {
		d.rosters.Enemy = &d.enemy.Value
		d.rosters.EnemyAway = len(engaged.Absence(d.enemy.ID, d.enemy.Value.Units()).Away) > 0
	}
	return err
}

// Career gives the career as everyone may know it. It is only for reading.
func (d *Dossier) Career() *contract.Career { return new(d.career.WithoutSecrets()) }

// Rosters gives the force, and which of its units are in a battle. It leaves the enemy out, and is only for reading.
func (d *Dossier) Rosters() contract.Rosters {
	return contract.Rosters{Own: d.rosters.Own, Regiment: d.rosters.Regiment, Away: d.rosters.Away, EnemyAway: d.rosters.EnemyAway}
}

// Moment is the campaign as the rules of contracts see it, without dice.
func (d *Dossier) Moment() contract.Moment {
	return contract.Moment{Campaign: d.session.Campaign, Now: d.session.Now}
}

// Players lists the members who own the force or have a unit in it.
func (d *Dossier) Players() (players []rules.UserID) {
	for _, member := range d.session.Campaign.Members {
		if d.own.Value.MaySpend(rules.Viewer{User: member.User}) {
			players = append(players, member.User)
		}
	}
	return players
}

// MayDecide reports whether the asker has a say in the force's contracts. Any of its players has, and so has the clock.
func (d *Dossier) MayDecide() bool {
	return d.session.User.ID == "" || d.own.Value.MaySpend(d.session.Viewer())
}

func (d *Dossier) authorize() error {
	if d.session.Room().Secret() {
		return rules.Refuse("A contract is everyone's business, so it cannot be handled in a private thread. Use the campaign's channel.")
	}
	if !d.MayDecide() {
		return rules.Refuse("You have no unit in %s. Only its players or a gamemaster can decide for it.", d.own.Value.Name)
	}
	return nil
}

// carryOut applies a rule on the asker's word, and keeps what it did.
func (d *Dossier) carryOut(rule func() ([]rules.Fact, error)) ([]rules.Fact, error) {
	if err := d.authorize(); err != nil {
		return nil, err
	}
	facts, err := rule()
	if err != nil {
		return nil, err
	}
	return d.keep(facts)
}

func one(fact rules.Fact, err error) ([]rules.Fact, error) { return []rules.Fact{fact}, err }

// keep does what some facts say beyond the career, and saves everything. It gives the facts with any that follow from them.
func (d *Dossier) keep(facts []rules.Fact) ([]rules.Fact, error) {
	var err error
	for _, fact := range facts {
		if booking, ok := fact.(economy.Booking); ok {
			err = errors.Join(err, game.ForceAccount(d.own).Book(d.session, booking))
		}
		switch fact := fact.(type) {
		case contract.Salvaged:
			d.own.Value.NamePilots(d.session.Dice())
		case contract.PrisonerJudged:
			err = errors.Join(err, d.free(fact.Freed))
		}
	}
	returned, failure := d.welcomeBack()
	return slices.Concat(facts, returned), errors.Join(err, failure, d.save())
}

func (d *Dossier) save() error {
	err := errors.Join(
		careers().Put(d.session, &game.Sheet[contract.Career]{ID: d.own.ID, Value: *d.career}),
		game.Forces().Put(d.session, d.own))
	switch {
	case d.enemy == nil:
		return err
	case d.career.Contract == nil && d.raised && !d.rosters.EnemyAway: // one that is in another battle is left to the gamemasters
		return errors.Join(err, disband(d.session, d.enemy))
	}
	return errors.Join(err, game.Forces().Put(d.session, d.enemy))
}

// disband deletes an enemy that was rolled for a contract.
func disband(session *game.Session, enemy *game.ForceSheet) error {
	account := game.ForceAccount(enemy)
	balance, err := account.Balance(session)
	if balance != 0 { // a gamemaster has made more of it, and can delete it
		return errors.Join(err, game.Forces().Put(session, enemy))
	}
	return errors.Join(err, game.Forces().Remove(session, enemy.ID))
}
