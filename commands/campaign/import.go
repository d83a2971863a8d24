package campaign

import (
	"errors"
	"slices"

	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/house"
	"adjutant/rules/words"
	"adjutant/store"
)

func campaignImport() *slash.Command {
	c := slash.NewOrder("import", "Start a campaign in this channel from a gamemaster's export", slash.Anyone).Public()
	file := slash.ParsedFile(c, "file", "The file from /campaign export", 32<<20, func(f slash.File) (store.Export, error) { return readExport(f.Data) }).Secret().Required()
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		x := file.Get(call)
		if !x.Whole {
			return slash.Reply{}, rules.Refuse("That copy leaves out what its asker could not see. Use one that a gamemaster exported.")
		}
		if err := openCampaign(call); err != nil {
			return slash.Reply{}, err
		}
		sheets, err := unpackSheets(call, x.Sheets)
		if err != nil {
			return slash.Reply{}, err
		}
		if err := call.Stored.Import(x, sheets); err != nil {
			return slash.Reply{}, err
		}
		if err := call.LoadCampaign(); err != nil {
			return slash.Reply{}, err
		}
		if err := checkImported(call.Campaign); err != nil {
			return slash.Reply{}, err
		}
		if err := errors.Join(call.MeetPeople(), call.Campaign.Members.Appoint(call.User.ID), call.ResetClock()); err != nil {
			return slash.Reply{}, err
		}
		call.EntryKind = store.RecordEntry
		reply := slash.Reply{Title: call.Campaign.Settings.Name + " goes on here"}
		reply.Add(words.Plain("It is ").Bold("%s", call.Today()).Plain(". Its characters, forces, books and log came with it, and %s is a gamemaster.", call.User.Name))
		reply.Add(scheduleLines(call)...)
		crowded, err := turns.CrowdedBattles(call)
		reply.Add(crowded...)
		reply.AddField("New dice", fingerprintLines(call)...)
		return reply, err
	})
}

func unpackSheets(call *slash.Call, exported []store.ExportedSheet) ([]store.Sheet, error) {
	known, counts := call.App.Exporters, map[store.Kind]int{}
	sheets, seen := make([]store.Sheet, len(exported)), map[store.Sheet]bool{}
	for i, in := range exported {
		carrier, ok := known[in.Kind]
		if !ok {
			return nil, rules.Refuse("The export holds a “%s”, which this version of Adjutant does not know.", rules.Excerpt(string(in.Kind), slash.NameLength))
		}
		if counts[in.Kind]++; carrier.Limit > 0 && counts[in.Kind] > carrier.Limit {
			return nil, rules.Refuse("The export holds more than the limit of %d sheets of the kind “%s”.", carrier.Limit, in.Kind)
		}
		key := store.Sheet{Kind: in.Kind, ID: in.ID}
		if seen[key] {
			return nil, rules.Refuse("The export is damaged: it has sheet %d, a “%s”, twice. Export the campaign again.", in.ID, in.Kind)
		}
		seen[key] = true
		// A sheet that lacks a part can fail anywhere in being read.
		err := game.Guarded(func() (err error) {
			sheets[i], err = carrier.Unpack(call.Session, in)
			return err
		})
		if err != nil {
			return nil, rules.Refuse("The export is damaged at sheet %d, a “%s”. Export the campaign again.", in.ID, in.Kind)
		}
	}
	if counts[store.PartsKind] != len(game.PartsJSON{}) {
		return nil, rules.Refuse("The export is damaged: it lacks a part of the campaign. Export the campaign again.")
	}
	return sheets, nil
}

func checkImported(c campaign.Campaign) error {
	if c.Settings.Name == "" || c.Calendar.Months < 0 || c.Calendar.Today().Year() > campaign.LastYear || len(c.Members) > campaign.MaxMembers {
		return rules.Refuse("The export is damaged: its name, calendar or members are missing or out of bounds.")
	}
	for figure, value := range c.Settings.House {
		if !slices.ContainsFunc(house.Definitions(), func(d house.Definition) bool { return d.Name == figure }) {
			return rules.Refuse("The export sets a house figure, “%s”, that this version of Adjutant does not know.", rules.Excerpt(string(figure), slash.NameLength))
		}
		if _, err := c.Settings.House.With(figure, value); err != nil {
			return err
		}
	}
	return nil
}
