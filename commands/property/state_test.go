package property_test

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/campaign"
	"adjutant/rules/centurion"
	"adjutant/rules/character"
	"adjutant/rules/force"
	"adjutant/rules/mechd20"
	"adjutant/rules/minis"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/store"
)

// state is a campaign as its whole export gives it. The checks read nothing else, so they share no code with what they check.
type state struct {
	Sheets  []store.ExportedSheet   `json:"sheets"`
	Ledger  []store.ExportedPosting `json:"ledger"`
	Journal []entry                 `json:"journal"`

	export     []byte
	campaign   campaign.Campaign
	characters sheets[character.Character]
	forces     sheets[force.Force]
	platoons   sheets[minis.Platoon]
	d20Forces  sheets[mechd20.Force]
	legions    sheets[centurion.Force]
	battles    sheets[battleSheet]
	ended      sheets[battleSheet]
}

type entry struct {
	Ref      string         `json:"entry"`
	Audience rules.Audience `json:"audience"`
	Undoes   string         `json:"undoes"`
	Headline event          `json:"event"`
	Details  []event        `json:"notes"`
}

type event struct {
	Kind   rules.FactKind  `json:"kind"`
	Fields json.RawMessage `json:"fact"`
	Battle rules.Ref       `json:"battle"`
}

// battleSheet is as much of a battle as the test needs.
type battleSheet struct {
	Battle fight `json:"battle"`
}

type fight struct {
	Key      string       `json:"key"`
	Attacker party        `json:"attacker"`
	Defender party        `json:"defender"`
	Units    []fighter    `json:"units"`
	Turn     int          `json:"turn"`
	Step     battle.Phase `json:"step"`
	Result   *struct{}    `json:"result"`
	Desk     struct {
		Windows int `json:"windows"`
		Window  struct {
			Duties []turn.Duty `json:"duties"`
		} `json:"window"`
	} `json:"desk"`
	Rules struct {
		Name  string          `json:"name"`
		State json.RawMessage `json:"state"`
	} `json:"rules"`
}

type party struct {
	Forces     []battle.Force `json:"forces"`
	Commanders []rules.UserID `json:"commanders"`
	Marks      []battle.Mark  `json:"marks"`
	Control    battle.Control `json:"control"`
}

type fighter struct {
	Tag     turn.Tag      `json:"tag"`
	Side    regiment.Role `json:"side"`
	Force   int           `json:"force"`
	HomeTag turn.Tag      `json:"home-tag"`
	State   battle.State  `json:"state"`
	Hidden  string        `json:"hidden"`
	// Character is set for one who fights on foot.
	Character rules.SheetID `json:"character"`
	// Sheet is nil unless it is a BattleTech unit.
	Sheet *force.Unit `json:"sheet"`
}

func (f *fight) side(role regiment.Role) party {
	if role == regiment.Attacker {
		return f.Attacker
	}
	return f.Defender
}

// home names a unit as its force knows it.
func (f *fight) home(u fighter) holder { return holder{f.side(u.Side).Forces[u.Force].ID, u.HomeTag} }

func (f *fight) hasBot() bool {
	return f.Attacker.Control == battle.ByBot || f.Defender.Control == battle.ByBot
}

func (f *fight) sideID(role regiment.Role) rules.SideID {
	return rules.SideID(f.Key + "/" + string(role))
}

// sheets are those of one kind.
type sheets[T any] map[rules.SheetID]*T

// read takes the earlier value of a sheet that has not changed, which saves most of the decoding.
func (s *sheets[T]) read(sheet store.ExportedSheet, earlier sheets[T], unchanged bool) error {
	if *s == nil {
		*s = sheets[T]{}
	}
	if unchanged {
		(*s)[sheet.ID] = earlier[sheet.ID]
		return nil
	}
	(*s)[sheet.ID] = new(T)
	return json.Unmarshal(sheet.JSON, (*s)[sheet.ID])
}

func readState(export []byte, before *state) (*state, error) {
	s := &state{export: export}
	err := json.Unmarshal(export, s)
	for _, sheet := range s.Sheets {
		err = errors.Join(err, s.readSheet(sheet, before))
	}
	if err != nil {
		return nil, fmt.Errorf("the export cannot be read: %w", err)
	}
	return s, nil
}

func (s *state) readSheet(sheet store.ExportedSheet, before *state) error {
	same := slices.ContainsFunc(before.Sheets, func(old store.ExportedSheet) bool {
		return old.Kind == sheet.Kind && old.ID == sheet.ID && string(old.JSON) == string(sheet.JSON)
	})
	switch sheet.Kind {
	case store.PartsKind:
		c := &s.campaign
		return json.Unmarshal(sheet.JSON, []any{&c.Settings, &c.Calendar, &c.Members, &c.Schedule, &c.Sides}[sheet.ID])
	case "character":
		return s.characters.read(sheet, before.characters, same)
	case "force":
		return s.forces.read(sheet, before.forces, same)
	case "minis-platoon":
		return s.platoons.read(sheet, before.platoons, same)
	case "d20-force":
		return s.d20Forces.read(sheet, before.d20Forces, same)
	case "centurion-force":
		return s.legions.read(sheet, before.legions, same)
	case "battle":
		return s.battles.read(sheet, before.battles, same)
	case "past-battle":
		return s.ended.read(sheet, before.ended, same)
	}
	return nil
}

// fight gives nil for a battle that is not on.
func (s *state) fight(id rules.SheetID) *fight {
	if sheet := s.battles[id]; sheet != nil {
		return &sheet.Battle
	}
	return nil
}

// change is what one step did to a campaign.
type change struct {
	before, after *state
	// entries are those that the step added to the journal, and events all that they tell.
	entries []entry
	events  []event
	// hitsRuled is set if it ended a battle, and a gamemaster may have set its pilots' hits.
	hitsRuled bool
}

func changeBetween(before, after *state) change {
	c := change{before: before, after: after}
	for _, e := range after.Journal {
		if !slices.ContainsFunc(before.Journal, func(old entry) bool { return old.Ref == e.Ref }) {
			c.entries = append(c.entries, e)
			c.note(e.Headline)
			for _, detail := range e.Details {
				c.note(detail)
			}
		}
	}
	return c
}

var innerKind = regexp.MustCompile(`"kind": ?"(\w+\.[\w-]+)"`)

// note adds an event, and the kind of each fact that lies inside its own.
func (c *change) note(e event) {
	c.events = append(c.events, e)
	for _, inner := range innerKind.FindAllSubmatch(e.Fields, -1) {
		c.events = append(c.events, event{Kind: rules.FactKind(inner[1])})
	}
}

// tells reports whether the step journalled a fact of one of the kinds.
func (c change) tells(kinds ...rules.FactKind) bool {
	return slices.ContainsFunc(c.events, func(e event) bool { return slices.Contains(kinds, e.Kind) })
}

// undoes gives the entry that the step took back, if it did.
func (c change) undoes() (ref string) {
	for _, e := range c.entries {
		ref = cmp.Or(ref, e.Undoes)
	}
	return ref
}
