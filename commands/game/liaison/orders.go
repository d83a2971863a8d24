package liaison

import (
	"errors"
	"slices"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/contract"
	"adjutant/rules/force"
)

// Seek brings three offers. It gives no fact if they were waiting already.
func (d *Dossier) Seek() ([]rules.Fact, error) {
	if d.career.Offers != nil {
		return nil, nil
	}
	return d.carryOut(func() ([]rules.Fact, error) {
		m, err := d.withDice()
		if err != nil {
			return nil, err
		}
		if _, err := d.career.Seek(d.rosters, m); err != nil {
			return nil, err
		}
		return one(d.career.Offered(), d.noteSeeker())
	})
}

// noteSeeker lets a player put one force out for hire at a time, and none while one of theirs is shunned, even a deleted one.
func (d *Dossier) noteSeeker() error {
	d.career.Seeker = ""
	if d.session.Viewer().Gamemaster {
		return nil
	}
	asker := d.session.User.ID
	d.career.Seeker = asker
	all, err := careers().Every(unlock(d.session))
	if err != nil {
		return err
	}
	for _, sheet := range all {
		if other := sheet.Value; sheet.ID != d.own.ID && other.Seeker == asker && d.session.Today().Before(other.ShunnedUntil) {
			return rules.Refuse("You found work for %s, which took its pay and left without a fight. Nobody will deal with you before %s. "+
				"A gamemaster or another player in %s can ask for it.", other.Force, other.ShunnedUntil.Month(), d.own.Value.Name)
		}
	}
	others, err := openEach(d.session, func(c *contract.Career) bool { return c.Force.ID != d.own.ID && c.Occupies(asker) })
	if len(others) == 0 {
		return err
	}
	return rules.Refuse("You have asked for work for %s, and a player does that for one force at a time. "+
		"A gamemaster or another of its players can ask for %s.", others[0].own.Value.Name, d.own.Value.Name)
}

// Decline turns the offers down.
func (d *Dossier) Decline() ([]rules.Fact, error) {
	return d.carryOut(func() ([]rules.Fact, error) { return one(d.career.Decline()) })
}

// Accept signs the offer at a place in the list, and raises its enemy in secret.
func (d *Dossier) Accept(place int) ([]rules.Fact, error) {
	return d.carryOut(func() ([]rules.Fact, error) {
		generator, err := game.ForceGenerator(d.session)
		if err != nil {
			return nil, err
		}
		m, err := d.withDice()
		if err != nil {
			return nil, err
		}
		generator.Dice = m.Dice.For("enemy of offer %d", place+1).SeenBy(d.insiders())
		enemy, err := d.career.Accept(place, d.rosters, generator, m)
		if err != nil {
			return nil, err
		}
		accepted := contract.Accepted{Force: d.career.Force, Offer: d.career.Contract.Offer, Silence: d.session.User.ID == ""}
		return one(accepted, d.enlist(enemy))
	})
}

func (d *Dossier) enlist(enemy force.Force) error {
	stored := unlock(d.session).Stored()
	titles, err := stored.Titles(game.Forces().Kind)
	var taken []string
	for _, title := range titles {
		taken = append(taken, title.Name)
	}
	enemy.Name = battle.NameApart(enemy.Name, taken)
	id, failure := stored.NewSheetID()
	d.enemy = &game.ForceSheet{ID: id, Value: enemy}
	d.raised = true
	d.career.Contract.Enemy.Force = game.ForceRef(d.enemy)
	return errors.Join(err, failure)
}

// Abandon gives the contract up.
func (d *Dossier) Abandon() ([]rules.Fact, error) {
	return d.carryOut(func() ([]rules.Fact, error) { return d.career.Abandon(d.rosters, d.Moment()) })
}

// Pick sends some units on the waiting mission, and benches the others that the asker chose among.
func (d *Dossier) Pick(picked, among []force.Tag) ([]rules.Fact, error) {
	return d.carryOut(func() ([]rules.Fact, error) {
		return one(d.career.Pick(d.session.Viewer(), picked, among, d.rosters, d.Moment()))
	})
}

// Salvage keeps one of the last battle's wrecks.
func (d *Dossier) Salvage(wreck force.Tag) ([]rules.Fact, error) {
	return d.carryOut(func() ([]rules.Fact, error) { return one(d.career.Salvage(wreck, &d.own.Value)) })
}

// LeaveWrecks gives up the rest of the last battle's wrecks.
func (d *Dossier) LeaveWrecks() ([]rules.Fact, error) {
	return d.carryOut(func() ([]rules.Fact, error) { return one(d.career.LeaveWrecks()) })
}

// Judge settles the prisoner's fate.
func (d *Dossier) Judge(fate contract.Fate) ([]rules.Fact, error) {
	return d.carryOut(func() ([]rules.Fact, error) {
		if err := d.countCaptives(); err != nil {
			return nil, err
		}
		return d.career.Judge(fate, d.rosters, d.Moment())
	})
}

// SettleSpoils takes the suggested salvage, and exchanges the prisoner.
func (d *Dossier) SettleSpoils() ([]rules.Fact, error) {
	return d.carryOut(func() ([]rules.Fact, error) {
		if err := d.countCaptives(); err != nil {
			return nil, err
		}
		return d.career.SettleSpoils(d.rosters, d.Moment()), nil
	})
}

// Scout reveals up to so many of the enemy's units. It asks for no authority, which is the caller's to check, and rolls no dice.
func (d *Dossier) Scout(units int) (contract.Scouted, error) {
	scouted, err := d.career.Scout(d.rosters, units)
	if err != nil {
		return scouted, err
	}
	return scouted, d.save()
}

// Amend applies a gamemaster's word. A force that is named takes the enemy's place, and its name becomes public.
func (d *Dossier) Amend(a contract.Amendment, enemy string) ([]rules.Fact, error) {
	return d.carryOut(func() ([]rules.Fact, error) {
		if enemy != "" {
			if err := d.replaceEnemy(enemy); err != nil {
				return nil, err
			}
			a.Enemy = game.ForceRef(d.enemy)
		}
		return d.career.Amend(a, d.rosters, d.Moment())
	})
}

func (d *Dossier) replaceEnemy(typed string) error {
	if err := d.career.RequireContract(); err != nil {
		return err
	}
	named, err := game.FindForce(d.session, typed)
	if err != nil {
		return err
	}
	unlock(d.session).SetAudience(rules.Everyone())
	all, err := careers().Every(unlock(d.session))
	if err != nil {
		return err
	}
	involved := func(s *game.Sheet[contract.Career]) bool {
		return s.ID == named.ID || s.Value.Contract != nil && s.Value.Contract.Enemy.Force.ID == named.ID
	}
	played := func(u *force.Unit) bool { return named.Value.Commander(u) != "" }
	switch {
	case d.rosters.EnemyAway:
		return rules.Refuse("%s is in a battle, which must end first.", d.career.Contract.Enemy.Force)
	case slices.ContainsFunc(all, involved):
		return rules.Refuse("%s has its part in a contract already. Name another force.", named.Value.Name)
	case slices.ContainsFunc(named.Value.Units(), played):
		return rules.Refuse("%s has a player, and the bot plays only a force that has none.", named.Value.Name)
	case named.Value.Value() == 0:
		return rules.Refuse("%s has no unit that can fight. Add or repair one first.", named.Value.Name)
	case d.enemy != nil && d.raised:
		err = disband(d.session, d.enemy)
	}
	d.enemy = named
	d.raised = false
	return errors.Join(err, d.locate())
}
