package aftermath

import (
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/fielded"
	"adjutant/rules/megamek"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
)

// Findings are what a MegaMek record says of one battle. They are small enough to wait with a proposal.
type Findings struct {
	Units []Finding `json:"units"`
	// Remarks say what in the file, or missing from it, could not be used.
	Remarks []string `json:"remarks,omitempty"`
}

// Finding is how one unit ended the battle.
type Finding struct {
	Tag    turn.Tag     `json:"tag"`
	Damage unit.Damage  `json:"damage,omitzero"`
	Hits   int          `json:"hits,omitempty"`
	State  battle.State `json:"state"`
	By     turn.Tag     `json:"by,omitempty"`
}

// apply puts the findings in place of what the battle knew, and decides it if one side has nothing left.
func (f Findings) apply(b *battle.Battle) {
	for _, found := range f.Units {
		u := b.Unit(found.Tag)
		fielded.Of(u).Condition = combat.Condition{Damage: found.Damage, PilotHits: found.Hits}
		if side := b.Side(u.Side); found.State == battle.Destroyed && u.Fighting() && len(side.Unnamed) > 0 {
			side.Unnamed = side.Unnamed[1:]
		}
		b.Remove(u, found.State, found.By)
		b.Side(u.Side).Forces[u.Force].Private = false // it was met in MegaMek
	}
	beaten := slices.DeleteFunc(battle.Roles(), func(role regiment.Role) bool { return len(b.InPlay(role)) > 0 })
	if len(beaten) == 1 && (b.Result == nil || b.Result.Wipeout) {
		b.Decide(beaten[0].Opponent(), battle.Reason{Cause: battle.FieldCleared, Loser: b.Side(beaten[0]).Name})
	}
}

// listed is a unit of the battle with its entry in the file.
type listed struct {
	unit    *battle.Unit
	entry   megamek.Entry
	finding Finding
}

// Examine reads a MegaMek record against a battle, which it leaves unchanged.
func Examine(b *battle.Battle, record megamek.Record) (Findings, error) {
	var f Findings
	all, strangers, err := identify(b, record.Entries)
	if err != nil {
		return f, err
	}
	if len(all) == 0 {
		return f, rules.Refuse("None of that file's units is in %s. Send the .mul that MegaMek saved after this battle.", b.Name)
	}
	saver := savedBy(all)
	var unused rules.Unused
	for _, l := range all {
		for _, misfit := range l.examine(saver, record.Entries) {
			unused.Add(string(l.unit.Tag)+", not carried over", misfit)
		}
	}
	for _, kill := range credit(all, saver, record.Kills) {
		unused.Add("Kills that fit no wreck of this battle, and were passed over", kill.Killed)
	}
	missing := slices.DeleteFunc(slices.Clone(b.Units), func(u *battle.Unit) bool { return u.State == battle.Unavailable })
	for _, l := range all {
		f.Units = append(f.Units, l.finding)
		missing = slices.DeleteFunc(missing, func(u *battle.Unit) bool { return u == l.unit })
	}
	for _, u := range missing {
		unused.Add("Not in the file, and left as they were", string(u.Tag))
	}
	for _, e := range record.Entries {
		if e.OnFoot() && !slices.ContainsFunc(all, func(l *listed) bool { return leftBy(l.entry, e) }) {
			strangers = append(strangers, e)
		}
	}
	for _, e := range strangers {
		unused.Add("Not in this battle, and passed over", fmt.Sprintf("%s (line %d)", rules.Excerpt(e.Name(), 60), e.Line))
	}
	f.Remarks = append(unused.Lines(), record.Unused.Lines()...)
	return f, nil
}

// likeness ranks how well an entry fits a unit, and is 0 if it does not. Both
// sides' files may have an A1 of one design, so the pilot counts for most.
func likeness(e megamek.Entry, u *battle.Unit, same func(a, b string) bool) int {
	design := same(e.Name(), u.Name) || same(e.Model+" "+e.Chassis, u.Name) || same(e.Name(), fielded.Of(u).Came.Design.FactoryName())
	pilot := e.Pilot.Name != "" && same(e.Pilot.Name, fielded.Of(u).Came.Pilot.Name)
	tag := e.ID == string(fielded.Of(u).Came.Tag)
	if !design && (!pilot || !tag) {
		return 0
	}
	rank := 0
	for _, fits := range []bool{pilot, design, tag} {
		rank *= 2
		if fits {
			rank++
		}
	}
	return rank
}

const perfectLikeness = 0b111

