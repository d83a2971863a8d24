// Package options declares the options that several features take, with their suggestions.
package options

import (
	"slices"

	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules/force"
	"adjutant/rules/regiment"
	"adjutant/rules/unit"
)

// Force declares the option that names a force.
func Force(c *slash.Command, summary string) slash.Input[string] {
	return c.Text("force", summary, slash.SearchLength).Required().CompletedBy(slash.NamesIn(game.Forces()))
}

// ForceUnit declares the option that names one unit of the force that another option names.
func ForceUnit(c *slash.Command, which slash.Input[string], summary string) slash.Input[string] {
	return c.Text("unit", summary, slash.SearchLength).CompletedBy(func(call *slash.Call, typed string) ([]string, error) {
		s, err := game.FindForce(call.Session, which.Get(call))
		if err != nil {
			s = &game.ForceSheet{} // no force has been picked yet
		}
		return s.Value.Index().Suggest(typed, slash.MaxSuggestions), nil
	})
}

// CompleteRegiment suggests the campaign's regiments.
func CompleteRegiment(call *slash.Call, typed string) ([]string, error) {
	all, err := call.RegimentsAsWritten()
	return all.Suggest(typed, slash.MaxSuggestions), err
}

// CompleteTable suggests the campaign's assignment tables.
func CompleteTable(call *slash.Call, typed string) ([]string, error) {
	tables, err := call.AssignmentTables()
	return tables.Index().Suggest(typed, slash.MaxSuggestions), err
}

// TableNamedBy gives the proper name of the table in an option, or "" if it was left out.
func TableNamedBy(call *slash.Call, which slash.Input[string]) (regiment.Table, error) {
	if !which.Given(call) {
		return "", nil
	}
	tables, err := call.AssignmentTables()
	if err != nil {
		return "", err
	}
	table, err := game.FindTable(call.Session, tables, which.Get(call))
	return table.Name, err
}

// TableHeading declares the options that pick out columns.
func TableHeading(c *slash.Command, lead string) func(*slash.Call) force.Heading {
	rating := slash.Choice(c, "rating", lead+" this equipment rating", regiment.Ratings()...)
	weight := slash.Choice(c, "weight", lead+" this weight class", unit.Classes()...)
	arm := slash.Choice(c, "type", lead+" 'Mechs or vehicles", force.Mechs, force.Vehicles)
	return func(call *slash.Call) force.Heading {
		return force.Heading{Rating: rating.Get(call), Class: weight.Get(call), Vehicle: arm.Get(call) == force.Vehicles}
	}
}

// Account declares the option that names a force or a character.
func Account(c *slash.Command, name, summary string) slash.Input[string] {
	return c.Text(name, summary, slash.SearchLength).CompletedBy(func(call *slash.Call, typed string) ([]string, error) {
		index, err := game.AccountIndex(call.Session)
		return index.Suggest(typed, slash.MaxSuggestions), err
	})
}

// CompleteDesign suggests the campaign's own designs, and then the library's.
func CompleteDesign(call *slash.Call, typed string) ([]string, error) {
	f, err := call.Designs()
	if err != nil {
		return nil, err
	}
	var found []string
	for listing := range f.Own.Search(typed) {
		found = append(found, listing.Name())
	}
	for _, name := range f.Library.Suggest(typed, slash.MaxSuggestions) {
		if !slices.Contains(found, name) {
			found = append(found, name)
		}
	}
	if len(found) == 0 {
		found = f.Own.Suggest(typed, slash.MaxSuggestions)
	}
	return found, nil
}
