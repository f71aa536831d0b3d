package scene

import (
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/scene/typeface"
)

// This file sets the words of a caption on a card. Its lengths are in font sizes.

// A Caption explains a hint.
type Caption struct {
	Title, Text string
	Details     []string
	Key         []KeyEntry
}

// A KeyEntry says what a shape means.
type KeyEntry struct {
	Sample  Scene // within the cell at the origin
	Meaning string
}

// Versions returns the caption in full, and then ever shorter for where room is short, down to its title.
func (c Caption) Versions() []Caption {
	return []Caption{c, {Title: c.Title, Text: c.Text, Key: c.Key}, {Title: c.Title, Text: c.Text}, {Title: c.Title}}
}

// The range of a caption's font sizes, in sides of its grid, and the step from one to the next smaller.
const (
	LargestFont  = 1.0 / 27
	SmallestFont = 1.0 / 46
	FontStep     = 0.9
)

const (
	cardEdge, cardPadding = 0.07, 0.45
	lineHeight, figure    = 1.28, 0.74
	wordGap, entryGap     = 0.28, 0.5
	sampleWidth           = 1.4 // with its gap
)

// A word is never broken across lines.
type word struct {
	text   string
	sample Scene
}

func wordsOf(text string) (words []word) {
	for field := range strings.FieldsSeq(text) {
		words = append(words, word{text: field})
	}
	return words
}

// Card sets the caption on a card of at most some width, unless a word is wider, and returns the card's size.
func (c Caption) Card(width float64) (card Scene, size Point) {
	var key []word
	for _, entry := range c.Key {
		key = append(key, word{entry.Meaning, entry.Sample})
	}
	ink, y := Blue, cardPadding
	for _, paragraph := range [][]word{wordsOf(c.Title), wordsOf(c.Text), wordsOf(strings.Join(c.Details, " ")), key} {
		x := cardPadding
		for _, w := range paragraph {
			set, length := w.set(ink)
			if x > cardPadding && x+length+cardPadding > width {
				x, y = cardPadding, y+lineHeight
			}
			card, size.X = append(card, set.In(Pt(x, y))...), max(size.X, x+length+cardPadding)
			x += length + wordGap
		}
		if ink = Clue; len(paragraph) > 0 {
			y += lineHeight
		}
	}
	size.Y = y + cardPadding
	ground := Scene{Fill(Pencil, Box(0, 0, size.X, size.Y)), Fill(Paper, Box(cardEdge, cardEdge, size.X-2*cardEdge, size.Y-2*cardEdge))}
	return append(ground, card...), size
}

// set puts a word on a line that starts at the origin, and returns its length.
func (w word) set(ink Ink) (set Scene, length float64) {
	text := Text(ink, w.text, Pt(0, lineHeight/2), figure)
	text.FromLeft, length = true, figure*typeface.Width(w.text)
	if w.sample != nil {
		text.At.X, length = sampleWidth, sampleWidth+length+entryGap
	}
	return append(w.sample.Placed(Pt(0, 0.05), lineHeight-0.1), text), length
}

// Under returns the fullest card that fits into a strip of some height, below a grid of some size.
func (c Caption) Under(grid Point, height float64) (card Scene) {
	for _, version := range c.Versions() {
		for font := LargestFont * grid.X; font > SmallestFont*grid.X*FontStep; font *= FontStep {
			set, size := version.Card(grid.X / font)
			spare := Pt(grid.X, height).Minus(size.Times(font))
			if card = set.Placed(Pt(0, grid.Y).Plus(spare.Times(0.5)), font); spare.Y >= 0 {
				return card
			}
		}
	}
	return card
}
