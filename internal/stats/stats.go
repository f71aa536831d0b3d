// Package stats summarises measurements that may hold a few wild ones, and reckons with odds.
package stats

import (
	"math"
	"slices"
)

// Median sorts values and returns the middle one, or the upper of the middle two. It is 0 for none.
func Median(values []float64) float64 {
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return values[len(values)/2]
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
