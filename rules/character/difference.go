package character

import (
	"maps"
	"slices"

	"adjutant/rules"
)

// Difference is what some changes did to a sheet, kept so that they can be taken back after the sheet has moved on.
type Difference struct {
	// Gone holds the lines that the changes removed or replaced, and Came those that they put there.
	Gone Lines `json:"gone,omitzero"`
	Came Lines `json:"came,omitzero"`
	// XP and AgeMonths are what was added.
	XP        int `json:"xp,omitempty"`
	AgeMonths int `json:"age-months,omitempty"`
}

// Lines are some parts of a sheet.
type Lines struct {
	Attributes map[Attribute]Score `json:"attributes,omitempty"`
	Skills     []Skill             `json:"skills,omitempty"`
	Traits     []Trait             `json:"traits,omitempty"`
	Equipment  []Item              `json:"equipment,omitempty"`
	Paths      []string            `json:"paths,omitempty"`
}

// Since gives what has changed since the sheet was as before.
func (c *Character) Since(before *Character) Difference {
	return Difference{
		Gone: before.lines().without(c.lines()), Came: c.lines().without(before.lines()),
		XP: c.XP - before.XP, AgeMonths: c.AgeMonths - before.AgeMonths,
	}
}

// lines leaves out the marks of use, so that making a check does not count as a change.
func (c *Character) lines() Lines {
	skills := slices.Clone(c.Skills)
	for i := range skills {
		skills[i].Used = false
	}
	return Lines{Attributes: c.Attributes, Skills: skills, Traits: c.Traits, Equipment: c.Equipment, Paths: c.Paths}
}

func (l Lines) without(other Lines) Lines {
	scores := maps.Clone(l.Attributes)
	maps.DeleteFunc(scores, func(a Attribute, score Score) bool { return other.Attributes[a] == score })
	return Lines{
		Attributes: scores, Skills: without(l.Skills, other.Skills), Traits: without(l.Traits, other.Traits),
		Equipment: without(l.Equipment, other.Equipment), Paths: without(l.Paths, other.Paths),
	}
}

func (l Lines) count() int {
	return len(l.Attributes) + len(l.Skills) + len(l.Traits) + len(l.Equipment) + len(l.Paths)
}

// without takes one entry from a list for each in the other.
func without[T comparable](list, other []T) []T {
	left := slices.Clone(list)
	for _, entry := range other {
		if i := slices.Index(left, entry); i >= 0 {
			left = slices.Delete(left, i, i+1)
		}
	}
	return left
}

// CanTakeBack reports whether all that the changes put on the sheet is still as they left it, with no XP of theirs spent.
func (c *Character) CanTakeBack(d Difference) bool {
	return d.Came.without(c.lines()).count() == 0 && (d.XP <= 0 || c.XP >= d.XP)
}

// TakeBack undoes the changes, and books the XP that they moved. It tells nothing.
func (u *Update) TakeBack(d Difference, reason string) error {
	if !u.CanTakeBack(d) {
		return rules.Refuse("%s's sheet has changed since, so that can no longer be taken back.", u.Name)
	}
	restore := func(was Skill) {
		now := u.Skill(was.Name)
		u.book(Account(was.Name), was.Held-now.Held, reason)
		was.Used = now.Used && was.Trained
		u.put(was)
	}
	for _, came := range d.Came.Skills {
		if !slices.ContainsFunc(d.Gone.Skills, func(gone Skill) bool { return gone.Name == came.Name }) {
			restore(Skill{Name: came.Name})
		}
	}
	for _, gone := range d.Gone.Skills {
		restore(gone)
	}
	maps.Copy(u.Attributes, d.Gone.Attributes)
	u.Traits = append(without(u.Traits, d.Came.Traits), d.Gone.Traits...)
	u.Equipment = append(without(u.Equipment, d.Came.Equipment), d.Gone.Equipment...)
	u.Paths = without(u.Paths, d.Came.Paths)
	u.AddAge(-d.AgeMonths)
	u.Experience().earn(-d.XP, reason)
	return nil
}

// SpendEdge spends a point on something other than a check.
func (u *Update) SpendEdge() error {
	if err := u.NeedEdge(); err != nil {
		return err
	}
	u.EdgeSpent++
	u.Tell(EdgeSet{Left: u.Edge()})
	return nil
}
