package vision

// eliminate solves the normal equations of a least-squares problem for x. Each row holds its part of the upper
// triangle, and then its right-hand side. They are positive definite, so no pivoting is needed.
func eliminate(rows [][]float64, x []float64) {
	n := len(rows)
	for i, row := range rows {
		for below := i + 1; below < n; below++ {
			k, rest := row[below]/row[i], rows[below][below:len(row)]
			for j, value := range row[below:] {
				rest[j] -= k * value
			}
		}
	}
	for i := n - 1; i >= 0; i-- {
		x[i] = rows[i][n]
		for j := i + 1; j < n; j++ {
			x[i] -= rows[i][j] * x[j]
		}
		x[i] /= rows[i][i]
	}
}
