package battletech

import (
	"fmt"
	"strings"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/hex"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
)

// Deploy is where a unit begins: in a hex, dropping into one, or off the map as artillery.
type Deploy struct {
	To hex.Position `json:"to,omitzero"`
	// Drop is the turn in which the unit drops, and Low says that it does so from a low hover.
	Drop int  `json:"drop,omitempty"`
	Low  bool `json:"low,omitempty"`
	// Maps is how many map sheets behind its home edge an artillery unit stands.
	Maps int `json:"maps,omitempty"`
}

// Kind implements battle.Instruction.
func (Deploy) Kind() turn.Kind { return "deploy" }

func (d Deploy) String() string {
	switch {
	case d.Maps > 0:
		return "stand " + rules.Count(d.Maps, "map") + " behind the home edge"
	case d.Low:
		return fmt.Sprintf("drop from low altitude into %s on turn %d", d.To, d.Drop)
	case d.Drop > 0:
		return fmt.Sprintf("drop into %s on turn %d", d.To, d.Drop)
	}
	return "deploy in " + d.To.String()
}

// Tow gives a platoon a field gun, if its regiment has them.
type Tow struct {
	Gun unit.WeaponName `json:"gun"`
}

// Kind implements battle.Instruction.
func (Tow) Kind() turn.Kind { return "tow" }

func (t Tow) String() string { return "bring a field gun: " + string(t.Gun) }

// Move is a unit's movement.
type Move struct {
	hex.Course
	MASC bool `json:"masc,omitempty"`
	// Ramming is a charge or death from above to which the move leads.
	Ramming *Physical `json:"ram,omitempty"`
	// Intent leaves the path to be found when the unit's moment comes. Until then, Course is only a forecast.
	Intent *Intent `json:"intent,omitempty"`
}

// Kind implements battle.Instruction.
func (Move) Kind() turn.Kind { return "move" }

func (m Move) String() string {
	text := m.way()
	if m.Intent != nil {
		text = m.Intent.String()
	} else if len(m.Steps) > 0 {
		text += ", to " + m.To.String()
	}
	if m.Ramming != nil {
		text += ", then " + m.Ramming.String()
	}
	return text
}

// way gives the move as it would be typed.
func (m Move) way() string {
	if m.MASC {
		return "masc " + m.Course.String()
	}
	return m.Course.String()
}

// Weapon is one that a fire order names, and how it is to be fired.
type Weapon struct {
	combat.Shot
	Name unit.WeaponName `json:"name"`
}

// weaponsText gives "2 Medium Lasers, Rotary AC/5 ×6, AC/10 (precision)".
func weaponsText(weapons []Weapon) string {
	var kinds []Weapon
	count := map[Weapon]int{}
	for _, w := range weapons {
		w.Mount = 0
		if count[w] == 0 {
			kinds = append(kinds, w)
		}
		count[w]++
	}
	items := make([]string, len(kinds))
	for i, w := range kinds {
		items[i] = string(w.Name)
		if count[w] > 1 {
			items[i] = rules.Count(count[w], items[i])
		}
		items[i] += w.load()
	}
	return strings.Join(items, ", ")
}

// load gives what follows the weapon's name: " ×6", " (precision)", or nothing for a plain shot.
func (w Weapon) load() (text string) {
	if w.Shots > 1 {
		text += fmt.Sprintf(" ×%d", w.Shots)
	}
	if w.Munition != unit.Standard {
		text += fmt.Sprintf(" (%s)", w.Munition)
	}
	if w.Heat {
		text += " (heat)"
	}
	return text
}

// Fire is a unit's weapon attack. With no Target and no Hex, it holds its fire, unless it is AtWill.
type Fire struct {
	Target turn.Tag `json:"target,omitempty"`
	// Then are the targets to try, in order, if there is no fair shot at Target.
	Then []turn.Tag `json:"then,omitempty"`
	// AtWill takes the best target there is. So does an order given ahead that has no shot at those it names, unless it is for them Only.
	AtWill bool `json:"at-will,omitempty"`
	Only   bool `json:"only,omitempty"`
	// Hex is one to set alight or to shoot down, in place of a target.
	Hex hex.Coord `json:"hex,omitzero"`
	// Fallback takes the weapons that have no shot at Target.
	Fallback turn.Tag `json:"fallback,omitempty"`
	// Second makes this a further order, beside the unit's first.
	Second bool `json:"second,omitempty"`
	// Weapons are those that fire. With none named, all that bear do, within a safe heat.
	Weapons []Weapon `json:"with,omitempty"`
	// Shots, Ammo and Aim apply to each weapon that can use them.
	Shots int           `json:"shots,omitempty"`
	Ammo  unit.Munition `json:"ammo,omitempty"`
	Aim   unit.Location `json:"aim,omitempty"`
	// Heat is the most that the 'Mech may end the turn on, and Worst the highest number worth ammunition.
	Heat        *int `json:"heat,omitempty"`
	Worst       int  `json:"worst,omitempty"`
	Searchlight bool `json:"searchlight,omitempty"`
	// Chosen is the weapon that takes a modifier which only one attack may have. With none, the heaviest does.
	Chosen *Weapon `json:"chosen,omitempty"`
	// Discretion leaves the bursts and munitions to the gunner.
	Discretion bool `json:"discretion,omitempty"`
}

