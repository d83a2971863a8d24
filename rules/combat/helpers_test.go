package combat_test

import (
	"slices"
	"strings"
	"testing"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/combat"
	"adjutant/rules/dice"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/unit"
)

// mech builds a 50-ton biped, 4/6/4, with 10 sinks and 10 armor in front
// everywhere (9 on the head, 4 behind). Its structure is 16 in the center
// torso, 12 in each side torso and leg, and 8 in each arm.
func mech(tag string) *combat.Fighter {
	d := &unit.Design{Kind: unit.Mech, Motive: unit.Biped, Tons: 50, Walk: 4, Jump: 4, HeatSinks: 10, Engine: unit.Fusion}
	model := builtIn(func(d unit.Design) bool { return d.Motive == unit.Biped })
	for _, s := range model.Sections {
		s.Armor, s.Rear, s.Slots = 10, 0, slices.Clone(s.Slots)
		s.Structure, _ = unit.MechStructure(d.Tons, d.Motive, s.Location)
		if s.Location.IsTorso() {
			s.Rear = 4
		} else if s.Location == unit.Head {
			s.Armor = 9
		}
		s.Slots = slices.DeleteFunc(s.Slots, func(slot unit.Slot) bool {
			return slices.Contains([]unit.SlotKind{unit.SlotEmpty, unit.SlotWeapon, unit.SlotAmmo, unit.SlotHeatSink, unit.SlotJumpJet}, slot.Kind)
		})
		d.Sections = append(d.Sections, s)
	}
	return fresh(tag, d, 4, 5)
}

// tank builds a 50-ton vehicle, cruising 5, with 20 armor and 5 structure everywhere.
func tank(tag string, kind unit.Kind, motive unit.Motive) *combat.Fighter {
	d := &unit.Design{Kind: kind, Motive: motive, Tons: 50, Walk: 5, Engine: unit.Combustion}
	top := unit.Turret
	if kind == unit.VTOL {
		top = unit.Rotor
	}
	for _, l := range []unit.Location{unit.Front, unit.LeftSide, unit.RightSide, unit.Rear, top} {
		d.Sections = append(d.Sections, unit.Section{Location: l, Armor: 20, Structure: 5})
	}
	return fresh(tag, d, 4, 5)
}

func builtIn(is func(unit.Design) bool) *unit.Design {
	designs := unit.Training()
	return &designs[slices.IndexFunc(designs, is)]
}

func named(chassis string) *combat.Fighter {
	return fresh(chassis, builtIn(func(d unit.Design) bool { return strings.Contains(d.Chassis, chassis) }), 4, 5)
}

// fit adds weapons, gear, a "heat sink", or a ton of "AC/10 ammo", one slot each.
func fit(f *combat.Fighter, at unit.Location, items ...string) *combat.Fighter {
	d := f.Design
	for _, item := range items {
		var slot unit.Slot
		name, isAmmo := strings.CutSuffix(item, " ammo")
		switch w := unit.WeaponName(name).Weapon(); {
		case isAmmo:
			slot = d.AddBin(unit.Bin{Weapon: w.Name, Location: at, Size: w.Shots})
		case w != nil:
			slot = d.AddWeapon(unit.Mount{Name: w.Name, Location: at})
		case item == "heat sink":
			slot = unit.Slot{Kind: unit.SlotHeatSink}
		default:
			slot = d.AddGear(unit.EquipmentName(item), at)
		}
		for i := range d.Sections {
			if f.Design.Kind == unit.Mech && d.Sections[i].Location == at {
				d.Sections[i].Slots = append(d.Sections[i].Slots, slot)
			}
		}
	}
	return f
}

func slotOf(f *combat.Fighter, at unit.Location, kind unit.SlotKind) int {
	for n, slot := range f.Design.Section(at).Slots {
		if slot.Kind == kind && !f.Damage.SlotHit(f.Design, at, n) {
			return n
		}
	}
	return -1
}

// broken marks old critical hits.
func broken(f *combat.Fighter, at unit.Location, kinds ...unit.SlotKind) *combat.Fighter {
	for _, kind := range kinds {
		f.Damage.HitSlot(at, slotOf(f, at, kind))
	}
	return f
}

func without(f *combat.Fighter, locations ...unit.Location) *combat.Fighter {
	for _, l := range locations {
		f.Damage.Destroy(f.Design, l)
	}
	return f
}

func with(f *combat.Fighter, change func(*combat.Fighter)) *combat.Fighter {
	change(f)
	return f
}

// referee has these dice, and fails the test unless exactly they are rolled.
func referee(t *testing.T, faces ...int) *combat.Referee {
	t.Helper()
	r := &combat.Referee{Dice: dicetest.Seeded(1, faces...), Settings: campaign.DefaultSettings()}
	t.Cleanup(func() {
		tray := r.Dice.Tray()
		extra := slices.ContainsFunc(tray.Rolls(), func(roll dice.Roll) bool { return roll.Entered < len(roll.Faces) })
		if extra || len(tray.Unused()) > 0 || tray.Err() != nil {
			t.Errorf("dice %v: rolled more %v, unused %v, misfit %v\n%s", faces, extra, tray.Unused(), tray.Err(), story(r))
		}
	})
	return r
}

func said(e combat.Event) string { return e.Fact.Words(rules.Names{}).String() }

func factsOf[T rules.Fact](r *combat.Referee) (facts []T) {
	for _, e := range r.Events {
		if fact, ok := e.Fact.(T); ok {
			facts = append(facts, fact)
		}
	}
	return facts
}

func story(r *combat.Referee) string {
	var lines []string
	for _, e := range r.Events {
		lines = append(lines, said(e))
	}
	return strings.Join(lines, "\n")
}

func tells(t *testing.T, r *combat.Referee, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(story(r), phrase) {
			t.Errorf("no %q in:\n%s", phrase, story(r))
		}
	}
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func refused(t *testing.T, err error, phrase string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), phrase) {
		t.Errorf("got %v, want a refusal with %q", err, phrase)
	}
}

func aim(t *testing.T, f, target *combat.Fighter, shot combat.Shot, hexes int) combat.Attack {
	t.Helper()
	attack, err := combat.Aim(f, target, shot, combat.Situation{Range: hexes}, campaign.FieldManual)
	if err != nil {
		t.Fatal(err)
	}
	return attack
}

func crit(t *testing.T, r *combat.Referee, f *combat.Fighter, at unit.Location, kind unit.SlotKind) {
	t.Helper()
	if err := r.CriticalHit(f, at, slotOf(f, at, kind)); err != nil {
		t.Fatal(err)
	}
}

func armor(f *combat.Fighter, l unit.Location) int { return f.Damage.ArmorLeft(f.Design, l, false) }

func structure(f *combat.Fighter, l unit.Location) int { return f.Damage.StructureLeft(f.Design, l) }

func fresh(tag string, design *unit.Design, gunnery, piloting int) *combat.Fighter {
	return &combat.Fighter{Condition: &combat.Condition{}, Tag: tag, Design: design, Gunnery: gunnery, Piloting: piloting}
}
