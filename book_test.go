package sudokuscan_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/lab/booktest"
)

// readOnePage returns what is read on a made page, and its puzzles.
func readOnePage(t *testing.T, seed uint64, layout booktest.Layout) (*sudokuscan.Reading, []booktest.Puzzle, error) {
	file, puzzles := booktest.Make(t, seed, layout)
	book, err := sudokuscan.OpenBook(t.Context(), file)
	if err != nil {
		t.Fatal(err)
	}
	reading, err := newScanner(t).ReadPage(t.Context(), book, 1)
	return reading, puzzles, err
}

func expectPuzzles(t *testing.T, reading *sudokuscan.Reading, want []booktest.Puzzle) {
	t.Helper()
	if len(reading.Games) != len(want) {
		t.Fatalf("found %d of %d puzzles, and left out %v", len(reading.Games), len(want), reading.LeftOut)
	}
	for i, g := range reading.Games {
		if g.Status != sudokuscan.Solved || !slices.Equal(g.Read(), want[i].Givens[:]) {
			t.Errorf("puzzle %d is %s and reads\n%v, want\n%v", i+1, g.Status, g.Read(), want[i].Givens[:])
		}
	}
}

func TestSweepEveryPuzzleOfAPageIsFound(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	layouts := []booktest.Layout{{Puzzles: 48, Gap: 2}, {Puzzles: 48, Gap: 40}, {Puzzles: 1, Gap: 2}, {Puzzles: 2, Gap: 2}, {Puzzles: 9, Gap: 3}}
	for range 8 {
		layouts = append(layouts, booktest.Layout{Puzzles: 1 + random.IntN(1+random.IntN(48)), Gap: float64(2 + random.IntN(39))})
	}
	if testing.Short() {
		layouts = layouts[3:6]
	}
	for seed, layout := range layouts {
		t.Run(fmt.Sprintf("%d puzzles %v apart", layout.Puzzles, layout.Gap), func(t *testing.T) {
			t.Parallel()
			reading, puzzles, err := readOnePage(t, uint64(seed), layout)
			if err != nil {
				t.Fatal(err)
			}
			if expectPuzzles(t, reading, puzzles); reading.LeftOut != nil {
				t.Errorf("left out %v", reading.LeftOut)
			}
			// A screenshot of the page has no pages, and is searched as a photo is.
			picture, err := reading.Draw(t.Context(), sudokuscan.Drawing{Show: sudokuscan.ShowNothing})
			if err == nil {
				reading, err = newScanner(t).ReadImage(t.Context(), picture)
			}
			if err != nil {
				t.Fatal("as a picture:", err)
			}
			t.Log("as a picture")
			expectPuzzles(t, reading, puzzles)
		})
	}
}

func reasons(reading *sudokuscan.Reading) map[sudokuscan.Reason]int {
	counts := map[sudokuscan.Reason]int{}
	for _, left := range reading.LeftOut {
		counts[left.Reason]++
	}
	return counts
}

func TestPuzzlesPastTheLimitAreNamed(t *testing.T) {
	reading, puzzles, err := readOnePage(t, 1, booktest.Layout{Puzzles: 54, Gap: 6})
	if err != nil {
		t.Fatal(err)
	}
	if expectPuzzles(t, reading, puzzles[:48]); len(reading.LeftOut) != 6 || reasons(reading)[sudokuscan.PastLimit] != 6 {
		t.Errorf("left out %v, want 6 past the limit", reading.LeftOut)
	}
}

func TestAPageOfAnswersIsNamed(t *testing.T) {
	reading, _, err := readOnePage(t, 2, booktest.Layout{Puzzles: 20, Gap: 12, Answers: true})
	if failure, ok := errors.AsType[*sudokuscan.Error](err); !ok || failure.Code != sudokuscan.NoGrid || !strings.Contains(failure.Message, "only 20 small grids") {
		t.Fatalf("got %v, want no grid", err)
	}
	if got := reasons(reading); len(got) != 1 || got[sudokuscan.PrintedAnswer] != 20 {
		t.Errorf("left out %v, want 20 answers", got)
	}
}
