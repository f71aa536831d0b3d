package logic

import "github.com/sudokuscan/sudokuscan/rules"

// A finding is a pattern on the board and what follows from it.
type finding struct {
	technique string
	rank      int // the technique's index in techniques

	fills   candidate   // the digit to place, or zero
	removes []candidate // or else the candidates to remove
	because cellSet

	// The pattern holds only because candidates within this scope are gone.
	// That is how a finding is traced to the earlier ones that it needs.
	premise scope

	// explain is a function so that rating a puzzle spends no time on words.
	explain func() string
}

// A scope is some digits in some cells.
type scope struct {
	cells  cellSet
	digits rules.Set
}

func (f *finding) places() bool { return f.fills.digit != 0 }

// supports reports whether f removes a candidate that later needs gone.
func (f *finding) supports(later *finding) bool {
	for _, c := range f.removes {
		if later.premise.cells.has(c.cell) && later.premise.digits.Has(c.digit) {
			return true
		}
	}
	return false
}

func (f *finding) deduction(l *layout) Deduction {
	d := Deduction{Technique: f.technique, Text: f.explain(), Because: l.list(f.because)}
	if !f.places() {
		d.Text += " " + l.rulesOut(f.removes)
	}
	for _, c := range f.removes {
		d.Removes = append(d.Removes, Mark{l.rules.Cell(int(c.cell)), int(c.digit)})
	}
	return d
}
