package referee

import (
	"errors"
	"maps"
	"reflect"
	"slices"

	"adjutant/commands/game"
	"adjutant/commands/game/liaison"
	"adjutant/rules"
	"adjutant/rules/aftermath"
	"adjutant/rules/battle"
	"adjutant/rules/character"
	"adjutant/rules/fielded"
	"adjutant/rules/force"
	"adjutant/rules/megamek"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/store"
)

// BattleEnd is the end that a gamemaster asks for.
type BattleEnd struct {
	aftermath.Ruling
	// Homecoming is for a rule set that has its own kind of force.
	Homecoming Homecoming
}

// Proposal is what ending a battle would do, as far as the asker may know while it is still on.
type Proposal struct {
	Report  aftermath.Report
	Caveats aftermath.Caveats
	// Digest stands for all that it would do. Give it to End, to have nothing else done.
	Digest string
}

// RefuseStaleProposal is for a proposal that no longer says what would happen.
func RefuseStaleProposal() error {
	return rules.Refuse("Things have changed since that was proposed. Use /battle end afresh.")
}

// Examine reads a MegaMek record against the battle, and changes nothing.
func (u Umpire) Examine(record megamek.Record) (aftermath.Findings, error) {
	return aftermath.Examine(u.b.whole, record)
}

// ProposeEnd rehearses End, so that what it shows is what End does.
func (u Umpire) ProposeEnd(end BattleEnd) (proposal Proposal, err error) {
	// A gamemaster may command one side, and a proposal is no way to look at the other's hidden units.
	var unseen []turn.Tag
	for _, unit := range u.b.whole.Units {
		if isLeftOutFor(u.b.session.Viewer(), u.b.whole, unit) {
			unseen = append(unseen, unit.Tag)
		}
	}
	err = unlock(u.b.session).Rehearse(func(rehearsal *game.Session) error {
		b, err := BattleByID(rehearsal, u.b.sheet.ID)
		if err != nil {
			return err
		}
		report, err := b.end(end)
		if err != nil {
			return err
		}
		proposal.Report = report.Hiding(unseen).Without(game.SealedFromAll())
		proposal.Caveats = end.Caveats(b.whole, unseen, rehearsal.Campaign.Settings.Economy)
		proposal.Digest, err = report.Digest()
		return err
	})
	return proposal, err
}

// isLeftOutFor reports whether a proposal must say nothing of a unit.
// In set-up that goes for all of a secret force, since to leave out only its hidden units would tell which they are.
func isLeftOutFor(viewer rules.Viewer, b *battle.Battle, unit *battle.Unit) bool {
	if b.Step.Name == battle.SetUp && b.Side(unit.Side).Forces[unit.Force].Secret {
		return !viewer.Sees(b.Audience(unit.Side))
	}
	return !viewer.Sees(b.About(unit)) && !looksDeployed(b, unit)
}

// looksDeployed reports whether a proposal must treat a hidden or reserved unit like any other. In set-up the secret is which
// units those are, and to leave one out would tell. Its lines give nothing away while it is as its force openly sent it.
func looksDeployed(b *battle.Battle, unit *battle.Unit) bool {
	sheet := fielded.Of(unit)
	if b.Step.Name != battle.SetUp || sheet == nil {
		return false
	}
	unharmed := sheet.PilotHits == sheet.Came.Pilot.Hits && reflect.DeepEqual(sheet.Damage.Clone(), sheet.Came.Damage.Clone())
	return unharmed && (unit.State == battle.InPlay || unit.State == battle.Reserve)
}

// End closes the battle, opens its log and settles its aftermath, as one journal entry. It gives what everyone may know of that.
// With a proposal's digest, it refuses to do anything other than was proposed.
func (u Umpire) End(end BattleEnd, proposed string) (aftermath.Report, error) {
	report, err := u.b.end(end)
	if err != nil {
		return aftermath.Report{}, err
	}
	digest, err := report.Digest()
	if err == nil && proposed != "" && proposed != digest {
		err = RefuseStaleProposal()
	}
	return report.Public(), err
}

