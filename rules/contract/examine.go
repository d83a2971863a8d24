package contract

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/aftermath"
	"adjutant/rules/battle"
	"adjutant/rules/fielded"
	"adjutant/rules/force"
	"adjutant/rules/regiment"
)

// RoleIn gives the force's side in a battle, if the contract's enemy is on the other.
func (c *Career) RoleIn(b *battle.Battle) (regiment.Role, bool) {
	has := func(role regiment.Role, id rules.SheetID) bool {
		return slices.ContainsFunc(b.Side(role).Forces, func(f battle.Force) bool { return f.ID == id })
	}
	for _, role := range battle.Roles() {
		if c.Contract != nil && has(role, c.Force.ID) && has(role.Opponent(), c.Contract.Enemy.Force.ID) {
			return role, true
		}
	}
	return "", false
}

// Examine reads an ended battle of the contract. The holder is the side that has the field, if either does.
func (c *Career) Examine(b *battle.Battle, holder regiment.Role) Fought {
	role, _ := c.RoleIn(b)
	fought := Fought{Name: b.Name, Result: Draw}
	switch b.Result.Winner {
	case role:
		fought.Result = Victory
	case role.Opponent():
		fought.Result = Defeat
	}
	var wrecks []*battle.Unit
	if holder == role {
		wrecks = aftermath.Wrecks(b, holder)
	}
	open := b.SeenBy()
	for i, u := range b.Units {
		switch id := b.Side(u.Side).Forces[u.Force].ID; {
		case u.Sheet == nil, u.State == battle.Unavailable:
		case id == c.Contract.Enemy.Force.ID && open.Units[i].Name == "":
			fought.Unseen++
		case id == c.Contract.Enemy.Force.ID:
			fought.meet(u, slices.Contains(wrecks, u))
		case id == c.Force.ID:
			fought.countOwn(u)
		}
	}
	return fought
}

// countOwn notes what one of the force's units has lost for good.
func (f *Fought) countOwn(u *battle.Unit) {
	came := fielded.Of(u).Came
	if u.Crew == battle.Captured && fielded.CharacterIn(u) != 0 {
		taken := rules.Ref{ID: came.Pilot.Character, Name: came.Pilot.Name}
		f.Captives = append(f.Captives, Captive{Character: taken, Unit: came.Tag})
	}
	if insured(&came, fielded.Of(u).Now()) {
		f.WrittenOff = append(f.WrittenOff, came)
	}
}

// meet notes what became of one of the enemy's units. Whoever holds the field finds the pilots who are alive in its wrecks.
func (f *Fought) meet(u *battle.Unit, wreck bool) {
	now := fielded.Of(u).Now()
	f.Met = append(f.Met, now)
	if !wreck && u.State != battle.Destroyed && u.Crew != battle.Captured && now.Unfit() == "" {
		return
	}
	f.Lost = append(f.Lost, now.Tag)
	if wreck {
		f.Wrecks = append(f.Wrecks, now.Tag)
	}
	if alive := now.Pilot.Hits < force.FatalHits; alive && (u.Crew == battle.Captured || wreck && u.Crew == "") {
		f.Taken = append(f.Taken, now.Tag)
	}
}
