package centurion

import (
	"cmp"
	"fmt"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/turn"
)

// The postures that only deployment gives.
const (
	StartsHidden Circumstance = "hidden"
	startsSetUp  Circumstance = "launcher set up"
)

// Postures lists how a unit can begin a battle.
func Postures() Circumstances {
	all := Circumstances{StartsHidden, hullDown, dugIn, startsSetUp, Circumstance(treeTop), Circumstance(lowAltitude)}
	for _, t := range terrains() {
		all = append(all, Circumstance(t))
	}
	return all
}

// Deploy is how a unit begins the battle. Without it, a unit stands at rest in the clear.
type Deploy struct {
	Velocity int           `json:"velocity,omitempty"`
	With     Circumstances `json:"with,omitempty"`
	// At is where it stands or hides, or where an aircraft comes from.
	At     string   `json:"at,omitempty"`
	Aboard turn.Tag `json:"aboard,omitempty"`
}

// Kind implements battle.Instruction.
func (Deploy) Kind() turn.Kind { return "deploy" }

func (o Deploy) String() string {
	return phrase("deploy", only(o.At != "", "at "+o.At), only(o.Velocity > 0, fmt.Sprint("velocity ", o.Velocity)),
		joined(o.With), only(o.Aboard != "", "aboard "+string(o.Aboard)))
}

func (o Deploy) check(p *Piece) error {
	switch {
	case !p.Kind.onTable() && len(o.With)+o.Velocity > 0:
		return rules.Refuse("%s is off the table. An aircraft takes only at:, the direction that it comes from.", p.Tag)
	case o.Velocity > either(p.Kind.vehicle(), p.topSpeed(), 0):
		return rules.Refuse("%s cannot reach velocity %d.", p.Tag, o.Velocity)
	case p.Altitude != napOfEarth && (!p.Kind.flies() || p.crippled()):
		return rules.Refuse("%s does not fly.", p.Tag)
	case o.Velocity > p.speedLimit():
		return rules.Refuse("The speed limit there is %d.", p.speedLimit())
	case p.Kind.drives() && among(p.Terrain, water, underWater):
		return p.barred(intoWater)
	case p.HullDown && (!p.Kind.vehicle() || o.Velocity > 0 || p.Altitude != napOfEarth):
		return rules.Refuse("Only a vehicle at rest on the ground can be hull-down.")
	case p.DugIn && !p.Kind.squad():
		return rules.Refuse("Only a squad is dug in. A vehicle can be hull-down.")
	case p.Launcher && !p.Kit.remote():
		return p.barred(noLauncher)
	}
	return nil
}

func (o Deploy) prepare(s *scene, p *Piece) (plan, error) {
	placed := *p
	placed.Velocity = o.Velocity
	placed.HullDown = o.With.has(hullDown)
	placed.DugIn = o.With.has(dugIn)
	placed.Launcher = o.With.has(startsSetUp)
	placed.Approach = only(p.Kind == aircraft, o.At)
	placed.Carrier = o.Aboard
	for _, c := range o.With {
		if among(Terrain(c), terrains()...) {
			placed.Terrain = Terrain(c)
		} else if among(Altitude(c), altitudes()...) {
			placed.Altitude = Altitude(c)
		}
	}
	err := s.during("Deployment", battle.SetUp)
	if err == nil && s.game.OnMap() {
		err = o.place(s, &placed)
	}
	err = cmp.Or(err, o.check(&placed))
	if err == nil && o.Aboard != "" {
		_, err = s.berth(p, o.Aboard, false)
	}
	if err != nil {
		return plan{}, err
	}
	*p = placed
	return plan{finish: func(pl *play) {
		if o.With.has(StartsHidden) && o.At == "" && o.Aboard == "" && s.game.OnMap() {
			pl.hide(p)
		}
		if o.With.has(StartsHidden) {
			s.b.Unit(p.Tag).Hidden = battle.Place(cmp.Or(s.game.square(p.At), o.At, "its marker"))
		}
		if p.Kind.onTable() {
			pl.note(p, Deployed{Unit: p.Tag, Posture: s.posture(p)})
		}
	}}, nil
}
