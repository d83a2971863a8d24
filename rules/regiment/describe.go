package regiment

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"adjutant/rules"
)

// Area is the part of the game that a clause belongs to.
type Area string

// The areas, in the order that they are shown.
const (
	ForceArea     Area = "Forces"
	CharacterArea Area = "Characters"
	BattleArea    Area = "Battles"
	CupArea       Area = "BattleForce 2"
)

// Description is one clause as a sentence.
type Description struct {
	Area             Area
	Text             string
	LeftToGamemaster bool
}

// Describe puts every clause of the regiment into words.
func (r Regiment) Describe() []Description {
	var all []Description
	add := func(area Area, text string, left bool) {
		all = append(all, Description{area, capitalised(strings.TrimSuffix(text, ".")) + ".", left})
	}
	for _, text := range r.Force.describe() {
		add(ForceArea, text, false)
	}
	for _, c := range r.Character {
		add(CharacterArea, c.String(), false)
	}
	for _, b := range r.Battle {
		add(BattleArea, b.String(), b.leftToGamemaster())
	}
	for _, c := range r.Cup {
		add(CupArea, c.String(), false)
	}
	return all
}

func (f ForceRules) describe() []string {
	var all, columns []string
	add := func(set bool, format string, args ...any) {
		if set {
			all = append(all, fmt.Sprintf(format, args...))
		}
	}
	for _, c := range f.OnceALance {
		columns = append(columns, c.describe())
	}
	add(f.LanceType != 0, "%+d to each lance type roll", f.LanceType)
	add(f.Share.OneIn > 0, "one 'Mech in %d may be rolled on %s", f.Share.OneIn, Column{f.Share.Table, f.Share.Column}.describe())
	add(len(columns) > 0, "one 'Mech in each lance may be rolled on %s", rules.OneOf(columns))
	add(f.ColumnByDie, "1D6 picks each 'Mech's column: 1 A, 2 B, 3 C, 4 D, 5 F, 6 the player's choice")
	add(f.Experience != 0, "%+d to the experience roll", f.Experience)
	add(f.Skill != 0, "%+d to the skill rolls", f.Skill)
	return all
}

func (c Column) describe() string {
	switch {
	case c.Table == "":
		return "column " + string(c.Column)
	case c.Column == "":
		return fmt.Sprintf("the %s table", c.Table)
	default:
		return fmt.Sprintf("column %s of the %s table", c.Column, c.Table)
	}
}

// String describes the clause: "Armor Brigade: 5 XP a month toward Tactics/Armor or Strategy".
func (c CharacterClause) String() string {
	text := c.effect()
	if c.Following != "" {
		text += ", for followers of the " + c.Following
	}
	return limitedTo(c.Detachment, text)
}

func (c CharacterClause) effect() string {
	switch {
	case c.Trait != nil:
		return c.Trait.describe()
	case c.TraitRoll != nil:
		return fmt.Sprintf("each month, %d or less on 2D10 brings %s (%+d)",
			c.TraitRoll.AtMost, rules.OneOf(c.TraitRoll.Traits), c.TraitRoll.Points)
	case c.XP != nil:
		return c.XP.describe()
	case c.Tithe != nil:
		return fmt.Sprintf("%d%% of each month's XP, rounded up, goes to %s", c.Tithe.Percent, c.Tithe.Skill)
	case c.Cost != nil:
		return fmt.Sprintf("raising %s costs %d XP times the new value", c.Cost.Attribute, c.Cost.XP)
	case c.Entry != nil:
		return fmt.Sprintf("entry needs %s %d", c.Entry.Attribute, c.Entry.Minimum)
	case c.Check != nil:
		return c.Check.describe()
	default:
		return ""
	}
}

func (t TraitGrant) describe() string {
	text := fmt.Sprintf("%s (%+d) %s", t.Name, t.Points, map[Gained]string{
		OnAssignment:  "on joining, to keep",
		WhileAssigned: "while in the unit",
		AfterService:  "after " + rules.Count(t.Months, "month") + " of unbroken service",
		OnGraduation:  "on graduating",
	}[t.Gained])
	if t.Cancels != "" {
		text += ", unless it cancels out a " + t.Cancels + " earned in the unit"
	}
	return text
}

func (g XPGrant) describe() string {
	period := "a month"
	if g.Every > 1 {
		period = "every " + rules.Count(g.Every, "month")
	}
	var skills []string
	for _, skill := range g.Skills {
		if strings.Contains(skill, "*") {
			skill = "any " + strings.TrimSuffix(strings.ReplaceAll(skill, "*", ""), "/") + " skill"
		}
		skills = append(skills, skill)
	}
	switch {
	case g.Amount < 0:
		return fmt.Sprintf("%d XP lost %s", -g.Amount, period)
	case len(skills) == 0:
		return fmt.Sprintf("%d XP %s", g.Amount, period)
	case g.Split:
		return fmt.Sprintf("%d XP %s to split between %s", g.Amount, period, rules.AllOf(skills))
	default:
		return fmt.Sprintf("%d XP %s toward %s", g.Amount, period, rules.OneOf(skills))
	}
}

func (m CheckModifier) describe() string {
	return phrase(fmt.Sprintf("%+d to %s checks", m.Bonus, rules.AllOf(m.Skills)), map[Circumstance]string{
		BeforeScenario: "before a scenario",
		AgainstPirates: "about pirates",
		TourClass:      fmt.Sprintf("in the one class of machine kept for the whole %d-month tour", m.Months),
	}[m.When])
}

// String describes the clause: "may swap 2 commands for Stand and Shoot before the game".
func (c CupClause) String() string {
	return phrase(map[CupCondition]string{
		CommandUnitInPlay:  "while its command unit is in play,",
		BattalionsApart:    "while its battalions fight apart,",
		BattalionsTogether: "while its battalions fight together,",
	}[c.While], c.effect())
}

func (c CupClause) effect() string {
	switch {
	case c.Arranges:
		return "the player sets the order in which commands are drawn"
	case c.Swap != nil && c.Swap.Special:
		return fmt.Sprintf("may swap %s for %s before the game, as a special command", rules.Count(c.Swap.Count, "command"), c.Swap.Command)
	case c.Swap != nil:
		return fmt.Sprintf("may swap %s for %s before the game", rules.Count(c.Swap.Count, "command"), c.Swap.Command)
	case c.Roll != nil:
		return fmt.Sprintf("drawing %s calls for 1D6, and on %s %s applies instead", cmp.Or(c.Roll.Drawn, "any command"),
			span(c.Roll.From, c.Roll.To), cmp.Or(c.Roll.Becomes, "a command of the player's choice"))
	default:
		return "is unaffected by " + rules.AllOf(c.Ignores)
	}
}

func limitedTo(detachment, text string) string {
	if detachment == "" {
		return text
	}
	return detachment + ": " + text
}

// phrase joins the parts that are not empty.
func phrase(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " ")
}

func span(from, to int) string {
	if from == to {
		return fmt.Sprint(from)
	}
	return fmt.Sprintf("%d-%d", from, to)
}

func capitalised(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
