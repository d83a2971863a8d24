package commands

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/aftermath"
	"adjutant/rules/battle"
	"adjutant/rules/character"
	"adjutant/rules/fielded"
	"adjutant/rules/force"
	"adjutant/rules/names"
)

// openBooks are the sheets that a battle's aftermath may change.
type openBooks struct{ aftermath.Books }

// settle carries an ended battle back to its forces and characters, and stores them.
func (e ending) settle(o *order, f *fight) (report aftermath.Report, err error) {
	books := openBooks{aftermath.Books{
		Forces: map[rules.SheetID]*force.Force{}, Characters: map[rules.SheetID]*character.Update{},
		Leads: map[rules.UserID]rules.SheetID{}, Settings: o.campaign.Settings,
	}}
	if err := books.open(o, f); err != nil {
		return report, err
	}
	var terms aftermath.Terms
	if e.xp.given(o) {
		terms.XP = new(e.xp.get(o))
	}
	if terms.Salvage, err = e.taken(o, f); err != nil {
		return report, err
	}
	if len(terms.Salvage) > 0 {
		if terms.Captor, err = e.findCaptor(o, f, books); err != nil {
			return report, err
		}
	}
	if report, err = aftermath.Settle(f.Battle, books.Books, terms); err != nil {
		return report, err
	}
	if terms.Captor != nil {
		terms.Captor.NamePilots(o.dice().SeenBy(terms.Captor.Audience()))
	}
	return report, books.store(o)
}

// holder is the side that holds the field, or none.
func (e ending) holder(o *order, f *fight) battle.Role {
	return battle.Role(strings.TrimPrefix(e.field.or(o, string(f.Result.HoldsField())), neither))
}

func (e ending) taken(o *order, f *fight) ([]*battle.Unit, error) {
	holder, typed := e.holder(o, f), e.salvage.or(o, "all")
	switch asked, economy := e.salvage.given(o) || e.captor.given(o), o.campaign.Settings.Economy; {
	case names.Same(typed, "none"), !asked && (holder == "" || !economy):
		return nil, nil
	case !economy:
		return nil, rules.Refuse("The economy is off in this campaign, so there is no salvage. Leave out salvage: and salvage-to:.")
	case holder == "":
		return nil, rules.Refuse("Nobody holds the field, so there is no salvage. Say who does, with winner: or field:.")
	}
	return f.FindUnitsAmong(aftermath.Wrecks(f.Battle, holder), typed, holder.Opponent())
}

func (e ending) findCaptor(o *order, f *fight, books openBooks) (*force.Force, error) {
	if e.captor.given(o) {
		s, err := forces().find(o, e.captor.get(o))
		if err != nil {
			return nil, err
		}
		o.audience = rules.Everyone() // a battle ends in public, whoever gets the salvage
		if books.Forces[s.id] == nil {
			books.Forces[s.id] = &s.value
		}
		return books.Forces[s.id], nil
	}
	holder := f.Side(e.holder(o, f))
	for _, fought := range holder.Forces {
		if captor := books.Forces[fought.ID]; captor != nil {
			return captor, nil
		}
	}
	return nil, rules.Refuse("%s is no longer here to take the salvage. Name a force with salvage-to:, or use salvage:none.", holder.Name)
}

func (b openBooks) open(o *order, f *fight) error {
	for _, fought := range slices.Concat(f.Attacker.Forces, f.Defender.Forces) {
		s, err := forces().get(o, fought.ID)
		if err != nil {
			return err
		}
		if s != nil {
			b.Forces[s.id] = &s.value
		}
	}
	all, err := characters().every(o)
	if err != nil {
		return err
	}
	inPlay := map[rules.UserID]int{}
	for _, s := range all {
		if !s.value.Retired {
			inPlay[s.value.Player]++
		}
	}
	commanders := slices.Concat(f.Attacker.Commanders, f.Defender.Commanders)
	for _, s := range all {
		player := s.value.Player
		if !s.value.Retired && inPlay[player] == 1 && slices.Contains(commanders, player) {
			b.Leads[player] = s.id
		} else if !slices.ContainsFunc(f.Units, func(u *battle.Unit) bool { return u.Sheet != nil && fielded.Of(u).Came.Pilot.Character == s.id }) {
			continue
		}
		edit, err := editCharacter(o, s)
		if err != nil {
			return err
		}
		b.Characters[s.id] = edit.Update
	}
	return nil
}

func (b openBooks) store(o *order) (err error) {
	for _, id := range slices.Sorted(maps.Keys(b.Forces)) {
		err = errors.Join(err, forces().put(o, &forceSheet{id: id, value: *b.Forces[id]}))
	}
	for _, id := range slices.Sorted(maps.Keys(b.Characters)) {
		err = errors.Join(err, (&characterEdit{Update: b.Characters[id], id: id}).save(o))
	}
	return err
}
