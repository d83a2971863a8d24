package unit

// Role is the job that a design is built for.
type Role string

// The eight roles.
const (
	Ambusher    Role = "Ambusher"
	Brawler     Role = "Brawler"
	Juggernaut  Role = "Juggernaut"
	MissileBoat Role = "Missile Boat"
	Scout       Role = "Scout"
	Skirmisher  Role = "Skirmisher"
	Sniper      Role = "Sniper"
	Striker     Role = "Striker"
)

// Roles lists every role.
func Roles() []Role {
	return []Role{Ambusher, Brawler, Juggernaut, MissileBoat, Scout, Skirmisher, Sniper, Striker}
}

// Meaning explains the role in a line.
func (r Role) Meaning() string {
	return map[Role]string{
		Ambusher:    "slow and thin-skinned, it waits in cover for a close shot",
		Brawler:     "it holds the line, and hits harder as the range closes",
		Juggernaut:  "slow and very tough, it takes ground and keeps it at close range",
		MissileBoat: "it fires from far back, over cover when it has a spotter",
		Scout:       "fast and barely armed, it spots for others and avoids a fight",
		Skirmisher:  "fast and well armored, it works the flanks and keeps moving",
		Sniper:      "it finds a good position and shoots from long range",
		Striker:     "fast and lightly armored, it darts in at the flanks and rear",
	}[r]
}

// Role is the role that the design's file states, or else the worked-out one.
func (d *Design) Role() Role {
	if d.StatedRole != "" {
		return d.StatedRole
	}
	return d.WorkedRole()
}

// WorkedRole judges the role from speed, armor and weapon ranges alone. The
// first case that fits decides; docs/rules/units.md says how they were fitted.
func (d *Design) WorkedRole() Role {
	fire := d.firepower()
	far, indirect := 100*fire.far/max(fire.near, 1), 100*fire.indirect/max(fire.near, 1)
	speed, armor := max(d.Walk, d.Jump), d.Armor()
	fast := speed >= 6 || d.Jump >= 4
	switch {
	case d.Kind.IsTroops():
		return troopRole(fire)
	case speed >= 5 && fire.near <= 10:
		return Scout
	case indirect >= 40 && speed <= 9:
		return MissileBoat
	case speed == 5 && !fast && far >= 80:
		return Sniper
	case (fast || speed == 5) && armor >= 140:
		return Skirmisher
	case fast, speed == 5 && armor < 100:
		return Striker
	case speed <= 3 && armor >= 100 && far < 70:
		return Juggernaut
	case far >= 65:
		return Sniper
	case armor < 100 && far < 45:
		return Ambusher
	default:
		return Brawler
	}
}

// troopRole is Ambusher, unless field guns give the troops reach.
func troopRole(fire firepower) Role {
	switch {
	case fire.indirect > 0:
		return MissileBoat
	case fire.far > 0:
		return Sniper
	default:
		return Ambusher
	}
}

// firepower is a turn's likely damage from all weapons, from those that reach
// past 15 hexes, and from those that can fire over cover.
type firepower struct{ near, far, indirect int }

func (d *Design) firepower() firepower {
	var fire firepower
	for _, m := range d.Weapons {
		if m.Rear || m.OneShot {
			continue
		}
		w := m.Weapon()
		damage := w.Salvo() * max(1, w.Rapid)
		if w.Is(Cluster) && w.Family != LBX {
			damage = damage * 2 / 3
		}
		fire.near += damage
		if w.Long > 15 || w.Family == Artillery {
			fire.far += damage
		}
		if w.Family == LRM || w.Family == Artillery {
			fire.indirect += damage
		}
	}
	return fire
}
