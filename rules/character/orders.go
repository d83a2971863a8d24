package character

import "adjutant/rules"

// Order is a change to a sheet that someone asks for. Only this package can make one,
// so whoever gives an order need not be shown the sheet's secrets.
type Order interface {
	apply(u *Update, by rules.Viewer) error
}

// These are never refused, and return an error only because they are orders.
var _ = []Order{Rename{}, HandOver{}, SetAffiliation{}, Resign{}}

// CarryOut applies the orders in turn, and stops at the first refusal.
func (u *Update) CarryOut(by rules.Viewer, orders ...Order) error {
	for _, order := range orders {
		if err := order.apply(u, by); err != nil {
			return err
		}
	}
	return nil
}

// Rename gives the character another name.
type Rename struct {
	To string
}

func (o Rename) apply(u *Update, _ rules.Viewer) error {
	if o.To != u.Name {
		u.Tell(Renamed{Was: u.Name})
		u.Name = o.To
	}
	return nil
}

// HandOver gives the character, secrets and all, to another player.
type HandOver struct {
	To rules.UserID
}

func (o HandOver) apply(u *Update, _ rules.Viewer) error {
	if o.To != u.Player {
		u.Tell(HandedOver{From: u.Player, To: o.To})
		u.Player = o.To
	}
	return nil
}

// Retire takes the character out of play and out of their regiment, or brings them back.
type Retire struct {
	Return bool
}

func (o Retire) apply(u *Update, by rules.Viewer) error {
	switch {
	case o.Return && !by.Gamemaster:
		return rules.Refuse("Only a gamemaster can bring a character back from retirement.")
	case o.Return && !u.Retired:
		return rules.Refuse("%s has not retired.", u.Name)
	case !o.Return && u.Retired:
		return rules.Refuse("%s has already retired.", u.Name)
	}
	u.Tell(Retirement{Returned: o.Return})
	if !o.Return {
		u.Career().leave()
	}
	u.Retired, u.Dead = !o.Return, false
	return nil
}

// SetAffiliation says where the character comes from.
type SetAffiliation struct {
	To string
}

func (o SetAffiliation) apply(u *Update, _ rules.Viewer) error {
	u.Affiliation = o.To
	u.Tell(AffiliationSet{Affiliation: o.To})
	return nil
}

// SetAttribute gives an attribute a value, at no cost.
type SetAttribute struct {
	Attribute Attribute
	Value     int
}

func (o SetAttribute) apply(u *Update, _ rules.Viewer) error {
	return u.setAttribute(o.Attribute, o.Value)
}

// SetSkill trains a skill to a bonus, at no cost.
type SetSkill struct {
	Skill SkillName
	Bonus int
}

func (o SetSkill) apply(u *Update, _ rules.Viewer) error { return u.setSkill(o.Skill, o.Bonus) }

// SetValues sets the figures of a typed list, such as "STR 5, Gunnery/Laser 3".
type SetValues struct {
	List string
}

func (o SetValues) apply(u *Update, _ rules.Viewer) error { return u.setValues(o.List) }

// SetRank gives a rank from the Rank Table.
type SetRank struct {
	Rank Rank
}

func (o SetRank) apply(u *Update, _ rules.Viewer) error { return u.setRank(o.Rank) }

// Assign posts the character to a regiment, named as it is typed. The detachment and the class may be left out.
type Assign struct {
	Regiment, Detachment string
	Class                Class
}

func (o Assign) apply(u *Update, _ rules.Viewer) error {
	if err := u.Career().Assign(o.Regiment, o.Detachment); err != nil || o.Class == "" {
		return err
	}
	return u.Career().assignClass(o.Class)
}

// Resign ends the current posting.
type Resign struct{}

func (Resign) apply(u *Update, _ rules.Viewer) error {
	u.Career().leave()
	return nil
}

// Graduate ends the posting with whatever the regiment gives its graduates.
type Graduate struct{}

func (Graduate) apply(u *Update, _ rules.Viewer) error { return u.Career().graduate() }

// Follow takes up what the regiment offers, or gives it up.
type Follow struct {
	Following string
	Stop      bool
}

func (o Follow) apply(u *Update, _ rules.Viewer) error {
	if o.Stop {
		return u.Career().renounce()
	}
	return u.Career().follow(o.Following)
}

// RecordWound adds a wound, or heals one.
type RecordWound struct {
	Wound Wound
	Heal  bool
}

func (o RecordWound) apply(u *Update, _ rules.Viewer) error {
	if o.Heal {
		return u.heal(o.Wound)
	}
	return u.hurt(o.Wound)
}

// Buy spends XP on the next level of an attribute or a skill, whichever is given.
type Buy struct {
	Attribute Attribute
	Skill     SkillName
}

func (o Buy) apply(u *Update, _ rules.Viewer) error {
	purchase, err := u.Outlook().Quote(o.Attribute, o.Skill)
	if err != nil {
		return err
	}
	return u.Experience().buy(purchase)
}

// Refund takes back the last level bought of an attribute or a skill, whichever is given.
type Refund struct {
	Attribute Attribute
	Skill     SkillName
}

func (o Refund) apply(u *Update, _ rules.Viewer) error {
	return u.Experience().refund(o.Attribute, o.Skill)
}

// Choose sends waiting XP to skills. A standing choice also takes every later grant of the kind.
type Choose struct {
	Shares   []Share
	Standing bool
}

func (o Choose) apply(u *Update, _ rules.Viewer) error {
	return u.Experience().choose(o.Shares, o.Standing)
}
