package battle

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// State says where a unit is, or what has become of it.
type State string

// The states.
const (
	InPlay  State = "in play"
	Reserve State = "in reserve"
	OffMap  State = "off the map"
	// Withdrawn units left the battle whole, and are no loss.
	Withdrawn State = "withdrawn"
	Destroyed State = "destroyed"
	// Lost units count as destroyed in the battle, and return to the campaign.
	Lost State = "lost"
	// Surrendered units have given themselves up, and count as losses.
	Surrendered State = "surrendered"
	// Unavailable units never reached the battle.
	Unavailable State = "unavailable"
)

// Crew says what has become of a unit's pilot or crew. The empty one is still with the unit.
type Crew string

// The fates of a crew that has left its unit. Whether it lives is on the unit's sheet.
const (
	OnFoot   Crew = "on foot"
	Rescued  Crew = "rescued"
	Captured Crew = "captured"
)

// Place is a hex, or any description of a spot where there is no map.
type Place string

// Unit is one unit's part in a battle.
type Unit struct {
	Tag  turn.Tag      `json:"tag"`
	Name string        `json:"name"`
	Side regiment.Role `json:"side"`
	// Force indexes its side's Forces, in which it was tagged HomeTag.
	Force   int      `json:"force,omitempty"`
	HomeTag turn.Tag `json:"home-tag,omitempty"`
	Lance   string   `json:"lance,omitempty"`
	// Owner is the player who gives its orders. With none, its side's commanders share it.
	Owner rules.UserID      `json:"owner,omitempty"`
	Kind  regiment.UnitKind `json:"kind,omitempty"`
	// Character is whom the unit is, in a Personal battle. It is 0 for someone who has no sheet.
	Character rules.SheetID `json:"character,omitempty"`
	// Agile marks a hovercraft or a 'Mech that can jump.
	Agile bool `json:"agile,omitempty"`
	RunMP int  `json:"run-mp,omitempty"`
	// Sheet is nil if the rule set keeps the unit's damage in its own state.
	Sheet Sheet `json:"-"`

	State State `json:"state"`
	// Left is the turn in which it left the battle, and By the unit that put it out.
	Left int      `json:"left,omitempty"`
	By   turn.Tag `json:"by,omitempty"`
	Crew Crew     `json:"crew,omitempty"`
	// Suffered is the damage that each enemy has done to it, by which the credit for its loss is shared.
	Suffered map[turn.Tag]int `json:"suffered,omitempty"`

	Hidden Place `json:"hidden,omitempty"`
	// SlippedAway marks a unit that was withdrawn while it was hidden or in reserve.
	SlippedAway bool `json:"slipped-away,omitempty"`
	// Trip holds its written off-map orders, and LastTrip those by which it last came back.
	Trip     *Trip `json:"trip,omitempty"`
	LastTrip *Trip `json:"last-trip,omitempty"`
	// Called marks a reserve that enters at the start of the next turn, and Entered one that has.
	Called  bool `json:"called,omitempty"`
	Entered bool `json:"entered,omitempty"`
	// Late and Ambusher are a mission's secrets. An ambusher may hide during set-up, whatever its regiment.
	Late     Late `json:"late,omitzero"`
	Ambusher bool `json:"ambusher,omitempty"`
	Command  bool `json:"command,omitempty"`
	// Trained marks infantry that its regiment has trained against 'Mechs.
	Trained bool `json:"trained,omitempty"`
	Edge    int  `json:"edge,omitempty"`
	// Tour is what its pilot's tour in this class of machine adds to its piloting rolls.
	Tour rules.Modifier `json:"tour,omitzero"`
	// Overran marks a unit that has moved and fired ahead of this turn's sequence.
	Overran   bool      `json:"overran,omitempty"`
	Breakdown Breakdown `json:"breakdown,omitzero"`

	unreadSheet
}

// String gives the tag and name: "A1 Enforcer ENF-4R".
func (u *Unit) String() string { return u.Ref().String() }

// UnitRef names a unit in a fact.
type UnitRef struct {
	Tag  turn.Tag `json:"tag"`
	Name string   `json:"name"`
}

func (r UnitRef) String() string { return strings.TrimSpace(string(r.Tag) + " " + r.Name) }

// Ref names the unit for a fact.
func (u *Unit) Ref() UnitRef { return UnitRef{Tag: u.Tag, Name: u.Name} }

