package battletech

import (
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/hex"
	"adjutant/rules/turn"
)

// The instructions in this file hold what a player typed. Check reads each of them once,
// against the side's view, and puts in its place the instruction that is stored.

// TypedDeploy becomes a Deploy.
type TypedDeploy struct {
	// Place is a hex and perhaps a facing.
	Place string
	Drop  int
	Low   bool
}

// Kind implements battle.Instruction.
func (TypedDeploy) Kind() turn.Kind { return "typed deploy" }

func (t TypedDeploy) String() string { return t.Place }

// TypedMove becomes a Move or, during set-up, a Deploy.
type TypedMove struct {
	// Path is steps, a hex to which the way is to be found, or an intent.
	Path string
	// Stands is as in Intent.
	Stands bool
}

// Kind implements battle.Instruction.
func (TypedMove) Kind() turn.Kind { return "typed move" }

func (t TypedMove) String() string { return t.Path }

// TypedFire becomes its Fire, with the weapons that With names.
type TypedFire struct {
	Fire
	With string `json:"typed"`
	// Choose names the Chosen weapon.
	Choose string `json:"choose,omitempty"`
}

// Kind implements battle.Instruction.
func (TypedFire) Kind() turn.Kind { return "typed fire" }

func (d deployer) readPlace(o *turn.Order) error {
	typed, isTyped := battle.Read[TypedDeploy](*o)
	if move, ok := battle.Read[TypedMove](*o); ok {
		typed, isTyped = TypedDeploy{Place: move.Path}, true
	}
	if !isTyped {
		return nil
	}
	z := d.zone()
	route, err := hex.ParseRoute(typed.Place)
	to, isHex := route.Placement(z.edge.Inward())
	if err != nil || !isHex {
		example := hex.Position{At: d.f.scenario().along(z.edge, z.far, 1, 2), Facing: z.edge.Inward()}
		return rules.Refuse("During set-up, give a hex in %s and a facing, such as %s.", z, example)
	}
	rewrite(o, Deploy{To: to, Drop: typed.Drop, Low: typed.Low})
	return nil
}

func (d driver) readPath(typed TypedMove) (moveOption, error) {
	route, err := hex.ParseRoute(typed.Path)
	if err != nil {
		return moveOption{}, err
	}
	return d.plan(route)
}

func (g gunner) readWeapons(o *turn.Order) error {
	typed, isTyped := battle.Read[TypedFire](*o)
	if !isTyped {
		return nil
	}
	if typed.With != "" {
		shots, err := g.p.Shots(typed.With)
		if err != nil {
			return err
		}
		// An order with no weapons would mean all of them.
		if len(shots) == 0 {
			return rules.Refuse("%s has no shot. %s lists what it can hit.", g.p.Tag, rules.ListTargets)
		}
		typed.Weapons = g.p.weaponsOf(shots)
	}
	if err := g.readChosen(&typed); err != nil {
		return err
	}
	rewrite(o, typed.Fire)
	return nil
}
