package forces

import (
	"cmp"
	"strings"

	"adjutant/commands/game"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules/force"
	"adjutant/rules/regiment"
	"adjutant/rules/unit"
	"adjutant/rules/words"
)

const randomRating regiment.Rating = "random"

// rollOptions are the declarations of /force roll.
type rollOptions struct {
	regiment, table, match, lanceRatings         slash.Input[string]
	salvageSlots, salvageTable, crossSupplySlots slash.Input[string]
	rating, freeColumn                           slash.Input[regiment.Rating]
	size                                         slash.Input[force.Size]
	weight                                       slash.Input[unit.Class]
	arm                                          slash.Input[force.Arm]
	experience                                   slash.Input[force.Experience]
	salvage, crossSupply                         slash.Input[bool]
	vehicles, cavaliers, infiltrators, platoons  slash.Input[int]
	difficulty                                   slash.Input[force.Difficulty]
	by                                           slash.Input[force.Measure]
	ownership                                    ownershipOptions
}

func forceRoll() *slash.Command {
	c := slash.NewOrder("roll", "Roll a force, with its pilots, on the assignment tables", slash.Anyone).Public()
	const listLength, mostLances, mostAttached = 200, 27, 36
	p := rollOptions{
		regiment: c.Text("regiment", "The regiment, which sets the table, rating and special rules", slash.SearchLength).
			CompletedBy(options.CompleteRegiment),
		size: slash.Choice(c, "size", "How large (default: lance)", force.Sizes()...),
		rating: slash.Choice(c, "rating", "Equipment rating (default: the regiment's, or C)",
			append(regiment.Ratings(), randomRating)...),
		weight: slash.Choice(c, "weight", "The lance type, or a single unit's class (default: rolled)", unit.Classes()...),
		arm:    slash.Choice(c, "type", "What it is made of (default: mech)", force.Arms()...),
		experience: slash.Choice(c, "experience", "The regiment's experience, which modifies the pilots' rolls (default: regular)",
			force.Experiences()...),
		ownership: declareOwnership(c, declareName(c)),
		table: c.Text("table", "Another table to roll on, such as an enemy's", slash.SearchLength).
			CompletedBy(options.CompleteTable),
		match:      c.Text("match", "A force whose Battle Value to match", slash.SearchLength).CompletedBy(slash.NamesIn(game.Forces())),
		difficulty: slash.Choice(c, "difficulty", "How strong the match is beside that force (default: even)", force.Difficulties()...),
		by:         slash.Choice(c, "by", "What the match goes by (default: battle-value)", force.Measures()...),

		salvage:      c.Flag("salvage", "Take the regiment's special share of 'Mechs"),
		salvageSlots: c.Text("salvage-slots", "Which slots that share fills, such as A4 C1", listLength),
		salvageTable: c.Text("salvage-table", "The share's table, where the regiment has a choice", slash.SearchLength).
			CompletedBy(options.CompleteTable),
		crossSupply:      c.Flag("cross-supply", "Roll one 'Mech in four on the other affiliation's table, a column lower"),
		crossSupplySlots: c.Text("cross-supply-slots", "Which slots cross-supply fills, such as A1 B1", listLength),
		lanceRatings:     c.Text("lance-ratings", "A rating for each lance, such as A B C", listLength),
		freeColumn:       slash.Choice(c, "free-column", "Goshen's choice of column on a 6 (default: A)", regiment.Ratings()...),

		vehicles:     c.Number("vehicle-lances", "How many of the lances are vehicles", 1, mostLances),
		cavaliers:    c.Number("cavaliers", "Cavalier squads to attach", 0, mostAttached),
		infiltrators: c.Number("infiltrators", "Infiltrator Mk. II squads to attach", 0, mostAttached),
		platoons:     c.Number("platoons", "Infantry platoons to attach", 0, mostAttached),
	}
	return c.Does(p.roll)
}

func (p rollOptions) roll(call *slash.Call) (slash.Reply, error) {
	declared, err := p.declared(call)
	if err != nil {
		return slash.Reply{}, err
	}
	if err := p.ownership.admit(call); err != nil {
		return slash.Reply{}, err
	}
	g, err := game.ForceGenerator(call.Session)
	if err != nil {
		return slash.Reply{}, err
	}
	rolled, err := game.DiceForForce(call.Session)
	if err != nil {
		return slash.Reply{}, err
	}
	g.Dice = rolled.Roller
	f, err := g.Roll(declared)
	if err != nil {
		return slash.Reply{}, err
	}
	if !call.Viewer().Gamemaster {
		f.MarkIssued(rolled.Stake())
	}
	size := string(cmp.Or(declared.Size, force.SizeLance))
	if declared.Size == "" && declared.Match != nil {
		size = "force"
	}
	usualName := cmp.Or(f.Regiment, string(f.Faction)) + " " + strings.ToUpper(size[:1]) + size[1:]
	s, err := p.ownership.keep(call, f, declared.Regiment, usualName)
	if err != nil {
		return slash.Reply{}, err
	}
	if err := rolled.Made(call.Session, s.ID); err != nil {
		return slash.Reply{}, err
	}
	reply := roster(call, &s.Value, g.Remarks)
	if rolled.Repeated {
		reply.Add(words.Plain("These are the dice of the first force that you rolled. For fresh ones, a gamemaster can roll it for you."))
	}
	if !call.InCampaign() {
		reply.Add(words.Plain("There is no campaign here, so this force is not kept."))
	}
	if declared.Match == nil { // a matched force is somebody's opponent
		addNextSteps(call, s, &reply)
	}
	reply.Attach("rolls.txt", game.RollLog(call.Viewer(), call.Rolls()))
	listUnits(call, s.Value.Units()...)
	return reply, call.Record(Formed{Force: game.ForceRef(s), Strength: f.Strength()})
}

// declared looks up what the options name. Matching a secret force makes the order secret.
func (p rollOptions) declared(call *slash.Call) (d force.Order, err error) {
	d = force.Order{
		Rating: p.rating.Get(call), FreeColumn: p.freeColumn.Get(call), Size: p.size.Get(call), Weight: p.weight.Get(call),
		Arm: p.arm.Get(call), VehicleLances: p.vehicles.Get(call), Experience: p.experience.Get(call),
		Difficulty: p.difficulty.Get(call), By: p.by.Get(call),
		Salvage:     force.DeclareShare(p.salvage.Get(call), p.salvageSlots.Get(call)),
		CrossSupply: force.DeclareShare(p.crossSupply.Get(call), p.crossSupplySlots.Get(call)),
		Attached: map[force.Arm]int{
			force.Cavaliers: p.cavaliers.Get(call), force.Infiltrators: p.infiltrators.Get(call), force.Platoons: p.platoons.Get(call),
		},
	}
	if d.Rating == randomRating {
		d.Rating = ""
		d.RandomRating = true
	}
	if p.regiment.Given(call) {
		d.Regiment, err = game.FindRegiment(call.Session, p.regiment.Get(call))
		if err != nil {
			return d, err
		}
	}
	d.Table, err = options.TableNamedBy(call, p.table)
	if err != nil {
		return d, err
	}
	d.SalvageTable, err = options.TableNamedBy(call, p.salvageTable)
	if err != nil {
		return d, err
	}
	if p.match.Given(call) {
		other, err := game.FindForce(call.Session, p.match.Get(call))
		if err != nil {
			return d, err
		}
		d.Match = &other.Value
	}
	d.LanceRatings, err = force.ParseRatings(p.lanceRatings.Get(call))
	return d, err
}
