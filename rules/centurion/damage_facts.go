package centurion

import (
	"fmt"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/centurion/armor"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// HitScored is a hit outside a battle, which no sheet takes.
type HitScored struct {
	Hit tallied `json:"hit"`
	// Rows is the shape of its template, and Dead what the infantry table gives.
	Rows armor.Template `json:"rows,omitempty"`
	Dead *int           `json:"dead,omitempty"`
}

// Kind implements rules.Fact.
func (HitScored) Kind() rules.FactKind { return "centurion.hit-scored" }

// Words implements rules.Fact.
func (f HitScored) Words(rules.Names) words.Text {
	line := words.Plain("Result: %s.", f.Hit)
	switch {
	case f.Dead != nil:
		return line.Plain(" It kills %s.", rules.Count(*f.Dead, "trooper"))
	case len(f.Rows) > 0:
		return line.Plain(" It takes %s.", inRows(f.Rows))
	}
	return line
}

func inRows(t armor.Template) string {
	return boxes(t.Boxes()) + only(len(t) > 1, " in rows of "+t.String())
}

// Wounded is a roll on the infantry damage table, and the troopers that it kills.
type Wounded struct {
	Unit  turn.Tag `json:"unit"`
	Wound wound    `json:"wound"`
	Dead  int      `json:"dead,omitempty"`
}

// Kind implements rules.Fact.
func (Wounded) Kind() rules.FactKind { return "centurion.wounded" }

// Words implements rules.Fact.
func (f Wounded) Words(rules.Names) words.Text {
	return words.Plain("%s takes %s: %s.", f.Unit, Hit{Wound: &f.Wound}, either(f.Dead > 0, fmt.Sprint(f.Dead, " dead"), "nobody is hurt"))
}

// HitsReferred is hits that an earlier version left to the gamemaster.
type HitsReferred struct {
	Unit turn.Tag `json:"unit"`
	Hits tally    `json:"hits"`
}

// Kind implements rules.Fact.
func (HitsReferred) Kind() rules.FactKind { return "centurion.hits-referred" }

// Words implements rules.Fact.
func (f HitsReferred) Words(rules.Names) words.Text {
	return words.Plain("For the gamemaster: %s takes %s.", f.Unit, f.Hits)
}

// Battered is a hit on a vehicle, and the armor that it leaves on each facing struck.
type Battered struct {
	Unit turn.Tag    `json:"unit"`
	Hit  Hit         `json:"hit"`
	Left []armorLeft `json:"left"`
	// Column is the one rolled, and Rows the boxes that each row of a template took. Inside counts those under the armor.
	Column int            `json:"column,omitempty"`
	Rows   armor.Template `json:"rows,omitempty"`
	Inside int            `json:"inside,omitempty"`
	// Fatal marks a hit that strikes a vital box, or gets past the last row.
	Fatal bool `json:"fatal,omitempty"`
}

// Kind implements rules.Fact.
func (Battered) Kind() rules.FactKind { return "centurion.battered" }

// Words implements rules.Fact.
func (f Battered) Words(rules.Names) words.Text {
	var left []string
	for _, l := range f.Left {
		left = append(left, fmt.Sprintf("%s %d", l.Facing, l.Armor))
		if l.Ballistic != nil {
			left = append(left, fmt.Sprintf("%s %d", ballisticLayer, *l.Ballistic))
		}
	}
	column := only(f.Column > 0, fmt.Sprint(", column ", f.Column))
	rows := only(len(f.Rows) > 0, ": "+inRows(f.Rows))
	inside := only(f.Inside > 0, fmt.Sprintf(" It loses %s inside.", boxes(f.Inside))) + only(f.Fatal, " The hit is fatal.")
	return words.Plain("%s takes %s%s%s. Armor left: %s.%s", f.Unit, f.Hit, column, rows, joined(left), inside)
}

type armorLeft struct {
	Facing Facing `json:"facing"`
	Armor  int    `json:"armor"`
	// Ballistic is what is left of that protection, if the damage reached it.
	Ballistic *int `json:"ballistic,omitempty"`
}

// ArmorLost is boxes that the gamemaster has entered, or that fall because they are Undercut.
type ArmorLost struct {
	Unit     turn.Tag `json:"unit"`
	Facing   Facing   `json:"facing"`
	Boxes    int      `json:"boxes"`
	Left     int      `json:"left"`
	Undercut bool     `json:"undercut,omitempty"`
}

// Kind implements rules.Fact.
func (ArmorLost) Kind() rules.FactKind { return "centurion.armor-lost" }

// Words implements rules.Fact.
func (f ArmorLost) Words(rules.Names) words.Text {
	lost := boxes(f.Boxes) + only(f.Undercut, " of undercut armor")
	return words.Plain("%s loses %s on its %s: %d left.", f.Unit, lost, f.Facing, f.Left)
}

// TroopersLost is losses that leave a squad in being.
type TroopersLost struct {
	Unit turn.Tag `json:"unit"`
	Dead int      `json:"dead"`
	Left int      `json:"left"`
}

// Kind implements rules.Fact.
func (TroopersLost) Kind() rules.FactKind { return "centurion.troopers-lost" }

// Words implements rules.Fact.
func (f TroopersLost) Words(rules.Names) words.Text {
	return words.Plain("%s loses %s: %d left, %s.", f.Unit, rules.Count(f.Dead, "trooper"), f.Left, iwf(effectivenessOf(f.Left).iwf))
}

// SurvivalRolled is the troopers' rolls when their vehicle blows up. Outside a battle there is only the number.
type SurvivalRolled struct {
	Unit  turn.Tag `json:"unit,omitempty"`
	Needs int      `json:"needs"`
	Faces []int    `json:"faces,omitempty"`
}

// Kind implements rules.Fact.
func (SurvivalRolled) Kind() rules.FactKind { return "centurion.survival-rolled" }

// Words implements rules.Fact.
func (f SurvivalRolled) Words(rules.Names) words.Text {
	if f.Unit == "" {
		return words.Plain("Each trooper inside survives on %d or less.", f.Needs)
	}
	return words.Plain("Each trooper of %s survives on %d or less: %s.", f.Unit, f.Needs, listed(f.Faces))
}

// Grounded is a flying vehicle that strikes the ground.
type Grounded struct {
	Unit     turn.Tag  `json:"unit"`
	Velocity int       `json:"velocity"`
	Cause    grounding `json:"cause"`
	// Limit is the speed limit, if that is the cause.
	Limit int `json:"limit,omitempty"`
}

// Kind implements rules.Fact.
func (Grounded) Kind() rules.FactKind { return "centurion.grounded" }

// Words implements rules.Fact.
func (f Grounded) Words(rules.Names) words.Text {
	why := map[grounding]string{
		onPurpose:  "on purpose",
		overLimit:  fmt.Sprintf("over the speed limit of %d", f.Limit),
		thrownDown: "thrown down by the blast",
		driveLost:  "for good",
	}
	return words.Plain("%s grounds at velocity %d, %s.", f.Unit, f.Velocity, why[f.Cause])
}

type grounding string

const (
	onPurpose  grounding = "on-purpose"
	overLimit  grounding = "over-limit"
	thrownDown grounding = "thrown-down"
	driveLost  grounding = "drive-lost"
)

// Removed is a unit that leaves the battle, and the enemy that put it out if one did.
type Removed struct {
	Unit turn.Tag `json:"unit"`
	How  exit     `json:"how"`
	By   turn.Tag `json:"by,omitempty"`
}

// Kind implements rules.Fact.
func (Removed) Kind() rules.FactKind { return "centurion.removed" }

// Words implements rules.Fact.
func (f Removed) Words(rules.Names) words.Text {
	how := map[exit]string{
		downed:     "is shot down",
		wipedOut:   "is wiped out",
		wrecked:    "is destroyed",
		blownUp:    "blows up",
		crewKilled: "has lost its whole crew",
		knockedOut: "has no power, and is knocked out",
		aborted:    "aborts its mission",
		leftTable:  "leaves the table",
		mergedAway: "is merged into another squad",
	}
	return words.Plain("%s %s.", f.Unit, how[f.How])
}

type exit string

const (
	downed     exit = "downed"
	wipedOut   exit = "wiped-out"
	wrecked    exit = "wrecked"
	blownUp    exit = "blown-up"
	crewKilled exit = "crew-killed"
	knockedOut exit = "knocked-out"
	aborted    exit = "aborted"
	leftTable  exit = "left-table"
	mergedAway exit = "merged-away"
)

func (e exit) state() battle.State {
	return either(among(e, aborted, leftTable, mergedAway), battle.Withdrawn, battle.Destroyed)
}

// Corrected is a gamemaster's correction, with the value as they typed it.
type Corrected struct {
	Unit  battle.UnitRef `json:"unit"`
	What  string         `json:"what"`
	Value string         `json:"value"`
}

// Kind implements rules.Fact.
func (Corrected) Kind() rules.FactKind { return "centurion.corrected" }

// Words implements rules.Fact.
func (f Corrected) Words(rules.Names) words.Text {
	return words.Plain("%s, %s: %s.", f.Unit, f.What, f.Value)
}
