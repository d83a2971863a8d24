package battletech

import (
	"maps"
	"slices"

	"adjutant/rules"
	"adjutant/rules/hex"
	"adjutant/rules/house"
)

// fireTurns is how long light woods burn. Heavy woods take twice as long, and a building burns until it falls.
const fireTurns house.Figure = "fire-turns"

// blaze is what is remembered of a burning hex.
type blaze struct {
	// Since is the turn in which it caught.
	Since int `json:"since"`
	// Inferno marks one that infernos lit, which gives heavy smoke.
	Inferno bool `json:"inferno,omitempty"`
}

// burning lists the hexes that are on fire, row by row.
func (f *field) burning() (hexes []hex.Coord) {
	for at, t := range f.Board.All() {
		if t.Fire {
			hexes = append(hexes, at)
		}
	}
	return hexes
}

// light sets a hex on fire.
func (f *field) light(at hex.Coord, fire blaze) {
	f.Board.Edit(at).Fire = true
	if f.Fires == nil {
		f.Fires = map[hex.Coord]blaze{}
	}
	f.Fires[at] = fire
}

// burn plays the End Phase of fire and smoke. A fire that began this turn only smokes.
func (s *play) burn() {
	s.driftSmoke()
	var news FiresChanged
	var going []hex.Coord
	for _, at := range s.burning() {
		if _, known := s.Fires[at]; !known { // it came with the map, or from the gamemaster
			s.light(at, blaze{Since: s.b.Turn - 1})
		}
		switch {
		case s.Fires[at].Since == s.b.Turn:
		case s.quenched(at):
			news.Quenched = append(news.Quenched, at)
		case s.burnsOut(at):
			news.BurntOut = append(news.BurntOut, at)
		default:
			going = append(going, at)
		}
	}
	for _, at := range going {
		news.Caught = append(news.Caught, s.spread(at, slices.Concat(news.Quenched, news.BurntOut))...)
	}
	s.makeSmoke()
	if len(news.Caught)+len(news.Quenched)+len(news.BurntOut) > 0 {
		s.noteGround(news)
	}
	const burntCF = 2
	for _, at := range going {
		if s.Board.At(at).Building > 0 {
			s.batter(at, burntCF)
		}
	}
	if len(going) > 0 {
		s.balance(s.everyone()...)
	}
	maps.DeleteFunc(s.Fires, func(at hex.Coord, _ blaze) bool { return !s.Board.At(at).Fire })
}

// quenched rolls for the rain or snow to put a hex out.
func (s *play) quenched(at hex.Coord) bool {
	need := s.b.Conditions.Weather.Quenches()
	if need == 0 || !s.rollForFire(FireRolled{At: at, For: goingOut, Need: need}, at) {
		return false
	}
	s.Board.Edit(at).Fire = false
	return true
}

// burnsOut ends a fire that has used up its fuel. Woods leave rough ground.
func (s *play) burnsOut(at hex.Coord) bool {
	t := s.Board.Edit(at)
	if t.Building > 0 || s.b.Turn-s.Fires[at].Since < s.house(fireTurns)*max(1, int(t.Woods)) {
		return false
	}
	t.Rough = t.Rough || t.Woods > 0
	t.Woods, t.Low, t.Fire = 0, false, false
	return true
}

// downwindOf gives the hex downwind of another, and then the two beside that.
func (f *field) downwindOf(at hex.Coord) [3]hex.Coord {
	way := f.b.Conditions.Weather.Downwind()
	return [3]hex.Coord{at.Next(way), at.Next(way.Turn(-1)), at.Next(way.Turn(1))}
}

// spread rolls for each hex that a fire can reach, and lists those that catch. Those that have just gone out are spared.
func (s *play) spread(from hex.Coord, spared []hex.Coord) (caught []hex.Coord) {
	const leap = 3
	try := func(at hex.Coord, need int) {
		t := s.Board.At(at)
		if !t.Flammable() || t.Fire || need > 12 || slices.Contains(spared, at) {
			return
		}
		if s.rollForFire(FireRolled{At: at, For: catching, Need: need}, from) {
			s.light(at, blaze{Since: s.b.Turn})
			caught = append(caught, at)
		}
	}
	downwind, beside := s.b.Conditions.Weather.Spreads()
	hexes := s.downwindOf(from)
	try(hexes[0], downwind)
	if !s.Board.At(hexes[0]).Fire {
		try(s.downwindOf(hexes[0])[0], downwind+leap)
	}
	try(hexes[1], beside)
	try(hexes[2], beside)
	return caught
}

// rollForFire makes and logs one of the End Phase's rolls for the fire in a hex.
func (s *play) rollForFire(fact FireRolled, fire hex.Coord) bool {
	fact.Roll = s.roll.For("fire/%s/%s/%s", fire, fact.For, fact.At).D6(2, "the fire in "+fire.String())
	s.logGround(fact)
	return fact.Roll >= fact.Need
}

// driftSmoke moves all the smoke downwind. One roll says whether it all thins a step.
func (s *play) driftSmoke() {
	clouds := map[hex.Coord]bool{} // true for heavy smoke
	for at, t := range s.Board.All() {
		if t.Smoke {
			clouds[at] = t.HeavySmoke
			s.Board.Edit(at).Smoke, s.Board.Edit(at).HeavySmoke = false, false
		}
	}
	if len(clouds) == 0 {
		return
	}
	drift, need := s.b.Conditions.Weather.Smoke()
	roll := s.roll.For("smoke").D6(2, "the smoke")
	s.logGround(FireRolled{For: thinning, Need: need, Roll: roll})
	for at, heavy := range clouds {
		for range drift {
			at = s.downwindOf(at)[0]
		}
		if thins := roll >= need; heavy || !thins {
			s.fillWithSmoke(at, heavy && !thins)
		}
	}
}

// makeSmoke fills the three hexes downwind of each fire. It is heavy from infernos and strong buildings, and where two fires' meet.
func (f *field) makeSmoke() {
	fresh := map[hex.Coord]bool{}
	for _, fire := range f.burning() {
		heavy := f.Fires[fire].Inferno || f.Board.At(fire).Building >= hex.HeavyBuilding
		for _, at := range f.downwindOf(fire) {
			f.fillWithSmoke(at, heavy || fresh[at])
			fresh[at] = true
		}
	}
}

func (f *field) fillWithSmoke(at hex.Coord, heavy bool) {
	if f.Board.Has(at) {
		t := f.Board.Edit(at)
		t.Smoke, t.HeavySmoke = true, t.HeavySmoke || heavy
	}
}

// logGround is noteGround for the log alone.
func (s *play) logGround(fact rules.Fact) {
	s.noteGround(fact)
	s.ref.Events[len(s.ref.Events)-1].Major = false
}
