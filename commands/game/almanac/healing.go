package almanac

import (
	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/economy"
	"adjutant/rules/house"
)

// healCharacters is a step of the month. Wounds hinder whether or not money is kept, so they heal with the economy off too.
// Nobody who is in a battle heals, or treats anyone else.
func healCharacters(month *game.Month) error {
	session := month.Session
	all, err := unlock(session).CharactersOf(month)
	if err != nil {
		return err
	}
	var patients []*game.CharacterSheet
	for _, s := range all {
		if len(s.Value.Wounds) > 0 || s.Value.PilotHits > 0 && session.Campaign.Settings.Economy {
			patients = append(patients, s)
		}
	}
	if len(patients) == 0 {
		return nil
	}
	engaged, err := month.Whereabouts()
	if err != nil {
		return err
	}
	var medics []*character.Character
	for _, s := range all {
		if _, fighting := engaged.Characters[s.ID]; !fighting {
			medics = append(medics, &s.Value)
		}
	}
	for _, s := range patients {
		if fought, fighting := engaged.Characters[s.ID]; fighting {
			month.Routine(accountEvent(game.CharacterAccount(s.ID, s.Value.Name), economy.MendingWaits{Battle: fought}))
		} else if err := heal(month, s, medics); err != nil {
			return err
		}
	}
	return nil
}

// heal eases a character's wounds and pilot hits, and faster for a medic's successful checks.
func heal(month *game.Month, s *game.CharacterSheet, medics []*character.Character) error {
	terms, err := game.CharacterTerms(month.Session)
	if err != nil {
		return err
	}
	c, figures := &s.Value, terms.Settings.House
	tell := func(fact rules.Fact) {
		month.News(accountEvent(game.CharacterAccount(s.ID, c.Name), fact))
		month.RestsOn(house.Healing)
	}
	var treated []character.Wound
	for _, treatment := range c.Treatments(medics, terms) {
		if month.Preview {
			tell(treatment.Due())
			continue
		}
		rolled := treatment.Roll(month.Dice().For("treating character %d", s.ID))
		tell(rolled)
		if rolled.Helped() {
			treated = append(treated, rolled.Wound)
		}
	}
	if eased, wounded := economy.HealWounds(c, figures, treated...); wounded {
		tell(eased)
	}
	if eased, hurt := economy.HealHits(c, figures, treated...); hurt {
		tell(eased)
	}
	return characters(month.Session).Put(month.Session, s)
}
