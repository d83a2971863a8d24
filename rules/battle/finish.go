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

func (f Finale) hasAgreed(user rules.UserID) bool { return slices.Contains(f.Agreed(), user) }

// voices lists whose word counts for a side: its players who have agreed or are here. If there is none, it is for
// one of them to come back, or for a gamemaster who is not their enemy to speak for them.
func (f Finale) voices(role regiment.Role, away turn.Leaves) []rules.UserID {
	b := f.b
	commanders := b.Staff().Commanders(role)
	undecided := slices.DeleteFunc(slices.Clone(commanders), f.hasAgreed)
	voices := append(where(commanders, f.hasAgreed), b.Desk.Present(undecided, away)...)
	switch {
	case len(voices) > 0:
		return voices
	case slices.Contains(b.Side(role.Opponent()).Commanders, b.Gamemaster):
		return commanders
	}
	return []rules.UserID{b.Gamemaster}
}

// Awaited lists whose word is still needed.
func (f Finale) Awaited(away turn.Leaves) (users []rules.UserID) {
	for _, role := range f.b.HumanSides() {
		users = append(users, f.voices(role, away)...)
	}
	slices.Sort(users)
	return slices.DeleteFunc(slices.Compact(users), f.hasAgreed)
}

// carriedAtDeadline reports whether every side has agreed, but for players who have been silent all this window.
func (f Finale) carriedAtDeadline(away turn.Leaves) bool {
	unspoken := func(role regiment.Role) bool { return !slices.ContainsFunc(f.voices(role, away), f.hasAgreed) }
	heard := func(user rules.UserID) bool { return !f.b.Desk.Silent(user, away) }
	return len(f.Agreed()) > 0 && !slices.ContainsFunc(f.b.HumanSides(), unspoken) && !slices.ContainsFunc(f.Awaited(away), heard)
}

// Repeats reports whether the open window was played out before a rollback, and so will be again when it closes.
func (f Finale) Repeats() bool { return f.b.Replay.Bound.playsOut() }

// MayCome reports whether closing the windows of this turn could have the bot play out the battle.
func (f Finale) MayCome() bool {
	playedOut := func(w ShelvedWindow) bool { return w.Bound.playsOut() }
	return len(f.Agreed()) > 0 || f.Repeats() || slices.ContainsFunc(f.b.Replay.Shelved, playedOut)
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
	f.b.Desk.Hear(v.User, m.Now)
	agreed := where(f.Agreed(), func(user rules.UserID) bool { return user != v.User })
	f.b.Accord = Accord{Window: f.b.Desk.Windows, Agreed: append(agreed, v.User)}
	return nil
}

// Decline takes back everyone's word.
func (f Finale) Decline(v rules.Viewer, m Moment) error {
	if err := f.mayAnswer(v); err != nil {
		return err
	}
	if len(f.Agreed()) == 0 {
		return rules.Refuse("Nobody is asking to finish the battle.")
	}
	f.b.Desk.Hear(v.User, m.Now)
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
	p.playOut()
	return p.report, nil
}

func (p *play) playOut() {
	from, told := p.Turn, len(p.report.Lines)
	p.Accord = Accord{}
	p.playingOut = true
	p.Desk.Window.Duties = nil // nobody's silence is met with a safe default
	p.closeWindow(turn.ByReady)
	p.playingOut = false
	p.sequence().recall()
	p.report.Lines = append(p.report.Lines[:told], p.SeenBy().outcomeSince(from)...)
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
