package band

import "math/bits"

// A band is a set of the 27 cells in a row of boxes. See [board] for its bits.
type band uint32

const (
	wholeBand band = 0o777_777_777
	firstRow  band = 0o000_000_777
	firstCol  band = 0o001_001_001
	firstBox  band = 0o007_007_007
)

// first returns the set of only the first cell.
func (b band) first() band { return b & -b }

// index returns the bit number of the first cell.
func (b band) index() int { return bits.TrailingZeros32(uint32(b)) }

// occupied returns 1 if b holds a cell and 0 if not, without a branch to mispredict.
func (b band) occupied() uint32 { return uint32(-b) >> 31 }

func (b band) size() int { return bits.OnesCount32(uint32(b)) }

// columns returns the nine-bit set of columns that hold a cell of b.
func (b band) columns() band { return (b | b>>9 | b>>18) & firstRow }

// triads returns the nine-bit set of triads that hold a cell of b.
func (b band) triads() band {
	return (triadsOfRow[b&firstRow] | triadsOfRow[b>>9&firstRow]<<3 | triadsOfRow[b>>18&firstRow]<<6) & 0o777
}

// alone returns the cells of b that are the only one in their row.
func (b band) alone() band {
	return aloneInRow[b&firstRow] | aloneInRow[b>>9&firstRow]<<9 | aloneInRow[b>>18&firstRow]<<18
}

// peersInBand holds the other cells of each cell's row and box.
var peersInBand = func() (peers [27]band) {
	for i := range peers {
		peers[i] = (firstRow<<(i/9*9) | firstBox<<(i%9/3*3)) &^ (1 << i)
	}
	return peers
}()

// Each of these tables answers one question for all 512 sets of nine bits.
var (
	triadsOfRow = tabulate(func(row band) band {
		return min(row&0o007, 1) | min(row&0o070, 2) | min(row&0o700, 4)
	})

	aloneInRow = tabulate(func(row band) band {
		if row.size() == 1 {
			return row
		}
		return 0
	})

	// viable takes the triads in which a digit has places, and gives the cells
	// where it may stay. The digit needs three triads, one in each row and each
	// box, so a triad that is part of none of the six such choices is lost.
	viable = tabulate(func(triads band) (cells band) {
		for _, boxes := range [6][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
			var needed, covered band
			for row, box := range boxes {
				needed |= 1 << (3*row + box)
				covered |= 0o7 << (9*row + 3*box)
			}
			if triads&needed == needed {
				cells |= covered
			}
		}
		return cells
	})

	// pointed takes the columns in which a digit has places in one band, and
	// gives the cells that it loses in the other two: a box that holds the digit
	// in one column only takes that column.
	pointed = tabulate(func(columns band) (cells band) {
		for box := range 3 {
			if inBox := columns & (0o7 << (3 * box)); inBox.size() == 1 {
				cells |= inBox * firstCol
			}
		}
		return cells
	})

	// claimed takes the columns in which a digit has no place in two bands, and
	// gives the cells where it may stay in the third: such a column must get the
	// digit there, and a box can serve only one.
	claimed = tabulate(func(columns band) (cells band) {
		for box := range 3 {
			switch inBox := columns & (0o7 << (3 * box)); inBox.size() {
			case 0:
				cells |= firstBox << (3 * box)
			case 1:
				cells |= inBox * firstCol
			}
		}
		return cells
	})
)

func tabulate(entry func(nine band) band) (table [512]band) {
	for nine := range table {
		table[nine] = entry(band(nine))
	}
	return table
}
