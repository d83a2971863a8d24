package roleplay

import (
	"errors"
	"slices"

	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/roleplay"
	"adjutant/rules/words"
)

// readers is whom a note is written for.
type readers string

const (
	// forWriter and forGamemaster have the same audience, but only the second is put in the gamemasters' inboxes.
	forWriter     readers = "private"
	forGamemaster readers = "gm"
	forEveryone   readers = "everyone"
)

// mostNotesEach keeps one player from filling the campaign's notes.
const mostNotesEach = 50

func noteWrite() *slash.Command {
	c := slash.NewOrder("write", "Write a private note, or a handout", slash.Visitors).Public()
	title := c.Text("title", "What it is called", slash.NameLength)
	text := c.Paragraphs("text", "What it says. Leave it out to write in a form", roleplay.LongestText)
	to := slash.Choice(c, "to", "Who it is for (default: private, which you and the gamemasters can read)",
		forWriter, forGamemaster, forEveryone)
	player := c.Person("player", "From a gamemaster: the one player who gets it")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		audience, err := audienceOf(call, to.Get(call), player.Get(call).ID)
		if err != nil {
			return slash.Reply{}, err
		}
		form := call.Again("Write").InPlace().Highlighted().Asking("Write a note",
			slash.Blank{Option: title.Name, Label: "Title", Filled: title.Get(call)},
			slash.Blank{Option: text.Name, Label: "Text", Filled: text.Get(call)})
		err = roomForNote(call, title.Get(call))
		if _, refused := errors.AsType[rules.Refusal](err); refused && call.Request.Typed != nil {
			return handBack(call, err, form), nil
		}
		if err != nil {
			return slash.Reply{}, err
		}
		if !title.Given(call) || !text.Given(call) {
			offer := slash.Say(words.Plain("The note will be for %s.", readersOf(call, audience)))
			offer.Private = true
			offer.Buttons = []slash.Button{form}
			return offer, nil
		}
		note := roleplay.Note{Title: title.Get(call), Text: text.Get(call), By: call.User.ID, Audience: audience}
		return writeNote(call, note, player.Given(call) || to.Or(call, forWriter) != forWriter)
	})
}

// audienceOf gives the audience that the options ask for. In a private thread, everyone means everyone there.
func audienceOf(call *slash.Call, to readers, player rules.UserID) (rules.Audience, error) {
	switch {
	case player != "" && !call.Viewer().Gamemaster:
		return rules.Audience{}, rules.Refuse("Only a gamemaster hands a note to one player. Write it to:everyone in a private thread.")
	case player != "" && to != "":
		return rules.Audience{}, rules.Refuse("Say who it is for with to: or with player:, not both.")
	case player != "":
		return rules.Player(player), nil
	case to == forEveryone:
		return call.Room(), nil
	case call.Viewer().Gamemaster:
		return rules.Gamemasters(), nil
	}
	return rules.Player(call.User.ID), nil
}

// roomForNote refuses a title that the asker can see is taken, and a player who has too many notes.
func roomForNote(call *slash.Call, title string) error {
	index, err := game.Notes().Index(call.Session)
	if err != nil {
		return err
	}
	if same, taken := index.Exact(title); taken {
		return rules.Refuse("There is already a note called %s. Choose another title, or edit it from /note show.", same.Name)
	}
	if call.Viewer().Gamemaster {
		return nil
	}
	notes, err := game.Notes().Visible(call.Session)
	own := slices.DeleteFunc(notes, func(n *noteSheet) bool { return n.Value.By != call.User.ID })
	if len(own) >= mostNotesEach {
		return rules.Refuse("A player keeps at most %d notes. Delete one first.", mostNotesEach)
	}
	return err
}

func writeNote(call *slash.Call, note roleplay.Note, handout bool) (slash.Reply, error) {
	call.KeepTo(note.Audience)
	sheet, err := game.Notes().Add(call.Session, note)
	if err != nil {
		return slash.Reply{}, err
	}
	written := roleplay.NoteWritten{Note: noteRef(sheet), Handout: handout}
	if handout {
		return handOut(call, sheet, written)
	}
	return noteCard(call, note), call.Record(written)
}

// handOut journals a note that others are to read. The channel sees an open one, and the readers of a secret one find it in /status.
func handOut(call *slash.Call, note *noteSheet, fact rules.Fact) (slash.Reply, error) {
	reply := noteCard(call, note.Value)
	if call.Audience().Secret() {
		if err := call.Send(rules.Event{Fact: fact, Audience: call.Audience()}); err != nil {
			return slash.Reply{}, err
		}
		reply.Add(words.Plain("Its readers hear of it in ").Code("/status").Plain(", and open it with ").Code("/note show").Plain("."))
	}
	return reply, call.Record(fact)
}

func noteShare() *slash.Command {
	c := slash.NewOrder("share", "Hand a note out, to everyone or to one player", slash.Visitors).Public()
	which := declareNote(c, "Which note")
	player := c.Person("player", "From a gamemaster: the one player who gets it")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		note, err := which.find(call)
		if err != nil {
			return slash.Reply{}, err
		}
		audience, was := call.Room(), note.Value.Audience
		if player.Given(call) {
			audience = rules.Player(player.Get(call).ID)
		}
		switch {
		case !player.Given(call) && call.Everyone().Sees(was):
			return noteCard(call, note.Value), nil
		case !note.Value.MayShare(call.Viewer()):
			return slash.Reply{}, refuseOthersNote(call, note.Value)
		case audience.Secret() && was != rules.Gamemasters() && (player.Given(call) || was != rules.Player(call.User.ID)):
			return slash.Reply{}, rules.Refuse("%s is for %s, who would lose it. Write a new note, or share it with the whole campaign.",
				note.Value.Title, readersOf(call, was))
		}
		call.KeepTo(audience)
		note.Value.Audience = audience
		if err := game.Notes().Put(call.Session, note); err != nil {
			return slash.Reply{}, err
		}
		return handOut(call, note, roleplay.NoteShared{Note: noteRef(note)})
	})
}

func noteEdit() *slash.Command {
	c := slash.NewOrder("edit", "Rewrite a note", slash.Visitors).Public()
	which := declareNote(c, "")
	text := c.Paragraphs("text", "", roleplay.LongestText).Required()
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		note, err := which.toChange(call)
		if err != nil {
			return slash.Reply{}, err
		}
		note.Value.Text = text.Get(call)
		if err := game.Notes().Put(call.Session, note); err != nil {
			return slash.Reply{}, err
		}
		return withNoteButtons(call, note), call.Record(roleplay.NoteEdited{Note: noteRef(note)})
	})
}

func noteDelete() *slash.Command {
	c := slash.NewOrder("delete", "Delete a note", slash.Visitors).Public()
	which := declareNote(c, "Which note")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		note, err := which.toChange(call)
		if err != nil {
			return slash.Reply{}, err
		}
		if err := game.Notes().Remove(call.Session, note.ID); err != nil {
			return slash.Reply{}, err
		}
		return call.Report(roleplay.NoteDeleted{Note: noteRef(note)})
	})
}
