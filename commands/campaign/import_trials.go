package campaign

import (
	"errors"
	"slices"

	"adjutant/rules/force"
	"adjutant/rules/unit"
)

func TryForce(f force.Force) (err error) {
	for _, u := range f.Units() {
		err = errors.Join(err, TryDesign(u.Design))
	}
	return err
}

func TryDesign(d unit.Design) error {
	if slices.ContainsFunc(d.Weapons, func(m unit.Mount) bool { return m.Weapon() == nil }) {
		return errors.New("a weapon is not in the catalogue")
	}
	return nil
}
