package web

import (
	"math"

	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver/logic"
)

// slots gives each candidate its fixed place in a diagram's cell, in the order of a phone's keys.
type slots struct {
	digits, columns int
	pitch           float64
	first           point // the centre of the digit 1
}

func slotsOf(r *rules.Rules) slots {
	s := slots{digits: r.Size(), columns: int(math.Ceil(math.Sqrt(float64(r.Size()))))}
	top, bottom := 1.0, 1.0
	if len(r.OfKind(rules.Cage)) > 0 {
		top, bottom = sumHeight, cageInset
	}
	rows := (s.digits + s.columns - 1) / s.columns
	s.pitch = (cellSide - top - bottom) / float64(s.columns)
	s.first = point{(cellSide - s.pitch*float64(s.columns-1)) / 2, (cellSide + top - bottom - s.pitch*float64(rows-1)) / 2}
	return s
}

// scale fits a candidate's glyph into its slot.
func (s slots) scale() float64 { return math.Round(100*s.pitch/slotSide) / 100 }

func (s slots) centre(m logic.Mark) point {
	row, column := (m.Digit-1)/s.columns, (m.Digit-1)%s.columns
	return inCell(m.Cell, s.first.X+float64(column)*s.pitch, s.first.Y+float64(row)*s.pitch)
}

func (s slots) centres(marks []logic.Mark) (points []point) {
	for _, m := range marks {
		points = append(points, s.centre(m))
	}
	return points
}

// nearestFree returns the slot of a candidate's cell that is nearest to it, among those of no taken digit.
func (s slots) nearestFree(m logic.Mark, taken rules.Set) (nearest logic.Mark, ok bool) {
	at := s.centre(m)
	for digit := 1; digit <= s.digits; digit++ {
		slot := logic.Mark{Cell: m.Cell, Digit: digit}
		if !taken.Has(uint8(digit)) && (!ok || at.distance(s.centre(slot)) < at.distance(s.centre(nearest))) {
			nearest, ok = slot, true
		}
	}
	return nearest, ok
}
