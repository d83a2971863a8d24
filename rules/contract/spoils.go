package contract

import (
	"cmp"
	"slices"
	"time"

	"adjutant/rules"
	"adjutant/rules/economy"
	"adjutant/rules/force"
)

// Spoils are the choices that a battle has left.
type Spoils struct {
	// Wrecks are those that the force may choose among, the best first. Each is worth no more than what is left of the Allowance.
	Wrecks    []Wreck      `json:"wrecks,omitempty"`
	Allowance rules.CBills `json:"allowance,omitempty"`
	Prisoner  *Prisoner    `json:"prisoner,omitempty"`
	Due       time.Time    `json:"due"`
}

// Wreck is a machine that lies on the field, with no pilot.
type Wreck struct {
	Unit  force.Unit   `json:"unit"`
	Worth rules.CBills `json:"worth"`
}

// Prisoner is the most important of the pilots taken in a battle. The employer sees to the rest.
type Prisoner struct {
	Name      string `json:"name"`
	Commander bool   `json:"commander,omitempty"`
}

// Captive is one of the force's characters in the enemy's hands, and the unit that they return to.
type Captive struct {
	Character rules.Ref `json:"character"`
	Unit      force.Tag `json:"unit"`
	// Free is set for one who only waits for a seat.
	Free bool `json:"free,omitempty"`
}

// Seat gives the captive's old unit, or else the best that is nobody's, or nil.
func (c Captive) Seat(r Rosters) *force.Unit {
	vacant := where(r.Own.Units(), func(u *force.Unit) bool {
		return u.Pilot.Character == 0 && u.Player == "" && !economy.BeyondRepair(u) && !u.Design.Kind.IsTroops()
	})
	if i := slices.Index(force.Tags(vacant), c.Unit); i >= 0 {
		return vacant[i]
	}
	if len(vacant) == 0 {
		return nil
	}
	return slices.MaxFunc(vacant, byValue)
}

// Held lists the force's characters whom the enemy still has. An exchange frees the first.
func (c *Career) Held() []Captive {
	return where(c.Captives, func(captive Captive) bool { return !captive.Free })
}

// Fate is what is done with a prisoner.
type Fate string

// The fates. Silence takes Exchange.
const (
	Exchange Fate = "exchange"
	Question Fate = "question"
	Release  Fate = "release"
)

// Fates lists what can be done with the prisoner. With their contract over, there is nothing to ask them.
func (c *Career) Fates() []Fate {
	if c.Contract == nil || len(c.Contract.Results) == 0 || c.Contract.Enemy.Scouted {
		return []Fate{Exchange, Release}
	}
	return []Fate{Exchange, Question, Release}
}

// gatherSpoils opens the choices that a battle has left, if there are any.
func (c *Career) gatherSpoils(fought Fought, m Moment) (facts []rules.Fact) {
	c.Spoils = &Spoils{Allowance: c.Contract.SalvageLeft(), Due: m.Deadline()}
	for _, u := range fought.among(fought.Wrecks) {
		recruit := force.Pilot{Gunnery: force.UsualGunnery, Piloting: force.UsualPiloting}
		hulk := force.Unit{Tag: u.Tag, Name: u.Name, Tons: u.Tons, Design: u.Design, StandIn: u.StandIn, Damage: u.Damage, Pilot: recruit}
		hulk.SpareTons = u.SpareTons
		c.Spoils.Wrecks = append(c.Spoils.Wrecks, Wreck{Unit: hulk, Worth: economy.Worth(&hulk, m.Settings.House)})
	}
	slices.SortStableFunc(c.Spoils.Wrecks, func(a, b Wreck) int { return cmp.Compare(b.Worth, a.Worth) })
	var waiting SpoilsWait
	if taken := fought.among(fought.Taken); len(taken) > 0 {
		isCommander := func(u *force.Unit) bool { return u.Pilot.Name == c.Contract.Commander }
		senior := taken[max(0, slices.IndexFunc(taken, isCommander))]
		c.Spoils.Prisoner = &Prisoner{Name: senior.Pilot.Name, Commander: isCommander(senior)}
		waiting.Prisoner = senior.Pilot.Name
	}
	c.tidySpoils()
	if c.HasWrecks() {
		waiting.Wrecks = len(c.Spoils.Wrecks)
	} else if len(fought.Wrecks) > 0 {
		facts = append(facts, WrecksLeft{Force: c.Force, TooDear: true})
	}
	if c.Spoils != nil {
		facts = append(facts, waiting)
	}
	return facts
}

