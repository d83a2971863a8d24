// Package economy prices what happens between battles: pay, upkeep, repairs
// and supplies. The money itself is in the campaign's ledger.
package economy

import (
	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/force"
	"adjutant/rules/house"
	"adjutant/rules/unit"
)

const (
	payEnlisted house.Figure = "pay-enlisted"
	payOfficer  house.Figure = "pay-officer"
	payPerRank  house.Figure = "pay-per-rank"

	upkeepMech    house.Figure = "upkeep-mech"
	upkeepVehicle house.Figure = "upkeep-vehicle"
	upkeepSuit    house.Figure = "upkeep-suit"
	upkeepTrooper house.Figure = "upkeep-trooper"
)

// Pay is a character's month of pay, and the ledger's reason for it. It goes
// by the rank that everyone knows of, since balances are no secret.
func Pay(c *character.Character, figures house.Figures) (amount rules.CBills, reason string) {
	open := character.Character{Army: c.Army}
	for _, t := range c.Traits {
		if t.Secrecy == character.Open {
			open.Traits = append(open.Traits, t)
		}
	}
	rank, ranked := open.Rank()
	switch {
	case c.Retired || c.Creating || !ranked && c.Posting() == nil:
		return 0, ""
	case !ranked:
		return rules.CBills(figures.Of(payEnlisted)), "Pay"
	}
	base := payEnlisted
	if rank.Officer {
		base = payOfficer
	}
	return rules.CBills(figures.Of(base) + (rank.Points-1)*figures.Of(payPerRank)), "Pay as " + rank.Title()
}

// Upkeep is what a force costs to keep for a month. A destroyed unit costs nothing.
func Upkeep(f *force.Force, figures house.Figures) (total rules.CBills) {
	for _, u := range f.Units() {
		count, rate := u.Tons, upkeepVehicle
		switch u.Design.Kind {
		case unit.Mech:
			rate = upkeepMech
		case unit.BattleArmor:
			count, rate = u.Damage.TroopersLeft(&u.Design), upkeepSuit
		case unit.Infantry:
			count, rate = u.Damage.TroopersLeft(&u.Design), upkeepTrooper
		}
		if u.Damage.Destroyed(&u.Design) == "" {
			total += rules.CBills(count) * rules.CBills(figures.Of(rate))
		}
	}
	return total
}
