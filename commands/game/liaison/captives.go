package liaison

import (
	"errors"
	"slices"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/contract"
	"adjutant/rules/force"
)

func (d *Dossier) character(id rules.SheetID) (*game.CharacterSheet, error) {
	whole := unlock(d.session)
	return whole.CharacterSheets().Load(whole, id)
}

// countCaptives notes who is free already, and only waits for a seat, so that no exchange is spent on them.
func (d *Dossier) countCaptives() error {
	for i, captive := range d.career.Captives {
		sheet, err := d.character(captive.Character.ID)
		if err != nil {
			return err
		}
		d.career.Captives[i].Free = sheet == nil || sheet.Value.Prisoner == 0
	}
	return nil
}

// free ends a character's captivity.
func (d *Dossier) free(who rules.Ref) error {
	if who.ID == 0 {
		return nil
	}
	sheet, err := d.character(who.ID)
	if sheet == nil {
		return err
	}
	update, err := unlock(d.session).EditCharacter(sheet)
	if err != nil {
		return err
	}
	update.Imprison(0)
	return unlock(d.session).SaveCharacter(update)
}

// welcomeBack gives each captive who is free again a seat, so that no gamemaster has to.
func (d *Dossier) welcomeBack() (facts []rules.Fact, err error) {
	var waiting []contract.Captive
	for _, captive := range d.career.Captives {
		sheet, failure := d.character(captive.Character.ID)
		err = errors.Join(err, failure)
		seated := func(u *force.Unit) bool { return u.Pilot.Character == captive.Character.ID }
		if sheet == nil || sheet.Value.MayAct() != nil || slices.ContainsFunc(d.own.Value.Units(), seated) {
			continue
		}
		captive.Free = sheet.Value.Prisoner == 0
		seat := captive.Seat(d.rosters)
		if !captive.Free || seat == nil || len(d.rosters.Away) > 0 {
			waiting = append(waiting, captive)
			continue
		}
		engaged, failure := unlock(d.session).Locate()
		if _, fighting := engaged.Characters[sheet.ID]; fighting || failure != nil { // in another force by now
			err = errors.Join(err, failure)
			continue
		}
		err = errors.Join(err, game.Seat(d.session, &d.own.Value, seat, sheet))
		facts = append(facts, contract.CaptiveReturned{Character: captive.Character, Unit: seat.Mention()})
	}
	d.career.Captives = waiting
	return facts, err
}
