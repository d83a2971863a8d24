package battletech

import (
	"regexp"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/hex"
	"adjutant/rules/typed"
)

// Parts cuts an order for several units, "A1 F3; A2 F2" or "A1 F3, A2 F2", into the part for each.
// Commas also stand between the steps of one path, so there a part must begin with a unit's tag.
func Parts(order string, isTag func(string) bool) ([]string, error) {
	var parts []string
	for _, row := range typed.Rows(order) {
		tags, shared, err := cutSharers(row, isTag)
		if err != nil {
			return nil, err
		}
		more, err := partsOfRow(shared, isTag)
		if err != nil {
			return nil, err
		}
		_, told := CutTag(more[0])
		for _, tag := range tags {
			parts = append(parts, tag+" "+told)
		}
		parts = append(parts, more...)
	}
	return parts, nil
}

// CutTag parts the first word of an order, which may be a unit's tag, from the rest.
func CutTag(part string) (word, rest string) {
	word, rest, _ = strings.Cut(typed.Plain(strings.ReplaceAll(part, ":", " ")), " ")
	return strings.TrimSuffix(word, ","), rest
}

// IsStep reports whether a tag, such as B1 or F2, could also be a step of a path.
func IsStep(word string) bool {
	_, err := hex.ParseRoute(word)
	return err == nil
}

var severalTags = regexp.MustCompile(`(?i)^([a-z]{1,2}\d+(?:(?:-|,? ?(?:and|&|to|,) ?)[a-z]{0,2}\d+)+)(:? .+)$`)

// cutSharers reads "A2 and A3 F1" or "A1-A3 F1", in which several units have one order.
// It gives the row as if for the last of them, and the tags of the others.
func cutSharers(row string, isTag func(string) bool) (others []string, rest string, err error) {
	found := severalTags.FindStringSubmatch(typed.Plain(row))
	if found == nil {
		return nil, row, nil
	}
	list, order := typed.SpellOutTags(found[1], isTag), found[2]
	tags := typed.Words(list)
	if len(tags) < 2 || slices.ContainsFunc(tags, func(word string) bool { return !isTag(word) }) {
		return nil, row, nil
	}
	last := tags[len(tags)-1]
	if IsStep(last) && len(typed.Items(list)) == len(tags) && !strings.HasPrefix(order, ":") {
		return nil, "", rules.Refuse("%s could be a step or another unit. Put a colon after the tags, before the steps.", last)
	}
	return tags[:len(tags)-1], last + order, nil
}

func partsOfRow(row string, isTag func(string) bool) ([]string, error) {
	tagged := func(piece string) bool {
		word, rest := CutTag(piece)
		return rest != "" && isTag(word)
	}
	pieces := typed.List(strings.ReplaceAll(row, ". ", ", "))
	if len(pieces) < 2 || !tagged(pieces[0]) {
		return []string{row}, nil
	}
	allTagged := !slices.ContainsFunc(pieces, func(piece string) bool { return !tagged(piece) })
	parts := []string{pieces[0]}
	for _, piece := range pieces[1:] {
		word, _ := CutTag(piece)
		switch {
		case !tagged(piece):
			parts[len(parts)-1] += ", " + piece
		case allTagged, !IsStep(word), strings.HasPrefix(piece, word+":"):
			parts = append(parts, piece)
		default:
			return nil, rules.Refuse("%s could be a step or the next unit. Put semicolons between units, and no commas between steps.",
				word)
		}
	}
	if len(parts) == 1 {
		return []string{row}, nil
	}
	return parts, nil
}
