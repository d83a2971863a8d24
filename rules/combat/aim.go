package combat

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/unit"
)

// Shot is how one weapon is to be fired.
type Shot struct {
	Mount int `json:"mount"`
	// Munition is the one asked for. With no standard rounds left, Standard means whatever is loaded.
	Munition unit.Munition `json:"munition,omitempty"`
	Shots    int           `json:"shots,omitempty"` // 0 is one
	Aim      unit.Location `json:"aim,omitempty"`
	// Heat has a flamer heat a 'Mech instead of damaging it.
	Heat bool `json:"heat,omitempty"`
}

// Attack is a declared shot. Its number and strength are fixed, whatever then happens to the attacker.
type Attack struct {
	Attacker, Target *Fighter
	Shot             Shot
	Situation        Situation
	Weapon           *unit.Weapon
	// Number is the target number, gunnery first.
	Number rules.Modifiers
	// Darkness is the part of the Number that comes from dusk or night.
	Darkness int
	Bracket  Bracket
	Heat     int
	Rounds   int
	// Decoy is the attack that its missiles make first, on a friend whose Nemesis pod draws them.
	Decoy *Attack

	// drawn is true of such an attack on a friend.
	drawn  bool
	volley volley
	// table is where its hits on a 'Mech are rolled.
	table Table
}

// Aim works out a weapon attack without dice, or returns the Bar that forbids it.
// Arcs and line of sight are the caller's.
func Aim(attacker, target *Fighter, shot Shot, s Situation, rapid campaign.RapidFire) (Attack, error) {
	a, err := chamber(attacker, shot, rapid)
	if err != nil {
		return Attack{}, err
	}
	s.Cover = s.Cover && !s.PointBlank && target.standing()
	a.Target = target
	a.Situation = s
	if err := a.checkWater(); err != nil {
		return Attack{}, err
	}
	if err := a.checkReach(); err != nil {
		return Attack{}, err
	}
	if err := a.checkAim(rapid); err != nil {
		return Attack{}, err
	}
	a.Bracket = BracketAt(a.Weapon.Ranges, s.Range)
	a.volley = a.makeVolley()
	if s.C3Range > 0 && !s.Indirect {
		a.Bracket = min(a.Bracket, BracketAt(a.Weapon.Ranges, s.C3Range))
	}
	a.Number = a.tally(attacker.Design.Weapons[shot.Mount].Location)
	return a, nil
}

// chamber begins an attack with what needs no target: the weapon, its load and its cost.
func chamber(f *Fighter, shot Shot, rapid campaign.RapidFire) (Attack, error) {
	gun, err := f.ready(shot.Mount)
	if err != nil {
		return Attack{}, err
	}
	shot.Shots = either(shot.Shots == 0, 1, shot.Shots)
	if shot.Munition == unit.Standard && gun.Rounds > 0 && !slices.Contains(gun.Munitions, unit.Standard) {
		shot.Munition = gun.Munitions[0]
	}
	a := Attack{Attacker: f, Shot: shot, Weapon: gun.Weapon.Firing(shot.Munition)}
	a.Heat = either(f.isMech(), a.Weapon.Heat*shot.Shots, 0)
	a.Rounds = either(a.Weapon.Shots > 0, shot.Shots, 0)
	return a, a.checkLoad(rapid)
}

// odds is the chance to hit, from 0 to 1.
func (a Attack) odds() float64 { return Odds(a.Number.Total()) }

// Expected is the mean damage, misses included. Against a platoon it is in troopers.
func (a Attack) Expected() float64 { return a.odds() * a.meanDamage() }

// JamsOn is the highest to-hit roll that jams the weapon, or 0.
func (a Attack) JamsOn() int {
	return max(a.Weapon.Jams, either(a.Shot.Shots > 1, 1+a.Shot.Shots/2, 0))
}

// Firing is the weapon and how it is fired.
func (a Attack) Firing() Firing {
	return Firing{Mount: a.Shot.Mount, Name: a.Weapon.Name, Shots: a.Shot.Shots, Munition: a.Shot.Munition}
}

