// Package skirmish is personal combat from MechWarrior Third Edition, as a rule set on the battle engine. It has no map:
// everyone stands somewhere on one line, so a distance gives each weapon its range band, and is in cover or not.
package skirmish

import (
	"cmp"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/character"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// Name picks the rule set.
const Name = "skirmish"

// LastRound is the round after which a fight that nobody has won is a draw.
const LastRound = 30

// The phases of a round. Nobody is asked anything in the first.
const (
	initiative battle.PhaseName = "initiative"
	Actions    battle.PhaseName = "actions"
)

// Scene is where and how a fight begins.
type Scene struct {
	// Metres lie between the sides.
	Metres int `json:"metres"`
	// Cover is what anyone gets who takes cover.
	Cover character.Cover `json:"cover"`
	// Ambush is the side that begins in cover, and may surprise the other.
	Ambush regiment.Role `json:"ambush,omitempty"`
	// SoftGround will not bear a braced suit.
	SoftGround bool `json:"soft-ground,omitempty"`
	// Locations has each hit roll for where it lands. Otherwise the torso's armor meets them all.
	Locations bool `json:"locations,omitempty"`
}

// Game is the state of a skirmish. Only the sealed orders are secret, and the engine keeps those.
type Game struct {
	Scene    Scene                 `json:"scene"`
	Fighters map[turn.Tag]*Fighter `json:"fighters"`
}

// Profile implements battle.RuleSet.
func (*Game) Profile() battle.Profile { return battle.Profile{Name: Name, Personal: true} }

// Forms implements battle.RuleSet.
func (*Game) Forms() []battle.Form {
	return []battle.Form{battle.FormOf[Plan](), battle.FormOf[Stance](), battle.FormOf[Wield]()}
}

// Phases implements battle.RuleSet.
func (*Game) Phases(*battle.Battle) []battle.Phase {
	return []battle.Phase{{Name: initiative}, {Name: Actions}}
}

// Acts implements battle.RuleSet.
func (g *Game) Acts(_ *battle.Battle, phase battle.PhaseName, u *battle.Unit) bool {
	return phase == Actions && !g.Fighters[u.Tag].Surprised
}

// Check implements battle.RuleSet.
func (g *Game) Check(view *battle.Battle, phase battle.PhaseName, o *turn.Order) ([]string, error) {
	u := view.Unit(o.Unit)
	if u == nil {
		return nil, rules.Refuse("Say who does it, with unit:.")
	}
	if wield, ok := battle.Read[Wield](*o); ok && phase == battle.SetUp {
		_, err := g.Fighters[u.Tag].Sheet.FindWeapon(wield.Weapon)
		return nil, err
	}
	plan, ok := battle.Read[Plan](*o)
	switch {
	case phase == battle.SetUp:
		return nil, rules.Refuse("The fight has not begun. Until everyone is ready, there is only the weapon in hand to choose.")
	case !ok:
		return nil, rules.Refuse("That is no order for a round of a skirmish.")
	}
	foreseen, err := g.foresee(view, u, plan)
	return foreseen.preview, err
}

// Default implements battle.RuleSet. What a stance comes to is worked out when its fighter's moment comes.
func (*Game) Default(_ *battle.Battle, phase battle.PhaseName, duty turn.Duty, standing []turn.Order) []turn.Order {
	if phase != Actions {
		return nil
	}
	stance := Stance{Aim: Fight}
	for _, left := range battle.Each[Stance](standing) {
		stance = left
	}
	return []turn.Order{battle.NewOrder(duty.Unit, stance)}
}

// SeenBy implements battle.RuleSet.
func (g *Game) SeenBy(*battle.Battle, []regiment.Role) battle.RuleSet {
	view := &Game{Scene: g.Scene, Fighters: make(map[turn.Tag]*Fighter, len(g.Fighters))}
	for tag, f := range g.Fighters {
		view.Fighters[tag] = f.clone()
	}
	return view
}

// Verdict implements battle.Judge. The engine itself sees when a side has nobody left.
func (*Game) Verdict(b *battle.Battle) *battle.Result {
	if b.Turn < LastRound {
		return nil
	}
	percent := func(role regiment.Role) int {
		left, fielded := b.Strength(role)
		return 100 * left / max(1, fielded)
	}
	why := battle.Reason{Cause: battle.TimeUp, AttackerLeft: percent(regiment.Attacker), DefenderLeft: percent(regiment.Defender)}
	return &battle.Result{Why: why}
}

// Distance is the metres between two fighters.
func (g *Game) Distance(a, b *battle.Unit) int {
	apart := g.Fighters[a.Tag].At - g.Fighters[b.Tag].At
	return max(apart, -apart)
}

// Enemies lists those who are still standing against a fighter, the nearest first.
func (g *Game) Enemies(b *battle.Battle, u *battle.Unit) []*battle.Unit {
	all := b.InPlay(u.Side.Opponent())
	slices.SortStableFunc(all, func(x, y *battle.Unit) int { return cmp.Compare(g.Distance(u, x), g.Distance(u, y)) })
	return all
}

// engaged reports whether an enemy is within arm's reach.
func (g *Game) engaged(b *battle.Battle, u *battle.Unit) bool {
	enemies := g.Enemies(b, u)
	return len(enemies) > 0 && g.Distance(u, enemies[0]) <= reach
}

func termsOf(b *battle.Battle) character.Terms { return character.Terms{Settings: b.Settings} }

// situationOf says what every attack in the fight involves.
func situationOf(b *battle.Battle) character.Situation {
	if b.Conditions.Has(regiment.Night) {
		return character.Situation{Involves: []character.Factor{character.Darkness}}
	}
	return character.Situation{}
}
