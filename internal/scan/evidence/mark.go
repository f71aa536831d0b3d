package evidence

// MarkDigits is how many digits, from 1, are read as pencil marks.
const MarkDigits = 9

// A Mark is a place in a cell that may hold a pencil mark.
type Mark struct {
	X, Y    float64 // in cells from the cell's middle
	Present float64 // the probability that there is one
	// Shape is the probability of each digit, with 1 at index 0, going by its shape alone. It sums to 1.
	Shape [MarkDigits]float64
}
