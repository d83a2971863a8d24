// Package campaign holds what belongs to a campaign as a whole: its calendar,
// its members, its settings and the schedule on which its months turn.
package campaign

import (
	"time"

	"adjutant/rules"
	"adjutant/rules/house"
)

// Campaign is one group's game. Its parts are stored and undone separately, so
// a new member does not stand in the way of undoing a month.
type Campaign struct {
	Settings Settings
	Calendar Calendar
	Members  Members
	Schedule Schedule
	Sides    Sides
}

// Begin names a new campaign and gives it its first gamemaster. Its months pass weekly from now.
func (c *Campaign) Begin(name string, start Date, gamemaster rules.UserID, now time.Time) error {
	weekly, err := NewSchedule("weekly", "", now.UTC())
	if err != nil {
		return err
	}
	c.Settings.Name = name
	c.Calendar.Start = start
	c.Schedule = weekly
	return c.Members.Appoint(gamemaster)
}

// Calendar counts the months from the start, so a campaign begun on the 31st
// returns to the 31st after February.
type Calendar struct {
	Start  Date `json:"start"`
	Months int  `json:"months"`
}

// LastYear is as far as the calendar goes, since a stored date has four digits.
const LastYear = 9999

// Today is the current game date.
func (c Calendar) Today() Date { return c.Start.AddMonths(c.Months) }

// Turn moves on to the next month.
func (c *Calendar) Turn() error {
	if c.In(1).Year() > LastYear {
		return rules.Refuse("The calendar ends with the year %d.", LastYear)
	}
	c.Months++
	return nil
}

// In is the game date once that many more months have turned.
func (c Calendar) In(months int) Date { return c.Start.AddMonths(c.Months + months) }

// RapidFire picks which source governs rotary and Ultra autocannons.
type RapidFire string

// The two sources for rapid fire.
const (
	FieldManual  RapidFire = "field-manual"
	TotalWarfare RapidFire = "total-warfare"
)

// Settings are the choices that the sources leave to a group.
type Settings struct {
	Name string `json:"name"`
	// Abilities turns on the regimental abilities, which the source makes optional.
	Abilities bool      `json:"abilities"`
	RapidFire RapidFire `json:"rapid-fire"`
	// HoldMonths skips the months that fall due while a battle is on.
	HoldMonths bool `json:"hold-months"`
	// Economy turns on the treasury, repairs, supply and the healing of pilot hits. Wounds heal without it.
	Economy bool          `json:"economy"`
	House   house.Figures `json:"house,omitempty"`
}

// DefaultSettings apply to a new campaign, and where there is none.
func DefaultSettings() Settings {
	return Settings{Abilities: true, RapidFire: FieldManual, HoldMonths: true, Economy: true}
}
