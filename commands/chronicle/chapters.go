package chronicle

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/campaign"
)

// Chapter is a contract, or else a battle with all that led up to it, or the time between them.
type Chapter struct {
	Number int
	Title  string
	Secret bool
	// Lead says what a contract is about.
	Lead   []Line
	Months []Month
	// Open chapters are not folded away.
	Open bool

	from, to campaign.Date
}

// Month is a month in which something happened.
type Month struct {
	Name     string
	Passages []Passage
}

// Passage is a scene, or a run of moments that are in none.
type Passage struct {
	Scene  rules.Ref
	Secret bool
	// Continued marks a scene that began in an earlier passage.
	Continued bool
	Moments   []Moment
}

// Dates gives the months that the chapter spans.
func (c *Chapter) Dates() string {
	if c.from.Month() == c.to.Month() {
		return c.from.Month()
	}
	return c.from.Month() + " to " + c.to.Month()
}

// add puts a moment last in its month. Scenes in several threads run at once, so a moment goes to its own
// scene's passage, unless a battle has come between.
func (c *Chapter) add(m Moment) {
	c.to = m.Date
	if len(c.Months) == 0 || c.Months[len(c.Months)-1].Name != m.Date.Month() {
		c.Months = append(c.Months, Month{Name: m.Date.Month()})
	}
	month := &c.Months[len(c.Months)-1]
	for i, passage := range slices.Backward(month.Passages) {
		if passage.Scene.ID == m.Scene.ID {
			month.Passages[i].Moments = append(passage.Moments, m)
			return
		}
		if m.Scene.ID == 0 || passage.Scene.ID == 0 && slices.ContainsFunc(passage.Moments, Moment.isBattle) {
			break
		}
	}
	begun := Passage{Scene: m.Scene, Secret: m.Secret && m.SetsScene, Continued: !m.SetsScene, Moments: []Moment{m}}
	month.Passages = append(month.Passages, begun)
}

func (m Moment) isBattle() bool { return m.Battle != nil }

// binder sorts moments into chapters, the oldest first.
type binder struct {
	chapters []*Chapter
	// contracts has each force's latest, and running has those that are not over.
	contracts map[rules.SheetID]*Chapter
	running   []*Chapter
	// loose takes what happens while no contract runs. It is nil until something does.
	loose *Chapter
}

func (b *binder) begin(m Moment) *Chapter {
	chapter := &Chapter{Number: len(b.chapters) + 1, from: m.Date, to: m.Date}
	b.chapters = append(b.chapters, chapter)
	return chapter
}

func (b *binder) bind(m Moment) {
	if m.Opens != nil {
		chapter := b.begin(m)
		chapter.Title, chapter.Lead, chapter.Secret = m.Opens.Title, m.Opens.Lines, m.Secret
		b.contracts[m.Contractor] = chapter
		b.running = append(b.running, chapter)
		b.loose = nil
		return
	}
	chapter := b.chapterFor(m)
	chapter.add(m)
	if m.Closes {
		b.running = slices.DeleteFunc(b.running, func(c *Chapter) bool { return c == b.contracts[m.Contractor] })
	}
	if chapter == b.loose && m.isBattle() {
		chapter.Title = m.Battle.Title
		b.loose = nil
	}
}

func (b *binder) chapterFor(m Moment) *Chapter {
	// The spoils of a contract's last battle are chosen after its end.
	if own := b.contracts[m.Contractor]; own != nil && (slices.Contains(b.running, own) || own.to == m.Date) {
		return own
	}
	if len(b.running) > 0 {
		return b.running[len(b.running)-1]
	}
	if b.loose == nil {
		b.loose = b.begin(m)
		b.loose.Title = "Interlude"
		if b.loose.Number == 1 {
			b.loose.Title = "Prologue"
		}
	}
	return b.loose
}

// Chapters tells the story, the oldest first.
func (s *Story) Chapters() []*Chapter {
	const openChapters = 4
	b := binder{contracts: map[rules.SheetID]*Chapter{}}
	for _, m := range s.folded() {
		b.bind(m)
	}
	for _, chapter := range b.chapters[max(0, len(b.chapters)-openChapters):] {
		chapter.Open = true
	}
	return b.chapters
}

// folded gives the moments, the oldest first, with each run of routine news told as its first.
func (s *Story) folded() []Moment {
	type run struct {
		first int
		last  campaign.Date
	}
	var told []Moment
	runs := map[string]run{}
	for _, m := range slices.Backward(s.moments) {
		text := m.Line.String()
		r, running := runs[text]
		switch {
		case !m.Routine:
		case running && m.Date.Year() == r.last.Year() && m.Date.MonthsSince(r.last) == 1:
			told[r.first].Through = m.Date.Month()
			runs[text] = run{r.first, m.Date}
			continue
		default:
			runs[text] = run{len(told), m.Date}
		}
		told = append(told, m)
	}
	return told
}
