package refit

import (
	"cmp"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/force"
	"adjutant/rules/price"
	"adjutant/rules/unit"
)

// Fitting is equipment that can be built into a design that lacks it.
type Fitting string

// The Field Manual's new equipment.
const (
	Rotary2  Fitting = "Rotary AC/2"
	Rotary5  Fitting = "Rotary AC/5"
	Computer Fitting = "Targeting Computer"
)

// Fittings lists them all.
func Fittings() []Fitting { return []Fitting{Rotary2, Rotary5, Computer} }

// mark is what a fitting adds to a design's name: " (RAC/5)".
func (f Fitting) mark() string {
	return " (" + strings.NewReplacer("Rotary AC", "RAC", string(Computer), "TC").Replace(string(f)) + ")"
}

// mostFittings bounds how often one machine is fitted, since each time lengthens its name.
const mostFittings = 10

// Fit plans a machine's own design with some pieces out and the fitting in. It refuses one that would be too heavy or have no room.
// A design is taken to use all its weight, but for what earlier refits have left.
func Fit(u *force.Unit, fitting Fitting, out []Piece) (Plan, error) {
	if len(u.Design.Fittings) >= mostFittings {
		return Plan{}, rules.Refuse("%s has had %d fittings, which is all that one machine takes.", u.Label(), mostFittings)
	}
	d := without(&u.Design, out)
	spare := func() float64 { return u.SpareTons + loadTons(&u.Design) - loadTons(&d) }
	var err error
	if fitting == Computer {
		err = fitComputer(&d)
	} else {
		err = fitGun(&d, unit.WeaponName(fitting).Weapon(), vacated(&u.Design, out), spare)
	}
	if err != nil {
		return Plan{}, err
	}
	if over := -spare(); over > 0 {
		return Plan{}, rules.Refuse("With the %s, %s would be %g tons over its %d. Take out more.", fitting, u.Label(), over, d.Tons)
	}
	if most := 5 + d.Tons/5; d.Kind.IsVehicle() && vehicleItems(&d) > max(most, vehicleItems(&u.Design)) {
		return Plan{}, rules.Refuse("A vehicle of %d tons has room for %d items. Take out more.", d.Tons, most)
	}
	if u.Design.Carries(unit.TargetingComputer) && price.ComputerTons(&d) > price.ComputerTons(&u.Design) {
		return Plan{}, rules.Refuse("The targeting computer of %s is too small for the %s. Take out more direct-fire weapons.",
			u.Label(), fitting)
	}
	d.Fittings = append(slices.Clone(d.Fittings), unit.Fitting{Name: string(fitting), Removed: NamesOf(out), ModelBefore: d.Model})
	d.Model = strings.TrimSpace(d.Model + fitting.mark())
	d.StatedRole = ""
	return Plan{Design: d, SpareTons: spare()}, nil
}

// loadTons weighs all that a fitting can change. A targeting computer keeps the size that it was built in.
func loadTons(d *unit.Design) float64 {
	tons, inTurret := float64(d.HeatSinks), 0.0
	for _, m := range d.Weapons {
		tons += mountTons(m)
		if m.Location == unit.Turret {
			inTurret += mountTons(m)
		}
	}
	for _, b := range d.Bins {
		tons += binTons(b)
	}
	if d.Carries(unit.TargetingComputer) {
		tons += float64(cmp.Or(computerSlots(d), price.ComputerTons(d)))
	}
	return tons + price.HalfTons(inTurret/10)
}

func computerSlots(d *unit.Design) (count int) {
	for _, section := range d.Sections {
		for _, slot := range section.Slots {
			if slot.Kind == unit.SlotGear && d.Gear[slot.Index].Equipment().Is(unit.TargetingComputer) {
				count++
			}
		}
	}
	return count
}

// vehicleItems counts each weapon and piece of equipment, and each kind of ammunition once.
func vehicleItems(d *unit.Design) int {
	kinds := map[unit.WeaponName]bool{}
	for _, b := range d.Bins {
		if !b.OneShot {
			kinds[b.Weapon] = true
		}
	}
	return len(d.Weapons) + len(d.Gear) + len(kinds)
}

func fitComputer(d *unit.Design) error {
	size := price.ComputerTons(d)
	switch {
	case d.Carries(unit.TargetingComputer):
		return rules.Refuse("The %s has a targeting computer already.", d.Name())
	case d.Clan:
		return rules.Refuse("An Inner Sphere targeting computer does not fit a Clan machine.")
	case size == 0:
		return rules.Refuse("The %s would have no direct-fire weapon for a targeting computer to aim.", d.Name())
	}
	at, err := room(d, string(Computer), size, unit.Body)
	if err == nil {
		fill(d, at, d.AddGear(unit.EquipmentName(Computer), at), size)
	}
	return err
}

