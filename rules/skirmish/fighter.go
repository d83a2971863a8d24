package skirmish

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/character"
	"adjutant/rules/turn"
)

// reach is the distance in metres at which two fighters can strike each other.
const reach = 1

// Fighter is one person's part in a skirmish.
type Fighter struct {
	// Sheet is a copy, which takes the wounds and spends the ammunition. Came says how it stood at the start.
	Sheet *character.Character `json:"sheet"`
	Came  Came                 `json:"came,omitzero"`
	// At is in metres from where the attackers began.
	At         int    `json:"at"`
	InCover    bool   `json:"in-cover,omitempty"`
	Hand       string `json:"hand,omitempty"`
	Initiative int    `json:"initiative,omitempty"`
	// Running and Evading last until the fighter next acts. Whoever is Fleeing leaves when the round ends.
	Running bool `json:"running,omitempty"`
	Evading bool `json:"evading,omitempty"`
	Fleeing bool `json:"fleeing,omitempty"`
	// Aimed counts the actions spent on aiming at AimsAt.
	Aimed  int      `json:"aimed,omitempty"`
	AimsAt turn.Tag `json:"aims-at,omitempty"`
	// Braced is set while a suit's motive system is off.
	Braced    bool `json:"braced,omitempty"`
	Surprised bool `json:"surprised,omitempty"`
	Stunned   bool `json:"stunned,omitempty"`
	// Worn says, by its name, how far each armor's values have been lowered.
	Worn map[string]int `json:"worn,omitempty"`
	// Tended marks one who is dying, and whom first aid will keep alive.
	Tended bool `json:"tended,omitempty"`
	Dead   bool `json:"dead,omitempty"`
	// Used lists the skills that have succeeded.
	Used []character.SkillName `json:"used,omitempty"`
}

// Came is what a fighter brought to the fight.
type Came struct {
	Wounds    int `json:"wounds,omitempty"`
	Fatigue   int `json:"fatigue,omitempty"`
	EdgeSpent int `json:"edge-spent,omitempty"`
}

func (f *Fighter) clone() *Fighter {
	c := *f
	c.Sheet = f.Sheet.Clone()
	c.Worn = maps.Clone(f.Worn)
	c.Used = slices.Clone(f.Used)
	return &c
}

// newWounds lists those taken in this fight.
func (f *Fighter) newWounds() []character.Wound { return f.Sheet.Wounds[f.Came.Wounds:] }

// Weapon is what the fighter has in hand.
func (f *Fighter) Weapon() character.Gear {
	if gear := (character.Item{Name: f.Hand}).Gear(); gear.Weapon != nil {
		return gear
	}
	return f.Sheet.BareHands()
}

// meleeWeapon is what the fighter strikes with. A gun is no help.
func (f *Fighter) meleeWeapon() character.Gear {
	if gear := f.Weapon(); !gear.IsGun() {
		return gear
	}
	return f.Sheet.BareHands()
}

// pace is a rate of movement.
type pace int

const (
	walking pace = iota
	running
	sprinting
)

// speed is the metres of one move. The rates, and halving them for an encumbering load, are a house rule.
func (f *Fighter) speed(p pace) int {
	const runningAdds = 10
	sheet := f.Sheet
	metres := sheet.Value(character.STR) + sheet.Value(character.RFL)
	if p >= running {
		metres += runningAdds + sheet.Best("Running").Bonus
	}
	if p == sprinting {
		metres *= 2
	}
	suitName, suit := sheet.WornSuit()
	metres += suit.Movement
	if suitName == "" && slices.ContainsFunc(sheet.Weapons(), func(g character.Gear) bool { return g.Encumbering }) {
		metres /= 2
	}
	if slices.Contains(sheet.Wounds, character.Critical) {
		metres /= 2
	}
	return max(1, metres)
}

// strains reports whether the fighter is in a suit without the skill or the build for it, and so tires by running or melee.
func (f *Fighter) strains() bool {
	const needed = 6
	suit, _ := f.Sheet.WornSuit()
	fit := min(f.Sheet.Value(character.STR), f.Sheet.Value(character.BOD)) >= needed
	return suit != "" && (!fit || !f.Sheet.Skill("Piloting/Battlesuit").Trained)
}

// defence is the base target number of a shot at the fighter.
func (f *Fighter) defence() int {
	switch {
	case f.Surprised, f.Braced:
		return f.Sheet.Defence(character.Unready)
	case f.Running:
		return f.Sheet.Defence(character.Running)
	}
	return f.Sheet.Defence(character.Walking)
}

// evasion is what evading adds to the target number of an attack on the fighter.
func (f *Fighter) evasion() rules.Modifiers {
	if !f.Evading {
		return nil
	}
	return rules.Modifiers{}.With("evading", f.Sheet.Best("Acrobatics").Bonus+1)
}

func (f *Fighter) victim(part character.Coverage) character.Victim {
	armor := f.Sheet.ArmorOn(part)
	return character.Victim{Sheet: f.Sheet, Armor: armor, Worn: f.Worn[armor.Name]}
}

// Describe implements battle.RuleSet.
func (g *Game) Describe(_ *battle.Battle, u *battle.Unit) string {
	f := g.Fighters[u.Tag]
	switch {
	case f.Dead:
		return "dead"
	case u.State == battle.Withdrawn:
		return strings.Join(append([]string{"has fled"}, f.hurts()...), ", ")
	case u.State != battle.InPlay:
		return strings.Join(append([]string{f.plight()}, f.hurts()...), ", ")
	}
	parts := []string{f.Weapon().Name}
	if f.Weapon().IsGun() {
		carried := f.Sheet.Carried(f.Weapon())
		carried.Count = 1
		parts[0] = carried.String()
	}
	if worn := f.victim(character.Torso); worn.Worn > 0 {
		parts = append(parts, fmt.Sprintf("%s -%d", worn.Armor.Name, worn.Worn))
	} else if worn.Armor.Name != "" {
		parts = append(parts, worn.Armor.Name)
	}
	return strings.Join(slices.Concat(parts, g.postures(f), f.hurts()), ", ")
}

func (f *Fighter) plight() string {
	switch {
	case !f.Sheet.Failing():
		return "unconscious"
	case f.Tended:
		return "unconscious but stable"
	}
	return "dying"
}

func (g *Game) postures(f *Fighter) (parts []string) {
	for _, posture := range []struct {
		holds bool
		text  string
	}{
		{f.InCover, fmt.Sprintf("in %s cover", g.Scene.Cover)},
		{f.Running && !f.Evading, "running"},
		{f.Evading, "evading"},
		{f.Braced, "braced"},
		{f.Aimed > 0, fmt.Sprintf("aiming at %s", f.AimsAt)},
		{f.Surprised, "surprised"},
		{f.Stunned, "stunned"},
	} {
		if posture.holds {
			parts = append(parts, posture.text)
		}
	}
	return parts
}

func (f *Fighter) hurts() (parts []string) {
	for _, wound := range slices.Backward(character.Wounds()) {
		others := func(w character.Wound) bool { return w != wound }
		if n := len(slices.DeleteFunc(slices.Clone(f.Sheet.Wounds), others)); n > 0 {
			parts = append(parts, rules.Count(n, string(wound)+" wound"))
		}
	}
	if f.Sheet.Fatigue > 0 {
		parts = append(parts, fmt.Sprintf("fatigue %d", f.Sheet.Fatigue))
	}
	return parts
}
