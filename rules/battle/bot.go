package battle

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// Autoplayer is a rule set in which the bot can play a side. Each method is given that side's view.
// In the turns, the bot's units get the rule set's Default for its BotOrder, so a standing order overrules it.
type Autoplayer interface {
	// BotOrder is the standing order by which the bot fights.
	BotOrder() Instruction
	// Suggest gives the bot's best orders for some units in the open window, set-up included.
	Suggest(view *Battle, units []*Unit) []turn.Order
	// Sites lists places for a use, the best first: Hidden for a unit, or a kind of mark with a nil unit.
	// It gives none where the side does better without.
	Sites(view *Battle, side regiment.Role, use regiment.Ability, u *Unit) []Place
	// Engaged reports whether a unit could come to blows with the enemy in one more move.
	Engaged(view *Battle, u *Unit) bool
	// Beaten reports whether the fight is lost for a side, so that it should save what it can.
	Beaten(view *Battle, side regiment.Role) bool
}

// Control says who plays a side while no player has joined it.
type Control string

// The kinds of control.
const (
	// ByOrders leaves the side to the gamemaster until standing orders cover every unit of it, and then to the bot.
	ByOrders Control = ""
	ByBot    Control = "bot"
	// ByGamemaster is for a side that was taken over from the bot. Its standing orders do not hand it back.
	ByGamemaster Control = "gamemaster"
)

// HasBot reports whether the bot can play under the battle's rules.
func (b *Battle) HasBot() bool {
	_, plays := onMapAs[Autoplayer](b)
	return plays
}

func (b *Battle) autoplayer() Autoplayer { return b.Field.ruleSet.(Autoplayer) }

// BotPlays reports whether the bot plays a side, so that no window waits for it. Everyone may know.
func (b *Battle) BotPlays(role regiment.Role) bool {
	side := b.Side(role)
	switch {
	case b.playingOut:
		return true
	case len(side.Commanders) > 0, side.Control == ByGamemaster, !b.HasBot():
		return false
	}
	return side.Control == ByBot || b.coveredByStanding(role)
}

func (b *Battle) coveredByStanding(role regiment.Role) bool {
	// Orders of other kinds, such as when to eject, do not say how a unit is to fight.
	kind := b.autoplayer().BotOrder().Kind()
	standing := b.Desk.Standing.Where(func(o turn.Order) bool { return regiment.Role(o.Side) == role && o.Kind == kind })
	return len(standing) > 0 && !slices.ContainsFunc(b.UnitsOf(role), func(u *Unit) bool {
		return u.Fighting() && len(standing.Covering(b.dutyOf(u))) == 0
	})
}

func (b *Battle) dutyOf(u *Unit) turn.Duty {
	return turn.Duty{Side: turn.Side(u.Side), Unit: u.Tag, Holders: b.Staff().Holders(u)}
}

// HumanSides lists the sides that people play.
func (b *Battle) HumanSides() []regiment.Role {
	return where(Roles(), func(role regiment.Role) bool { return !b.BotPlays(role) })
}

func (b *Battle) requireBot() error {
	if !b.HasBot() {
		return rules.Refuse("The bot can play only in a battle on one of its maps.")
	}
	return nil
}

// HandToBot has the bot play a side that has no player.
func (s Staff) HandToBot(role regiment.Role) error {
	side := s.b.Side(role)
	if err := s.b.requireBot(); err != nil {
		return err
	}
	switch {
	case len(side.Commanders) > 0:
		return rules.Refuse("%s has a player, and the bot plays only a side that has none.", side.Name)
	case side.Control == ByBot:
		return rules.Refuse("The bot plays %s already.", side.Name)
	}
	side.Control = ByBot
	s.b.sequence().recall()
	return nil
}

// TakeOver gives the gamemaster a side that the bot plays. One that had broken is rallied.
func (s Staff) TakeOver(role regiment.Role) error {
	side := s.b.Side(role)
	if !s.b.BotPlays(role) {
		return rules.Refuse("The bot does not play %s.", side.Name)
	}
	side.Control = ByGamemaster
	side.Broken = false
	s.b.sequence().recall()
	return nil
}

// AllReady reports whether the open window may close early: all who are here have said so, or it is left to the bot alone.
func (b *Battle) AllReady(away turn.Leaves) bool {
	w := b.Desk.Window
	if b.Result != nil || w == nil {
		return false
	}
	leftToBot := len(w.Duties) == 0 && !w.IsLocked() && slices.ContainsFunc(b.Step.Sides, b.BotPlays)
	return leftToBot || b.Desk.AllReady(away)
}

// standingOf lists the standing orders in force for a unit. The bot's own is the least particular.
func (b *Battle) standingOf(u *Unit) turn.Orders {
	if !b.BotPlays(u.Side) {
		return b.Desk.Standing
	}
	own := NewOrder("", b.autoplayer().BotOrder())
	own.Side = turn.Side(u.Side)
	own.For = b.Staff().Holders(u)[0]
	return append(turn.Orders{own}, b.Desk.Standing...)
}

// OutOfTurn reports whether a unit of the bot's can be given its move in the enemy's window, since it gets none of its own.
func (b *Battle) OutOfTurn(u *Unit) bool {
	_, folds := onMapAs[Folder](b)
	step := b.Step
	open := folds && step.Who == Paced && step.Quota == 0 && !step.Planning && !slices.Contains(step.Sides, u.Side)
	return open && b.BotPlays(u.Side) && slices.Contains(b.sequence().waiting(step.Phase, u.Side), u.Tag) && !b.HasMoved(u)
}
