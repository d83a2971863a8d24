package character

import (
	"cmp"
	"fmt"
	"strings"

	"adjutant/rules"
)

// The rulebook's prices in XP.
const (
	attributeCost = 25 // times the new value
	skillCost     = 30 // less the linked attributes, times the new bonus
	edgeCost      = 20
	traitCost     = 100 // for each point
	// usedSkill is what a success since the last level adds to the linked attributes.
	usedSkill = 1
)

// Purchase is one level of an attribute, a skill or a trait, or a point of spent Edge, and its price.
type Purchase struct {
	Attribute Attribute `json:"attribute,omitempty"`
	Skill     SkillName `json:"skill,omitempty"`
	Edge      bool      `json:"edge,omitempty"`
	// Trait is the level that is bought or, if Off is set, the level of a drawback that is bought off.
	Trait Trait `json:"trait,omitzero"`
	Off   bool  `json:"off,omitempty"`
	// Level is the new value or bonus.
	Level int `json:"level"`
	Cost  int `json:"cost"`
	// Held is the part of the cost met by XP held for the skill.
	Held int `json:"held,omitempty"`
	// Because names the clause or the trait that changed an attribute's price.
	Because string `json:"because,omitempty"`
	// Links are what made a skill cheaper: its linked attributes, and all that adds to them.
	Links rules.Modifiers `json:"links,omitempty"`
	// Used is set if the skill had been used since its last level.
	Used bool `json:"used,omitempty"`
}

// partOff names what is bought off. A trait of the catalogue goes a level at a time, and a gamemaster's own goes whole.
func (p Purchase) partOff() string {
	if _, listed := p.Trait.Name.Kind(); listed && p.Trait.Level > 1 {
		return "one level of " + p.Trait.String()
	}
	return p.Trait.String()
}

// String writes what is bought: "WIL 6" or "Gunnery/Laser +3".
func (p Purchase) String() string {
	switch {
	case p.Edge:
		return "a point of Edge"
	case p.Off:
		return "freedom from " + p.partOff()
	case p.Trait.Name != "":
		return p.Trait.String()
	case p.Skill != "":
		return fmt.Sprintf("%s %+d", p.Skill, p.Level)
	default:
		return fmt.Sprintf("%s %d", p.Attribute, p.Level)
	}
}

// inLedger keeps a secret trait out of the XP ledger, which goes with the character into every export.
func (p Purchase) inLedger() string {
	if p.Trait.Secrecy != Open {
		return "something undisclosed"
	}
	return p.String()
}

// Working says how the cost was reached: "15 × 6, Messengers of Shiva". A fixed price has none.
func (p Purchase) Working() string {
	if p.Level == 0 {
		return ""
	}
	product := fmt.Sprintf("%d × %d", p.Cost/p.Level, p.Level)
	switch {
	case len(p.Links) > 0:
		return fmt.Sprintf("%s; %d less %d for %s", product, skillCost, p.Links.Total(), p.Links)
	case p.Because != "":
		return product + ", " + p.Because
	default:
		return product
	}
}

// price writes the cost with its working.
func (p Purchase) price() string {
	text := fmt.Sprintf("%d XP", p.Cost)
	if working := p.Working(); working != "" {
		text += " (" + working + ")"
	}
	if p.Held > 0 {
		text += fmt.Sprintf(", %d of it held for the skill", p.Held)
	}
	return text
}

// Quote prices the next level of an attribute or a skill, whichever is given.
// Anyone can see XP leave a sheet, so no secret trait changes a price.
func (o Outlook) Quote(a Attribute, name SkillName) (Purchase, error) {
	if name == "" {
		return o.quoteAttribute(a)
	}
	skill := o.Sheet.Skill(name)
	if skill.Bonus >= MaxBonus {
		return Purchase{}, rules.Refuse("%s already has %s, the highest bonus.", o.Sheet.Name, skill)
	}
	p := o.nextLevel(skill)
	p.Held = min(skill.Held, p.Cost)
	return p, nil
}

func (o Outlook) quoteAttribute(a Attribute) (Purchase, error) {
	p := Purchase{Attribute: a, Level: o.Sheet.Value(a) + 1}
	if p.Level > MaxAttribute {
		return p, rules.Refuse("%s's %s is already %d, the top of the scale.", o.Sheet.Name, a, MaxAttribute)
	}
	isIt := func(typed string) bool {
		named, _ := attributeIndex().Exact(typed)
		return named == a
	}
	rate := attributeCost
	var reasons []string
	for _, clause := range o.clauses() {
		if clause.Cost != nil && isIt(clause.Cost.Attribute) {
			rate = clause.Cost.XP
			reasons = []string{cmp.Or(clause.Following, o.Sheet.Posting().Regiment)}
		}
	}
	for _, gift := range o.Sheet.open().about(attributePrice, isIt) {
		rate = max(1, rate+gift.Value)
		reasons = append(reasons, gift.Name)
	}
	p.Cost, p.Because = rate*p.Level, strings.Join(reasons, ", ")
	return p, nil
}

// LearningCost is the XP for a new skill at +0.
func (o Outlook) LearningCost() int { return o.Terms.figure(learnCost) }

// nextLevel prices a skill's next step.
func (o Outlook) nextLevel(skill Skill) Purchase {
	if !skill.Trained {
		return Purchase{Skill: skill.Name, Cost: o.LearningCost()}
	}
	p := Purchase{Skill: skill.Name, Level: skill.Bonus + 1, Used: skill.Used}
	if o.Terms.Settings.House.Of(raiseCost) > 0 {
		p.Cost = o.Terms.figure(raiseCost) * p.Level
		return p
	}
	p.Links = o.links(skill)
	p.Cost = max(1, skillCost-p.Links.Total()) * p.Level
	return p
}

// links itemises a skill's linked attributes, and all that adds to them.
func (o Outlook) links(skill Skill) (links rules.Modifiers) {
	for _, a := range skill.Name.Links() {
		links = links.With(string(a), o.Sheet.Value(a))
	}
	// An aptitude for a skill with no subskill covers them all.
	isGift := func(subject string) bool {
		gift, err := ParseSkill(subject)
		return err == nil && (gift.is(skill.Name) || gift == skill.Name.Family())
	}
	links = append(links, o.Sheet.open().about(aptitude, isGift)...)
	links = append(links, o.Sheet.TraitsAdd(learning)...)
	if skill.Name.kind().Difficult {
		links = links.With("Difficult", -o.Terms.figure(difficultSkill))
	}
	if skill.Used {
		links = links.With("lately used", usedSkill)
	}
	return links
}

// QuoteEdge prices a point of spent Edge.
func (o Outlook) QuoteEdge() (Purchase, error) {
	if o.Sheet.EdgeSpent == 0 {
		return Purchase{}, rules.Refuse("%s has spent no Edge. To have more of it, raise the attribute EDG.", o.Sheet.Name)
	}
	return Purchase{Edge: true, Cost: edgeCost}, nil
}
