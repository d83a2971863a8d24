package contracts

import (
	"errors"

	"adjutant/commands/game/liaison"
	"adjutant/commands/game/referee"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/contract"
	"adjutant/rules/words"
	"adjutant/store"
)

// takeDefaults makes each overdue choice of a force as it was suggested. One that cannot be made now gets its time again.
func takeDefaults(call *slash.Call, id rules.SheetID) error {
	d, err := liaison.ByID(call.Session, id)
	unheard, failure := liaison.Unheard(call.Session)
	if err := errors.Join(err, failure); err != nil {
		return err
	}
	if d != nil && !unheard {
		for _, step := range []func(*slash.Call, *liaison.Dossier) error{settleSpoils, acceptSuggested, startUnasked} {
			if err := step(call, d); err != nil {
				return err
			}
		}
	}
	return liaison.Postpone(call.Session, id)
}

func settleSpoils(call *slash.Call, d *liaison.Dossier) error {
	if spoils := d.Career().Spoils; spoils == nil || spoils.Due.After(call.Now) {
		return nil
	}
	facts, err := d.SettleSpoils()
	if err != nil {
		return err
	}
	reply, err := call.Report(contract.Silence{Force: d.Career().Force}, facts...)
	return errors.Join(err, call.Post(call.Channel, reply))
}

func acceptSuggested(call *slash.Call, d *liaison.Dossier) error {
	offers := d.Career().Offers
	if offers == nil || offers.Due.After(call.Now) || d.Rosters().Own.Value() == 0 {
		return nil
	}
	reply, err := accept(call, d, offers.Suggested)
	if err != nil {
		return err
	}
	return call.Post(call.Channel, slash.HeadedBy(contract.Silence{Force: d.Career().Force}.Words(call.Names()), reply))
}

// startUnasked starts an overdue mission in the campaign's channel, once no other battle is in its way.
func startUnasked(call *slash.Call, d *liaison.Dossier) error {
	waiting := d.Career().Waiting()
	if waiting == nil || waiting.Due.After(call.Now) || d.Rosters().EnemyAway || len(d.Rosters().Away) > 0 {
		return nil
	}
	if err := referee.RefuseIfFoughtHere(call.Session); err != nil {
		return unlessRefused(err)
	}
	engagement, err := d.Launch()
	if refusal, refused := errors.AsType[rules.Refusal](err); refused {
		return putOff(call, d, refusal)
	}
	if err != nil {
		return err
	}
	b, briefing, err := turns.StartMission(call, engagement.Mission, battleOf(engagement))
	if err != nil {
		return err
	}
	return errors.Join(call.Post(call.Channel, slash.HeadedBy(engagement.Report.Words(call.Names()), briefing)), b.PostStatus(call))
}

func unlessRefused(err error) error {
	if _, refused := errors.AsType[rules.Refusal](err); refused {
		return nil
	}
	return err
}

func putOff(call *slash.Call, d *liaison.Dossier, why rules.Refusal) error {
	facts, err := d.PutOff()
	if err != nil {
		return err
	}
	reply, err := call.Report(facts[0], facts[1:]...)
	reply.Add(words.Plain("%v", why))
	return errors.Join(err, call.Post(call.Channel, reply))
}

// deadlines has the choices stand still while the bot is down. A channel that is blocked is seen to when they fall due.
func deadlines() *slash.Deadlines {
	return &slash.Deadlines{
		Channels: func(*store.Campaign) ([]store.ChannelID, error) { return nil, nil },
		Stopped:  func(*slash.Call, store.ChannelID) error { return nil },
		GiveBack: func(call *slash.Call, lost store.LostTime) error { return liaison.GiveBack(call.Session, lost) },
	}
}

// restored keeps a default that has been undone from being taken again at once.
func restored(call *slash.Call, kind store.Kind, id rules.SheetID) error {
	if kind != liaison.Kind {
		return nil
	}
	return liaison.Postpone(call.Session, id)
}
