package referee

import (
	"encoding/json"
	"errors"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/battle"
)

// checkpoint is a battle as it stood just before a window closed.
type checkpoint struct {
	Key    string         `json:"key"`
	Battle *battle.Battle `json:"battle"`
	// Closed is what that close revealed: one window, or all that were left of the turn.
	Closed []battle.ShelvedWindow `json:"closed,omitempty"`
}

// checkpoints holds those of every battle, each under its battle's key.
func checkpoints() game.Collection[checkpoint] {
	return game.Collection[checkpoint]{Kind: "battle-checkpoint", Describe: func(c checkpoint) game.Title {
		return game.Title{Name: c.Key, Audience: game.SealedFromAll()}
	}}
}

// checkpointIDs lists the battle's checkpoints, oldest first.
func (b *Battle) checkpointIDs() ([]rules.SheetID, error) {
	titles, err := unlock(b.session).Stored().Titles(checkpoints().Kind)
	var ids []rules.SheetID
	for _, title := range titles {
		if title.Name == b.whole.Key {
			ids = append(ids, title.ID)
		}
	}
	return ids, err
}

// keepCheckpoint takes the battle as it was encoded before the close, which has changed it since.
func (b *Battle) keepCheckpoint(before json.RawMessage, closed []battle.ShelvedWindow) error {
	id, err := unlock(b.session).Stored().NewSheetID()
	if err != nil {
		return err
	}
	type encoded struct {
		checkpoint
		Battle json.RawMessage `json:"battle"`
	}
	describe := func(e encoded) game.Title { return checkpoints().Describe(e.checkpoint) }
	sheets := game.Collection[encoded]{Kind: checkpoints().Kind, Describe: describe}
	kept := encoded{checkpoint{Key: b.whole.Key, Closed: closed}, before}
	return errors.Join(sheets.Put(b.session, &game.Sheet[encoded]{ID: id, Value: kept}), b.dropCheckpoints(battle.RollbackDepth))
}

// dropCheckpoints removes all but the newest few.
func (b *Battle) dropCheckpoints(keep int) error {
	ids, err := b.checkpointIDs()
	for _, id := range ids[:max(0, len(ids)-keep)] {
		err = errors.Join(err, checkpoints().Remove(b.session, id))
	}
	return err
}

// lastCheckpoint reads the newest.
func (b *Battle) lastCheckpoint() (*game.Sheet[checkpoint], error) {
	ids, err := b.checkpointIDs()
	if err != nil {
		return nil, err
	}
	if len(ids) == 0 {
		return nil, battle.RefuseRollback()
	}
	stored, err := unlock(b.session).Stored().Sheet(checkpoints().Kind, ids[len(ids)-1])
	if err != nil {
		return nil, err
	}
	last, err := checkpoints().Decode(stored)
	if err != nil {
		return nil, err
	}
	return last, unlock(b.session).RuleSets().Attach(last.Value.Battle)
}
