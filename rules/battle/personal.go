package battle

import "adjutant/rules/regiment"

// IsPersonal reports whether the battle is fought by people on foot, who come from no force.
func (b *Battle) IsPersonal() bool { return b.Field.ruleSet.Profile().Personal }

// Enlist adds a unit to a side's first force after the start. The open window then waits for it too.
func (s Staff) Enlist(role regiment.Role, u Unit) {
	b := s.b
	if u.Owner != "" {
		s.Join(u.Owner, role, "")
	}
	enlist(b, role, 0, []Unit{u})
	if b.Turn > 0 && b.Step.Who == Together {
		b.Step.Units = append(b.Step.Units, u.Tag)
	}
	b.sequence().recall()
}
