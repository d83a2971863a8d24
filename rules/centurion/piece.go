package centurion

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"adjutant/rules/battle"
	"adjutant/rules/regiment"
	"adjutant/rules/table"
	"adjutant/rules/turn"
)

// Watch is what a unit is plotted to look out for.
type Watch string

const (
	overwatch  Watch = "overwatch"
	sagger     Watch = "sagger"
	airDefence Watch = "air-defence"
	noWatch    Watch = "none"
)

// Watches lists them. A stationary unit is on overwatch unless it is in the air defence net.
func Watches() []Watch { return []Watch{overwatch, sagger, airDefence, noWatch} }

// Piece is a unit in a battle. Its sheet takes the damage and counts off what it spends.
type Piece struct {
	Sheet
	Side regiment.Role `json:"side"`
	// Sighting is set only in a view, on an enemy that its viewer cannot make out. Such a piece holds next to nothing.
	Sighting sighting `json:"sighting,omitempty"`

	// At and Heading are where it stands on the bot's table, and Trail the way that it last came. For an aircraft they give its run.
	At      table.Point   `json:"at,omitzero"`
	Heading table.Heading `json:"heading,omitempty"`
	Trail   []table.Point `json:"trail,omitempty"`
	// Noticed is where a hidden unit last gave itself away by firing.
	Noticed *table.Point `json:"noticed,omitempty"`
	// Came is the armor or the troopers that it brought to that table. An enemy's view has SeenHarm in its place.
	Came     int `json:"came,omitempty"`
	SeenHarm int `json:"seen-harm,omitempty"`
	// Keeps is the watch that it was last given, which stands from turn to turn.
	Keeps Watch `json:"keeps,omitzero"`

	Velocity int `json:"velocity,omitempty"`
	// Turned is how far it must still go before it may turn again.
	Turned   int      `json:"turned,omitempty"`
	Altitude Altitude `json:"altitude"`
	Terrain  Terrain  `json:"terrain"`
	HullDown bool     `json:"hull-down,omitempty"`
	DugIn    bool     `json:"dug-in,omitempty"`

	// Carrier is the vehicle that a squad is in or, if Riding, on.
	Carrier turn.Tag `json:"carrier,omitempty"`
	Riding  bool     `json:"riding,omitempty"`
	// Launcher marks a remote launcher that is set up, and Strayed is how far the squad has gone from it.
	Launcher bool `json:"launcher,omitempty"`
	Strayed  int  `json:"strayed,omitempty"`
	// Reloads counts those that an APC has handed out.
	Reloads int `json:"reloads,omitempty"`

	// Smoked and Misted are the facings that its own grenades and aerosols cover.
	Smoked Facing `json:"smoked,omitempty"`
	Misted Facing `json:"misted,omitempty"`
	// Cloud is the last turn of the smoke that it stands in.
	Cloud int `json:"cloud,omitempty"`

	Internals
	// Owed lists the hits that a stored battle has yet to apply, and HitBy who last struck it.
	Owed  []Hit    `json:"owed,omitempty"`
	HitBy turn.Tag `json:"hit-by,omitempty"`
	// HitOn is the facing that was last struck.
	HitOn Facing `json:"hit-on,omitzero"`

	// LastRun is the turn of an aircraft's latest run, and Approach where it comes from.
	LastRun  int    `json:"last-run,omitempty"`
	Approach string `json:"approach,omitempty"`
	// Loud is how its fire of the last turn gives it away.
	Loud Circumstance `json:"loud,omitempty"`
	// Contacts holds the last range declared to each enemy, for standing orders to go by.
	Contacts map[turn.Tag]contact `json:"contacts"`
	Turn     doings               `json:"turn,omitzero"`
}

type contact struct {
	Range  int    `json:"range"`
	Facing Facing `json:"facing,omitempty"`
	Turn   int    `json:"turn"`
}

func newPiece(s Sheet, side regiment.Role) *Piece {
	p := &Piece{Sheet: s.clone(), Side: side, Altitude: napOfEarth, Terrain: open,
		Internals: Internals{Boxes: map[System]int{}, Out: map[System]bool{}}, Contacts: map[turn.Tag]contact{}}
	if s.Kind.squad() {
		p.Mounts = s.Kit.Mounts()
	}
	for i, points := range s.Armor {
		p.Hull[i].Points = points
	}
	p.Wear = nil
	if s.Wear != nil {
		p.bear(*s.Wear)
	}
	return p
}

// copy gives a piece that can be changed without changing this one.
func (p *Piece) copy() *Piece {
	c := *p
	c.Sheet = p.clone()
	c.Boxes = maps.Clone(p.Boxes)
	c.Out = maps.Clone(p.Out)
	c.Trail = slices.Clone(p.Trail)
	c.Owed = slices.Clone(p.Owed)
	c.Contacts = maps.Clone(p.Contacts)
	c.Turn.Placed = maps.Clone(p.Turn.Placed)
	c.Turn.Used = slices.Clone(p.Turn.Used)
	return &c
}

func (p *Piece) stationary() bool { return p.Velocity == 0 && p.Turn.Inches == 0 }

