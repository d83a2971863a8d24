package regiment_test

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/character"
	"adjutant/rules/cup"
	"adjutant/rules/house"
	"adjutant/rules/regiment"
)

// The questions of testdata/clauses.txt, each put to the package that applies that kind of clause.

func signed(m rules.Modifiers) string {
	return strings.Replace(fmt.Sprintf("%+d", m.Total()), "+0", "0", 1)
}

func listed(items []string) string { return cmp.Or(strings.Join(items, ", "), "none") }

func contingent(r regiment.Regiment, units int) regiment.Contingent {
	return regiment.Contingent{Regiment: r, Units: units, OnMap: units, Lances: (units + 3) / 4, Officer: character.Officer(nil, campaign.DefaultSettings())}
}

func (e example) situation(r regiment.Regiment) (regiment.Situation, regiment.Role) {
	own, enemy := contingent(r, e.number("units", 12)), contingent(regiment.Regiment{}, e.number("enemy units", 12))
	own.Detachment, own.Infantry, own.Reserve = e.words("detachment"), e.number("infantry", 0), e.number("reserve", 0)
	own.LostLastTurn, enemy.LostLastTurn = e.number("just lost", 0), e.number("enemy just lost", 0)
	own.Entered = e.number("entered", 0)
	own.Lost = e.number("lost", own.LostLastTurn)
	own.OnMap, enemy.OnMap = own.Units-own.Reserve-own.Lost, enemy.Units-enemy.LostLastTurn
	own.Facts = []regiment.Fact{regiment.Fact(e.words("with"))}
	if name, ok := e.text("facing"); ok {
		enemy.Regiment = must(regiment.BuiltIn().Find(name))
	}
	s := regiment.Situation{
		Scenario: cmp.Or(regiment.Scenario(e.words("scenario")), regiment.StandUpFight), Turn: e.number("turn", 1),
		Conditions: must(regiment.Conditions{}.With(e.words("conditions"))),
		Attacker:   []regiment.Contingent{own}, Defender: []regiment.Contingent{enemy},
	}
	if name, ok := e.text("beside"); ok {
		s.Attacker = append(s.Attacker, contingent(must(regiment.BuiltIn().Find(name)), 4))
	}
	role, side := regiment.Attacker, s.Attacker
	if e.has("defending") {
		role, s.Attacker, s.Defender = regiment.Defender, s.Defender, s.Attacker
	}
	side[0].Rolls = s.RollBeforeBattle(role, 0, e.dice())
	return s, role
}

func (e example) askBattle(r regiment.Regiment) string {
	s, role := e.situation(r)
	words := strings.Fields(e.question)
	var items []string
	switch words[0] {
	case "initiative":
		return signed(s.Initiative(role))
	case "to":
		return signed(s.ToHit(role, 0, attack(words[2:])))
	case "piloting":
		var hazards []regiment.Hazard
		for _, word := range words[1:] {
			hazards = append(hazards, regiment.Hazard(word))
		}
		return signed(s.Piloting(role, 0, hazards...))
	case "woods":
		return signed(s.WoodsMP(role, 0))
	case "absent":
		return strconv.Itoa(s.Attacker[0].Rolls.Absent)
	case "breakdowns":
		for _, b := range s.Attacker[0].Rolls.Breakdowns {
			items = append(items, fmt.Sprintf("%s in lance %d", b.Part, b.Lance))
		}
		return listed(items)
	case "conduct":
		for _, conduct := range []regiment.Conduct{regiment.AttacksCapellans, regiment.HoldsBack} {
			if s.Behaves(role, 0, conduct) {
				items = append(items, string(conduct))
			}
		}
		return listed(items)
	case "enemy":
		return e.askAbility(s, role.Opponent(), regiment.Ability(words[1]))
	default:
		return e.askAbility(s, role, regiment.Ability(words[0]))
	}
}

func (e example) askAbility(s regiment.Situation, role regiment.Role, a regiment.Ability) string {
	switch allowed := s.Allowance(role, 0, a); {
	case a.Name() == "":
		return "not a question"
	case e.answer == "yes" || e.answer == "no":
		return map[bool]string{true: "yes", false: "no"}[s.Can(role, a)]
	default:
		return strings.TrimSpace(fmt.Sprint(allowed.Count, " ", allowed.Of))
	}
}

