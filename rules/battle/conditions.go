package battle

import (
	"slices"

	"adjutant/rules/regiment"
)

// Landscape is a rule set whose map shows some of a battle's conditions, such as urban terrain.
type Landscape interface {
	GroundFacts() []regiment.Fact
}

// readGround takes the conditions that the map shows.
func (b *Battle) readGround() {
	if landscape, ok := b.Field.ruleSet.(Landscape); ok {
		b.Conditions = b.Conditions.OnGround(landscape.GroundFacts())
	}
}

// inferConditions states what the forces' own factions say about enemies and allies.
func inferConditions(b *Battle) {
	facts := map[regiment.Role]*[]regiment.Fact{regiment.Attacker: &b.Conditions.Attacker, regiment.Defender: &b.Conditions.Defender}
	fields := func(role regiment.Role, faction regiment.Table) bool {
		return slices.ContainsFunc(b.Side(role).Forces, func(f Force) bool { return f.Faction == faction })
	}
	for role, known := range facts {
		enemy := b.Side(role.Opponent())
		// Katherine rules the Lyran Alliance. A regiment that only draws its supplies there may be of either camp.
		loyalist := func(f Force) bool {
			return f.Faction == regiment.LyranAlliance && enemy.Contingents[f.Contingent].Regiment.Name == ""
		}
		*known = withFact(*known, regiment.EnemyCapellan, fields(role.Opponent(), regiment.CapellanConfederation))
		*known = withFact(*known, regiment.EnemyCombine, fields(role.Opponent(), regiment.DraconisCombine))
		*known = withFact(*known, regiment.EnemyKatherine, slices.ContainsFunc(enemy.Forces, loyalist))
		*known = withFact(*known, regiment.AllyCapellan, fields(role, regiment.CapellanConfederation) && len(b.Side(role).Forces) > 1)
	}
}
