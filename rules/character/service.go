package character

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
)

// Class is a class of machine.
type Class string

// The classes of machine. A posting that names none is to 'Mechs.
const (
	Mechs    Class = "mech"
	Vehicles Class = "vehicle"
	Fighters Class = "fighter"
)

// Classes lists the classes of machine.
func Classes() []Class { return []Class{Mechs, Vehicles, Fighters} }

// String writes "Davion Heavy Guards, Armor Brigade".
func (p Posting) String() string {
	if p.Detachment == "" {
		return p.Regiment
	}
	return p.Regiment + ", " + p.Detachment
}

// Career makes the changes that come of serving: postings, followings, and the months as they pass.
type Career struct{ sheet *Update }

// Assign posts the character to a regiment and detachment, named as they are typed.
// A transfer restarts the count of months; a move within the regiment does not.
func (c Career) Assign(regimentName, detachment string) error {
	if c.sheet.Retired {
		return rules.Refuse("%s has retired. Bring them back first, with %s return:true.", c.sheet.Name, rules.RetireCharacter)
	}
	r, err := c.sheet.Regiments.Find(regimentName)
	if err != nil {
		return err
	}
	next := Posting{Regiment: r.Name, From: c.sheet.Today}
	next.Detachment, err = r.FindDetachment(detachment)
	if err != nil {
		return err
	}
	now := c.sheet.Posting()
	if now != nil && now.Regiment == next.Regiment && now.Detachment == next.Detachment {
		return nil
	}
	if err := c.admit(next); err != nil {
		return err
	}
	switch {
	case now == nil:
		c.sheet.Tell(next.after(joined))
		c.sheet.Service = append(c.sheet.Service, next)
	case now.Regiment == next.Regiment:
		now.Detachment = next.Detachment
		c.sheet.Tell(now.after(moved))
	default:
		c.sheet.Tell(Posted{Move: transferred, Regiment: next.Regiment, Detachment: next.Detachment, From: now.Regiment})
		c.endPosting()
		c.sheet.Service = append(c.sheet.Service, next)
	}
	c.settleTraits()
	return nil
}

func (c Career) admit(p Posting) error {
	for _, clause := range c.sheet.clausesOf(&p) {
		if clause.Entry == nil {
			continue
		}
		a, err := ParseAttribute(clause.Entry.Attribute)
		if err != nil {
			return err
		}
		if c.sheet.Value(a) < clause.Entry.Minimum {
			return rules.Refuse("The %s takes only those with %s %d or more, and %s has %s %d. Raise it first, or choose another posting.",
				p, a, clause.Entry.Minimum, c.sheet.Name, a, c.sheet.Value(a))
		}
	}
	return nil
}

// leave ends the current posting, if there is one, and returns the traits that it lent.
func (c Career) leave() {
	if posting := c.sheet.Posting(); posting != nil {
		c.sheet.Tell(posting.after(left))
		c.endPosting()
	}
}

func (c Career) endPosting() {
	c.sheet.Experience().payTithe()
	posting := c.sheet.Posting()
	posting.Ended = true
	posting.Granted = nil
	c.sheet.loseTraits(func(t Trait) bool { return t.WhileServing })
	for i := range c.sheet.Traits {
		c.sheet.Traits[i].InUnit = false
	}
	c.sheet.Standing = nil
}

// graduate ends the posting with whatever the regiment gives its graduates.
func (c Career) graduate() error {
	posting := c.sheet.Posting()
	if posting == nil {
		return rules.Refuse("%s is in no cadre to graduate from. Post them with %s first.", c.sheet.Name, rules.PostCharacter)
	}
	c.sheet.Tell(posting.after(graduated))
	for _, clause := range c.sheet.Outlook().clauses() {
		grant := clause.Trait
		if grant == nil || grant.Gained != regiment.OnGraduation {
			continue
		}
		// A secret cancels nothing, or the missing trait would give it away.
		cancelled := func(t Trait) bool { return t.InUnit && t.Secrecy == Open && TraitName(grant.Cancels).covers(t.Name) }
		if grant.Cancels != "" && slices.ContainsFunc(c.sheet.Traits, cancelled) {
			c.sheet.Tell(TraitCancelled{Earned: TraitName(grant.Name), Cancelled: TraitName(grant.Cancels)})
			c.sheet.loseTraits(cancelled)
		} else {
			c.sheet.GainTrait(regimentalTrait(grant.Name, grant.Points, posting))
		}
	}
	posting.Graduated = true
	c.endPosting()
	return nil
}

