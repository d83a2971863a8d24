package forces

import (
	"fmt"
	"slices"
	"strings"

	"adjutant/commands/cards"
	"adjutant/commands/game"
	"adjutant/commands/options"
	"adjutant/commands/picture"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/battlevalue"
	"adjutant/rules/megamek"
	"adjutant/rules/names"
	"adjutant/rules/price"
	"adjutant/rules/unit"
	"adjutant/rules/words"
)

// DesignsFeature has the designs that units are built to.
func DesignsFeature() slash.Feature {
	return slash.Feature{Name: "Designs", Commands: []*slash.Command{
		slash.Group("unit", "Unit designs and their record sheets", unitShow(), unitFind(), unitImport(), unitRemove()),
	}, Facts: []rules.Fact{DesignImported{}, DesignRemoved{}}}
}

func unitShow() *slash.Command {
	c := slash.NewLookUp("show", "Show a design and its record sheet", slash.Anyone)
	name := c.Text("unit", "The design, such as Atlas AS7-D", slash.SearchLength).Required().CompletedBy(options.CompleteDesign)
	return c.Shows(func(call *slash.Call) (slash.Reply, error) {
		d, err := call.FindDesign(name.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		return unitCard(&d), nil
	})
}

// unitCard describes a fresh design, in words and as a record sheet.
func unitCard(d *unit.Design) slash.Reply {
	reply := slash.Reply{Title: d.Name(), Lines: words.Lines(d.Summary(), d.Vitals(), valueLine(d), "Price: "+price.Of(d).String())}
	role := words.Bold("%s", d.Role()).Plain(": %s.", d.Role().Meaning())
	if d.StatedRole == "" {
		reply.Footer = "The role is worked out from speed, armor and weapon ranges."
	}
	reply.Footer = cards.JoinFilled(" ", reply.Footer, d.HouseNote())
	reply.Add(role)
	if d.Training {
		reply.Add(words.Plain("A training design of Adjutant's own, not a published unit."))
	}
	reply.AddField("Weapons", words.Lines(d.WeaponLines()...)...)
	reply.AddField("Ammunition", words.Lines(unit.Damage{}.AmmoLines(d)...)...)
	reply.AddField("Equipment", words.Lines(unit.Damage{}.GearLines(d)...)...)
	reply.AddField("Not automated", words.Lines(d.UnmodelledLines()...)...)
	reply.Pictures = append(reply.Pictures, picture.RecordSheet{Design: d}.Drawing())
	return reply
}

// valueLine reads "BV 1,897", and owns up to any weapon that the figure leaves out.
func valueLine(d *unit.Design) string {
	if missing := battlevalue.LeftOut(d); len(missing) > 0 {
		return fmt.Sprintf("%s, not counting: %s", battlevalue.Of(d), strings.Join(missing, ", "))
	}
	return battlevalue.Of(d).String()
}

func unitImport() *slash.Command {
	c := slash.NewOrder("import", "Add a design to this campaign from a MegaMek file", slash.Gamemasters).Public()
	file := c.File("file", "A 'Mech's .mtf, or the .blk of a vehicle, battle armor or infantry", megamek.MaxFile).Required()
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		d, notes, err := megamek.ImportDesign(file.Get(call).Data)
		if err != nil {
			return slash.Reply{}, err
		}
		d.Chassis, d.Model, d.ClanName = game.Tidy(d.Chassis), game.Tidy(d.Model), game.Tidy(d.ClanName)
		if d.Chassis == "" {
			return slash.Reply{}, rules.Refuse("The file gives the unit no name.")
		}
		imported := DesignImported{Design: d.Name()}
		reply := unitCard(&d)
		reply.Title = imported.Words(call.Names()).String()
		reply.AddField("From the file", words.Lines(notes...)...)
		if err := keepDesign(call, d, &reply); err != nil {
			return slash.Reply{}, err
		}
		return reply, call.Record(imported)
	})
}

// keepDesign stores a design, over an earlier one of its name if there is one, and says what that means for the forces.
func keepDesign(call *slash.Call, d unit.Design, reply *slash.Reply) error {
	titles, err := game.ImportedDesigns().Titles(call.Session)
	if err != nil {
		return err
	}
	for _, title := range titles {
		if names.Same(title.Name, d.Name()) {
			reply.Add(words.Plain("It replaces the one imported before. Units already in forces keep the design that they have."))
			return game.ImportedDesigns().Put(call.Session, &game.Sheet[unit.Design]{ID: title.ID, Value: d})
		}
	}
	if len(titles) >= game.ImportedDesigns().Limit {
		return rules.Refuse("A campaign holds at most %d imported designs. Make room with /unit remove.", len(titles))
	}
	if _, err := game.ImportedDesigns().Add(call.Session, d); err != nil {
		return err
	}
	return cards.RefitAndTell(call, reply)
}

