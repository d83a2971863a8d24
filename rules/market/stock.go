// Package market sells machines and pilots to a campaign's forces, and buys what they no longer want.
// All of it is a house rule, but for the prices of the machines.
package market

import (
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/force"
	"adjutant/rules/price"
	"adjutant/rules/regiment"
	"adjutant/rules/unit"
)

// Lot numbers one machine or pilot of a month, from 1.
type Lot int

// Stock is all that one month offers. The whole campaign shares it, so another force is no second roll.
type Stock struct {
	// Month counts from the campaign's start.
	Month int `json:"month"`
	// Table is the assignment table that the machines come from.
	Table      regiment.Table `json:"table"`
	Machines   []Machine      `json:"machines,omitempty"`
	Applicants []Applicant    `json:"applicants,omitempty"`
}

// Offer is what machines and pilots have in common. Rating is the worst equipment rating that it is offered to.
type Offer struct {
	Lot    Lot             `json:"lot"`
	Rating regiment.Rating `json:"rating"`
}

// Machine is a new 'Mech or vehicle for sale.
type Machine struct {
	Offer
	Design unit.Design `json:"design"`
}

// Price is the machine's list price.
func (m Machine) Price() rules.CBills { return price.Of(&m.Design) }

// Applicant is a pilot who is looking for a seat.
type Applicant struct {
	Offer
	Pilot force.Pilot `json:"pilot"`
}

// Roll makes a month's stock: a vehicle for everyone, a 'Mech from each rating's column, and four pilots.
// The generator's dice must be labelled by the month.
func Roll(g *force.Generator, table regiment.Table, month int) (Stock, error) {
	stock := Stock{Month: month, Table: table}
	columns := []force.Heading{{Rating: regiment.RatingF, Vehicle: true}}
	for _, rating := range slices.Backward(regiment.Ratings()) {
		columns = append(columns, force.Heading{Rating: rating})
	}
	for i, column := range columns {
		design, err := rollDesign(g, fmt.Sprint("machine ", i+1), force.Origin{Table: table, Heading: column})
		if err != nil {
			return stock, err
		}
		stock.Machines = append(stock.Machines, Machine{Offer: Offer{Lot: Lot(i + 1), Rating: column.Rating}, Design: design})
	}
	ratings := []regiment.Rating{regiment.RatingF, regiment.RatingF, regiment.RatingC, regiment.RatingA}
	levels := []force.Experience{force.Green, force.Regular, force.Veteran, force.Elite}
	for i, pilot := range force.RollApplicants(g.Dice, table, levels) {
		offer := Offer{Lot: Lot(len(columns) + i + 1), Rating: ratings[i]}
		stock.Applicants = append(stock.Applicants, Applicant{Offer: offer, Pilot: pilot})
	}
	return stock, nil
}

// rollDesign rolls again for a design from after the campaign's year. Where none in service turns up, or its file is
// not at hand, the training design of that weight is sold under its own name: a stand-in would later turn into a dearer machine.
func rollDesign(g *force.Generator, whom string, column force.Origin) (unit.Design, error) {
	const mostTries = 6
	column.Class = g.RollWeight(whom+" weight", 0)
	for try := 1; ; try++ {
		u, err := g.RollUnit(whom, column)
		switch {
		case err != nil, g.Year == 0, u.Design.Year <= g.Year:
			return u.Design, err
		case try == mostTries:
			return unit.Nearest(u.Name, u.Design.Kind, u.Tons), nil
		}
	}
}

// OpenTo gives the part of the stock that a force of that rating is offered, less the lots that are gone.
func (s Stock) OpenTo(rating regiment.Rating, gone []Lot) Stock {
	closed := func(o Offer) bool {
		best := regiment.Ratings()
		return slices.Contains(gone, o.Lot) || slices.Index(best, rating) > slices.Index(best, o.Rating)
	}
	s.Machines = slices.DeleteFunc(slices.Clone(s.Machines), func(m Machine) bool { return closed(m.Offer) })
	s.Applicants = slices.DeleteFunc(slices.Clone(s.Applicants), func(a Applicant) bool { return closed(a.Offer) })
	return s
}

// Taken has the lots that have been bought or hired, by month.
type Taken map[int][]Lot

// With notes one more lot, and forgets the months that are too long past to be undone.
func (t Taken) With(month int, lot Lot) Taken {
	const monthsKept = 24
	now := Taken{}
	for earlier, lots := range t {
		if earlier > month-monthsKept {
			now[earlier] = slices.Clone(lots)
		}
	}
	now[month] = append(now[month], lot)
	return now
}
