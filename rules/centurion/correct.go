package centurion

import (
	"cmp"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/centurion/armor"
	"adjutant/rules/table"
	"adjutant/rules/typed"
)

// Correctable implements battle.Corrector.
func (*Game) Correctable() []string {
	return []string{"velocity", "altitude", "terrain", "place", "heading", "armor", "shields", "weapons", "gear", "repair"}
}

// Correct implements battle.Corrector. A sheet's parts are typed as they are for a force.
func (g *Game) Correct(b *battle.Battle, u *battle.Unit, what, value string) ([]rules.Event, error) {
	if u == nil {
		return nil, rules.Refuse("Say whose %s to correct, with unit:.", what)
	}
	if err := cmp.Or(g.shift(u, what, value), g.Pieces[u.Tag].correct(what, value, g.Charts)); err != nil {
		return nil, err
	}
	return []rules.Event{{Fact: Corrected{Unit: u.Ref(), What: what, Value: value}, Audience: b.About(u)}}, nil
}

// shift moves or turns a piece on the bot's table, if that is what is corrected.
func (g *Game) shift(u *battle.Unit, what, value string) (err error) {
	p := g.Pieces[u.Tag]
	switch {
	case !among(what, "place", "heading"):
	case !g.OnMap() || !p.Kind.onTable():
		return rules.Refuse("%s has no %s on one of the bot's tables.", u.Tag, what)
	case what == "heading":
		p.Heading, err = table.ParseHeading(value)
	default:
		var at table.Point
		at, err = g.Layout.Find(value)
		g.put(p, at)
		p.Trail = nil
		u.Hidden = battle.Place(only(u.Hidden != "", g.square(at)))
	}
	return err
}

func (p *Piece) correct(what, value string, charts armor.Charts) (err error) {
	switch what {
	case "velocity":
		p.Velocity, err = typed.Whole(value)
		err = within("Its velocity", either(err == nil, p.Velocity, -1), 0, either(p.Kind.vehicle(), Fastest, 0))
	case "altitude":
		p.Altitude, err = pick("altitude", altitudes(), value)
		err = cmp.Or(err, need(p.Kind.flies(), "%s does not fly.", p.Tag))
	case "terrain":
		p.Terrain, err = pick("terrain", terrains(), value)
	case "repair":
		err = p.repair(value, charts)
	case "armor":
		p.Sheet, err = p.With(Entry{Armor: value})
	case "shields":
		p.Sheet, err = p.With(Entry{Shields: value})
	case "gear":
		p.Sheet, err = p.With(Entry{Gear: value})
	case "weapons":
		p.Sheet, err = p.With(Entry{Weapons: value})
		if p.Kind.squad() {
			p.Mounts = p.Kit.Mounts()
		}
	}
	return err
}

// repair takes back all the hits on one system.
func (p *Piece) repair(typed string, charts armor.Charts) error {
	system, err := pick("system", Systems(), typed)
	part, sides := system.boxes()
	p.Hull.Mend(part, charts, sides...)
	delete(p.Boxes, system)
	delete(p.Out, system)
	p.Quarters = either(system == powerplant, 0, p.Quarters)
	for i, m := range p.Mounts {
		p.Mounts[i].Out = m.Out && m.Place != system
	}
	return err
}
