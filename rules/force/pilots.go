package force

import (
	"cmp"
	"embed"
	"fmt"
	"slices"
	"sync"

	"adjutant/rules"
	"adjutant/rules/datafile"
	"adjutant/rules/dice"
	"adjutant/rules/regiment"
	"adjutant/rules/unit"
)

//go:embed data
var data embed.FS

func decoded[T any](name string) T {
	return rules.BuiltIn(datafile.Decode[T](rules.BuiltIn(data.ReadFile("data/" + name))))
}

// Experience rates a regiment or a lance.
type Experience string

// The levels of experience.
const (
	Green   Experience = "green"
	Regular Experience = "regular"
	Veteran Experience = "veteran"
	Elite   Experience = "elite"
)

type lanceTables struct {
	Composition map[unit.Class][]string `yaml:"composition"`
	Experience  []experienceRow         `yaml:"experience"`
}

type experienceRow struct {
	Level          Experience `yaml:"level"`
	From           int        `yaml:"from"`
	ExperienceRoll int        `yaml:"experience-roll"`
	SkillRoll      int        `yaml:"skill-roll"`
	Gunnery        []int      `yaml:"gunnery"`
	Piloting       []int      `yaml:"piloting"`
}

var lances = sync.OnceValue(func() lanceTables { return decoded[lanceTables]("lances.yaml") })

func (e Experience) row() experienceRow {
	rows := lances().Experience
	return rows[slices.IndexFunc(rows, func(r experienceRow) bool { return r.Level == cmp.Or(e, Regular) })]
}

// rollPilots rolls a lance's experience, and then each pilot's skills. The
// regiment's own experience and its clause modify both.
func rollPilots(r dice.Roller, l *Lance, rated Experience, clauses regiment.ForceRules) {
	level := modified(r, 2, "lance "+l.Letter+" experience", rated.row().ExperienceRoll+clauses.Experience)
	l.Experience = Green
	for _, row := range lances().Experience {
		if level >= row.From {
			l.Experience = row.Level
		}
	}
	table := l.Experience.row()
	for i := range l.Units {
		u := &l.Units[i]
		skill := modified(r, 1, fmt.Sprintf("%s %s skills", u.Tag, l.Experience), rated.row().SkillRoll+clauses.Skill)
		skill = max(0, min(skill, len(table.Gunnery)-1))
		u.Pilot.Gunnery, u.Pilot.Piloting = table.Gunnery[skill], table.Piloting[skill]
	}
}

// modified rolls six-sided dice and adds a modifier, which the log shows beside the purpose.
func modified(r dice.Roller, count int, purpose string, modifier int) int {
	if modifier != 0 {
		purpose += fmt.Sprintf(" (%+d)", modifier)
	}
	return r.D6(count, purpose) + modifier
}

type nameLists struct {
	Peoples   []people `yaml:"peoples"`
	Callsigns []string `yaml:"callsigns"`
}

type people struct {
	Tables []regiment.Table `yaml:"tables"`
	Given  []string         `yaml:"given"`
	Family []string         `yaml:"family"`
}

var pilotNames = sync.OnceValue(func() nameLists { return decoded[nameLists]("pilots.yaml") })

// NamePilots rolls a name and a callsign for each pilot who has no name. No two
// in the force get the same callsign.
func (f *Force) NamePilots(r dice.Roller) {
	takenNames, takenCallsigns := map[string]bool{}, map[string]bool{}
	for _, u := range f.Units() {
		takenNames[u.Pilot.Name], takenCallsigns[u.Pilot.Callsign] = true, true
	}
	for _, u := range f.Units() {
		if u.Pilot.Name == "" {
			u.Pilot.rollName(r, string(u.Tag), f.Faction, takenNames, takenCallsigns)
		}
		if u.Relieved.Name == "" && u.Relieved != (Pilot{}) { // a recruit who gave up the seat at once
			u.Relieved.rollName(r, string(u.Tag)+" relief", f.Faction, takenNames, takenCallsigns)
		}
	}
}

func (p *Pilot) rollName(r dice.Roller, whom string, faction regiment.Table, takenNames, takenCallsigns map[string]bool) {
	lists := pilotNames()
	folk := lists.Peoples[max(0, slices.IndexFunc(lists.Peoples, func(p people) bool { return slices.Contains(p.Tables, faction) }))]
	p.Name = draw(r, whom+" pilot's name", len(folk.Given)*max(1, len(folk.Family)), folk.name, takenNames)
	if p.Callsign == "" {
		callsign := func(i int) string { return lists.Callsigns[i] }
		p.Callsign = draw(r, whom+" callsign", len(lists.Callsigns), callsign, takenCallsigns)
	}
}

// RollApplicants rolls the skills and the name of one pilot for each level of experience. No two get the same name.
func RollApplicants(r dice.Roller, faction regiment.Table, levels []Experience) []Pilot {
	pilots := make([]Pilot, len(levels))
	takenNames, takenCallsigns := map[string]bool{}, map[string]bool{}
	for i, level := range levels {
		whom, table := fmt.Sprint("applicant ", i+1), level.row()
		skill := r.D6(1, fmt.Sprintf("%s %s skills", whom, level))
		pilots[i] = Pilot{Gunnery: table.Gunnery[skill], Piloting: table.Piloting[skill]}
		pilots[i].rollName(r, whom, faction, takenNames, takenCallsigns)
	}
	return pilots
}

func (p people) name(i int) string {
	if len(p.Family) == 0 {
		return p.Given[i]
	}
	return p.Given[i/len(p.Family)] + " " + p.Family[i%len(p.Family)]
}

// draw rolls for one of so many entries, and moves on to the next while it is taken and another is free.
func draw(r dice.Roller, purpose string, count int, entry func(int) string, taken map[string]bool) string {
	rolled := r.Roll(1, count, purpose).Total() - 1
	for step := range count {
		if free := entry((rolled + step) % count); !taken[free] {
			taken[free] = true
			return free
		}
	}
	return entry(rolled)
}
