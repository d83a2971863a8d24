package game

import (
	"errors"
	"slices"

	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/force"
	"adjutant/rules/lifepath"
	"adjutant/rules/unit"
)

// Exporters has one for each kind of sheet that this package keeps.
func Exporters() []Exporter {
	withoutSecrets := func(c character.Character, v rules.Viewer) character.Character { return *c.SeenBy(v) }
	return []Exporter{
		partsExporter(),
		NewExporter(Forces(), Handling[force.Force]{Shown: asItIs[force.Force], Trial: tryForce}),
		NewExporter(ImportedDesigns(), Handling[unit.Design]{Shown: asItIs[unit.Design], Trial: TryDesign}),
		NewExporter(characters(), Handling[character.Character]{Shown: withoutSecrets}),
		OpenExporter(ImportedTables()),
		OpenExporter(HouseRegiments()),
		OpenExporter(OwnPaths()),
		CutExporter(lives(), cutLife),
		seenRollsExporter(),
	}
}

func cutLife(session *Session, life *Sheet[lifepath.Life]) (bool, error) {
	whose, err := characters().load(session, life.ID)
	if whose == nil {
		return false, err
	}
	life.Value = *life.Value.SeenBy(session.viewer, &whose.Value)
	return true, nil
}

func tryForce(f force.Force) (err error) {
	for _, u := range f.Units() {
		err = errors.Join(err, TryDesign(u.Design))
		if u.Refit != nil {
			err = errors.Join(err, TryDesign(u.Refit.Design))
		}
	}
	return err
}

// TryDesign fails on an imported design that cannot be played.
func TryDesign(d unit.Design) error {
	if slices.ContainsFunc(d.Weapons, func(m unit.Mount) bool { return m.Weapon() == nil }) {
		return errors.New("a weapon is not in the catalogue")
	}
	return nil
}