// Name is the weapon and how it is fired, in words.
func (a Attack) Name() string { return a.Firing().String() }

// Bursts lists the numbers of shots that a weapon may fire in a turn, fewest first.
func Bursts(w *unit.Weapon, rapid campaign.RapidFire) []int {
	bursts := []int{1}
	for shots := 2; shots <= w.Rapid; shots++ {
		if shots%2 == 0 || rapid == campaign.TotalWarfare {
			bursts = append(bursts, shots)
		}
	}
	return bursts
}

func (a *Attack) checkLoad(rapid campaign.RapidFire) error {
	w, shot := a.Weapon, a.Shot
	if shot.Munition != unit.Standard && !slices.Contains(w.Munitions(), shot.Munition) {
		return Bar{Rule: barMunition, Weapon: w.Name, Munition: shot.Munition}
	}
	if shot.Shots != 1 && !slices.Contains(Bursts(w, rapid), shot.Shots) {
		return refuseBurst(w, shot.Shots, rapid)
	}
	if shot.Heat && !w.Is(unit.HeatCausing) {
		return Bar{Rule: barNoFlamer, Weapon: w.Name}
	}
	if w.Shots == 0 {
		return nil
	}
	if left := a.Attacker.Rounds(shot.Mount, shot.Munition); left < shot.Shots {
		return Bar{Rule: barRounds, Unit: a.Attacker.Tag, Weapon: w.Name, Munition: shot.Munition, Limit: left}
	}
	return nil
}

func refuseBurst(w *unit.Weapon, shots int, rapid campaign.RapidFire) error {
	if w.Rapid == 0 {
		return Bar{Rule: barNoBurst, Weapon: w.Name}
	}
	rule := either(slices.Contains(Bursts(w, campaign.TotalWarfare), shots), barOddBurst, barBurst)
	return Bar{Rule: rule, Weapon: w.Name, Asked: shots, Bursts: Bursts(w, rapid)}
}

func (a *Attack) checkReach() error {
	w, s := a.Weapon, a.Situation
	switch {
	case w.Family == unit.AntiMissile:
		return Bar{Rule: barAntiMissile, Weapon: w.Name}
	case w.Family == unit.Artillery:
		return Bar{Rule: barArtillery, Weapon: w.Name}
	case w.Is(unit.PointBlank) && s.Range > 1:
		return Bar{Rule: barPointBlank, Weapon: w.Name}
	case s.Range > w.Long:
		return Bar{Rule: barTooFar, Weapon: w.Name, Asked: s.Range, Limit: w.Long}
	case s.Range < 0, s.Range == 0 && !a.Attacker.Design.Kind.IsTroops() && !w.Is(unit.PointBlank):
		return Bar{Rule: barTooNear, Weapon: w.Name}
	case s.Indirect && !w.Lobbed():
		return Bar{Rule: barIndirect, Weapon: w.Name}
	case s.Nemesis != "" && a.FollowsNemesis():
		return Bar{Rule: barNemesis, Unit: s.Nemesis}
	}
	return nil
}

// guided reports whether a targeting computer can help this attack.
func (a *Attack) guided() bool {
	return a.Weapon.DirectFire() && a.Shot.Munition != unit.ClusterShot &&
		(a.Shot.Aim == "" || !a.Weapon.Is(unit.Pulse)) && a.Attacker.Has(unit.TargetingComputer)
}

