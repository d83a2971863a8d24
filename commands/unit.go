package commands

import (
	"fmt"
	"slices"
	"strings"

	"adjutant/commands/picture"
	"adjutant/rules"
	"adjutant/rules/megamek"
	"adjutant/rules/names"
	"adjutant/rules/unit"
)

func unitTopic() topic {
	return topic{name: "Designs", commands: []*Command{
		group("unit", "Unit designs and their record sheets", unitShow(), unitFind(), unitImport(), unitRemove()),
	}}
}

func unitShow() *Command {
	c := newLookUp("show", "Show a design and its record sheet", anyone)
	name := c.text("unit", "The design, such as Atlas AS7-D", searchLength).required().completedBy(completeDesign)
	return c.shows(func(o *order) (Reply, error) {
		d, err := o.findDesign(name.get(o))
		if err != nil {
			return Reply{}, err
		}
		return unitCard(&d), nil
	})
}

// unitCard describes a fresh design, in words and as a record sheet.
func unitCard(d *unit.Design) Reply {
	reply := Reply{Title: d.Name(), Lines: plainLines(d.Summary(), d.Vitals())}
	role := bold("%s", d.Role()).plain(": %s.", d.Role().Meaning())
	if d.StatedRole == "" {
		reply.Footer = "The role is worked out from speed, armor and weapon ranges."
	}
	reply.Footer = joinFilled(" ", reply.Footer, d.HouseNote())
	if reply.add(role); d.Training {
		reply.add(plain("A training design of Adjutant's own, not a published unit."))
	}
	reply.field("Weapons", plainLines(d.WeaponLines()...)...)
	reply.field("Ammunition", plainLines(unit.Damage{}.AmmoLines(d)...)...)
	reply.field("Equipment", plainLines(unit.Damage{}.GearLines(d)...)...)
	reply.field("Not automated", plainLines(d.UnmodelledLines()...)...)
	reply.Pictures = append(reply.Pictures, picture.RecordSheet{Design: d}.Drawing())
	return reply
}

func unitImport() *Command {
	c := newOrder("import", "Add a design to this campaign from a MegaMek file", gamemasters)
	file := c.file("file", "A 'Mech's .mtf, or the .blk of a vehicle, battle armor or infantry", megamek.MaxFile).required()
	return c.does(func(o *order) (Reply, error) {
		d, notes, err := megamek.ImportDesign(file.get(o).Data)
		if err != nil {
			return Reply{}, err
		}
		d.Chassis, d.Model, d.ClanName = tidy(d.Chassis), tidy(d.Model), tidy(d.ClanName)
		if d.Chassis == "" {
			return Reply{}, rules.Refuse("The file gives the unit no name.")
		}
		titles, err := importedDesigns().titles(o)
		if err != nil {
			return Reply{}, err
		}
		reply := unitCard(&d)
		reply.Title = "Imported " + d.Name()
		reply.field("From the file", plainLines(notes...)...)
		for _, title := range titles {
			if names.Same(title.Name, d.Name()) {
				reply.add(plain("It replaces the one imported before. Units already in forces keep the design that they have."))
				return reply, importedDesigns().put(o, &sheet[unit.Design]{id: title.ID, value: d})
			}
		}
		if len(titles) >= importedDesigns().limit {
			return Reply{}, rules.Refuse("A campaign holds at most %d imported designs. Make room with /unit remove.", len(titles))
		}
		if _, err := importedDesigns().add(o, d); err != nil {
			return Reply{}, err
		}
		err = refitAndTell(o, 0, &reply)
		return reply, err
	})
}

func unitRemove() *Command {
	c := newOrder("remove", "Remove a design that was imported into this campaign", gamemasters)
	name := c.text("unit", "The imported design", searchLength).required().completedBy(importedDesigns().complete)
	return c.does(func(o *order) (Reply, error) {
		found, err := importedDesigns().find(o, name.get(o))
		if err != nil {
			return Reply{}, err
		}
		reply := say(plain("Removed the imported design ").bold("%s", found.value.Name()).plain("."), plain("Units already in forces keep their copies."))
		return reply, importedDesigns().remove(o, found.id)
	})
}

