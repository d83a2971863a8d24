package centurion

import (
	"cmp"
	"slices"

	"adjutant/commands/cards"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/centurion"
	"adjutant/rules/names"
	"adjutant/rules/words"
	"adjutant/store"
)

// centurionFarthest bounds a declared range, in inches.
const centurionFarthest = 400

// centurionWord is an option that takes one of some words. They are suggested
// and not listed as choices, which would count against Discord's limit.
type centurionWord[T ~string] struct {
	slash.Input[string]
	words []T
}

func centurionWordOption[T ~string](c *slash.Command, name, summary string, words []T) centurionWord[T] {
	return centurionWord[T]{c.Text(name, summary, slash.SearchLength).CompletedBy(centurionSuggest(words)), words}
}

func centurionSuggest[T ~string](words []T) slash.Completer {
	return func(_ *slash.Call, typed string) ([]string, error) {
		return names.Among("word", words).Suggest(typed, slash.MaxSuggestions), nil
	}
}

// find gives no word if the option was left out.
func (w centurionWord[T]) find(call *slash.Call) (T, error) {
	if !w.Given(call) {
		return "", nil
	}
	return names.Among(w.Name, w.words).Find(w.Get(call))
}

func centurionRange(c *slash.Command) slash.Input[int] {
	return c.Number("range", "Inches, rounded up", 0, centurionFarthest)
}

func centurionFacing(c *slash.Command, summary string) func(*slash.Call) (centurion.Facing, error) {
	facing := centurionWordOption(c, "facing", summary, centurion.Facings())
	return func(call *slash.Call) (centurion.Facing, error) {
		if !facing.Given(call) {
			return "", nil
		}
		return centurion.FindFacing(facing.Get(call))
	}
}

// centurionWith declares a list of circumstances. A battle knows most of them already, so it takes fewer than a roll alone.
func centurionWith(c *slash.Command, summary string, alone, declared centurion.Circumstances, inBattle func(*slash.Call) bool) func(*slash.Call) (centurion.Circumstances, error) {
	offered := func(call *slash.Call) centurion.Circumstances {
		if inBattle(call) {
			return declared
		}
		return alone
	}
	with := c.Text("with", summary, options.ListLength).CompletedBy(options.CompleteList(func(call *slash.Call, typed string) ([]string, error) {
		return centurionSuggest(offered(call))(call, typed)
	}))
	return func(call *slash.Call) (centurion.Circumstances, error) { return offered(call).Read(with.Get(call)) }
}

// centurionGiven tells whether any of the named options was filled in.
func centurionGiven(options ...string) func(*slash.Call) bool {
	return func(call *slash.Call) bool {
		return slices.ContainsFunc(options, func(name string) bool { _, given := call.Request.Options[name]; return given })
	}
}

// centurionNumber gives nil for a number that was left out.
func centurionNumber(call *slash.Call, n slash.Input[int]) *int {
	if !n.Given(call) {
		return nil
	}
	return new(n.Get(call))
}

// centurionHere gives the channel's Centurion battle, for suggestions. It is nil if there is none.
func centurionHere(call *slash.Call) *turns.Battle {
	if call.Stored == nil {
		return nil
	}
	if f, err := turns.BattleHere(call); err == nil && centurionGame(f.Battle) != nil {
		return f
	}
	return nil
}

// centurionUnits declares one or more of the asker's units.
func centurionUnits(c *slash.Command) slash.Input[string] {
	return c.Text("unit", "Yours: A1, A1 A2, or all", options.ListLength).CompletedBy(options.CompleteList(func(call *slash.Call, typed string) ([]string, error) {
		f := centurionHere(call)
		if f == nil {
			return nil, nil
		}
		return f.Index(f.SidesOf(call.Viewer)...).Suggest(typed, slash.MaxSuggestions), nil
	}))
}

// centurionIndex looks up any unit by its tag, and by its name too if the viewer knows that.
func centurionIndex(f *turns.Battle, v rules.Viewer) *names.Index[*battle.Unit] {
	game := centurionGame(f.Battle)
	return names.NewIndex("unit", f.Units, func(u *battle.Unit) []string {
		if slices.Contains(f.SidesOf(v), u.Side) || game.Identified(f.Battle, u) {
			return []string{u.String(), string(u.Tag)}
		}
		return []string{string(u.Tag)}
	})
}

