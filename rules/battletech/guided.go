package battletech

import (
	"cmp"
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/combat"
	"adjutant/rules/unit"
)

// homingReach is how far from its hex a homing shell looks for a marked unit.
const homingReach = 8

// canMark reports whether a side has a TAG that could mark an enemy from where it stands.
func (f *field) canMark(enemy *piece) bool {
	return slices.ContainsFunc(f.enemiesOf(enemy.side()), func(p *piece) bool {
		reaches := func(gun combat.Gun) bool {
			return gun.Weapon.Family == unit.TAG && p.At.Distance(enemy.At) <= gun.Weapon.Long
		}
		return slices.ContainsFunc(p.ReadyGuns(false), reaches) && mayShoot(p, Attacks) && !f.sight(p, enemy).Blocked
	})
}

// nemesis finds a friend whose Nemesis pod is on the line to a target, or gives nil.
func (g gunner) nemesis(target *piece) *piece {
	for _, q := range g.f.Pieces {
		friend := q.HasBeacon(unit.NemesisPod) && q != g.p && q != target && q.side() == g.p.side() && q.onMap()
		if friend && q.At.Nearest(g.p.At, target.At) == 0 {
			return q
		}
	}
	return nil
}

// addDecoys gives each of a volley's guided attacks that passes a Nemesis pod its attack on that friend, if one is possible.
func (g gunner) addDecoys(v *volley, d declared) {
	for i, a := range v.attacks {
		lure := v.lines[a.Target.Tag].lure
		if lure == nil || !a.FollowsNemesis() {
			continue
		}
		l := g.line(lure, d)
		l.Nemesis = ""
		if decoy, err := g.number(&l, a.Shot); err == nil && l.blocked == nil && decoy.Number.Total() <= 12 {
			v.attacks[i].Decoy = &decoy
		}
	}
}

// prefers reports whether a gunner would load a munition that does no more damage than the standard one:
// semi-guided missiles when a friend can mark the target, and a pod of a kind that a podded target lacks.
func (g gunner) prefers(munition unit.Munition, target *piece) bool {
	switch munition {
	case unit.SemiGuided:
		return target.unit != nil && g.f.canMark(target)
	case unit.ECMPod, unit.HaywirePod, unit.NemesisPod:
		return target.HasBeacon(unit.Standard) && !target.HasBeacon(munition)
	}
	return false
}

// homes reports whether a gun fires a homing shell: if it is asked to, or has no other.
func homes(gun combat.Gun, asked bool) bool {
	return slices.Contains(gun.Munitions, unit.Homing) && (asked || !slices.Contains(gun.Munitions, unit.Standard))
}

func homingNumber() rules.Modifiers {
	return rules.Modifiers{{Name: "homing shell", Value: combat.HomingNumber}}
}

func previewHoming(sh shell) string {
	return fmt.Sprintf("%s (homing): arrives on turn %d. If TAG then marks an enemy within %d hexes of %s, it needs %s. "+
		"Otherwise it is lost.",
		sh.Weapon, sh.Lands, homingReach, sh.At, chance(homingNumber()))
}

// home brings a homing shell down on the marked enemy that is nearest to its hex.
func (s *play) home(gun *piece, sh shell) {
	const warhead, splash = 20, 5
	marked := s.placed(func(e *piece) bool {
		return e.Turn.Marked && e.side() != gun.side() && !e.Destroyed() && !e.flying() && e.At.Distance(sh.At) <= homingReach
	})
	if len(marked) == 0 {
		s.note(gun, ShellHomed{Unit: sh.By, Weapon: sh.Weapon})
		return
	}
	target := slices.MinFunc(marked, func(a, b *piece) int { return cmp.Compare(a.At.Distance(sh.At), b.At.Distance(sh.At)) })
	hit := s.ref.Home(&gun.Fighter)
	s.note(gun, ShellHomed{Unit: sh.By, Weapon: sh.Weapon, Target: target.tag(), Hit: hit})
	for _, p := range s.placed(func(p *piece) bool { return p.At == target.At && !p.flying() }) {
		s.tell()
		s.b.Reveal(p.unit, s.report)
		harm := combat.Harm{Cause: combat.ByArtillery, By: gun.Tag, Points: splash, Area: true, Open: s.Board.At(p.At).Open()}
		if hit && p == target {
			harm.Points, harm.Area = warhead, false
		}
		if gun.onMap() {
			harm.Side = sideStruck(p, gun.At)
		}
		s.ref.Damage(&p.Fighter, harm)
	}
	s.tell()
}
