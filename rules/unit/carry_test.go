package unit_test

import (
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"adjutant/rules/unit"
)

func builtInDesign(chassis string) *unit.Design {
	all := unit.Training()
	return &all[slices.IndexFunc(all, func(d unit.Design) bool { return d.Chassis == chassis })]
}

func torso(armor, structure int, slots ...unit.Slot) *unit.Design {
	return &unit.Design{Kind: unit.Mech, Sections: []unit.Section{
		{Location: unit.LeftTorso, Armor: armor, Rear: armor / 2, Structure: structure, Slots: slots},
	}}
}

func TestCarryKeepsEachLocationsShare(t *testing.T) {
	large, small := torso(40, 20), torso(8, 4)
	for lost, want := range map[int]int{0: 0, 1: 1, 10: 2, 20: 4, 39: 7, 40: 8} {
		var g unit.Damage
		g.LoseArmor(large, unit.LeftTorso, false, lost)
		if got := g.Carry(large, small).Armor[unit.LeftTorso]; got != want {
			t.Errorf("%d of 40 became %d of 8, want %d", lost, got, want)
		}
	}
}

func TestCarryLeavesAnXLEngineRunning(t *testing.T) {
	engine := unit.Slot{Kind: unit.SlotEngine}
	standard, xl := torso(10, 10), torso(20, 15, engine, engine, engine)
	var g unit.Damage
	g.Destroy(standard, unit.LeftTorso)
	now := g.Carry(standard, xl)
	if now.Destroyed(xl) != "" || now.StructureLeft(xl, unit.LeftTorso) != 1 || now.ArmorLeft(xl, unit.LeftTorso, false) != 0 {
		t.Errorf("got %+v", now)
	}
}

func TestCarryMovesCriticalHitsAndSpentRounds(t *testing.T) {
	from, to := builtInDesign("Provost"), builtInDesign("Barbican")
	var g unit.Damage
	g.HitSlot(unit.CenterTorso, slices.Index(from.Section(unit.CenterTorso).Slots, unit.Slot{Kind: unit.SlotGyro}))
	for bin := range from.Bins {
		g.Spend(from, bin, from.Bins[bin].Size)
	}
	now := g.Carry(from, to)
	if now.Hits(to, unit.SlotGyro) != 1 || now.Ammo(to, 0).Rounds != 0 || now.Health(to) != 100 {
		t.Errorf("got %+v", now)
	}
}

func TestCarryKeepsTheShareOfTroopers(t *testing.T) {
	platoon, squad := builtInDesign("Cadre Rifle Platoon"), builtInDesign("Cavalier")
	var g unit.Damage
	g.LoseStructure(platoon, unit.Troops, 14)
	if left := g.Carry(platoon, squad).TroopersLeft(squad); left != 2 {
		t.Errorf("half of 28 became %d of 4", left)
	}
}

// A stand-in's kind may have been a guess, so any design can follow any other.
func TestCarryNeitherWrecksNorRevives(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		designs := rapid.SampledFrom(unit.Training())
		from, to := designs.Draw(t, "from"), designs.Draw(t, "to")
		var g unit.Damage
		if !g.Carry(&from, &to).Fresh() {
			t.Fatal("a fresh unit came out damaged")
		}
		for _, s := range rapid.SliceOfN(rapid.SampledFrom(from.Sections), 1, 6).Draw(t, "hits") {
			through := g.LoseArmor(&from, s.Location, false, rapid.IntRange(1, 40).Draw(t, "points"))
			g.LoseStructure(&from, s.Location, through)
			if slot := rapid.IntRange(0, 11).Draw(t, "slot"); slot < len(s.Slots) && s.Slots[slot].Hittable() {
				g.HitSlot(s.Location, slot)
			}
		}
		before := g.Clone()
		now := g.Carry(&from, &to)
		if (g.Destroyed(&from) == "") != (now.Destroyed(&to) == "") || !reflect.DeepEqual(g, before) {
			t.Fatalf("%+v became %+v", before, now)
		}
	})
}