// centurionAnyUnit declares a unit of either side.
func centurionAnyUnit(c *slash.Command, name, summary string) slash.Input[string] {
	return c.Text(name, summary, slash.SearchLength).CompletedBy(func(call *slash.Call, typed string) ([]string, error) {
		f := centurionHere(call)
		if f == nil {
			return nil, nil
		}
		found := centurionIndex(f, call.Viewer).Suggest(typed, 2*battle.MaxUnits)
		own := f.Index(f.SidesOf(call.Viewer)...)
		slices.SortStableFunc(found, func(a, b string) int { // the enemy first
			_, ownA := own.Exact(a)
			_, ownB := own.Exact(b)
			return map[bool]int{true: 1}[ownA] - map[bool]int{true: 1}[ownB]
		})
		return found[:min(len(found), slash.MaxSuggestions)], nil
	})
}

// centurionTag gives no tag if the option was left out.
func centurionTag(call *slash.Call, f *turns.Battle, unit slash.Input[string]) (battle.Tag, error) {
	if !unit.Given(call) {
		return "", nil
	}
	u, err := centurionIndex(f, call.Viewer).Find(unit.Get(call))
	if err != nil {
		return "", err
	}
	return u.Tag, nil
}

// centurionSeal gives the same instructions to each unit named, or to the only one that the asker has to order.
func centurionSeal(call *slash.Call, f *turns.Battle, unit slash.Input[string], instructions ...battle.Instruction) (slash.Reply, error) {
	if err := f.Running(); err != nil {
		return slash.Reply{}, err
	}
	units, err := centurionOrdered(call, f, unit.Get(call))
	if err != nil {
		return slash.Reply{}, err
	}
	var orders []battle.Order
	for _, u := range units {
		for _, instruction := range instructions {
			orders = append(orders, battle.NewOrder(u.Tag, instruction))
		}
	}
	return f.Seal(call, orders...)
}

func centurionOrdered(call *slash.Call, f *turns.Battle, typed string) (units []*battle.Unit, err error) {
	switch sides := f.SidesOf(call.Viewer); {
	case typed == "" || len(sides) == 0:
		u, err := f.Staff().Pick(call.Viewer, "")
		return []*battle.Unit{u}, err
	default:
		able := slices.DeleteFunc(slices.Clone(f.Units), func(u *battle.Unit) bool {
			return !slices.Contains(f.Staff().Holders(u), call.User.ID) || f.Turn > 0 && !slices.Contains(f.Step.Units, u.Tag)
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
func centurionEither(inBattle func(*slash.Call) bool, aloneOnly []string, fought func(*slash.Call, *turns.Battle, *centurion.Game) (slash.Reply, error), alone func(*slash.Call) (centurion.Account, error)) slash.Handler {
	return func(call *slash.Call) (slash.Reply, error) {
		if !inBattle(call) {
			reply, err := centurionAlone(alone)(call)
			if f := centurionHere(call); f != nil {
				reply.Add(words.Plain("This was rolled alone, and changes nothing in the battle."))
			}
			return reply, err
		}
		if call.Stored == nil {
			return slash.Reply{}, rules.Refuse("There is no battle here. To roll alone, name no unit, target or place.")
		}
		if i := slices.IndexFunc(aloneOnly, func(name string) bool { return centurionGiven(name)(call) }); i >= 0 {
			return slash.Reply{}, rules.Refuse("%s: is for a roll made alone. In a battle the bot has that figure, so leave it out.", aloneOnly[i])
		}
		return turns.InBattleOf(fought)(call)
	}
}

// centurionAlone makes a handler of a roll that touches no battle.
func centurionAlone(roll func(*slash.Call) (centurion.Account, error)) slash.Handler {
	return func(call *slash.Call) (slash.Reply, error) {
		account, err := roll(call)
		call.EntryKind = store.RecordEntry
		return slash.Reply{Lines: words.Lines(account.Lines...), Footer: cards.HouseFooter(call, account.House...)}, err
	}
}

// centurionNeeds refuses a command that lacks options which this use of it needs.
func centurionNeeds(call *slash.Call, options ...*slash.Option) (err error) {
	for _, needed := range options {
		if !centurionGiven(needed.Name)(call) {
			err = cmp.Or(err, rules.Refuse("/%s needs %s: for that.", call.Request.Command, needed.Name))
		}
	}
	return err
}
