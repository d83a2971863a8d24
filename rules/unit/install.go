package unit

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// AntiMechTrained is the anti-'Mech skill of troops that have the training.
const AntiMechTrained = 5

// anySize is the size of an item that takes as many slots as its unit needs.
const anySize = 99

// Install adds any item to a design that is being built, and returns its slot and how many it fills.
// Listed is its place in the location, on a unit that has no slots.
func (d *Design) Install(s Spelling, at Location, listed int) (slot Slot, size int) {
	if w, oneShot := s.Weapon(d.Clan); w != nil && w.Slots > 0 {
		return d.AddWeapon(Mount{Name: w.Name, Location: at, Rear: s.rear, OneShot: oneShot, Listed: listed}), w.Slots
	}
	if bin, ok := s.Bin(d.Clan); ok {
		bin.Location, bin.Listed = at, listed
		return d.AddBin(bin), 1
	}
	if e := s.equipment(d); e != nil {
		return d.AddGear(e.Name, at), cmp.Or(e.Slots, anySize)
	}
	d.Unmodelled = append(d.Unmodelled, s.Extra(at))
	slot = Slot{Kind: SlotExtra, Index: len(d.Unmodelled) - 1}
	if s.IsAmmo() {
		return slot, 1
	}
	return slot, anySize
}

// Spreads reports whether the item in a slot is one piece of equipment, however many locations it fills.
func (d *Design) Spreads(slot Slot) bool {
	name := EquipmentName(slot.Name)
	if slot.Kind == SlotGear {
		name = d.Gear[slot.Index].Name
	}
	e := name.Equipment()
	return e.Spread || e.Is(TSM) || e.Is(MASC) || e.Is(TargetingComputer)
}

// NoteOnce lists something as not automated, unless it is listed already.
func (d *Design) NoteOnce(extra Extra) {
	if !slices.Contains(d.Unmodelled, extra) {
		d.Unmodelled = append(d.Unmodelled, extra)
	}
}

// InstallOnSuit adds one line of a squad's equipment. Listed is its place among them, by which a force list knows it.
func (d *Design) InstallOnSuit(s Spelling, listed int) {
	switch stem := s.suitStem(); {
	case stem == "legattack", strings.Contains(stem, "swarm"):
		d.AntiMech = AntiMechTrained
	case stem == "standardstealth":
		d.Stealth = [3]int{1, 1, 2}
	case strings.HasPrefix(stem, "stealth"), stem == "mimetic", stem == "fireresistant", stem == "advanced":
		// The armor's own slots: its type is read apart.
	case !d.fitOnSuit(s, listed):
		d.NoteOnce(s.Extra(Troops))
	}
}

// suitStem is the stem without the marks that say it is battle armor's.
func (s Spelling) suitStem() string {
	for _, prefix := range []string{"bacl", "bais", "ba"} {
		if stem, marked := strings.CutPrefix(s.Stem, prefix); marked {
			return stem
		}
	}
	return s.Stem
}

// suitWeapon finds the weapon that a suit carries by a stem. Its lasers have the figures of the full-size weapons.
func (s Spelling) suitWeapon(stem string, clanDesign bool) *Weapon {
	own := weaponStems()["ba"+stem]
	if s.Clan || clanDesign && !s.InnerSphere {
		own.innerSphere = cmp.Or(own.clan, own.innerSphere)
	}
	if laser := s.choose(stem, clanDesign); own.innerSphere == nil && laser != nil && laser.Family == Laser {
		return laser
	}
	return own.innerSphere
}

