package turns

import (
	"adjutant/commands/cards"
	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/battletech"
	"adjutant/rules/character"
	"adjutant/rules/fielded"
	"adjutant/rules/words"
)

// CrowdedBattles tells an importer that the battles of several threads have arrived in one channel.
func CrowdedBattles(call *slash.Call) ([]words.Text, error) {
	running, err := EveryBattle(call)
	if err != nil || len(running) < 2 {
		return nil, err
	}
	var others []string
	for _, f := range running[1:] {
		others = append(others, f.Name)
	}
	return []words.Text{words.Plain("Orders given here go to %s. Make a thread for each other battle (%s), and use ", running[0].Name, rules.AllOf(others)).
		Code("/battle bring").Plain(" in it.")}, nil
}

const (
	// BattleEnds follows a battle's name in the summary of its last journal entry.
	BattleEnds = " has ended"
	// FindingsLength has room for every mark on every unit of the largest battle.
	FindingsLength = 1 << 20

	Draw, Neither = "draw", "neither"
)

func MusterForce(call *slash.Call, typed string) (battle.Entrant, error) {
	found, err := game.FindForce(call.Session, typed)
	if err != nil {
		return battle.Entrant{}, err
	}
	catalogue, err := call.Regiments()
	r, _ := catalogue.Named(found.Value.Regiment) // a force may have no regiment
	return fielded.Muster(found.ID, &found.Value, r), err
}

// Tactics ranks a character's best Tactics skill, with any training above none.
func Tactics(c *character.Character) int {
	if best := c.Best("Tactics"); best.Trained {
		return best.Bonus + 1
	}
	return 0
}

func GameOf(b *battle.Battle) *battletech.Game {
	game, _ := b.Field.RuleSet().(*battletech.Game)
	return game
}

// RepairFlags warns of a side's units that are fielded before their repairs are done. A secret force keeps that to itself.
func (f *Battle) RepairFlags(role battle.Role) (lines []words.Text) {
	for _, u := range f.UnitsOf(role) {
		if u.Sheet == nil || f.Side(role).Forces[u.Force].Secret {
			continue
		}
		if mark := cards.RepairMark(f.Settings, fielded.Of(u).Now()); mark != "" {
			lines = append(lines, words.Bold("%s", u).Plain(" is %s, and fights with its damage.", mark))
		}
	}
	return lines
}

// TemporaryWhole has the battle embed its whole state in place of a view, until the next Refresh.
// It goes once starting and ending are operations of game.
func (f *Battle) TemporaryWhole() game.TemporaryWhole {
	whole := f.Handle.TemporaryWhole()
	f.Battle = whole.Sheet.Value.Battle
	return whole
}
