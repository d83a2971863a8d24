package centurion

import (
	"cmp"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/table"
	"adjutant/rules/tactics"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// What a unit meets as it crosses the bot's table: mines, enemies on overwatch, and eyes.

// worthAShot is the mean damage for which a unit on overwatch gives up its fire in the Combat Phase.
const worthAShot = 3

// overwatching lists the units that will take opportunity fire, with the one target that each waits for if it has been given one.
// A unit is assumed to be on overwatch unless it hides, holds its fire or has other things to do.
func (pl *play) overwatching(moves turn.Orders) map[turn.Tag]turn.Tag {
	if !pl.game.OnMap() {
		return nil
	}
	watchers := map[turn.Tag]turn.Tag{}
	for _, p := range pl.everyone() {
		assumed := among(p.Turn.Watch, "", sagger) && !pl.hidden(p)
		if p.Kind.onTable() && (assumed || p.Turn.Watch == overwatch) && !pl.holdsFire(p) {
			watchers[p.Tag] = ""
		}
	}
	for _, o := range slices.Concat(moves, pl.b.Attacker.Ahead, pl.b.Defender.Ahead) {
		move, moving := battle.Read[Move](o)
		engage, engaging := battle.Read[tactics.Engage](o)
		if _, watching := watchers[o.Unit]; !watching || moving && !move.goes() {
			continue
		}
		if engaging && !engage.HoldFire {
			watchers[o.Unit] = engage.Target
		} else {
			delete(watchers, o.Unit)
		}
	}
	return watchers
}

// runGauntlet takes a piece along the inches that it has just planned, and leaves it where it is stopped.
// It reports whether it came through.
func (pl *play) runGauntlet(p *Piece, from table.Point, track []waypoint) bool {
	end := waypoint{p.At, p.Heading}
	terrain := p.Terrain
	moveTo := func(w waypoint) {
		pl.game.put(p, w.at)
		p.Heading = w.heading
		if u := pl.b.Unit(p.Tag); u.Hidden != "" {
			u.Hidden = battle.Place(pl.game.square(p.At))
		}
	}
	if len(p.Trail) == 0 && len(track) > 0 {
		p.Trail = []table.Point{from}
	}
	ambushes := pl.ambushes(p, track)
	for i, w := range track {
		moveTo(w)
		pl.tripMines(p)
		for _, watcher := range ambushes[i] {
			if pl.inPlay(p) && pl.inPlay(watcher) {
				pl.snapAt(watcher, p)
			}
		}
		stopped := !pl.inPlay(p) || p.Turn.Held != ""
		if stopped || i == len(track)-1 || track[i+1].heading != w.heading {
			p.Trail = append(p.Trail, w.at)
		}
		if stopped {
			return false
		}
	}
	moveTo(end)
	p.Terrain = terrain
	return true
}

// ambushes gives, by the inch of a track, the watchers that have their best shot there.
func (pl *play) ambushes(p *Piece, track []waypoint) map[int][]*Piece {
	if !pl.inView(p) {
		return nil
	}
	at := map[int][]*Piece{}
	ghost := *p
	for _, watcher := range pl.side(p.Side.Opponent()) {
		waitsFor, watching := pl.watchers[watcher.Tag]
		if !watching || !among(waitsFor, "", p.Tag) || !watcher.stationary() || watcher.Turn.FiredIn != "" || pl.ready(watcher) != nil {
			continue
		}
		best, most := -1, float64(worthAShot)
		for i := len(track) - 1; i >= 0; i -= 2 {
			pl.game.put(&ghost, track[i].at)
			ghost.Heading = track[i].heading
			if damage := pl.expect(&ghost, pl.attack(watcher, &ghost, Fire{}, false)).Damage; damage > most {
				best, most = i, damage
			}
		}
		at[best] = append(at[best], watcher)
	}
	return at
}

// snapAt has a watcher paint for itself and fire.
func (pl *play) snapAt(watcher, t *Piece) {
	pl.report.Add(OpportunityTaken{Unit: watcher.Tag, Target: t.Tag, At: pl.game.square(t.At)})
	Assault{GunsOnly: standingOf(pl.b, watcher).Fire == gunsOnly}.strike(pl, watcher, t, Fire{})
}

// tripMines has each enemy minefield attack a piece that is on the ground in it, once in a turn.
func (pl *play) tripMines(p *Piece) {
	for i := range pl.game.Minefields {
		field := &pl.game.Minefields[i]
		trips := pl.inPlay(p) && field.Side != p.Side && p.Altitude == napOfEarth && field.Area.Holds(p.At)
		if trips && !slices.Contains(p.Turn.Mined, field.Area.Centre()) {
			p.Turn.Mined = append(slices.Clip(p.Turn.Mined), field.Area.Centre())
			pl.damage.setOff(field, p)
		}
	}
}

// trailSmoke leaves a generator's smoke on the last inches of a track.
func (pl *play) trailSmoke(p *Piece, track []waypoint) {
	if !p.Turn.Generating || len(track) < 2 {
		return
	}
	pl.reveal(p)
	strip := table.Strip(track[max(0, len(track)-longestTrail)].at, p.At, table.Inch)
	pl.game.Layout = pl.game.Layout.With(table.Cloud(strip, pl.b.Turn))
}

// search gives every unit its one attempt at the markers in its sight: at the one that it was told to look for, or else the nearest.
// A marker that has moved in a unit's arc is spotted with no roll.
func (pl *play) search() {
	for _, p := range pl.everyone() {
		if !p.Kind.onTable() || pl.ready(p) != nil {
			continue
		}
		markers := where(pl.side(p.Side.Opponent()), func(t *Piece) bool {
			return pl.hidden(t) && t.Kind.onTable() && pl.carrier(t) == nil && !pl.measure(p, t).blind
		})
		rank := func(t *Piece) table.Distance { return either(t.Tag == p.Turn.Seeks, 0, p.At.To(t.At)) }
		slices.SortStableFunc(markers, func(x, y *Piece) int { return cmp.Compare(rank(x), rank(y)) })
		tried := false
		for _, t := range markers {
			if attempt := pl.attempt(p, t); attempt.With.has(movedInArc) || !tried {
				tried = tried || !attempt.With.has(movedInArc)
				pl.lookFor(p, t)
			}
		}
	}
}

// attempt gives all that the table shows of one piece's chance to spot another.
// Moving gives a marker away only where a roll could have.
func (s *scene) attempt(p, t *Piece) Spotting {
	g, line := s.game, s.measure(p, t)
	murky := s.b.Conditions.Weather.Fog != "" || s.b.Conditions.Weather.Precipitation != ""
	shelled := func(at table.Point) bool { return at.Within(beside, at.Nearest(p.At, t.At)) }
	with := Circumstances{}.
		and(haze, line.with.has(smoked) || line.with.has(smokeBetween) || murky).
		and(underCover, line.with.has(Circumstance(lightWoods)) || line.with.has(Circumstance(heavyWoods))).
		and(higher, p.Kind != aircraft && g.body(p).Base > g.body(t).Base).
		and(throughBarrage, slices.ContainsFunc(g.Fallen, shelled))
	attempt := Spotting{Size: t.size(), Range: line.distance, With: spotting(s.b, p, t, with)}
	attempt.shaken, _ = trackPenalties(p.Turn.Track)
	number, listed := attempt.number()
	const highestFace = 10
	exposed := p.Kind != aircraft && !line.abeam && t.Turn.Inches > 0 && listed && number.total() < highestFace
	attempt.With = attempt.With.and(movedInArc, exposed)
	return attempt
}

// lookFor makes an attempt on the table. Only the marker's side learns of a failure, since that it was made shows where to look.
// For the same reason a hidden unit rolls only for a marker that has shown where it is.
func (pl *play) lookFor(p, t *Piece) bool {
	attempt := pl.attempt(p, t)
	shown := attempt.With.has(movedInArc) || t.Noticed != nil && *t.Noticed == t.At
	if pl.measure(p, t).blind || attempt.Range > farthestSpotted || pl.carrier(t) != nil || pl.hidden(p) && !shown {
		return false
	}
	seenBy := pl.b.Audience(either(pl.hidden(p), p.Side, t.Side))
	rolled := attempt.Roll(pl.dice(p).For("spots %s", t.Tag).SeenBy(seenBy))
	whose := lead{Act: seeks, Unit: p.Tag, Target: t.Tag}
	if !rolled.spots() {
		if !pl.hidden(p) {
			pl.report.AddToLog(seenBy, Attributed{Lead: whose, Roll: rules.Event{Fact: rolled}})
		}
		return false
	}
	pl.publishTo(pl.audience(p), whose, accountOf(rolled))
	pl.reveal(t)
	return true
}

// OpportunityTaken is a unit on overwatch that catches an enemy on the move.
type OpportunityTaken struct {
	Unit   turn.Tag `json:"unit"`
	Target turn.Tag `json:"target"`
	At     string   `json:"at"`
}

// Kind implements rules.Fact.
func (OpportunityTaken) Kind() rules.FactKind { return "centurion.opportunity-taken" }

// Words implements rules.Fact.
func (f OpportunityTaken) Words(rules.Names) words.Text {
	return words.Plain("%s takes opportunity fire at %s as it crosses %s.", f.Unit, f.Target, f.At)
}
