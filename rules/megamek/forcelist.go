package megamek

import (
	"cmp"
	"fmt"
	"strings"

	"adjutant/rules"
	"adjutant/rules/force"
	"adjutant/rules/unit"
)

// ReadForce reads a force from a force list, or from the survivors in an after-battle record.
func ReadForce(file []byte) (force.List, error) {
	record, err := ReadRecord(file)
	if err != nil {
		return force.List{}, err
	}
	list := force.List{Unused: record.Unused}
	for _, e := range record.Entries {
		where := fmt.Sprintf("%s (line %d)", e.Name(), e.Line)
		switch {
		case e.OnFoot():
			list.Unused.Add("Left out, as pilots on foot", where)
		case e.Fate != "" && e.Fate != Survived:
			list.Unused.Add("Left out, as not among the battle's survivors", where)
		default:
			list.Listings = append(list.Listings, e.listing())
		}
		if e.Commander {
			list.Unused.Add(settingsNotUsed, "commander")
		}
	}
	if len(record.Kills) > 0 {
		list.Unused.Add(settingsNotUsed, "kills")
	}
	return list, nil
}

func (e Entry) listing() force.Listing {
	p := e.Pilot
	l := force.Listing{
		Wanted: force.Wanted{Name: e.Name(), Kind: e.kind()}, Lance: e.Lance, Damage: e.Damage, Unrated: e.unrated,
		Fittings: e.fittings,
		Pilot:    force.Pilot{Name: p.Name, Callsign: p.Callsign, Hits: p.Hits, Gunnery: p.Gunnery, Piloting: p.Piloting},
	}
	if tag := force.Tag(e.ID); tag.Valid() { // any other id is MegaMek's own
		l.Tag = tag
	}
	if p.Ejected {
		l.Dropped = append(l.Dropped, "the pilot's ejection")
	}
	if e.unplayed != "" {
		l.Dropped = append(l.Dropped, fmt.Sprintf("moving as “%s”", rules.Excerpt(e.unplayed, 40)))
	}
	return l
}

// WriteForce lists each unit under its real name, with its tag as the id that MegaMek keeps through
// a battle. The warnings name what is in the list but will not reach MegaMek.
func WriteForce(f *force.Force) (file []byte, warnings []string) {
	var entries []Entry
	var lost rules.Unused
	for _, l := range f.Lances {
		for _, u := range l.Units {
			e, p := newEntry(&u.Design, u.Damage), u.Pilot
			if u.StandIn && u.Damage.Fresh() {
				e = Entry{Motive: e.Motive} // the stand-in's ammunition is not the real unit's
			}
			if u.StandIn {
				e.Chassis, e.Model = splitName(u.Name)
			}
			e.ID, e.Lance = string(u.Tag), cmp.Or(l.Name, "Lance "+l.Letter)
			e.Pilot = Pilot{
				Name: p.Name, Callsign: p.Callsign, Gunnery: p.Gunnery, Piloting: p.Piloting,
				Hits: p.Hits, Dead: p.Hits >= force.FatalHits,
			}
			entries = append(entries, e)
			noteLosses(&lost, &u)
		}
	}
	return writeMUL(entries), lost.Lines()
}

// noteLosses names the marks of a unit that this program reads back, but that MegaMek does not.
func noteLosses(lost *rules.Unused, u *force.Unit) {
	d, tag := &u.Design, string(u.Tag)
	if u.StandIn && !u.Damage.Fresh() {
		lost.Add("Damage taken on a stand-in is listed by the stand-in's armor and slots, which the real design does not share", tag)
	}
	if u.Damage.Vehicle.Wrecked {
		lost.Add("A .mul cannot tell MegaMek that a vehicle is wrecked with its structure standing", tag)
	}
	if len(d.Fittings) > 0 {
		lost.Add("MegaMek will load these without their fittings, with full bins and no hits on equipment", tag)
		return
	}
	for i, b := range d.Bins {
		load := u.Damage.Ammo(d, i)
		if load == (unit.Damage{}).Ammo(d, i) {
			continue
		}
		weapon := strings.TrimPrefix(string(b.Weapon), "BA ")
		if _, slot := binSlot(d, i); b.OneShot {
			lost.Add("A .mul cannot tell MegaMek that a one-shot launcher is spent, so it will load these", tag+" "+weapon)
		} else if slot == 0 {
			bin := fmt.Sprintf("%s %s (%d left)", tag, weapon, load.Rounds)
			lost.Add("MegaMek will fill these bins, since their slots are not known here", bin)
		}
	}
}
