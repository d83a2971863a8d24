package battles

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/aftermath"
	"adjutant/rules/battle"
	"adjutant/rules/character"
	"adjutant/rules/fielded"
	"adjutant/rules/force"
	"adjutant/rules/names"
)

// changedSheets are the sheets that a battle's aftermath may change.
type changedSheets struct{ aftermath.Books }

// settle carries an ended battle back to its forces and characters, and stores them.
func (e ending) settle(call *slash.Call, f *turns.Battle) (report aftermath.Report, err error) {
	books := changedSheets{aftermath.Books{
		Forces: map[rules.SheetID]*force.Force{}, Characters: map[rules.SheetID]*character.Update{},
		Leads: map[rules.UserID]rules.SheetID{}, Settings: call.Campaign.Settings,
	}}
	if err := books.open(call, f); err != nil {
		return report, err
	}
	var terms aftermath.Terms
	if e.xp.Given(call) {
		terms.XP = new(e.xp.Get(call))
	}
	if terms.Salvage, err = e.taken(call, f); err != nil {
		return report, err
	}
	if len(terms.Salvage) > 0 {
		if terms.Captor, err = e.findCaptor(call, f, books); err != nil {
			return report, err
		}
	}
	if report, err = aftermath.Settle(f.Battle, books.Books, terms); err != nil {
		return report, err
	}
	if terms.Captor != nil {
		terms.Captor.NamePilots(call.Dice().SeenBy(terms.Captor.Audience()))
	}
	return report, books.store(call)
}

// holder is the side that holds the field, or none.
func (e ending) holder(call *slash.Call, f *turns.Battle) battle.Role {
	return battle.Role(strings.TrimPrefix(e.field.Or(call, string(f.Result.HoldsField())), turns.Neither))
}

func (e ending) taken(call *slash.Call, f *turns.Battle) ([]*battle.Unit, error) {
	holder, typed := e.holder(call, f), e.salvage.Or(call, "all")
	switch asked, economy := e.salvage.Given(call) || e.captor.Given(call), call.Campaign.Settings.Economy; {
	case names.Same(typed, "none"), !asked && (holder == "" || !economy):
		return nil, nil
	case !economy:
		return nil, rules.Refuse("The economy is off in this campaign, so there is no salvage. Leave out salvage: and salvage-to:.")
	case holder == "":
		return nil, rules.Refuse("Nobody holds the field, so there is no salvage. Say who does, with winner: or field:.")
	}
	return f.FindUnitsAmong(aftermath.Wrecks(f.Battle, holder), typed, holder.Opponent())
}

func (e ending) findCaptor(call *slash.Call, f *turns.Battle, books changedSheets) (*force.Force, error) {
	if e.captor.Given(call) {
		s, err := game.Forces().Find(call.Session, e.captor.Get(call))
		if err != nil {
			return nil, err
		}
		call.Audience = rules.Everyone() // a battle ends in public, whoever gets the salvage
		if books.Forces[s.ID] == nil {
			books.Forces[s.ID] = &s.Value
		}
		return books.Forces[s.ID], nil
	}
	holder := f.Side(e.holder(call, f))
	for _, fought := range holder.Forces {
		if captor := books.Forces[fought.ID]; captor != nil {
			return captor, nil
		}
	}
	return nil, rules.Refuse("%s is no longer here to take the salvage. Name a force with salvage-to:, or use salvage:none.", holder.Name)
}

func (b changedSheets) open(call *slash.Call, f *turns.Battle) error {
	for _, fought := range slices.Concat(f.Attacker.Forces, f.Defender.Forces) {
		s, err := game.Forces().Get(call.Session, fought.ID)
		if err != nil {
			return err
		}
		if s != nil {
			b.Forces[s.ID] = &s.Value
		}
	}
	all, err := game.Characters().Every(call.Session)
	if err != nil {
		return err
	}
	inPlay := map[rules.UserID]int{}
	for _, s := range all {
		if !s.Value.Retired {
			inPlay[s.Value.Player]++
		}
	}
	commanders := slices.Concat(f.Attacker.Commanders, f.Defender.Commanders)
	for _, s := range all {
		player := s.Value.Player
		if !s.Value.Retired && inPlay[player] == 1 && slices.Contains(commanders, player) {
			b.Leads[player] = s.ID
		} else if !slices.ContainsFunc(f.Units, func(u *battle.Unit) bool { return u.Sheet != nil && fielded.Of(u).Came.Pilot.Character == s.ID }) {
			continue
		}
		edit, err := game.EditCharacter(call.Session, s)
		if err != nil {
			return err
		}
		b.Characters[s.ID] = edit
	}
	return nil
}

func (b changedSheets) store(call *slash.Call) (err error) {
	for _, id := range slices.Sorted(maps.Keys(b.Forces)) {
		err = errors.Join(err, game.Forces().Put(call.Session, &game.ForceSheet{ID: id, Value: *b.Forces[id]}))
	}
	for _, id := range slices.Sorted(maps.Keys(b.Characters)) {
		err = errors.Join(err, game.SaveCharacter(call.Session, b.Characters[id]))
	}
	return err
}
