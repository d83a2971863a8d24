package campaign

import (
	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules/words"
	"adjutant/store"
)

func campaignExport() *slash.Command {
	c := slash.NewLookUp("export", "The campaign as a file, with all that you may see of it", slash.Visitors)
	return c.DoesEvenIfStranded(func(call *slash.Call) (slash.Reply, error) {
		var file exportFile
		x, err := game.Export(call.Session, &file)
		if err != nil {
			return slash.Reply{}, err
		}
		files, err := file.finish(call.Campaign.Settings.Name)
		reply := slash.Reply{Title: "Export of " + call.Campaign.Settings.Name, Files: files}
		switch {
		case x.Whole:
			reply.Add(words.Plain("This is the whole campaign, secrets included. ").Code("/campaign import").
				Plain(" starts it in another channel, or on another host."))
		case call.Viewer().Gamemaster:
			reply.Add(words.Plain("This copy leaves out the battles in which you command a side, and the enemy's secrets. ").
				Code("/campaign import").Plain(" starts a campaign of the rest. To move it all, export again when they end."))
		default:
			reply.Add(words.Plain("This copy holds only what you may see, and no battle that is on. ").Code("/campaign import").
				Plain(" starts a campaign of just that, in another channel or on another host."))
		}
		if len(files) > 1 {
			reply.Add(words.Plain("It is too large for one attachment, so it comes in %d parts. Keep them all.", len(files)))
		}
		for _, key := range x.Keys {
			if key.NeedsReveal {
				reply.Add(words.Plain("The %s can be checked only once their key is revealed.", rollsOf(key)))
			}
		}
		return reply, err
	})
}

// rollsOf names the rolls that a key made.
func rollsOf(key store.ExportedKey) string {
	kind := "open"
	if key.Secret {
		kind = "secret"
	}
	if key.First == key.Last {
		return kind + " rolls of entry " + key.First
	}
	return kind + " rolls of entries " + key.First + " to " + key.Last
}
