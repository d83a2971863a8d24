package game

import (
	"cmp"
	"errors"
	"slices"

	"adjutant/rules"
	"adjutant/rules/force"
	"adjutant/rules/turn"
)

// SeatCharacters copies each character's name, skills, hits and player to its unit.
// One who is deleted, dead, retired or a prisoner gives the seat back.
func SeatCharacters(session *Session, f *force.Force) error {
	for _, u := range f.Units() {
		if u.Pilot.Character == 0 {
			continue
		}
		s, err := characters().load(session, u.Pilot.Character)
		switch {
		case err != nil:
			return err
		case s == nil, s.Value.Retired, s.Value.Prisoner > 0:
			u.Vacate()
		default:
			c := &s.Value
			seating := c.SeatedIn(&u.Design, session.Campaign.Settings.House)
			u.Player = c.Player
			u.Pilot.Name = c.Name
			u.Pilot.Gunnery, u.Pilot.Piloting, u.Pilot.Form = seating.Gunnery, seating.Piloting, seating.Form
			u.Pilot.Hits = c.PilotHits
			u.Pilot.Kills = c.Kills
		}
	}
	return nil
}

// storeSeats stores the forces whose seats a character has left, so that one undo gives them all back.
func storeSeats(session *Session, id rules.SheetID) error {
	all, err := Forces().every(session)
	for _, s := range all {
		if slices.ContainsFunc(s.Value.Units(), func(u *force.Unit) bool { return u.Pilot.Character == id }) {
			err = errors.Join(err, SeatCharacters(session, &s.Value), Forces().Put(session, s))
		}
	}
	return err
}

// Seat moves a character into a unit, out of any other of that force. The caller stores the force.
func Seat(session *Session, f *force.Force, u *force.Unit, pilot *CharacterSheet) error {
	f.Seat(u, pilot.ID)
	return cmp.Or(pilot.Value.MayTakeSeat(), SeatCharacters(session, f))
}

// SetPilotHits gives hits to whoever is in the seat. A character's are stored on their sheet, and the caller stores the force.
func SetPilotHits(session *Session, u *force.Unit, hits int) error {
	if hits == u.Pilot.Hits {
		return nil
	}
	u.Pilot.Hits = hits
	whole, err := characters().load(session, u.Pilot.Character)
	if whole == nil {
		return err
	}
	update, err := editCharacter(session, whole)
	if err != nil {
		return err
	}
	update.PilotHits = hits
	if hits >= force.FatalHits {
		update.Die()
	}
	return saveCharacter(session, update)
}

// forceRoster brings the seats up to date first, so that a stale copy of a character does not count as a change.
func forceRoster(session *Session, f *force.Force) (roster []Listed, err error) {
	err = SeatCharacters(session, f)
	for _, u := range f.Units() {
		roster = append(roster, Listed{Tag: turn.Tag(u.Tag), Name: u.Name, Player: f.Commander(u), Character: u.Pilot.Character, Record: u})
	}
	return roster, err
}
