package centurion

import (
	"fmt"

	"adjutant/rules"
	"adjutant/rules/table"
	"adjutant/rules/turn"
)

// posture is how a piece on the table stands, as anyone who has it in view can see.
type posture struct {
	Kind Kind `json:"kind"`
	// Square and Heading are known on the bot's table.
	Square   string        `json:"square,omitempty"`
	Heading  table.Heading `json:"heading,omitempty"`
	Troopers int           `json:"troopers,omitempty"`
	Carrier  turn.Tag      `json:"carrier,omitempty"`
	Riding   bool          `json:"riding,omitempty"`
	Velocity int           `json:"velocity,omitempty"`
	Altitude Altitude      `json:"altitude,omitzero"`
	Terrain  Terrain       `json:"terrain,omitzero"`
	HullDown bool          `json:"hull-down,omitempty"`
	DugIn    bool          `json:"dug-in,omitempty"`
	PopsUp   bool          `json:"pops-up,omitempty"`
	Evading  bool          `json:"evading,omitempty"`
	InSmoke  bool          `json:"in-smoke,omitempty"`
	// Trail is the inches of smoke behind a running generator.
	Trail   *int   `json:"trail,omitempty"`
	Smoked  Facing `json:"smoked,omitzero"`
	Misted  Facing `json:"misted,omitzero"`
	Watch   Watch  `json:"watch,omitzero"`
	Locked  bool   `json:"locked,omitempty"`
	Painted bool   `json:"painted,omitempty"`
}

func (s *scene) posture(p *Piece) posture {
	if s.carrier(p) != nil {
		return posture{Kind: p.Kind, Troopers: p.Gear[troopers], Carrier: p.Carrier, Riding: p.Riding}
	}
	stands := posture{
		Kind: p.Kind, Troopers: p.Gear[troopers], Velocity: p.Velocity, Altitude: p.Altitude, Terrain: p.Terrain,
		HullDown: p.HullDown, DugIn: p.DugIn, PopsUp: p.Turn.PopsUp, Evading: p.Turn.Evading, InSmoke: p.Cloud >= max(1, s.b.Turn),
		Smoked: p.Smoked, Misted: p.Misted, Watch: p.Turn.Watch, Locked: p.Turn.Locked, Painted: p.Turn.Painted,
	}
	stands.Square, stands.Heading = s.game.square(p.At), p.Heading
	if p.Turn.Generating {
		stands.Trail = new(min(longestTrail, p.Turn.Inches))
	}
	return stands
}

func (p posture) String() string {
	strength := rules.Count(p.Troopers, "trooper")
	if p.Carrier != "" {
		return phrase(strength, either(p.Riding, "riding on ", "aboard ")+string(p.Carrier))
	}
	trail := ""
	if p.Trail != nil {
		trail = "trailing " + inches(*p.Trail) + " of smoke"
	}
	return phrase(
		only(p.Square != "", "square "+p.Square), only(p.Square != "" && !p.Kind.squad(), "heading "+p.Heading.String()),
		either(p.Kind.squad(), strength, fmt.Sprint("velocity ", p.Velocity)), only(p.Kind.flies(), string(p.Altitude)), string(p.Terrain),
		only(p.HullDown, string(hullDown)), only(p.DugIn, string(dugIn)), only(p.PopsUp, "pop-up"), only(p.Evading, "evading"),
		only(p.InSmoke, "in smoke"), trail,
		only(p.Smoked != "", "smoke on its "+string(p.Smoked)), only(p.Misted != "", "aerosol on its "+string(p.Misted)),
		only(!among(p.Watch, "", noWatch), "watch "+string(p.Watch)), only(p.Locked, "locked"), only(p.Painted, string(painted)))
}