// PublicEntries gives the battle's journal as everyone may know it, oldest first.
func (b *Battle) PublicEntries() ([]store.Entry, error) {
	return unlock(b.session).Stored().BattleEntries(b.session.Everyone(), b.sheet.ID)
}

func (b *Battle) end(end BattleEnd) (aftermath.Report, error) {
	err := b.byHand(func(fought *battle.Battle) error {
		if err := end.Close(fought); err != nil {
			return err
		}
		_, err := end.Taken(fought, b.session.Campaign.Settings.Economy)
		return err
	})
	if err != nil {
		return aftermath.Report{}, err
	}
	insiders, err := liaison.Insiders(b.session, b.whole) // first, since the contract may end with the battle
	if err != nil {
		return aftermath.Report{}, err
	}
	b.whole.FalseStart = end.Findings == nil && b.whole.Unfought()
	report, err := b.settleUnderContract(end.Ruling)
	if err != nil {
		return report, err
	}
	if end.Homecoming.carry != nil {
		report.Homecoming, err = end.Homecoming.carry(b.session, b.whole)
		if err != nil {
			return report, err
		}
	}
	if b.whole.FalseStart {
		if err := b.noteFalseStart(); err != nil {
			return report, err
		}
	}
	report.KeepForcesTo(insiders)
	b.sheet.Value.Aftermath = report.Consequences()
	if err := errors.Join(b.dropCheckpoints(0), b.save()); err != nil {
		return report, err
	}
	refits, err := unlock(b.session).RefitForces()
	if err != nil {
		return report, err
	}
	for _, refit := range refits {
		report.Refits = append(report.Refits, aftermath.Line{Event: refit})
	}
	report.KeepForcesTo(insiders)
	return report, b.journal(store.OrderEntry, rules.Event{Fact: battle.Ended{Name: b.whole.Name}}, report.Events())
}

// settle carries a closed battle back to its forces and characters, and stores them.
func (b *Battle) settle(ruling aftermath.Ruling) (report aftermath.Report, err error) {
	sheets, err := b.openSheets()
	if err != nil {
		return report, err
	}
	terms := aftermath.Terms{XP: ruling.XP, Named: ruling.Salvage != ""}
	terms.Salvage, err = ruling.Taken(b.whole, sheets.Settings.Economy)
	if err != nil {
		return report, err
	}
	if len(terms.Salvage) > 0 {
		terms.Captor, err = b.captor(ruling, sheets)
		if err != nil {
			return report, err
		}
	}
	report, err = aftermath.Settle(b.whole, sheets, terms)
	if err != nil {
		return report, err
	}
	if terms.Captor != nil {
		terms.Captor.NamePilots(b.session.Dice().SeenBy(terms.Captor.Audience()))
	}
	for _, f := range report.Recruiting {
		f.NamePilots(b.session.Dice().SeenBy(f.Audience()))
	}
	for _, refund := range report.Refunds() {
		payee := game.ForceAccount(&game.ForceSheet{ID: refund.Account.ID, Value: *sheets.Forces[refund.Account.ID]})
		err = errors.Join(err, payee.Refund(b.session, refund))
	}
	for _, paid := range report.Payments() {
		payee := game.ForceAccount(&game.ForceSheet{ID: paid.Account.ID, Value: *sheets.Forces[paid.Account.ID]})
		err = errors.Join(err, payee.Book(b.session, paid))
	}
	for _, id := range slices.Sorted(maps.Keys(sheets.Forces)) {
		err = errors.Join(err, game.Forces().Put(b.session, &game.ForceSheet{ID: id, Value: *sheets.Forces[id]}))
	}
	for _, id := range slices.Sorted(maps.Keys(sheets.Characters)) {
		err = errors.Join(err, unlock(b.session).SaveCharacter(sheets.Characters[id]))
	}
	return report, err
}

