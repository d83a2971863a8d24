package property_test

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/regiment"
)

// pass is one person's sight of one side's secrets.
type pass struct {
	who  rules.UserID
	side rules.SideID
}

// doorman watches how people come to see a side, since the campaign's own list of them cannot be taken on trust.
type doorman struct {
	// forged are the passes that the campaign honours and should not. What their holders read is a leak.
	forged map[pass]bool
	// ever are all the passes that anyone has held.
	ever map[pass]bool
}

func newDoorman() doorman { return doorman{forged: map[pass]bool{}, ever: map[pass]bool{}} }

func (s *state) honours(p pass) bool { return s.campaign.Viewer(p.who).Sees(rules.Side(p.side)) }

func (d doorman) watch(s step, a answer, c change) {
	announced := c.tells("battle.sight-changed") && len(a.public()) > 0
	for id, sheet := range c.after.battles {
		for _, role := range battle.Roles() {
			for _, who := range people() {
				p := pass{who, sheet.Battle.sideID(role)}
				left := c.before.campaign.Members.Has(who) && !c.after.campaign.Members.Has(who)
				switch old := c.before.fight(id); {
				case !c.after.honours(p):
					delete(d.forged, p)
					continue
				case left:
					d.forged[p] = true
				case old != nil && !c.before.honours(p):
					d.forged[p] = !announced || !d.mayAdmit(s.who, who, old, role, c.before)
				}
				d.ever[p] = true
			}
		}
	}
}

// mayAdmit reports whether a step of the host's may let a guest see a side.
func (d doorman) mayAdmit(host, guest rules.UserID, f *fight, role regiment.Role, s *state) bool {
	if s.campaign.Members.IsGamemaster(host) || s.campaign.Members.IsGamemaster(guest) {
		return true
	}
	hosts := pass{host, f.sideID(role)}
	invited := s.honours(hosts) && !d.forged[hosts]
	unguarded := len(f.side(role).Commanders) == 0 && !slices.ContainsFunc(f.side(role).Forces, isSecret)
	return (invited || unguarded) && !d.ever[pass{guest, f.sideID(role.Opponent())}]
}

func isSecret(f battle.Force) bool { return f.Secret }
