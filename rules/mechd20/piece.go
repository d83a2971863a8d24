package mechd20

import (
	"maps"
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/hex"
	"adjutant/rules/turn"
)

// piece is one unit's state on the table.
type piece struct {
	Card Card `json:"card"`
	// Came is the wear with which it began the battle.
	Came Wear `json:"came,omitzero"`
	// Hex is zero while no order has said where the piece stands.
	Hex hex.Coord `json:"hex,omitzero"`
	// Facing is kept for a machine on a map.
	Facing hex.Facing `json:"facing,omitzero"`
	// Moved is the last turn in which it moved, stood or fell.
	Moved int `json:"moved,omitempty"`

	Health int `json:"health,omitempty"`
	// Fallen counts the troops lost in this Combat Phase, who still attack in it.
	Fallen int `json:"fallen,omitempty"`
	// Carrier is the unit that it rides, in these Berths.
	Carrier turn.Tag `json:"carrier,omitempty"`
	Berths  spread   `json:"berths,omitempty"`
	// Deployed is the turn in which its carrier set it down.
	Deployed int `json:"deployed,omitempty"`

	Armor spread `json:"armor,omitempty"`
	// Wrecked lists the locations lost before this phase, and Silenced the weapons that the gamemaster has struck off.
	Wrecked  []Location `json:"wrecked,omitempty"`
	Silenced []string   `json:"silenced,omitempty"`
	Prone    bool       `json:"prone,omitempty"`
	// Heat builds up from turn to turn on a map. With no map, it is only what hits put on it in the last Combat Phase.
	Heat     int  `json:"heat,omitempty"`
	ShutDown bool `json:"shut-down,omitempty"`
	// Criticals counts, on a map, those that found no rider and no weapon.
	Criticals spread `json:"criticals,omitempty"`

	// Last holds its latest attacks, made in the turn Fired.
	Last  []Attack `json:"last,omitempty"`
	Fired int      `json:"fired,omitempty"`
	// HitBy is the unit that last damaged it.
	HitBy turn.Tag `json:"hit-by,omitempty"`

	unit *battle.Unit
	game *Game
}

func (p *piece) String() string { return p.unit.String() }

func (p *piece) tag() turn.Tag { return p.unit.Tag }

func (p *piece) ref() battle.UnitRef { return p.unit.Ref() }

// standIn puts the piece on the ground, off any carrier.
func (p *piece) standIn(at hex.Coord) {
	p.Hex = at
	p.Carrier = ""
	p.Berths = nil
}

// riding holds until the carrier deploys the piece or is destroyed.
func (p *piece) riding() bool {
	return p.Carrier != "" && p.game.Pieces[p.Carrier].unit.State != battle.Destroyed
}

// at is where the piece is, which for riders is where their carrier is.
func (p *piece) at() hex.Coord {
	if p.Carrier != "" {
		return p.game.Pieces[p.Carrier].Hex
	}
	return p.Hex
}

func known(at hex.Coord) bool { return at != hex.Coord{} }

// inHex gives " in 0712", or nothing for a hex that is not known.
func inHex(at hex.Coord) string {
	if !known(at) {
		return ""
	}
	return " in " + at.String()
}

// rangeTo measures to another piece, if both hexes are known.
func (p *piece) rangeTo(other *piece) (hexes int, measured bool) {
	return p.at().Distance(other.at()), known(p.at()) && known(other.at())
}

// weapons gives those that work, at the strength with which the piece began the Combat Phase.
func (p *piece) weapons() []Weapon {
	return where(p.Card.weaponsAt(p.troops()), func(w Weapon) bool {
		return !slices.Contains(p.Wrecked, w.Location) && !slices.Contains(p.Silenced, w.Name)
	})
}

func (p *piece) troops() int { return min(p.Card.Health, p.Health+p.Fallen) }

// allowance is its MP. Heat and criticals never take the last.
func (p *piece) allowance() int {
	whole := max(p.Card.Speed, p.Card.Jump)
	return max(min(1, whole), whole-p.slowing())
}

// onGround reports whether it is in play, in a known hex, and on no carrier.
func (p *piece) onGround() bool {
	return p.unit.State == battle.InPlay && p.Carrier == "" && known(p.Hex)
}

func (p *piece) lame() bool {
	return slices.Contains(p.Wrecked, leftLeg) || slices.Contains(p.Wrecked, rightLeg)
}

func (p *piece) dead() bool {
	if p.Card.Kind == Infantry {
		return p.Health == 0
	}
	return slices.ContainsFunc(p.Armor.locations(), func(l Location) bool { return p.Armor[l] == 0 && l.inward() == "" })
}

func (p *piece) condition() condition {
	c := condition{Health: p.Health, Of: p.Card.Health}
	for _, l := range p.Armor.locations() {
		if p.Armor[l] < p.Card.Armor[l] {
			c.Dents = append(c.Dents, dent{Location: l, Left: p.Armor[l], Of: p.Card.Armor[l]})
		}
	}
	return c
}

func (f field) status(p *piece) status {
	s := status{
		Condition: p.condition(), Heat: p.Heat, Prone: p.Prone, Silenced: slices.Clone(p.Silenced),
		Riders: tagsOf(f.riders(p)), Linked: f.linked(p), At: p.at(),
	}
	if f.OnMap() && p.Card.Kind != Infantry {
		s.Heat, s.Machine = 0, &machineStatus{Facing: p.Facing, Heat: p.Heat, ShutDown: p.ShutDown, Criticals: maps.Clone(p.Criticals)}
	}
	if p.Fallen > 0 {
		s.Strength = p.troops()
	}
	if p.riding() {
		s.Carrier, s.Berths = p.Carrier, p.Berths
	}
	return s
}

func tagsOf(pieces []*piece) []turn.Tag {
	tags := make([]turn.Tag, len(pieces))
	for i, p := range pieces {
		tags[i] = p.tag()
	}
	return tags
}

// sameNetwork reports whether two pieces are on the C6 network of one force. Riders are off it.
func sameNetwork(a, b *piece) bool {
	return a.Card.C6 && b.Card.C6 && !a.riding() && !b.riding() && a.unit.Side == b.unit.Side && a.unit.Force == b.unit.Force
}

func (f field) linked(p *piece) bool {
	return p.Card.C6 && len(f.inPlay(func(other *piece) bool { return other != p && sameNetwork(p, other) })) > 0
}
