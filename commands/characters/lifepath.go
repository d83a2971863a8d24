package characters

import (
	"cmp"
	"slices"
	"strconv"

	"adjutant/commands/cards"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/lifepath"
	"adjutant/rules/names"
	"adjutant/rules/words"
)

func LifePathsFeature() slash.Feature {
	return slash.Feature{
		Name: "Life Paths",
		Commands: []*slash.Command{slash.Group("lifepath", "Life Paths, at creation and on the calendar",
			lifePathNext(), lifePathBegin(), lifePathLeave(), lifePathHistory(), lifePathAmend(),
			lifePathList(), lifePathShow(), lifePathImport(), lifePathExport(), lifePathDelete())},
		Owed: lifePathOwed,
	}
}

func lifePathBegin() *slash.Command {
	c := slash.NewOrder("begin", "Put a Life Path on the campaign calendar", slash.Visitors).Public()
	who := options.Character(c, "Who (default: yours)")
	name := c.Text("path", "A stage 3 or 4 path", slash.SearchLength).Required().CompletedBy(completeBeginnable)
	waive := c.Flag("waive", "Gamemaster: set the entry rules aside")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		w, err := ownLifeWalk(call, who, waive.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		path, err := w.Paths.Find(name.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		if err := w.Begin(path); err != nil {
			return slash.Reply{}, err
		}
		reply := slash.Say(words.Bold("%s", w.Sheet.Name).Plain(" begins ").Bold("%s", path.Name).Plain(", for %s.", lifepath.Duration(w.Life.Current().Months)))
		if path.About != "" {
			reply.Add(words.Plain("%s", path.About))
		}
		if w.Waive {
			reply.Add(words.Plain("The gamemaster has waived the entry rules."))
		}
		reply.Add(cards.LifePathDates(call, *w.Life.Current()))
		reply.Footer = lifePathCredit(w.Paths, path)
		return reply, w.save(call)
	})
}

func completeBeginnable(call *slash.Call, typed string) ([]string, error) {
	paths, err := lifePaths(call)
	var offered []string
	for _, path := range slices.Backward(paths.All()) {
		if !path.Generic && path.Stage >= lifepath.HigherEducation {
			offered = append(offered, path.Name)
		}
	}
	return names.Among("", offered).Suggest(typed, slash.MaxSuggestions), err
}

func lifePathLeave() *slash.Command {
	c := slash.NewOrder("leave", "End a Life Path early, giving up what it would teach", slash.Visitors).Public()
	who := options.Character(c, "Who (default: yours)")
	confirmed := c.Number("confirmed", "", 1, 1<<31-1).Hidden()
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		w, err := ownLifeWalk(call, who, false)
		if err == nil {
			err = w.Leave()
		}
		if err != nil {
			return slash.Reply{}, err
		}
		if chapter := len(w.Life.Chapters); confirmed.Get(call) != chapter {
			path := w.Life.Chapters[chapter-1].Path
			reply := slash.Say(words.Plain("That would end %s for %s. Its events stand, but it teaches nothing.", path, w.Sheet.Name))
			reply.Buttons = []slash.Button{w.button("Leave "+path, "lifepath leave").With(confirmed.Name, strconv.Itoa(chapter)).Only(call.User.ID).Dangerous()}
			reply.Private = true
			return reply, nil
		}
		return w.announce(call)
	})
}

func lifePathAmend() *slash.Command {
	c := slash.NewOrder("amend", "Apply one Life Path effect by hand, such as questionable or opens a path", slash.Gamemasters).Public()
	who := options.Character(c, "Who").Required()
	effect := c.Text("effect", "Such as questionable, cleared, opens Covert Service, time +6 months", slash.SearchLength).Required().CompletedBy(completeLifeEffect)
	reason := c.Text("reason", "What happened, in a few words", slash.NameLength).Required()
	secret := c.Flag("secret", "Tell only the player and the gamemasters").Secret()
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		w, err := ownLifeWalk(call, who, false)
		if err != nil {
			return slash.Reply{}, err
		}
		secrecy := character.Open
		if secret.Get(call) {
			secrecy = character.Secret
		}
		if err := w.Amend(effect.Get(call), reason.Get(call), secrecy); err != nil {
			return slash.Reply{}, err
		}
		return w.announce(call)
	})
}

func completeLifeEffect(call *slash.Call, typed string) ([]string, error) {
	paths, err := lifePaths(call)
	effects := []string{"questionable", "cleared", "expelled", "time +6 months", "events +1", "next event +1", "threshold EDG -1"}
	for _, path := range paths.All() {
		if !path.Generic {
			effects = append(effects, "opens "+path.Name, "bars "+path.Name)
		}
	}
	return names.Among("", effects).Suggest(typed, slash.MaxSuggestions), err
}

func lifePathHistory() *slash.Command {
	c := slash.NewLookUp("history", "Tell a character's paths, events and choices", slash.Visitors)
	who := options.Character(c, "Who (default: yours)")
	return c.Shows(func(call *slash.Call) (slash.Reply, error) {
		s, w, err := anyLifeWalk(call, who)
		if err != nil {
			return slash.Reply{}, err
		}
		reply := slash.Reply{Title: "The life of " + s.Value.Name}
		if len(w.Life.Chapters) == 0 {
			reply.Add(words.Plain("No Life Path has been taken here. ").Code("/lifepath next").Plain(" creates a character, and ").Code("/lifepath begin").Plain(" starts a path in play."))
		}
		for _, chapter := range w.Life.Chapters {
			reply.AddField(chapter.Path, w.chapterLines(call, chapter)...)
		}
		if call.Viewer.Sees(s.Value.Audience(character.Secret)) {
			reply.AddField("Invited to", words.Lines(w.Life.Opened...)...)
			reply.AddField("Barred from", words.Lines(w.Life.Barred...)...)
			reply.AddField("Questionable", words.Lines(w.Life.Questionable...)...)
		}
		return reply, nil
	})
}

func (w *lifeWalk) chapterLines(call *slash.Call, chapter lifepath.Chapter) []words.Text {
	standing := words.Plain("%s, %s.", lifepath.Duration(chapter.Months), cmp.Or(chapter.Outcome, "under way"))
	if !chapter.Began.IsZero() {
		standing = words.Plain("From %s, %s.", chapter.Began.Month(), cmp.Or(chapter.Outcome, "under way"))
	}
	lines := []words.Text{standing}
	for _, memory := range chapter.Events {
		if !call.Viewer.Sees(w.Sheet.Audience(memory.Secrecy)) {
			continue
		}
		line := words.Bold("%s.", memory.Title)
		if memory.Secrecy != character.Open {
			line = line.Plain(" (Secret.)")
		}
		if story := w.Paths.Story(chapter.Path, memory.Title); story != "" {
			line = line.Plain(" %s", story)
		}
		if len(memory.Chose) > 0 {
			line = line.Plain(" Chose: ").Bold("%s", rules.AllOf(memory.Chose)).Plain(".")
		}
		lines = append(lines, line)
	}
	if !chapter.Closed && !chapter.Began.IsZero() {
		lines = append(lines, cards.LifePathDates(call, chapter))
	}
	return lines
}
