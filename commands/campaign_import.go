package commands

import (
	"errors"
	"slices"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/house"
	"adjutant/store"
)

func campaignImport() *Command {
	c := newOrder("import", "Start a campaign in this channel from a gamemaster's export", anyone)
	file := parsedFile(c, "file", "The file from /campaign export", 32<<20, func(f File) (store.Export, error) { return readExport(f.Data) }).secret().required()
	return c.does(func(o *order) (Reply, error) {
		x := file.get(o)
		if !x.Whole {
			return Reply{}, rules.Refuse("That copy leaves out what its asker could not see. Use one that a gamemaster exported.")
		}
		if err := openCampaign(o); err != nil {
			return Reply{}, err
		}
		sheets, err := unpackSheets(o, x.Sheets)
		if err != nil {
			return Reply{}, err
		}
		if err := o.books.Import(x, sheets); err != nil {
			return Reply{}, err
		}
		if err := o.loadCampaign(); err != nil {
			return Reply{}, err
		}
		if err := checkImported(o.campaign); err != nil {
			return Reply{}, err
		}
		if err := errors.Join(o.meetPeople(), o.campaign.Members.Appoint(o.user.ID), o.resetClock()); err != nil {
			return Reply{}, err
		}
		o.entryKind = store.RecordEntry
		reply := Reply{Title: o.campaign.Settings.Name + " goes on here"}
		reply.add(plain("It is ").bold("%s", o.today()).plain(". Its characters, forces, books and log came with it, and %s is a gamemaster.", o.user.Name))
		reply.add(scheduleLines(o)...)
		crowded, err := crowdedBattles(o)
		reply.add(crowded...)
		reply.field("New dice", fingerprintLines(o)...)
		return reply, err
	})
}

func unpackSheets(o *order, exported []store.ExportedSheet) ([]store.Sheet, error) {
	known, counts := carriers(), map[store.Kind]int{}
	sheets, seen := make([]store.Sheet, len(exported)), map[store.Sheet]bool{}
	for i, in := range exported {
		carrier, ok := known[in.Kind]
		if !ok {
			return nil, rules.Refuse("The export holds a “%s”, which this version of Adjutant does not know.", rules.Excerpt(string(in.Kind), nameLength))
		}
		if counts[in.Kind]++; carrier.limit > 0 && counts[in.Kind] > carrier.limit {
			return nil, rules.Refuse("The export holds more than the limit of %d sheets of the kind “%s”.", carrier.limit, in.Kind)
		}
		key := store.Sheet{Kind: in.Kind, ID: in.ID}
		if seen[key] {
			return nil, rules.Refuse("The export is damaged: it has sheet %d, a “%s”, twice. Export the campaign again.", in.ID, in.Kind)
		}
		seen[key] = true
		// A sheet that lacks a part can fail anywhere in being read.
		err := guarded(func() (err error) {
			sheets[i], err = carrier.unpack(o, in)
			return err
		})
		if err != nil {
			return nil, rules.Refuse("The export is damaged at sheet %d, a “%s”. Export the campaign again.", in.ID, in.Kind)
		}
	}
	if counts[store.PartsKind] != len(partsJSON{}) {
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
			return rules.Refuse("The export sets a house figure, “%s”, that this version of Adjutant does not know.", rules.Excerpt(string(figure), nameLength))
		}
		if _, err := c.Settings.House.With(figure, value); err != nil {
			return err
		}
	}
	return nil
}
