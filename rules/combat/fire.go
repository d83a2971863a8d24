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
	Roll      int
	Modifiers rules.Modifiers
	Struck    int
	Size      int
	Noun      string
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
func (r *Referee) Fire(attacks ...Attack) []Outcome {
	loaded, bins := make([]bool, len(attacks)), make([]int, len(attacks))
	for i := range attacks {
		bins[i], loaded[i] = r.load(&attacks[i])
	}
	outcomes := make([]Outcome, len(attacks))
	var run exchange
	for i := range attacks {
		a := &attacks[i]
		if !loaded[i] {
			continue
		}
		if a.Attacker != run.attacker || a.Target != run.target {
			r.sumUp(run)
			run = exchange{attacker: a.Attacker, target: a.Target, firstEvent: len(r.Events)}
		}
		outcomes[i] = r.shoot(a)
		if a.Weapon.Family == unit.Streak && !outcomes[i].Hit {
			a.unload(bins[i])
			outcomes[i].Heat, outcomes[i].Rounds = 0, 0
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
	a, err := f.chamber(shot, r.Settings.RapidFire)
	if err != nil {
		return err
	}
	if why := f.Clash(shot.Mount, f.Turn.Fired); why != "" {
		return rules.Refuse("The %s of %s %s.", a.Weapon.Name, f.Tag, why)
	}
	a.pay()
	r.log(Attacked, f, "fires its %s", a.Name())
	return nil
}

// exchange is one unit's fire at one target, which the short report gives in a line.
type exchange struct {
	attacker, target    *Fighter
	firstEvent          int
	fired, hits, damage int
}

func (e *exchange) count(o Outcome) {
	e.fired, e.hits, e.damage = e.fired+1, e.hits+either(o.Hit, 1, 0), e.damage+o.Damage
}

func (r *Referee) sumUp(e exchange) {
	if e.fired == 0 {
		return
	}
	result := fmt.Sprintf("%d of %d hit, %s", e.hits, e.fired, e.target.Toll(e.damage))
	if e.hits == 0 {
		result = either(e.fired == 1, "a miss", fmt.Sprintf("%d misses", e.fired))
	}
	r.Events = slices.Insert(r.Events, e.firstEvent, event(Exchanged, e.attacker, true, "fires at %s: %s", e.target.Tag, result))
}

// Toll words damage to the unit, which for a platoon is in troopers.
func (f *Fighter) Toll(damage int) string {
	if f.Design.Kind == unit.Infantry {
		return rules.Count(damage, "trooper")
	}
	return fmt.Sprintf("%d damage", damage)
}

// load pays an attack's heat and ammunition, and returns the bin that fed it.
func (r *Referee) load(a *Attack) (bin int, ok bool) {
	f, mount := a.Attacker, a.Shot.Mount
	why := f.Clash(mount, f.Turn.Fired)
	switch {
	case a.Number.Total() > 12:
		why = "needs " + Itemise(a.Number) + " and cannot hit"
	case a.Rounds > f.Rounds(mount, a.Shot.Munition):
		why = "has too few rounds left"
	}
	if why != "" {
		r.major(Attacked, f, "holds its %s, which %s", a.Name(), why)
		return 0, false
	}
	return a.pay(), true
}

// pay marks the weapon as fired, and returns the bin that fed it.
func (a *Attack) pay() (bin int) {
	f, mount := a.Attacker, a.Shot.Mount
	f.Turn.Fired, f.Turn.Heat = append(f.Turn.Fired, mount), f.Turn.Heat+a.Heat
	if a.Shot.Munition == unit.Incendiary {
		f.Turn.Incendiary = append(f.Turn.Incendiary, mount)
	}
	if a.recoils() {
		f.upset("fired a Heavy Gauss Rifle on the move", 2-slices.Index(unit.Classes(), f.Design.Class()))
	}
	return f.spend(mount, a.Shot.Munition, a.Rounds)
}

func (a *Attack) recoils() bool {
	return a.Weapon.Name == "Heavy Gauss Rifle" && a.Attacker.Move.Mode != Still
}

// unload gives back what a Streak launcher paid, since without a lock it does not fire.
func (a *Attack) unload(bin int) {
	f := a.Attacker
	f.Turn.Heat -= a.Heat
	if f.Damage.BinWorks(f.Design, bin) {
		f.Damage.Spend(f.Design, bin, -a.Rounds)
	}
}

func (r *Referee) shoot(a *Attack) Outcome {
	o := r.rollToHit(a)
	if o.Hit {
		r.deliver(a, &o)
		r.settle(a.Target)
	}
	return o
}

func (r *Referee) rollToHit(a *Attack) Outcome {
	f, target, need := a.Attacker, a.Target, a.Number.Total()
	r.begin(f, fmt.Sprintf("weapon %d", a.Shot.Mount+1))
	o := Outcome{Heat: a.Heat, Rounds: a.Rounds}
	o.Roll = r.toHit(f, target, string(a.Weapon.Name), need, a.meanDamage())
	o.Hit, o.Jammed = o.Roll >= need, o.Roll <= a.JamsOn()
	miss := either(a.Weapon.Family == unit.Streak, "gets no lock", "misses")
	r.log(Attacked, f, "%s at %s: needs %s, rolls %d and %s", a.Name(), target.Tag, Itemise(a.Number), o.Roll, either(o.Hit, "hits", miss))
	if o.Jammed {
		f.Jammed = append(f.Jammed, a.Shot.Mount)
		r.major(Jam, f, "jams its %s%s", a.Weapon.Name, either(Clearable(a.Weapon, r.Settings.RapidFire), "", " for the rest of the battle"))
	}
	return o
}
