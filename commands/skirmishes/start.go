package skirmishes

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"adjutant/commands/game"
	"adjutant/commands/game/referee"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules/battle"
	"adjutant/rules/character"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
	"adjutant/rules/skirmish"
	"adjutant/rules/turn"
	"adjutant/rules/typed"
)

// usualMetres is a street's width, and the far end of a pistol's medium range.
const usualMetres = 20

// side is how a player names one of a skirmish's two.
type side string

const (
	party      side = "party"
	opposition side = "opposition"
)

func (s side) role() regiment.Role {
	return map[side]regiment.Role{party: regiment.Attacker, opposition: regiment.Defender}[s]
}

func startCommand() *slash.Command {
	c := slash.NewOrder("start", "Begin a fight on foot here, with the bot playing the opposition", slash.Gamemasters).Public()
	var counts []slash.Input[int]
	for _, stock := range skirmish.Stocks() {
		kind := strings.ToLower(stock.Name)
		counts = append(counts, c.Number(kind, fmt.Sprintf("How many %ss: %s", kind, strings.Join(stock.Gear, ", ")), 0, skirmish.MostASide))
	}
	heroes := characterList(c, "characters", "The party, with commas (default: whoever taps Join)")
	villains := characterList(c, "against", "Characters among the opposition, with commas")
	metres := c.Number("range", "Metres between the sides (default: 20)", 1, 1250)
	cover := slash.Choice(c, "cover", "What taking cover gives here (default: half)", character.Covers()...)
	ambush := slash.Choice(c, "ambush", "The side that lies in wait, and may surprise the other", party, opposition)
	dark := c.Flag("dark", "It is dark, which adds 5 to attacks without infrared")
	soft := c.Flag("soft-ground", "The ground will not bear a braced suit")
	locations := c.Flag("locations", "Roll where each hit lands, so that helmets count and vests may not")
	name := c.Text("name", "What to call the fight", slash.NameLength)
	deadline := c.Text("deadline", "How long each round's window lasts (default: 48h), or the hour at which it closes", options.SpanLength)
	freshDice := c.Flag("fresh-dice", "New dice after a fight that was called off. Everyone is told")
	thread := turns.DeclareThread(c)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		timing, err := turn.ParseTiming(deadline.Or(call, turn.DefaultSpan.String()), call.Campaign.Schedule.Zone)
		attackers, attackersErr := recruits(call, heroes.Get(call), regiment.Attacker)
		defenders, defendersErr := recruits(call, villains.Get(call), regiment.Defender)
		if err := cmp.Or(err, attackersErr, defendersErr); err != nil {
			return slash.Reply{}, err
		}
		for i, stock := range skirmish.Stocks() {
			for range counts[i].Get(call) {
				defenders = append(defenders, skirmish.Recruit{Sheet: stock.Sheet(call.Campaign.Settings)})
			}
		}
		scene := skirmish.Scene{
			Metres: metres.Or(call, usualMetres), Cover: cover.Or(call, character.HalfCover), Ambush: ambush.Get(call).role(),
			SoftGround: soft.Get(call), Locations: locations.Get(call),
		}
		start := referee.BattleStart{Name: name.Or(call, "Skirmish"), Pace: battle.Sealed, Timing: timing, FreshDice: freshDice.Get(call)}
		start.RuleSet, start.Sides, err = skirmish.New(scene, attackers, defenders)
		if err != nil {
			return slash.Reply{}, err
		}
		if dark.Get(call) {
			start.Conditions = string(regiment.Night)
		}
		if !slices.ContainsFunc(defenders, func(r skirmish.Recruit) bool { return r.Owner != "" }) {
			start.Bot = regiment.Defender
		}
		return thread.Start(call, start)
	})
}

func characterList(c *slash.Command, name, summary string) slash.Input[string] {
	return c.Text(name, summary, options.ListLength).CompletedBy(options.CompleteList(options.CompleteCharacter))
}

// recruits finds the characters of a typed list.
func recruits(call *slash.Call, list string, role regiment.Role) (found []skirmish.Recruit, err error) {
	isCharacter := func(name string) bool {
		s, err := game.FindCharacter(call.Session, name)
		return err == nil && names.Same(s.Value.Name, name)
	}
	for _, name := range typed.Names(list, isCharacter) {
		s, err := game.FindCharacter(call.Session, name)
		if err != nil {
			return nil, err
		}
		found = append(found, referee.RecruitOf(call.Session, s, role))
	}
	return found, nil
}
