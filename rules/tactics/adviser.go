package tactics

import (
	"cmp"
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// mostWeighed is how many of the nearest enemies a move is weighed against.
const mostWeighed = 5

// Adviser works out what one unit's orders would come to, from its side's view.
type Adviser struct {
	view  *battle.Battle
	phase battle.PhaseName
	field Field
	unit  *battle.Unit
	at    Point
	// enemies are those whose place is known, the nearest first.
	enemies   []enemy
	prospects []Prospect
}

type enemy struct {
	*battle.Unit
	at Point
}

// Prospect is a move with what would come of it, if the enemy stayed where it is.
type Prospect struct {
	Move
	// Deals is the mean damage to the best target, and Takes that from all the nearer enemies.
	Deals, Takes float64
}

// Advise gives a unit's adviser for the open window. It takes the moves that the unit's friends have sealed as made.
func Advise(view *battle.Battle, u *battle.Unit) *Adviser {
	trial := afterSealed(view, u.Side, u.Tag)
	return adviseIn(trial, view.Step.Name, trial.Unit(u.Tag))
}

// afterSealed copies a view as a side's sealed orders would leave it, but for those of one unit.
func afterSealed(view *battle.Battle, side regiment.Role, but turn.Tag) *battle.Battle {
	trial := view.SeenBy(side)
	field := gameOf(trial).Survey(trial)
	for _, tag := range trial.Sealed(side).Units() {
		if tag != but {
			field.Assume(trial.Unit(tag), sealedFor(trial, trial.Unit(tag)))
		}
	}
	return trial
}

func adviseIn(view *battle.Battle, phase battle.PhaseName, u *battle.Unit) *Adviser {
	a := &Adviser{view: view, phase: phase, field: gameOf(view).Survey(view), unit: u}
	a.at, _ = a.field.Position(u)
	for _, other := range view.InPlay(u.Side.Opponent()) {
		if at, known := a.field.Position(other); known {
			a.enemies = append(a.enemies, enemy{other, at})
		}
	}
	slices.SortStableFunc(a.enemies, func(x, y enemy) int { return cmp.Compare(a.at.Distance(x.at), a.at.Distance(y.at)) })
	return a
}

// Enemies lists those whose place is known, the nearest first.
func (a *Adviser) Enemies() []*battle.Unit {
	units := make([]*battle.Unit, len(a.enemies))
	for i, e := range a.enemies {
		units[i] = e.Unit
	}
	return units
}

// Prospects lists the unit's moves, with staying put first.
func (a *Adviser) Prospects() []Prospect {
	if a.prospects != nil {
		return a.prospects
	}
	for _, move := range a.field.Moves(a.phase, a.unit) {
		p := Prospect{Move: move}
		for _, e := range a.enemies[:min(len(a.enemies), mostWeighed)] {
			if move.Trade != nil {
				deals, takes := move.Trade(e.Unit)
				p.Deals = max(p.Deals, deals)
				p.Takes += takes
			}
		}
		a.prospects = append(a.prospects, p)
	}
	return a.prospects
}

// String gives the move in the words of its orders.
func (p Prospect) String() string {
	var parts []string
	for _, instruction := range p.Orders {
		parts = append(parts, instruction.String())
	}
	return cmp.Or(rules.AllOf(parts), "stay where it is")
}

func (a *Adviser) previewIntent(intent Intent) (_ Intent, preview []string, err error) {
	switch {
	case intent.Aim == GoTo:
		var site Site
		site, err = a.field.Find(intent.At)
		intent.At = site.Place
	case !slices.Contains(Aims(), intent.Aim):
		err = rules.Refuse("An intent is one of: %s.", rules.OneOf(append(Aims(), GoTo)))
	}
	if err := cmp.Or(err, a.checkTarget(intent.Target)); err != nil {
		return intent, nil, err
	}
	when := "when the window closes"
	if reacts(a.view, a.unit) {
		when = "after the enemy has moved"
	}
	return intent, []string{fmt.Sprintf("As things stand it would %s. It picks its path %s.", a.Follow(intent), when)}, nil
}

func (a *Adviser) checkTarget(tag turn.Tag) error {
	switch target := a.view.Unit(tag); {
	case tag == "":
		return nil
	case target == nil || target.Side == a.unit.Side:
		return rules.Refuse("%s is not an enemy.", rules.Excerpt(string(tag), 20))
	case !slices.Contains(a.Enemies(), target):
		return rules.Refuse("%s is not to be seen on the map.", tag)
	}
	return nil
}

// Foreseen copies the view with the unit where its sealed or lasting move would take it.
func (a *Adviser) Foreseen() *battle.Battle {
	trial := a.view.SeenBy(a.unit.Side)
	u := trial.Unit(a.unit.Tag)
	if !Takes(a.view, a.unit, Moving) {
		return trial
	}
	moving := func(o turn.Order) bool { return o.Unit == u.Tag && partOf(gameOf(trial), o) == Moving }
	orders := sealedFor(trial, u).Where(moving)
	if len(orders) == 0 {
		orders = trial.Desk.Standing.Where(moving)
	}
	for _, intent := range battle.Each[Intent](orders) {
		orders = ordersFor(u, a.Follow(intent).Orders...)
	}
	gameOf(trial).Survey(trial).Assume(u, orders)
	return trial
}
