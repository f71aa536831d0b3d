package band

import (
	"math/rand/v2"
	"testing"

	"github.com/sudokuscan/sudokuscan/rules"
)

func guessesFor(t *testing.T, g Grid) int {
	var s search
	var b board
	if b.setUp(&g) {
		s.explore(t.Context(), b)
	}
	return s.guesses
}

// The test climbs towards the costliest grid it can find, from one that takes
// 700,000 guesses without the check for crowded units.
func TestNoGridStalls(t *testing.T) {
	digits, err := rules.ParseDigits(".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........")
	if err != nil {
		t.Fatal(err)
	}
	worst := Grid(digits)
	random := rand.New(rand.NewPCG(3, 3))
	most := guessesFor(t, worst)
	for range 2000 {
		if most > 20*patience {
			t.Fatalf("%v takes %d guesses", worst, most)
		}
		g := mutated(random, worst)
		if n := guessesFor(t, g); n >= most {
			worst, most = g, n
		}
	}
}

func mutated(random *rand.Rand, g Grid) Grid {
	for range 1 + random.IntN(3) {
		a, b := random.IntN(81), random.IntN(81)
		if random.IntN(2) == 0 {
			g[a], g[b] = g[b], g[a]
		} else {
			g[a] = uint8(random.IntN(10) * random.IntN(2))
		}
	}
	return g
}
