package battletech

import (
	"cmp"
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/dice"
	"adjutant/rules/hex"
	"adjutant/rules/mission"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// ambushRange is how far from the places that a mission names an ambusher may hide, outside its own half.
const ambushRange = 4

// Undertake makes the battle a mission's, on the board that the game has been given. It changes
// the terrain as the mission says, and keeps a copy of the mission in which every place is a hex.
func (g *Game) Undertake(b *battle.Battle, m mission.Mission) error {
	if err := m.Fits(g.Board); err != nil {
		return err
	}
	m = m.Clone()
	g.Mission = &m
	s := scenario{b, g}
	for _, feature := range m.Terrain {
		for _, at := range s.sites(feature.At) {
			t, err := hex.ParseTerrain(feature.Is, g.Board.At(at))
			if err != nil {
				return err
			}
			*g.Board.Edit(at) = t
		}
	}
	m.Terrain = nil
	var targets []hex.Coord
	for _, role := range battle.Roles() {
		side := m.Side(role)
		side.Ambush.Near = s.pinned(side.Ambush.Near)
		for _, list := range [][]mission.Objective{side.Objectives, side.SideObjectives} {
			for i := range list {
				list[i].At = s.pinned(list[i].At)
				if list[i].Goal == mission.Destroy {
					targets = append(targets, s.sites(list[i].At)...)
				}
			}
		}
	}
	for _, at := range targets {
		if t := g.Board.At(at); !t.Built() {
			*g.Board.Edit(at) = hex.Terrain{Level: t.Level, Building: hex.MediumBuilding, Floors: 1}
		}
	}
	return nil
}

func (s scenario) pinned(places mission.Places) (hexes mission.Places) {
	for _, at := range s.sites(places) {
		hexes = append(hexes, mission.Place(at.String()))
	}
	return hexes
}

// SettlesGround implements battle.Director.
func (g *Game) SettlesGround() bool { return g.Mission != nil }

// Cast implements battle.Director. The last units of a side come late, and the last of the others lie in ambush.
// One that an objective marks does neither, and one unit at least begins on the map.
func (g *Game) Cast(b *battle.Battle) {
	if g.Mission == nil {
		return
	}
	f := g.field(b)
	var marked []turn.Tag
	for i, o := range f.scenario().objectives() {
		if p := f.pick(o.Whose(), o.Unit); p != nil {
			g.keepTally(i).Marked = p.tag()
			marked = append(marked, p.tag())
		}
	}
	for _, role := range battle.Roles() {
		side, fielded := g.Mission.Side(role), len(b.InPlay(role))
		spare := func(share mission.Percent, suits func(*piece) bool) []*piece {
			free := slices.DeleteFunc(slices.Clone(f.Pieces), func(p *piece) bool {
				return p.side() != role || p.unit.State != battle.InPlay || slices.Contains(marked, p.tag()) || !suits(p)
			})
			wanted := max(min(1, int(share)), (fielded*int(share)+50)/100)
			return free[max(0, len(free)-wanted):]
		}
		for n, wave := range side.Reinforcements {
			for _, p := range slices.Backward(spare(wave.Share, func(*piece) bool { return true })) {
				if len(b.InPlay(role)) > 1 {
					p.unit.State = battle.Reserve
					p.unit.Late.Wave = n + 1
				}
			}
		}
		for _, p := range spare(side.Ambush.Share, func(p *piece) bool { return p.motive() != hex.VTOL }) {
			p.unit.Ambusher = true
		}
	}
}

// pick finds the unit that an objective marks, or nil. Troops are passed over if the side has any machine.
func (f *field) pick(side regiment.Role, which mission.Pick) *piece {
	units := slices.DeleteFunc(slices.Clone(f.Pieces), func(p *piece) bool { return p.side() != side || !p.unit.Fighting() })
	if machines := slices.DeleteFunc(slices.Clone(units), (*piece).troops); len(machines) > 0 {
		units = machines
	}
	if which == "" || len(units) == 0 {
		return nil
	}
	return slices.MaxFunc(units, func(a, b *piece) int {
		heavier, faster := cmp.Compare(a.Design.Tons, b.Design.Tons), cmp.Compare(a.MP().Walk, b.MP().Walk)
		return map[mission.Pick]int{
			mission.Heaviest: heavier, mission.Lightest: -heavier,
			mission.Fastest: cmp.Or(faster, -heavier), mission.Slowest: cmp.Or(-faster, heavier),
		}[which]
	})
}

// stage settles a mission's secrets as set-up closes, when it is known who may see them.
func (s *play) stage() {
	if at, lies := s.scenario().prize(); lies {
		s.Prize = at // where the briefing has said, whatever is built there since
	}
	for _, role := range battle.Roles() {
		side, roll := s.scenario().mission().Side(role), s.roll.For("mission/%s", role).SeenBy(s.b.Audience(role))
		for n, wave := range side.Reinforcements {
			s.schedule(role, n+1, wave, roll.For("wave %d", n+1))
		}
		s.sowMines(role, side.Ambush.Mines, roll)
	}
	for _, u := range s.b.Units {
		u.Ambusher = false
	}
}

// schedule settles when and where a wave of reinforcements enters.
func (s *play) schedule(side regiment.Role, number int, wave mission.Wave, roll dice.Roller) {
	units := slices.DeleteFunc(s.b.UnitsOf(side), func(u *battle.Unit) bool { return !u.IsLate() || u.Late.Wave != number })
	if len(units) == 0 {
		return
	}
	turns := []int{wave.Turn}
	for later := wave.Turn + 1; later <= wave.Latest; later++ {
		turns = append(turns, later)
	}
	due := pickOf(roll, "in which turn it comes", turns)
	edge := pickOf(roll, "by which edge it comes", s.scenario().edges(side, wave.Edge))
	const flank = 3 // empty places at each end of the line
	for i, u := range units {
		at := s.scenario().along(edge, 0, flank+i, len(units)+2*flank-1)
		u.Late = battle.Late{Wave: number, Turn: due, At: battle.Place(at.String())}
	}
}

// pickOf rolls only if there is a choice.
func pickOf[T any](roll dice.Roller, purpose string, choices []T) T {
	if len(choices) == 1 {
		return choices[0]
	}
	return dice.Pick(roll, purpose, choices)
}

// sowMines lays an ambush's minefields on the easy ground about it, where no unit begins.
func (s *play) sowMines(side regiment.Role, count int, roll dice.Roller) {
	if count == 0 {
		return
	}
	const choice = 8
	near, theirs := s.scenario().ambushSites(side), s.scenario().zone(side.Opponent())
	sites := s.rank(func(at hex.Coord, t hex.Terrain) (float64, bool) {
		score := -float64(distanceTo(at, near))
		if t.Road != 0 {
			score += 2
		}
		laid := slices.Contains(s.marks(side, regiment.Minefields), at)
		return score, t.Open() && t.Depth == 0 && !t.Impassable && !theirs.has(at) && at != s.Prize && !laid
	})
	placed := battle.MarksPlaced{Mark: regiment.Minefields, Allowed: count}
	for n := range min(count, len(sites)) {
		at := pickOf(roll.For("minefield %d", n+1), "which place", sites[:min(len(sites), choice)])
		sites = slices.DeleteFunc(sites, func(other hex.Coord) bool { return other == at })
		mark := battle.Mark{Kind: regiment.Minefields, Place: battle.Place(at.String())}
		s.b.Side(side).Marks = append(s.b.Side(side).Marks, mark)
		placed.Places = append(placed.Places, mark.Place)
	}
	s.report.AddToLog(s.b.Audience(side), placed)
}

// ambushSites are the places about which a side lies in wait. If the mission names none, that is the front of its own half.
func (s scenario) ambushSites(side regiment.Role) []hex.Coord {
	if near := s.mission().Side(side).Ambush.Near; len(near) > 0 {
		return s.sites(near)
	}
	own := s.half(side)
	return []hex.Coord{s.along(own.edge, own.far, 1, 2)}
}

// mayAmbushFrom reports whether a unit is an ambusher, and a hex is near enough to its ambush.
func (s scenario) mayAmbushFrom(u *battle.Unit, at hex.Coord) bool {
	return u != nil && u.Ambusher && distanceTo(at, s.ambushSites(u.Side)) <= ambushRange
}

// distanceTo measures to the nearest of some hexes, of which there must be one.
func distanceTo(from hex.Coord, hexes []hex.Coord) int { return from.Distance(nearestOf(from, hexes)) }

func nearestOf(from hex.Coord, hexes []hex.Coord) hex.Coord {
	return slices.MinFunc(hexes, func(a, b hex.Coord) int { return cmp.Compare(from.Distance(a), from.Distance(b)) })
}
