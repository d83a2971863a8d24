package game

import (
	"errors"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/campaign"
	"adjutant/rules/names"
	"adjutant/store"
)

// BattleKind is the kind of sheet whose due time is a battle's.
const BattleKind store.Kind = "battle"

// BattleSheet is a battle and where it is fought.
type BattleSheet struct {
	Channel store.ChannelID `json:"channel"`
	Began   campaign.Date   `json:"began"`
	Battle  *battle.Battle  `json:"battle"`
	// InParts is set if the orders and attendance of Battle are in sheets of their own.
	InParts bool `json:"in-parts,omitempty"`
	// Aftermath is what its end did to the campaign.
	Aftermath []rules.Event `json:"aftermath,omitempty"`
}

// SealedFromAll is the audience of a sheet that holds both sides' secrets.
func SealedFromAll() rules.Audience { return rules.Side("sealed") }

// Battles holds the battles that are on, each under the name of its channel.
func Battles() Collection[BattleSheet] {
	return Collection[BattleSheet]{Kind: BattleKind, Noun: "battle", Describe: func(s BattleSheet) Title {
		return Title{Name: string(s.Channel), Audience: SealedFromAll(), due: s.Battle.Due()}
	}}
}

// PastBattles holds those that have ended, under the ids that they had.
func PastBattles() Collection[BattleSheet] {
	return Collection[BattleSheet]{Kind: "past-battle", Noun: "finished battle", Describe: func(s BattleSheet) Title {
		title := Title{Name: s.Battle.Name}
		if slices.ContainsFunc(s.Battle.AllForces(), func(f battle.Force) bool { return f.Secret }) {
			title.Audience = rules.Gamemasters()
		}
		return title
	}}
}

// BattleChannels lists where a campaign's battles are fought.
func BattleChannels(stored *store.Campaign) ([]store.ChannelID, error) {
	titles, err := stored.Titles(BattleKind)
	channels := make([]store.ChannelID, len(titles))
	for i, title := range titles {
		channels[i] = store.ChannelID(title.Name)
	}
	return channels, err
}

// AnyBattle reports whether a battle is on, without reading one.
func AnyBattle(session *Session) (bool, error) {
	channels, err := BattleChannels(session.Stored)
	return len(channels) > 0, err
}

// BattleHere opens the battle of the session's channel, or refuses.
func BattleHere(session *Session) (*Battle, error) {
	running, err := session.Stored.Titles(BattleKind)
	if err != nil {
		return nil, err
	}
	for _, title := range running {
		if title.Name == string(session.Channel) {
			return BattleByID(session, title.ID)
		}
	}
	if len(running) > 0 {
		return nil, rules.Refuse("There is no battle here. Use the channel or thread where yours is fought. " +
			"If that is gone, a gamemaster can use /battle bring.")
	}
	return nil, rules.Refuse("There is no battle here. A gamemaster can begin one with /battle start.")
}

// BattleByID opens a battle that is on. It gives nil for one that is not.
func BattleByID(session *Session, id rules.SheetID) (*Battle, error) {
	return loadBattle(session, BattleKind, id)
}

// PastBattleByID opens a battle that has ended. It gives nil for one that has not.
func PastBattleByID(session *Session, id rules.SheetID) (*Battle, error) {
	return loadBattle(session, PastBattles().Kind, id)
}

// RunningBattles opens all that are on, oldest first.
func RunningBattles(session *Session) ([]*Battle, error) {
	if !session.InCampaign() {
		return nil, nil
	}
	titles, err := session.Stored.Titles(BattleKind)
	if err != nil {
		return nil, err
	}
	running := make([]*Battle, len(titles))
	for i, title := range titles {
		if running[i], err = BattleByID(session, title.ID); err != nil {
			return nil, err
		}
	}
	return running, nil
}

// PastBattleNames looks up the battles that have ended, of those that the asker may know of.
func PastBattleNames(session *Session) (*names.Index[store.Sheet], error) {
	return PastBattles().Index(session)
}

// FindPastBattle opens the ended battle that a typed name means.
func FindPastBattle(session *Session, typed string) (*Battle, error) {
	found, err := PastBattles().Find(session, typed)
	if err != nil {
		return nil, err
	}
	return openBattle(session, found)
}

// LatestBattleHere opens the channel's battle: the one that is on, or else its last.
func LatestBattleHere(session *Session) (*Battle, error) {
	running, noBattle := BattleHere(session)
	if _, refused := errors.AsType[rules.Refusal](noBattle); !refused {
		return running, noBattle
	}
	titles, err := session.Stored.Titles(PastBattles().Kind)
	if err != nil {
		return nil, err
	}
	for _, title := range slices.Backward(titles) {
		past, err := PastBattleByID(session, title.ID)
		if err != nil || past.Channel() == session.Channel {
			return past, err
		}
	}
	return nil, noBattle
}

func loadBattle(session *Session, kind store.Kind, id rules.SheetID) (*Battle, error) {
	sheet, err := battleParts{session, id}.load(kind)
	if sheet == nil {
		return nil, err
	}
	return openBattle(session, sheet)
}
