package price

import (
	"cmp"

	"adjutant/rules/unit"
)

func vehicleBill(d *unit.Design) Bill {
	tons := float64(d.Tons)
	divisor := cmp.Or(map[unit.Motive]float64{unit.Wheeled: 200, unit.Hover: 50, unit.Flying: 30}[d.Motive], 100)
	b := Bill{Factor: (1 + tons/divisor) * omniFactor(d)}
	b.addCore(engineName(d), engineCost(d))
	b.addCore("structure", 10_000*HalfTons(tons/10))
	b.add("controls", 10_000*HalfTons(tons/20))
	switch d.Motive {
	case unit.Hover:
		b.add("lift equipment", 20_000*HalfTons(tons/10))
	case unit.Flying:
		b.add("rotor", 40_000*HalfTons(tons/10))
	}
	inTurret, energyTons, heat := 0.0, 0.0, 0
	for _, m := range d.Weapons {
		w := m.Weapon()
		if m.Location == unit.Turret {
			inTurret += w.Tons
		}
		if w.Shots == 0 && (w.Is(unit.DirectEnergy) || w.Is(unit.Pulse)) {
			energyTons += w.Tons
			heat += w.Heat
		}
	}
	b.add("turret", 5000*HalfTons(inTurret/10))
	if d.Engine == unit.Combustion || d.Engine == unit.FuelCell {
		b.add("power amplifiers", 20_000*HalfTons(energyTons/10))
	} else {
		heat -= freeSinks
	}
	for range heat {
		b.add("heat sink", singleSink)
	}
	b.addArmor(d)
	b.addLoad(d)
	return b
}
