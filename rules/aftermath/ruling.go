package aftermath

import (
	"cmp"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/fielded"
	"adjutant/rules/force"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// Ruling is the gamemaster's word on how a battle ended. Whatever is left at zero follows from the battle itself.
type Ruling struct {
	// Findings are what a MegaMek record says.
	Findings *Findings
	Result   *battle.Result
	// Holder is the side that holds the field. It points to no role if neither does.
	Holder *regiment.Role
	// Salvage is the tags of the units taken, or "none". Captor names the force that gets them.
	Salvage, Captor string
	// Hits and Kills are lists as typed, such as "A1 2, D3 6" and "A1 D2 D3, A2 D4".
	Hits, Kills string
	// XP replaces the house figure for taking part.
	XP *int
}

// Close ends a battle and brings it to its final state, with the gamemaster's word last.
func (r Ruling) Close(b *battle.Battle) error {
	completeSheets(b)
	if r.Findings != nil {
		r.Findings.apply(b)
	}
	b.End(r.Result)
	gatherCrews(b, r.FieldHolder(b))
	if err := setHits(b, r.Hits); err != nil {
		return err
	}
	return setKills(b, r.Kills)
}

// FieldHolder is the side that holds the field of a closed battle, or none.
func (r Ruling) FieldHolder(b *battle.Battle) regiment.Role {
	if r.Holder != nil {
		return *r.Holder
	}
	return b.Result.HoldsField()
}

// Taken lists the units that are salvaged from a closed battle. There is salvage only in a campaign with an economy.
func (r Ruling) Taken(b *battle.Battle, economy bool) ([]*battle.Unit, error) {
	holder := r.FieldHolder(b)
	asked := r.Salvage != "" || r.Captor != ""
	switch {
	case names.Same(r.Salvage, "none"), !asked && (holder == "" || !economy):
		return nil, nil
	case !economy:
		return nil, rules.Refuse("The economy is off in this campaign, so there is no salvage. Leave out salvage: and salvage-to:.")
	case holder == "":
		return nil, rules.Refuse("Nobody holds the field, so there is no salvage. Say who does, with winner: or field:.")
	}
	return b.FindUnitsAmong(Wrecks(b, holder), cmp.Or(r.Salvage, "all"), holder.Opponent())
}

// UsualCaptor gives the force that takes the salvage if none is named: the holder's first that still exists.
func (r Ruling) UsualCaptor(b *battle.Battle, sheets Sheets) (*force.Force, error) {
	holder := b.Side(r.FieldHolder(b))
	for _, fought := range holder.Forces {
		if captor := sheets.Forces[fought.ID]; captor != nil {
			return captor, nil
		}
	}
	return nil, rules.Refuse("%s is no longer here to take the salvage. Name a force with salvage-to:, or use salvage:none.", holder.Name)
}

// Caveats are what a gamemaster may want to put right before a battle's end is confirmed.
type Caveats struct {
	// UnnamedLosses were reported only as a number, and so reach no roster.
	UnnamedLosses        bool
	Deaths, DeathsOnFoot []Death
	// WrecksLeft is set if wrecks go unclaimed because nobody holds the field.
	WrecksLeft bool
}

// Death is a character who dies in a unit.
type Death struct {
	Name string
	Unit turn.Tag
}

// Caveats examines a closed battle, but for the units that the gamemaster may not see yet.
func (r Ruling) Caveats(b *battle.Battle, unseen []turn.Tag, economy bool) Caveats {
	wrecks := len(Wrecks(b, regiment.Attacker)) + len(Wrecks(b, regiment.Defender))
	caveats := Caveats{
		UnnamedLosses: len(b.Attacker.Unnamed)+len(b.Defender.Unnamed) > 0,
		WrecksLeft:    economy && r.FieldHolder(b) == "" && wrecks > 0,
	}
	for _, u := range b.Units {
		if game, onFoot := b.Field.RuleSet().(OnFoot); onFoot && u.Character != 0 && game.Dies(b, u) {
			caveats.DeathsOnFoot = append(caveats.DeathsOnFoot, Death{Name: u.Name, Unit: u.Tag})
		}
		if fielded.CharacterIn(u) != 0 && fielded.Of(u).PilotHits >= force.FatalHits && !slices.Contains(unseen, u.Tag) {
			caveats.Deaths = append(caveats.Deaths, Death{Name: fielded.Of(u).Came.Pilot.Name, Unit: u.Tag})
		}
	}
	return caveats
}
