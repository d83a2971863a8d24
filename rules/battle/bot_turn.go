package battle

import (
	"slices"

	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// mostUnasked is how many turns in a row are played against the bot while no player's unit can act, before a window opens anyway.
const mostUnasked = 10

// needsLull reports whether a turn that has asked nobody must wait for the gamemaster, so that no battle plays itself out.
// Against the bot it need not, since the players are called as soon as one of their units can act.
func (p *play) needsLull() bool {
	switch {
	case p.Progress.Opened:
		return false
	case p.playingOut:
		return p.Turn-p.began >= longestPlayOut
	}
	return len(p.HumanSides()) != 1 || p.Turn-p.began >= mostUnasked
}

// directBots makes the choices with which the bot begins a turn: whether to break, and to call its reserves.
func (p *play) directBots() {
	for _, role := range where(Roles(), p.BotPlays) {
		side := p.Side(role)
		if side.Broken || p.Turn == 1 {
			continue
		}
		if view := p.SeenBy(role); view.autoplayer().Beaten(view, role) {
			side.Broken = true
			p.report.Add(Broke{Side: side.Name})
			continue
		}
		for _, u := range p.Reserves(role) {
			u.Called = true
		}
	}
}

// botChoice gives up the initiative while it is worth nothing, and spends what is banked in the fight.
func (b *Battle) botChoice(role regiment.Role) Choice {
	if !b.BotPlays(role) || !b.Regiments().Can(role, regiment.Banking) {
		return Roll
	}
	if len(b.engaged(role, Tags(b.InPlay(role)))) > 0 {
		return Take
	}
	return Bank
}

// engaged picks, from some of a side's units, those that the side can see are within a move of the fight.
func (b *Battle) engaged(role regiment.Role, units []turn.Tag) []turn.Tag {
	view := b.SeenBy(role)
	return where(units, func(tag turn.Tag) bool { return view.autoplayer().Engaged(view, view.Unit(tag)) })
}

// botDefaults covers the bot's units in a step under a rule set that is no Folder. Under one that is, unfolding covers them.
func (p *play) botDefaults(step Step, given turn.Orders) (orders turn.Orders) {
	for _, role := range where(step.Sides, p.BotPlays) {
		view := p.SeenBy(role)
		for _, u := range p.InPlay(role) {
			if slices.Contains(step.Units, u.Tag) && !slices.Contains(given.Units(), u.Tag) {
				orders = append(orders, p.standingOf(u).Cover(p.dutyOf(u), view.defaultsFor(step.Name))...)
			}
		}
	}
	return orders
}

// keepOutOfTurn holds for their own step the orders that were given to the bot's units in the enemy's window, and returns the others.
func (p *play) keepOutOfTurn(step Step, orders turn.Orders) (others turn.Orders) {
	for _, o := range orders {
		if role := regiment.Role(o.Side); o.Unit != "" && step.Who == Paced && !slices.Contains(step.Sides, role) {
			p.Side(role).Ahead = p.Side(role).Ahead.With(o)
		} else {
			others = append(others, o)
		}
	}
	return others
}

// setUpBots places what the gamemaster has not. It waits until set-up closes, when the
// ground is settled and it is known who plays against the bot, so that they have seen none of it.
func (p *play) setUpBots(given turn.Orders) (orders turn.Orders) {
	for _, role := range where(Roles(), p.BotPlays) {
		unplaced := where(Tags(p.InPlay(role)), func(tag turn.Tag) bool { return !slices.Contains(given.Units(), tag) })
		for _, fact := range p.Setup().Prepare(role, unplaced, p.Dice) {
			p.report.AddToLog(p.Audience(role), fact)
		}
		view := p.SeenBy(role)
		view.Desk.Window = &turn.Window{Orders: given.Where(ofSide(role))}
		for _, o := range view.suggest(role, unplaced, anyOrder) {
			o.For = p.Gamemaster
			o.Source = turn.Standing
			o.Secret = true // it may say where a unit hides
			orders = append(orders, o)
		}
	}
	return orders
}
