package commands

import (
	"cmp"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/centurion"
	"adjutant/rules/names"
	"adjutant/store"
)

// centurionFarthest bounds a declared range, in inches.
const centurionFarthest = 400

// centurionWord is an option that takes one of some words. They are suggested
// and not listed as choices, which would count against Discord's limit.
type centurionWord[T ~string] struct {
	option[string]
	words []T
}

func centurionWordOption[T ~string](c *Command, name, summary string, words []T) centurionWord[T] {
	return centurionWord[T]{c.text(name, summary, searchLength).completedBy(centurionSuggest(words)), words}
}

func centurionSuggest[T ~string](words []T) completer {
	return func(_ *order, typed string) ([]string, error) {
		return names.Among("word", words).Suggest(typed, maxSuggestions), nil
	}
}

// find gives no word if the option was left out.
func (w centurionWord[T]) find(o *order) (T, error) {
	if !w.given(o) {
		return "", nil
	}
	return names.Among(w.Name, w.words).Find(w.get(o))
}

func centurionRange(c *Command) option[int] {
	return c.number("range", "Inches, rounded up", 0, centurionFarthest)
}

func centurionFacing(c *Command, summary string) func(*order) (centurion.Facing, error) {
	facing := centurionWordOption(c, "facing", summary, centurion.Facings())
	return func(o *order) (centurion.Facing, error) {
		if !facing.given(o) {
			return "", nil
		}
		return centurion.FindFacing(facing.get(o))
	}
}

// centurionWith declares a list of circumstances. A battle knows most of them already, so it takes fewer than a roll alone.
func centurionWith(c *Command, summary string, alone, declared centurion.Circumstances, inBattle func(*order) bool) func(*order) (centurion.Circumstances, error) {
	offered := func(o *order) centurion.Circumstances {
		if inBattle(o) {
			return declared
		}
		return alone
	}
	with := c.text("with", summary, listLength).completedBy(completeList(func(o *order, typed string) ([]string, error) {
		return centurionSuggest(offered(o))(o, typed)
	}))
	return func(o *order) (centurion.Circumstances, error) { return offered(o).Read(with.get(o)) }
}

// centurionGiven tells whether any of the named options was filled in.
func centurionGiven(options ...string) func(*order) bool {
	return func(o *order) bool {
		return slices.ContainsFunc(options, func(name string) bool { _, given := o.request.Options[name]; return given })
	}
}

// centurionNumber gives nil for a number that was left out.
func centurionNumber(o *order, n option[int]) *int {
	if !n.given(o) {
		return nil
	}
	return new(n.get(o))
}

// centurionHere gives the channel's Centurion battle, for suggestions. It is nil if there is none.
func centurionHere(o *order) *fight {
	if o.books == nil {
		return nil
	}
	if f, err := fightHere(o); err == nil && centurionGame(f.Battle) != nil {
		return f
	}
	return nil
}

// centurionUnits declares one or more of the asker's units.
func centurionUnits(c *Command) option[string] {
	return c.text("unit", "Yours: A1, A1 A2, or all", listLength).completedBy(completeList(func(o *order, typed string) ([]string, error) {
		f := centurionHere(o)
		if f == nil {
			return nil, nil
		}
		return f.Index(f.SidesOf(o.viewer)...).Suggest(typed, maxSuggestions), nil
	}))
}

// centurionIndex looks up any unit by its tag, and by its name too if the viewer knows that.
func centurionIndex(f *fight, v rules.Viewer) *names.Index[*battle.Unit] {
	game := centurionGame(f.Battle)
	return names.NewIndex("unit", f.Units, func(u *battle.Unit) []string {
		if slices.Contains(f.SidesOf(v), u.Side) || game.Identified(f.Battle, u) {
			return []string{u.String(), string(u.Tag)}
		}
		return []string{string(u.Tag)}
	})
}

