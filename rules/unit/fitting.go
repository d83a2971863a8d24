package unit

import "strings"

// Fitting is equipment that a refit built into a design, with all that it takes to do that again.
type Fitting struct {
	Name string `json:"name"`
	// Removed names the pieces that made room for it.
	Removed     []string `json:"removed,omitempty"`
	ModelBefore string   `json:"model_before,omitempty"`
}

// Fittings are those of one design, oldest first.
type Fittings []Fitting

// String is how a force's file holds them: "Rotary AC/5 for AC/10, Small Laser; Targeting Computer".
func (all Fittings) String() string {
	var steps []string
	for _, f := range all {
		step := f.Name
		if len(f.Removed) > 0 {
			step += " for " + strings.Join(f.Removed, ", ")
		}
		steps = append(steps, step)
	}
	return strings.Join(steps, "; ")
}

// ParseFittings reads what String wrote. It checks no name.
func ParseFittings(text string) (all Fittings) {
	for step := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ';' }) {
		name, removed, _ := strings.Cut(step, " for ")
		all = append(all, Fitting{Name: name, Removed: strings.FieldsFunc(removed, func(r rune) bool { return r == ',' })})
	}
	return all
}

// FactoryModel is the model before any fitting.
func (d *Design) FactoryModel() string {
	if len(d.Fittings) == 0 {
		return d.Model
	}
	return d.Fittings[0].ModelBefore
}

// FactoryName is the name before any fitting, which is the one that a library knows.
func (d *Design) FactoryName() string {
	factory := Design{Chassis: d.Chassis, ClanName: d.ClanName, Model: d.FactoryModel()}
	return factory.Name()
}
