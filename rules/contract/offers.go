package contract

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"adjutant/rules"
	"adjutant/rules/dice"
	"adjutant/rules/regiment"
)

// Offers wait for a force to choose among them.
type Offers struct {
	List []Offer `json:"list"`
	// Suggested is the place in List of the one that silence accepts when it is Due.
	Suggested int       `json:"suggested"`
	Due       time.Time `json:"due"`
}

// Offer is a posting for a regiment's force, or a contract for mercenaries.
type Offer struct {
	Posting bool   `json:"posting,omitempty"`
	Duty    string `json:"duty"`
	World   string `json:"world"`
	// Front is the trouble that it comes of, which has its story.
	Front     string `json:"front,omitempty"`
	Foe       string `json:"foe"`
	Commander string `json:"commander"`
	// Rematch is set if the force has fought that commander before.
	Rematch bool `json:"rematch,omitempty"`
	Terms
}

// Terms are an offer's figures. None of them depends on the size of the force.
type Terms struct {
	Months  int `json:"months"`
	Battles int `json:"battles"`
	// Odds is the enemy's Battle Value in each battle, in percent of what the force fields.
	Odds int `json:"odds"`
	// Pay is for each month, and Bonus for each victory.
	Pay   rules.CBills `json:"pay"`
	Bonus rules.CBills `json:"bonus"`
	// Salvage is the most that the wrecks which the force keeps in the whole contract may be worth.
	Salvage rules.CBills `json:"salvage"`
	// Support is the percentage of its repairs that is paid for it.
	Support int `json:"support"`
}

// Bounds on the terms that a gamemaster can set.
const (
	MostMonths  = 24
	MostBattles = 12
	LeastOdds   = 25
	MostOdds    = 300
	MostPay     = 1_000_000_000
	// MostReputation is as high as reputation goes. It begins at 0, and never falls below that.
	MostReputation = 20
)

func (t Terms) valid() bool {
	within := func(n, least, most int) bool { return least <= n && n <= most }
	return within(t.Months, 1, MostMonths) && within(t.Battles, 1, MostBattles) && within(t.Odds, LeastOdds, MostOdds) &&
		within(int(t.Pay), 0, MostPay) && within(int(t.Bonus), 0, MostPay) && within(int(t.Salvage), 0, MostPay) &&
		within(t.Support, 0, 100)
}

// Title reads "Garrison duty on Kathil".
func (o Offer) Title() string { return o.Duty + " on " + o.World }

// Noun is "posting" or "contract".
func (o Offer) Noun() string {
	if o.Posting {
		return "posting"
	}
	return "contract"
}

// Opponent reads "pirates under Old Hesper Quarles".
func (o Offer) Opponent() string { return o.Foe + " under " + o.Commander }

// Story says what the trouble is. It is empty if a gamemaster has changed the world or the enemy.
func (o Offer) Story() string {
	if i := slices.IndexFunc(fronts(), func(f front) bool { return f.ID == o.Front }); i >= 0 {
		return fronts()[i].Story
	}
	return ""
}

// Length reads "4 months, 3 battles".
func (t Terms) Length() string {
	return rules.Count(t.Months, "month") + ", " + rules.Count(t.Battles, "battle")
}

// Money reads "150,000 C-bills a month, and 200,000 C-bills for each victory".
func (t Terms) Money() string {
	return fmt.Sprintf("%s a month, and %s for each victory", t.Pay, t.Bonus)
}

// Rights reads "Salvage: up to 4,000,000 C-bills. Repairs: 50% paid after the first battle".
func (t Terms) Rights() string {
	salvage := "none"
	if t.Salvage > 0 {
		salvage = "up to " + t.Salvage.String()
	}
	return fmt.Sprintf("Salvage: %s. Repairs: %d%% paid after the first battle", salvage, t.Support)
}

// Seek draws three offers, unless some are waiting already. It reports whether it has drawn any.
func (c *Career) Seek(r Rosters, m Moment) (drawn bool, err error) {
	if c.Contract != nil {
		return false, rules.Refuse("%s is still bound by its %s: %s. See it through, or use %s.",
			c.Force, c.Contract.Noun(), c.Contract.Title(), rules.AbandonContract)
	}
	if c.Offers != nil {
		return false, nil
	}
	if m.Calendar.Today().Before(c.ShunnedUntil) {
		return false, rules.Refuse("%s took its last pay and left without a fight. Nobody will employ it before %s.",
			c.Force, c.ShunnedUntil.Month())
	}
	if err := c.requireFitUnit(r); err != nil {
		return false, err
	}
	c.Seeking = true
	c.Offers = &Offers{Suggested: SuggestOffer(r, m), Due: m.Deadline()}
	roller := m.Dice.For("offers")
	newsAt := roller.Roll(1, len(duties()), "which offer follows the news").Total() - 1
	for i, grade := range duties() {
		d := drawing{Career: c, Moment: m, regiment: r.Regiment, roller: roller, whose: fmt.Sprintf("offer %d ", i+1)}
		c.Offers.List = append(c.Offers.List, d.offer(grade, i == newsAt))
	}
	return true, nil
}

// Occupies reports whether a player has put the force out for hire, and it is still so. Pay does not go by a force's size, so
// whoever could do that with any number of forces would have as much money as they cared to make.
func (c *Career) Occupies(player rules.UserID) bool { return c.Seeker == player && c.Seeking }

