package notation_test

import (
	"bytes"
	"io"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/sudokuscan/sudokuscan/notation"
	"github.com/sudokuscan/sudokuscan/rules"
)

func encode(t *testing.T, newEncoder func(io.Writer) *notation.Encoder, items ...notation.Item) string {
	t.Helper()
	var text strings.Builder
	e := newEncoder(&text)
	for _, item := range items {
		if err := e.Encode(item); err != nil {
			t.Fatal(err)
		}
	}
	if err := e.Close(); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func rulesOf(t *testing.T, d rules.Description) *rules.Rules {
	t.Helper()
	r, err := d.Rules()
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestLayouts(t *testing.T) {
	boxes, jigsaw := rulesOf(t, rules.Description{Size: 4}), rulesOf(t, rules.Description{Size: 4, Regions: "aaabcabbccdbcddd"})
	s := notation.Sheet{Givens: make(rules.Digits, 16), Entries: make(rules.Digits, 16), Marks: make([]rules.Set, 16)}
	s.Givens[0], s.Entries[1], s.Marks[2], s.Marks[3] = 1, 2, rules.SetOf(3), rules.SetOf(3, 4)
	const digits = "&entries=0200000000000000&clues=1000000000000000\n"
	for _, c := range []struct {
		format notation.Format
		rules  *rules.Rules
		want   string
	}{
		{notation.Line, boxes, "12.............. # game: /?notes=--3-34&variant=v1_size-4_box-2-2" + digits},
		{notation.Grid, boxes, "1 2 | . .\n. . | . .\n----+----\n. . | . .\n. . | . .\n"},
		{notation.Grid, jigsaw, "# 4×4 jigsaw Sudoku\n1 2 . .\n. . . .\n. . . .\n. . . .\n# game: /?notes=--3-34&variant=v1_size-4_regions-aaabcabbccdbcddd" + digits},
		{notation.Candidates, boxes, `# sudokuscan candidates, version A {"size":4,"box":[2,2]}
.------.-------.
| 1 u2 | m3 34 |
| . .  | .  .  |
:------+-------:
| . .  | .  .  |
| . .  | .  .  |
'------'-------'
`},
	} {
		s.Format, s.Rules = c.format, c.rules
		if got := encode(t, notation.NewPuzzleEncoder, notation.Item{Sheet: s}); got != c.want {
			t.Errorf("%s: got\n%swant\n%s", c.format, got, c.want)
		}
	}
	s.Format = notation.POJ
	if err := notation.NewSolutionEncoder(io.Discard).Encode(notation.Item{Sheet: s}); err == nil || err.Error() != notation.POJ.Check(boxes).Error() {
		t.Errorf("a 4×4 for the judge: %v", err)
	}
}

// checkCandidates checks that nothing is lost in a grid of pencil marks.
func checkCandidates(t *testing.T, s notation.Sheet) {
	t.Helper()
	s.Format = notation.Candidates
	text := encode(t, notation.NewPuzzleEncoder, notation.Item{Sheet: s, Note: "a note"})
	sheets, errs := decode(strings.NewReader(text))
	if len(sheets) != 1 || errs[0] != nil {
		t.Fatalf("%v from\n%s", errs, text)
	}
	got := sheets[0]
	if !bytes.Equal(got.Givens, s.Givens) || !bytes.Equal(got.Entries, s.Entries) || s.Marks != nil && !slices.Equal(got.Marks, s.Marks) ||
		!reflect.DeepEqual(got.Rules.Describe(), s.Rules.Describe()) {
		t.Fatalf("%s came back as %s from\n%s", describe(s), describe(got), text)
	}
}

// checkLayout checks that the givens of some sheets come back from a layout.
func checkLayout(t *testing.T, format notation.Format, sheets []notation.Sheet) {
	t.Helper()
	var items []notation.Item
	for _, s := range sheets {
		items = append(items, notation.Item{Sheet: notation.Sheet{Rules: s.Rules, Givens: s.Givens, Format: format}})
	}
	got, errs := decode(strings.NewReader(encode(t, notation.NewPuzzleEncoder, items...)))
	for i, item := range items {
		if i >= len(got) || errs[i] != nil || describe(got[i]) != describe(item.Sheet) {
			t.Fatalf("%v from\n%s", errs[min(i, len(errs)-1)], encode(t, notation.NewPuzzleEncoder, item))
		}
	}
}

// randomSheet plays on a solved grid whose first row is all given.
func randomSheet(random *rand.Rand, r *rules.Rules) notation.Sheet {
	s := notation.Sheet{Rules: r, Givens: make(rules.Digits, r.Len()), Entries: make(rules.Digits, r.Len()), Marks: make([]rules.Set, r.Len())}
	size, names := r.Size(), random.Perm(r.Size())
	boxRows, boxCols := r.Box()
	for i := range r.Len() {
		digit := uint8(1 + names[(i/size%boxRows*boxCols+i/size/boxRows+i%size)%size])
		switch choice := random.IntN(5); {
		case i < size, choice == 0 && i > size+2:
			s.Givens[i] = digit
		case i == size, choice == 1 && i > size+2:
			s.Entries[i] = digit
		case i == size+1, choice == 2:
			s.Marks[i] = rules.SetOf(digit)
		case choice == 3:
			s.Marks[i] = rules.Set(random.IntN(1 << size))
		}
	}
	return s
}

func TestSheetsRoundTrip(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for _, box := range [][]int{{2, 2}, {2, 3}, {3, 2}, {2, 4}, {4, 2}, {3, 3}, {2, 5}, {5, 2}, {3, 4}, {4, 3}, {2, 7}, {3, 5}, {4, 4}, {8, 2}} {
		symbols := []rules.Symbols{""}
		if box[0]*box[1] > 9 {
			symbols = append(symbols, rules.Hex, rules.Numbers)
		}
		for _, symbol := range symbols {
			r := rulesOf(t, rules.Description{Size: box[0] * box[1], Box: box, Symbols: symbol})
			sheets := make([]notation.Sheet, 20)
			for i := range sheets {
				sheets[i] = randomSheet(random, r)
				checkCandidates(t, sheets[i])
			}
			checkLayout(t, notation.Grid, sheets)
		}
	}
}
