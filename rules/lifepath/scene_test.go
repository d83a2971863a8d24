package lifepath

import (
	"encoding/json"
	"slices"
	"testing"

	"adjutant/rules"
	"adjutant/rules/character"
)

func TestAStoredSceneGroupsItsChangesByVerb(t *testing.T) {
	w := newWalk()
	w.scene(Scene{Heading: Heading{Moment: completed, Of: "Militia Summer"}}, character.Open, func() {
		w.Sheet.AddSkillPoints("Pistols", 7, "a path") // 35 XP: 10 to learn and 20 for +1
		w.Sheet.AddSkillPoints("Rifles", 2, "a path")
		w.Sheet.ShiftThreshold(character.STR, 1)
	})
	var read []rules.Event
	if err := json.Unmarshal(rules.BuiltIn(json.Marshal(w.Scenes.Events("p1"))), &read); err != nil {
		t.Fatal(err)
	}
	names := rules.Names{Facts: rules.NewCatalogue(slices.Concat(Facts(), character.Facts())...)}
	equal(t, "the scene", read[0].Words(names).String(), "Militia Summer completed. "+
		"Fox gains 35 XP toward Pistols and 10 XP toward Rifles. Reaches Pistols +1 and Rifles +0. Has STR threshold 7 (was 6).")
}

func TestAChangeMoreSecretThanItsSceneIsToldApart(t *testing.T) {
	w := newWalk()
	w.Sheet.GainTrait(character.Trait{Name: "Enemy", Level: 1, Points: -1, Secrecy: character.GamemasterOnly})
	w.give(t, "lose Enemy")
	equal(t, "changes that the player sees", len(w.Scenes.SeenBy(rules.Viewer{User: "p1"})[0].Changes), 0)

	var open, hidden []string
	for _, event := range w.Scenes.Events("p1") {
		if told := event.Words(rules.Names{}).String(); event.Audience == rules.Gamemasters() {
			hidden = append(hidden, told)
		} else {
			open = append(open, told)
		}
	}
	equal(t, "open events", open, []string{"a ruling."})
	equal(t, "the gamemasters' events", hidden, []string{"Fox loses Enemy (-1)."})
}

func TestOthersSeeOnlyTheOpenEventsOfALife(t *testing.T) {
	secret := Memory{Title: "A friend who pays", Secrecy: character.Secret}
	life := &Life{
		Chapters: []Chapter{{Path: "Albion", Events: []Memory{secret, {Title: "Rain"}}}},
		Opened:   []string{"Covert Service"}, Barred: []string{"Goshen"}, Questionable: []string{secret.Title},
		Modifier: 2, Answered: 3, Waiting: []Question{{From: Origin{Name: "Albion", Chapter: 1, Event: 1}}},
	}
	written := func(l *Life) string { return string(rules.BuiltIn(json.Marshal(l))) }
	whole := written(life)
	fox := newWalk().Sheet.Character
	open := &Life{Chapters: []Chapter{{Path: "Albion", Events: []Memory{{Title: "Rain"}}}}}
	equal(t, "another player's view", written(life.SeenBy(rules.Viewer{User: "p2"}, fox)), written(open))
	equal(t, "the player's view", written(life.SeenBy(rules.Viewer{User: "p1"}, fox)), whole)
	equal(t, "a gamemaster's view", written(life.SeenBy(rules.Viewer{Gamemaster: true}, fox)), whole)
}
