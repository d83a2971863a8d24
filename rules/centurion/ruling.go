package centurion

import (
	"cmp"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/dice"
	"adjutant/rules/names"
	"adjutant/rules/typed"
)

func (g *Game) byHand(b *battle.Battle, roll dice.Roller, r *battle.Report) *damage {
	return &damage{umpire: umpire{scene: g.scene(b, Damage), roll: roll, report: r}}
}

// Finding is damage that the gamemaster enters by hand for one unit.
type Finding struct {
	// Armor is the boxes lost, by facing. A bare number is for the facing that was last hit.
	Armor     string
	Systems   []SystemHit
	Troopers  int
	Destroyed bool
}

func (f Finding) armor(p *Piece) (lost ByFacing, err error) {
	text := f.Armor
	if _, notBare := typed.Whole(text); notBare == nil {
		facing := p.HitOn
		if len(p.Owed) > 0 {
			facing = p.Owed[0].Facing
		}
		if facing == "" || slices.ContainsFunc(p.Owed, func(h Hit) bool { return h.Facing != facing }) {
			return lost, rules.Refuse("Say which facing loses the armor: front %s.", text)
		}
		text = string(facing) + " " + text
	}
	lost, err = lost.with("armor:", text, thickestArmor)
	for i, facing := range Facings() {
		err = cmp.Or(err,
			need(lost[i] <= p.Armor[i], "%s has only %d armor on its %s. Enter the rest as systems:.", p.Tag, p.Armor[i], facing))
	}
	return lost, err
}

// enter puts a finding on a unit's sheet, rolls the internal results, and settles all the hits that waited for it.
func (g *Game) enter(b *battle.Battle, u *battle.Unit, f Finding, roll dice.Roller, r *battle.Report) error {
	d := g.byHand(b, roll, r)
	p := g.Pieces[u.Tag]
	lost, badArmor := f.armor(p)
	err := cmp.Or(need(d.inPlay(p), "%s is %s.", u.Tag, u.State),
		need(p.Kind.vehicle() || f.Armor == "" && len(f.Systems) == 0,
			"%s has no armor or systems.%s", u.Tag, only(p.Kind.squad(), " Give its losses as troopers:.")),
		need(p.Kind.squad() || f.Troopers == 0, "%s is not a squad. For those inside it, enter systems:infantry.", u.Tag),
		badArmor)
	if err != nil {
		return err
	}
	p.Owed = nil
	p.hull()
	d.reveal(p) // the report gives what it has left, so it is a marker no longer
	d.strip(p, lost)
	if f.Troopers > 0 {
		d.kill(p, f.Troopers)
	}
	for _, hit := range f.Systems {
		part, sides := hit.System.boxes()
		p.Hull.Mark(part, hit.Boxes, g.Charts, sides...)
	}
	inside := interior{piece: p, charts: g.Charts, fate: fate{wrecked: f.Destroyed}}
	d.publish(lead{Unit: p.Tag}, inside.suffer(f.Systems, d.dice(p)))
	if d.inPlay(p) {
		d.befall(p, inside.fate)
	}
	if len(r.Lines) == 0 {
		r.Add(Incident{u.Tag, takesNoMore})
	}
	d.dismissSupport()
	return nil
}

// caught is a unit, or else the place of a minefield, at its distance from a blast.
type caught struct {
	piece    *Piece
	place    string
	distance int
}

// readCaught reads "B1 0, B2 2, the ford 1". What is not a unit's tag is taken for the place of a minefield, if the round clears mines.
func readCaught(s *scene, text string, clearsMines bool) (all []caught, err error) {
	for _, item := range typed.Phrases(text) {
		name, distance, measured := counted(item)
		u, isUnit := s.b.Index(battle.Roles()...).Exact(name)
		switch {
		case names.Same(item, nothing):
		case !measured || !isUnit && !clearsMines:
			return nil, rules.Refuse("“%s” is not a unit's tag and its distance in inches. Write caught:B1 0, B2 2 or caught:none.",
				rules.Excerpt(item, 40))
		case !isUnit:
			all = append(all, caught{place: name, distance: distance})
		case !s.piece(u.Tag).Kind.onTable() || !u.Fighting() || s.carrier(s.piece(u.Tag)) != nil:
			return nil, rules.Refuse("%s does not stand on the table.", u.Tag)
		case slices.ContainsFunc(all, func(c caught) bool { return c.piece == s.piece(u.Tag) }):
			return nil, rules.Refuse("%s is named twice.", u.Tag)
		default:
			all = append(all, caught{piece: s.piece(u.Tag), distance: distance})
		}
	}
	slices.SortStableFunc(all, func(a, b caught) int { return a.distance - b.distance })
	return all, nil
}

