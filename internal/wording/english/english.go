// Package english puts lists and counts into sentences.
package english

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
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

// Count returns "1 cell" or "8 cells".
func Count(n int, noun string) string {
	if n != 1 {
		noun = Plural(noun)
	}
	return fmt.Sprint(n, " ", noun)
}

// Plural returns that of a regular noun.
func Plural(noun string) string {
	if strings.HasSuffix(noun, "x") {
		return noun + "es"
	}
	return noun + "s"
}

// Capital puts the first letter of a text in upper case.
func Capital(text string) string {
	if text == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// Sentence turns a message into one, unless it is empty.
func Sentence(message string) string {
	if message == "" {
		return ""
	}
	return Capital(strings.TrimSuffix(message, ".")) + "."
}

// Join puts a separator between the parts that are not empty.
func Join(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), separator)
}

// A puts "a" or "an" before a name. An X at its start is spoken as "ex", and a u as "you".
func A(name string) string {
	if strings.ContainsAny(name[:1], "aeioAEIOX") {
		return "an " + name
	}
	return "a " + name
}

// Printable escapes the characters with which a file's name could break a line
// or control a terminal, and replaces bytes that are not UTF-8.
func Printable(text string) string {
	var safe strings.Builder
	for _, char := range text {
		if unicode.IsGraphic(char) {
			safe.WriteRune(char)
		} else {
			safe.WriteString(strings.Trim(strconv.QuoteRune(char), "'"))
		}
	}
	return safe.String()
}
