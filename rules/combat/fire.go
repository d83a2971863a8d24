package combat

import (
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/unit"
)

// Outcome is how one attack went.
type Outcome struct {
	// Roll is the to-hit roll, or 0 if the attack was not made.
	Roll   int
	Hit    bool
	Jammed bool
	// Cluster is set where the cluster hits table was read.
	Cluster *Cluster
	Hits    []Hit
	// Damage is the total dealt: to a platoon, in troopers.
	Damage int
	// Burst is what an anti-infantry weapon's dice showed.
	Burst int
	// AimRoll is the roll that keeps an aimed shot on its mark with 6 to 8.
	AimRoll int
	// TargetHeat is what a flamer or infernos added to a 'Mech.
	TargetHeat int
	// Heat and Rounds are what the attack cost.
	Heat, Rounds int
}

// Cluster is one reading of the cluster hits table.
type Cluster struct {
	Roll      int             `json:"roll"`
	Modifiers rules.Modifiers `json:"modifiers,omitzero"`
	Struck    int             `json:"struck"`
	Size      int             `json:"size"`
	// Noun names one of the things counted: a missile, a pellet, a shot or a trooper.
	Noun string `json:"noun"`
}

// String reads "7: 9 missiles of 15 hit".
func (c Cluster) String() string {
	roll := fmt.Sprint(c.Roll)
	if len(c.Modifiers) > 0 {
		roll += " (" + c.Modifiers.String() + ")"
	}
	return fmt.Sprintf("%s: %s of %d hit", roll, rules.Count(c.Struck, c.Noun), c.Size)
}

// Fire resolves attacks that are simultaneous: every weapon is loaded before
// any is rolled, so a unit destroyed by one still makes its own.
// An attack whose Decoy hits is overwritten by it.
func (r *Referee) Fire(attacks ...Attack) []Outcome {
	loaded := make([]bool, len(attacks))
	bins := make([]int, len(attacks))
	for i := range attacks {
		bins[i], loaded[i] = r.load(&attacks[i])
	}
	outcomes := make([]Outcome, len(attacks))
	// TAG goes first, so that semi-guided missiles can follow its mark.
	marks := func(i int) bool { return attacks[i].Weapon.Family == unit.TAG }
	for i := range attacks {
		if loaded[i] && marks(i) {
			outcomes[i] = r.shoot(&attacks[i]).resolve(bins[i])
		}
	}
	var run exchange
	for i := range attacks {
		a := &attacks[i]
		if !loaded[i] {
			continue
		}
		if a.Decoy != nil {
			outcomes[i] = r.divert(a, bins[i])
		}
		if a.Attacker != run.attacker || a.Target != run.target {
			r.sumUp(run)
			run = exchange{attacker: a.Attacker, target: a.Target, firstEvent: len(r.Events)}
		}
		if !marks(i) && !a.drawn {
			outcomes[i] = r.shoot(a).resolve(bins[i])
		}
		run.count(outcomes[i])
	}
	r.sumUp(run)
	return outcomes
}

// FreeFire resolves attacks that do not use up the weapons' turn. Their heat counts in the next Heat Phase.
func (r *Referee) FreeFire(attacks ...Attack) []Outcome {
	fired := make([][]int, len(attacks))
	for i, a := range attacks {
		fired[i] = a.Attacker.Turn.Fired
	}
	for _, a := range attacks {
		a.Attacker.Turn.Fired = nil
	}
	outcomes := r.Fire(attacks...)
	for i, a := range attacks {
		a.Attacker.Turn.Fired = fired[i]
	}
	return outcomes
}

// Discharge pays the heat and ammunition of a shot that has no unit for a target. It rolls nothing.
func (r *Referee) Discharge(f *Fighter, shot Shot) error {
	a, err := chamber(f, shot, r.Settings.RapidFire)
	if err != nil {
		return err
	}
	if why := f.clash(shot.Mount, f.Turn.Fired); why != "" {
		return Bar{Rule: barFault, Unit: f.Tag, Weapon: a.Weapon.Name, Fault: why}
	}
	a.pay()
	r.note(f).log(Discharged{Unit: f.Tag, Weapon: a.Firing(), Heat: a.Heat, Rounds: a.Rounds})
	return nil
}

// exchange is one unit's fire at one target, which the short report gives in a line.
type exchange struct {
	attacker, target    *Fighter
	firstEvent          int
	fired, hits, damage int
}

func (e *exchange) count(o Outcome) {
	e.fired++
	e.hits += either(o.Hit, 1, 0)
	e.damage += o.Damage
}

func (r *Referee) sumUp(e exchange) {
	if e.fired == 0 {
		return
	}
	fact := Exchanged{Unit: e.attacker.Tag, Target: e.target.Tag, Fired: e.fired, Hits: e.hits, Damage: e.target.Toll(e.damage)}
	r.Events = slices.Insert(r.Events, e.firstEvent, Event{Unit: e.attacker.Tag, Fact: fact, Major: true})
}

// load pays an attack's heat and ammunition, and returns the bin that fed it.
func (r *Referee) load(a *Attack) (bin int, ok bool) {
	f, mount := a.Attacker, a.Shot.Mount
	held := ShotHeld{Unit: f.Tag, Target: a.Target.Tag, Weapon: a.Firing(), Number: a.Number}
	switch fault := f.clash(mount, f.Turn.Fired); {
	case a.Number.Total() > 12:
	case a.Rounds > f.Rounds(mount, a.Shot.Munition):
		held.Fault = gunLow
	case fault != "":
		held.Fault = fault
	default:
		return a.pay(), true
	}
	r.note(f).major(held)
	return 0, false
}

// pay marks the weapon as fired, and returns the bin that fed it.
func (a *Attack) pay() (bin int) {
	f, mount := a.Attacker, a.Shot.Mount
	f.Turn.Fired = append(f.Turn.Fired, mount)
	f.Turn.Heat += a.Heat
	if a.Shot.Munition == unit.Incendiary {
		f.Turn.Incendiary = append(f.Turn.Incendiary, mount)
	}
	if a.recoils() {
		f.upset(gaussRecoil, 2-slices.Index(unit.Classes(), f.Design.Class()))
	}
	return f.magazine().spend(mount, a.Shot.Munition, a.Rounds)
}

func (a *Attack) recoils() bool {
	return a.Weapon.Name == "Heavy Gauss Rifle" && a.Attacker.Move.Mode != Still
}

// locks is true of a Streak launcher, which fires only with a lock, unless the target's ECM denies it one.
func (a *Attack) locks() bool {
	return a.Weapon.Family == unit.Streak && !a.Target.Has(unit.StreakJammer)
}

// unload gives back what a Streak launcher paid, since without a lock it does not fire.
func (a *Attack) unload(bin int) {
	f := a.Attacker
	f.Turn.Heat -= a.Heat
	if f.Damage.BinWorks(f.Design, bin) {
		f.Damage.Spend(f.Design, bin, -a.Rounds)
	}
}
