package downtime

import (
	"embed"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/datafile"
	"adjutant/rules/names"
)

// Tie is what a person is to a character. It is the name of the trait.
type Tie string

// The ties.
const (
	Enemy     Tie = "Enemy"
	Contact   Tie = "Contact"
	Dependent Tie = "Dependents"
)

// Noun is what one such person is called.
func (t Tie) Noun() string { return strings.ToLower(strings.TrimSuffix(string(t), "s")) }

// Person is whom a trait stands for. A trait that names a family or a service has one person for its face.
type Person struct {
	Name string `json:"name"`
	// Short is the name that a story uses after the first time.
	Short string `json:"short"`
	Tie   Tie    `json:"tie"`
	// Who is the trait's subject, unless that is the name itself.
	Who string `json:"who,omitempty"`

	line character.TraitLine
}

// String writes "Edith Sayle (A staff officer)".
func (p Person) String() string {
	if p.Who == "" {
		return p.Name
	}
	return fmt.Sprintf("%s (%s)", p.Name, p.Who)
}

// Secrecy is that of the person's trait.
func (p Person) Secrecy() character.Secrecy { return p.line.Secrecy }

// lent reports whether a regiment lends the trait, which no story can then take away.
func (p Person) lent() bool {
	return slices.ContainsFunc(p.line.Grants, func(t character.Trait) bool { return t.WhileServing })
}

// People lists the Enemies, Contacts and Dependents on a sheet, or on a view of one. A name follows from the
// character's id and the trait's subject, so it needs no dice and no storing, and outlasts a change of tie.
func People(id rules.SheetID, c *character.Character) []Person {
	if !slices.ContainsFunc(c.Traits, isPerson) {
		return nil
	}
	var people []Person
	for _, line := range c.TraitLines() {
		if isPerson(line.Trait) {
			people = append(people, personOf(id, line))
		}
	}
	return people
}

// Met gives the traits of those of a character's people whom a check faces, by their whole name or one part of it.
func Met(id rules.SheetID, c *character.Character, facing []character.Party) (traits []character.TraitName) {
	if len(facing) == 0 {
		return nil
	}
	for _, p := range People(id, c) {
		if slices.ContainsFunc(facing, p.answersTo) {
			traits = append(traits, p.line.Name)
		}
	}
	return traits
}

func (p Person) answersTo(party character.Party) bool {
	spellings := []string{p.Name, p.String()}
	if _, subject := cutTrait(p.line.Name); subject != p.Name { // a trait that gives the name has its own way to match a part
		spellings = append(spellings, strings.Fields(p.Name)...)
	}
	return slices.ContainsFunc(spellings, func(name string) bool { return names.Same(name, string(party)) })
}

// Parties lists whom a character's check might face: their Enemies and Contacts by name, and then whoever their traits concern.
func Parties(id rules.SheetID, c *character.Character) []character.Party {
	var named []character.Party
	others := c.Parties()
	for _, p := range People(id, c) {
		if party := character.Party(p.Name); p.Tie != Dependent && !slices.Contains(others, party) {
			named = append(named, party)
		}
	}
	return append(named, others...)
}

func cutTrait(name character.TraitName) (tie Tie, subject string) {
	family, subject, _ := strings.Cut(string(name), "/")
	return Tie(family), strings.TrimSpace(subject)
}

func isPerson(t character.Trait) bool {
	tie, _ := cutTrait(t.Name)
	return tie == Enemy || tie == Contact || tie == Dependent
}

func personOf(id rules.SheetID, line character.TraitLine) Person {
	tie, subject := cutTrait(line.Name)
	if lists().isName(subject) {
		return Person{Name: subject, Short: subject, Tie: tie, line: line}
	}
	seed := strings.ToLower(subject)
	if subject == "" {
		seed = string(tie)
	}
	given := lists().pick(id, seed, func(s stock) []string { return s.Given })
	family := lists().pick(id, seed, func(s stock) []string { return s.Family })
	p := Person{Name: given + " " + family, Short: family, Tie: tie, Who: subject, line: line}
	if tie == Dependent {
		p.Short = given
	}
	return p
}

// Sort is a kind of person that some events need, such as a child.
type Sort string

func (p Person) isOf(sort Sort) bool { return sort == "" || hasWord(p.Who, lists().Sorts[sort]) }

type nameLists struct {
	Articles []string          `yaml:"articles"`
	Bodies   []string          `yaml:"bodies"`
	Sorts    map[Sort][]string `yaml:"sorts"`
	Stocks   []stock           `yaml:"stocks"`
}

type stock struct {
	Words  []string `yaml:"words"`
	Given  []string `yaml:"given"`
	Family []string `yaml:"family"`
}

//go:embed data/*.yaml
var files embed.FS

func decoded[T any](name string) T {
	return rules.BuiltIn(datafile.Decode[T](rules.BuiltIn(files.ReadFile("data/" + name))))
}

var lists = sync.OnceValue(func() nameLists { return decoded[nameLists]("names.yaml") })

func hasWord(text string, wanted []string) bool {
	all := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
	return slices.ContainsFunc(all, func(word string) bool { return slices.Contains(wanted, word) })
}

// isName tells "Major Thackeray" from "A staff officer" and "House Liao".
func (l nameLists) isName(subject string) bool {
	parts := strings.Fields(subject)
	if len(parts) == 0 || slices.Contains(l.Articles, strings.ToLower(parts[0])) || hasWord(subject, l.Bodies) {
		return false
	}
	initial, _ := utf8.DecodeRuneInString(parts[len(parts)-1])
	return !unicode.IsLower(initial)
}

// pick gives one part of a name. The last stock has no words, and suits anyone.
func (l nameLists) pick(id rules.SheetID, subject string, part func(stock) []string) string {
	suits := func(s stock) bool { return len(part(s)) > 0 && (s.Words == nil || hasWord(subject, s.Words)) }
	list := part(l.Stocks[slices.IndexFunc(l.Stocks, suits)])
	sum := crc32.ChecksumIEEE(fmt.Append(nil, list[0], id, subject))
	return list[sum%uint32(len(list))]
}
