package characters

import (
	"slices"
	"strings"

	"adjutant/commands/cards"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/lifepath"
	"adjutant/rules/words"
)

// told gives the scenes that a viewer may see.
func (w *lifeWalk) told(viewer rules.Viewer) []words.Text {
	var lines []words.Text
	for _, scene := range w.Scenes {
		if !viewer.Sees(scene.Audience) {
			continue
		}
		lines = append(lines, words.Bold("%s", scene.Heading).Plain("%s", sceneAside(scene)))
		if scene.Text != "" {
			lines = append(lines, words.Plain("%s", scene.Text))
		}
		lines = append(lines, words.Lines(w.changes(viewer, scene)...)...)
	}
	return lines
}

// notes gives the scenes for the journal and the digest. A secret one is a single note, to be one letter.
func (w *lifeWalk) notes(call *slash.Call) []rules.Note {
	var notes []rules.Note
	for _, scene := range w.Scenes {
		viewer, story := call.Everyone(), strings.TrimSpace(scene.Heading+sceneAside(scene)+". "+scene.Text)
		if scene.Audience.Secret() {
			viewer = call.Campaign.Viewer(w.Sheet.Player)
		}
		switch changes := strings.Join(w.changes(viewer, scene), " "); {
		case scene.Audience.Secret() || scene.Text == "" || changes == "":
			notes = append(notes, rules.Note{Text: strings.TrimSpace(story + " " + changes), Audience: scene.Audience})
		default:
			notes = append(notes, rules.Note{Text: story}, rules.Note{Text: changes})
		}
		for _, change := range scene.Changes {
			if !viewer.Sees(change.Audience) {
				notes = append(notes, rules.Note{Text: w.Sheet.Name + " " + change.Text + ".", Audience: change.Audience})
			}
		}
	}
	return notes
}

func sceneAside(scene lifepath.Scene) string {
	var asides []string
	if scene.Roll != "" {
		asides = append(asides, scene.Roll)
	}
	if scene.Audience.Secret() {
		asides = append(asides, "secret")
	}
	if len(asides) == 0 {
		return ""
	}
	return " (" + strings.Join(asides, ", ") + ")"
}

// changes says what a scene did to the sheet. A path gives a dozen things at once, so those with one verb share a sentence.
func (w *lifeWalk) changes(viewer rules.Viewer, scene lifepath.Scene) []string {
	var verbs []string
	objects := map[string][]string{}
	for _, change := range scene.Changes {
		if !viewer.Sees(change.Audience) {
			continue
		}
		verb, object, _ := strings.Cut(change.Text, " ")
		if verb == "reaches" {
			// Only the last of several steps in one skill matters.
			skill, _, _ := strings.Cut(object, " +")
			objects[verb] = slices.DeleteFunc(objects[verb], func(earlier string) bool { return strings.HasPrefix(earlier, skill+" +") })
		}
		if !slices.Contains(verbs, verb) {
			verbs = append(verbs, verb)
		}
		objects[verb] = append(objects[verb], object)
	}
	phrases := make([]string, len(verbs))
	for i, verb := range verbs {
		phrases[i] = verb + " " + rules.AllOf(objects[verb])
	}
	var lines []string
	for _, line := range cards.Sentences(w.Sheet.Name, phrases) {
		lines = append(lines, line.String())
	}
	return lines
}
