package rules

import (
	"fmt"
	"strings"
)

// Count writes a number with its noun: "1 month", "3 months".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// AllOf writes "a, b and c".
func AllOf[T ~string](items []T) string { return series(items, " and ") }

// OneOf writes "a, b or c".
func OneOf[T ~string](items []T) string { return series(items, " or ") }

func series[T ~string](items []T, last string) string {
	var text strings.Builder
	for i, item := range items {
		switch i {
		case 0:
		case len(items) - 1:
			text.WriteString(last)
		default:
			text.WriteString(", ")
		}
		text.WriteString(string(item))
	}
	return text.String()
}

// Excerpt shortens text to at most limit characters, marking the cut.
func Excerpt(text string, limit int) string {
	if runes := []rune(text); len(runes) > limit {
		return string(runes[:limit-1]) + "…"
	}
	return text
}
