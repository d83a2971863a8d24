package roleplay

import (
	"fmt"

	"adjutant/commands/portraits"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/roleplay"
)

// portraitOption declares an upload, which is shrunk before the order begins.
func portraitOption(c *slash.Command, name, summary string) slash.Input[[]byte] {
	summary = fmt.Sprintf("%s: a PNG, JPEG, WebP or GIF of at most %[2]d by %[2]d pixels", summary, portraits.MostPixels)
	return slash.ParsedFile(c, name, summary, portraits.MostBytes, func(f slash.File) ([]byte, error) { return portraits.Shrink(f.Data) })
}

func portraitCommand() *slash.Command {
	c := slash.NewOrder("portrait", "Give a character the picture that is shown when they speak", slash.Visitors).Public()
	upload := portraitOption(c, "file", "The picture")
	who := speakerOption(c, "Whose (default: yours). A gamemaster can name someone with no sheet")
	remove := c.Flag("remove", "Take the portrait away")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		if upload.Given(call) == remove.Get(call) {
			return slash.Reply{}, rules.Refuse("Either attach a picture in file:, or take the portrait away with remove:true.")
		}
		speaker, sheet, err := findSpeaker(call, who.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		if sheet != nil && !sheet.Value.AnswersTo(call.Viewer()) {
			return slash.Reply{}, rules.Refuse("%s is %s's character. Only they or a gamemaster can change the portrait.",
				speaker, call.NameOf(sheet.Value.Player))
		}
		if upload.Given(call) {
			return setPortrait(call, speaker, upload.Get(call))
		}
		return removePortrait(call, speaker)
	})
}

func setPortrait(call *slash.Call, of rules.Ref, jpeg []byte) (slash.Reply, error) {
	album, err := portraits.Open(call.Session)
	if err != nil {
		return slash.Reply{}, err
	}
	if err := album.Set(of, jpeg); err != nil {
		return slash.Reply{}, err
	}
	reply, err := call.Report(roleplay.PortraitChanged{Of: of})
	reply.Portrait = jpeg
	return reply, err
}

func removePortrait(call *slash.Call, of rules.Ref) (slash.Reply, error) {
	album, err := portraits.Open(call.Session)
	if err != nil {
		return slash.Reply{}, err
	}
	if err := album.Remove(of); err != nil {
		return slash.Reply{}, err
	}
	return call.Report(roleplay.PortraitChanged{Of: of, Removed: true})
}

// portraitOf gives the speaker's portrait here, or nil.
func portraitOf(call *slash.Call, speaker rules.Ref) ([]byte, error) {
	album, err := portraits.Open(call.Session)
	if err != nil {
		return nil, err
	}
	return album.JPEG(album.Find(speaker, call.Room()))
}