func (a *Attack) checkAim(rapid campaign.RapidFire) error {
	at, w, target := a.Shot.Aim, a.Weapon, a.Target
	switch {
	case at == "":
		return nil
	case target.Design.Kind.IsTroops(), a.Attacker.Design.Kind.IsTroops():
		return Bar{Rule: barAimTroops}
	case w.Is(unit.Missile), w.Family == unit.FragmentPod, a.Shot.Munition == unit.ClusterShot:
		return Bar{Rule: barAimCluster}
	case a.Shot.Shots > 1 && rapid == campaign.TotalWarfare:
		return Bar{Rule: barAimBurst}
	case a.Shot.Shots > 1 && !a.guided():
		return Bar{Rule: barAimUnguidedBurst}
	case !slices.Contains(exposed(target, a.Situation), at):
		return Bar{Rule: barAimHidden, Places: exposed(target, a.Situation)}
	case target.Immobile():
		return nil
	case w.Is(unit.Pulse), !w.DirectFire():
		return Bar{Rule: barAimWeapon, Weapon: w.Name}
	case !a.guided():
		return Bar{Rule: barAimUnguided}
	case at == unit.Head:
		return Bar{Rule: barAimHead}
	}
	return nil
}

// exposed lists the locations that can be aimed at.
func exposed(target *Fighter, s Situation) []unit.Location {
	var locations []unit.Location
	for _, section := range target.Design.Sections {
		l := section.Location
		facing := target.isMech() || l == unit.Turret || l == unit.Rotor || l == s.Side.hull()
		if facing && !target.lost(l) && (!s.Cover || !target.Design.IsLeg(l)) {
			locations = append(locations, l)
		}
	}
	return locations
}

func (a *Attack) tally(mountedAt unit.Location) rules.Modifiers {
	f, target, s, munition := a.Attacker, a.Target, a.Situation, a.Shot.Munition
	t := f.gunneryTally(a.Weapon)
	a.tallyRange(t)
	t.attackerMovement(f)
	if !s.PointBlank {
		t.targetMovement(target, munition == unit.Precision)
		t.terrain(target, s)
	}
	t.targetPosture(f, target, s.Range)
	a.Darkness = t.darkness(s, munition == unit.Incendiary)
	sight := f.Form.InDarkness(a.Darkness)
	t.addAll(sight)
	a.Darkness += sight.Total()
	t.addAll(a.WeatherToHit(f.Weather))
	t.attackerState(f, mountedAt)
	t.add("secondary target", int(s.Secondary))
	t.addIf(s.Spotting, "also spotting", 1)
	if s.Indirect {
		t.indirect(s)
	}
	t.concealment(f, target, a.Bracket)
	t.addIf(target.HasBeacon(unit.Standard) && a.seeks() && !s.Indirect && !a.jammed(), "iNarc homing pod", -1)
	t.add(either(a.Weapon.Is(unit.Pulse), "pulse laser", string(a.Weapon.Name)), a.Weapon.ToHit)
	t.addIf(munition == unit.ClusterShot, "cluster shot", -1)
	t.addIf(munition == unit.ArmorPiercing, "armor-piercing ammunition", 1)
	t.addIf(a.flak() && target.airborne(), "flak", -2)
	switch {
	case a.Shot.Aim == unit.Head:
		t.add("aimed at the head", 3)
	case a.Shot.Aim != "" && !target.Immobile():
		t.add("aimed with targeting computer", 3)
	default:
		t.addIf(target.Immobile(), "target immobile", -4)
		t.addIf(a.guided(), "targeting computer", -1)
	}
	t.addAll(s.Extra)
	return t.number()
}

// flak is true of a flak weapon, unless it is an LB-X firing slugs.
func (a *Attack) flak() bool {
	return a.Weapon.Is(unit.Flak) && (a.Weapon.Family != unit.LBX || a.Shot.Munition == unit.ClusterShot)
}

func (a *Attack) tallyRange(t *tally) {
	w, hexes := a.Weapon, a.Situation.Range
	name := a.Bracket.String()
	if a.Bracket != BracketAt(w.Ranges, hexes) {
		name += " by C3"
	}
	t.bracket(name, a.Bracket, a.Target)
	t.addIf(w.Min > 0 && hexes <= w.Min, "minimum range", w.Min-hexes+1)
	t.addIf(hexes == 0 && w.Family == unit.SmallArms, "same hex", -2)
}