// centurionAnyUnit declares a unit of either side.
func centurionAnyUnit(c *Command, name, summary string) option[string] {
	return c.text(name, summary, searchLength).completedBy(func(o *order, typed string) ([]string, error) {
		f := centurionHere(o)
		if f == nil {
			return nil, nil
		}
		found := centurionIndex(f, o.viewer).Suggest(typed, 2*battle.MaxUnits)
		own := f.Index(f.SidesOf(o.viewer)...)
		slices.SortStableFunc(found, func(a, b string) int { // the enemy first
			_, ownA := own.Exact(a)
			_, ownB := own.Exact(b)
			return map[bool]int{true: 1}[ownA] - map[bool]int{true: 1}[ownB]
		})
		return found[:min(len(found), maxSuggestions)], nil
	})
}

// centurionTag gives no tag if the option was left out.
func centurionTag(o *order, f *fight, unit option[string]) (battle.Tag, error) {
	if !unit.given(o) {
		return "", nil
	}
	u, err := centurionIndex(f, o.viewer).Find(unit.get(o))
	if err != nil {
		return "", err
	}
	return u.Tag, nil
}

// centurionSeal gives the same instructions to each unit named, or to the only one that the asker has to order.
func centurionSeal(o *order, f *fight, unit option[string], instructions ...battle.Instruction) (Reply, error) {
	if err := f.Running(); err != nil {
		return Reply{}, err
	}
	units, err := centurionOrdered(o, f, unit.get(o))
	if err != nil {
		return Reply{}, err
	}
	var orders []battle.Order
	for _, u := range units {
		for _, instruction := range instructions {
			orders = append(orders, battle.NewOrder(u.Tag, instruction))
		}
	}
	return f.seal(o, orders...)
}

func centurionOrdered(o *order, f *fight, typed string) (units []*battle.Unit, err error) {
	switch sides := f.SidesOf(o.viewer); {
	case typed == "" || len(sides) == 0:
		u, err := f.Staff().Pick(o.viewer, "")
		return []*battle.Unit{u}, err
	default:
		able := slices.DeleteFunc(slices.Clone(f.Units), func(u *battle.Unit) bool {
			return !slices.Contains(f.Staff().Holders(u), o.user.ID) || f.Turn > 0 && !slices.Contains(f.Step.Units, u.Tag)
		})
		units, err = f.FindUnitsAmong(able, typed, sides...)
	}
	if err == nil && len(units) == 0 {
		err = rules.Refuse("That names none of your units that can act in “%s”.", f.Title())
	}
	return units, err
}

// centurionEither makes a command that acts in the channel's battle if its options ask for that, and otherwise rolls alone.
// The options that only a roll alone takes are refused in a battle, where the sheets give those figures.
func centurionEither(inBattle func(*order) bool, aloneOnly []string, fought func(*order, *fight, *centurion.Game) (Reply, error), alone func(*order) (centurion.Account, error)) handler {
	return func(o *order) (Reply, error) {
		if !inBattle(o) {
			reply, err := centurionAlone(alone)(o)
			if f := centurionHere(o); f != nil {
				reply.add(plain("This was rolled alone, and changes nothing in the battle."))
			}
			return reply, err
		}
		if o.books == nil {
			return Reply{}, rules.Refuse("There is no battle here. To roll alone, name no unit, target or place.")
		}
		if i := slices.IndexFunc(aloneOnly, func(name string) bool { return centurionGiven(name)(o) }); i >= 0 {
			return Reply{}, rules.Refuse("%s: is for a roll made alone. In a battle the bot has that figure, so leave it out.", aloneOnly[i])
		}
		return under(fought)(o)
	}
}

// centurionAlone makes a handler of a roll that touches no battle.
func centurionAlone(roll func(*order) (centurion.Account, error)) handler {
	return func(o *order) (Reply, error) {
		account, err := roll(o)
		o.entryKind = store.RecordEntry
		return Reply{Lines: plainLines(account.Lines...), Footer: houseFooter(o, account.House...)}, err
	}
}

// centurionNeeds refuses a command that lacks options which this use of it needs.
func centurionNeeds(o *order, options ...*Option) (err error) {
	for _, needed := range options {
		if !centurionGiven(needed.Name)(o) {
			err = cmp.Or(err, rules.Refuse("/%s needs %s: for that.", o.request.Command, needed.Name))
		}
	}
	return err
}