const unitsPerPage = 15

func unitFind() *Command {
	c := newLookUp("find", "Search designs by name, weight, year and role", anyone)
	name := c.text("name", "Part of the name", searchLength).completedBy(completeDesign)
	weight := choice(c, "weight", "The weight class of a 'Mech or vehicle", unit.Classes()...)
	tons := c.number("tons", "The exact weight", 1, 100)
	year := c.number("year", "Only designs in service by this year", 1, 9999)
	role := choice(c, "role", "What it is built for", unit.Roles()...)
	kind := choice(c, "kind", "The kind of unit", unit.Kinds()...)
	page := c.number("page", "", 1, 10_000).hidden()
	return c.shows(func(o *order) (Reply, error) {
		f, err := o.designs()
		if err != nil {
			return Reply{}, err
		}
		found, err := f.search(name.get(o))
		if err != nil {
			return Reply{}, err
		}
		found = slices.DeleteFunc(found, func(l megamek.Listing) bool {
			return weight.given(o) && (l.Kind.IsTroops() || unit.ClassOf(l.Tons) != weight.get(o)) ||
				l.Tons != tons.or(o, l.Tons) || l.Year > year.or(o, l.Year) || l.Role != role.or(o, l.Role) || l.Kind != kind.or(o, l.Kind)
		})
		reply := unitList(found, page.or(o, 1))
		if page.or(o, 1)*unitsPerPage < len(found) {
			reply.Buttons = append(reply.Buttons, o.again("Next page").with(page.Name, fmt.Sprint(page.or(o, 1)+1)))
		}
		if near := f.library.Suggest(name.get(o), 3); len(found) == 0 && name.given(o) && len(near) > 0 {
			reply.add(plain("Nearest by name: %s.", rules.AllOf(near)))
		}
		if !f.hasLibrary() {
			reply.Footer = o.whyNoLibrary()
		}
		return reply, nil
	})
}

// search lists the designs whose names fit what was typed, the campaign's own first.
func (f *designFinder) search(typed string) ([]megamek.Listing, error) {
	var own []unit.Design
	for listing := range f.own.Search(typed) {
		d, err := f.load(listing.Name())
		if err != nil {
			return nil, err
		}
		own = append(own, d)
	}
	found := megamek.ListingsOf(own)
	for listing := range f.library.Search(typed) {
		if _, replaced := f.imported(listing.Name()); !replaced {
			found = append(found, listing)
		}
	}
	if listing, ok := f.library.Exact(typed); ok && len(found) == 0 {
		found = append(found, listing)
	}
	return found, nil
}

func unitList(found []megamek.Listing, page int) Reply {
	if len(found) == 0 {
		return say(plain("No design fits all of that."))
	}
	reply := Reply{Title: rules.Count(len(found), "design")}
	first := min((page-1)*unitsPerPage, len(found)-1)
	shown := found[first:min(first+unitsPerPage, len(found))]
	if len(shown) < len(found) {
		reply.Title += fmt.Sprintf(" (%d to %d)", first+1, first+len(shown))
	}
	for _, l := range shown {
		facts := []string{fmt.Sprintf("%d t", l.Tons), string(l.Role)}
		if l.Kind != unit.Mech {
			facts[0] += " " + l.Kind.Noun()
		}
		if l.Kind.IsTroops() {
			facts[0] = l.Kind.Noun()
		}
		if l.Year > 0 {
			facts = append(facts, fmt.Sprint(l.Year))
		}
		reply.add(bold("%s", l.Name()).plain(" · %s", strings.Join(facts, ", ")))
	}
	if len(found) == 1 {
		reply.Buttons = append(reply.Buttons, button("Record sheet", "unit show").with("unit", found[0].Name()))
	}
	return reply
}
