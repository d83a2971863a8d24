package character

import (
	"testing"

	"adjutant/rules"
	"adjutant/rules/house"
)

func TestASkillCostsByItsLinkedAttributes(t *testing.T) {
	for _, c := range []struct {
		skill SkillName
		trait string
		used  bool
		cost  int
	}{
		{"Pistols", "Brave", false, 76},
		{"Pistols", "Natural Aptitude/Pistols", false, 60},
		{"Pistols", "Natural Aptitude/Rifles", false, 76},
		{"Pistols", "Fast Learner", false, 68},
		{"Pistols", "Slow Learner", false, 84},
		{"Pistols", "Brave", true, 72},
		{"Gunnery/Laser", "Natural Aptitude/Gunnery", false, 4 * (30 - 11 - 4 + 2)},
		{"Gunnery/Missile", "Brave", false, 4 * (30 - 6 - 8 + 2)},
	} {
		u := fox(t, "DEX 6, RFL 5, INT 8, "+string(c.skill)+" 3")
		gain(t, u, c.trait, Open)
		if c.used {
			u.NoteUse(c.skill)
		}
		before := u.Skill(c.skill)
		u.XP = 100
		must(t, u.CarryOut(rules.Viewer{}, Buy{Skill: c.skill}))
		equal(t, []any{u.XP, u.Skill(c.skill)}, []any{100 - c.cost, Skill{Name: c.skill, Trained: true, Bonus: 4}})
		must(t, u.setValues("DEX 1"))
		must(t, u.CarryOut(rules.Viewer{}, Refund{Skill: c.skill}))
		equal(t, []any{u.XP, u.Skill(c.skill)}, []any{100, before})
	}
}

func TestACampaignKeepsItsFlatPrice(t *testing.T) {
	u := fox(t, "Pistols 3")
	u.Settings.House = house.Figures{raiseCost: 10}
	equal(t, u.Outlook().nextLevel(u.Skill("Pistols")).Cost, 40)
}

func TestEverySkillHasTwoLinks(t *testing.T) {
	for _, kind := range SkillKinds() {
		equal(t, len(kind.Links), 2)
		for _, link := range kind.Links {
			_, err := ParseAttribute(string(link))
			must(t, err)
		}
	}
}

func TestTraitsAreBoughtAndRefunded(t *testing.T) {
	gamemaster := rules.Viewer{Gamemaster: true}
	for _, c := range []struct {
		has   []string
		typed string
		cost  int
		then  string
	}{
		{nil, "combat sense", 400, "Combat Sense (+4)"},
		{nil, "Title", 500, "Title (+5)"},
		{[]string{"Title"}, "Title", 100, "Title 2 (+6)"},
		{[]string{"Poor Vision 2"}, "Poor Vision", 200, "Poor Vision (-2)"},
		{[]string{"Lost Limb/Two fingers"}, "Lost Limb", 100, ""},
		{[]string{"Enemy 2/Baron Orsk", "Brave"}, "orsk", 100, "Enemy/Baron Orsk (-1); Brave (+1)"},
	} {
		u := fox(t, "")
		for _, trait := range c.has {
			gain(t, u, trait, Open)
		}
		before := listed(u.TraitLines())
		u.XP = 1000
		must(t, u.CarryOut(gamemaster, BuyTrait{Name: c.typed}))
		equal(t, []any{u.XP, listed(u.TraitLines())}, []any{1000 - c.cost, c.then})
		must(t, u.CarryOut(gamemaster, RefundTrait{Name: c.typed}))
		equal(t, []any{u.XP, listed(u.TraitLines())}, []any{1000, before})
		refused(t, u.CarryOut(gamemaster, RefundTrait{Name: c.typed}), "nothing to refund")
	}
}

func TestTraitsThatCannotBeBought(t *testing.T) {
	u := posted(t, "", "41st Avalon", "")
	gain(t, u, "Timid", Open)
	gain(t, u, "Toughness", Open)
	gain(t, u, "Glass Jaw", GamemasterOnly)
	for typed, why := range map[string]string{
		"Brave": "must be bought off", "Toughness": "top level", "Stigma": "only on leaving", "Glass Jaw": "does not have it",
		"Phenotype": "cannot be bought", "Natural Aptitude": "needs a skill", "Sixth Sense": "needs 400 more",
	} {
		refused(t, u.CarryOut(rules.Viewer{Gamemaster: true}, BuyTrait{Name: typed}), why)
	}
}

func TestBirthdays(t *testing.T) {
	u := fox(t, "age 30")
	pass(u, 11)
	equal(t, []int{u.Value(STR), u.Value(WIL)}, []int{5, 5})
	pass(u, 13)
	equal(t, []int{u.Age(), u.Value(STR), u.Value(WIL)}, []int{32, 4, 6})

	must(t, u.setValues("age 70"))
	gain(t, u, "Fast Learner", Open)
	pass(u, 12*21)
	equal(t, []any{u.Value(DEX), listed(u.TraitLines())}, []any{3, "Glass Jaw (-3)"})
}
