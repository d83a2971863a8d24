package combat

import "adjutant/rules/unit"

// Cudgel is something that a 'Mech can pick up and swing.
type Cudgel string

// What serves as a club. A tree breaks on its first hit.
const (
	Limb   Cudgel = "limb"
	Tree   Cudgel = "tree"
	Girder Cudgel = "girder"
)

// CanWield refuses a unit that cannot pick up or swing a club.
func (f *Fighter) CanWield() error {
	if err := f.canAct(); err != nil {
		return err
	}
	for _, arm := range []unit.Location{unit.RightArm, unit.LeftArm} {
		if !f.standing() || !f.frame().works(unit.SlotShoulder, arm) || !f.frame().works(unit.SlotHand, arm) {
			return BlowBar{Rule: blowNoHands}
		}
	}
	return nil
}

func (s *Strike) sizeClub(t *tally) error {
	f := s.Attacker
	if f.Club == "" {
		return BlowBar{Rule: blowNoClub, Unit: f.Tag}
	}
	if err := f.CanWield(); err != nil {
		return err
	}
	t.add("club", -1)
	s.Harm.Points = f.Design.Tons / 5 * s.strength()
	for _, arm := range []unit.Location{unit.RightArm, unit.LeftArm} {
		f.frame().weaken(t, arm, unit.SlotUpperArm, unit.SlotLowerArm)
		if err := s.freeLimb(arm); err != nil {
			return err
		}
	}
	return nil
}

// Dropped reports whether the location is an arm or leg that has come away whole, to lie in the hex as a club.
func (f LocationLost) Dropped() bool { return f.How != shotAway && f.At.Location != unit.Head }
