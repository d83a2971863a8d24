package campaign

import (
	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules/words"
	"adjutant/store"
)

func campaignImport() *slash.Command {
	c := slash.NewOrder("import", "Start a campaign in this channel from a gamemaster's export", slash.Anyone).Public()
	read := func(f slash.File) (store.Export, error) { return readExport(f.Data) }
	file := slash.ParsedFile(c, "file", "The file from /campaign export", 32<<20, read).Secret().Required()
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		if err := openCampaign(call); err != nil {
			return slash.Reply{}, err
		}
		if err := game.Import(call.Session, file.Get(call)); err != nil {
			return slash.Reply{}, err
		}
		reply := slash.Reply{Title: call.Campaign.Settings.Name + " goes on here"}
		reply.Add(words.Plain("It is ").Bold("%s", call.Today()).
			Plain(". Its characters, forces, books and log came with it, and %s is a gamemaster.", call.User.Name))
		reply.Add(scheduleLines(call)...)
		crowded, err := turns.CrowdedBattles(call)
		reply.Add(crowded...)
		reply.AddField("New dice", fingerprintLines(call)...)
		return reply, err
	})
}