// measure applies a blast to what the gamemaster finds near it: the blast given, or else the oldest that waits.
func (g *Game) measure(b *battle.Battle, own Blast, typed string, roll dice.Roller, r *battle.Report) error {
	d := g.byHand(b, roll, r)
	own.Vacuum = own.Vacuum || g.Vacuum
	i := impact{Blast: own}
	if own.Round == "" {
		if len(g.Impacts) == 0 {
			return rules.Refuse("No blast waits to be measured. To set one off, name its round:.")
		}
		i, g.Impacts = g.Impacts[0], g.Impacts[1:]
	}
	all, err := readCaught(d.scene, typed, among(i.Round, ama, amaPath, ada))
	if err := cmp.Or(i.Check(), err); err != nil {
		return err
	}
	r.Add(BlastMeasured{Impact: i, Empty: len(all) == 0})
	// A guided round goes for the nearest painted vehicle alone.
	nearest := slices.IndexFunc(all, func(c caught) bool { return c.piece != nil && i.finds(c.piece) && c.piece.Kind.vehicle() })
	if nearest >= 0 && among(i.Round, glad, lightGLAD) {
		all = all[nearest : nearest+1]
	}
	for _, c := range all {
		if c.piece == nil {
			d.sweep(i, c.place, c.distance)
		} else if c.piece.Tag != i.Struck {
			d.catch(i, c.piece, c.distance)
		}
	}
	d.dismissSupport()
	if len(g.Impacts) > 0 {
		r.Add(CatchAsked{Impact: g.Impacts[0], Next: true})
	}
	return nil
}

// detonate sets off a gamemaster's blast at a place on the bot's table.
func (g *Game) detonate(b *battle.Battle, blast Blast, place string, roll dice.Roller, r *battle.Report) error {
	if !g.OnMap() {
		return rules.Refuse("This battle is on a real table, so say who is near with caught:.")
	}
	blast.Vacuum = blast.Vacuum || g.Vacuum
	at, err := g.Layout.Find(place)
	owned := among(blast.Round, adm, admBox, amaPath, smokeLine, glad, lightGLAD)
	err = cmp.Or(need(blast.Round != "", "Name its round:."), blast.Check(), err, need(!owned, "Only a side can fire %s.", blast.Round))
	if err != nil {
		return err
	}
	d := g.byHand(b, roll, r)
	d.fall(impact{Blast: blast, Point: at})
	d.dismissSupport()
	return nil
}

// cross has a unit enter a place, where the enemy's mines attack it.
func (g *Game) cross(b *battle.Battle, u *battle.Unit, at string, roll dice.Roller, r *battle.Report) error {
	d := g.byHand(b, roll, r)
	p := g.Pieces[u.Tag]
	if !p.Kind.onTable() || !d.inPlay(p) || d.carrier(p) != nil {
		return rules.Refuse("%s does not stand on the table.", u.Tag)
	}
	i := slices.IndexFunc(g.Minefields, func(m minefield) bool { return m.Side != p.Side && m.lies(at) })
	if i < 0 {
		d.say(p, Crossed{Unit: u.Tag, At: at})
		return nil
	}
	d.setOff(&g.Minefields[i], p)
	return nil
}

func (d *damage) setOff(field *minefield, p *Piece) {
	field.Known = true
	d.reveal(p)
	d.report.Add(Crossed{Unit: p.Tag, At: field.At, Mines: field.Kind})
	d.hurt(p, lead{Unit: p.Tag}, field.Kind.attack(p.victim(0, d.b), d.dice(p)), "")
}
