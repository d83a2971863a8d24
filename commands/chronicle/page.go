// Package chronicle lays a campaign's story out as one HTML page that needs no
// other file, and runs no script. All of its text is escaped by the template.
package chronicle

import (
	"bytes"
	_ "embed"
	"encoding/base64"
	"html"
	"html/template"
	"strings"
	"sync"

	"adjutant/rules"
)

// Page is a campaign as one reader may see it.
type Page struct {
	Title string
	// Lead says when the campaign began, who plays, and for whose eyes the page is.
	Lead   []string
	Story  Story
	Forces Cards
	People Cards
	Charts []Chart
}

// Line is a line of text, in runs that are bold or not.
type Line []Run

// Run is part of a Line.
type Run struct {
	Text string
	Bold bool
}

// Card is a battle, a handout, a force or a character.
type Card struct {
	Title string
	// Portrait is the ID of one in the story, or 0.
	Portrait rules.SheetID
	Lines    []Line
	// Map is an SVG picture, or empty.
	Map    []byte
	Blocks []Block
}

// Block is a headed part of a card.
type Block struct {
	Name  string
	Lines []Line
}

// Cards is a part of the page, which holds only so much.
type Cards struct {
	Cards []Card
	// Omitted, if set, tells the reader what there was no room for.
	Omitted string

	size int
}

// The parts' shares of the 10 MiB that Discord takes, in bytes.
const (
	cardsRoom     = 1 << 20
	mapsRoom      = 4 << 20
	storyRoom     = 2 << 20
	portraitsRoom = 1 << 20
	// markupSize is the most that the template puts around one piece of text.
	markupSize = 80
)

// sizeOf allows for the template, which escapes a plus sign too.
func sizeOf(text string) int {
	return len(html.EscapeString(strings.ReplaceAll(text, "+", "&"))) + markupSize
}

func (l Line) String() string {
	var text strings.Builder
	for _, run := range l {
		text.WriteString(run.Text)
	}
	return text.String()
}

func (l Line) size() (size int) {
	for _, run := range l {
		size += sizeOf(run.Text)
	}
	return size
}

// size leaves out the map. It counts the title twice, since a battle's can be a chapter's too.
func (c Card) size() int {
	size := sizeOf(c.Title) * 2
	for _, block := range append([]Block{{Lines: c.Lines}}, c.Blocks...) {
		size += sizeOf(block.Name)
		for _, line := range block.Lines {
			size += line.size()
		}
	}
	return size
}

// Add puts a card last, and reports whether there was room.
func (c *Cards) Add(card Card) bool {
	size := c.size + card.size()
	if size > cardsRoom {
		return false
	}
	c.Cards = append(c.Cards, card)
	c.size = size
	return true
}

// Long cards have their blocks folded away until they are tapped.
func (c Card) Long() bool {
	const aScreenful = 26
	lines := 0
	for _, block := range c.Blocks {
		lines += len(block.Lines)
	}
	return lines > aScreenful
}

// MapURL holds the map itself. As an image, an SVG can run and fetch nothing.
func (c Card) MapURL() template.URL {
	return template.URL("data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(c.Map))
}

//go:embed page.html
var source string

var layout = sync.OnceValue(func() *template.Template { return template.Must(template.New("page").Parse(source)) })

// HTML writes the page.
func (p *Page) HTML() ([]byte, error) {
	var file bytes.Buffer
	err := layout().Execute(&file, p)
	return file.Bytes(), err
}
