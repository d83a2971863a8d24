package battle

import (
	"fmt"
	"slices"
	"time"

	"adjutant/rules"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// play is one run of the battle from a closed window to the next open one.
type play struct {
	*Battle
	Moment
	report *Report
	// choices overrule the standing ones for the next initiative.
	choices map[regiment.Role]Choice
	// hurried keeps safe defaults out of the short report, when the gamemaster skips ahead.
	hurried bool
	// began is the turn of the window that closed.
	began int
}

// Due is when the battle next needs the clock, or zero if it does not.
func (b *Battle) Due() time.Time {
	if b.Result != nil {
		return time.Time{}
	}
	return b.Desk.Due()
}

// Running refuses to go on with a battle that is decided.
func (b *Battle) Running() error {
	switch {
	case b.Ended:
		return rules.Refuse("The battle has ended.")
	case b.Result != nil:
		return rules.Refuse("The battle is decided. %s The gamemaster can use %s, correct or rollback.", b.Verdict(), rules.EndBattle)
	}
	return nil
}

// Close resolves the open window, and plays on to the next.
func (b *Battle) Close(cause turn.Cause, m Moment) (*Report, error) {
	if err := b.Running(); err != nil {
		return nil, err
	}
	p := play{Battle: b, Moment: m, report: newReport(m)}
	p.close(cause)
	return p.report, nil
}

// NextTurn resolves what is left of this turn with the orders that are in, and
// begins the next. A side with no choice follows its standing one.
func (b *Battle) NextTurn(choices map[regiment.Role]Choice, m Moment) (*Report, error) {
	if err := b.Running(); err != nil {
		return nil, err
	}
	for _, role := range Roles() {
		if err := b.contest().checkChoice(role, choices[role]); err != nil {
			return nil, err
		}
	}
	p := play{Battle: b, Moment: m, report: newReport(m), choices: choices, hurried: true}
	for this := b.Turn; b.Turn == this && b.Result == nil; {
		p.close(turn.ByGamemaster)
	}
	return p.report, nil
}

// Title names the open window: "Turn 2: movement (Fox Company)".
func (b *Battle) Title() string { return b.Heading().String() }

// WindowName tells the open window from every other in the campaign.
func (b *Battle) WindowName() string { return fmt.Sprintf("%s/%d", b.Key, b.Desk.Windows) }

// Heading names the open window for a fact.
func (b *Battle) Heading() Heading { return b.heading(b.Step) }

func (b *Battle) heading(step Step) Heading {
	heading := Heading{Turn: b.Turn, Phase: step.Name, Planning: step.Planning, Remeasuring: step.Remeasuring(), Personal: b.IsPersonal()}
	if len(step.Sides) == 1 {
		heading.Side = b.Side(step.Sides[0]).Name
	}
	return heading
}

func (b *Battle) open(step Step, m Moment) {
	b.Step = step
	b.Progress.Opened = true
	b.Desk.Open(b.sequence().call(step), m.Now)
}

// close ends the open window, and with it the battle if a finish is due.
func (p *play) close(cause turn.Cause) {
	if finale := p.Finale(); finale.Repeats() || cause == turn.ByDeadline && finale.carriedAtDeadline(p.Away) {
		p.playOut()
		return
	}
	p.closeWindow(cause)
}

func (p *play) closeWindow(cause turn.Cause) {
	step := p.Step
	p.began = p.Turn
	p.Progress.Resolved = true
	p.report.begin(p.heading(step))
	if p.Replay.Bound != nil {
		// Choices made since a rollback wait until the windows that were revealed have been played again.
		defer p.follow(p.standingChoices())
	}
	inForce := p.bind()
	closed := p.Desk.Close(cause, p.Away, p.defaults(step))
	p.report.closed = append(p.report.closed, p.shelve(closed.Orders, inForce))
	for _, user := range closed.Missed {
		p.report.Add(Missed{Player: user})
	}
	if step.Quota > 0 {
		step.Units = closed.Acting
	}
	switch {
	case step.Planning:
		p.keepPlans(step, closed.Orders)
		p.beginTurn()
	case step.Name == lull:
	case step.Name == WholeTurn:
		p.fold(closed.Orders)
	case step.Name == SetUp:
		p.finishSetUp(step, closed.Orders)
	case p.askToRemeasure(step, closed.Orders):
		return
	default:
		p.resolve(step, p.keepOutOfTurn(step, closed.Orders))
	}
	p.proceed()
	p.report.logDice()
}

func (p *play) defaults(step Step) turn.Defaults {
	views := map[regiment.Role]*Battle{}
	return func(duty turn.Duty, standing turn.Orders) turn.Orders {
		// In a whole turn's window, a unit with no order gets its default when its moment comes.
		if step.Who == Referee || step.Name == WholeTurn {
			return nil
		}
		role := regiment.Role(duty.Side)
		if views[role] == nil {
			views[role] = p.SeenBy(role)
		}
		return views[role].defaultsFor(step.Name)(duty, standing)
	}
}

// proceed plays on until a window opens or the battle is decided.
func (p *play) proceed() {
	for p.judge(p.report); p.Result == nil; p.judge(p.report) {
		var phases []Phase
		if p.Turn > 0 {
			phases = p.Field.ruleSet.Phases(p.Battle)
		}
		if p.Progress.Phase >= len(phases) {
			if p.turnOver() {
				return
			}
			continue
		}
		pass := p.Progress.Pass
		step := p.sequence().stepOf(phases[p.Progress.Phase])
		window, needed := p.windowFor(step)
		if !needed {
			p.resolveUnasked(step)
			continue
		}
		if window.Name == WholeTurn {
			p.Progress.Pass = pass // the step is still to come
		}
		p.openStep(window)
		return
	}
}

// resolveUnasked plays a step that has no window. A preplanned side moves its units in order, and only those that were told to overrun.
func (p *play) resolveUnasked(step Step) {
	if step.Quota > 0 && step.Who == Paced {
		step.Units = step.Units[:step.Quota]
	} else if step.Quota > 0 {
		step.Units = p.pickOverrunners(step)
	}
	if step.Who != Overrunners || len(step.Units) > 0 {
		p.report.begin(p.heading(step))
	}
	p.resolve(step, nil)
}

// turnOver plays the End Phase and the next initiative. It reports whether it had to open a window first.
func (p *play) turnOver() bool {
	if p.needsLull() {
		p.openStep(Step{Phase: Phase{Name: lull, Who: Referee, Optional: true}})
		return true
	}
	p.endPhase()
	p.judge(p.report)
	if judge, judges := onMapAs[Judge](p.Battle); judges && p.Result == nil && p.Turn > 0 {
		p.Result = judge.Verdict(p.Battle)
	}
	if p.Result != nil {
		return false
	}
	if step, ok := p.planningStep(); ok {
		p.openStep(step)
		return true
	}
	p.beginTurn()
	return false
}

func (p *play) beginTurn() {
	p.Turn++
	p.Progress = progress{}
	p.report.begin(Heading{Turn: p.Turn, Phase: initiativePhase, Personal: p.IsPersonal()})
	for _, u := range p.Units {
		u.Overran = false
	}
	p.Attacker.Ahead = nil
	p.Defender.Ahead = nil
	p.declarePreplanning()
	p.directBots()
	p.bringReserves()
	p.formFours()
	if !p.IsPersonal() {
		p.contest().settleInitiative(p.choices, p.roller(p.Dice).For("initiative"), p.report)
	}
	p.choices = nil
}

func (p *play) resolve(step Step, orders turn.Orders) {
	orders = p.unfold(step, append(p.takePlans(step), orders...))
	if step.Who == Overrunners && !p.Progress.Picked {
		p.Progress.Picked = true
		for _, tag := range step.Units {
			p.Unit(tag).Overran = true
		}
	}
	p.reveal(orders)
	p.Field.ruleSet.Resolve(p.Battle, step, orders, p.roller(p.Dice).For("%s", step.Name), p.report)
	if _, mapped := onMapAs[Ground](p.Battle); !mapped && step.Who == Paced {
		p.departAll(step.Sides)
	}
	p.Progress.Acted = append(p.Progress.Acted, step.Units...)
	if step.Last {
		p.Progress.Phase++
		p.Progress.Acted = nil
		p.Progress.Pass = nil
	}
}

// reveal logs every order, and says in the short report which were not the player's own.
func (p *play) reveal(orders turn.Orders) {
	quote := p.Field.ruleSet.Profile().QuoteOrders
	humans := p.HumanSides()
	stoodIn := map[turn.Source][]turn.Tag{}
	for _, o := range orders {
		ordered := Ordered{Side: p.Side(regiment.Role(o.Side)).Name, For: o.For, Source: o.Source, Order: p.Field.Quotation(o)}
		l := rules.Event{Fact: ordered, Audience: p.About(p.Unit(o.Unit))}
		if o.Secret {
			l.Audience = p.Audience(regiment.Role(o.Side))
		} else if quote && o.Source == turn.Safe {
			l.Audience = rules.Everyone() // it tells nothing, and leaving it out would point to a hidden unit
		}
		byPeople := slices.Contains(humans, regiment.Role(o.Side))
		worthSaying := !p.hurried || o.Source != turn.Safe
		p.report.add(l, worthSaying && (quote || o.Unit == "" && o.Source != turn.Own))
		if !quote && o.Unit != "" && byPeople && !l.Audience.Secret() && !slices.Contains(stoodIn[o.Source], o.Unit) {
			stoodIn[o.Source] = append(stoodIn[o.Source], o.Unit)
		}
	}
	for _, source := range []turn.Source{turn.Deputy, turn.Standing, turn.Safe} {
		if tags := stoodIn[source]; len(tags) > 0 {
			p.report.Add(StoodIn{Source: source, Units: tags})
		}
	}
}
