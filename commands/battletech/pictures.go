package battletech

import (
	"fmt"

	"adjutant/commands/picture"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/battletech"
	"adjutant/rules/combat"
	"adjutant/rules/fielded"
)

// counterOf gives what stays the same of a unit's counter all through a battle.
func counterOf(view *battle.Battle, u *battle.Unit) picture.Counter {
	design := &fielded.Of(u).Came.Design
	return picture.Counter{Tag: string(u.Tag), Name: u.Name, Kind: design.Kind, Tons: design.Tons, Light: u.Side == view.Colours()[1]}
}

func shotsOf(salvos []battletech.Salvo) []picture.Shot {
	shots := make([]picture.Shot, len(salvos))
	for i, salvo := range salvos {
		shots[i] = picture.Shot{By: string(salvo.By), At: string(salvo.At), Hit: salvo.Hit}
	}
	return shots
}

// illustration is the map that goes with a message, with an arrow for each attack in what it tells of.
func illustration(view *battle.Battle, v rules.Viewer, told []rules.Event) []picture.Drawing {
	m := mapOf(view, view.SidesOf(v)...)
	m.Listed, m.Shots = true, shotsOf(battletech.SalvosIn(told))
	return m.AroundUnits().Views()
}

// replay animates a battle from its public log. One in which no turn was played has none.
func replay(view *battle.Battle, log []rules.Event) []picture.Drawing {
	var scenes []picture.Scene
	for _, recap := range turns.GameOf(view).Recaps(view, log) {
		scene := picture.Scene{Title: fmt.Sprintf("Turn %d · %s", recap.Turn, view.Name), Shots: shotsOf(recap.Salvos)}
		for _, seen := range recap.Units {
			u := view.Unit(seen.Unit)
			if u == nil {
				continue
			}
			c, move := counterOf(view, u), recap.Moves[seen.Unit]
			c.Position, c.Trail, c.Jumped = seen.At, move.Trail, move.Mode == combat.Jump
			c.Hurt, c.Heat, c.Wrecked = 100-seen.Health, seen.Heat, seen.Wrecked
			scene.Counters = append(scene.Counters, c)
		}
		scenes = append(scenes, scene)
	}
	if len(scenes) == 0 {
		return nil
	}
	ground := mapOf(view)
	ground.Name = "replay"
	return []picture.Drawing{ground.Replay(scenes)}
}
