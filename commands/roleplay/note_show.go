package roleplay

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/roleplay"
	"adjutant/rules/words"
)

type noteSheet = game.Sheet[roleplay.Note]

func noteRef(note *noteSheet) rules.Ref { return rules.Ref{ID: note.ID, Name: note.Value.Title} }

// noteOptions name a note. A tap does so by id, since two people's secret notes can have the same title.
type noteOptions struct {
	title slash.Input[string]
	id    slash.Input[int]
}

func declareNote(c *slash.Command, summary string) noteOptions {
	return noteOptions{
		title: c.Text("title", summary, slash.SearchLength).CompletedBy(slash.NamesIn(game.Notes())),
		id:    c.Number("id", "", 1, math.MaxInt32).Hidden(),
	}
}

func noteButton(label, command string, id rules.SheetID) slash.Button {
	return slash.NewButton(label, command).With("id", strconv.FormatInt(int64(id), 10)).InPlace()
}

// find reads the note, among those that the asker may see.
func (o noteOptions) find(call *slash.Call) (*noteSheet, error) {
	id := rules.SheetID(o.id.Get(call))
	if id == 0 {
		if !o.title.Given(call) {
			return nil, rules.Refuse("Say which note, with title:. /note show lists them.")
		}
		index, err := game.Notes().Index(call.Session)
		if err != nil {
			return nil, err
		}
		title, err := index.Find(o.title.Get(call))
		if err != nil {
			return nil, err
		}
		id = title.ID
	}
	note, err := game.Notes().Get(call.Session, id)
	if note == nil {
		return nil, cmp.Or(err, rules.Refuse("That note is gone. /note show lists the others."))
	}
	return note, nil
}

// toChange is find for the note's writer or a gamemaster. It keeps the order to the note's audience.
func (o noteOptions) toChange(call *slash.Call) (*noteSheet, error) {
	note, err := o.find(call)
	if err != nil {
		return nil, err
	}
	if !note.Value.MayChange(call.Viewer()) {
		return nil, refuseOthersNote(call, note.Value)
	}
	call.KeepTo(note.Value.Audience)
	return note, nil
}

func refuseOthersNote(call *slash.Call, note roleplay.Note) error {
	return rules.Refuse("%s is %s's note. Only they or a gamemaster can do that.", note.Title, call.NameOf(note.By))
}

func noteShow() *slash.Command {
	c := slash.NewLookUp("show", "Read a note, or list those that you may read", slash.Visitors)
	which := declareNote(c, "Which note (default: a list of them)")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		if !which.title.Given(call) && !which.id.Given(call) {
			return listNotes(call)
		}
		note, err := which.find(call)
		if err != nil {
			return slash.Reply{}, err
		}
		return withNoteButtons(call, note), nil
	})
}

// listNotes has the newest first.
func listNotes(call *slash.Call) (slash.Reply, error) {
	titles, err := game.Notes().Titles(call.Session)
	slices.Reverse(titles)
	reply := slash.Reply{Title: "Notes", Buttons: []slash.Button{slash.NewButton("New note", "note write").InPlace()}}
	var entries []slash.Entry
	for _, title := range titles[:min(len(titles), slash.MaxEntries)] {
		entries = append(entries, noteButton(title.Name, "note show", title.ID).Entry("For "+readersOf(call, title.Audience)))
	}
	if len(entries) == 0 {
		reply.Add(words.Plain("There are none yet for you to read."))
		return reply, err
	}
	reply.Add(words.Plain("You may read %s.", rules.Count(len(titles), "note")))
	if len(titles) > len(entries) {
		reply.Add(words.Plain("These are the newest. ").Code("/note show title:").Plain(" finds any."))
	}
	reply.Menus = []slash.Menu{slash.NewMenu("Read a note", entries...)}
	return reply, err
}

func noteCard(call *slash.Call, note roleplay.Note) slash.Reply {
	footer := "From " + call.NameOf(note.By) + ", for " + readersOf(call, note.Audience) + "."
	return slash.Reply{Title: note.Title, Lines: roleplay.Lines(note.Text), Footer: footer}
}

// withNoteButtons is a private card with what the asker may do to the note.
func withNoteButtons(call *slash.Call, note *noteSheet) slash.Reply {
	reply := noteCard(call, note.Value)
	reply.Private = true
	reply.Buttons = []slash.Button{slash.NewButton("All notes", "note show").InPlace()}
	if note.Value.MayChange(call.Viewer()) {
		text := slash.Blank{Option: "text", Label: "Text", Filled: note.Value.Text}
		reply.Buttons = append(reply.Buttons, noteButton("Edit", "note edit", note.ID).Asking(note.Value.Title, text))
	}
	if note.Value.MayShare(call.Viewer()) && !call.Everyone().Sees(note.Value.Audience) {
		reply.Buttons = append(reply.Buttons, noteButton("Show everyone", "note share", note.ID).Dangerous())
	}
	return reply
}

// readersOf words a note's audience.
func readersOf(call *slash.Call, audience rules.Audience) string {
	switch {
	case !audience.Secret():
		return "everyone"
	case audience.IsThread():
		return "a private thread and the gamemasters"
	case audience == rules.Gamemasters():
		return "the gamemasters"
	}
	for _, user := range append(call.Campaign.Members.Players(), call.User.ID) {
		if audience == rules.Player(user) {
			return call.NameOf(user) + " and the gamemasters"
		}
	}
	return "one person and the gamemasters"
}
