package force

import "adjutant/rules/battlevalue"

// Value is the unit's Battle Value by itself, with its damage and its pilot's skills. One that cannot take the field has none.
func (u *Unit) Value() battlevalue.Points {
	if u.Unfit() != "" {
		return 0
	}
	return u.Rated("").Value()
}

// Rated is the unit as Battle Value sees it, in the lance with that letter.
func (u *Unit) Rated(lance string) battlevalue.Unit {
	return battlevalue.Unit{Design: &u.Design, Damage: u.Damage, Gunnery: u.Pilot.Gunnery, Piloting: u.Pilot.Piloting, Lance: lance}
}

// Value is the Battle Value of the units that can take the field, with what C3 and TAG add.
func (f *Force) Value() battlevalue.Points {
	var fit []battlevalue.Unit
	for _, l := range f.Lances {
		for i := range l.Units {
			if u := &l.Units[i]; u.Unfit() == "" {
				fit = append(fit, u.Rated(l.Letter))
			}
		}
	}
	return battlevalue.Total(fit)
}

// Teamwork is the part of the force's value that C3 and TAG add to that of its units.
func (f *Force) Teamwork() battlevalue.Points {
	added := f.Value()
	for _, u := range f.Units() {
		added -= u.Value()
	}
	return added
}
