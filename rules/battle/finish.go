package battle

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// longestPlayOut is how many turns the bot plays at one go. A battle that outlasts them opens a window again.
const longestPlayOut = 200

// Accord is who has agreed to have the bot play out the battle. It lapses when its window closes.
type Accord struct {
	Window int            `json:"window"`
	Agreed []rules.UserID `json:"agreed"`
}

// Finale has the bot play both sides to the end, once their players agree.
type Finale struct{ b *Battle }

// Finale gives the battle's finish by agreement.
func (b *Battle) Finale() Finale { return Finale{b} }

// Agreed lists who has agreed in the open window.
func (f Finale) Agreed() []rules.UserID {
	if f.b.Accord.Window != f.b.Desk.Windows {
		return nil
	}
	return f.b.Accord.Agreed
}

// Awaited lists whose word is still needed: each side's players who are here. If none of a side's is, it is for
// one of them to come back, or for a gamemaster who is not their enemy to speak for them.
func (f Finale) Awaited(away turn.Leaves) (users []rules.UserID) {
	b := f.b
	agreed := func(user rules.UserID) bool { return slices.Contains(f.Agreed(), user) }
	for _, role := range b.HumanSides() {
		commanders := b.Staff().Commanders(role)
		needed := b.Desk.Present(where(commanders, func(user rules.UserID) bool { return !agreed(user) }), away)
		spoken := slices.ContainsFunc(commanders, agreed)
		switch {
		case spoken || len(needed) > 0:
		case slices.Contains(b.Side(role.Opponent()).Commanders, b.Gamemaster):
			needed = commanders
		default:
			needed = []rules.UserID{b.Gamemaster}
		}
		users = append(users, where(needed, func(user rules.UserID) bool { return !agreed(user) })...)
	}
	slices.Sort(users)
	return slices.Compact(users)
}

func (f Finale) mayAnswer(v rules.Viewer) error {
	b := f.b
	if err := b.requireBot(); err != nil {
		return err
	}
	if err := b.TakesOrders(); err != nil {
		return err
	}
	switch {
	case b.Turn == 0:
		return rules.Refuse("The battle is still being set up, so there is no fight to finish yet.")
	case len(b.SidesOf(v)) == 0:
		return rules.Refuse("Only this battle's players and the gamemaster have a say in that.")
	}
	return nil
}

// Agree records a viewer's word.
func (f Finale) Agree(v rules.Viewer, m Moment) error {
	if err := f.mayAnswer(v); err != nil {
		return err
	}
	f.b.Desk.Attend(v.User, m.Now)
	agreed := where(f.Agreed(), func(user rules.UserID) bool { return user != v.User })
	f.b.Accord = Accord{Window: f.b.Desk.Windows, Agreed: append(agreed, v.User)}
	return nil
}

// Decline takes back everyone's word.
func (f Finale) Decline(v rules.Viewer) error {
	if err := f.mayAnswer(v); err != nil {
		return err
	}
	if len(f.Agreed()) == 0 {
		return rules.Refuse("Nobody is asking to finish the battle.")
	}
	f.b.Accord = Accord{}
	return nil
}

// PlayOut carries out the orders that are in, and has the bot play on for both sides. The short report has only the outcome.
func (f Finale) PlayOut(m Moment) (*Report, error) {
	b := f.b
	if err := b.Running(); err != nil {
		return nil, err
	}
	if err := b.requireBot(); err != nil {
		return nil, err
	}
	p := play{Battle: b, Moment: m, report: newReport(m)}
	from := b.Turn
	b.Accord = Accord{}
	b.playingOut = true
	b.Desk.Window.Duties = nil // nobody's silence is met with a safe default
	p.close(turn.ByReady)
	b.playingOut = false
	b.sequence().recall()
	p.report.Lines = b.SeenBy().outcomeSince(from)
	return p.report, nil
}

func (b *Battle) outcomeSince(from int) (lines []rules.Event) {
	facts := []rules.Fact{PlayedOut{From: from, To: b.Turn}, b.Toll(regiment.Attacker), b.Toll(regiment.Defender)}
	if b.Result != nil {
		facts = append(facts, b.Verdict())
	}
	for _, fact := range facts {
		lines = append(lines, rules.Event{Fact: fact})
	}
	return lines
}
