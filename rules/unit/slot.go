package unit

import (
	"fmt"
	"strconv"
	"strings"
)

// SlotKind is what fills a critical slot.
type SlotKind string

// The kinds of critical slot.
const (
	SlotEmpty       SlotKind = ""
	SlotEngine      SlotKind = "engine"
	SlotGyro        SlotKind = "gyro"
	SlotCockpit     SlotKind = "cockpit"
	SlotSensors     SlotKind = "sensors"
	SlotLifeSupport SlotKind = "life support"
	SlotShoulder    SlotKind = "shoulder"
	SlotUpperArm    SlotKind = "upper arm"
	SlotLowerArm    SlotKind = "lower arm"
	SlotHand        SlotKind = "hand"
	SlotHip         SlotKind = "hip"
	SlotUpperLeg    SlotKind = "upper leg"
	SlotLowerLeg    SlotKind = "lower leg"
	SlotFoot        SlotKind = "foot"
	SlotHeatSink    SlotKind = "heat sink" // Index tells one sink from the next
	SlotJumpJet     SlotKind = "jump jet"  // Index tells one jet from the next
	SlotWeapon      SlotKind = "weapon"    // Index is into Design.Weapons
	SlotAmmo        SlotKind = "ammo"      // Index is into Design.Bins
	SlotGear        SlotKind = "gear"      // Index is into Design.Gear
	SlotExtra       SlotKind = "extra"     // Index is into Design.Unmodelled
	SlotInert       SlotKind = "inert"     // endo steel, CASE and the like: Name says which
)

// Slot is one critical slot. The slots of one item are equal.
type Slot struct {
	Kind  SlotKind
	Index int
	Name  string
}

// Hittable is false of the slots that a critical hit rolls again.
func (s Slot) Hittable() bool { return s.Kind != SlotEmpty && s.Kind != SlotInert }

// MarshalText gives the stored form, such as "gyro", "weapon:2" or "inert:CASE".
func (s Slot) MarshalText() ([]byte, error) {
	switch {
	case s.Kind == SlotInert:
		return fmt.Appendf(nil, "%s:%s", s.Kind, s.Name), nil
	case s.Index > 0:
		return fmt.Appendf(nil, "%s:%d", s.Kind, s.Index), nil
	default:
		return []byte(s.Kind), nil
	}
}

// UnmarshalText reads the stored form.
func (s *Slot) UnmarshalText(text []byte) (err error) {
	kind, rest, _ := strings.Cut(string(text), ":")
	*s = Slot{Kind: SlotKind(kind)}
	if s.Kind == SlotInert {
		s.Name = rest
	} else if rest != "" {
		s.Index, err = strconv.Atoi(rest)
	}
	return err
}

// SlotName says what is in a slot: "gyro", "Medium Laser", "AC/10 ammo".
func (d *Design) SlotName(s Slot) string {
	switch s.Kind {
	case SlotWeapon:
		return string(d.Weapons[s.Index].Name)
	case SlotAmmo:
		return string(d.Bins[s.Index].Weapon) + " ammo"
	case SlotGear:
		return string(d.Gear[s.Index].Name)
	case SlotExtra:
		return d.Unmodelled[s.Index].Name
	case SlotInert:
		return s.Name
	case SlotUpperArm, SlotLowerArm, SlotHand, SlotUpperLeg, SlotLowerLeg, SlotFoot:
		return string(s.Kind) + " actuator"
	default:
		return string(s.Kind)
	}
}
