package chronicle

import (
	"encoding/base64"
	"html/template"

	"adjutant/rules"
	"adjutant/rules/campaign"
)

// Story is what happened, gathered from the newest backwards for as long as there is room.
type Story struct {
	// Omitted, if set, tells the reader how to get the earlier part.
	Omitted string
	// Portraits holds each picture once, however often its owner speaks.
	Portraits []Portrait

	moments                     []Moment
	size, mapSize, portraitSize int
}

// Moment is one thing that happened. It has a Line, or a Speech, or a Handout, or a Battle, or it Opens a contract.
type Moment struct {
	Date   campaign.Date
	Secret bool

	Line    Line
	Speech  *Speech
	Handout *Card
	Battle  *Card
	// Opens has the title and the first lines of a contract's chapter.
	Opens *Card

	// Contractor is the force whose contract this is a part of, if it is.
	Contractor rules.SheetID
	// Closes is set at the end of that contract.
	Closes bool
	// Scene is the one that this happened in, if any.
	Scene rules.Ref
	// SetsScene marks the scene's own description, which is a Speech with no speaker.
	SetsScene bool

	// Routine marks what may come month after month, which a year tells only once for each run of months.
	Routine bool
	// Through names the last month of such a run, and is empty if there was only one.
	Through string
}

// Speech is what someone said in character.
type Speech struct {
	Speaker string
	// Portrait is the ID of one in the story, or 0.
	Portrait   rules.SheetID
	Paragraphs []Line
}

// Portrait is a speaker's picture.
type Portrait struct {
	ID   rules.SheetID
	JPEG []byte
}

// URL holds the picture itself.
func (p Portrait) URL() template.URL {
	return template.URL("data:image/jpeg;base64," + base64.StdEncoding.EncodeToString(p.JPEG))
}

// AddPortrait reports whether there was room.
func (s *Story) AddPortrait(p Portrait) bool {
	size := s.portraitSize + sizeOf(string(p.URL()))
	if size > portraitsRoom {
		return false
	}
	s.Portraits = append(s.Portraits, p)
	s.portraitSize = size
	return true
}

// Precede adds what happened before all the rest, and reports whether there was room. A map that does not fit is left off its battle.
func (s *Story) Precede(m Moment) bool {
	// A moment may also begin a chapter, a month and a scene, and give the chapter its title.
	const headings = 4 * markupSize
	s.size += headings + sizeOf(m.Scene.Name) + m.Line.size()
	if m.Speech != nil {
		s.size += Card{Title: m.Speech.Speaker, Lines: m.Speech.Paragraphs}.size()
	}
	for _, card := range []*Card{m.Handout, m.Battle, m.Opens} {
		if card != nil {
			s.size += card.size()
		}
	}
	if s.size > storyRoom {
		return false
	}
	if m.Battle != nil && len(m.Battle.Map) > 0 {
		s.fitMap(m.Battle)
	}
	s.moments = append(s.moments, m)
	return true
}

func (s *Story) fitMap(battle *Card) {
	size := s.mapSize + sizeOf(string(battle.MapURL()))
	if size <= mapsRoom {
		s.mapSize = size
		return
	}
	battle.Map = nil
	battle.Lines = append(battle.Lines, Line{{Text: "There is no room here for its map."}})
}
