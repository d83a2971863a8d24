package referee

import (
	"errors"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/battle"
)

// checkpoint is a battle as it stood just before a window closed.
type checkpoint struct {
	Key    string         `json:"key"`
	Battle *battle.Battle `json:"battle"`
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

func (b *Battle) keepCheckpoint() (err error) {
	kept := &game.Sheet[checkpoint]{Value: checkpoint{Key: b.whole.Key, Battle: b.whole}}
	kept.ID, err = unlock(b.session).Stored().NewSheetID()
	if err != nil {
		return err
	}
	return errors.Join(checkpoints().Put(b.session, kept), b.dropCheckpoints(battle.RollbackDepth))
}

// dropCheckpoints removes all but the newest few.
func (b *Battle) dropCheckpoints(keep int) error {
	ids, err := b.checkpointIDs()
	for _, id := range ids[:max(0, len(ids)-keep)] {
		err = errors.Join(err, checkpoints().Remove(b.session, id))
	}
	return err
}

// takeCheckpoint removes the newest, and gives the battle that it held.
func (b *Battle) takeCheckpoint() (*battle.Battle, error) {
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
	earlier := last.Value.Battle
	return earlier, errors.Join(unlock(b.session).RuleSets().Attach(earlier), checkpoints().Remove(b.session, last.ID))
}
