package logic

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/lab/corpus"
	"github.com/sudokuscan/sudokuscan/rules"
)

// reglibCodes gives, for each technique, the codes of its positions in HoDoKu's
// regression library. A code without a variant stands for all of them.
var reglibCodes = map[string]string{
	"full house": "0000", "hidden single": "0002", "naked single": "0003", "pointing": "0100", "claiming": "0101",
	"naked pair": "0110 0200", "naked triple": "0111 0201", "naked quad": "0202",
	"hidden pair": "0210", "hidden triple": "0211", "hidden quad": "0212",
	"X-Wing": "0300", "Swordfish": "0301", "Jellyfish": "0302",
	"finned X-Wing": "0310", "finned Swordfish": "0311 03111", "finned Jellyfish": "0312 03121",
	"sashimi X-Wing": "0320", "sashimi Swordfish": "0321 03211", "sashimi Jellyfish": "0322 03221",
	"complex fish": "0331 0332 0340 0341 03411 0342 03421 0362 03621", "Death Blossom": "0904",
	"Skyscraper": "0400", "Two-String Kite": "0401 0404", "Empty Rectangle": "0402 0405", "Turbot Fish": "0403",
	"simple colouring":   "0500 0501",
	"unique rectangle 1": "0600", "unique rectangle 2": "0601", "unique rectangle 3": "0602", "unique rectangle 4": "0603",
	"unique rectangle 5": "0604", "unique rectangle 6": "0605", "hidden rectangle": "0606", "BUG+1": "0610",
	"X-Chain": "0701", "XY-Chain": "0702", "Remote Pairs": "0703",
	"alternating inference chain": "0706 0707 0708",
	"grouped chain":               "0709-1 0710-1 0710-2 0711-1 0711-2",
	"XY-Wing":                     "0800", "XYZ-Wing": "0801", "W-Wing": "0803",
	"ALS-XZ": "0901", "ALS-XY-Wing": "0902", "ALS chain": "0903 0709-2 0710-3 0710-4 0711-3 0711-4",
}

// A reglibCase is a line of the library: ":code:digits:grid:deleted:eliminations:placements:extra".
type reglibCase []string

func (c reglibCase) mustFail() bool { return strings.HasSuffix(c[1], "-x") }

// candidates reads a field of items such as "436", which is the 4 in r3c6.
func (c reglibCase) candidates(field int) []candidate {
	return convert(strings.Fields(c[field]), func(item string) candidate {
		return candidate{cell(9*(item[1]-'1') + item[2] - '1'), item[0] - '0'}
	})
}

// passes reports whether a technique yields all that the case lists, or nothing if it must fail.
func (c reglibCase) passes(t *testing.T, name string) bool {
	digits, err := rules.ParseDigits(strings.ReplaceAll(c[3], "+", ""))
	if err != nil {
		t.Fatal(err)
	}
	b := newBoard(classicTables[0], digits)
	for _, deleted := range c.candidates(4) {
		b.remove(cellOf(deleted.cell), deleted.digit)
	}
	var yields []candidate
	for _, technique := range techniques {
		// A Siamese fish, with a code of five figures, is two fish of which either may be sashimi.
		if technique.name == name || len(c[1]) == 5 && name != "complex fish" && strings.HasSuffix(technique.name, strings.Fields(name)[1]) {
			for _, f := range technique.find(b) {
				yields = append(append(yields, f.fills), b.candidates(f.removes...)...)
			}
		}
	}
	if c.mustFail() {
		return yields == nil
	}
	return !slices.ContainsFunc(append(c.candidates(5), c.candidates(6)...), func(want candidate) bool { return !slices.Contains(yields, want) })
}

func reglibCases(t *testing.T, codes []string) (cases []reglibCase) {
	library, err := os.ReadFile(corpus.Path(t, "puzzles/hodoku-reglib.txt"))
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(library)) {
		if c := reglibCase(strings.Split(line, ":")); strings.HasPrefix(line, ":") {
			if code, _, _ := strings.Cut(c[1], "-"); slices.Contains(codes, code) || slices.Contains(codes, c[1]) {
				cases = append(cases, c)
			}
		}
	}
	return cases
}

func TestHoDoKuLibrary(t *testing.T) {
	for name, codes := range reglibCodes {
		t.Run(name, func(t *testing.T) {
			cases, missed := reglibCases(t, strings.Fields(codes)), 0
			for _, c := range cases {
				switch {
				case c.passes(t, name):
				case c.mustFail():
					t.Errorf("finds something in %s", strings.Join(c, ":"))
				default:
					missed++
					t.Logf("misses %s", strings.Join(c, ":"))
				}
			}
			if len(cases) == 0 || missed*20 > len(cases) {
				t.Errorf("misses %d of %d positions", missed, len(cases))
			}
		})
	}
}
