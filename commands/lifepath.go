package commands

import (
	"cmp"
	"slices"
	"strconv"

	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/lifepath"
	"adjutant/rules/names"
)

func lifePathTopic() topic {
	return topic{
		name: "Life Paths",
		commands: []*Command{group("lifepath", "Life Paths, at creation and on the calendar",
			lifePathNext(), lifePathBegin(), lifePathLeave(), lifePathHistory(), lifePathAmend(),
			lifePathList(), lifePathShow(), lifePathImport(), lifePathExport(), lifePathDelete())},
		monthly: lifePathMonth,
		owed:    lifePathOwed,
	}
}

func lifePathBegin() *Command {
	c := newOrder("begin", "Put a Life Path on the campaign calendar", visitors)
	who := c.character("Who (default: yours)")
	name := c.text("path", "A stage 3 or 4 path", searchLength).required().completedBy(completeBeginnable)
	waive := c.flag("waive", "Gamemaster: set the entry rules aside")
	return c.does(func(o *order) (Reply, error) {
		w, err := ownLifeWalk(o, who, waive.get(o))
		if err != nil {
			return Reply{}, err
		}
		path, err := w.Paths.Find(name.get(o))
		if err != nil {
			return Reply{}, err
		}
		if err := w.Begin(path); err != nil {
			return Reply{}, err
		}
		reply := say(bold("%s", w.Sheet.Name).plain(" begins ").bold("%s", path.Name).plain(", for %s.", lifepath.Duration(w.Life.Current().Months)))
		if path.About != "" {
			reply.add(plain("%s", path.About))
		}
		if w.Waive {
			reply.add(plain("The gamemaster has waived the entry rules."))
		}
		reply.add(lifePathDates(o, *w.Life.Current()))
		reply.Footer = lifePathCredit(w.Paths, path)
		return reply, w.save(o)
	})
}

func completeBeginnable(o *order, typed string) ([]string, error) {
	paths, err := lifePaths(o)
	var offered []string
	for _, path := range slices.Backward(paths.All()) {
		if !path.Generic && path.Stage >= lifepath.HigherEducation {
			offered = append(offered, path.Name)
		}
	}
	return names.Among("", offered).Suggest(typed, maxSuggestions), err
}

func lifePathDates(o *order, chapter lifepath.Chapter) Text {
	ends := plain("It ends in %s.", o.today().AddMonths(chapter.Months-chapter.Served).Month())
	if months := chapter.UntilEvent(); months > 0 {
		return append(plain("The next event comes in %s. ", o.today().AddMonths(months).Month()), ends...)
	}
	return ends
}

func lifePathLeave() *Command {
	c := newOrder("leave", "End a Life Path early, giving up what it would teach", visitors)
	who := c.character("Who (default: yours)")
	confirmed := c.number("confirmed", "", 1, 1<<31-1).hidden()
	return c.does(func(o *order) (Reply, error) {
		w, err := ownLifeWalk(o, who, false)
		if err == nil {
			err = w.Leave()
		}
		if err != nil {
			return Reply{}, err
		}
		if chapter := len(w.Life.Chapters); confirmed.get(o) != chapter {
			path := w.Life.Chapters[chapter-1].Path
			reply := say(plain("That would end %s for %s. Its events stand, but it teaches nothing.", path, w.Sheet.Name))
			reply.Buttons = []Button{w.button("Leave "+path, "lifepath leave").with(confirmed.Name, strconv.Itoa(chapter)).only(o.user.ID).dangerous()}
			reply.Private = true
			return reply, nil
		}
		return w.announce(o)
	})
}

func lifePathAmend() *Command {
	c := newOrder("amend", "Apply one Life Path effect by hand, such as questionable or opens a path", gamemasters)
	who := c.character("Who").required()
	effect := c.text("effect", "Such as questionable, cleared, opens Covert Service, time +6 months", searchLength).required().completedBy(completeLifeEffect)
	reason := c.text("reason", "What happened, in a few words", nameLength).required()
	secret := c.flag("secret", "Tell only the player and the gamemasters").secret()
	return c.does(func(o *order) (Reply, error) {
		w, err := ownLifeWalk(o, who, false)
		if err != nil {
			return Reply{}, err
		}
		secrecy := character.Open
		if secret.get(o) {
			secrecy = character.Secret
		}
		if err := w.Amend(effect.get(o), reason.get(o), secrecy); err != nil {
			return Reply{}, err
		}
		return w.announce(o)
	})
}

func completeLifeEffect(o *order, typed string) ([]string, error) {
	paths, err := lifePaths(o)
	effects := []string{"questionable", "cleared", "expelled", "time +6 months", "events +1", "next event +1", "threshold EDG -1"}
	for _, path := range paths.All() {
		if !path.Generic {
			effects = append(effects, "opens "+path.Name, "bars "+path.Name)
		}
	}
	return names.Among("", effects).Suggest(typed, maxSuggestions), err
}

func lifePathHistory() *Command {
	c := newLookUp("history", "Tell a character's paths, events and choices", visitors)
	who := c.character("Who (default: yours)")
	return c.shows(func(o *order) (Reply, error) {
		s, w, err := anyLifeWalk(o, who)
		if err != nil {
			return Reply{}, err
		}
		reply := Reply{Title: "The life of " + s.value.Name}
		if len(w.Life.Chapters) == 0 {
			reply.add(plain("No Life Path has been taken here. ").code("/lifepath next").plain(" creates a character, and ").code("/lifepath begin").plain(" starts a path in play."))
		}
		for _, chapter := range w.Life.Chapters {
			reply.field(chapter.Path, w.chapterLines(o, chapter)...)
		}
		if o.viewer.Sees(s.value.Audience(character.Secret)) {
			reply.field("Invited to", plainLines(w.Life.Opened...)...)
			reply.field("Barred from", plainLines(w.Life.Barred...)...)
			reply.field("Questionable", plainLines(w.Life.Questionable...)...)
		}
		return reply, nil
	})
}

func (w *lifeWalk) chapterLines(o *order, chapter lifepath.Chapter) []Text {
	standing := plain("%s, %s.", lifepath.Duration(chapter.Months), cmp.Or(chapter.Outcome, "under way"))
	if !chapter.Began.IsZero() {
		standing = plain("From %s, %s.", chapter.Began.Month(), cmp.Or(chapter.Outcome, "under way"))
	}
	lines := []Text{standing}
	for _, memory := range chapter.Events {
		if !o.viewer.Sees(w.Sheet.Audience(memory.Secrecy)) {
			continue
		}
		line := bold("%s.", memory.Title)
		if memory.Secrecy != character.Open {
			line = line.plain(" (Secret.)")
		}
		if story := w.Paths.Story(chapter.Path, memory.Title); story != "" {
			line = line.plain(" %s", story)
		}
		if len(memory.Chose) > 0 {
			line = line.plain(" Chose: ").bold("%s", rules.AllOf(memory.Chose)).plain(".")
		}
		lines = append(lines, line)
	}
	if !chapter.Closed && !chapter.Began.IsZero() {
		lines = append(lines, lifePathDates(o, chapter))
	}
	return lines
}
