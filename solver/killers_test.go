package solver_test

import (
	"context"
	"testing"
	"time"

	"github.com/sudokuscan/sudokuscan/internal/lab/varianttest"
	"github.com/sudokuscan/sudokuscan/solver"
)

// BenchmarkHardestKillers counts those that are finished within 10 seconds each.
func BenchmarkHardestKillers(b *testing.B) {
	puzzles, finished := varianttest.List(b, "hardest-killer"), 0
	for b.Loop() {
		for i, p := range puzzles {
			r := p.Rules(b)
			ctx, cancel := context.WithTimeout(b.Context(), 10*time.Second)
			solution, outcome, err := solver.Search(ctx, r, p.Givens)
			cancel()
			if err != nil {
				continue
			}
			if finished++; outcome != solver.One || !varianttest.Valid(r, p.Givens, solution) {
				b.Logf("line %d gives %v with outcome %v", i+1, solution, outcome)
			}
		}
	}
	b.ReportMetric(float64(finished)/float64(b.N), "finished")
	b.ReportMetric(float64(len(puzzles)), "puzzles")
}
