package game

import (
	"errors"
	"slices"

	"adjutant/rules"
	"adjutant/rules/force"
)

// ImportedTables are a campaign's own assignment tables.
func ImportedTables() Collection[force.Table] {
	return Collection[force.Table]{
		Kind: "table", Noun: "imported table", Limit: 100,
		Describe: func(t force.Table) Title { return Title{Name: string(t.Name)} },
	}
}

// AssignmentTables are the campaign's own and the built-in tables, and the library's for this year.
func (session *Session) AssignmentTables() (force.Tables, error) {
	tables, err := session.OwnTables()
	if err != nil {
		return nil, err
	}
	installed, err := session.host.library.installedTables(session.tx)
	return tables.WithInstalled(installed.ForYear(session.Today().Year())), err
}

// OwnTables are the built-in tables with the campaign's own laid over them.
func (session *Session) OwnTables() (force.Tables, error) {
	sheets, err := ImportedTables().every(session)
	own := make([]force.Table, len(sheets))
	for i, s := range sheets {
		own[i] = s.Value
	}
	return force.TablesWith(own...), err
}

// FindTable finds the table that a typed name means. With no library installed, its refusal says so.
func FindTable(session *Session, tables force.Tables, typed string) (force.Table, error) {
	table, err := tables.Find(typed)
	if err != nil && !slices.ContainsFunc(tables, force.Table.Installed) {
		return table, rules.Refuse("%v %s", err, session.WhyNoTables())
	}
	return table, err
}

// WhyNoTables says why the other factions' tables are not here.
func (session *Session) WhyNoTables() string {
	edition, err := session.tx.TablesEdition()
	session.fault = errors.Join(session.fault, err)
	if edition != 0 {
		return "The unit library here came without MegaMek's tables of other factions. /table import adds one."
	}
	return "Other factions' tables come with the unit library. " + session.WhyNoLibrary()
}