func (c *Career) requireFitUnit(r Rosters) error {
	if r.Own.Value() == 0 {
		return rules.Refuse("%s has no unit that can fight, so nobody will employ it. Add or repair one first.", c.Force)
	}
	return nil
}

// SuggestOffer gives the place of the offer that suits a force: the one at even odds, or the easiest if its line-up is short or battered.
func SuggestOffer(r Rosters, m Moment) int {
	sound := where(r.Own.Units(), m.sound)
	if len(sound) < min(m.figure(usualUnits), len(r.Own.Units())) {
		return 0
	}
	return 1
}

// Decline turns the offers down. No more come until the force asks.
func (c *Career) Decline() (rules.Fact, error) {
	if c.Contract != nil || c.Offers == nil && !c.Seeking {
		return nil, rules.Refuse("%s has no offers to turn down.", c.Force)
	}
	c.Offers = nil
	c.Seeking = false
	return Declined{Force: c.Force}, nil
}

// drawing is one offer on its way to being made.
type drawing struct {
	*Career
	Moment
	regiment regiment.Regiment
	roller   dice.Roller
	// whose begins the purpose of each roll.
	whose string
}

func (d drawing) offer(grade duty, topical bool) Offer {
	trouble := dice.Pick(d.roller, d.whose+"front", d.fronts(topical))
	o := Offer{Posting: d.regiment.Name != "", Front: trouble.ID, Foe: trouble.Foe}
	o.World = dice.Pick(d.roller, d.whose+"world", where(trouble.Worlds, d.fresh))
	if trouble.civilWar() {
		o.Foe = d.otherSide()
	}
	o.Rematch = d.Rival.Foe == o.Foe
	o.Commander = d.Rival.Commander
	if !o.Rematch {
		o.Commander = dice.Pick(d.roller, d.whose+"commander", d.strangers(foeNamed(o.Foe).Commanders))
	}
	names := grade.Contracts
	if o.Posting {
		names = grade.Postings
	}
	o.Duty = dice.Pick(d.roller, d.whose+"duty", names)
	o.Terms = d.terms(grade, o.Posting)
	return o
}

// strangers leaves out the commanders who have been fought of late, unless that is all of them.
func (d drawing) strangers(commanders []string) []string {
	if unmet := where(commanders, func(name string) bool { return !slices.Contains(d.Faced, name) }); len(unmet) > 0 {
		return unmet
	}
	return commanders
}

// fresh is true of a world that is neither the last contract's nor an earlier offer's.
func (d drawing) fresh(world string) bool {
	return world != d.LastWorld && !slices.ContainsFunc(d.Offers.List, func(o Offer) bool { return o.World == world })
}

// fronts lists those that the offer can come from. A topical offer is the Civil War's while that lasts, and no two share a story.
func (d drawing) fronts(topical bool) []front {
	open := where(fronts(), func(f front) bool {
		told := slices.ContainsFunc(d.Offers.List, func(o Offer) bool { return o.Front == f.ID })
		return f.open(d.Calendar.Today()) && !told && slices.ContainsFunc(f.Worlds, d.fresh)
	})
	if war := where(open, front.civilWar); topical && len(war) > 0 {
		return war
	}
	return open
}

// otherSide is whom the force fights in the Civil War. A regiment goes with whoever supplies it, and mercenaries with whoever asks.
func (d drawing) otherSide() string {
	switch {
	case d.regiment.Name == "":
		return dice.Pick(d.roller, d.whose+"side", []string{loyalists, allies})
	case d.regiment.Supply == regiment.LAAF:
		return allies
	}
	return loyalists
}

func (d drawing) terms(grade duty, posting bool) Terms {
	const shortest, mostSupport, supportPerRating = 3, 90, 5
	t := Terms{Odds: grade.Odds}
	t.Battles = dice.Pick(d.roller, d.whose+"battles", []int{2, 3, 4})
	t.Months = max(shortest, t.Battles+dice.Pick(d.roller, d.whose+"quiet months", []int{0, 1, 2}))
	standing := 100 + d.Reputation*d.figure(reputationPay)
	salvage := percentOf(dice.Pick(d.roller, d.whose+"salvage", grade.Salvage), standing)
	t.Salvage = min(percentOf(rules.CBills(d.figure(salvageAllowance)), salvage), MostPay)
	t.Support = dice.Pick(d.roller, d.whose+"support", grade.Support) + d.Reputation*d.figure(reputationSupport)
	rate := percentOf(grade.Pay, standing)
	if posting {
		rate = percentOf(rate, d.figure(postingPayPercent))
		ratings := regiment.Ratings()
		aboveC := slices.Index(ratings, regiment.RatingC) - slices.Index(ratings, cmp.Or(d.regiment.Rating, regiment.RatingC))
		t.Support += d.figure(postingSupport) + aboveC*supportPerRating
	}
	t.Support = min(t.Support, mostSupport)
	t.Pay = min(percentOf(rules.CBills(d.figure(monthlyPay)), rate), MostPay)
	t.Bonus = min(percentOf(rules.CBills(d.figure(victoryBonus)), rate), MostPay)
	return t
}
