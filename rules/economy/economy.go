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

// Pay is a character's month of pay, which may be nothing. It goes by the
// rank and the traits that everyone knows of, since balances are no secret.
func Pay(id rules.SheetID, c *character.Character, figures house.Figures) Paid {
	open := character.Character{Army: c.Army}
	for _, t := range c.Traits {
		if t.Secrecy == character.Open {
			open.Traits = append(open.Traits, t)
		}
	}
	rank, ranked := open.Rank()
	paid := Paid{Account: rules.Ref{ID: id, Name: c.Name}}
	switch {
	case c.Retired || c.Creating || !ranked && c.Posting() == nil:
	case !ranked:
		paid.Amount = rules.CBills(figures.Of(payEnlisted))
	default:
		base := payEnlisted
		if rank.Officer {
			base = payOfficer
		}
		paid.Amount = rules.CBills(figures.Of(base) + (rank.Points-1)*figures.Of(payPerRank))
		paid.Rank = rank.Title()
	}
	if !c.Retired && !c.Creating {
		paid.Traits = c.TraitsAdd(character.Income)
		paid.Amount = max(0, paid.Amount+rules.CBills(paid.Traits.Total()))
	}
	return paid
}

// Upkeep is what a force costs to keep for a month. A destroyed unit costs nothing.
func Upkeep(id rules.SheetID, f *force.Force, figures house.Figures) UpkeepPaid {
	var total rules.CBills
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
	return UpkeepPaid{Account: rules.Ref{ID: id, Name: f.Name}, Amount: -total}
}