// openSheets loads the sheets that the battle's aftermath may change.
func (b *Battle) openSheets() (aftermath.Sheets, error) {
	session := b.session
	sheets := aftermath.Sheets{
		Forces:     map[rules.SheetID]*force.Force{},
		Characters: map[rules.SheetID]*character.Update{},
		Settings:   session.Campaign.Settings,
	}
	for _, fought := range b.whole.AllForces() {
		sheet, err := game.Forces().Load(unlock(session), fought.ID)
		if err != nil {
			return sheets, err
		}
		if sheet == nil {
			continue
		}
		if !sheet.Value.Secret {
			b.whole.RevealForce(sheet.ID) // that may have been done during the battle
		}
		if err := game.SeatCharacters(session, &sheet.Value); err != nil {
			return sheets, err
		}
		sheets.Forces[sheet.ID] = &sheet.Value
	}
	if err := b.traceOverlaps(&sheets); err != nil {
		return sheets, err
	}
	all, err := charactersByID(session)
	if err != nil {
		return sheets, err
	}
	sheets.Busy, err = b.busyElsewhere()
	if err != nil {
		return sheets, err
	}
	terms, err := game.CharacterTerms(session)
	sheets.Leads = aftermath.Leads(b.whole, all)
	for _, id := range aftermath.Party(b.whole, sheets.Leads) {
		if c := all[id]; c != nil && !c.Retired {
			sheets.Characters[id] = game.UpdateOf(&game.CharacterSheet{ID: id, Value: *c}, terms)
		}
	}
	return sheets, err
}

// busyElsewhere has the characters whose time another battle has taken: one that they are in, or that has paid them since this began.
func (b *Battle) busyElsewhere() (map[rules.SheetID]bool, error) {
	engaged, engagedErr := unlock(b.session).Locate(b.sheet.ID)
	earners, earnersErr := unlock(b.session).Stored().EarnersSince(b.sheet.ID)
	busy := map[rules.SheetID]bool{}
	for _, id := range slices.AppendSeq(earners, maps.Keys(engaged.Characters)) {
		busy[id] = true
	}
	return busy, errors.Join(engagedErr, earnersErr)
}

// captor finds the force that takes the salvage, and adds it to the sheets.
func (b *Battle) captor(ruling aftermath.Ruling, sheets aftermath.Sheets) (*force.Force, error) {
	if ruling.Captor == "" {
		return ruling.UsualCaptor(b.whole, sheets)
	}
	named, err := game.Forces().Find(b.session, ruling.Captor)
	if err != nil {
		return nil, err
	}
	unlock(b.session).SetAudience(rules.Everyone()) // a battle ends in public, whoever gets the salvage
	if sheets.Forces[named.ID] == nil {
		sheets.Forces[named.ID] = &named.Value
	}
	return sheets.Forces[named.ID], nil
}

// Homecoming carries an ended battle back to a rule set's own kind of force. The zero value carries nothing.
type Homecoming struct {
	carry func(*game.Session, *battle.Battle) ([]aftermath.Line, error)
}

// HomecomingTo applies a rule set's rule to each force that fought and still exists, and stores it.
// The rule is a method of the rule set, so that no feature holds a battle whose end is only proposed.
func HomecomingTo[Game battle.RuleSet, Force any](
	forces game.Collection[Force], sendHome func(g Game, b *battle.Battle, side regiment.Role, force int, home *Force) []battle.News,
) Homecoming {
	return Homecoming{carry: func(session *game.Session, b *battle.Battle) (lines []aftermath.Line, err error) {
		for _, role := range battle.Roles() {
			for i, fought := range b.Side(role).Forces {
				home, err := forces.Load(unlock(session), fought.ID)
				if err != nil {
					return nil, err
				}
				if home == nil {
					continue
				}
				err = comeHome(session, b, home, func() {
					for _, news := range sendHome(b.Field.RuleSet().(Game), b, role, i, &home.Value) {
						event := rules.Event{Fact: news.Fact, Audience: b.MayName(news.Units...)}
						lines = append(lines, aftermath.Line{Event: event, Units: news.Units})
					}
				})
				if err != nil {
					return nil, err
				}
				if err := forces.Put(session, home); err != nil {
					return nil, err
				}
			}
		}
		return lines, nil
	}}
}