// HasWrecks reports whether salvage waits to be chosen.
func (c *Career) HasWrecks() bool { return c.Spoils != nil && len(c.Spoils.Wrecks) > 0 }

// HasPrisoner reports whether a prisoner's fate waits to be chosen.
func (c *Career) HasPrisoner() bool { return c.Spoils != nil && c.Spoils.Prisoner != nil }

func (c *Career) tidySpoils() {
	c.Spoils.Wrecks = where(c.Spoils.Wrecks, func(w Wreck) bool { return c.Spoils.Allowance > 0 && w.Worth <= c.Spoils.Allowance })
	if !c.HasWrecks() && !c.HasPrisoner() {
		c.Spoils = nil
	}
}

func (c *Career) refuseNoWrecks() error { return rules.Refuse("%s has no salvage to choose.", c.Force) }

// Salvage adds a wreck to the force as it stands, with a recruit who has no name yet.
func (c *Career) Salvage(tag force.Tag, own *force.Force) (rules.Fact, error) {
	if !c.HasWrecks() {
		return nil, c.refuseNoWrecks()
	}
	i := slices.IndexFunc(c.Spoils.Wrecks, func(w Wreck) bool { return w.Unit.Tag == tag })
	if i < 0 {
		return nil, rules.Refuse("That wreck is no longer on offer. %s shows those that are.", rules.ShowContract)
	}
	wreck := c.Spoils.Wrecks[i]
	placed, err := own.Add(wreck.Unit, "")
	if err != nil {
		return nil, err
	}
	c.Spoils.Wrecks = slices.Delete(c.Spoils.Wrecks, i, i+1)
	c.Spoils.Allowance -= wreck.Worth
	if c.Contract != nil && len(c.Contract.Results) > 0 { // one with no battle yet was signed after these wrecks were won
		c.Contract.Salvaged += wreck.Worth
		c.Contract.bind(own)
	}
	c.tidySpoils()
	return Salvaged{Force: c.Force, Unit: placed.Mention(), Worth: wreck.Worth}, nil
}

// LeaveWrecks gives up the rest of a battle's salvage, and so keeps the right for a later battle.
func (c *Career) LeaveWrecks() (rules.Fact, error) {
	if !c.HasWrecks() {
		return nil, c.refuseNoWrecks()
	}
	c.Spoils.Wrecks = nil
	c.tidySpoils()
	return WrecksLeft{Force: c.Force}, nil
}

// Ransom is what an exchange brings when the enemy holds none of the force's characters.
func (p Prisoner) Ransom(m Moment) rules.CBills {
	const forCommander = 3
	if p.Commander {
		return forCommander * rules.CBills(m.figure(prisonerRansom))
	}
	return rules.CBills(m.figure(prisonerRansom))
}

// Judge settles the prisoner's fate. The caller frees the character that a PrisonerJudged names.
func (c *Career) Judge(fate Fate, r Rosters, m Moment) ([]rules.Fact, error) {
	if !c.HasPrisoner() {
		return nil, rules.Refuse("%s holds no prisoner.", c.Force)
	}
	if !slices.Contains(c.Fates(), fate) {
		return nil, rules.Refuse("%s has nothing left to tell. Choose %s.", c.Spoils.Prisoner.Name, rules.OneOf(c.Fates()))
	}
	prisoner := *c.Spoils.Prisoner
	c.Spoils.Prisoner = nil
	c.tidySpoils()
	judged := PrisonerJudged{Account: c.Force, Prisoner: prisoner.Name, Fate: fate}
	switch {
	case fate == Question:
		scouted, err := c.Scout(r, m.figure(prisonerTells))
		return []rules.Fact{judged, scouted}, err
	case fate == Release:
		c.honor(1)
		judged.Reputation = c.Reputation
	case len(c.Held()) > 0:
		judged.Freed = c.Held()[0].Character
	default:
		judged.Amount = prisoner.Ransom(m)
	}
	return []rules.Fact{judged}, nil
}

// SettleSpoils takes the suggested choices: the best wrecks that the terms allow, and an exchange.
func (c *Career) SettleSpoils(r Rosters, m Moment) (facts []rules.Fact) {
	for c.HasWrecks() {
		fact, err := c.Salvage(c.Spoils.Wrecks[0].Unit.Tag, r.Own)
		if err != nil { // the force is full
			fact, _ = c.LeaveWrecks()
		}
		facts = append(facts, fact)
	}
	if judged, err := c.Judge(Exchange, r, m); err == nil {
		facts = append(facts, judged...)
	}
	c.Spoils = nil
	return facts
}
