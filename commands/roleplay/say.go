package roleplay

import (
	"errors"

	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/roleplay"
	"adjutant/rules/words"
)

func sayCommand() *slash.Command {
	c := slash.NewOrder("say", "Speak in character, with name and portrait", slash.Visitors).Public()
	text := c.Paragraphs("text", "What is said or done. Leave it out to write a long post in a form", roleplay.LongestText)
	who := speakerOption(c, "Who speaks (default: yours). A gamemaster can name someone with no sheet")
	upload := portraitOption(c, "portrait", "Their portrait from now on")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		speaker, err := findVoice(call, who.Get(call))
		if _, refused := errors.AsType[rules.Refusal](err); refused && call.Request.Typed != nil {
			return handBack(call, err, speakButton("Write again", "", text.Get(call))), nil
		}
		if err != nil {
			return slash.Reply{}, err
		}
		if upload.Given(call) {
			if _, err := setPortrait(call, speaker, upload.Get(call)); err != nil {
				return slash.Reply{}, err
			}
		}
		if text.Given(call) {
			return say(call, speaker, text.Get(call))
		}
		offer := slash.Say(words.Plain("Write a post as ").Bold("%s", speaker).Plain("."))
		offer.Private = true
		offer.Buttons = []slash.Button{speakButton("Write", speaker.Name, "").Highlighted()}
		offer.Portrait, err = portraitOf(call, speaker)
		return offer, err
	})
}

// speakButton opens the form for a post, with its blanks filled in so far.
func speakButton(label, speaker, text string) slash.Button {
	return slash.NewButton(label, "say").InPlace().Asking("Speak in character",
		slash.Blank{Option: "text", Label: "What is said or done", Filled: text},
		slash.Blank{Option: "character", Label: "Who speaks (default: yours)", Filled: speaker, Optional: true})
}

// handBack answers a form that is refused. Discord has closed it by then, so a button opens it again with all that was typed.
func handBack(call *slash.Call, refusal error, again slash.Button) slash.Reply {
	reply := slash.Say(words.Plain("%s", rules.Explain(refusal, call.Names())), words.Plain("Nothing was posted, and your text is kept."))
	reply.Private = true
	reply.Buttons = []slash.Button{again.Highlighted()}
	return reply
}

func say(call *slash.Call, speaker rules.Ref, text string) (slash.Reply, error) {
	scene, err := sceneHere(call)
	if err != nil {
		return slash.Reply{}, err
	}
	said := roleplay.Said{Speaker: speaker, By: call.User.ID, Text: text}
	if scene != nil {
		said.Scene = refOf(scene)
	}
	reply := slash.Reply{Title: speaker.Name, Lines: roleplay.Lines(text), Footer: said.Scene.Name}
	reply.Portrait, err = portraitOf(call, speaker)
	if err != nil {
		return slash.Reply{}, err
	}
	return reply, call.RecordForGood(said)
}