func attack(words []string) regiment.Attack {
	a := regiment.Attack{Kind: regiment.AttackKind(words[0]), By: regiment.Mech, Against: regiment.Mech}
	for _, word := range words[1:] {
		switch word {
		case "by-infantry":
			a.By = regiment.Infantry
		case "at-infantry":
			a.Against = regiment.Infantry
		case "spotted":
			a.Spotted = true
		case "chosen":
			a.Chosen = true
		case "dark+1", "dark+2":
			a.Darkness = must(strconv.Atoi(strings.TrimPrefix(word, "dark")))
		default:
			a.Range = regiment.Bracket(word)
		}
	}
	return a
}

func (e example) askCup(r regiment.Regiment) string {
	c := cup.New("Test", "p1", r, cup.HouseList())
	if order, ok := e.text("order"); ok {
		if err := c.Arrange(order); err != nil {
			return err.Error()
		}
	}
	c.CommandLost, c.Together = e.has("cup command unit lost"), e.has("cup together")
	switch e.question {
	case "swaps":
		return strings.Join(c.Swaps().Entries(), "; ")
	case "ignores":
		return strings.Join(slices.DeleteFunc(c.Game.Names(), func(name string) bool { return !c.Ignores(name) }), "; ")
	}
	d := must(c.Draw(e.dice()))
	if d.Open {
		d.Applies = "a choice"
	}
	if d.Special {
		return d.Applies + ", special"
	}
	return d.Applies
}

// career takes a character through what the example says has happened.
func (e example) career(r regiment.Regiment) (*character.Update, error) {
	settings := campaign.DefaultSettings()
	settings.House = house.Figures{house.MonthlyXP: e.number("earns", 0)}
	terms := character.Terms{Settings: settings, Regiments: regiment.BuiltIn().With([]regiment.Regiment{r})}
	u := character.New("Fox", "p1", settings).Update(terms)
	give := func(order character.Order) error { return u.CarryOut(rules.Viewer{}, order) }
	check(give(character.SetAttribute{Attribute: character.WIL, Value: e.number("WIL", 5)}))
	posting := character.Assign{Regiment: r.Name, Detachment: e.words("detachment"), Class: character.Class(e.words("class"))}
	if err := give(posting); err != nil {
		return nil, err
	}
	if following, ok := e.text("follows"); ok {
		check(give(character.Follow{Following: following}))
	}
	if trait, ok := e.text("gains"); ok {
		u.GainTrait(must(character.ParseTrait(trait)))
	}
	roller := e.dice()
	for range e.number("months", 0) {
		u.Career().Month(roller)
	}
	if e.has("leaves") {
		check(give(character.Resign{}))
	}
	if e.has("graduates") {
		check(give(character.Graduate{}))
	}
	return u, nil
}

func check(err error) { must(0, err) }

func (e example) askCharacter(r regiment.Regiment) string {
	u, err := e.career(r)
	words := strings.Fields(e.question)
	var items []string
	switch {
	case err != nil:
		return "refused"
	case words[0] == "entry":
		return "accepted"
	case words[0] == "cost":
		return strconv.Itoa(must(u.Outlook().Quote(must(character.ParseAttribute(words[1])), "")).Cost)
	case words[0] == "check":
		in := character.Situation{Circumstances: []regiment.Circumstance{regiment.Circumstance(strings.Join(words[2:], ""))}}
		return signed(must(u.Checker().SkillCheckOf(words[1], 0, in)).Modifiers)
	case words[0] == "traits":
		for _, t := range u.Traits {
			items = append(items, fmt.Sprintf("%s %+d", t.Name, t.Points))
		}
	default:
		items = earnings(u)
	}
	slices.Sort(items)
	return listed(items)
}

// earnings says where a character's XP has gone, whether held or already spent on a skill.
func earnings(c *character.Update) []string {
	var items []string
	if c.XP != 0 {
		items = append(items, fmt.Sprintf("%d free", c.XP))
	}
	for _, skill := range c.Skills {
		xp := 0
		for _, entry := range c.Ledger {
			if entry.Account == character.Account(skill.Name) {
				xp += max(0, entry.Amount)
			}
		}
		items = append(items, fmt.Sprintf("%d for %s", xp, skill.Name))
	}
	for _, choice := range c.Waiting {
		items = append(items, fmt.Sprintf("%d %sfor %s", choice.XP, map[bool]string{true: "to split "}[choice.Split], choice.Options))
	}
	return items
}
