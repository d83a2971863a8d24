package battletech

import (
	"encoding/json"
	"strings"
	"testing"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/dice"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/hex"
	"adjutant/rules/house"
)

// melee begins with carriers, troops and worn 'Mechs on top of each other, where the rarer rules come up at once.
func melee(t *testing.T, seed int) *table {
	paces := battle.Paces()
	tb := newTable(t, setting{
		red: []string{
			"Ensign+Omni 0809 N", "Cavalier 0809 N", "Drover+Bay 1009 N", "Cadre Rifle 1009 N", "Cavalier 0908 N", "Terrier+TAG 0710 N",
			"Barbican 0412 N",
		},
		blue: []string{
			"Ensign+A-Pod 0908 S", "Skiff+Omni 0707 S", "Cavalier 0707 S", "Infiltrator 1009 S", "Dray+Rocket Launcher 10 1107 S",
			"Cavalier 0412 S",
		},
		hexes: []string{"0810 0 woods:1", "0907 0 water:2", "1008 0 building:2;bldg_elev:1", "0708 0 swamp:1"},
		pace:  paces[seed%len(paces)],
	})
	tb.b.Settings.House = house.Figures{forcedWithdrawal: seed % 2}
	tb.begin()
	for _, u := range tb.b.Units {
		tb.leave(u.Tag, Standing{Stance: ByRole})
	}
	for _, p := range tb.game.field(tb.b).placed(func(p *piece) bool { return p.mech() && p.At != at("0412") }) {
		for _, s := range p.Design.Sections {
			p.Damage.LoseArmor(p.Design, s.Location, false, s.Armor*2/3)
		}
	}
	last := tb.game.Pieces[len(tb.game.Pieces)-1]
	last.At, last.Aboard, last.Berth = hex.Coord{}, tb.b.Units[6].Tag, swarming
	return tb
}

// scuffle has units carry, swarm and dump whenever they can, besides the orders that meddle gives.
func (tb *table) scuffle(r dice.Roller) {
	if r.D6(1, "meddling") > 4 {
		tb.meddle(r)
	}
	for _, tag := range tb.b.Step.Units {
		if !tb.piece(tag).onMap() || r.D6(1, "acting") > 4 {
			continue
		}
		for _, other := range tb.game.field(tb.b).occupants(tb.piece(tag).At, tb.piece(tag)) {
			tb.try(tag, Load{Troops: other.tag()})
			if strings.HasPrefix(tb.try(tag, Physical{Blow: combat.Swarm, Target: other.tag()}), "Swarm") {
				tb.try(tag, Move{})
			}
		}
		if tb.piece(tag).Burden().Swarmers != nil && tb.b.Turn == 1 {
			tb.try(tag, Move{}) // its standing order would be rid of them before they had struck
		} else {
			tb.try(tag, ShakeOff{})
		}
		if r.D6(1, "dumping") == 1 {
			tb.try(tag, Dump{Bins: 1})
		}
	}
}

func TestSeededMeleesBringUpTheRarerRules(t *testing.T) {
	var logs strings.Builder
	for seed := range dicetest.Share(5, 500) {
		fight := func(stored bool) string {
			tb, r := melee(t, seed), dicetest.Seeded(seed).For("orders")
			log := tb.fightOut(seed, func(window int) {
				if stored && window%3 == 1 {
					tb.reload()
				}
				tb.scuffle(r)
			})
			return log + string(rules.BuiltIn(json.Marshal(tb.b)))
		}
		log := fight(false)
		if fight(true) != log {
			t.Errorf("the replay of melee %d differs", seed)
		}
		logs.WriteString(log)
	}
	for _, rule := range []string{
		"pilot ejects", "pilot walks", "has dumped", "must withdraw", "rides on", "boards", "gets off", "clings to it", "from the swarm",
		"is shaken off",
	} {
		if !strings.Contains(logs.String(), rule) {
			t.Errorf("no melee's log has %q", rule)
		}
	}
}
