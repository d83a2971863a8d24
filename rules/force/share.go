package force

import (
	"cmp"
	"slices"

	"adjutant/rules"
	"adjutant/rules/regiment"
)

// crossSupplyOneIn is the share that may come from the other half of the old Commonwealth.
const crossSupplyOneIn = 4

// entitlement is what a clause allows: one unit for each group of 'Mech slots.
type entitlement struct {
	clause Clause
	groups [][]*slot
	// perLance ties each unit to its group. Otherwise the groups only give the number, and the usual slots.
	perLance bool
}

// declare marks the slots that the order's shares fill, and settles their columns.
func (g *rolling) declare(p plan) error {
	var shares []Share
	var allowed []entitlement
	if g.Salvage.Taken || g.SalvageTable != "" {
		e, err := g.salvage(p)
		if err != nil {
			return err
		}
		shares, allowed = append(shares, g.Salvage), append(allowed, e)
	}
	if g.CrossSupply.Taken {
		if g.home.Name != regiment.FederatedSuns && g.home.Name != regiment.LyranAlliance {
			return rules.Refuse("Cross-supply runs between the Federated Suns and Lyran Alliance tables. Leave it out for %s.", g.home.Name)
		}
		shares, allowed = append(shares, g.CrossSupply), append(allowed, g.oneIn(p, crossSupplyOneIn, CrossSupply))
	}
	// Slots that were named come first, so that the usual ones give way to them.
	for i, e := range allowed {
		if err := e.fillNamed(p, shares[i].Slots); err != nil {
			return err
		}
	}
	for i, e := range allowed {
		if len(shares[i].Slots) == 0 {
			e.fillUsual()
		}
	}
	return nil
}

func (g *rolling) salvage(p plan) (entitlement, error) {
	clauses := g.Regiment.Force
	offered := slices.Clone(clauses.OnceALance)
	if clauses.Share.OneIn > 0 {
		offered = slices.Insert(offered, 0, regiment.Column{Table: clauses.Share.Table, Column: clauses.Share.Column})
	}
	if g.Regiment.Name == "" {
		return entitlement{}, rules.Refuse("Salvage is a regiment's own share. Name the regiment, or leave salvage out.")
	}
	if len(offered) == 0 {
		return entitlement{}, rules.Refuse("%s has no special share of 'Mechs in this campaign. "+
			"Leave salvage out, or try cross-supply:true.", g.Regiment.Name)
	}
	var tables []regiment.Table
	for _, column := range offered {
		tables = append(tables, cmp.Or(column.Table, g.home.Name))
	}
	i := slices.Index(tables, cmp.Or(g.SalvageTable, tables[0]))
	if i < 0 {
		return entitlement{}, rules.Refuse("%s rolls its share on the %s table.", g.Regiment.Name, rules.OneOf(tables))
	}
	g.salvaged = regiment.Column{Table: tables[i], Column: offered[i].Column}
	if i == 0 && clauses.Share.OneIn > 0 {
		return g.oneIn(p, clauses.Share.OneIn, Salvage), nil
	}
	if len(p.mechs()) == 0 {
		g.note(NoShare{Clause: Salvage})
	}
	return entitlement{clause: Salvage, groups: p.mechs(), perLance: true}, nil
}

// oneIn rounds down: only a full group earns a unit.
func (g *rolling) oneIn(p plan, size int, clause Clause) entitlement {
	mechs := slices.Concat(p.mechs()...)
	if len(mechs) < size {
		g.note(NoShare{Clause: clause, OneIn: size, Mechs: len(mechs)})
	}
	return entitlement{clause: clause, groups: slices.Collect(slices.Chunk(mechs[:len(mechs)/size*size], size))}
}

func (e entitlement) fillNamed(p plan, tags []Tag) error {
	if len(tags) > len(e.groups) {
		return rules.Refuse("This force may have %s by %s, and you named %d.", rules.Count(len(e.groups), "'Mech"), e.clause, len(tags))
	}
	lances := p.mechs()
	for _, tag := range tags {
		named := func(s *slot) bool { return s.tag == tag }
		i := slices.IndexFunc(lances, func(lance []*slot) bool { return slices.ContainsFunc(lance, named) })
		if i < 0 {
			all := slices.Concat(lances...)
			return rules.Refuse("%s is not a 'Mech's slot in this force. They run from %s to %s.",
				rules.Excerpt(string(tag), 20), all[0].tag, all[len(all)-1].tag)
		}
		s := lances[i][slices.IndexFunc(lances[i], named)]
		if s.clause != "" {
			return rules.Refuse("%s is named twice. Each slot comes from one table.", tag)
		}
		if e.perLance && slices.ContainsFunc(lances[i], func(other *slot) bool { return other.clause == e.clause }) {
			return rules.Refuse("The share is one 'Mech in each lance, and %s would be a second in its lance.", tag)
		}
		s.clause = e.clause
	}
	return nil
}

// fillUsual takes a group's last free slot for salvage, and its first for
// cross-supply. A lance runs from light to heavy, so the better column gets the
// bigger 'Mech and the worse one the smaller.
func (e entitlement) fillUsual() {
	for _, group := range e.groups {
		free := slices.DeleteFunc(slices.Clone(group), func(s *slot) bool { return s.clause != "" })
		if e.clause == Salvage {
			slices.Reverse(free)
		}
		if len(free) > 0 {
			free[0].clause = e.clause
		}
	}
}
