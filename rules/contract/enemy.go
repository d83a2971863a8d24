package contract

import (
	"cmp"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/battlevalue"
	"adjutant/rules/economy"
	"adjutant/rules/force"
	"adjutant/rules/regiment"
)

// Enemy is what is known of a contract's enemy. Its roster is a secret force of its own.
type Enemy struct {
	Force rules.Ref `json:"force"`
	// Lent marks a force that a gamemaster supplied, which stays when the contract ends.
	Lent   bool   `json:"lent,omitempty"`
	Morale Morale `json:"morale"`
	// Purse is what it has left for repairs.
	Purse rules.CBills `json:"purse,omitempty"`
	// Measure is the Battle Value that it was raised to meet in one battle.
	Measure battlevalue.Points `json:"measure"`
	// Known has the units that have been met or scouted, and Lost those of them that are gone for good.
	Known []force.Mention `json:"known,omitempty"`
	Lost  []force.Mention `json:"lost,omitempty"`
	// Scouted is set once scouts have found that there are no more.
	Scouted bool `json:"scouted,omitempty"`
	// Flagship is the commander's unit, once it is known. Leaderless is set when that is lost.
	Flagship   force.Tag `json:"flagship,omitempty"`
	Leaderless bool      `json:"leaderless,omitempty"`
}

// Morale is the enemy's will to go on.
type Morale int

// The ends of the track.
const (
	Routed        Morale = 0
	HighestMorale Morale = 6
)

// String names the step.
func (m Morale) String() string {
	steps := []string{"routed", "breaking", "shaken", "wavering", "steady", "confident", "triumphant"}
	return steps[m.moved(0)]
}

func (m Morale) moved(steps int) Morale { return max(Routed, min(m+Morale(steps), HighestMorale)) }

// Accept signs the offer at a place in the list, and rolls its enemy.
// The caller names that force apart, stores it and fills in Enemy.Force.
func (c *Career) Accept(place int, r Rosters, g *force.Generator, m Moment) (force.Force, error) {
	if c.Offers == nil || place < 0 || place >= len(c.Offers.List) {
		return force.Force{}, rules.Refuse("%s has no such offer. %s shows those that are open.", c.Force, rules.SeekContract)
	}
	if err := c.requireFitUnit(r); err != nil {
		return force.Force{}, err
	}
	offer := c.Offers.List[place]
	lineUp := fullStrength(r, m)
	enemy, err := raise(offer, lineUp, g, m)
	if err != nil {
		return enemy, err
	}
	c.Offers = nil
	c.Contract = &Contract{Offer: offer, Enemy: Enemy{
		Morale: Morale(m.figure(enemyMorale)), Purse: rules.CBills(m.figure(enemyPurse)), Measure: percentOf(lineUp.Value(), offer.Odds),
	}}
	c.Contract.bind(r.Own)
	return enemy, nil
}

// bind gives a force the terms that the bay, and any battle outside the contract, go by.
// The employer pays for no repairs before the first battle, or a force could sign, mend its old damage and leave.
func (c *Contract) bind(own *force.Force) {
	terms := force.Terms{SalvageCap: c.SalvageLeft()}
	switch {
	case len(c.Results) > 0:
		terms.Support = c.Support
	case c.Served == 0 && own.Terms != nil:
		terms.Support = own.Terms.Support // the last employer's, which runs until the month turns
	}
	own.Terms = &terms
}

// fullStrength is the line-up that a force would field if it were mended, so that signing while battered buys no small enemy.
func fullStrength(r Rosters, m Moment) *force.Force {
	mended := &force.Force{}
	for _, lance := range r.Own.Lances {
		lance.Units = where(lance.Units, func(u force.Unit) bool { return !economy.BeyondRepair(&u) })
		for i, u := range lance.Units {
			u.Pilot.Hits = 0
			u.Pilot.Form = nil
			lance.Units[i] = force.Unit{Tag: u.Tag, Name: u.Name, Tons: u.Tons, Design: u.Design, Pilot: u.Pilot, Player: u.Player}
		}
		mended.Lances = append(mended.Lances, lance)
	}
	return Part(mended, SuggestLineUp(Rosters{Own: mended}, m))
}

