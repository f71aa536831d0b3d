package logic_test

import (
	"math"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/lab/corpus"
	"github.com/sudokuscan/sudokuscan/solver/logic"
)

func TestSweepRatingsAgreeWithSukakuExplainer(t *testing.T) {
	list, err := os.ReadFile(corpus.Path(t, "puzzles/rated.txt"))
	if err != nil {
		t.Fatal(err)
	}
	var theirs, ours []float64
	apart := 0.0
	for line := range strings.Lines(string(list)) {
		fields := strings.Fields(line)
		want, err := strconv.ParseFloat(fields[1], 64)
		if err != nil {
			t.Fatal(err)
		}
		got := rate(t, fields[0])
		theirs, ours, apart = append(theirs, want), append(ours, got.Value), apart+math.Abs(got.Value-want)
	}
	agreement, apart := correlation(ranks(theirs), ranks(ours)), apart/float64(len(ours))
	t.Logf("rank correlation %.3f, mean difference %.2f", agreement, apart)
	if agreement < 0.98 || apart > 0.1 {
		t.Fail()
	}
}

func rate(t *testing.T, grid string) logic.Rating {
	rating, err := classicPosition(t, grid).Rating(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return rating
}

// ranks gives equal values the mean of their ranks, and centres them all on zero.
func ranks(values []float64) []float64 {
	ranks := make([]float64, len(values))
	for i, value := range values {
		for _, other := range values {
			if other != value {
				ranks[i] += math.Copysign(0.5, value-other)
			}
		}
	}
	return ranks
}

// correlation is Pearson's, for values that are centred on zero.
func correlation(a, b []float64) float64 {
	var ab, aa, bb float64
	for i := range a {
		ab, aa, bb = ab+a[i]*b[i], aa+a[i]*a[i], bb+b[i]*b[i]
	}
	return ab / math.Sqrt(aa*bb)
}