func regimentalTrait(name string, points int, from *Posting) Trait {
	trait := withPoints(TraitName(name), points)
	trait.Origin = from.Regiment
	return trait
}

// settleTraits gives the traits that have come due, and takes back those lent by a
// clause that no longer binds, as after a move or with abilities turned off.
func (c Career) settleTraits() {
	posting := c.sheet.Posting()
	var due []Trait
	for _, clause := range c.sheet.Outlook().clauses() {
		if grant := clause.Trait; grant != nil && grant.Gained != regiment.OnGraduation && posting.Months >= grant.Months {
			trait := regimentalTrait(grant.Name, grant.Points, posting)
			trait.WhileServing = grant.Gained == regiment.WhileAssigned
			due = append(due, trait)
		}
	}
	isDue := func(name TraitName) bool {
		return slices.ContainsFunc(due, func(t Trait) bool { return t.Name.is(name) })
	}
	c.sheet.loseTraits(func(t Trait) bool { return t.WhileServing && !isDue(t.Name) })
	if posting == nil {
		return
	}
	posting.Granted = slices.DeleteFunc(posting.Granted, func(name TraitName) bool { return !isDue(name) })
	for _, trait := range due {
		if slices.Contains(posting.Granted, trait.Name) {
			continue
		}
		posting.Granted = append(posting.Granted, trait.Name)
		if !slices.ContainsFunc(c.sheet.Traits, func(t Trait) bool { return t.Origin == trait.Origin && t.Name.is(trait.Name) }) {
			c.sheet.GainTrait(trait)
		}
	}
}

// assignClass gives the character a class of machine. A change restarts a single-class tour.
func (c Career) assignClass(class Class) error {
	posting := c.sheet.Posting()
	if posting == nil {
		return rules.Refuse("%s is in no regiment, so has no class of machine to be assigned.", c.sheet.Name)
	}
	if class != posting.class() {
		posting.ClassSince = posting.Months
	}
	posting.Class = class
	c.sheet.Tell(ClassAssigned{Class: class})
	return nil
}

func (p Posting) class() Class {
	if p.Class == "" {
		return Mechs
	}
	return p.Class
}

// controls reports whether a Piloting skill is the one for the class. With no subskill it is.
func (c Class) controls(skill SkillName) bool {
	subskills := map[Class][]string{
		Mechs:    {"mech"},
		Vehicles: {"vehicle", "hover", "tracked", "wheeled", "vtol", "naval"},
		Fighters: {"aero", "aerospace", "fighter", "aircraft"},
	}
	return skill.Subskill() == "" || slices.Contains(subskills[c], names.Fold(skill.Subskill()))
}

// follow takes up a following that the regiment offers. With nothing typed it is the only one.
func (c Career) follow(typed string) error {
	offered := c.sheet.Outlook().Followings()
	if len(offered) == 0 {
		return rules.Refuse("%s is not in a regiment that offers a following. %s tells what each one does.",
			c.sheet.Name, rules.ShowRegiment)
	}
	following := offered[0]
	if typed != "" || len(offered) > 1 {
		var err error
		following, err = names.Among("following", offered).Find(typed)
		if err != nil {
			return err
		}
	}
	if c.sheet.Posting().Following != following {
		c.sheet.Experience().payTithe()
	}
	c.sheet.Posting().Following = following
	c.sheet.Tell(Followed{Following: following})
	return nil
}

// renounce gives up a following, after paying what this month's earnings owe it.
func (c Career) renounce() error {
	posting := c.sheet.Posting()
	if posting == nil || posting.Following == "" {
		return rules.Refuse("%s follows nothing.", c.sheet.Name)
	}
	c.sheet.Experience().payTithe()
	c.sheet.Tell(Followed{Following: posting.Following, Renounced: true})
	posting.Following = ""
	return nil
}
