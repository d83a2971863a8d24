package combat

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/unit"
)

// Cooling is the heat that the 'Mech sheds each turn. Sinks under water work twice, for up to 6 more.
func (f *Fighter) Cooling() int {
	dry := f.Damage.Cooling(f.Design)
	wet := 0
	switch {
	case f.submerged(unit.Head):
		wet = dry
	case f.Depth > 0:
		wet = f.frame().legSinks() * either(f.Design.DoubleSinks, 2, 1)
	}
	return dry + min(wet, 6)
}

// heatSum itemises the heat at the end of the turn, before it is kept from going below 0.
func (f *Fighter) heatSum(weapons, outside int) rules.Modifiers {
	const mostOutside = 15
	t := newTally("was", f.Heat)
	t.add("movement", f.Move.Heat())
	t.add("weapons and effort", f.Turn.Heat+weapons)
	if f.Cloaked {
		t.add("stealth", f.CloakHeat())
	}
	t.addIf(!f.Shutdown, "engine hits", 5*f.hits(unit.SlotEngine))
	t.add("outside heat", min(mostOutside, f.Turn.OutsideHeat+outside))
	t.add("temperature", f.Weather.Heat())
	t.add("heat sinks", -f.Cooling())
	return t.number()
}

// HeatAfter is the heat that the unit would end the turn on, if it made this much more.
func (f *Fighter) HeatAfter(weaponHeat int) int {
	if !f.isMech() {
		return 0
	}
	return max(0, f.heatSum(weaponHeat, f.Burning).Total())
}

// HeatEffects lists what a level of heat does, for a preview.
func HeatEffects(heat int) []string {
	var effects []string
	add := func(level int, text string) {
		if level > 0 {
			effects = append(effects, text)
		}
	}
	slow, blur := heatSlowing(heat), heatBlurring(heat)
	add(slow, rules.Modifiers{{Name: "MP", Value: -slow}}.String())
	add(blur, rules.Modifiers{{Name: "to-hit", Value: blur}}.String())
	add(shutdownNumber(heat), either(heat >= alwaysShutsDown, "shutdown", "shutdown roll "+Itemise(plain(shutdownNumber(heat)))+"+"))
	add(ammoNumber(heat), "ammunition roll "+Itemise(plain(ammoNumber(heat)))+"+")
	return effects
}

const alwaysShutsDown = 30

func heatSlowing(heat int) int  { return reached(heat, 5, 10, 15, 20, 25) }
func heatBlurring(heat int) int { return reached(heat, 8, 13, 17, 24) }

// avoidNumber is 4 at the first threshold and 2 more at each after it, or 0 below them.
func avoidNumber(heat int, thresholds ...int) int {
	level := reached(heat, thresholds...)
	return either(level > 0, 2+2*level, 0)
}

func shutdownNumber(heat int) int {
	return either(heat >= alwaysShutsDown, 13, avoidNumber(heat, 14, 18, 22, 26))
}

func ammoNumber(heat int) int { return avoidNumber(heat, 19, 23, 28) }

func plain(number int) rules.Modifiers { return rules.Modifiers{{Name: "heat", Value: number}} }

// HeatPhase adds up a 'Mech's heat, with that from outside such as a fire, and
// rolls for its effects. EndPhase then makes the piloting roll for a shutdown.
func (r *Referee) HeatPhase(f *Fighter, outside int) {
	if !f.isMech() || f.Destroyed() {
		return
	}
	rule := r.begin(f, "heat")
	sum, before := f.heatSum(0, outside), f.Heat
	sum = sum.With("coolant pod", -rule.flushCoolant(sum.Total()))
	f.Heat = max(0, sum.Total())
	f.Turn.Heat, f.Turn.OutsideHeat = 0, 0
	rule.log(HeatSettled{Unit: f.Tag, Was: before, Changes: sum[1:], Heat: f.Heat})
	if f.Heat >= 14 && f.Heat > before {
		rule.major(Overheated{Unit: f.Tag, Heat: f.Heat})
	}
	rollShutdown(rule)
	d := uncredited(rule)
	d.cookOff(infernoRoll, avoidNumber(f.Heat, 10, 14, 19, 23, 28), true)
	d.cookOff(ammunitionRoll, ammoNumber(f.Heat), false)
	if f.hits(unit.SlotLifeSupport) > 0 && !f.Destroyed() {
		d.hurtPilot(reached(f.Heat, 15, 25), noLifeSupport)
		d.hurtPilot(either(f.submerged(unit.Head), 1, 0), noAir)
	}
}

func rollShutdown(rule ruling) {
	f := rule.f
	number := shutdownNumber(f.Heat)
	purpose := Purpose{Roll: either(f.Shutdown, restartRoll, shutdownRoll)}
	runs := number == 0 || rule.test(purpose, plain(number), either(f.Shutdown, NeverSpend, SpendToSurvive))
	switch {
	case runs && f.Shutdown:
		rule.status(restarted)
	case !runs && !f.Shutdown:
		rule.status(shutDown)
		f.Phase.ShutDown = true
		f.upset(shuttingDown, 3)
	}
	f.Shutdown = !runs
}

// cookOff rolls to keep heat from setting off the worst bin: most damage a shot, then the fuller.
func (d mechDamage) cookOff(roll rollKind, number int, infernos bool) {
	f := d.f
	if number == 0 || f.Destroyed() {
		return
	}
	worst, each, rounds := -1, 0, 0
	for bin := range f.Design.Bins {
		load, blast := f.Damage.Ammo(f.Design, bin), f.magazine().roundBlast(bin)
		live := blast*load.Rounds > 0 && f.Damage.BinWorks(f.Design, bin) && (!infernos || load.Munition == unit.Inferno)
		if live && (blast > each || blast == each && load.Rounds > rounds) {
			worst, each, rounds = bin, blast, load.Rounds
		}
	}
	if worst < 0 || d.test(Purpose{Roll: roll}, plain(number), SpendToSurvive) {
		return
	}
	slot, at := unit.Slot{Kind: unit.SlotAmmo, Index: worst}, f.Design.Bins[worst].Location
	if n := slices.Index(f.Design.Section(at).Slots, slot); n >= 0 {
		f.Damage.HitSlot(at, n)
	}
	f.magazine().emptyBin(worst)
	d.explode(at, f.Design.SlotName(slot), each*rounds, true)
	d.settle()
}