// Fighting reports whether the unit is still part of the battle, on the map or not.
func (u *Unit) Fighting() bool { return u.State == InPlay || u.State == Reserve || u.State == OffMap }

func (u *Unit) casualty() bool {
	return u.State == Destroyed || u.State == Lost || u.State == Surrendered
}

// Secrets lists what is sealed about the unit, for its own side.
func (u *Unit) Secrets() []string {
	var secrets []string
	if u.Hidden != "" {
		secrets = append(secrets, "hidden at "+string(u.Hidden))
	}
	if u.Ambusher && u.Hidden == "" {
		secrets = append(secrets, "will lie in ambush")
	}
	if u.IsLate() {
		secrets = append(secrets, u.Late.String())
	} else if u.Called {
		secrets = append(secrets, "enters next turn")
	} else if u.State == Reserve {
		secrets = append(secrets, string(Reserve))
	}
	if u.Trip != nil {
		secrets = append(secrets, u.Trip.String())
	}
	if u.Command {
		secrets = append(secrets, "command unit")
	}
	return secrets
}

// Remarks lists all that sets the unit apart, for its own side.
func (u *Unit) Remarks() []string {
	var remarks []string
	for _, remark := range []struct {
		holds bool
		text  string
	}{
		{u.State != InPlay && u.State != Reserve, string(u.State)},
		{u.Overran, "has overrun this turn"},
		{u.Edge > 0, fmt.Sprintf("%d Edge", u.Edge)},
		{u.Trained, "anti-'Mech trained"},
		{u.Tour.Value != 0, "piloting: " + rules.Modifiers{u.Tour}.String()},
		{u.Breakdown != Breakdown{}, "breakdown: " + u.Breakdown.String()},
	} {
		if remark.holds {
			remarks = append(remarks, remark.text)
		}
	}
	return append(remarks, u.Secrets()...)
}

// Remove takes a unit out of the battle as Destroyed, Lost, Withdrawn or Surrendered. The
// engine counts it for initiative, and sees whether its side is beaten.
func (b *Battle) Remove(u *Unit, state State, by turn.Tag) {
	u.SlippedAway = state == Withdrawn && (u.SlippedAway || u.Hidden != "" || u.State == Reserve)
	u.State = state
	u.Left = b.Turn
	u.By = by
	u.Hidden = ""
	u.Trip = nil
	u.Called = false
	u.Late = Late{}
}

// Suffer notes the damage that another unit has done to this one.
func (u *Unit) Suffer(by turn.Tag, points int) {
	if by == "" || points <= 0 {
		return
	}
	// Views share the map, so it is replaced and never changed.
	suffered := map[turn.Tag]int{}
	maps.Copy(suffered, u.Suffered)
	suffered[by] += points
	u.Suffered = suffered
}

// Reveal ends a unit's hiding.
func (b *Battle) Reveal(u *Unit, r *Report) {
	if u.Hidden != "" {
		r.Add(Revealed{Unit: u.Ref(), At: u.Hidden})
		u.Hidden = ""
	}
}

// SpendEdge spends a unit's point of Edge to have a roll made again, if it has one.
func (b *Battle) SpendEdge(u *Unit, roll string, r *Report) bool {
	if u.Edge == 0 {
		return false
	}
	u.Edge--
	r.AddFor(b.About(u), EdgeSpent{Unit: u.Ref(), Roll: roll})
	return true
}

// HoldFire records that a side has made no weapon attack this turn.
func (b *Battle) HoldFire(role regiment.Role) {
	if side := b.Side(role); !slices.Contains(side.HeldFire, b.Turn) {
		side.HeldFire = append(side.HeldFire, b.Turn)
	}
}

// OpenFire takes back HoldFire.
func (b *Battle) OpenFire(role regiment.Role) {
	side := b.Side(role)
	side.HeldFire = where(side.HeldFire, func(turn int) bool { return turn != b.Turn })
}

// Strength counts a side's units still fighting, and all that reached the battle.
func (b *Battle) Strength(role regiment.Role) (left, fielded int) {
	for _, u := range b.UnitsOf(role) {
		if u.Fighting() {
			left++
		}
		if u.State != Unavailable {
			fielded++
		}
	}
	return left - len(b.Side(role).Unnamed), fielded
}

func (b *Battle) onMap(role regiment.Role) int {
	return len(b.InPlay(role)) - len(b.Side(role).Unnamed)
}
