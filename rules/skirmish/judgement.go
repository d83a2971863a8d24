package skirmish

import (
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/character"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// What a plan is worth besides the harm that it deals, in steps of severity.
const (
	savingALife = 8
	aFriendBack = 4
	aBetterHand = 0.5
	closingIn   = 0.3
	aBreath     = 0.4
	// aRound is the cost of one round of ammunition, so that none is wasted for nothing.
	aRound = 0.02
)

func (g *Game) worthOf(b *battle.Battle, u *battle.Unit, plan Plan, foreseen *forecast) (worth float64) {
	f := g.Fighters[u.Tag]
	hand := f.Weapon()
	loaded := hand.IsGun() && f.Sheet.Rounds(hand) > 0
	switch {
	case plan.has(FirstAid) && g.Fighters[plan.Target].Sheet.Failing():
		if b.Unit(plan.Target).Character != 0 {
			worth = savingALife * foreseen.rolls[0].Odds
		}
	case plan.has(FirstAid):
		worth = aFriendBack * foreseen.rolls[0].Odds
	case plan.has(Recover):
		worth = aBreath * float64(f.Sheet.Fatigue-f.Sheet.Value(character.WIL))
	case plan.has(Reload) && !loaded:
		worth = aBetterHand
	case plan.has(Draw) && hand.IsGun() && !loaded && f.Sheet.Carried(hand).Reloads == 0:
		if drawn := (character.Item{Name: plan.Weapon}).Gear(); !drawn.IsGun() || f.Sheet.Rounds(drawn) > 0 {
			worth = aBetterHand
		}
	case plan.has(Draw):
		worth = -aRound
	case plan.has(Burst):
		worth = -aRound * float64(hand.Weapon.Burst)
	}
	if plan.has(RunCloser, Sprint) && (!loaded || g.Distance(u, b.Unit(plan.Target)) > hand.Weapon.Ranges[1]) {
		worth += closingIn
		if plan.has(Sprint) {
			worth += aRound
		}
	}
	return worth
}

// judge gives the plan by which a fighter would serve a purpose now. It keeps the walk, the wait and the Edge of another.
func (g *Game) judge(b *battle.Battle, u *battle.Unit, purpose Purpose, like Plan) Plan {
	if purpose == Escape || purpose == Fight && (b.Side(u.Side).Broken || u.Character != 0 && g.isInPeril(b, u)) {
		return g.firstAllowed(b, u, Plan{}, Flee, Disengage, Unbrace, RunBack)
	}
	if like.Walk == "" && g.Allows(b, u, Plan{Walk: TakeCover}) && (purpose == LieLow || g.wantsCover(b, u)) {
		like.Walk = TakeCover
	}
	if purpose == LieLow {
		return g.firstAllowed(b, u, like, Disengage, Recover)
	}
	options := g.Options(b, u, like)
	if len(options) == 0 {
		return Plan{Actions: []Action{Hold}}
	}
	return options[0].Plan
}

// isInPeril holds for one who has been seriously wounded in the fight, or who faces guns unarmed with nobody to tend.
func (g *Game) isInPeril(b *battle.Battle, u *battle.Unit) bool {
	f := g.Fighters[u.Tag]
	serious := func(w character.Wound) bool {
		return character.SeverityOf(w) >= character.SeverityOf(character.Serious)
	}
	helpless := len(f.Sheet.Weapons()) == 0 && len(g.patients(b, u)) == 0 && !g.engaged(b, u)
	return slices.ContainsFunc(f.newWounds(), serious) || helpless && g.facesGuns(b, u)
}

func (g *Game) facesGuns(b *battle.Battle, u *battle.Unit) bool {
	return slices.ContainsFunc(b.InPlay(u.Side.Opponent()), func(enemy *battle.Unit) bool { return g.Fighters[enemy.Tag].Weapon().IsGun() })
}

// wantsCover holds for one who has a gun, and faces one.
func (g *Game) wantsCover(b *battle.Battle, u *battle.Unit) bool {
	return g.Fighters[u.Tag].Weapon().IsGun() && g.facesGuns(b, u)
}

// firstAllowed gives a plan the first of some actions that it allows, or else has the fighter hold.
func (g *Game) firstAllowed(b *battle.Battle, u *battle.Unit, plan Plan, actions ...Action) Plan {
	for _, action := range actions {
		if plan.Actions = []Action{action}; g.Allows(b, u, plan) {
			return plan
		}
	}
	plan.Actions = []Action{Hold}
	return plan
}

// adapt gives the nearest thing to a plan that can still be done, when the fighter's moment comes:
// at another target, with one action after a stun, or without its walk. Failing those, it goes by judgement.
func (g *Game) adapt(b *battle.Battle, u *battle.Unit, plan Plan) Plan {
	plan.Edge = false // it is spent when a roll fails, if any is left by then
	if len(plan.Actions) == 0 {
		if !g.Allows(b, u, plan) {
			plan.Walk = ""
		}
		return g.judge(b, u, Stand, plan)
	}
	last := len(plan.Actions) - 1
	for _, actions := range [][]Action{plan.Actions, plan.Actions[last:], plan.Actions[:1]} {
		for _, walk := range []Walk{plan.Walk, ""} {
			for _, target := range []turn.Tag{plan.Target, ""} {
				near := plan
				near.Actions, near.Walk, near.Target = actions, walk, target
				if g.Allows(b, u, near) {
					return near
				}
			}
		}
	}
	switch {
	case plan.has(Flee, Disengage, RunBack):
		return g.firstAllowed(b, u, Plan{}, Disengage, RunBack)
	case plan.has(Strike, Sprint):
		return g.firstAllowed(b, u, Plan{}, Strike, RunCloser)
	case plan.has(Shoot, Burst):
		return g.judge(b, u, Stand, Plan{Wait: plan.Wait})
	}
	return g.judge(b, u, LieLow, Plan{})
}

// BotOrder implements battle.Autoplayer.
func (*Game) BotOrder() battle.Instruction { return Stance{Aim: Fight} }

// Suggest implements battle.Autoplayer.
func (g *Game) Suggest(view *battle.Battle, units []*battle.Unit) (orders []turn.Order) {
	for _, u := range units {
		if view.Step.Name == Actions {
			orders = append(orders, battle.NewOrder(u.Tag, g.judge(view, u, Fight, Plan{})))
		} else if hand := g.Fighters[u.Tag].Hand; hand != "" {
			orders = append(orders, battle.NewOrder(u.Tag, Wield{Weapon: hand}))
		}
	}
	return orders
}

// Sites implements battle.Autoplayer. A skirmish has no places to hide or mine.
func (*Game) Sites(*battle.Battle, regiment.Role, regiment.Ability, *battle.Unit) []battle.Place {
	return nil
}

// Engaged implements battle.Autoplayer. Everyone is in the fight from its first round.
func (*Game) Engaged(*battle.Battle, *battle.Unit) bool { return true }

// Beaten implements battle.Autoplayer. A side gives up when half of it is down, and it is outnumbered two to one.
func (*Game) Beaten(view *battle.Battle, side regiment.Role) bool {
	left, fielded := view.Strength(side)
	enemies, _ := view.Strength(side.Opponent())
	return 2*left <= fielded && enemies >= 2*left
}