// tooFast reports whether it is too fast for anything but air defence.
func (p *Piece) tooFast() bool { return p.Kind.flies() && p.Velocity > fastestEngaged }

func (p *Piece) crippled() bool { return p.Out[gravDrive] || p.Out[powerCoupling] || p.Quarters >= 4 }

// helmless gives the system, if any, whose failure leaves it unable to change speed or course.
func (p *Piece) helmless() System {
	switch {
	case p.Out[helm]:
		return helm
	case p.Out[driver]:
		return driver
	}
	return ""
}

func (p *Piece) underPower(figure int) int { return either(p.crippled(), 0, figure*(4-p.Quarters)/4) }

// thrust is the sheet's. Without one, a helicopter has half its top speed and a ground vehicle all of it.
func (p *Piece) thrust() int {
	return p.underPower(cmp.Or(p.Gear[thrust], p.Gear[topSpeed]/either(p.Kind == helicopter, 2, 1)))
}

func (p *Piece) topSpeed() int { return p.underPower(cmp.Or(p.Gear[topSpeed], Fastest)) }

// movement is how far it goes in a whole turn: a vehicle must, and a squad or a hovering helicopter may.
func (p *Piece) movement() int {
	switch {
	case p.Kind == infantry:
		return 2
	case p.Kind == bounceInfantry:
		return either(p.Kit == mediumMortarKit, 4, 6)
	case p.Kind == gravInfantry:
		return 10
	case p.Kind == helicopter && p.Velocity == 0:
		return p.topSpeed() / 4
	}
	return p.Velocity
}

func (p *Piece) speedLimit() int {
	return p.Terrain.limit(p.Altitude) / either(p.bothHit(sensingA, sensingB), 2, 1)
}

func (p *Piece) bothHit(a, b System) bool { return p.Boxes[a] > 0 && p.Boxes[b] > 0 }

func (p *Piece) silenced() bool { return p.bothHit(commsA, commsB) }

func (p *Piece) strength() effectiveness { return effectivenessOf(p.Gear[troopers]) }

// size is a squad's by what is left of it.
func (p *Piece) size() Size {
	switch {
	case !p.Kind.squad():
		return p.Size
	case p.Gear[troopers] == 1:
		return "G"
	case p.Kit == mediumMortarKit, p.Kit.remote():
		return "E"
	}
	return "F"
}

// shields gives those that are still up.
func (p *Piece) shields() (up ByFacing) {
	for _, f := range Facings() {
		if !p.Out[shieldOn(f)] {
			*up.on(f) = max(0, *p.Shields.on(f)-p.Boxes[shieldOn(f)])
		}
	}
	return up
}

// vulcan is the rating of its best working anti-missile gun.
func (p *Piece) vulcan() (best int) {
	for _, m := range p.Mounts {
		if !m.Out {
			best = max(best, m.Weapon.weapon().Vulcan)
		}
	}
	return best
}

func (p *Piece) canPaint() bool {
	return p.Kind.squad() || p.has(paintLaser) && p.Boxes[tarl] == 0
}

// arms lists the weapons that can still fire at something, a squad's small arms first.
func (p *Piece) arms() (arms []*Mount) {
	if p.Kind.squad() {
		arms = append(arms, &Mount{Weapon: WeaponName("IWF-" + strconv.Itoa(p.strength().iwf))})
	}
	for i, m := range p.Mounts {
		if w := m.Weapon.weapon(); !m.Out && w.Class != vulcan && (m.Left > 0 || !w.expended()) {
			arms = append(arms, &p.Mounts[i])
		}
	}
	return arms
}

// Arms names the weapons that it can still fire.
func (p *Piece) Arms() (named []WeaponName) {
	for _, m := range p.arms() {
		if !slices.Contains(named, m.Weapon) {
			named = append(named, m.Weapon)
		}
	}
	return named
}

// exposure is what its own state adds to any attack on a facing.
func (p *Piece) exposure(facing Facing, turn int, declared Circumstances) Circumstances {
	low := p.Altitude == napOfEarth
	inSmoke := declared.has(smoked) || p.Turn.Generating || p.Cloud >= turn || p.Smoked != "" && p.Smoked == facing
	return declared.
		and(Circumstance(p.Terrain), low).and(Circumstance(p.Altitude), !low).and(p.size().circumstance(), true).
		and(hullDown, p.HullDown && !p.Turn.PopsUp).and(targetPopsUp, p.Turn.PopsUp).and(painted, p.Turn.Painted).
		and(smoked, inSmoke).and(stillInSmoke, inSmoke && p.Kind.vehicle() && (p.stationary() || p.Turn.Evading)).
		and(onFoot, p.Kind.squad()).and(movingInOpen, p.Turn.Inches > 0).and(hardCover, p.DugIn)
}

func (p *Piece) victim(distance int, b *battle.Battle) Victim {
	return Victim{
		Distance: distance, Soft: p.Kind.squad(), Grav: p.Kind == grav && !p.crippled(),
		Shields: p.shields(), Pilot: p.Gear[pilotSkill], With: p.exposure("", b.Turn, nil), Figures: b.Settings.House,
	}
}
