// Package stats summarises measurements that may hold a few wild ones, and reckons with odds.
package stats

import (
	"math"
	"slices"
)

// Median sorts values and returns the middle one, or the upper of the middle two. It is 0 for none.
func Median[T float64 | uint8](values []T) T { return Quantile(values, 0.5) }

// Quantile sorts values and returns the one that a share of them, less than all, come before. It is 0 for none.
func Quantile[T float64 | uint8](values []T, share float64) T {
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return values[int(share*float64(len(values)))]
}

// Sum adds some values up.
func Sum(values []float64) (sum float64) {
	for _, v := range values {
		sum += v
	}
	return sum
}

// Chance turns log odds into a probability.
func Chance(logOdds float64) float64 { return 1 / (1 + math.Exp(-logOdds)) }

// LogOdds is the reverse of [Chance]. It stays finite at 0 and at 1.
func LogOdds(p float64) float64 {
	const least = 1e-9
	return math.Log((p + least) / (1 - p + least))
}

// LogSum returns the logarithm of the sum of the numbers whose logarithms are given.
func LogSum(logs ...float64) float64 {
	highest, sum := slices.Max(logs), 0.0
	for _, log := range logs {
		sum += math.Exp(log - highest)
	}
	return highest + math.Log(sum)
}

// HeavyTailed returns the log likelihood of a deviation, but for a constant. It is that of Student's t
// distribution with some spread, whose tails are heavy, so that one odd measure cannot decide.
func HeavyTailed(deviation, spread float64) float64 {
	const freedom = 4.0
	return -math.Log(spread) - (freedom+1)/2*math.Log1p(deviation*deviation/(spread*spread*freedom))
}

// Softmax shares a total out among some chances, in proportion to the numbers whose logarithms are given.
func Softmax(chances, logs []float64, total float64) {
	sum := LogSum(logs...)
	for i, log := range logs {
		chances[i] = total * math.Exp(log-sum)
	}
}
