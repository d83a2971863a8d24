package force

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/dice"
	"adjutant/rules/house"
	"adjutant/rules/regiment"
	"adjutant/rules/unit"
)

// The house figures of this package.
const (
	mediumLanceFrom  house.Figure = "medium-lance-from"
	heavyLanceFrom   house.Figure = "heavy-lance-from"
	assaultLanceFrom house.Figure = "assault-lance-from"
	matchPercent     house.Figure = "match-percent"
	easyPercent      house.Figure = "easy-percent"
	hardPercent      house.Figure = "hard-percent"
	deadlyPercent    house.Figure = "deadly-percent"
)

// Generator rolls forces and single units, and gathers remarks on them.
type Generator struct {
	Depot   *Depot
	Figures house.Figures
	Dice    dice.Roller
	// Year is the campaign's. With none, no design is too late.
	Year int
	Remarks

	// late gives the year of each design that was drawn although it is from after Year.
	late map[string]int
}

// rolling is one order on its way to being a force.
type rolling struct {
	*Generator
	Order
	home     Table
	salvaged regiment.Column
	// byDie says that a die picks each 'Mech's column, where its lance has no rating declared.
	byDie bool
}

// Roll makes a force, as yet unnamed. The dice fall lance by lance: type,
// composition, each unit, experience, skills. Pilots' names come last.
func (g *Generator) Roll(o Order) (Force, error) {
	r := &rolling{Generator: g, Order: o, byDie: o.Regiment.Force.ColumnByDie && o.Rating == "" && !o.RandomRating}
	var err error
	r.home, err = g.table(cmp.Or(o.Table, o.Regiment.Supply.Table()))
	if err != nil {
		return Force{}, err
	}
	if o.FreeColumn != "" && !r.byDie {
		return Force{}, rules.Refuse("The free column is for a regiment that rolls a die for each 'Mech's column, " +
			"with no rating given. Leave it out.")
	}
	if o.Arm == "" && !r.home.has(false) {
		r.Arm = Vehicles
	}
	p, err := r.plan()
	if err != nil {
		return Force{}, err
	}
	if err := r.declare(p); err != nil {
		return Force{}, err
	}
	r.settleRating(p)
	f := Force{Regiment: o.Regiment.Name, Faction: r.home.Name}
	for i, slots := range p {
		lance, err := r.lance(i, slots)
		if err != nil {
			return Force{}, err
		}
		f.Lances = append(f.Lances, lance)
	}
	if o.Match != nil {
		if err := r.balance(&f); err != nil {
			return Force{}, err
		}
	}
	f.NamePilots(g.Dice)
	g.remarkOnLate(f.Units()...)
	return f, nil
}

func (g *rolling) settleRating(p plan) {
	if g.RandomRating {
		faces := []regiment.Rating{
			regiment.RatingA, regiment.RatingB, regiment.RatingC, regiment.RatingC, regiment.RatingD, regiment.RatingF,
		}
		g.Rating = dice.Pick(g.Dice, "equipment rating", faces)
	}
	if g.byDie && slices.ContainsFunc(slices.Concat(p...), func(s slot) bool { return s.arm == Vehicles }) {
		g.footnote("The regiment's rating for anything but 'Mechs is a house figure.")
	}
	g.Rating = cmp.Or(g.Rating, g.Regiment.Rating, regiment.RatingC)
}

func (g *rolling) lance(index int, slots []slot) (Lance, error) {
	l := Lance{Letter: letterOf(index), Rating: g.Rating}
	byDie := g.byDie && index >= len(g.LanceRatings)
	if index < len(g.LanceRatings) {
		l.Rating = g.LanceRatings[index]
	}
	if !slots[0].arm.isTroops() && g.Match == nil {
		if lanceType := g.weigh(l.Letter, slots); len(slots) > 1 {
			l.Type = lanceType
		}
	}
	for _, s := range slots {
		if s.arm.isTroops() {
			l.add(troops(s.arm))
			continue
		}
		u, err := g.draw(string(s.tag), g.originOf(s, l.Rating, byDie))
		if err != nil {
			return l, err
		}
		l.add(u)
	}
	if !slices.ContainsFunc(l.Units, func(u Unit) bool { return u.Origin.Clause == "" && u.Origin.Rating == l.Rating }) {
		l.Rating = ""
	}
	rollPilots(g.Dice, &l, g.Experience, g.Regiment.Force)
	g.footnote(totalWarfareTables)
	return l, nil
}

const totalWarfareTables = "Total Warfare's composition and skill tables stand in for the Master Rules'."

// weigh gives each slot its weight class, and returns the lance's type.
func (g *rolling) weigh(letter string, slots []slot) unit.Class {
	lanceType, sole := g.home.soleClass(slots[0].arm == Vehicles)
	if sole && g.Weight != "" && g.Weight != lanceType {
		g.note(TableLacks{Table: g.home.Name, Gap: noWeights})
	}
	if !sole {
		lanceType = g.lanceType(letter, slots[0].arm)
	}
	composition := ""
	if !sole && len(slots) > 1 {
		composition = dice.Pick(g.Dice, fmt.Sprintf("lance %s %s composition", letter, lanceType), lances().Composition[lanceType])
	}
	for i := range slots {
		slots[i].class = lanceType
		if composition != "" {
			slots[i].class = unit.Classes()[strings.IndexByte("LMHA", composition[i])]
		}
	}
	return lanceType
}

func (g *rolling) lanceType(letter string, arm Arm) unit.Class {
	if g.Weight != "" {
		return g.Weight
	}
	modifier := 0
	if arm == Mechs {
		modifier = g.Regiment.Force.LanceType
	}
	return g.RollWeight("lance "+letter+" type", modifier)
}

// RollWeight rolls on the lance type table.
func (g *Generator) RollWeight(purpose string, modifier int) unit.Class {
	g.footnote("The lance type table is a house rule.")
	switch roll := modified(g.Dice, 2, purpose, modifier); {
	case roll >= g.Figures.Of(assaultLanceFrom):
		return unit.Assault
	case roll >= g.Figures.Of(heavyLanceFrom):
		return unit.Heavy
	case roll >= g.Figures.Of(mediumLanceFrom):
		return unit.Medium
	default:
		return unit.Light
	}
}

// originOf settles the column of one slot.
func (g *rolling) originOf(s slot, rating regiment.Rating, byDie bool) Origin {
	origin := Origin{Table: g.home.Name, Heading: Heading{Rating: rating, Vehicle: s.arm == Vehicles, Class: s.class}, Clause: s.clause}
	if s.clause == Salvage {
		origin.Table, origin.Rating = g.salvaged.Table, cmp.Or(g.salvaged.Column, rating)
		return origin
	}
	if byDie && s.arm == Mechs {
		faces := append(regiment.Ratings(), cmp.Or(g.FreeColumn, regiment.RatingA))
		origin.Rating, origin.Clause = dice.Pick(g.Dice, string(s.tag)+" column", faces), cmp.Or(s.clause, ColumnDie)
	}
	if s.clause == CrossSupply {
		origin.Table, origin.Rating = regiment.LyranAlliance, origin.Rating.Raised(-1)
		if g.home.Name == regiment.LyranAlliance {
			origin.Table = regiment.FederatedSuns
		}
	}
	return origin
}

func troops(arm Arm) Unit {
	kind := unit.BattleArmor
	if arm == Platoons {
		kind = unit.Infantry
	}
	design := unit.Nearest(string(arm), kind, 0)
	return Unit{Name: design.Name(), Tons: design.Tons, Design: design}
}
