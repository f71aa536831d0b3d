// Package puzzletest makes puzzles for tests, and holds the independent solvers
// that ours is checked against. None of it calls [solver.Solve].
package puzzletest

import (
	"math/bits"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/lab/corpus"
	"github.com/sudokuscan/sudokuscan/solver"
)

// side is the number of rows, columns, boxes and digits in a [solver.Grid].
const side = 9

// Parse returns the grid that text spells out.
func Parse(tb testing.TB, text string) solver.Grid {
	tb.Helper()
	g, err := solver.Parse(text)
	if err != nil {
		tb.Fatal(err)
	}
	return g
}

// List returns a standard list of puzzles, such as "top1465", or skips the test.
func List(tb testing.TB, name string) []solver.Grid {
	tb.Helper()
	text, err := os.ReadFile(corpus.Path(tb, "puzzles/"+name+".txt"))
	if err != nil {
		tb.Fatal(err)
	}
	var grids []solver.Grid
	for line := range strings.FieldsSeq(string(text)) {
		grids = append(grids, Parse(tb, line))
	}
	return grids
}

// Lines returns grids as text, one to a line.
func Lines(grids []solver.Grid) string {
	var text strings.Builder
	for _, g := range grids {
		text.WriteString(g.String() + "\n")
	}
	return text.String()
}

// QQWing runs the program qqwing on some grids and returns what it prints. It
// skips the test if the program is not installed.
func QQWing(tb testing.TB, grids []solver.Grid, args ...string) string {
	tb.Helper()
	if _, err := exec.LookPath("qqwing"); err != nil {
		tb.Skip("needs the program qqwing")
	}
	cmd := exec.CommandContext(tb.Context(), "qqwing", args...)
	cmd.Stdin = strings.NewReader(Lines(grids))
	out, err := cmd.Output()
	if err != nil {
		tb.Fatal(err)
	}
	return string(out)
}

// Filled returns a random complete grid.
func Filled(random *rand.Rand) solver.Grid {
	// The boxes on a diagonal do not see each other, so any digits will do there.
	var g solver.Grid
	for box := range 3 {
		for i, digit := range random.Perm(side) {
			g[30*box+i/3*9+i%3] = uint8(digit + 1)
		}
	}
	return Solutions(g, 1)[0]
}

// Proper returns a random puzzle with one solution and no clue to spare.
func Proper(random *rand.Rand) (puzzle, solution solver.Grid) {
	solution = Filled(random)
	puzzle = solution
	for _, c := range random.Perm(len(puzzle)) {
		if puzzle[c] = 0; len(Solutions(puzzle, 2)) > 1 {
			puzzle[c] = solution[c]
		}
	}
	return puzzle, solution
}

// Solutions returns up to limit solutions of g, by plain backtracking.
func Solutions(g solver.Grid, limit int) []solver.Grid {
	n := naive{limit: limit}
	for c, digit := range g {
		if digit == 0 {
			continue
		}
		if n.taken(solver.Cell(c))&(1<<digit) != 0 {
			return nil
		}
		n.toggle(solver.Cell(c), digit)
	}
	n.search()
	return n.found
}

type naive struct {
	grid              solver.Grid
	rows, cols, boxes [side]uint16
	found             []solver.Grid
	limit             int
}

func (n *naive) taken(c solver.Cell) uint16 {
	return n.rows[c.Row()] | n.cols[c.Col()] | n.boxes[c.Box()]
}

// toggle writes a digit into an empty cell, or erases it again.
func (n *naive) toggle(c solver.Cell, digit uint8) {
	n.grid[c] ^= digit
	n.rows[c.Row()] ^= 1 << digit
	n.cols[c.Col()] ^= 1 << digit
	n.boxes[c.Box()] ^= 1 << digit
}

func (n *naive) search() {
	tightest, most := solver.Cell(0), -1
	for c := range solver.Cell(len(n.grid)) {
		if n.grid[c] == 0 && bits.OnesCount16(n.taken(c)) > most {
			tightest, most = c, bits.OnesCount16(n.taken(c))
		}
	}
	if most < 0 {
		n.found = append(n.found, n.grid)
		return
	}
	for digit := uint8(1); digit <= side && len(n.found) < n.limit; digit++ {
		if n.taken(tightest)&(1<<digit) == 0 {
			n.toggle(tightest, digit)
			n.search()
			n.toggle(tightest, digit)
		}
	}
}
