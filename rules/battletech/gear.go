package battletech

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/turn"
)

// Task is a thing that only some units can do, ordered when attacks are declared.
type Task string

// The tasks.
const (
	FindClub    Task = "find-club"
	LayMines    Task = "lay-mines"
	StealthOn   Task = "stealth-on"
	StealthOff  Task = "stealth-off"
	StealthAuto Task = "stealth-auto"
)

// Tasks lists the tasks.
func Tasks() []Task { return []Task{FindClub, LayMines, StealthOn, StealthOff, StealthAuto} }

// laborious is true of the tasks that take the place of all the unit's attacks.
func (t Task) laborious() bool { return t == FindClub || t == LayMines }

// Use has a unit carry out a task.
type Use struct {
	Task Task `json:"task"`
}

// Kind implements battle.Instruction.
func (Use) Kind() turn.Kind { return "equipment" }

func (u Use) String() string {
	return map[Task]string{
		FindClub:    "find a club",
		LayMines:    "lay mines",
		StealthOn:   "switch stealth on",
		StealthOff:  "switch stealth off",
		StealthAuto: "leave stealth to the pilot",
	}[u.Task]
}

// mechanic works out one unit's tasks.
type mechanic struct {
	f *field
	p *piece
}

func (f *field) mechanic(p *piece) mechanic { return mechanic{f, p} }

// consider previews a task, or refuses one that the unit cannot do where it stands.
func (m mechanic) consider(task Task) (preview string, err error) {
	switch {
	case !slices.Contains(Tasks(), task):
		return "", rules.Refuse("The choices are %s.", rules.OneOf(Tasks()))
	case !m.p.onMap():
		return "", rules.Refuse("%s is not on the map.", m.p.Tag)
	case task.laborious() && !mayShoot(m.p, Attacks):
		return "", rules.Refuse("%s can make no attack this turn, so it cannot %s either.", m.p.Tag, Use{task})
	case task == FindClub:
		return m.considerClub()
	case task == LayMines:
		return m.considerMines()
	}
	return m.considerStealth(task)
}

func (m mechanic) check(phase battle.PhaseName, use Use, orders []turn.Order) ([]string, error) {
	if phase != Attacks {
		return nil, rules.Refuse("Overrunning units do that later, when everyone declares attacks.")
	}
	preview, err := m.consider(use.Task)
	if err != nil {
		return nil, err
	}
	attacks := m.attacks(orders)
	switch {
	case use.Task.laborious() && attacks:
		return nil, rules.Refuse("To %s takes the whole turn. %s takes back the other orders of %s.", use, rules.CancelOrders, m.p.Tag)
	case use.Task.laborious():
		return []string{preview, "It makes no attack this turn."}, nil
	case !attacks && m.f.needsFireOrder(m.p):
		return []string{preview, "It has no fire order yet, and will not fire without one."}, nil
	}
	return []string{preview}, nil
}

// attacks reports whether the unit has orders to do anything but move, hold its fire and carry out a task.
func (m mechanic) attacks(orders []turn.Order) bool {
	return slices.ContainsFunc(orders, func(o turn.Order) bool {
		fire, isFire := battle.Read[Fire](o)
		holds := isFire && fire.holds()
		moves := movementKind(o.Kind) && o.Kind != Unjam{}.Kind() || o.Kind == battle.Overrun{}.Kind()
		return o.Unit == m.p.tag() && o.Kind != (Use{}).Kind() && !holds && !moves
	})
}

// mustBeIdle refuses an attack by a unit whose task takes its turn.
func (m mechanic) mustBeIdle(orders []turn.Order) error {
	if use, _ := last[Use](orders, m.p); use.Task.laborious() {
		return rules.Refuse("%s has orders to %s, so it makes no attack. %s takes them back.", m.p.Tag, use, rules.CancelOrders)
	}
	return nil
}

func (m mechanic) listChoices(list *choiceList, orders []turn.Order) {
	for _, task := range Tasks() {
		if _, err := m.check(Attacks, Use{task}, orders); err != nil {
			continue
		}
		choice := battle.UnitChoice{Instruction: Use{task}}
		if task == FindClub && m.clubHere() == combat.Girder {
			choice.Rolls = []battle.Chance{rollFor("girder", m.girderNumber())}
		}
		if task == StealthOn && m.p.mech() {
			choice.Costs = withCost(nil, heatPoints, m.p.CloakHeat())
		}
		list.add(choice)
	}
}

// choose picks the task of a unit that has no shot: a club for a 'Mech with no weapon left, and mines before an enemy that is near.
func (m mechanic) choose() (Use, bool) {
	for _, task := range []Task{FindClub, LayMines} {
		if wanted := task == FindClub && m.wantsClub() || task == LayMines && m.wantsMines(); !wanted {
			continue
		}
		if _, err := m.consider(task); err == nil {
			return Use{task}, true
		}
	}
	return Use{}, false
}

// useGear carries out the tasks of the units that have come through the turn's attacks able to.
func (s *play) useGear(orders []turn.Order) {
	for o, use := range battle.Each[Use](orders) {
		p := s.piece(o.Unit)
		_, err := s.mechanic(p).consider(use.Task)
		switch {
		case err != nil:
			if p.onMap() {
				s.report.AddFor(s.b.Audience(p.side()), TaskDone{Unit: p.tag(), Task: use.Task, Failed: true})
			}
		case use.Task == FindClub:
			s.findClub(p)
		case use.Task == LayMines:
			s.layMines(p)
		default:
			p.Stealth = use.Task
		}
	}
}
