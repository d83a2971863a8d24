package regiment

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"adjutant/rules"
)

const (
	longestName   = 80
	longestRuling = 300
	longestList   = 20
	largestBonus  = 10
	mostMonths    = 600
	mostXP        = 1000
)

// checker keeps the first fault that it is told of, and where it was found.
type checker struct {
	regiment, part string
	fault          error
}

func (k *checker) need(ok bool, format string, args ...any) {
	if !ok && k.fault == nil {
		k.fault = rules.Refuse("%s%s: %s.", k.regiment, k.part, fmt.Sprintf(format, args...))
	}
}

func (k *checker) within(key string, value, least, most int) {
	k.need(least <= value && value <= most, "%s must be from %d to %d", key, least, most)
}

func (k *checker) modifier(key string, value, most int) {
	k.need(value != 0 && -most <= value && value <= most, "%s must be from %d to %d, and not 0", key, -most, most)
}

func (k *checker) optional(key, text string, longest int) {
	k.need(utf8.RuneCountInString(text) <= longest, "%s can be at most %d characters long", key, longest)
	k.need(!strings.ContainsFunc(text, unicode.IsControl), "%s must be one line of plain text", key)
	k.need(text == strings.TrimSpace(text), "%s cannot begin or end with a space", key)
	// The YAML library writes these without the quotes that they need, so an export would not read back.
	k.need(strings.IndexAny(text, "?.") != 0, "%s cannot begin with a question mark or a full stop", key)
}

func (k *checker) name(key, text string) {
	k.need(text != "", "%s is missing", key)
	k.optional(key, text, longestName)
}

func (k *checker) list(key string, items []string, least int) {
	k.need(least <= len(items) && len(items) <= longestList, "%s takes from %d to %d names", key, least, longestList)
	for _, item := range items {
		k.name("a name in "+key, item)
	}
}

func (k *checker) oneEffect(keys string, set ...bool) {
	k.need(count(set) == 1, "give exactly one of %s. Begin each further clause with its own dash", keys)
}

func count(set []bool) int { return len(slices.DeleteFunc(set, func(b bool) bool { return !b })) }

// check finds what strict decoding cannot: a missing value, one out of range, or parts that do not go together.
func (r Regiment) check(position int) error {
	k := &checker{regiment: fmt.Sprintf("Regiment %d of the file", position)}
	k.name("name", r.Name)
	k.regiment = r.Name
	k.need(r.Rating != "", "rating is missing. Use %s", rules.OneOf(Ratings()))
	k.need(r.Supply != "", "supply is missing. Use AFFC or LAAF")
	k.optional("group", r.Group, longestName)
	k.list("aliases", r.Aliases, 0)
	k.list("detachments", r.Detachments, 0)
	k.need(max(len(r.Character), len(r.Battle), len(r.Cup)) <= longestList, "a section takes at most %d clauses", longestList)
	k.part = ", force"
	r.Force.check(k)
	belongs := func(detachment string) {
		k.need(detachment == "" || slices.Contains(r.Detachments, detachment),
			"“%s” is not listed under detachments", rules.Excerpt(detachment, longestName))
	}
	for i, c := range r.Character {
		k.part = fmt.Sprintf(", character clause %d", i+1)
		belongs(c.Detachment)
		c.check(k)
	}
	rolled := 0
	for i, b := range r.Battle {
		k.part = fmt.Sprintf(", battle clause %d", i+1)
		belongs(b.Detachment)
		b.check(k)
		if n := b.When.Roll.Dice; n > 0 {
			k.need(rolled == 0 || rolled == n, "a regiment makes one roll before the battle, so its clauses must all name %d dice", rolled)
			rolled = n
		}
		k.need(!b.rolls() || !slices.ContainsFunc(r.Battle[:i], b.rollsLike), "a regiment can have only one clause with this effect")
	}
	for i, c := range r.Cup {
		k.part = fmt.Sprintf(", cup clause %d", i+1)
		c.check(k)
	}
	return k.fault
}

