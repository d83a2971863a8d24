package downtime

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/economy"
	"adjutant/rules/force"
)

// MostFavours is how many a character can be owed at once.
const MostFavours = 3

// addFavours adds or takes away as many as there is room for.
func (o OffDuty) addFavours(count int) {
	owed := min(max(o.Diary.Favours+count, 0), MostFavours)
	if count != 0 && owed != o.Diary.Favours {
		o.Sheet.Tell(FavoursChanged{By: owed - o.Diary.Favours, Owed: owed})
		o.Diary.Favours = owed
	}
}

func (o OffDuty) spendFavours(count int) error {
	if count > 0 && o.Diary.Favours < count {
		return rules.Refuse("That takes %s, and %s is owed %d. Calling on a contact can earn one.",
			rules.Count(count, "favour"), o.Sheet.Name, o.Diary.Favours)
	}
	o.addFavours(-count)
	return o.Sheet.MayAct()
}

// TeacherXP is what AskForTeacher gives.
func (o OffDuty) TeacherXP() int { return o.figure(favourXP) }

// AskForTeacher spends a favour on XP.
func (o OffDuty) AskForTeacher() (FavourCalledIn, error) {
	if err := o.spendFavours(1); err != nil {
		return FavourCalledIn{}, err
	}
	o.Sheet.Experience().Award(o.TeacherXP(), "a favour")
	return FavourCalledIn{Character: o.Sheet.Ref(), Changes: o.changes()}, nil
}

// sureTarget is met by any roll of 2D6.
const sureTarget = 2

// Doubtful gives the force's oldest requisition that is not sure to come next month, or nil.
func Doubtful(f *force.Force, calendar campaign.Calendar) *force.Requisition {
	i := slices.IndexFunc(f.Requisitions, func(r force.Requisition) bool { return r.Target > sureTarget || calendar.In(1).Before(r.Due) })
	if i < 0 {
		return nil
	}
	return &f.Requisitions[i]
}

// AskForSupply spends a favour to have a requisition come next month.
func (o OffDuty) AskForSupply(r *force.Requisition, calendar campaign.Calendar) (FavourCalledIn, error) {
	if err := o.spendFavours(1); err != nil {
		return FavourCalledIn{}, err
	}
	r.Target = sureTarget
	r.Due = calendar.In(1)
	return FavourCalledIn{Character: o.Sheet.Ref(), Goods: new(economy.Wanted(*r)), Changes: o.changes()}, nil
}
