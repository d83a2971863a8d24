package picture

import (
	"slices"
	"strings"
	"testing"

	"adjutant/rules/unit"
)

func batteredProvost() RecordSheet {
	designs := unit.Training()
	d := &designs[slices.IndexFunc(designs, func(d unit.Design) bool { return d.Chassis == "Provost" })]
	r := RecordSheet{Design: d, Title: "A1 Caesar CES-3R", Pilot: "Ann Fox, Gunnery 3, Piloting 4", PilotHits: 2, Heat: 14, Status: []string{"prone"}}
	r.Damage.LoseArmor(d, unit.CenterTorso, false, 19)
	r.Damage.Destroy(d, unit.LeftArm)
	r.Damage.HitSlot(unit.CenterTorso, 3)
	r.Damage.HitSlot(unit.LeftTorso, 0)
	r.Damage.Spend(d, 0, 7)
	r.Damage.SetAmmo(d, 1, unit.Load{Munition: unit.Precision, Rounds: 5})
	return r
}

func TestARecordSheetShowsDamageCriticalsHeatAndAmmunition(t *testing.T) {
	var texts, harmed []string
	for _, s := range batteredProvost().Drawing().Shapes {
		texts = append(texts, s.Text)
		if s.Lettering.Ink == sheetHarm {
			harmed = append(harmed, s.Text)
		}
	}
	for _, want := range []string{"Heat 14", "sinks remove 13 a turn", "AC/10: 3 of 10", "AC/10 precision: 5", "AC/10 ammo (3)", "Figures of the training design Provost TR-7"} {
		if !slices.Contains(texts, want) {
			t.Errorf("the sheet does not say %q", want)
		}
	}
	for want, marked := range map[string]bool{"12 of 31": true, "LOST": true, "Gyro": true, "PPC": true, "Pilot hits: 2 of 6 · prone": true, "AC/10": false, "Engine": false} {
		if slices.Contains(harmed, want) != marked {
			t.Errorf("%q is marked as harmed: %v", want, !marked)
		}
	}
}

func TestRecordSheetTextIsLargeAndOnThePage(t *testing.T) {
	for _, d := range unit.Training() {
		long := strings.Repeat("Wide words ", 30)
		d.Unmodelled = []unit.Extra{{Name: long}}
		page := RecordSheet{Design: &d, Title: long, Pilot: strings.Repeat("W", 200)}.Drawing()
		for _, s := range page.Shapes {
			if s.Text == "" {
				continue
			}
			width := s.Lettering.width(s.Text)
			left := s.Points[0][0] - width*s.Lettering.Anchor
			if s.Lettering.Size < 24 || left < 0 || left+width > float64(page.Width) || s.Points[0][1] > float64(page.Height) {
				t.Errorf("%s: %q is set at size %v from %v to %v", d.Name(), s.Text, s.Lettering.Size, left, left+width)
			}
		}
	}
}
