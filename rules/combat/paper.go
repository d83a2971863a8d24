package combat

import (
	"cmp"
	"slices"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/dice"
	"adjutant/rules/unit"
)

// Paper is an attack between units whose record sheets the players keep.
type Paper struct {
	Weapon  *unit.Weapon
	Gunnery int
	// Troopers is how many fire a battle armor weapon or small arms. 0 is full strength.
	Troopers int
	Computer bool
	Moved    Mode
	// Shot's munition also stands for Artemis IV on the launcher, or a Narc pod on the target.
	Shot      Shot
	Situation Situation

	// Target is a design of the target's kind. Only its locations and its stealth matter.
	Target          *unit.Design
	TargetMove      Movement
	Prone, Immobile bool

	// Regiment, if set, itemises what the attacker's regiment adds to the attack as aimed.
	Regiment func(Attack) rules.Modifiers
}

// Carrier is the kind of unit that fires a weapon on paper: troops for their own weapons, or else a 'Mech.
func Carrier(w *unit.Weapon) unit.Kind {
	switch {
	case w.Family == unit.SmallArms:
		return unit.Infantry
	case w.Tons == 0:
		return unit.BattleArmor
	default:
		return unit.Mech
	}
}

// Attacker builds a unit that has the weapon and nothing wrong with it.
func (p Paper) Attacker() (*Fighter, error) {
	const squad, largestSquad, platoon, plenty = 4, 6, 28, 100
	w := p.Weapon
	d := &unit.Design{Kind: Carrier(w)}
	switch {
	case d.Kind == unit.Mech && p.Troopers > 0:
		return nil, rules.Refuse("Troopers count only for battle armor weapons and a platoon's small arms, not for the %s.", w.Name)
	case d.Kind == unit.BattleArmor && p.Troopers > largestSquad:
		return nil, rules.Refuse("Battle armor fights in units of 1 to %d troopers.", largestSquad)
	case d.Kind != unit.Mech && p.Computer:
		return nil, rules.Refuse("Troops carry no targeting computer.")
	case d.Kind == unit.BattleArmor:
		d.Sections = unit.Suits(cmp.Or(p.Troopers, squad), 0)
	case d.Kind == unit.Infantry:
		d.Sections = []unit.Section{{Location: unit.Troops, Structure: cmp.Or(p.Troopers, platoon)}}
	}
	d.AddWeapon(unit.Mount{Name: w.Name, Location: unit.Body, Artemis: p.Shot.Munition == unit.ArtemisCapable})
	d.AddBin(unit.Bin{Weapon: w.Name, Location: unit.Body, Munition: p.Shot.Munition, Size: plenty})
	d.Gear = []unit.Gear{{Name: "Artemis IV", Location: unit.Body}}
	if p.Computer {
		d.AddGear("Targeting Computer", unit.Body)
	}
	return &Fighter{Condition: &Condition{}, Tag: "attacker", Design: d, Gunnery: p.Gunnery, Move: Movement{Mode: p.Moved}}, nil
}

func (p Paper) target() (*Fighter, error) {
	f := &Fighter{Condition: &Condition{}, Tag: "target", Design: p.Target, Move: p.TargetMove, Prone: p.Prone, Shutdown: p.Immobile}
	switch {
	case p.Prone && !f.isMech():
		return nil, rules.Refuse("Only a 'Mech can be prone.")
	case p.Immobile && p.TargetMove.Hexes > 0:
		return nil, rules.Refuse("An immobile target has not moved. Leave out its movement.")
	case p.Situation.Cover && !f.standing():
		return nil, rules.Refuse("Only a standing 'Mech has partial cover.")
	}
	if p.Shot.Munition == unit.NarcCapable {
		f.Pods = []unit.Location{p.Target.Sections[0].Location}
	}
	return f, nil
}

// Fire makes the attack as a battle would, as far as finding where each hit lands.
func (p Paper) Fire(roller dice.Roller, settings campaign.Settings) (Attack, Outcome, error) {
	attacker, err := p.Attacker()
	if err != nil {
		return Attack{}, Outcome{}, err
	}
	target, err := p.target()
	if err != nil {
		return Attack{}, Outcome{}, err
	}
	attack, err := Aim(attacker, target, p.Shot, p.Situation, settings.RapidFire)
	if err != nil {
		return Attack{}, Outcome{}, err
	}
	if p.Regiment != nil {
		attack.Number = append(attack.Number, p.Regiment(attack)...)
	}
	r := Referee{Dice: roller, Settings: settings, onPaper: true}
	return attack, r.Fire(attack)[0], nil
}

