package main

import (
	"fmt"

	"github.com/sudokuscan/sudokuscan/internal/report"
	"github.com/sudokuscan/sudokuscan/notation"
)

// An origin says where a puzzle comes from.
type origin struct {
	input   *input
	line    int             // in a text
	page    int             // in a PDF
	nth     int             // among several in one picture or page
	format  notation.Format // to print it in
	inBatch bool            // it is not the only puzzle of the run
}

func (at origin) String() string {
	name := at.input.label()
	if at.line > 0 && at.inBatch && !at.input.typed {
		name += fmt.Sprint(", line ", at.line)
	}
	if at.page > 0 {
		name += fmt.Sprint(", page ", at.page)
	}
	if at.nth > 0 {
		name += fmt.Sprint(", puzzle ", at.nth)
	}
	return name
}

// within returns the origin of one of an input's puzzles.
func (at origin) within(puzzles []report.Answer, i int) origin {
	at.page, at.inBatch = puzzles[i].Page, at.inBatch || len(puzzles) > 1
	onPage := 0
	for j := range puzzles {
		if puzzles[j].Page == at.page {
			onPage++
		}
		if j == i {
			at.nth = onPage
		}
	}
	if onPage == 1 {
		at.nth = 0
	}
	return at
}
