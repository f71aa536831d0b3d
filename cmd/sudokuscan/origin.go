package main

import (
	"fmt"

	"github.com/sudokuscan/sudokuscan/internal/codec/table"
	"github.com/sudokuscan/sudokuscan/notation"
)

// An origin says where a puzzle comes from.
type origin struct {
	input   *input
	line    int             // in a text
	id      string          // in a CSV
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

func (at origin) source() table.Source {
	return table.Source{File: at.input.name, Page: at.page, Line: at.line, ID: at.id}
}
