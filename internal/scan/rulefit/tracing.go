package rulefit

import (
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
)

// A web is the links of one kind, which are traced into lines.
type web struct {
	size   int
	links  []spot
	ofCell [][]int // indexes in links
	traced []bool  // by link
}

// A line runs through cells in order.
type line struct {
	cells, links []int
	tint         evidence.Tint
}

func newWeb(size int) *web { return &web{size: size, ofCell: make([][]int, size*size)} }

func (w *web) add(link spot) {
	for _, c := range link.Cells {
		w.ofCell[c] = append(w.ofCell[c], len(w.links))
	}
	w.links, w.traced = append(w.links, link), append(w.traced, false)
}

func (w *web) beyond(link, c int) int { return w.links[link].Cells[0] + w.links[link].Cells[1] - c }

// onward returns the links by which a line goes on. It goes straight over a crossing, and takes each branch elsewhere.
func (w *web) onward(l line) []int {
	const crossing = 4
	last := l.cells[len(l.cells)-1]
	links := slices.DeleteFunc(slices.Clone(w.ofCell[last]), func(link int) bool { return slices.Contains(l.cells, w.beyond(link, last)) })
	if len(l.cells) > 1 && len(w.ofCell[last]) == crossing {
		if i := slices.IndexFunc(links, func(link int) bool { return w.beyond(link, last)-last == last-l.cells[len(l.cells)-2] }); i >= 0 {
			return links[i : i+1]
		}
	}
	return links
}

// trace returns the lines from a cell that have a link which none before them had. It drops those that run into a cell of some kind.
func (w *web) trace(first int, isBarred func(c int) bool) (lines []line) {
	const mostSteps = 200 // a tangle has too many ways through it
	open := []line{{cells: []int{first}}}
	for step := 0; len(open) > 0 && step < mostSteps; step++ {
		l, last := open[0], open[0].cells[len(open[0].cells)-1]
		onward := w.onward(l)
		open = open[1:]
		for _, link := range onward {
			if next := w.beyond(link, last); !isBarred(next) {
				open = append(open, line{cells: append(slices.Clip(l.cells), next), links: append(slices.Clip(l.links), link)})
			}
		}
		if len(onward) == 0 && slices.ContainsFunc(l.links, func(link int) bool { return !w.traced[link] }) {
			lines = append(lines, l)
		}
	}
	return lines
}

func (w *web) take(lines []line) []line {
	for i, l := range lines {
		for _, link := range l.links {
			w.traced[link] = true
			lines[i].tint.Blue += w.links[link].tint.Blue / float64(len(l.links))
			lines[i].tint.Red += w.links[link].tint.Red / float64(len(l.links))
		}
	}
	return lines
}

// linesFrom returns those that start at a bulb or a ring. Two may share their end.
func (w *web) linesFrom(isStart func(c int) bool) (lines []line) {
	for c := range w.ofCell {
		if isStart(c) {
			lines = append(lines, w.take(w.trace(c, isStart))...)
		}
	}
	return lines
}

// plainLines returns those that are left, from their ends. A loop comes twice, cut open at two places.
func (w *web) plainLines() (lines []line) {
	for _, degree := range []int{1, 2} {
		for c, links := range w.ofCell {
			if len(links) == degree && slices.ContainsFunc(links, func(link int) bool { return !w.traced[link] }) {
				lines = append(lines, w.take(w.trace(c, func(int) bool { return false }))...)
			}
		}
	}
	return lines
}

// loopsBack reports whether a line's last cell has a link to one that it has left behind.
func (w *web) loopsBack(l line) bool {
	last := l.cells[len(l.cells)-1]
	return slices.ContainsFunc(w.ofCell[last], func(link int) bool { return slices.Contains(l.cells[:len(l.cells)-2], w.beyond(link, last)) })
}

// loose returns the links that are part of no line.
func (w *web) loose() (parts []Part) {
	for i, link := range w.links {
		if !w.traced[i] {
			parts = append(parts, link.Part)
		}
	}
	return parts
}