// fitGun adds a gun and a ton of its ammunition, and up to two more where weight and room are to spare.
func fitGun(d *unit.Design, gun *unit.Weapon, preferred unit.Location, spare func() float64) error {
	if hasForeignTwin(d, gun.Name) {
		return rules.Refuse("The %s has a Clan %s, which is not automated. The two could not keep their rounds apart.", d.Name(), gun.Name)
	}
	at, err := room(d, string(gun.Name), gun.Slots, cmp.Or(preferred, unit.Front))
	if err != nil {
		return err
	}
	fill(d, at, d.AddWeapon(unit.Mount{Name: gun.Name, Location: at}), gun.Slots)
	const mostBins = 3
	for bins := 0; bins == 0 || bins < mostBins && spare() >= 1; bins++ {
		at, err := room(d, "ammunition", 1, safest(d))
		if err != nil && bins > 0 {
			break
		} else if err != nil {
			return err
		}
		fill(d, at, d.AddBin(unit.Bin{Weapon: gun.Name, Location: at, Size: gun.Shots}), 1)
	}
	return nil
}

// hasForeignTwin reports whether a design has a gun of the same name that is not automated.
// Its rounds would be taken for the new gun's when the design is next read.
func hasForeignTwin(d *unit.Design, gun unit.WeaponName) bool {
	spelled := strings.ReplaceAll(string(gun), "/", "")
	return slices.ContainsFunc(d.Unmodelled, func(e unit.Extra) bool { return strings.HasPrefix(e.Name, spelled) })
}

// vacated is where the heaviest of the weapons that go was mounted, if any goes.
func vacated(d *unit.Design, out []Piece) (at unit.Location) {
	heaviest := 0.0
	for _, p := range out {
		if p.slot.Kind == unit.SlotWeapon && p.Tons > heaviest {
			heaviest, at = p.Tons, d.Weapons[p.slot.Index].Location
		}
	}
	return at
}

// safest is where ammunition is best kept: behind CASE, if the design has any.
func safest(d *unit.Design) unit.Location {
	if i := slices.IndexFunc(d.Gear, func(g unit.Gear) bool { return g.Equipment().Is(unit.CASE) }); i >= 0 && d.Kind == unit.Mech {
		return d.Gear[i].Location
	}
	return unit.Body
}

// room finds a location with so many free slots, the preferred one if it has them. A vehicle has no slots to run out of.
func room(d *unit.Design, what string, slots int, preferred unit.Location) (unit.Location, error) {
	if d.Kind != unit.Mech {
		return preferred, nil
	}
	most := 0
	for _, at := range []unit.Location{
		preferred, unit.RightTorso, unit.LeftTorso, unit.RightArm, unit.LeftArm, unit.CenterTorso, unit.RightLeg, unit.LeftLeg, unit.Head,
	} {
		free := len(slices.DeleteFunc(slices.Clone(d.Section(at).Slots), func(s unit.Slot) bool { return s.Kind != unit.SlotEmpty }))
		if free >= slots {
			return at, nil
		}
		most = max(most, free)
	}
	return "", rules.Refuse("The %s needs %s in one location, and the most free is %d. Take out more.",
		what, rules.Count(slots, "slot"), most)
}

// fill puts an item in a location's free slots, after closing the gaps so that it lies in one run. The head's slots are fixed.
func fill(d *unit.Design, at unit.Location, item unit.Slot, size int) {
	slots := d.Section(at).Slots
	if at != unit.Head {
		_ = slices.DeleteFunc(slots, func(s unit.Slot) bool { return s.Kind == unit.SlotEmpty }) // it empties the tail
	}
	for i := range slots {
		if slots[i].Kind == unit.SlotEmpty && size > 0 {
			slots[i] = item
			size--
		}
	}
}

// MakeRoom suggests what to take out for a fitting: as little as will do. A gun takes the place of other autocannons
// first, and then of the heaviest weapons. A computer takes that of the lightest. Heat sinks go last.
func MakeRoom(u *force.Unit, fitting Fitting) ([]Piece, error) {
	d := &u.Design
	pieces := slices.DeleteFunc(Pieces(d), func(p Piece) bool { return p.slot.Kind == unit.SlotAmmo })
	reluctance := func(p Piece) float64 {
		const other, last = 100, 200
		switch {
		case p.slot.Kind == unit.SlotHeatSink:
			return last
		case fitting == Computer:
			return p.Tons
		case d.Weapons[p.slot.Index].Weapon().Family == unit.Rotary:
			return last
		case d.Weapons[p.slot.Index].Weapon().Is(unit.DirectBallistic):
			return -p.Tons
		default:
			return other - p.Tons
		}
	}
	slices.SortStableFunc(pieces, func(a, b Piece) int { return cmp.Compare(reluctance(a), reluctance(b)) })
	var refusal error
	for n := range len(pieces) + 1 {
		_, err := Fit(u, fitting, pieces[:n])
		if err == nil {
			return putBack(u, fitting, pieces[:n]), nil
		}
		refusal = cmp.Or(refusal, err)
	}
	noComputer := fitting == Computer && (d.Clan || d.Carries(unit.TargetingComputer) || price.ComputerTons(d) == 0)
	if noComputer || len(d.Fittings) >= mostFittings || fitting != Computer && hasForeignTwin(d, unit.WeaponName(fitting)) {
		return nil, refusal
	}
	return nil, rules.Refuse("%s has no room for a %s, whatever is taken out.", u.Label(), fitting)
}

// putBack keeps each piece that the fitting can do without taking out.
func putBack(u *force.Unit, fitting Fitting, out []Piece) []Piece {
	for i := range slices.Backward(out) {
		fewer := slices.Delete(slices.Clone(out), i, i+1)
		if _, err := Fit(u, fitting, fewer); err == nil {
			out = fewer
		}
	}
	return out
}
