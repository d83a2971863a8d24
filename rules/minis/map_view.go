package minis

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/regiment"
	"adjutant/rules/table"
	"adjutant/rules/tactics"
	"adjutant/rules/turn"
)

// Sighting is a unit as a picture of the table shows it.
type Sighting struct {
	Unit    *battle.Unit
	At      table.Point
	Heading table.Heading
	// Figures are those of a squad that are in play.
	Figures, Trail []table.Point
	Jumped         bool
	// Planned marks where its sealed order would take it.
	Planned bool
	// Hurt is the percentage that a 'Mech or vehicle has lost.
	Hurt int
	Note string
}

// Sightings lists the units that a view has on the table, wrecks included.
func (g *Game) Sightings(view *battle.Battle) (all []Sighting) {
	t := g.scene(view)
	for _, p := range t.Pieces {
		wreck := p.unit.State == battle.Destroyed && p.Squad == nil
		if p.On != nil && p.Aboard == "" && (p.unit.State == battle.InPlay || wreck) {
			all = append(all, t.sighting(p))
		}
	}
	return all
}

func (t *scene) sighting(p *piece) Sighting {
	s := Sighting{Unit: p.unit, At: p.at(), Heading: p.On.Heading, Trail: p.On.Trail, Jumped: p.On.Jumped}
	if p.Squad != nil {
		s.Figures = p.spots()
	} else {
		s.Hurt = 100 - p.Damage.Health(p.Design)
	}
	switch riders := t.passengers(p); {
	case p.broken():
		s.Note = "broken"
	case p.Prone:
		s.Note = "prone"
	case len(riders) > 0:
		s.Note = "with " + riders[0].Tag
	case p.Floor > 0:
		s.Note = p.storey()
	case p.DugIn != "":
		s.Note = "dug in"
	}
	return s
}

// Plans lists where a side's sealed moves and intents would take its units, as things stand.
func (g *Game) Plans(view *battle.Battle, side regiment.Role) (all []Sighting) {
	if view.Running() != nil {
		return nil
	}
	trial, sealed := view.SeenBy(side), view.Sealed(side)
	t := trial.Field.RuleSet().(*Game).scene(trial)
	for _, p := range t.inPlay(func(p *piece) bool { return p.unit.Side == side }) {
		own := sealed.Where(func(o turn.Order) bool { return o.Unit == p.tag() })
		order, told := goOrders(own)[p.tag()]
		for _, intent := range battle.Each[tactics.Intent](own) {
			for _, instruction := range tactics.Advise(trial, p.unit).Follow(intent).Orders {
				order, told = instruction.(Go)
			}
		}
		before := p.On
		if told || t.deploying() && p.unit.Hidden != "" {
			t.assume(p, order, sealed)
		}
		if p.On != before && p.Aboard == "" && (t.deploying() || len(p.On.Trail) > 0) {
			s := t.sighting(p)
			s.Planned = true
			all = append(all, s)
		}
	}
	return all
}

// Salvo is one unit's attacks on a unit or a building, as a picture shows them.
type Salvo struct {
	Side     regiment.Role
	From, To table.Point
	Hit      bool
}

// Salvos finds the attacks in a log, between units that the view has on the table.
func (g *Game) Salvos(view *battle.Battle, log []rules.Event) (all []Salvo) {
	t := g.scene(view)
	for _, a := range AttacksIn(log) {
		from, to, site := t.piece(turn.Tag(a.Unit)), t.piece(turn.Tag(a.Target)), t.site(a.Target)
		switch {
		case from == nil || from.On == nil:
		case to != nil && to.On != nil:
			all = append(all, Salvo{Side: from.unit.Side, From: from.at(), To: to.at(), Hit: a.Hit})
		case site.Kind != table.Open:
			all = append(all, Salvo{Side: from.unit.Side, From: from.at(), To: site.Shape.Centre(), Hit: a.Hit})
		}
	}
	return all
}

// Attack is a unit's fire or blow, at a unit or a building.
type Attack struct {
	Unit, Target string
	Hit          bool
}

// AttacksIn lists those that a log tells of.
func AttacksIn(log []rules.Event) (all []Attack) {
	for _, e := range log {
		if f, ok := rules.FactOf[VolleyFired](e); ok {
			all = append(all, Attack{f.Unit, f.Target, f.Hits > 0})
		} else if f, ok := rules.FactOf[combat.Exchanged](e); ok {
			all = append(all, Attack{f.Unit, f.Target, f.Hits > 0})
		} else if f, ok := rules.FactOf[combat.BlowMade](e); ok {
			all = append(all, Attack{f.Unit, f.Target, f.Hit})
		} else if f, ok := rules.FactOf[ShellLanded](e); ok {
			all = append(all, Attack{f.Unit, f.Target, f.Off == 0})
		}
	}
	return all
}

// film adds the table, as everyone sees it now, to the reel.
func (t *scene) film() {
	still := table.Still{Turn: t.b.Turn}
	for _, s := range t.Sightings(t.b) {
		if u := s.Unit; u.Hidden == "" && !t.b.Conceals(u, nil) {
			still.Stands = append(still.Stands, table.Stand{
				Unit: string(u.Tag), At: s.At, Heading: s.Heading, Figures: s.Figures, Hurt: s.Hurt, Wrecked: u.State == battle.Destroyed,
			})
		}
	}
	t.Reel = t.Reel.With(still)
}

// CarriesManpack reports whether any figure in a view has a weapon whose Armor Damage is a house figure.
func (g *Game) CarriesManpack() bool {
	carries := func(f Figure) bool {
		return slices.ContainsFunc(f.Arms, func(name ArmName) bool { return arm(name, false).Unprinted })
	}
	return slices.ContainsFunc(g.Pieces, func(p *piece) bool {
		return p.Squad != nil && !p.Squad.suited() && slices.ContainsFunc(p.Squad.Figures, carries)
	})
}
