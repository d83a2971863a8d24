package campaign

import (
	"cmp"
	"fmt"
	"path"
	"slices"

	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules/words"
)

func campaignImport() *slash.Command {
	c := slash.NewOrder("import", "Start a campaign in this channel from an export", slash.Anyone).Public()
	files := []slash.Input[slash.File]{c.File("file", "The file from /campaign export, or its first part", 32<<20).Secret().Required()}
	for n := 2; n <= mostParts; n++ {
		summary := fmt.Sprintf("Part %d, if the export came in parts", n)
		files = append(files, c.File(fmt.Sprint("part-", n), summary, 10<<20).Secret())
	}
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		export, err := readExport(givenParts(call, files))
		if err != nil {
			return slash.Reply{}, err
		}
		if err := openCampaign(call); err != nil {
			return slash.Reply{}, err
		}
		if err := game.Import(call.Session, export); err != nil {
			return slash.Reply{}, err
		}
		reply := slash.Reply{Title: call.Campaign.Settings.Name + " goes on here"}
		reply.Add(words.Plain("It is ").Bold("%s", call.Today()).
			Plain(". Its characters, forces, books and log came with it, and %s is a gamemaster.", call.User.Name))
		if !export.Head.Whole {
			reply.Add(words.Plain("This copy had only what its exporter could see. Other secrets are gone, and so is any battle of which " +
				"they saw one side or none: its forces are as they were when it began."))
		}
		reply.Add(scheduleLines(call)...)
		crowded, err := turns.CrowdedBattles(call)
		reply.Add(crowded...)
		reply.AddField("New dice", fingerprintLines(call)...)
		return reply, err
	})
}

// givenParts puts the files in the order of their names' endings, whichever option each was given in.
func givenParts(call *slash.Call, options []slash.Input[slash.File]) (given parts) {
	var files []slash.File
	for _, option := range options {
		if option.Given(call) {
			files = append(files, option.Get(call))
		}
	}
	slices.SortStableFunc(files, func(a, b slash.File) int { return cmp.Compare(path.Ext(a.Name), path.Ext(b.Name)) })
	for _, f := range files {
		given = append(given, f.Data)
	}
	return given
}
