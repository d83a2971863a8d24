package centurion

import (
	"cmp"
	"slices"
	"strings"

	"adjutant/rules/centurion/armor"
	"adjutant/rules/dice"
	"adjutant/rules/turn"
)

// crewBoxes is how many boxes kill a member of the crew, who can then never make the roll to wake.
const crewBoxes = awakeOn

func crew() []System { return []System{gunner, commander, driver} }

// hull gives the piece's grids, made to agree with its counts of armor, which a gamemaster or an edit may have set.
func (p *Piece) hull() *armor.Hull {
	for i := range p.Hull {
		p.Hull[i].Match(p.Armor[i])
	}
	return &p.Hull
}

// Grids gives a vehicle's armor and interior, box by box, as it stands.
func (p *Piece) Grids() armor.Hull { return *p.copy().hull() }

// Grids gives the armor and interior with which a vehicle would begin a battle.
func (s Sheet) Grids() armor.Hull { return newPiece(s, "").Grids() }

// Armored reports whether the unit has grids at all.
func (s Sheet) Armored() bool { return s.Kind.vehicle() }

// Record gives the piece's sheet as it stands, with the shields that are still up.
func (p *Piece) Record() Sheet {
	sheet := p.Sheet
	sheet.Shields = p.shields()
	sheet.Kit = either(len(p.Mounts) > 0, "", p.Kit)
	return sheet
}

// Parts lists what a campaign's charts may put under the armor.
func Parts() (parts []armor.Part) {
	for _, system := range Systems() {
		if _, isShield := system.shielded(); !isShield {
			parts = append(parts, armor.Part(system))
		}
	}
	return parts
}

// shielded gives the facing of a shield.
func (s System) shielded() (Facing, bool) {
	facing, isShield := strings.CutSuffix(string(s), " "+string(armor.Shield))
	return Facing(facing), isShield
}

// boxes says what the system is called in the charts, and under which sides to look for it.
func (s System) boxes() (armor.Part, []armor.Side) {
	if facing, isShield := s.shielded(); isShield {
		return armor.Shield, []armor.Side{armor.Side(facing)}
	}
	return armor.Part(s), armor.Sides()
}

// fitted reports whether a hit on a system can matter to this vehicle. The charts are the same for all.
func (p *Piece) fitted(system System) bool {
	if facing, isShield := system.shielded(); isShield {
		return *p.Shields.on(facing) > 0
	}
	switch system {
	case ballisticLayer:
		return false
	case troopBay:
		return p.has(capacity)
	case diggingCannon:
		return p.has(diggers)
	case tarl:
		return p.has(paintLaser)
	case sensingA, sensingB:
		return p.Kind.flies()
	case turretWeapons, hullOne, hullTwo:
		return slices.ContainsFunc(p.Mounts, func(m Mount) bool { return m.Place == system && !m.Out })
	}
	return slices.Contains(Systems(), system)
}

// take puts hits on a piece, which can then hide no longer.
func (d *damage) take(p *Piece, hits []Hit, by turn.Tag) {
	for _, hit := range hits {
		if !d.inPlay(p) {
			return
		}
		d.reveal(p)
		p.HitBy = cmp.Or(by, p.HitBy)
		if hit.Wound != nil {
			d.wound(p, *hit.Wound, by)
		} else {
			d.batter(p, hit, by)
		}
	}
}

// wound reads a squad's losses off the infantry damage table.
func (d *damage) wound(squad *Piece, w wound, by turn.Tag) {
	dead := min(w.dead(d.game.Charts), squad.Gear[troopers])
	d.report.Add(Wounded{Unit: squad.Tag, Wound: w, Dead: dead})
	d.b.Unit(squad.Tag).Suffer(by, dead)
	if dead > 0 {
		d.kill(squad, dead)
	}
}

// batter marks one hit on a vehicle's grids, and rolls for whatever it reaches inside.
func (d *damage) batter(p *Piece, hit Hit, by turn.Tag) {
	blow := armor.Blow{Hull: p.hull(), Charts: d.game.Charts, Lining: p.Gear[ballistic]}
	battered := Battered{Unit: p.Tag, Hit: hit}
	roll := d.dice(p).For("hit by %s", cmp.Or(by, "the ground"))
	shields := p.shields()
	for _, facing := range either(hit.AllRound, Facings()[:5], []Facing{hit.Facing}) {
		side := armor.Side(facing)
		switch {
		case hit.AllRound:
			blow.Scour(side, hit.Points-either(hit.Shielded, *shields.on(facing), 0))
		case hit.Cut == scraped:
			blow.Scrape(side, hit.Points)
		default:
			battered.Column = d10(roll, "column")
			blow.Lay(hit.template(d.game.Charts), side, battered.Column-1)
		}
		*p.Armor.on(facing) = p.Hull.On(side).Left()
		left := armorLeft{Facing: facing, Armor: *p.Armor.on(facing)}
		if blow.Lining < p.Gear[ballistic] {
			p.Gear[ballistic] = blow.Lining
			left.Ballistic = new(blow.Lining)
		}
		battered.Left = append(battered.Left, left)
	}
	battered.Rows = either(hit.Template != "", blow.Rows, nil)
	p.HitOn = hit.Facing
	battered.Inside, battered.Fatal = blow.Inside(), blow.Fatal
	d.report.Add(battered)
	d.b.Unit(p.Tag).Suffer(by, blow.Armor+blow.Inside())
	if hit.Facing != bottomFacing {
		d.shakeRiders(p, blow.Armor+blow.Inside())
	}
	d.gut(p, blow, roll)
}

// gut rolls for the systems that a blow has reached. In a vehicle that it destroys, only the troop bay still matters.
func (d *damage) gut(p *Piece, blow armor.Blow, roll dice.Roller) {
	var hits []SystemHit
	for _, struck := range blow.Struck {
		system := either(struck.Part == armor.Shield, shieldOn(Facing(struck.Side)), System(struck.Part))
		if !p.fitted(system) || blow.Fatal && system != troopBay {
			continue
		}
		if i := slices.IndexFunc(hits, func(h SystemHit) bool { return h.System == system }); i >= 0 {
			hits[i].Boxes += struck.Boxes
		} else {
			hits = append(hits, SystemHit{System: system, Boxes: struck.Boxes})
		}
	}
	inside := interior{piece: p, charts: d.game.Charts, fate: fate{wrecked: blow.Fatal}}
	d.publish(lead{Unit: p.Tag}, inside.suffer(hits, roll))
	d.befall(p, inside.fate)
}

// dropUndercut takes off, in the End Phase, the armor that nothing holds any more.
func (d *damage) dropUndercut(p *Piece) {
	if !p.Kind.vehicle() {
		return
	}
	hull := p.hull()
	for i, facing := range Facings() {
		if fallen := hull[i].DropUndercut(); fallen > 0 {
			p.Armor[i] -= fallen
			d.say(p, ArmorLost{Unit: p.Tag, Facing: facing, Boxes: fallen, Left: p.Armor[i], Undercut: true})
		}
	}
}