// Salvo is an artillery attack on paper.
type Salvo struct {
	Number rules.Modifiers
	Flight int
	Roll   int
	Miss   Scatter
}

// Bombard fires an artillery piece at a hex: directly if it is within a map's length.
func (p Paper) Bombard(roller dice.Roller) (Salvo, error) {
	w, hexes := p.Weapon, p.Situation.Range
	f, err := p.Attacker()
	switch {
	case err != nil:
		return Salvo{}, err
	case hexes > w.Maps*MapLength:
		return Salvo{}, rules.Refuse("The %s reaches %d maps, or %d hexes, and the target is %d away.",
			w.Name, w.Maps, w.Maps*MapLength, hexes)
	case p.Shot.Shots > 1, p.Shot.Munition != unit.Standard, p.Shot.Aim != "", p.Shot.Heat:
		return Salvo{}, rules.Refuse("Artillery fires one standard shell at a hex. Leave out the shots, ammunition and aim.")
	}
	direct := hexes <= MapLength
	t := tally(ArtilleryNumber(p.Gunnery, direct, p.Situation.Extra))
	if direct {
		t.attackerMovement(f)
	}
	s := Salvo{Number: t.number(), Flight: Flight(hexes)}
	r := Referee{Dice: roller}
	s.Roll, s.Miss = r.Shell(f, s.Number)
	return s, nil
}

// Notes names the rules that the attack leaves to the players' sheets.
func (a Attack) Notes(o Outcome) []string {
	var notes []string
	add := func(applies bool, note string) {
		if applies {
			notes = append(notes, note)
		}
	}
	w, munition, target := a.Weapon, a.Shot.Munition, a.Target
	struck := func(l unit.Location) bool {
		return slices.ContainsFunc(o.Hits, func(h Hit) bool { return h.Location == l })
	}
	add(a.Attacker.Has(unit.TargetingComputer) && !a.guided(), "A targeting computer does not help this attack.")
	add(munition == unit.Incendiary, "Incendiaries start fires on 5+. A critical hit on this gun this turn explodes one shot.")
	add(a.recoils(), "Having moved, the attacker makes a piloting roll: light +2, medium +1, heavy +0, assault -1.")
	add(o.Hit && w.Family == unit.TAG, "The target is marked for homing rounds this turn.")
	add(o.Hit && w.Family == unit.Narc && target.Design.Kind.IsTroops(), "A Narc pod does not stick to troops.")
	add(o.Hit && w.Family == unit.Narc && target.narced(), "Later LRMs and SRMs add 2 to their cluster rolls, except under ECM.")
	add(munition == unit.SemiGuided, "If TAG has marked the target, leave out its movement.")
	add(o.Hit && munition == unit.HaywirePod, "While the pod stays on, the target's own fire is +1 and it cannot spot.")
	add(o.Hit && munition == unit.ECMPod, "While the pod stays on, the target is as if under enemy ECM.")
	add(o.Hit && munition == unit.NemesisPod, "While the pod stays on, it draws the guided missiles of the target's friends.")
	add(w.House, unit.HouseWeaponNote)
	add(o.Hit && w.Family == unit.PopUpMine, "A mine does its damage only if its critical roll comes to nothing.")
	add(o.Hit && munition == unit.Inferno && target.Design.Kind == unit.BattleArmor, "Every three infernos kill one trooper.")
	add(o.Damage > 0 && struck(unit.Head), "Each head hit is also a hit on the pilot.")
	add(o.Damage > 0 && struck(unit.Rotor), "A rotor takes a tenth of the damage, rounded up, and each hit costs 1 MP.")
	add(struck(unit.Turret), "With no turret, a turret hit strikes the side attacked.")
	add(o.Damage > 0 && target.Design.Kind == unit.BattleArmor, "If a trooper is already dead, roll 1D6 again for that hit.")
	add(o.Damage >= 20 && target.standing(), "20 or more damage in a phase forces a piloting roll at +1.")
	return notes
}