func unitRemove() *slash.Command {
	c := slash.NewOrder("remove", "Remove a design that was imported into this campaign", slash.Gamemasters).Public()
	name := c.Text("unit", "The imported design", slash.SearchLength).Required().CompletedBy(slash.NamesIn(game.ImportedDesigns()))
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		found, err := game.ImportedDesigns().Find(call.Session, name.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		if err := game.ImportedDesigns().Remove(call.Session, found.ID); err != nil {
			return slash.Reply{}, err
		}
		reply, err := call.Report(DesignRemoved{Design: found.Value.Name()})
		reply.Add(words.Plain("Units already in forces keep their copies."))
		return reply, err
	})
}

const unitsPerPage = 15

func unitFind() *slash.Command {
	c := slash.NewLookUp("find", "Search designs by name, weight, year and role", slash.Anyone)
	name := c.Text("name", "Part of the name", slash.SearchLength).CompletedBy(options.CompleteDesign)
	weight := slash.Choice(c, "weight", "The weight class of a 'Mech or vehicle", unit.Classes()...)
	tons := c.Number("tons", "The exact weight", 1, 100)
	year := c.Number("year", "Only designs in service by this year", 1, 9999)
	role := slash.Choice(c, "role", "What it is built for", unit.Roles()...)
	kind := slash.Choice(c, "kind", "The kind of unit", unit.Kinds()...)
	page := c.Number("page", "", 1, 10_000).Hidden()
	return c.Shows(func(call *slash.Call) (slash.Reply, error) {
		f, err := call.Designs()
		if err != nil {
			return slash.Reply{}, err
		}
		found, err := searchDesigns(f, name.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		found = slices.DeleteFunc(found, func(l megamek.Listing) bool {
			return weight.Given(call) && (l.Kind.IsTroops() || unit.ClassOf(l.Tons) != weight.Get(call)) ||
				l.Tons != tons.Or(call, l.Tons) || l.Year > year.Or(call, l.Year) ||
				l.Role != role.Or(call, l.Role) || l.Kind != kind.Or(call, l.Kind)
		})
		reply, err := unitList(f, found, page.Or(call, 1))
		if err != nil {
			return slash.Reply{}, err
		}
		if page.Or(call, 1)*unitsPerPage < len(found) {
			reply.Buttons = append(reply.Buttons, call.Again("Next page").With(page.Name, fmt.Sprint(page.Or(call, 1)+1)))
		}
		if near := f.Library.Suggest(name.Get(call), 3); len(found) == 0 && name.Given(call) && len(near) > 0 {
			reply.Add(words.Plain("Nearest by name: %s.", rules.AllOf(near)))
		}
		if !f.HasLibrary() {
			reply.Footer = call.WhyNoLibrary()
		}
		return reply, nil
	})
}

// searchDesigns lists the designs whose names fit what was typed, the campaign's own first.
func searchDesigns(f *game.DesignFinder, typed string) ([]megamek.Listing, error) {
	var own []unit.Design
	for listing := range f.Own.Search(typed) {
		d, err := f.Load(listing.Name())
		if err != nil {
			return nil, err
		}
		own = append(own, d)
	}
	found := megamek.ListingsOf(own)
	for listing := range f.Library.Search(typed) {
		if _, replaced := f.Imported(listing.Name()); !replaced {
			found = append(found, listing)
		}
	}
	if listing, ok := f.Library.Exact(typed); ok && len(found) == 0 {
		found = append(found, listing)
	}
	return found, nil
}

// unitList shows a page of designs. It reads only those on the page, for their Battle Value.
func unitList(f *game.DesignFinder, found []megamek.Listing, page int) (slash.Reply, error) {
	if len(found) == 0 {
		return slash.Say(words.Plain("No design fits all of that.")), nil
	}
	reply := slash.Reply{Title: rules.Count(len(found), "design")}
	first := min((page-1)*unitsPerPage, len(found)-1)
	shown := found[first:min(first+unitsPerPage, len(found))]
	if len(shown) < len(found) {
		reply.Title += fmt.Sprintf(" (%d to %d)", first+1, first+len(shown))
	}
	for _, l := range shown {
		d, err := f.Load(l.Name())
		if err != nil {
			return slash.Reply{}, err
		}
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
		reply.Add(words.Bold("%s", l.Name()).Plain(" · %s · %s", strings.Join(facts, ", "), battlevalue.Of(&d)))
	}
	if len(found) == 1 {
		reply.Buttons = append(reply.Buttons, slash.NewButton("Record sheet", "unit show").With("unit", found[0].Name()))
	}
	return reply, nil
}
