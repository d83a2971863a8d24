package character

import (
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/house"
	"adjutant/rules/regiment"
)

// Update changes a character in place and gathers what must be told and booked.
// After a refusal the character may be half changed, and is not to be saved.
type Update struct {
	*Character
	Settings campaign.Settings
	Today    campaign.Date
	// Regiments starts as the Field Manual's. A campaign with its own replaces it.
	Regiments regiment.Catalogue
	// Secrecy covers the notes and the traits of the changes that follow, as in a secret event.
	Secrecy Secrecy

	// Notes tell each change as a phrase that follows the character's name: "gains Wealth (+1)".
	Notes []rules.Note
	// Routine tells what is worth a line in the books but is no news, such as a roll that came to nothing.
	Routine []rules.Note
	// Ledger has a line for every movement of XP.
	Ledger []Entry
	// House lists the house figures that the changes rested on.
	House []house.Figure
}

// Update begins changing the character.
func (c *Character) Update(settings campaign.Settings, today campaign.Date) *Update {
	return &Update{Character: c, Settings: settings, Today: today, Regiments: regiment.BuiltIn()}
}

func (u *Update) tell(format string, args ...any) { u.confide(u.Secrecy, format, args...) }

func (u *Update) confide(secrecy Secrecy, format string, args ...any) {
	if u.Secrecy == GamemasterOnly || secrecy == Open {
		secrecy = u.Secrecy
	}
	u.Notes = append(u.Notes, rules.Note{Text: fmt.Sprintf(format, args...), Audience: u.Audience(secrecy)})
}

func (u *Update) figure(figure house.Figure) int {
	if !slices.Contains(u.House, figure) {
		u.House = append(u.House, figure)
	}
	return u.Settings.House.Of(figure)
}

// AddAge makes the character older by months.
func (u *Update) AddAge(months int) { u.AgeMonths = max(0, u.AgeMonths+months) }

// CompletePath records a finished Life Path.
func (u *Update) CompletePath(name string) { u.Paths = append(u.Paths, name) }

// Retire takes the character out of play and out of their regiment, or brings them back.
func (u *Update) Retire(retired bool) error {
	switch {
	case retired && u.Retired:
		return rules.Refuse("%s has already retired.", u.Name)
	case retired:
		u.tell("retires")
		u.Leave()
	case u.Retired:
		u.tell("returns to play")
	default:
		return rules.Refuse("%s has not retired.", u.Name)
	}
	u.Retired, u.Dead = retired, false
	return nil
}
