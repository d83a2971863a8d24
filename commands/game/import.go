package game

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/campaign"
	"adjutant/rules/house"
	"adjutant/rules/words"
	"adjutant/store"
)

// longestQuoted bounds how much of a damaged file a refusal repeats.
const longestQuoted = 60

// Import fills a campaign that has just been opened from an export, and makes the asker one of its gamemasters.
// A copy that is not whole becomes a whole campaign of what it has.
func Import(session *Session, x store.ExportReader) error {
	sheets := unpacker{session: session, counts: map[store.Kind]int{}, seen: map[store.Sheet]bool{}}
	if err := session.stored.Import(x, sheets.unpack); err != nil {
		return err
	}
	if sheets.counts[store.PartsKind] != len(partsJSON{}) {
		return rules.Refuse("The export is damaged: it lacks a part of the campaign. Export the campaign again.")
	}
	if err := session.loadCampaign(); err != nil {
		return err
	}
	if err := checkImported(session.Campaign); err != nil {
		return err
	}
	if !x.Head.Whole {
		if err := closeStraySides(session); err != nil {
			return err
		}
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
	if err := session.saveCampaign(); err != nil || x.Head.Whole && !session.stored.Unjournalled() {
		return err
	}
	return session.RecordForGood(Imported{Name: session.Campaign.Settings.Name, Partial: !x.Head.Whole})
}

// closeStraySides ends the sides whose battles did not come along. Their log stays with those who saw it.
func closeStraySides(session *Session) error {
	running, err := Battles().every(session)
	var fighting []rules.SideID
	for _, s := range running {
		for _, role := range battle.Roles() {
			fighting = append(fighting, s.Value.Battle.SideID(role))
		}
	}
	session.Campaign.Sides.EndAllBut(fighting)
	return err
}

// Imported says that someone started a campaign from an export, and so became a gamemaster of it.
type Imported struct {
	Name string `json:"name"`
	// Partial says that the export had only what its asker could see.
	Partial bool `json:"partial,omitempty"`
}

// Kind implements rules.Fact.
func (Imported) Kind() rules.FactKind { return "campaign.imported" }

// Words implements rules.Fact.
func (i Imported) Words(rules.Names) words.Text {
	if i.Partial {
		return words.Plain("%s goes on here, from a copy without the secrets that were kept from whoever exported it", i.Name)
	}
	return words.Plain("%s goes on here", i.Name)
}

// unpacker checks an export's sheets as they come.
type unpacker struct {
	session *Session
	counts  map[store.Kind]int
	seen    map[store.Sheet]bool
}

func (u unpacker) unpack(in store.ExportedSheet) (sheet store.Sheet, err error) {
	exporter, ok := u.session.host.Exporters[in.Kind]
	if !ok {
		return sheet, rules.Refuse("The export holds a “%s”, which this version of Adjutant does not know.",
			rules.Excerpt(string(in.Kind), longestQuoted))
	}
	u.counts[in.Kind]++
	if exporter.overflows(u.counts[in.Kind]) {
		return sheet, rules.Refuse("The export holds far more than the limit of %d sheets of the kind “%s”.", exporter.limit, in.Kind)
	}
	key := store.Sheet{Kind: in.Kind, ID: in.ID}
	if u.seen[key] {
		return sheet, rules.Refuse("The export is damaged: it has sheet %d, a “%s”, twice. Export the campaign again.", in.ID, in.Kind)
	}
	u.seen[key] = true
	// A sheet that lacks a part can fail anywhere in being read.
	err = Guarded(func() (err error) {
		sheet, err = exporter.Unpack(u.session, in)
		return err
	})
	if err != nil {
		return sheet, rules.Refuse("The export is damaged at sheet %d, a “%s”. Export the campaign again.", in.ID, in.Kind)
	}
	return sheet, nil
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
