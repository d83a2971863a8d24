package referee

import (
	"time"

	"adjutant/commands/game/liaison"
	"adjutant/rules/aftermath"
	"adjutant/rules/contract"
)

// settleUnderContract is settle, and then carries the battle into its contract, if it has one.
// A contract's salvage is for its players to choose afterwards, unless the gamemaster rules on it.
func (b *Battle) settleUnderContract(ruling aftermath.Ruling) (aftermath.Report, error) {
	covered, err := liaison.Covers(b.session, b.whole)
	if err != nil {
		return aftermath.Report{}, err
	}
	if !covered {
		return b.settle(ruling)
	}
	if b.whole.Result.Winner != "" { // the mission counts, and so does not come again
		b.whole.FalseStart = false
	}
	ending := liaison.Ending{
		ID: b.sheet.ID, Battle: b.whole, Holder: ruling.FieldHolder(b.whole), SalvageRuled: ruling.Salvage != "" || ruling.Captor != "",
		CalledOff: b.whole.FalseStart,
	}
	if !ending.SalvageRuled {
		ruling.Salvage = "none"
	}
	report, err := b.settle(ruling)
	if err != nil {
		return report, err
	}
	report.Contract, err = liaison.Debrief(b.session, ending)
	return report, err
}

// ConfirmsAt is when a decided battle ends by itself. It is zero for one that waits for a gamemaster.
func (b *Battle) ConfirmsAt() time.Time { return b.sheet.Value.ConfirmsAt }

// timeAftermath has a contract's battle end by itself a while after it is decided, or after a gamemaster last touched it.
func (b *Battle) timeAftermath() error {
	at := &b.sheet.Value.ConfirmsAt
	if b.whole.Result == nil || b.whole.Ended {
		*at = time.Time{}
		return nil
	}
	if !at.IsZero() && !b.session.Viewer().Gamemaster {
		return nil
	}
	covered, err := liaison.Covers(b.session, b.whole)
	if covered {
		wait := time.Duration(b.session.Campaign.Settings.House.Of(contract.AftermathHours)) * time.Hour
		*at = b.session.Now.Add(wait).UTC().Truncate(time.Second)
	}
	return err
}
