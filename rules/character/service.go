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

// clausesOf gives the clauses that bind a posting, which are none while abilities are off.
func (u *Update) clausesOf(p *Posting) []regiment.CharacterClause {
	if p == nil || !u.Settings.Abilities {
		return nil
	}
	r, _ := u.Regiments.Named(p.Regiment)
	return r.ClausesFor(p.Detachment, p.Following)
}

func (u *Update) clauses() []regiment.CharacterClause { return u.clausesOf(u.Posting()) }

// Prospects describes what the posting goes on doing, after the traits that came with it.
func (u *Update) Prospects() []string {
	var lines []string
	for _, clause := range u.clauses() {
		given := clause.Trait != nil && (clause.Trait.Gained == regiment.OnAssignment || clause.Trait.Gained == regiment.WhileAssigned)
		if !given && clause.Entry == nil {
			clause.Detachment, clause.Following = "", "" // they hold, so need no mention
			lines = append(lines, "While there: "+clause.String()+".")
		}
	}
	return lines
}

// Assign posts the character to a regiment and detachment, named as they are typed.
// A transfer restarts the count of months; a move within the regiment does not.
func (u *Update) Assign(regimentName, detachment string) error {
	if u.Retired {
		return rules.Refuse("%s has retired. Bring them back first, with %s return:true.", u.Name, rules.RetireCharacter)
	}
	r, err := u.Regiments.Find(regimentName)
	if err != nil {
		return err
	}
	next := Posting{Regiment: r.Name, From: u.Today}
	if next.Detachment, err = r.FindDetachment(detachment); err != nil {
		return err
	}
	now := u.Posting()
	if now != nil && now.Regiment == next.Regiment && now.Detachment == next.Detachment {
		return nil
	}
	if err := u.admit(next); err != nil {
		return err
	}
	switch {
	case now == nil:
		u.tell("joins the %s", next)
		u.Service = append(u.Service, next)
	case now.Regiment == next.Regiment:
		now.Detachment = next.Detachment
		u.tell("moves to the %s", now)
	default:
		u.tell("leaves the %s and joins the %s", now.Regiment, next)
		u.endPosting()
		u.Service = append(u.Service, next)
	}
	u.settleTraits()
	return nil
}

func (u *Update) admit(p Posting) error {
	for _, clause := range u.clausesOf(&p) {
		if clause.Entry == nil {
			continue
		}
		a, err := ParseAttribute(clause.Entry.Attribute)
		if err != nil {
			return err
		}
		if u.Value(a) < clause.Entry.Minimum {
			return rules.Refuse("The %s takes only those with %s %d or more, and %s has %s %d. Raise it first, or choose another posting.",
				p, a, clause.Entry.Minimum, u.Name, a, u.Value(a))
		}
	}
	return nil
}

// Leave ends the current posting, if there is one, and returns the traits that it lent.
func (u *Update) Leave() {
	if posting := u.Posting(); posting != nil {
		u.tell("leaves the %s", posting)
		u.endPosting()
	}
}

func (u *Update) endPosting() {
	u.payTithe()
	posting := u.Posting()
	posting.Ended, posting.Granted = true, nil
	u.loseTraits(func(t Trait) bool { return t.WhileServing })
	for i := range u.Traits {
		u.Traits[i].InUnit = false
	}
	u.Standing = nil
}

// Graduate ends the posting with whatever the regiment gives its graduates.
func (u *Update) Graduate() error {
	posting := u.Posting()
	if posting == nil {
		return rules.Refuse("%s is in no cadre to graduate from. Post them with %s first.", u.Name, rules.PostCharacter)
	}
	u.tell("graduates from the %s", posting)
	for _, clause := range u.clauses() {
		grant := clause.Trait
		if grant == nil || grant.Gained != regiment.OnGraduation {
			continue
		}
		// A secret cancels nothing, or the missing trait would give it away.
		cancelled := func(t Trait) bool { return t.InUnit && t.Secrecy == Open && TraitName(grant.Cancels).covers(t.Name) }
		if grant.Cancels != "" && slices.ContainsFunc(u.Traits, cancelled) {
			u.tell("earns %s, which cancels %s", grant.Name, grant.Cancels)
			u.loseTraits(cancelled)
		} else {
			u.GainTrait(regimentalTrait(grant.Name, grant.Points, posting))
		}
	}
	posting.Graduated = true
	u.endPosting()
	return nil
}

func regimentalTrait(name string, points int, from *Posting) Trait {
	trait := withPoints(TraitName(name), points)
	trait.Origin = from.Regiment
	return trait
}

// settleTraits gives the traits that have come due, and takes back those lent by a
// clause that no longer binds, as after a move or with abilities turned off.
func (u *Update) settleTraits() {
	posting := u.Posting()
	var due []Trait
	for _, clause := range u.clauses() {
		if grant := clause.Trait; grant != nil && grant.Gained != regiment.OnGraduation && posting.Months >= grant.Months {
			trait := regimentalTrait(grant.Name, grant.Points, posting)
			trait.WhileServing = grant.Gained == regiment.WhileAssigned
			due = append(due, trait)
		}
	}
	isDue := func(name TraitName) bool {
		return slices.ContainsFunc(due, func(t Trait) bool { return t.Name.Is(name) })
	}
	u.loseTraits(func(t Trait) bool { return t.WhileServing && !isDue(t.Name) })
	if posting == nil {
		return
	}
	posting.Granted = slices.DeleteFunc(posting.Granted, func(name TraitName) bool { return !isDue(name) })
	for _, trait := range due {
		if slices.Contains(posting.Granted, trait.Name) {
			continue
		}
		posting.Granted = append(posting.Granted, trait.Name)
		if !slices.ContainsFunc(u.Traits, func(t Trait) bool { return t.Origin == trait.Origin && t.Name.Is(trait.Name) }) {
			u.GainTrait(trait)
		}
	}
}

// AssignClass gives the character a class of machine. A change restarts a single-class tour.
func (u *Update) AssignClass(class Class) error {
	posting := u.Posting()
	if posting == nil {
		return rules.Refuse("%s is in no regiment, so has no class of machine to be assigned.", u.Name)
	}
	if class != posting.class() {
		posting.ClassSince = posting.Months
	}
	posting.Class = class
	u.tell("is assigned to the %s class", class)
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

// Followings lists what the player may choose to follow in the current regiment.
func (u *Update) Followings() []string {
	if posting := u.Posting(); posting != nil && u.Settings.Abilities {
		r, _ := u.Regiments.Named(posting.Regiment)
		return r.Followings()
	}
	return nil
}

// Follow takes up a following that the regiment offers. With nothing typed it is the only one.
func (u *Update) Follow(typed string) error {
	offered := u.Followings()
	if len(offered) == 0 {
		return rules.Refuse("%s is not in a regiment that offers a following. %s tells what each one does.", u.Name, rules.ShowRegiment)
	}
	following := offered[0]
	if typed != "" || len(offered) > 1 {
		var err error
		if following, err = names.Among("following", offered).Find(typed); err != nil {
			return err
		}
	}
	if u.Posting().Following != following {
		u.payTithe()
	}
	u.Posting().Following = following
	u.tell("follows the %s", following)
	return nil
}

// Renounce gives up a following, after paying what this month's earnings owe it.
func (u *Update) Renounce() error {
	posting := u.Posting()
	if posting == nil || posting.Following == "" {
		return rules.Refuse("%s follows nothing.", u.Name)
	}
	u.payTithe()
	u.tell("no longer follows the %s", posting.Following)
	posting.Following = ""
	return nil
}
