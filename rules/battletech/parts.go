package battletech

import (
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
		more, err := partsOfRow(row, isTag)
		if err != nil {
			return nil, err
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
