package game

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/house"
	"adjutant/rules/words"
	"adjutant/store"
)

// longestQuoted bounds how much of a damaged file a refusal repeats.
const longestQuoted = 60

// Import fills a campaign that has just been opened from a whole export, and makes the asker one of its gamemasters.
func Import(session *Session, x store.Export) error {
	if !x.Whole {
		return rules.Refuse("That copy leaves out what its asker could not see. Use one that a gamemaster exported.")
	}
	sheets, err := unpackSheets(session, x.Sheets)
	if err != nil {
		return err
	}
	if err := session.stored.Import(x, sheets); err != nil {
		return err
	}
	if err := session.loadCampaign(); err != nil {
		return err
	}
	if err := checkImported(session.Campaign); err != nil {
		return err
	}
	session.watchSides()
	if err := session.stored.Meet(session.User.ID, session.User.Name); err != nil {
		return err
	}
	if err := session.Campaign.Members.Appoint(session.User.ID); err != nil {
		return err
	}
	if err := session.ResetClock(); err != nil {
		return err
	}
	// A gamemaster who brings their own campaign changes nothing, so its log goes on as it was.
	if err := session.saveCampaign(); err != nil || !session.stored.Unjournalled() {
		return err
	}
	return session.RecordForGood(Imported{Name: session.Campaign.Settings.Name})
}

// Imported says that someone started a campaign from an export, and so became a gamemaster of it.
type Imported struct {
	Name string `json:"name"`
}

// Kind implements rules.Fact.
func (Imported) Kind() rules.FactKind { return "campaign.imported" }

// Words implements rules.Fact.
func (i Imported) Words(rules.Names) words.Text { return words.Plain("%s goes on here", i.Name) }

func unpackSheets(session *Session, exported []store.ExportedSheet) ([]store.Sheet, error) {
	known, counts := session.host.Exporters, map[store.Kind]int{}
	sheets, seen := make([]store.Sheet, len(exported)), map[store.Sheet]bool{}
	for i, in := range exported {
		exporter, ok := known[in.Kind]
		if !ok {
			return nil, rules.Refuse("The export holds a “%s”, which this version of Adjutant does not know.",
				rules.Excerpt(string(in.Kind), longestQuoted))
		}
		counts[in.Kind]++
		if exporter.limit > 0 && counts[in.Kind] > exporter.limit {
			return nil, rules.Refuse("The export holds more than the limit of %d sheets of the kind “%s”.", exporter.limit, in.Kind)
		}
		key := store.Sheet{Kind: in.Kind, ID: in.ID}
		if seen[key] {
			return nil, rules.Refuse("The export is damaged: it has sheet %d, a “%s”, twice. Export the campaign again.", in.ID, in.Kind)
		}
		seen[key] = true
		// A sheet that lacks a part can fail anywhere in being read.
		err := Guarded(func() (err error) {
			sheets[i], err = exporter.Unpack(session, in)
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
	if c.Settings.Name == "" || c.Calendar.Months < 0 || c.Calendar.Today().Year() > campaign.LastYear ||
		len(c.Members) > campaign.MaxMembers {
		return rules.Refuse("The export is damaged: its name, calendar or members are missing or out of bounds.")
	}
	for figure, value := range c.Settings.House {
		if !slices.ContainsFunc(house.Definitions(), func(d house.Definition) bool { return d.Name == figure }) {
			return rules.Refuse("The export sets a house figure, “%s”, that this version of Adjutant does not know.",
				rules.Excerpt(string(figure), longestQuoted))
		}
		if _, err := c.Settings.House.With(figure, value); err != nil {
			return err
		}
	}
	return nil
}
