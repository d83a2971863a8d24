package roleplay

import (
	"errors"
	"slices"

	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/roleplay"
	"adjutant/rules/words"
	"adjutant/store"
)

type sceneSheet = game.Sheet[roleplay.Scene]

// scenes holds those that are open. The log has the rest.
func scenes() game.Collection[roleplay.Scene] {
	return game.Collection[roleplay.Scene]{Kind: "scene", Noun: "open scene", Limit: 100, Describe: func(s roleplay.Scene) game.Title {
		return game.Title{Name: s.Title, Audience: s.Room}
	}}
}

func sceneExporter() game.Exporter {
	return game.NewExporter(scenes(), game.Handling[roleplay.Scene]{
		Shown: func(s roleplay.Scene, _ rules.Viewer) roleplay.Scene { return s },
		Moved: func(s *roleplay.Scene, to store.ChannelID) { s.Channel = string(to) },
	})
}

func refOf(scene *sceneSheet) rules.Ref { return rules.Ref{ID: scene.ID, Name: scene.Value.Title} }

// sceneHere gives the scene that is open in this channel or thread, or nil. An import can leave several, and the newest counts.
func sceneHere(call *slash.Call) (*sceneSheet, error) {
	open, err := scenes().Visible(call.Session)
	for _, s := range slices.Backward(open) {
		if s.Value.Channel == string(call.Channel) && s.Value.Room == call.Room() {
			return s, nil
		}
	}
	return nil, err
}

// directedScene gives the scene of that title or, with none typed, the one here. It refuses an asker who may not direct it.
func directedScene(call *slash.Call, typed string) (scene *sceneSheet, err error) {
	if typed == "" {
		scene, err = sceneHere(call)
	} else {
		scene, err = scenes().Find(call.Session, typed)
	}
	if err != nil {
		return nil, err
	}
	if scene == nil {
		return nil, rules.Refuse("No scene is open here. /scene open begins one.")
	}
	return scene, scene.Value.MayDirect(call.Viewer())
}

func sceneOpen() *slash.Command {
	c := slash.NewOrder("open", "Open a titled scene here, and end the one before it", slash.Visitors).Public()
	title := c.Text("title", "What it is called. Leave everything out to write the scene in a form", slash.NameLength)
	text := c.Paragraphs("text", "What the characters find", roleplay.LongestText)
	asked := declareCheck(c)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		check, err := asked.read(call)
		if err != nil {
			return slash.Reply{}, err
		}
		form := call.Again("Write").InPlace().Highlighted().Asking("Open a scene",
			slash.Blank{Option: title.Name, Label: "Title", Filled: title.Get(call)},
			slash.Blank{Option: text.Name, Label: "What the characters find", Filled: text.Get(call), Optional: true})
		before, err := makeWay(call, title.Get(call))
		if _, refused := errors.AsType[rules.Refusal](err); refused && call.Request.Typed != nil {
			return handBack(call, err, form), nil
		}
		if err != nil {
			return slash.Reply{}, err
		}
		if !title.Given(call) {
			return slash.Reply{Private: true, Lines: words.Lines("Give the scene a title, and set it."), Buttons: []slash.Button{form}}, nil
		}
		if before != nil {
			call.Detail(rules.Event{Fact: roleplay.SceneEnded{Scene: refOf(before)}})
			if err := scenes().Remove(call.Session, before.ID); err != nil {
				return slash.Reply{}, err
			}
		}
		return openScene(call, title.Get(call), text.Get(call), check)
	})
}

// makeWay gives the scene that a new one would end, or nil. It refuses if the asker may not end that, or the title is in use elsewhere.
func makeWay(call *slash.Call, title string) (*sceneSheet, error) {
	before, err := sceneHere(call)
	if err != nil {
		return nil, err
	}
	open, err := scenes().Index(call.Session)
	if err != nil {
		return nil, err
	}
	if same, taken := open.Exact(title); taken && (before == nil || same.ID != before.ID) {
		return nil, rules.Refuse("A scene called %s is open elsewhere. Choose another title, or end it with /scene end title:.", same.Name)
	}
	if before == nil {
		return nil, nil
	}
	return before, before.Value.MayDirect(call.Viewer())
}

// openScene asks for no check if given the zero one.
func openScene(call *slash.Call, title, text string, check roleplay.Check) (slash.Reply, error) {
	opened := roleplay.Scene{Title: title, Channel: string(call.Channel), Room: call.Room(), Directed: call.Viewer().Gamemaster}
	scene, err := scenes().Add(call.Session, opened)
	if err != nil {
		return slash.Reply{}, err
	}
	reply := slash.Reply{Title: "Scene: " + title, Lines: roleplay.Lines(text)}
	if check.Of() != "" {
		asked := roleplay.CheckAsked{Scene: refOf(scene), Check: check}
		call.Detail(rules.Event{Fact: asked})
		if err := ask(call, scene, asked, &reply); err != nil {
			return slash.Reply{}, err
		}
	}
	reply.Buttons = append(reply.Buttons, speakButton("Speak", "", ""))
	return reply, call.Record(roleplay.SceneOpened{Scene: refOf(scene), Text: text})
}

func sceneEnd() *slash.Command {
	c := slash.NewOrder("end", "End a scene, and with it any check that is not yet rolled", slash.Visitors).Public()
	title := c.Text("title", "Which (default: the one here)", slash.SearchLength).CompletedBy(slash.NamesIn(scenes()))
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		scene, err := directedScene(call, title.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		if err := scenes().Remove(call.Session, scene.ID); err != nil {
			return slash.Reply{}, err
		}
		return call.Report(roleplay.SceneEnded{Scene: refOf(scene)})
	})
}
