package centurion

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/dice"
	"adjutant/rules/typed"
)

// take puts hits on a piece, which can then hide no longer.
func (s *scene) take(p *Piece, hits []Hit, by battle.Tag) {
	if len(hits) == 0 {
		return
	}
	s.reveal(p)
	p.HitBy = cmp.Or(by, p.HitBy)
	var owed []Hit
	for _, hit := range hits {
		if hit.Points == 0 {
			owed = append(owed, hit)
		} else {
			owed = append(owed, s.batter(p, hit)...)
		}
	}
	s.refer(p, owed)
}

func (s *scene) refer(p *Piece, hits []Hit) {
	if len(hits) > 0 {
		p.Owed, s.referred = append(p.Owed, hits...), true
		s.r.Say("For the gamemaster: %s takes %s.", p.Tag, strings.Join(tally(hits), "; "))
	}
}

// batter takes plain damage off the armor and then the ballistic protection, and returns what gets through.
func (s *scene) batter(p *Piece, hit Hit) (through []Hit) {
	var left []string
	destroyed, shields := 0, p.shields()
	for _, facing := range either(hit.AllRound, Facings()[:5], []Facing{hit.Facing}) {
		points, armor := max(0, hit.Points-either(hit.Shielded, *shields.on(facing), 0)), p.Armor.on(facing)
		stopped := min(points, *armor)
		lined := min(points-stopped, p.Gear[ballistic])
		*armor, destroyed = *armor-stopped, destroyed+stopped
		if left = append(left, fmt.Sprintf("%s %d", facing, *armor)); lined > 0 {
			p.Gear[ballistic] -= lined
			left = append(left, fmt.Sprintf("%s %d", ballisticLayer, p.Gear[ballistic]))
		}
		if rest := points - stopped - lined; rest > 0 {
			through = append(through, Hit{Facing: facing, Through: rest})
		}
	}
	s.r.Say("%s takes %s. Armor left: %s.", p.Tag, hit, joined(left))
	if hit.Facing != Bottom {
		s.shakeRiders(p, destroyed)
	}
	return through
}

// shakeRiders attacks the squads on top of a vehicle, on the row of the boxes that it has lost.
func (s *scene) shakeRiders(p *Piece, destroyed int) {
	for _, rider := range s.passengers(p, true) {
		if destroyed > 0 {
			s.refer(rider, []Hit{woundRoll(strconv.Itoa(destroyed), nil, s.dice(rider))})
		}
	}
}

func (s *scene) ground(p *Piece, why string) {
	points := groundingDamage(p.Velocity)
	s.reveal(p)
	s.r.Say("%s grounds at velocity %d, %s.", p.Tag, p.Velocity, why)
	p.Velocity, p.Turned, p.Altitude, p.Turn.Held, p.Turn.PopsUp = 0, 0, napOfEarth, "has grounded", false
	if points > 0 {
		s.take(p, []Hit{{Facing: Bottom, Points: points}}, "")
	}
}

func (s *scene) remove(p *Piece, state battle.State, how string) {
	s.r.Say("%s %s.", p.Tag, how)
	p.Owed = nil
	s.b.Remove(s.b.Unit(p.Tag), state, either(state == battle.Destroyed, p.HitBy, ""))
	for _, squad := range append(s.passengers(p, false), s.passengers(p, true)...) {
		squad.Carrier, squad.Riding, squad.Terrain, squad.Turn.Held = "", false, p.Terrain, "has just bailed out"
		s.say(squad, "bails out.")
	}
}

func (s *scene) kill(squad *Piece, dead int) {
	squad.Gear[troopers] = max(0, squad.Gear[troopers]-dead)
	if !squad.has(troopers) {
		s.remove(squad, battle.Destroyed, "is wiped out")
		return
	}
	s.r.Say("%s loses %s: %d left, %s.", squad.Tag, rules.Count(dead, "trooper"), squad.Gear[troopers], iwf(squad.strength().iwf))
}

