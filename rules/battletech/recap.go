package battletech

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/hex"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// TurnEnded is the map as everyone saw it at the end of a turn. The log keeps it for the battle's replay.
type TurnEnded struct {
	Turn  int       `json:"turn"`
	Units []InSight `json:"units"`
}

// Kind implements rules.Fact.
func (TurnEnded) Kind() rules.FactKind { return "battletech.turn-ended" }

// Words implements rules.Fact.
func (f TurnEnded) Words(rules.Names) words.Text {
	standing := slices.DeleteFunc(slices.Clone(f.Units), func(u InSight) bool { return u.Wrecked })
	return words.Plain("The turn ends with %s in sight.", rules.Count(len(standing), "unit"))
}

// InSight is a unit that everyone can see.
type InSight struct {
	Unit turn.Tag     `json:"unit"`
	At   hex.Position `json:"at"`
	// Health is the percentage of its armor and structure that is left.
	Health  int  `json:"health"`
	Heat    int  `json:"heat,omitzero"`
	Wrecked bool `json:"wrecked,omitzero"`
}

func (f *field) inPlainSight() TurnEnded {
	seen := TurnEnded{Turn: f.b.Turn}
	for _, p := range f.Pieces {
		wrecked := p.unit.State == battle.Destroyed && p.At != hex.Coord{}
		if (p.onMap() || wrecked) && !f.b.Conceals(p.unit, nil) && !p.yetToDrop() {
			seen.Units = append(seen.Units, InSight{p.tag(), p.position(), p.Damage.Health(p.Design), p.Heat, wrecked})
		}
	}
	return seen
}

// Recap is one turn as everyone saw it.
type Recap struct {
	TurnEnded
	Moves  map[turn.Tag]Moved
	Salvos []Salvo
}

// Recaps reads a battle's public log into its turns. The view gives the end of the last, if play stopped within it.
func (g *Game) Recaps(view *battle.Battle, log []rules.Event) (turns []Recap) {
	start := 0
	for i, e := range log {
		if ended, ok := rules.FactOf[TurnEnded](e); ok {
			turns = append(turns, recap(ended, log[start:i]))
			start = i + 1
		}
	}
	now := recap(g.field(view).inPlainSight(), log[start:])
	changed := len(turns) > 0 && !slices.Equal(now.Units, turns[len(turns)-1].Units)
	if changed || len(now.Moves)+len(now.Salvos) > 0 {
		turns = append(turns, now)
	}
	return turns
}

func recap(ended TurnEnded, log []rules.Event) Recap {
	r := Recap{TurnEnded: ended, Moves: map[turn.Tag]Moved{}, Salvos: SalvosIn(log)}
	for _, e := range log {
		if moved, ok := rules.FactOf[Moved](e); ok {
			r.Moves[moved.Unit] = moved
		}
	}
	return r
}

// SalvosIn says who attacked whom in a stretch of the log, with weapons or blows.
func SalvosIn(log []rules.Event) (salvos []Salvo) {
	for _, e := range log {
		if fire, ok := rules.FactOf[combat.Exchanged](e); ok {
			salvos = withSalvo(salvos, Salvo{turn.Tag(fire.Unit), turn.Tag(fire.Target), fire.Hits > 0, fire.Damage.Points})
		}
		if blow, ok := rules.FactOf[combat.BlowMade](e); ok {
			salvos = withSalvo(salvos, Salvo{turn.Tag(blow.Unit), turn.Tag(blow.Target), blow.Hit, blow.Damage.Points})
		}
	}
	return salvos
}
