// Package stats summarises measurements that may hold a few wild ones.
package stats

import "slices"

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
