package unit

import (
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
)

// Munition is a kind of ammunition.
type Munition string

// The munitions. An LB-X's standard round is the slug.
const (
	Standard       Munition = ""
	ClusterShot    Munition = "cluster"
	ArmorPiercing  Munition = "armor-piercing"
	Flechette      Munition = "flechette"
	Incendiary     Munition = "incendiary"
	Precision      Munition = "precision"
	ExtendedRange  Munition = "extended-range"
	HighExplosive  Munition = "high-explosive"
	Inferno        Munition = "inferno"
	ArtemisCapable Munition = "artemis"
	NarcCapable    Munition = "narc"
	SemiGuided     Munition = "semi-guided"
	Homing         Munition = "homing"
	ExplosivePod   Munition = "explosive"
	ECMPod         Munition = "ecm"
	HaywirePod     Munition = "haywire"
	NemesisPod     Munition = "nemesis"
)

// Munitions lists every munition.
func Munitions() []Munition {
	return []Munition{
		Standard, ClusterShot, ArmorPiercing, Flechette, Incendiary, Precision,
		ExtendedRange, HighExplosive, Inferno, ArtemisCapable, NarcCapable,
		SemiGuided, Homing, ExplosivePod, ECMPod, HaywirePod, NemesisPod,
	}
}

func (m Munition) String() string {
	if m == Standard {
		return "standard"
	}
	return string(m)
}

// Special is true of the four Federated Suns autocannon munitions.
func (m Munition) Special() bool {
	return m == ArmorPiercing || m == Flechette || m == Incendiary || m == Precision
}

// Rounds is how many fit in the space of that many standard rounds.
func (m Munition) Rounds(standard int) int {
	if m == ArmorPiercing || m == Precision {
		return standard / 2
	}
	return standard
}

// Cost is the price of a ton, given that of a standard ton.
func (m Munition) Cost(standard int) int {
	switch m {
	case ArmorPiercing:
		return standard * 4
	case SemiGuided:
		return standard * 3
	case Flechette, Homing:
		return standard * 3 / 2
	case Incendiary:
		return standard * 2
	case Precision:
		return standard * 6
	default:
		return standard
	}
}

// Munitions lists what the weapon can load, standard first.
func (w *Weapon) Munitions() []Munition {
	switch {
	case w.Shots == 0:
		return nil
	case w.Family == Autocannon:
		return []Munition{Standard, ArmorPiercing, Flechette, Incendiary, Precision}
	case w.Family == LBX:
		return []Munition{Standard, ClusterShot}
	case w.Family == ATM:
		return []Munition{Standard, ExtendedRange, HighExplosive}
	case w.Family == LRM && w.Is(Switchable):
		return []Munition{Standard, ArtemisCapable, NarcCapable, SemiGuided}
	case w.Name == INarc:
		return []Munition{Standard, ExplosivePod, ECMPod, HaywirePod, NemesisPod}
	case w.Family == Narc && w.Is(Switchable):
		return []Munition{Standard, ExplosivePod}
	case strings.HasSuffix(string(w.Name), "Arrow IV"):
		return []Munition{Standard, Homing}
	case w.Family == SRM:
		return []Munition{Standard, ArtemisCapable, NarcCapable, Inferno}
	default:
		return []Munition{Standard}
	}
}

// CanLoad refuses a munition that the weapon does not take.
func (w *Weapon) CanLoad(m Munition) error {
	if slices.Contains(w.Munitions(), m) {
		return nil
	}
	return rules.Refuse("%s.", w.Misload(m))
}

// Misload says, with no closing full stop, why the weapon does not take a munition.
func (w *Weapon) Misload(m Munition) string {
	takes := w.Munitions()
	if len(takes) == 0 {
		return fmt.Sprintf("The %s uses no ammunition", w.Name)
	}
	words := make([]string, len(takes))
	for i, munition := range takes {
		words[i] = munition.String()
	}
	return fmt.Sprintf("The %s cannot fire %s ammunition. It takes %s", w.Name, m, rules.OneOf(words))
}