// fitOnSuit adds a weapon, ammunition or gear to every suit, and reports whether the catalogue has it.
func (d *Design) fitOnSuit(s Spelling, listed int) bool {
	stem := s.suitStem()
	launcher, oneShot := strings.CutSuffix(stem, "os")
	weapon, gear := s.suitWeapon(launcher, d.Clan), s.equipment(d)
	fed := s.suitWeapon(strings.NewReplacer("ammo", "", "oneshot", "").Replace(stem), d.Clan)
	switch {
	case strings.Contains(s.text, ":apm"), strings.HasPrefix(stem, "infantry"), strings.Contains(stem, "mauser"):
		// However many it carries, a squad makes one such attack.
		if !slices.ContainsFunc(d.Weapons, func(m Mount) bool { return m.Name == AntiPersonnel }) {
			d.AddWeapon(Mount{Name: AntiPersonnel, Location: Troops, Listed: listed})
		}
	case weapon != nil:
		inBody := strings.Contains(s.text, ":body")
		d.AddWeapon(Mount{
			Name: weapon.Name, Location: Troops, OneShot: oneShot, Listed: listed,
			Lone: strings.Contains(s.text, ":sswm"), Pack: weapon.Is(Missile) && inBody, InBody: inBody,
		})
	case fed != nil && fed.Shots > 0:
		d.AddBin(Bin{Weapon: fed.Name, Location: Troops, Size: s.volleys(), Listed: listed})
	case gear == nil:
		return false
	default:
		if gear.Is(JumpBooster) && d.Jump > 0 && !d.Carries(JumpBooster) {
			d.Jump++
		}
		d.AddGear(gear.Name, Troops)
	}
	return true
}

var shotsMark = regexp.MustCompile(`:shots(\d{1,3})#`)

// volleys is how often a suit's launcher fires from one bin: twice, where the file does not say.
func (s Spelling) volleys() int {
	if mark := shotsMark.FindStringSubmatch(s.text); mark != nil {
		n, _ := strconv.Atoi(mark[1]) // the pattern allows only digits
		return n
	}
	if strings.Contains(s.Stem, "oneshot") {
		return 1
	}
	return 2
}

// Finish completes a design once all its items are installed.
func (d *Design) Finish() {
	d.adoptExtras()
	d.matchLoads()
	d.mountMasterTAGs()
}

// mountMasterTAGs adds the TAG that is built into each C3 master. It has no weight or slot of its own.
func (d *Design) mountMasterTAGs() {
	mounted := 0
	for _, m := range d.Weapons {
		if m.Name == MasterTAG {
			mounted++
		}
	}
	for _, gear := range d.Gear {
		switch e := gear.Name.Equipment(); {
		case e == nil || !e.Is(C3Master):
		case mounted > 0:
			mounted--
		default:
			d.AddWeapon(Mount{Name: MasterTAG, Location: gear.Location})
		}
	}
}

// matchLoads joins up what the file lists apart: Artemis IV with its launchers, and ammunition with its weapon.
func (d *Design) matchLoads() {
	d.linkArtemis()
	for i := range d.Bins {
		b := &d.Bins[i]
		if mounted := func(m Mount) bool { return m.Name == b.Weapon }; !slices.ContainsFunc(d.Weapons, mounted) {
			// Some files load a Clan weapon from the Inner Sphere's bin, or the reverse.
			for _, m := range d.Weapons {
				if m.Name.SharesAmmo(b.Weapon) {
					b.Weapon = m.Name
				}
			}
		}
	}
	for _, m := range d.Weapons {
		guided := func(b Bin) bool { return b.Weapon == m.Name && b.Munition == ArtemisCapable }
		if !m.Artemis || slices.ContainsFunc(d.Bins, guided) {
			continue
		}
		// Older files do not mark Artemis ammunition.
		for i, b := range d.Bins {
			if b.Weapon == m.Name && b.Munition == Standard {
				d.Bins[i].Munition = ArtemisCapable
			}
		}
	}
}

// linkArtemis gives each Artemis IV that has no launcher yet the first free one in its location.
func (d *Design) linkArtemis() {
	linked := map[Location]int{}
	for _, m := range d.Weapons {
		if m.Artemis {
			linked[m.Location]++
		}
	}
	for _, gear := range d.Gear {
		if gear.Equipment().Kind != Artemis {
			continue
		}
		if linked[gear.Location] > 0 {
			linked[gear.Location]--
			continue
		}
		if i := slices.IndexFunc(d.Weapons, func(m Mount) bool {
			return m.Location == gear.Location && !m.Artemis && m.Weapon().CanLoad(ArtemisCapable) == nil
		}); i >= 0 {
			d.Weapons[i].Artemis = true
		}
	}
}

// SharesAmmo reports whether two weapons are versions of one: Inner Sphere and Clan, or a prototype and its successor.
func (n WeaponName) SharesAmmo(other WeaponName) bool { return n.plain() == other.plain() }

func (n WeaponName) plain() string {
	return strings.TrimSuffix(strings.TrimPrefix(string(n), "Clan "), " Prototype")
}
