package evidence

import "slices"

// The evidence of several pictures is averaged, and not multiplied. A misreading that repeats is still a misreading.

// Average returns what some readings of one cell say together. The weights need not sum to 1.
// The ink and the close-up are those of the first reading, unless another speaks far more for the outcome.
func Average(readings []*Cell, weights []float64) Cell {
	const farMore = 2
	var mean Cell
	total, inked := 0.0, 0.0
	for _, weight := range weights {
		total += weight
	}
	for i, c := range readings {
		share := weights[i] / total
		for digit, likelihood := range &c.Likelihood {
			mean.Likelihood[digit] += share * likelihood
		}
		mean.Marks, mean.Other = mean.Marks+share*c.Marks, mean.Other+share*c.Other
		mean.Handwritten += share * (1 - c.Likelihood[0]) * c.Handwritten
		inked += share * (1 - c.Likelihood[0])
	}
	best, witness, most := mean.Best(), readings[0], 0.0
	for i, c := range readings {
		if support := weights[i] * c.Likelihood[best]; i == 0 || support > farMore*most {
			witness, most = c, support
		}
	}
	cell := *witness
	cell.OnMark = slices.ContainsFunc(readings, func(c *Cell) bool { return c.OnMark }) // not every picture has its marks read
	if cell.Likelihood, cell.Marks, cell.Other = mean.Likelihood, mean.Marks, mean.Other; inked > 0 {
		cell.Handwritten = min(mean.Handwritten/inked, 1)
	}
	return cell
}

// AverageSigns does the same for a cell's signs.
func AverageSigns(readings []*Signs, weights []float64) (mean Signs) {
	total, summed := 0.0, 0.0
	for i, s := range readings {
		if total += weights[i]; s.Sum != nil {
			summed, mean.Sum = summed+weights[i], make(Number, len(s.Sum))
		}
	}
	for i, s := range readings {
		share := weights[i] / total
		for side := range s.Region {
			mean.Region[side] += share * s.Region[side]
			mean.Cage[side] += share * s.Cage[side]
			mean.Window[side] += share * s.Window[side]
		}
		mean.Diagonal += share * s.Diagonal
		mean.Foreign += share * s.Foreign
		mean.Caged += share * s.Caged
		mean.HasSum += share * s.HasSum
		for number, p := range s.Sum {
			mean.Sum[number] += weights[i] / summed * p
		}
	}
	return mean
}