// secondSlot lets a second fire order stand beside the first.
const secondSlot = "second"

// Kind implements battle.Instruction.
func (Fire) Kind() turn.Kind { return "fire" }

func (f Fire) String() string {
	words := []string{"fire at " + string(f.Target)}
	switch {
	case f.Hex != hex.Coord{}:
		words[0] = "fire at hex " + f.Hex.String()
	case f.holds():
		return "hold fire"
	case f.Target == "":
		words[0] = "fire at the best target"
	}
	for _, tag := range f.Then {
		words = append(words, "failing that "+string(tag))
	}
	add := func(given bool, format string, arg any) {
		if given {
			words = append(words, fmt.Sprintf(format, arg))
		}
	}
	add(f.AtWill && f.Target != "", "%s", "failing that the best target")
	add(f.Only, "%s", "at no other")
	add(len(f.Weapons) > 0, "with %s", weaponsText(f.Weapons))
	add(f.Shots > 0, "%s", rules.Count(f.Shots, "shot"))
	add(f.Ammo != unit.Standard, "%s ammunition", f.Ammo)
	add(f.Aim != "", "aiming at the %s", f.Aim)
	add(f.Fallback != "", "or else at %s", f.Fallback)
	if f.Heat != nil {
		add(true, "up to heat %d", *f.Heat)
	}
	add(f.Worst > 0, "no ammunition on worse than %d", f.Worst)
	if f.Chosen != nil {
		add(true, "its one best shot with %s", combat.GunLabel(f.Chosen.Mount, string(f.Chosen.Name)))
	}
	add(f.Searchlight, "%s", "searchlight on")
	return strings.Join(words, ", ")
}

// Physical is a physical attack. In a movement window, a charge or death from above finds its own way to the target.
// With no Target, it is made at whichever enemy is within reach.
type Physical struct {
	Blow   combat.BlowKind `json:"blow"`
	Target turn.Tag        `json:"target"`
	// Limb is hex.Left or hex.Right. Left empty, it is both fists or the better leg.
	Limb hex.Arc `json:"limb,omitempty"`
}

// Kind implements battle.Instruction.
func (Physical) Kind() turn.Kind { return "physical" }

func (p Physical) String() string {
	if p.Blow == combat.BrushOff && p.Target == "" {
		return strings.TrimSpace(fmt.Sprintf("%s %s of iNarc pods", p.Limb, p.Blow))
	}
	if p.Target == "" {
		return strings.TrimSpace(fmt.Sprintf("%s %s if an enemy is in reach", p.Limb, p.Blow))
	}
	return strings.TrimSpace(fmt.Sprintf("%s %s on %s", p.Limb, p.Blow, p.Target))
}

func (p Physical) ramming() bool { return p.Blow == combat.Charge || p.Blow == combat.DeathFromAbove }

// Unjam spends the turn clearing jams.
type Unjam struct{}

// Kind implements battle.Instruction.
func (Unjam) Kind() turn.Kind { return "unjam" }

func (Unjam) String() string { return "clear jams" }

// Spot directs indirect fire and artillery. With no Target, it serves the first friend that asks.
type Spot struct {
	Target turn.Tag `json:"target,omitempty"`
}

// Kind implements battle.Instruction.
func (Spot) Kind() turn.Kind { return "spot" }

func (s Spot) String() string { return strings.TrimSpace("spot " + string(s.Target)) }

// Bombard fires a unit's artillery at a hex.
type Bombard struct {
	At hex.Coord `json:"at"`
	// Homing asks for rounds that seek a unit marked by TAG.
	Homing bool `json:"homing,omitempty"`
}

// Kind implements battle.Instruction.
func (Bombard) Kind() turn.Kind { return "artillery" }

func (b Bombard) String() string {
	if b.Homing {
		return "send homing rounds toward " + b.At.String()
	}
	return "shell " + b.At.String()
}

// rewrite puts a checked instruction in an order's place.
func rewrite(o *turn.Order, instruction battle.Instruction) {
	fresh := battle.NewOrder(o.Unit, instruction)
	o.Kind, o.Text, o.Data = fresh.Kind, fresh.Text, fresh.Data
}

// last finds a unit's latest order of one kind.
func last[T battle.Instruction](orders []turn.Order, p *piece) (found T, ok bool) {
	for _, o := range orders {
		if o.Unit == p.tag() {
			if instruction, is := battle.Read[T](o); is {
				found, ok = instruction, true
			}
		}
	}
	return found, ok
}