// identify pairs entries with units, the best likenesses first, and names the entries left over.
func identify(b *battle.Battle, entries []megamek.Entry) (all []*listed, strangers []megamek.Entry, err error) {
	units := slices.DeleteFunc(slices.Clone(b.Units), func(u *battle.Unit) bool { return u.Sheet == nil || u.State == battle.Unavailable })
	entries = slices.DeleteFunc(slices.Clone(entries), megamek.Entry.OnFoot)
	same := sameName()
	ranks := make([][]int, len(entries))
	for i, e := range entries {
		for _, u := range units {
			ranks[i] = append(ranks[i], likeness(e, u, same))
		}
	}
	taken, placed := make([]bool, len(units)), make([]bool, len(entries))
	for rank := perfectLikeness; rank > 0; rank-- {
		for i, e := range entries {
			var fitting []*battle.Unit
			for j, u := range units {
				if !placed[i] && !taken[j] && ranks[i][j] == rank {
					fitting = append(fitting, u)
				}
			}
			if len(fitting) > 1 {
				return nil, nil, rules.Refuse("Line %d: that %s could be %s. Give its pilot the name on the roster, as %s does.",
					e.Line, rules.Excerpt(e.Name(), 60), rules.OneOf(battle.Tags(fitting)), rules.ExportForce)
			}
			if len(fitting) == 1 {
				placed[i] = true
				taken[slices.Index(units, fitting[0])] = true
				all = append(all, &listed{unit: fitting[0], entry: e})
			}
		}
	}
	for i, e := range entries {
		if !placed[i] {
			strangers = append(strangers, e)
		}
	}
	return all, strangers, nil
}

// sameName is names.Same, folding each name only once.
func sameName() func(a, b string) bool {
	folded := map[string]string{}
	fold := func(name string) string {
		if _, done := folded[name]; !done {
			folded[name] = names.Fold(name)
		}
		return folded[name]
	}
	return func(a, b string) bool { return fold(a) == fold(b) }
}

// savedBy gives the side whose player saved the file, or none if it has no survivor to tell by.
func savedBy(all []*listed) regiment.Role {
	for _, l := range all {
		if l.entry.Fate == megamek.Survived || l.entry.Fate == megamek.Allied {
			return l.unit.Side
		}
	}
	return ""
}

// leftBy reports whether the walker is the pilot who ejected from the unit.
func leftBy(unit, walker megamek.Entry) bool {
	return unit.Pilot.Ejected && unit.Pilot.Name != "" && walker.Pilot.Name == unit.Pilot.Name && walker.OnFoot()
}

func (l *listed) examine(saver regiment.Role, entries []megamek.Entry) (misfits []string) {
	e, sheet := l.entry, fielded.Of(l.unit).Now()
	sheet.Damage, misfits = e.Damage(&sheet.Design)
	for i, bin := range sheet.Design.Bins {
		// MegaMek does not record the firing of a one-shot launcher, so its file cannot reload one.
		if before := fielded.Of(l.unit).Damage.Ammo(&sheet.Design, i); bin.OneShot && before.Rounds == 0 {
			sheet.Damage.SetAmmo(&sheet.Design, i, before)
		} else if bin.OneShot && sheet.Damage.Ammo(&sheet.Design, i).Rounds > 0 {
			misfits = append(misfits, fmt.Sprintf("whether the one-shot %s was fired, which MegaMek does not record", bin.Weapon))
		}
	}
	sheet.Pilot.Hits = e.Pilot.Hits
	for _, walker := range entries {
		if leftBy(e, walker) {
			sheet.Pilot.Hits = max(sheet.Pilot.Hits, walker.Pilot.Hits)
		}
	}
	if e.Fate == megamek.Devastated {
		for _, section := range sheet.Design.Sections {
			sheet.Damage.Destroy(&sheet.Design, section.Location)
		}
	}
	state := battle.InPlay
	// Salvage lists the saver's own units only if they are wrecks, and the enemy's standing or not.
	if sheet.Unfit() != "" || e.Pilot.Ejected || e.Fate == megamek.Salvage && l.unit.Side == saver {
		state = battle.Destroyed
	} else if e.Fate == megamek.Retreated {
		state = battle.Withdrawn
	}
	l.finding = Finding{Tag: l.unit.Tag, State: state, Damage: sheet.Damage, Hits: sheet.Pilot.Hits}
	return misfits
}

// credit reads the kills, which are all of the saver's enemies. Of two units of one name, a wreck is meant first.
// It gives back the kills that fit no unit.
func credit(all []*listed, saver regiment.Role, kills []megamek.Kill) (unplaced []megamek.Kill) {
	counted := map[*listed]bool{}
	for _, kill := range kills {
		var victim *listed
		for _, l := range all {
			onField := l.entry.Fate == megamek.Salvage || l.entry.Fate == megamek.Devastated
			if onField && !counted[l] && l.unit.Side != saver && kill.Names(l.entry) &&
				(victim == nil || victim.finding.State != battle.Destroyed && l.finding.State == battle.Destroyed) {
				victim = l
			}
		}
		if victim == nil {
			unplaced = append(unplaced, kill)
			continue
		}
		counted[victim] = true
		victim.finding.State = battle.Destroyed
		for _, l := range all {
			if l.unit.Side != victim.unit.Side && l.entry.ID == kill.Killer && kill.Killer != "" {
				victim.finding.By = l.unit.Tag
			}
		}
	}
	return unplaced
}
