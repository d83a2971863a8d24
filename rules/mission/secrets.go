package mission

import (
	"fmt"

	"adjutant/rules"
)

// Secrets describes the side's reinforcements and its ambush, a line for each.
func (s Side) Secrets() (lines []string) {
	for _, wave := range s.Reinforcements {
		lines = append(lines, wave.String())
	}
	if !s.Ambush.IsZero() {
		lines = append(lines, s.Ambush.String())
	}
	return lines
}

func (w Wave) String() string {
	when := fmt.Sprint("on turn ", w.Turn)
	if w.Latest > w.Turn {
		when = fmt.Sprintf("on a turn from %d to %d", w.Turn, w.Latest)
	}
	where := "the " + string(w.Edge) + " edge"
	switch w.Edge {
	case "", HomeEdge:
		where = "its own edge"
	case EnemyEdge:
		where = "the enemy's edge"
	case Flank:
		where = "either flank"
	}
	return fmt.Sprintf("Reinforcements: %d%% of the force enters %s, by %s.", w.Share, when, where)
}

// IsZero is true if nothing lies in wait.
func (a Ambush) IsZero() bool { return a.Share == 0 && a.Mines == 0 && len(a.Near) == 0 }

func (a Ambush) String() string {
	var what []string
	if a.Share > 0 {
		what = append(what, fmt.Sprintf("%d%% of the force", a.Share))
	}
	if a.Mines > 0 {
		what = append(what, rules.Count(a.Mines, "minefield"))
	}
	where := "at the front of its own half"
	if len(a.Near) > 0 {
		where = "near " + rules.AllOf(a.Near)
	}
	return fmt.Sprintf("Ambush: %s, hidden %s.", rules.AllOf(what), where)
}