// raise rolls an enemy that can meet a line-up once, with reserves for each later battle.
func raise(o Offer, lineUp *force.Force, g *force.Generator, m Moment) (force.Force, error) {
	const mostUnits = 60
	wanted := percentOf(percentOf(lineUp.Value(), o.Odds), 100+(o.Battles-1)*m.figure(enemyDepth))
	// The generator matches a force unit for unit, so it is shown the line-up over and over.
	model, units := &force.Force{}, lineUp.Units()
	for i, worth := 0, battlevalue.Points(0); worth < wanted && i < mostUnits; i++ {
		u := units[i%len(units)]
		worth += u.Value()
		if _, err := model.Add(*u, ""); err != nil {
			return force.Force{}, err
		}
	}
	kind := foeNamed(o.Foe)
	order := force.Order{Match: model, Rating: kind.Rating}
	if i := slices.IndexFunc(kind.Tables, func(name regiment.Table) bool { return hasTable(g, name) }); i >= 0 {
		order.Table = kind.Tables[i]
	}
	enemy, err := g.Roll(order)
	if err != nil {
		return enemy, err
	}
	enemy.Secret = true
	enemy.Faction = cmp.Or(kind.faction(), enemy.Faction)
	enemy.Name = o.Commander[strings.LastIndex(o.Commander, " ")+1:] + "'s " + cmp.Or(kind.Band, "Command")
	Appoint(&enemy, o.Commander)
	return enemy, nil
}

// faction is the foe's own table, even if another stands in for it. It is empty for a foe that has none.
func (f foe) faction() regiment.Table {
	if len(f.Tables) == 0 {
		return ""
	}
	return f.Tables[0]
}

func hasTable(g *force.Generator, name regiment.Table) bool {
	_, has := g.Depot.Tables.Named(name)
	return has
}

// Appoint seats a commander in the enemy's best unit, unless they have a seat already.
func Appoint(enemy *force.Force, commander string) {
	units := where(enemy.Units(), func(u *force.Unit) bool { return u.Pilot.Character == 0 })
	if len(units) > 0 && flagship(enemy, commander) == nil {
		slices.MaxFunc(units, byValue).Pilot.Name = commander
	}
}

func flagship(enemy *force.Force, commander string) *force.Unit {
	for _, u := range enemy.Units() {
		if u.Pilot.Name == commander {
			return u
		}
	}
	return nil
}

func byValue(a, b *force.Unit) int { return cmp.Compare(a.Value(), b.Value()) }

// Knows reports whether a unit has been met or scouted.
func (e *Enemy) Knows(tag force.Tag) bool {
	return slices.ContainsFunc(e.Known, func(known force.Mention) bool { return known.Tag == tag })
}

// Standing lists the known units that are not lost.
func (e *Enemy) Standing() []force.Mention {
	return where(e.Known, func(known force.Mention) bool { return !slices.Contains(e.Lost, known) })
}

func (c *Contract) learn(u *force.Unit) {
	if !c.Enemy.Knows(u.Tag) {
		c.Enemy.Known = append(c.Enemy.Known, u.Mention())
	}
	if u.Pilot.Name == c.Commander {
		c.Enemy.Flagship = u.Tag
	}
}

// Scout reveals up to so many of the enemy's units that are not yet known, the strongest first.
func (c *Career) Scout(r Rosters, units int) (Scouted, error) {
	if err := c.RequireContract(); err != nil {
		return Scouted{}, err
	}
	return c.Contract.scout(r.Enemy, units), nil
}

func (c *Contract) scout(roster *force.Force, units int) Scouted {
	var unknown []*force.Unit
	if roster != nil {
		unknown = where(roster.Units(), func(u *force.Unit) bool { return !c.Enemy.Knows(u.Tag) })
	}
	slices.SortStableFunc(unknown, func(a, b *force.Unit) int { return byValue(b, a) })
	report := Scouted{Enemy: c.Enemy.Force.Name, All: len(unknown) <= units}
	for _, u := range unknown[:max(0, min(units, len(unknown)))] {
		c.learn(u)
		report.Units = append(report.Units, u.Name)
	}
	c.Enemy.Scouted = report.All
	return report
}

// mend spends the enemy's purse on its survivors, whose work is done at once. Hurt pilots are relieved.
func (e *Enemy) mend(roster *force.Force, m Moment) (mended EnemyMended) {
	idle := where(roster.Units(), func(u *force.Unit) bool { return u.Repair == nil })
	bill := economy.Workshop{Campaign: m.Campaign, Force: roster}.MendWithin(idle, e.Purse)
	for _, u := range bill.Units {
		economy.Finish(roster, u)
		mended.add(u.Tag)
	}
	e.Purse -= bill.Total
	mended.Cost = bill.Total
	for _, u := range roster.Units() {
		if u.Pilot.Hurt() && u.Pilot.Character == 0 {
			u.Pilot.Hits = 0
			mended.add(u.Tag)
		}
	}
	return mended
}
