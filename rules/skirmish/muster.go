package skirmish

import (
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/character"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// MostASide is how many can fight on one side.
const MostASide = 12

// Recruit is someone who comes to a skirmish.
type Recruit struct {
	// Character is 0 for a stock opponent.
	Character rules.SheetID
	// Owner gives the orders. With none, the side's commanders or the bot do.
	Owner rules.UserID
	Sheet *character.Character
}

// New musters a skirmish, and gives its two sides for the engine. The attackers may be none, and join later.
func New(scene Scene, attackers, defenders []Recruit) (*Game, [][]battle.Entrant, error) {
	if len(defenders) == 0 {
		return nil, nil, rules.Refuse("Say whom they fight: give a number in guard:, thug:, trooper: or assassin:, or names in against:.")
	}
	g := &Game{Scene: scene, Fighters: map[turn.Tag]*Fighter{}}
	sides := [][]battle.Entrant{{{Force: battle.Force{Name: "The party"}, Open: true}}, {{Force: battle.Force{Name: "The opposition"}}}}
	var mustered []rules.SheetID
	for i, recruits := range [][]Recruit{attackers, defenders} {
		for n, recruit := range recruits {
			if recruit.Character != 0 && slices.Contains(mustered, recruit.Character) {
				return nil, nil, rules.Refuse("%s is named twice. A character fights once, on one side.", recruit.Sheet.Name)
			}
			mustered = append(mustered, recruit.Character)
			u, err := g.enlist(battle.Roles()[i], n, recruit)
			if err != nil {
				return nil, nil, err
			}
			sides[i][0].Units = append(sides[i][0].Units, u)
		}
	}
	return g, sides, nil
}

// Join brings one more into a skirmish, at their side's starting place. They act last in a round that has begun.
func (g *Game) Join(b *battle.Battle, role regiment.Role, recruit Recruit) (Joined, error) {
	if err := b.TakesOrders(); err != nil {
		return Joined{}, err
	}
	u, err := g.enlist(role, len(b.UnitsOf(role)), recruit)
	if err != nil {
		return Joined{}, err
	}
	b.Staff().Enlist(role, u)
	return Joined{Unit: u.Ref(), Side: role}, nil
}

// enlist adds the fighter who comes after so many others of a side.
func (g *Game) enlist(role regiment.Role, after int, recruit Recruit) (battle.Unit, error) {
	sheet := recruit.Sheet
	switch err := sheet.MayTakeSeat(); {
	case err != nil:
		return battle.Unit{}, err
	case sheet.Overcome():
		return battle.Unit{}, rules.Refuse("%s is too badly hurt or worn out to fight.", sheet.Name)
	case after >= MostASide:
		return battle.Unit{}, rules.Refuse("A side has at most %d fighters.", MostASide)
	}
	f := &Fighter{Sheet: sheet.OnFoot(), Came: Came{Wounds: len(sheet.Wounds), Fatigue: sheet.Fatigue, EdgeSpent: sheet.EdgeSpent}}
	f.Hand = f.firstWeapon(g.Scene.Metres)
	letter := "A"
	if role == regiment.Defender {
		letter, f.At = "B", g.Scene.Metres
	}
	tag := turn.Tag(fmt.Sprint(letter, after+1))
	g.Fighters[tag] = f
	return battle.Unit{Tag: tag, Name: sheet.Name, Owner: recruit.Owner, Character: recruit.Character}, nil
}

// firstWeapon is the heaviest loaded gun that is in range, or else the first weapon on the sheet.
func (f *Fighter) firstWeapon(metres int) (name string) {
	best := -1
	for _, gear := range f.Sheet.WeaponsAtHand() {
		weight := 0
		if gear.IsGun() && f.Sheet.Rounds(gear) > 0 && metres <= gear.Weapon.Ranges[2] {
			weight = gear.Weapon.Dice + gear.Weapon.Piercing
		}
		if weight > best {
			name, best = gear.Name, weight
		}
	}
	return name
}

// SendHome implements aftermath.OnFoot. Armor is patched on the way.
func (g *Game) SendHome(b *battle.Battle, u *battle.Unit, home *character.Update) {
	f := g.Fighters[u.Tag]
	for _, gear := range f.Sheet.Weapons() {
		if left := f.Sheet.Carried(gear); gear.IsGun() && left != home.Carried(gear) {
			home.SetAmmunition(left)
			home.Tell(character.ItemIssued{Item: home.Carried(gear)})
		}
	}
	if spent := f.Sheet.EdgeSpent - f.Came.EdgeSpent; spent > 0 {
		home.EdgeSpent = min(home.EdgeSpent+spent, home.Value(character.EDG))
		home.Tell(character.EdgeSet{Left: home.Edge()})
	}
	if g.Dies(b, u) {
		home.Die()
		return
	}
	for _, wound := range character.Wounds() {
		others := func(w character.Wound) bool { return w != wound }
		home.Injure(wound, len(slices.DeleteFunc(slices.Clone(f.newWounds()), others)))
	}
	if gained := f.Sheet.Fatigue - f.Came.Fatigue; gained < 0 {
		home.Fatigue = max(0, home.Fatigue+gained)
		home.Tell(character.FatigueSet{Fatigue: home.Fatigue})
	} else {
		home.Tire(gained)
	}
	for _, skill := range f.Used {
		home.NoteUse(skill)
	}
}

// Dies reports whether a fighter is dead, or is dying untended with no friend left standing to carry them off.
func (g *Game) Dies(b *battle.Battle, u *battle.Unit) bool {
	f := g.Fighters[u.Tag]
	return f.Dead || f.Sheet.Failing() && !f.Tended && len(b.InPlay(u.Side)) == 0
}
