package property_test

import (
	"bytes"
	"cmp"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/store"
)

func ruleSets() []string {
	return []string{"battletech", "no-map", "28mm", "mechd20", "centurion", "skirmish"}
}

// drawer draws the steps of one sequence, and has its trial play them.
type drawer struct {
	trial   *trial
	book    *examples
	rng     *rand.Rand
	ruleSet string
	taps    []tap
	twins   int
	errands []*slash.Command
	// windingUp is set toward the end of the sequence, so that there is time for what follows a battle.
	windingUp bool
	scene
}

// scene is where the next step is taken, and by whom.
type scene struct {
	where store.ChannelID
	// fight is nil unless a battle is on there.
	fight *fight
	// words describe it, for the headings of the examples.
	words []string
	who   rules.UserID
	// mine and foe are a unit of that person's side and one of the other.
	mine, foe turn.Tag
}

func newDrawer(tr *trial, book *examples) *drawer {
	return &drawer{
		trial: tr, book: book, rng: rand.New(rand.NewPCG(uint64(tr.seed), 0)),
		ruleSet: ruleSets()[tr.seed%len(ruleSets())], errands: book.errandsOf(tr.seed),
	}
}

func pick[T any](d *drawer, among []T) T { return among[d.rng.IntN(len(among))] }

func (d *drawer) chance(percent int) bool { return d.rng.IntN(100) < percent }

func (d *drawer) play(s step) answer {
	a := d.trial.play(s)
	d.noteTaps(a)
	return a
}

// openCampaign plays a routine from each section of the openings that fits the rule set.
func (d *drawer) openCampaign() {
	d.chooseScene()
	for _, s := range d.book.openings {
		if d.fits(s) && d.chance(s.weight) {
			for _, line := range pick(d, s.routines) {
				d.play(d.follow(line))
			}
		}
	}
}

// drawAction takes one action: a tap, any command of the tree, or what people mostly do in such a scene.
func (d *drawer) drawAction() {
	d.chooseScene()
	switch n := d.rng.IntN(100); {
	case n < 6:
		d.tap()
	case n < 28:
		command := d.anyCommand(false)
		if d.chance(10) {
			d.become(pick(d, people()))
		} else {
			d.leaveToGamemaster(command)
		}
		d.playCommand(command)
	default:
		d.playHabit()
	}
}

func (d *drawer) playHabit() {
	fitting := slices.DeleteFunc(slices.Clone(d.book.play), func(s section) bool { return !d.fits(s) })
	total := 0
	for _, s := range fitting {
		total += s.weight
	}
	n := d.rng.IntN(total)
	for _, s := range fitting {
		n -= s.weight
		if n < 0 {
			r := pick(d, s.routines)
			d.leaveToGamemaster(d.book.parse(r[0]).command)
			d.playRoutine(r)
			return
		}
	}
}

// leaveToGamemaster changes who acts if players may not use the command.
func (d *drawer) leaveToGamemaster(command *slash.Command) {
	if command != nil && (command.Access == slash.Gamemasters || command.Access == slash.Managers) {
		d.who = gamemaster
	}
}

// anyCommand draws from the whole tree. It mostly passes over a command whose examples are all for other scenes.
func (d *drawer) anyCommand(lookUp bool) *slash.Command {
	for {
		command := pick(d, d.book.commands)
		uses := d.book.uses[command]
		if (command.IsLookUp || !lookUp) && (len(uses) == 0 || slices.ContainsFunc(uses, d.fits) || d.chance(5)) {
			return command
		}
	}
}

// playCommand follows one of the command's examples, or else fills it in from its declaration alone.
func (d *drawer) playCommand(command *slash.Command) {
	uses := slices.DeleteFunc(slices.Clone(d.book.uses[command]), func(s section) bool { return !d.fits(s) })
	if len(uses) > 0 && d.chance(75) {
		d.playRoutine(pick(d, uses).routines[0])
		return
	}
	s := d.improvise(command)
	d.answerOffer(s, d.play(s))
}

