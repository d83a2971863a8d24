package centurion

import (
	"cmp"
	"slices"

	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/commands/tables"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/centurion"
	"adjutant/rules/centurion/planned"
	"adjutant/rules/names"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// farthest bounds a declared range, in inches.
const farthest = 400

// wordInput is an option that takes one of some words. They are suggested
// and not listed as choices, which would count against Discord's limit.
type wordInput[T ~string] struct {
	slash.Input[string]
	words []T
}

func wordOption[T ~string](c *slash.Command, name, summary string, words []T) wordInput[T] {
	return wordInput[T]{c.Text(name, summary, slash.SearchLength).CompletedBy(suggestWords(words)), words}
}

func suggestWords[T ~string](words []T) slash.Completer {
	return func(_ *slash.Call, typed string) ([]string, error) {
		return names.Among("word", words).Suggest(typed, slash.MaxSuggestions), nil
	}
}

// find gives no word if the option was left out.
func (w wordInput[T]) find(call *slash.Call) (T, error) {
	if !w.Given(call) {
		return "", nil
	}
	return names.Among(w.Name, w.words).Find(w.Get(call))
}

func rangeOption(c *slash.Command) slash.Input[int] {
	return c.Number("range", "Inches, with no map", 0, farthest)
}

// measured reports whether the order is on the bot's table. There it refuses the options that declare what the bot measures.
// On a real table it requires the range.
func measured(call *slash.Call, g *planned.Game, distance slash.Input[int], declarations ...string) (bool, error) {
	if !g.OnMap() {
		return false, requireOptions(call, distance.Option)
	}
	return true, refuseOnMap(call, g, append(declarations, distance.Name)...)
}

func refuseOnMap(call *slash.Call, g *planned.Game, declarations ...string) error {
	for _, name := range declarations {
		if g.OnMap() && anyGiven(name)(call) {
			return rules.Refuse("On this table the bot measures for itself, so leave %s: out.", name)
		}
	}
	return nil
}

// placeOption declares a place: on the bot's table a square, and on a real one any words.
func placeOption(c *slash.Command, name, summary string) slash.Input[string] {
	return c.Text(name, summary, slash.NameLength).CompletedBy(func(call *slash.Call, typed string) ([]string, error) {
		if b := battleHere(call); b != nil {
			return tables.SuggestPlaces(gameOf(b.Battle).Layout, typed), nil
		}
		return nil, nil
	})
}

func facingOption(c *slash.Command, summary string) func(*slash.Call) (centurion.Facing, error) {
	facing := wordOption(c, "facing", summary, centurion.Facings())
	return func(call *slash.Call) (centurion.Facing, error) {
		if !facing.Given(call) {
			return "", nil
		}
		return centurion.FindFacing(facing.Get(call))
	}
}

// withOption declares a list of circumstances. A battle knows most of them already, so it takes fewer than a roll alone.
func withOption(c *slash.Command, summary string, alone, declared centurion.Circumstances,
	inBattle func(*slash.Call) bool,
) func(*slash.Call) (centurion.Circumstances, error) {
	offered := func(call *slash.Call) centurion.Circumstances {
		if inBattle(call) {
			return declared
		}
		return alone
	}
	with := c.Text("with", summary, options.ListLength)
	with.CompletedBy(options.CompleteList(func(call *slash.Call, typed string) ([]string, error) {
		return suggestWords(offered(call))(call, typed)
	}))
	return func(call *slash.Call) (centurion.Circumstances, error) { return offered(call).Read(with.Get(call)) }
}

// anyGiven tells whether any of the named options was filled in.
func anyGiven(options ...string) func(*slash.Call) bool {
	return func(call *slash.Call) bool {
		return slices.ContainsFunc(options, func(name string) bool {
			_, given := call.Request.Options[name]
			return given
		})
	}
}

// optionalNumber gives nil for a number that was left out.
func optionalNumber(call *slash.Call, n slash.Input[int]) *int {
	if !n.Given(call) {
		return nil
	}
	return new(n.Get(call))
}

// battleHere gives the channel's Centurion battle, for suggestions. It is nil if there is none.
func battleHere(call *slash.Call) *turns.Battle {
	if !call.InCampaign() {
		return nil
	}
	if b, err := turns.BattleHere(call); err == nil && gameOf(b.Battle) != nil {
		return b
	}
	return nil
}

// unitsOption declares one or more of the asker's units.
func unitsOption(c *slash.Command) slash.Input[string] {
	units := c.Text("unit", "Yours: A1, A1 A2, or all", options.ListLength)
	return units.CompletedBy(options.CompleteList(func(call *slash.Call, typed string) ([]string, error) {
		b := battleHere(call)
		if b == nil {
			return nil, nil
		}
		return b.Index(b.SidesOf(call.Viewer())...).Suggest(typed, slash.MaxSuggestions), nil
	}))
}

// unitIndex looks up any unit by its tag, and by its name too if the viewer knows that.
func unitIndex(b *turns.Battle, v rules.Viewer) *names.Index[*battle.Unit] {
	game := gameOf(b.Battle)
	return names.NewIndex("unit", b.Units, func(u *battle.Unit) []string {
		if slices.Contains(b.SidesOf(v), u.Side) || game.Identified(b.Battle, u) {
			return []string{u.String(), string(u.Tag)}
		}
		return []string{string(u.Tag)}
	})
}

// anyUnitOption declares a unit of either side.
func anyUnitOption(c *slash.Command, name, summary string) slash.Input[string] {
	return c.Text(name, summary, slash.SearchLength).CompletedBy(func(call *slash.Call, typed string) ([]string, error) {
		b := battleHere(call)
		if b == nil {
			return nil, nil
		}
		found := unitIndex(b, call.Viewer()).Suggest(typed, 2*battle.MaxUnits)
		own := b.Index(b.SidesOf(call.Viewer())...)
		rank := func(name string) int { // the enemy first
			if _, isOwn := own.Exact(name); isOwn {
				return 1
			}
			return 0
		}
		slices.SortStableFunc(found, func(x, y string) int { return rank(x) - rank(y) })
		return found[:min(len(found), slash.MaxSuggestions)], nil
	})
}

// tagOf gives no tag if the option was left out.
func tagOf(call *slash.Call, b *turns.Battle, unit slash.Input[string]) (turn.Tag, error) {
	if !unit.Given(call) {
		return "", nil
	}
	u, err := unitIndex(b, call.Viewer()).Find(unit.Get(call))
	if err != nil {
		return "", err
	}
	return u.Tag, nil
}

// seal gives the same instructions to each unit named, or to the only one that the asker has to order.
func seal(call *slash.Call, b *turns.Battle, unit slash.Input[string], instructions ...battle.Instruction) (slash.Reply, error) {
	return sealFor(call, b, unit.Get(call), instructions...)
}

func sealFor(call *slash.Call, b *turns.Battle, named string, instructions ...battle.Instruction) (slash.Reply, error) {
	if err := b.Running(); err != nil {
		return slash.Reply{}, err
	}
	units, err := orderedUnits(call, b, named)
	if err != nil {
		return slash.Reply{}, err
	}
	var orders []turn.Order
	for _, u := range units {
		for _, instruction := range instructions {
			orders = append(orders, battle.NewOrder(u.Tag, instruction))
		}
	}
	return b.Seal(call, orders...)
}

func orderedUnits(call *slash.Call, b *turns.Battle, typed string) (units []*battle.Unit, err error) {
	switch sides := b.SidesOf(call.Viewer()); {
	case typed == "" || len(sides) == 0:
		u, err := b.Staff().Pick(call.Viewer(), "")
		return []*battle.Unit{u}, err
	default:
		able := slices.DeleteFunc(slices.Clone(b.Units), func(u *battle.Unit) bool {
			return !slices.Contains(b.Staff().Holders(u), call.User.ID) || b.Turn > 0 && !slices.Contains(b.Step.Units, u.Tag)
		})
		units, err = b.FindUnitsAmong(able, typed, sides...)
	}
	if err == nil && len(units) == 0 {
		err = rules.Refuse("That names none of your units that can act in “%s”.", b.Title())
	}
	return units, err
}

// inBattleOrAlone makes a command that acts in the channel's battle if its options ask for that, and otherwise rolls alone.
// The options that only a roll alone takes are refused in a battle, where the sheets give those figures.
func inBattleOrAlone(inBattle func(*slash.Call) bool, aloneOnly []string,
	fought func(*slash.Call, *turns.Battle, *planned.Game) (slash.Reply, error), alone slash.Handler,
) slash.Handler {
	return func(call *slash.Call) (slash.Reply, error) {
		if !inBattle(call) {
			reply, err := alone(call)
			if battleHere(call) != nil {
				reply.Add(words.Plain("This was rolled alone, and changes nothing in the battle."))
			}
			return reply, err
		}
		if !call.InCampaign() {
			return slash.Reply{}, rules.Refuse("There is no battle here. To roll alone, name no unit, target or place.")
		}
		if i := slices.IndexFunc(aloneOnly, func(name string) bool { return anyGiven(name)(call) }); i >= 0 {
			return slash.Reply{}, rules.Refuse("%s: is for a roll made alone. In a battle the bot has that figure, so leave it out.",
				aloneOnly[i])
		}
		return turns.InBattleOf(fought)(call)
	}
}

// requireOptions refuses a command that lacks options which this use of it needs.
func requireOptions(call *slash.Call, options ...*slash.Option) (err error) {
	for _, needed := range options {
		if !anyGiven(needed.Name)(call) {
			err = cmp.Or(err, rules.Refuse("/%s needs %s: for that.", call.Request.Command, needed.Name))
		}
	}
	return err
}
