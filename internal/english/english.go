// Package english puts lists and counts into sentences.
package english

import (
	"fmt"
	"strings"
)

// List joins items as in "r1c1, r1c2 and r1c3".
func List[T any](items []T) string { return join(items, " and ") }

// Choice joins items as in "row, column or box".
func Choice[T any](items []T) string { return join(items, " or ") }

func join[T any](items []T, last string) string {
	var text strings.Builder
	for i, item := range items {
		switch i {
		case 0:
		case len(items) - 1:
			text.WriteString(last)
		default:
			text.WriteString(", ")
		}
		fmt.Fprint(&text, item)
	}
	return text.String()
}

// Count returns "1 cell" or "8 cells", for a noun whose plural adds an s.
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// A puts "a" or "an" before a name. An X at its start is spoken as "ex", and a u as "you".
func A(name string) string {
	if strings.ContainsAny(name[:1], "aeioAEIOX") {
		return "an " + name
	}
	return "a " + name
}
