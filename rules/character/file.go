package character

import (
	"bytes"
	"fmt"
	"maps"
	"slices"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"

	"adjutant/rules"
	"adjutant/rules/datafile"
)

// file is a character as a person reads and edits it. It holds no player, so it can go to another campaign.
type file struct {
	Name        string                `yaml:"name"`
	Affiliation string                `yaml:"affiliation,omitempty"`
	Age         int                   `yaml:"age,omitempty"`
	AgeMonths   int                   `yaml:"age-months,omitempty"`
	Retired     bool                  `yaml:"retired,omitempty"`
	Dead        bool                  `yaml:"dead,omitempty"`
	Prisoner    int                   `yaml:"prisoner,omitempty"`
	Kills       int                   `yaml:"kills,omitempty"`
	Attributes  figures[Attribute]    `yaml:"attributes,omitempty"`
	Thresholds  figures[Attribute]    `yaml:"thresholds,omitempty"`
	Minimums    figures[Attribute]    `yaml:"minimums,omitempty"`
	Skills      figures[SkillName]    `yaml:"skills,omitempty"`
	SkillPoints figures[SkillName]    `yaml:"skill-points,omitempty"`
	Used        []SkillName           `yaml:"used-skills,omitempty,flow"`
	BattleTech  *DirectSkills         `yaml:"battletech,omitempty"`
	Traits      []entry[writtenTrait] `yaml:"traits,omitempty"`
	XP          int                   `yaml:"xp"`
	HeldXP      figures[SkillName]    `yaml:"held-xp,omitempty"`
	WaitingXP   []Choice              `yaml:"waiting-xp,omitempty"`
	Standing    []Split               `yaml:"standing-choices,omitempty"`
	EdgeSpent   int                   `yaml:"edge-spent,omitempty"`
	Wounds      []Wound               `yaml:"wounds,omitempty,flow"`
	Fatigue     int                   `yaml:"fatigue,omitempty"`
	PilotHits   *int                  `yaml:"pilot-hits,omitempty"`
	Equipment   []entry[Item]         `yaml:"equipment,omitempty"`
	Ride        string                `yaml:"ride,omitempty"`
	Army        Army                  `yaml:"army,omitempty"`
	Service     []Posting             `yaml:"service,omitempty"`
	Paths       []string              `yaml:"paths,omitempty"`
}

// figures are named numbers. They are written in the sheet's order.
type figures[K ~string] struct {
	order  []K
	values map[K]int
}

func (f *figures[K]) add(name K, value int) {
	if f.values == nil {
		f.values = map[K]int{}
	}
	f.order, f.values[name] = append(f.order, name), value
}

// IsZero lets an empty list be left out.
func (f figures[K]) IsZero() bool { return len(f.order) == 0 }

// MarshalYAML keeps the order.
func (f figures[K]) MarshalYAML() (text []byte, err error) {
	for _, name := range f.order {
		key, err := datafile.WriteText(string(name))
		if err != nil {
			return nil, err
		}
		text = fmt.Appendf(text, "%s: %d\n", bytes.TrimSpace(key), f.values[name])
	}
	return text, nil
}

// UnmarshalYAML reads names as they are typed. The importer checks them.
func (f *figures[K]) UnmarshalYAML(node ast.Node) error {
	err := datafile.Into(node, &f.values)
	f.order = slices.Sorted(maps.Keys(f.values))
	return err
}

// entry is an item of a list, written as a bare name or in full.
type entry[T any] struct {
	name string
	full T
}

// MarshalYAML writes it in full.
func (e entry[T]) MarshalYAML() (any, error) { return e.full, nil }

// UnmarshalYAML reads either form.
func (e *entry[T]) UnmarshalYAML(node ast.Node) error {
	if datafile.IsText(node) {
		return datafile.Into(node, &e.name)
	}
	return datafile.Into(node, &e.full)
}

// Export writes the sheet as a YAML file that Import reads. Take the secrets out first, with SeenBy.
func (c *Character) Export(names rules.Names) ([]byte, error) {
	f := file{
		Name: c.Name, Affiliation: c.Affiliation, Age: c.Age(), AgeMonths: c.AgeMonths % 12,
		Retired: c.Retired, Dead: c.Dead, Prisoner: c.Prisoner, Kills: c.Kills,
		XP: c.XP, WaitingXP: c.Waiting, Standing: c.Standing, EdgeSpent: c.EdgeSpent, Wounds: c.Wounds, Fatigue: c.Fatigue,
		Ride: c.Ride, Army: c.Army, Service: c.Service, Paths: c.Paths,
	}
	if c.PilotHits > 0 {
		f.PilotHits = &c.PilotHits
	}
	if c.Direct != (DirectSkills{}) {
		f.BattleTech = &c.Direct
	}
	for _, a := range Attributes() {
		score := c.Attributes[a]
		f.Attributes.add(a, score.Value)
		if score.Threshold != a.UsualThreshold() {
			f.Thresholds.add(a, score.Threshold)
		}
		if score.Minimum > 0 {
			f.Minimums.add(a, score.Minimum)
		}
	}
	for _, skill := range c.Skills {
		if skill.Trained {
			f.Skills.add(skill.Name, skill.Bonus)
		}
		if skill.Used {
			f.Used = append(f.Used, skill.Name)
		}
		if skill.Points > 0 {
			f.SkillPoints.add(skill.Name, skill.Points)
		}
		if skill.Held > 0 {
			f.HeldXP.add(skill.Name, skill.Held)
		}
	}
	for _, line := range c.TraitLines() {
		f.Traits = append(f.Traits, entry[writtenTrait]{full: line.written()})
	}
	for _, item := range c.Equipment {
		f.Equipment = append(f.Equipment, entry[Item]{full: item})
	}
	text, err := datafile.Write(f, yaml.IndentSequence(true))
	if err != nil {
		return nil, fmt.Errorf("export %s: %w", c.Name, err)
	}
	return fmt.Appendf(nil, "# An Adjutant character. Edit it, and load it with %s.\n%s", names.Command(rules.ImportCharacter), text), nil
}