func (d *drawer) playRoutine(r routine) {
	for i, line := range r {
		s := d.follow(line)
		a := d.play(s)
		if i == len(r)-1 {
			d.answerOffer(s, a)
		}
		if a.refused() {
			return
		}
	}
}

func (d *drawer) fits(s section) bool {
	return !slices.ContainsFunc(s.needs, func(need string) bool {
		word, negated := strings.CutPrefix(need, "!")
		holds := slices.ContainsFunc(strings.Split(word, "|"), func(w string) bool { return slices.Contains(d.words, w) })
		return holds == negated
	})
}

// chooseScene mostly goes where a battle is on, and to one of those whom its window calls.
func (d *drawer) chooseScene() {
	s := d.trial.state
	d.scene = scene{where: mainChannel, words: []string{d.ruleSet}}
	running := slices.Sorted(maps.Keys(s.battles))
	switch {
	case d.chance(4):
		d.where = thread
	case len(running) > 0:
		d.where = d.trial.venues[pick(d, running)]
	}
	for _, id := range running {
		if d.trial.venues[id] == d.where {
			d.fight = s.fight(id)
		}
	}
	if !s.campaign.Members.IsGamemaster(gamemaster) {
		d.words = append(d.words, "deposed")
	}
	for _, sheet := range s.Sheets {
		d.words = append(d.words, "has-"+string(sheet.Kind))
	}
	d.become(pick(d, []rules.UserID{ann, ann, ann, ann, bob, bob, bob, bob, gamemaster, deputy, outsider}))
	if d.fight == nil {
		d.words = append(d.words, "peace")
		return
	}
	d.describeFight()
	if duties := d.fight.Desk.Window.Duties; len(duties) > 0 && d.chance(88) {
		d.takeDuty(pick(d, duties))
	}
}

func (d *drawer) describeFight() {
	d.words[0] = d.fight.Rules.Name
	d.words = append(append(d.words, "battle"), strings.Fields(strings.ReplaceAll(string(d.fight.Step.Name), ",", ""))...)
	if d.fight.Turn > 1 {
		d.words = append(d.words, "late")
	}
	if bytes.Contains(d.fight.Rules.State, []byte(`"layout"`)) {
		d.words = append(d.words, "on-table")
	}
	if d.fight.hasBot() {
		d.words = append(d.words, "bot")
	}
	if d.windingUp {
		d.words = append(d.words, "winding-up")
	}
	if d.fight.Result != nil {
		d.words = append(d.words, "decided")
	}
}

func (d *drawer) takeDuty(duty turn.Duty) {
	d.who = gamemaster
	// A duty can be held by the pseudonym of one who was forgotten, under which nobody can act.
	holders := slices.DeleteFunc(people(), func(who rules.UserID) bool { return !slices.Contains(duty.Holders, who) })
	if len(holders) > 0 {
		d.who = pick(d, holders)
	}
	d.pickUnits(regiment.Role(duty.Side))
	d.mine = cmp.Or(duty.Unit, d.mine)
}

// takeSide reports whether the window calls on a side, and if so takes one of its duties.
func (d *drawer) takeSide(role regiment.Role) bool {
	duties := slices.DeleteFunc(slices.Clone(d.fight.Desk.Window.Duties), func(duty turn.Duty) bool { return duty.Side != turn.Side(role) })
	if len(duties) > 0 {
		d.takeDuty(pick(d, duties))
	}
	return len(duties) > 0
}

func (d *drawer) become(who rules.UserID) {
	d.who = who
	d.mine, d.foe = "A1", "B1"
	switch {
	case d.fight == nil:
	case slices.Contains(d.fight.Defender.Commanders, who):
		d.pickUnits(regiment.Defender)
	default:
		d.pickUnits(regiment.Attacker)
	}
}

func (d *drawer) pickUnits(own regiment.Role) {
	for _, i := range d.rng.Perm(len(d.fight.Units)) {
		switch u := d.fight.Units[i]; {
		case u.State != battle.InPlay:
		case u.Side == own:
			d.mine = u.Tag
		default:
			d.foe = u.Tag
		}
	}
}