func (f ForceRules) check(k *checker) {
	k.within("lance-type", f.LanceType, -largestBonus, largestBonus)
	k.within("experience", f.Experience, -largestBonus, largestBonus)
	k.within("skill", f.Skill, -largestBonus, largestBonus)
	if f.Share != (Share{}) {
		k.within("one-in", f.Share.OneIn, 1, 36)
		k.name("table", string(f.Share.Table))
	}
	k.need(len(f.OnceALance) <= longestList, "once-a-lance takes at most %d columns", longestList)
	for _, c := range f.OnceALance {
		k.need(c.Column != "", "once-a-lance needs a column")
		k.optional("table", string(c.Table), longestName)
	}
}

func (c CharacterClause) check(k *checker) {
	k.oneEffect("trait, trait-roll, xp, tithe, cost, entry or check",
		c.Trait != nil, c.TraitRoll != nil, c.XP != nil, c.Tithe != nil, c.Cost != nil, c.Entry != nil, c.Check != nil)
	k.optional("following", c.Following, longestName)
	switch {
	case c.Trait != nil:
		k.name("the trait's name", c.Trait.Name)
		k.modifier("points", c.Trait.Points, largestBonus)
		k.need(c.Trait.Gained != "", "gained is missing")
		k.within("months", c.Trait.Months, 0, mostMonths)
		k.need((c.Trait.Gained == AfterService) == (c.Trait.Months > 0), "months goes with “gained: after-service”, and only with it")
		k.optional("cancels", c.Trait.Cancels, longestName)
		k.need(c.Trait.Cancels == "" || c.Trait.Gained == OnGraduation, "cancels goes only with “gained: on-graduation”")
	case c.TraitRoll != nil:
		k.within("at-most", c.TraitRoll.AtMost, 2, 20)
		k.list("traits", c.TraitRoll.Traits, 1)
		k.modifier("points", c.TraitRoll.Points, largestBonus)
	case c.XP != nil:
		k.modifier("amount", c.XP.Amount, mostXP)
		k.within("every", c.XP.Every, 0, mostMonths)
		k.list("skills", c.XP.Skills, 0)
		k.need(c.XP.Amount > 0 || len(c.XP.Skills) == 0, "lost XP comes from the balance, so it takes no skills")
	case c.Tithe != nil:
		k.within("percent", c.Tithe.Percent, 1, 100)
		k.name("skill", c.Tithe.Skill)
		k.need(c.Following != "", "a tithe is paid by choice, so it needs following")
	case c.Cost != nil:
		k.name("attribute", c.Cost.Attribute)
		k.within("xp", c.Cost.XP, 1, mostXP)
	case c.Entry != nil:
		k.name("attribute", c.Entry.Attribute)
		k.within("minimum", c.Entry.Minimum, 1, 20)
	case c.Check != nil:
		k.list("skills", c.Check.Skills, 1)
		k.modifier("bonus", c.Check.Bonus, largestBonus)
		k.within("months", c.Check.Months, 0, mostMonths)
		k.need((c.Check.When == TourClass) == (c.Check.Months > 0), "months goes with “when: tour-class”, and only with it")
	}
}

func (b BattleClause) rollsLike(other BattleClause) bool {
	return b.Breakdown > 0 && other.Breakdown > 0 || b.Absences && other.Absences ||
		b.Contest != nil && other.Contest != nil || b.Study != nil && other.Study != nil
}

