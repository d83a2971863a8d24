package names

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sahilm/fuzzy"

	"adjutant/rules"
)

// mostListed bounds the candidates that a refusal names.
const mostListed = 12

// Index looks items up by name. It is safe for concurrent use.
type Index[T any] struct {
	noun    string
	items   []T
	titles  []string
	folded  []string // of each title, for fuzzy matching
	entries []entry
}

type entry struct {
	item   int
	joined string
	words  []string
	// pieces are the words when an apostrophe parts them too, by which "Neil" finds O'Neil. Most names have none.
	pieces []string
}

// NewIndex indexes items, which refusals call by the noun. The first of an
// item's names is the one shown; the others also find it.
func NewIndex[T any](noun string, items []T, namesOf func(T) []string) *Index[T] {
	x := &Index[T]{noun: noun, items: items}
	for i, item := range items {
		for n, name := range namesOf(item) {
			folded := Fold(name)
			if n == 0 {
				x.titles = append(x.titles, name)
				x.folded = append(x.folded, folded)
			}
			words := strings.Fields(folded)
			x.entries = append(x.entries, entry{item: i, joined: strings.Join(words, ""), words: words, pieces: pieces(name)})
		}
	}
	return x
}

func pieces(name string) []string {
	if !strings.ContainsAny(name, "'’") {
		return nil
	}
	parted := strings.NewReplacer("'", " ", "’", " ").Replace(name)
	return slices.DeleteFunc(strings.Fields(Fold(name+" "+parted)), func(piece string) bool { return piece == "s" })
}

// Among indexes plain names.
func Among[T ~string](noun string, items []T) *Index[T] {
	return NewIndex(noun, items, func(name T) []string { return []string{string(name)} })
}

// Find returns the one item that the typed name means. It refuses an ambiguous
// name with the candidates, and an unknown one with the nearest.
func (x *Index[T]) Find(typed string) (T, error) {
	var none T
	if i := slices.Index(x.titles, typed); i >= 0 {
		return x.items[i], nil
	}
	for _, found := range x.matches(typed) {
		if len(found) == 1 {
			return x.items[found[0]], nil
		}
		if len(found) > 1 {
			return none, rules.Refuse("“%s” fits more than one %s: %s. Which do you mean?", typed, x.noun, x.list(found))
		}
	}
	unknown := fmt.Sprintf("There is no %s called “%s”.", x.noun, rules.Excerpt(typed, 100))
	if len(x.items) > 0 && len(x.items) <= mostListed {
		return none, rules.Refuse("%s Choose %s.", unknown, rules.OneOf(x.titles))
	}
	if near := x.nearest(typed, 3); len(near) > 0 {
		return none, rules.Refuse("%s Did you mean %s?", unknown, x.list(near))
	}
	if len(x.items) == 0 {
		return none, rules.Refuse("%s None has been made yet.", unknown)
	}
	return none, rules.Refuse("%s Type part of its name and pick from the suggestions.", unknown)
}

// Exact returns the first item that has this whole name, however it is spelled.
func (x *Index[T]) Exact(name string) (item T, ok bool) {
	joined := strings.ReplaceAll(Fold(name), " ", "")
	if i := slices.IndexFunc(x.entries, func(e entry) bool { return e.joined == joined }); i >= 0 {
		return x.items[x.entries[i].item], true
	}
	return item, false
}

// Suggest lists up to limit names for what has been typed so far, best first.
func (x *Index[T]) Suggest(typed string, limit int) []string {
	if strings.TrimSpace(typed) == "" {
		return slices.Clone(x.titles[:min(limit, len(x.titles))])
	}
	tiers := x.matches(typed)
	found := slices.Concat(tiers[:]...)
	if len(found) == 0 {
		found = x.nearest(typed, limit)
	}
	var titles []string
	for _, i := range found {
		if len(titles) < limit && !slices.Contains(titles, x.titles[i]) {
			titles = append(titles, x.titles[i])
		}
	}
	return titles
}

// matches sorts the items that fit into tiers: the whole name, whole words, beginnings of words, and of their pieces.
func (x *Index[T]) matches(typed string) (tiers [4][]int) {
	words := strings.Fields(Fold(typed))
	if len(words) == 0 {
		return tiers
	}
	joined := strings.Join(words, "")
	for _, e := range x.entries {
		var tier int
		switch {
		case e.joined == joined:
		case hasAll(e.words, words, func(word, typed string) bool { return word == typed }):
			tier = 1
		case hasAll(e.words, words, strings.HasPrefix):
			tier = 2
		case hasAll(e.pieces, words, strings.HasPrefix):
			tier = 3
		default:
			continue
		}
		if n := len(tiers[tier]); n == 0 || tiers[tier][n-1] != e.item {
			tiers[tier] = append(tiers[tier], e.item)
		}
	}
	return tiers
}

// hasAll reports whether each typed word fits a word of the name. A number
// followed by more words is complete, so "1 avalon" is not the 11th.
func hasAll(words, typed []string, fits func(word, typed string) bool) bool {
	for i, t := range typed {
		complete := i < len(typed)-1 && strings.Trim(t, digits) == ""
		if !slices.ContainsFunc(words, func(word string) bool { return word == t || !complete && fits(word, t) }) {
			return false
		}
	}
	return true
}

// nearest guesses at a misspelt name, trying shorter and shorter beginnings of it.
func (x *Index[T]) nearest(typed string, limit int) []int {
	const longest, shortest = 24, 3
	pattern := []rune(Fold(typed))
	for n := min(len(pattern), longest); n >= shortest; n = n * 2 / 3 {
		if matches := fuzzy.Find(string(pattern[:n]), x.folded); len(matches) > 0 {
			found := make([]int, min(limit, len(matches)))
			for i := range found {
				found[i] = matches[i].Index
			}
			return found
		}
	}
	return nil
}

func (x *Index[T]) list(found []int) string {
	var titles []string
	for _, i := range found[:min(len(found), mostListed)] {
		titles = append(titles, x.titles[i])
	}
	if more := len(found) - len(titles); more > 0 {
		titles = append(titles, rules.Count(more, "other"))
	}
	return rules.OneOf(titles)
}
