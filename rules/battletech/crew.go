package battletech

import (
	"cmp"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// A unit that cannot move may have no part in any window. So Abandon and Surrender can also be left as
// standing orders, which are carried out once, when the open window closes.

// Abandon has a 'Mech's pilot eject, or a vehicle's crew bail out.
type Abandon struct{}

// Kind implements battle.Instruction.
func (Abandon) Kind() turn.Kind { return "abandon" }

func (Abandon) String() string { return "eject" }

// Surrender gives a unit and its crew up to the enemy.
type Surrender struct{}

// Kind implements battle.Instruction.
func (Surrender) Kind() turn.Kind { return "surrender" }

func (Surrender) String() string { return "surrender" }

// AutoEject is the standing choice of which explosions a pilot ejects from.
type AutoEject struct {
	Policy combat.EjectPolicy `json:"policy"`
}

// Kind implements battle.Instruction.
func (AutoEject) Kind() turn.Kind { return "auto-eject" }

func (a AutoEject) String() string {
	return map[combat.EjectPolicy]string{
		combat.EjectFromAmmunition: "eject from any ammunition explosion",
		combat.EjectIfFatal:        "eject only from an explosion that would destroy the center torso",
		combat.NeverEject:          "never eject unless ordered to",
	}[a.Policy]
}

// standingFor finds the most particular standing order of one kind that speaks for a unit.
func standingFor[T battle.Instruction](f *field, p *piece) (found T, ok bool) {
	for o, order := range battle.Each[T](f.b.Desk.Standing) {
		if o.Unit == p.tag() {
			return order, true
		}
		if o.Unit == "" && regiment.Role(o.Side) == p.side() && slices.Contains(f.b.Staff().Holders(p.unit), o.For) {
			found, ok = order, true
		}
	}
	return found, ok
}

// stanceOf is how a unit is played when nobody gives it an order.
func (f *field) stanceOf(p *piece) Stance {
	order, _ := standingFor[Standing](f, p)
	if f.b.BotPlays(p.side()) {
		return cmp.Or(order.Stance, ByRole)
	}
	return cmp.Or(order.Stance, Hold)
}

func (f *field) ejectPolicy(p *piece) combat.EjectPolicy {
	choice, _ := standingFor[AutoEject](f, p)
	return cmp.Or(choice.Policy, combat.EjectFromAmmunition)
}

// crew works out how one unit's crew can save itself.
type crew struct {
	f *field
	p *piece
}

func (f *field) crew(p *piece) crew { return crew{f, p} }

func (c crew) check(phase battle.PhaseName, o *turn.Order) ([]string, error) {
	if phase == battle.SetUp {
		return nil, rules.Refuse("The battle has not begun. That can be ordered from turn 1.")
	}
	if dump, ok := battle.Read[Dump](*o); ok {
		o.Slot = string(dump.Weapon)
		return c.checkDump(dump)
	}
	when := "It happens when this window closes, after any attacks that are declared in it."
	if moving(phase) {
		when = "It happens when this window closes, in place of any move."
	}
	if o.Kind == (Surrender{}).Kind() {
		return []string{when, c.surrenderTerms()}, nil
	}
	if err := c.mayAbandon(); err != nil {
		return nil, err
	}
	preview := []string{when, "The unit is lost to this battle, and goes to whoever holds the field."}
	if !c.p.mech() {
		return append(preview, "Its crew will be on foot in "+c.p.At.String()+"."), nil
	}
	landing := "The pilot comes down off the map, and gets away. Landing roll: "
	if at := c.landingHex(); !c.p.offBoard() && c.f.Board.Has(at) {
		landing = "The pilot comes down in " + at.String() + ". Landing roll: "
	}
	return append(preview, landing+chance(c.landingNumber())+", and a hit for each 2 that it fails by."), nil
}

func (c crew) surrenderTerms() string {
	if !c.withinReach() {
		return "It is not on the map to be taken, so it withdraws."
	}
	return "It leaves the battle. Unless your side ends up holding the field, its crew are prisoners and the enemy can keep it."
}

// withinReach is false of artillery beyond the map, and of a unit that has yet to drop.
func (c crew) withinReach() bool { return c.p.onMap() || c.p.Aboard != "" }

func (c crew) mayAbandon() error {
	p := c.p
	switch {
	case p.troops():
		return rules.Refuse("%s has no machine to leave. Troops can withdraw or surrender.", p.Tag)
	case !p.onMap() || p.flying():
		return rules.Refuse("%s must be on the ground, on the map, to be abandoned.", p.Tag)
	case p.Unconscious:
		return rules.Refuse("The pilot of %s is unconscious. Only an explosion can fire the seat.", p.Tag)
	case p.mech() && !p.HasEjectionSeat():
		return rules.Refuse("%s has its cockpit in its torso, and no ejection seat.", p.Tag)
	}
	return nil
}

func (c crew) listChoices(list *choiceList) {
	c.listDumps(list)
	if c.mayAbandon() == nil {
		choice := battle.UnitChoice{Instruction: Abandon{}}
		if c.p.mech() {
			choice.Rolls = []battle.Chance{rollFor("ejection", c.landingNumber())}
		}
		list.add(choice)
	}
	list.add(battle.UnitChoice{Instruction: Surrender{}})
}

// giveUp carries out the orders, sealed or standing, to abandon a unit or to surrender it.
func (s *play) giveUp(orders []turn.Order) {
	orders = slices.Concat(orders, s.b.Desk.Standing)
	var yielded []regiment.Role
	for o := range battle.Each[Abandon](orders) {
		if p := s.piece(o.Unit); s.crew(p).mayAbandon() == nil {
			s.abandon(p)
		}
	}
	for o := range battle.Each[Surrender](orders) {
		if p := s.piece(o.Unit); p.unit.State == battle.InPlay {
			s.surrender(p)
			yielded = append(yielded, p.side())
		}
	}
	s.tell()
	s.b.Desk.Standing = s.b.Desk.Standing.Where(func(o turn.Order) bool {
		return o.Kind != Abandon{}.Kind() && o.Kind != Surrender{}.Kind() || s.piece(o.Unit).unit.Fighting()
	})
	for _, side := range yielded {
		if len(s.b.InPlay(side)) == 0 && len(s.b.InPlay(side.Opponent())) > 0 {
			s.b.Decide(side.Opponent(), battle.Reason{Cause: battle.Surrender, Loser: s.b.Side(side).Name})
			s.b.Result.Wipeout = true // so a gamemaster who puts a unit back in play starts the battle again
		}
	}
}

func (s *play) abandon(p *piece) {
	s.b.Reveal(p.unit, s.report)
	p.Abandon()
	s.tell()
}

func (s *play) surrender(p *piece) {
	if !s.crew(p).withinReach() {
		s.say(p, Incident{Unit: p.tag(), What: withdrew})
		s.remove(p, battle.Withdrawn, "")
		return
	}
	s.b.Reveal(p.unit, s.report)
	s.say(p, CrewNews{Unit: p.tag(), What: surrendered})
	s.remove(p, battle.Surrendered, "")
}

// leaveTheHelpless is the End Phase for units that will never move again. Forced withdrawal has them abandoned. So do standing
// orders once the unit is disarmed too or its side has broken, except that a pilot who might not live through the landing surrenders.
func (s *play) leaveTheHelpless() {
	const tooHurtToEject = 4
	for _, p := range s.placed((*piece).Immobilized) {
		stance := s.stanceOf(p)
		helpless := (p.Disarmed() || s.b.Side(p.side()).Broken) && (stance == ByRole || stance == Withdraw)
		switch {
		case !helpless && !s.mustWithdraw(p), p.Unconscious:
		case s.crew(p).mayAbandon() == nil && p.PilotHits < tooHurtToEject:
			s.abandon(p)
		default:
			s.surrender(p)
		}
	}
}
