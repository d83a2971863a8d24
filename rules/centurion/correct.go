package centurion

import (
	"cmp"
	"fmt"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/typed"
)

// Correctable implements battle.Corrector.
func (*Game) Correctable() []string {
	return []string{"velocity", "altitude", "terrain", "armor", "shields", "weapons", "gear", "repair"}
}

// Correct implements battle.Corrector. A sheet's parts are typed as they are for a force.
func (g *Game) Correct(b *battle.Battle, u *battle.Unit, what, value string) ([]rules.Event, error) {
	return battle.Noted(g.correct(b, u, what, value))
}

func (g *Game) correct(b *battle.Battle, u *battle.Unit, what, value string) (note rules.Note, err error) {
	if u == nil {
		return note, rules.Refuse("Say whose %s to correct, with unit:.", what)
	}
	p := g.Pieces[u.Tag]
	switch what {
	case "velocity":
		velocity, bad := typed.Whole(value)
		p.Velocity, err = velocity, within("Its velocity", either(bad == nil, velocity, -1), 0, either(p.Kind.vehicle(), Fastest, 0))
	case "altitude":
		p.Altitude, err = pick("altitude", altitudes(), value)
		err = cmp.Or(err, need(p.Kind.flies(), "%s does not fly.", p.Tag))
	case "terrain":
		p.Terrain, err = pick("terrain", terrains(), value)
	case "repair":
		err = p.repair(value)
	default:
		p.Sheet, err = p.With(Entry{Armor: only(what == "armor", value), Shields: only(what == "shields", value), Weapons: only(what == "weapons", value), Gear: only(what == "gear", value)})
		if what == "weapons" && p.Kind.squad() {
			p.Mounts = p.Kit.mounts()
		}
	}
	return rules.Note{Text: fmt.Sprintf("%s, %s: %s.", u, what, value), Audience: b.About(u)}, err
}

// repair takes back all the hits on one system.
func (p *Piece) repair(typed string) error {
	system, err := pick("system", Systems(), typed)
	delete(p.Boxes, system)
	delete(p.Out, system)
	p.Quarters = either(system == powerplant, 0, p.Quarters)
	for i, m := range p.Mounts {
		p.Mounts[i].Out = m.Out && m.Place != system
	}
	return err
}
