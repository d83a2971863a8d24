package commands

import (
	"cmp"
	"strings"

	"adjutant/rules/force"
	"adjutant/rules/regiment"
	"adjutant/rules/unit"
)

const randomRating regiment.Rating = "random"

// forceRollOptions are the declarations of /force roll.
type forceRollOptions struct {
	regiment, table, match, lanceRatings         option[string]
	salvageSlots, salvageTable, crossSupplySlots option[string]
	rating, freeColumn                           option[regiment.Rating]
	size                                         option[force.Size]
	weight                                       option[unit.Class]
	arm                                          option[force.Arm]
	experience                                   option[force.Experience]
	salvage, crossSupply                         option[bool]
	vehicles, cavaliers, infiltrators, platoons  option[int]
	keeping                                      forceKeeping
}

func forceRoll() *Command {
	c := newOrder("roll", "Roll a force, with its pilots, on the assignment tables", anyone)
	const listLength, mostLances, mostAttached = 200, 27, 36
	p := forceRollOptions{
		regiment:   c.text("regiment", "The regiment, which sets the table, rating and special rules", searchLength).completedBy(completeRegiment),
		size:       choice(c, "size", "How large (default: lance)", force.Sizes()...),
		rating:     choice(c, "rating", "Equipment rating (default: the regiment's, or C)", append(regiment.Ratings(), randomRating)...),
		weight:     choice(c, "weight", "The lance type, or a single unit's class (default: rolled)", unit.Classes()...),
		arm:        choice(c, "type", "What it is made of (default: mech)", force.Arms()...),
		experience: choice(c, "experience", "The regiment's experience, which modifies the pilots' rolls (default: regular)", force.Experiences()...),
		keeping:    c.forceKeeping(),
		table:      c.text("table", "Another table to roll on, such as an enemy's", searchLength).completedBy(completeTable),
		match:      c.text("match", "A force whose tonnage to match", searchLength).completedBy(forces().complete),

		salvage:          c.flag("salvage", "Take the regiment's special share of 'Mechs"),
		salvageSlots:     c.text("salvage-slots", "Which slots that share fills, such as A4 C1", listLength),
		salvageTable:     c.text("salvage-table", "The share's table, where the regiment has a choice", searchLength).completedBy(completeTable),
		crossSupply:      c.flag("cross-supply", "Roll one 'Mech in four on the other affiliation's table, a column lower"),
		crossSupplySlots: c.text("cross-supply-slots", "Which slots cross-supply fills, such as A1 B1", listLength),
		lanceRatings:     c.text("lance-ratings", "A rating for each lance, such as A B C", listLength),
		freeColumn:       choice(c, "free-column", "Goshen's choice of column on a 6 (default: A)", regiment.Ratings()...),

		vehicles:     c.number("vehicle-lances", "How many of the lances are vehicles", 1, mostLances),
		cavaliers:    c.number("cavaliers", "Cavalier squads to attach", 0, mostAttached),
		infiltrators: c.number("infiltrators", "Infiltrator Mk. II squads to attach", 0, mostAttached),
		platoons:     c.number("platoons", "Infantry platoons to attach", 0, mostAttached),
	}
	return c.does(p.roll)
}

func (p forceRollOptions) roll(o *order) (Reply, error) {
	declared, err := p.declared(o)
	if err != nil {
		return Reply{}, err
	}
	if err := p.keeping.admit(o); err != nil {
		return Reply{}, err
	}
	g, err := forceGenerator(o)
	if err != nil {
		return Reply{}, err
	}
	f, err := g.Roll(declared)
	if err != nil {
		return Reply{}, err
	}
	size := string(cmp.Or(declared.Size, force.SizeLance))
	if declared.Size == "" && declared.Match != nil {
		size = "force"
	}
	usualName := cmp.Or(f.Regiment, string(f.Faction)) + " " + strings.ToUpper(size[:1]) + size[1:]
	if err := p.keeping.keep(o, &f, declared.Regiment, usualName); err != nil {
		return Reply{}, err
	}
	if o.books == nil {
		g.Notes = append(g.Notes, "There is no campaign here, so this force is not kept.")
	}
	reply := forceRoster(o, &f, g.Remarks)
	reply.attach("rolls.txt", rollLog(o.viewer, o.rolls()))
	return reply, logNewForce(o, "Rolled", &f)
}

// declared looks up what the options name. Matching a secret force makes the order secret.
func (p forceRollOptions) declared(o *order) (d force.Order, err error) {
	d = force.Order{
		Rating: p.rating.get(o), FreeColumn: p.freeColumn.get(o), Size: p.size.get(o), Weight: p.weight.get(o),
		Arm: p.arm.get(o), VehicleLances: p.vehicles.get(o), Experience: p.experience.get(o),
		Salvage:     force.DeclareShare(p.salvage.get(o), p.salvageSlots.get(o)),
		CrossSupply: force.DeclareShare(p.crossSupply.get(o), p.crossSupplySlots.get(o)),
		Attached:    map[force.Arm]int{force.Cavaliers: p.cavaliers.get(o), force.Infiltrators: p.infiltrators.get(o), force.Platoons: p.platoons.get(o)},
	}
	if d.Rating == randomRating {
		d.Rating, d.RandomRating = "", true
	}
	if p.regiment.given(o) {
		if d.Regiment, err = findRegiment(o, p.regiment.get(o)); err != nil {
			return d, err
		}
	}
	if d.Table, err = tableNamedBy(o, p.table); err != nil {
		return d, err
	}
	if d.SalvageTable, err = tableNamedBy(o, p.salvageTable); err != nil {
		return d, err
	}
	if p.match.given(o) {
		other, err := forces().find(o, p.match.get(o))
		if err != nil {
			return d, err
		}
		d.Match = &other.value
	}
	d.LanceRatings, err = force.ParseRatings(p.lanceRatings.get(o))
	return d, err
}
