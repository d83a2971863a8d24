package commands

import (
	"cmp"
	"path"
	"strings"

	"adjutant/rules"
	"adjutant/rules/force"
	"adjutant/rules/megamek"
	"adjutant/rules/regiment"
	"adjutant/rules/unit"
)

func forceImport() *Command {
	c := newOrder("import", "Make a force from a MegaMek .mul or a spreadsheet's CSV", visitors)
	file := c.file("file", "A .mul, or a CSV with unit, pilot, gunnery and piloting", force.MaxFileSize).required()
	belongs := c.text("regiment", "The regiment that it belongs to", searchLength).completedBy(completeRegiment)
	keeping := c.forceKeeping()
	faction := c.text("faction", "Its House or Clan (default: its regiment's)", searchLength).completedBy(completeTable)
	return c.does(func(o *order) (Reply, error) {
		if err := keeping.admit(o); err != nil {
			return Reply{}, err
		}
		listings, notes, err := readForceFile(file.get(o))
		if err != nil {
			return Reply{}, err
		}
		g, err := forceGenerator(o)
		if err != nil {
			return Reply{}, err
		}
		f, err := g.Assemble(listings)
		if err != nil {
			return Reply{}, err
		}
		if f.Faction, err = tableNamedBy(o, faction); err != nil {
			return Reply{}, err
		}
		var r regiment.Regiment
		if belongs.given(o) {
			if r, err = findRegiment(o, belongs.get(o)); err != nil {
				return Reply{}, err
			}
			f.Regiment, f.Faction = r.Name, cmp.Or(f.Faction, r.Supply.Table())
		}
		if err := keeping.keep(o, &f, r, cmp.Or(fileStem(file.get(o)), "Imported Force")); err != nil {
			return Reply{}, err
		}
		g.Notes = append(g.Notes, notes...)
		return forceRoster(o, &f, g.Remarks), logNewForce(o, "Imported", &f)
	})
}

// fileStem turns "Red_Lance.csv" into "Red Lance".
func fileStem(file File) string {
	name := path.Base(file.Name)
	return tidy(strings.ReplaceAll(strings.TrimSuffix(name, path.Ext(name)), "_", " "))
}

func readForceFile(file File) (listings []force.Listing, notes []string, err error) {
	if !strings.HasPrefix(strings.TrimSpace(rules.Text(file.Data)), "<") {
		listings, err = force.ReadCSV(file.Data)
		return listings, nil, err
	}
	entries, err := megamek.ReadMUL(file.Data)
	passed := 0
	for _, e := range entries {
		if e.OnFoot() || e.Fate != "" && e.Fate != megamek.Survived {
			passed++
			continue
		}
		listings = append(listings, listingOfEntry(e))
	}
	if passed > 0 {
		notes = append(notes, "Left out: "+rules.Count(passed, "listing")+" of pilots on foot, or of units that are not among the battle's survivors.")
	}
	return listings, notes, err
}

func listingOfEntry(e megamek.Entry) force.Listing {
	kinds := map[unit.Motive]unit.Kind{
		unit.Biped: unit.Mech, unit.Quad: unit.Mech, unit.Tracked: unit.Vehicle, unit.Wheeled: unit.Vehicle, unit.Hover: unit.Vehicle,
		unit.Flying: unit.VTOL, unit.Foot: unit.Infantry, unit.Motorized: unit.Infantry, unit.Jumping: unit.BattleArmor,
	}
	short := func(name string) string { return rules.Excerpt(tidy(name), nameLength) }
	p := e.Pilot
	if p.Dead {
		p.Hits = force.FatalHits
	}
	return force.Listing{
		Wanted: force.Wanted{Name: rules.Excerpt(tidy(e.Name()), 80), Kind: kinds[e.Motive]}, Tag: force.Tag(e.ID), Lance: e.Lance, Damage: e.Damage,
		Pilot: force.Pilot{
			Name: short(p.Name), Callsign: short(p.Callsign), Hits: min(p.Hits, force.FatalHits),
			Gunnery: min(p.Gunnery, force.WorstSkill), Piloting: min(p.Piloting, force.WorstSkill),
		},
	}
}

func forceExport() *Command {
	c := newLookUp("export", "A force as a file for MegaMek or a spreadsheet", visitors)
	which := c.force("The force")
	format := choice(c, "format", "mul keeps damage and ammunition too (default: mul)", "mul", "csv")
	return c.shows(func(o *order) (Reply, error) {
		s, err := findForce(o, which.get(o))
		if err != nil {
			return Reply{}, err
		}
		f := &s.value
		if len(f.Units()) == 0 {
			return Reply{}, rules.Refuse("%s has no units. Add one with /force add.", f.Name)
		}
		reply := say(bold("%s", f.Name).plain(": %s.", forceStrength(f)))
		if format.get(o) == "csv" {
			reply.Files = []File{{Name: f.Name + ".csv", Data: f.CSV()}}
			return reply, nil
		}
		reply.Files = []File{{Name: f.Name + ".mul", Data: forceMUL(f)}}
		for _, u := range f.Units() {
			if u.StandIn && !u.Damage.Fresh() {
				reply.Footer = "Damage taken on a stand-in is listed by the stand-in's armor and slots, which the real design does not share."
			}
		}
		return reply, nil
	})
}

// forceMUL lists each unit under its real name, with its tag as the id that MegaMek keeps through a battle.
func forceMUL(f *force.Force) []byte {
	var entries []megamek.Entry
	for _, l := range f.Lances {
		for _, u := range l.Units {
			e, p := megamek.NewEntry(&u.Design, u.Damage), u.Pilot
			if u.StandIn && u.Damage.Fresh() {
				e = megamek.Entry{Motive: e.Motive} // the stand-in's ammunition is not the real unit's
			}
			if u.StandIn {
				e.Chassis, e.Model = megamek.SplitName(u.Name)
			}
			e.ID, e.Lance = string(u.Tag), cmp.Or(l.Name, "Lance "+l.Letter)
			e.Pilot = megamek.Pilot{Name: p.Name, Callsign: p.Callsign, Gunnery: p.Gunnery, Piloting: p.Piloting, Hits: p.Hits, Dead: p.Hits >= force.FatalHits}
			entries = append(entries, e)
		}
	}
	return megamek.WriteMUL(entries)
}