// Finding is what the gamemaster reads off the game's own templates and tables for one unit.
type Finding struct {
	// Armor is the boxes lost, by facing. A bare number is for the facing of the hits that wait.
	Armor     string
	Systems   []SystemHit
	Troopers  int
	Destroyed bool
}

func (f Finding) armor(p *Piece) (lost ByFacing, err error) {
	text := f.Armor
	if _, notBare := typed.Whole(text); notBare == nil {
		if len(p.Owed) == 0 || slices.ContainsFunc(p.Owed, func(h Hit) bool { return h.Facing != p.Owed[0].Facing }) {
			return lost, rules.Refuse("Say which facing loses the armor: front %s.", text)
		}
		text = string(p.Owed[0].Facing) + " " + text
	}
	lost, err = lost.with("armor:", text, thickestArmor)
	for _, facing := range Facings() {
		err = cmp.Or(err, need(*lost.on(facing) <= *p.Armor.on(facing), "%s has only %d armor on its %s. Enter the rest as systems:.", p.Tag, *p.Armor.on(facing), facing))
	}
	return lost, err
}

// Enter puts a finding on a unit's sheet, rolls the internal results, and settles all the hits that waited for it.
func (g *Game) Enter(b *battle.Battle, u *battle.Unit, f Finding, roll dice.Roller, r *battle.Report) error {
	s, p := g.byHand(b, roll, r), g.Pieces[u.Tag]
	err := cmp.Or(need(s.inPlay(p), "%s is %s.", u.Tag, u.State),
		need(p.Kind.vehicle() || f.Armor == "" && len(f.Systems) == 0, "%s has no armor or systems.%s", u.Tag, only(p.Kind.squad(), " Give its losses as troopers:.")),
		need(p.Kind.squad() || f.Troopers == 0, "%s is not a squad. For those inside it, enter systems:infantry.", u.Tag))
	lost, badArmor := f.armor(p)
	if err := cmp.Or(err, badArmor); err != nil {
		return err
	}
	p.Owed = nil
	if s.strip(p, lost); f.Troopers > 0 {
		s.kill(p, f.Troopers)
	}
	var a Account
	fate, err := p.suffer(f.Systems, s.dice(p), &a)
	if err != nil {
		return err
	}
	s.publish(string(p.Tag), a)
	s.befall(p, fate)
	if f.Destroyed && s.inPlay(p) {
		s.remove(p, battle.Destroyed, "is destroyed")
	}
	if len(r.Lines) == 0 {
		r.Say("%s takes no further damage.", u.Tag)
	}
	s.dismissSupport()
	return nil
}

func (s *scene) strip(p *Piece, lost ByFacing) {
	destroyed := 0
	for i, facing := range Facings() {
		if lost[i] > 0 {
			p.Armor[i], destroyed = p.Armor[i]-lost[i], destroyed+lost[i]
			s.r.Say("%s loses %s on its %s: %d left.", p.Tag, boxes(lost[i]), facing, p.Armor[i])
		}
	}
	s.shakeRiders(p, destroyed)
}

func (s *scene) befall(p *Piece, f fate) {
	for _, squad := range s.passengers(p, false) {
		dead := min(f.killed, squad.Gear[troopers])
		f.killed -= dead
		if alive := squad.Gear[troopers] - dead; f.explodes && alive > 0 {
			number := awakeOn - p.Boxes[ammo]
			faces := s.dice(squad).Roll(alive, 10, "surviving the explosion").Faces
			s.r.Say("Each trooper of %s survives on %d or less: %s.", squad.Tag, number, listed(faces))
			dead += len(where(faces, func(face int) bool { return face > number }))
		}
		if dead > 0 {
			squad.HitBy = p.HitBy
			s.kill(squad, dead)
		}
	}
	switch {
	case f.explodes:
		s.remove(p, battle.Destroyed, "blows up")
	case f.powerless:
		s.remove(p, battle.Destroyed, "has no power, and is knocked out")
	case f.grounds:
		s.ground(p, "for good")
	}
}