func (b BattleClause) check(k *checker) {
	k.oneEffect("initiative, to-hit, darkness, piloting, woods-mp, may, grants, denies, breakdown, absences, contest, study, "+
		"conduct or gamemaster",
		b.Initiative != nil, b.ToHit != nil, b.Darkness != nil, b.Piloting != nil, b.WoodsMP != 0, b.May != nil, b.Grants != nil,
		b.Denies != "", b.Breakdown != 0, b.Absences, b.Contest != nil, b.Study != nil, b.Conduct != "", b.Gamemaster != "")
	b.When.check(k)
	k.within("woods-mp", b.WoodsMP, 0, largestBonus)
	k.within("breakdown", b.Breakdown, 0, 6)
	k.optional("gamemaster", b.Gamemaster, longestRuling)
	switch {
	case b.Initiative != nil:
		e := b.Initiative
		k.modifier("modifier", e.Modifier, largestBonus)
		k.within("per-losses", e.PerLosses, 0, 100)
		k.within("fades-every", e.FadesEvery, 0, 100)
		k.within("most", e.Most, 0, 100)
		k.need(count([]bool{e.PerLosses > 0, e.PerExtraLance, e.FadesEvery > 0}) <= 1,
			"give only one of per-losses, per-extra-lance and fades-every")
	case b.ToHit != nil:
		k.modifier("modifier", b.ToHit.Modifier, largestBonus)
		k.need(len(b.ToHit.Attacks) <= longestList, "attacks has too many entries")
	case b.Darkness != nil:
		k.within("darkness", *b.Darkness, 0, 1)
	case b.Piloting != nil:
		k.modifier("modifier", b.Piloting.Modifier, largestBonus)
		k.need(len(b.Piloting.For) <= longestList, "for has too many entries")
	case b.May != nil:
		b.May.check(k)
	case b.Grants != nil:
		b.Grants.check(k)
	case b.Contest != nil:
		k.name("skill", b.Contest.Skill)
		k.within("bonus", b.Contest.Bonus, -largestBonus, largestBonus)
		k.within("most", b.Contest.Most, 1, largestBonus)
	case b.Study != nil:
		k.list("skills", b.Study.Skills, 1)
		k.within("bonus", b.Study.Bonus, -largestBonus, largestBonus)
		k.within("initiative", b.Study.Initiative, 1, largestBonus)
	}
}

func (e AbilityEffect) check(k *checker) {
	k.need(e.Ability != "", "ability is missing")
	k.need(e.Ability.wording().counts != "" || e == AbilityEffect{Ability: e.Ability}, "%s is not counted, so it takes no limit", e.Ability)
	k.within("one-in", e.OneIn, 0, 36)
	k.within("count", e.Count, 0, 100)
	k.need(e.OneIn == 0 || e.Count == 0, "give one-in or count, not both")
	k.need(e.Of == "" || e.Of == Infantry, "of can only be infantry")
}

func (c Condition) check(k *checker) {
	k.need(len(c.facts()) <= longestList, "a list of facts has too many entries")
	k.optional("in", c.In, longestPlace)
	k.optional("outside", c.Outside, longestPlace)
	k.within("over-companies", c.Over, 0, 100)
	k.within("up-to-companies", c.UpTo, 0, 100)
	if c.Roll != (RollRange{}) {
		k.within("dice", c.Roll.Dice, 1, 3)
		k.within("from", c.Roll.From, c.Roll.Dice, 6*c.Roll.Dice)
		k.within("to", c.Roll.To, c.Roll.From, 6*c.Roll.Dice)
	}
}

func (c CupClause) check(k *checker) {
	k.oneEffect("arranges, swap, roll or ignores", c.Arranges, c.Swap != nil, c.Roll != nil, len(c.Ignores) > 0)
	k.list("ignores", c.Ignores, 0)
	switch {
	case c.Swap != nil:
		k.name("command", c.Swap.Command)
		k.within("count", c.Swap.Count, 1, longestList)
	case c.Roll != nil:
		k.optional("drawn", c.Roll.Drawn, longestName)
		k.optional("becomes", c.Roll.Becomes, longestName)
		k.within("from", c.Roll.From, 1, 6)
		k.within("to", c.Roll.To, c.Roll.From, 6)
	}
}
