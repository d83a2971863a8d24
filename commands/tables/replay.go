package tables

import (
	"fmt"
	"slices"

	"adjutant/commands/picture"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/table"
	"adjutant/rules/turn"
)

// Attack is one unit's fire at another.
type Attack struct {
	By, At turn.Tag
	Hit    bool
}

// Film is what a game brings to its replay.
type Film struct {
	// Ground is the table that the scenes are drawn on.
	Ground picture.Table
	Reel   table.Reel
	// Model says how a unit is drawn.
	Model func(u *battle.Unit) picture.Model
	// Attacks finds those in one turn's events.
	Attacks func(told []rules.Event) []Attack
}

// Replay animates a battle from its reel and its public log. One in which no turn was played has none.
func (f Film) Replay(view *battle.Battle, log []rules.Event) []picture.Drawing {
	if len(f.Reel) == 0 {
		return nil
	}
	told := byTurn(log)
	var scenes []picture.TableScene
	lastSeen := map[turn.Tag]picture.TablePiece{}
	for _, still := range f.Reel {
		scenes = append(scenes, f.scene(view, still, told[still.Turn], lastSeen))
	}
	f.Ground.Name = "replay"
	return []picture.Drawing{f.Ground.Replay(scenes)}
}

// byTurn sorts a log's events. Of a turn that was played again after a rollback, it keeps the last playing.
func byTurn(log []rules.Event) map[int][]rules.Event {
	told, now := map[int][]rules.Event{}, 0
	for _, e := range log {
		if heading, is := rules.FactOf[battle.Heading](e); is && heading.Turn != now {
			now = heading.Turn
			told[now] = nil
		}
		told[now] = append(told[now], e)
	}
	return told
}

// scene draws one turn. Fire at a squad that it wipes out goes to where that was last drawn.
func (f Film) scene(view *battle.Battle, still table.Still, told []rules.Event, drawn map[turn.Tag]picture.TablePiece) picture.TableScene {
	scene := picture.TableScene{Title: fmt.Sprintf("Turn %d · %s", still.Turn, view.Name)}
	for _, s := range still.Stands {
		u := view.Unit(turn.Tag(s.Unit))
		if u == nil {
			continue
		}
		drawn[u.Tag] = picture.TablePiece{
			Tag: s.Unit, Light: u.Side == view.Colours()[1], Model: f.Model(u), Unfaced: f.Model(u) == picture.TroopsModel,
			At: s.At, Heading: s.Heading, Figures: s.Figures, Hurt: s.Hurt, Wrecked: s.Wrecked,
		}
		scene.Pieces = append(scene.Pieces, drawn[u.Tag])
	}
	for _, attack := range f.Attacks(told) {
		from, fires := drawn[attack.By]
		to, stands := drawn[attack.At]
		shot := picture.TableShot{From: from.At, To: to.At, Light: from.Light, Hit: attack.Hit}
		if fires && stands && !slices.Contains(scene.Shots, shot) {
			scene.Shots = append(scene.Shots, shot)
		}
	}
	return scene
}
