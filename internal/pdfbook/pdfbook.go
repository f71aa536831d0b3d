// Package pdfbook writes results as one PDF. A PDF keeps its own pages, text and all, with the
// marks laid over them. A picture gets a page to itself, and typed puzzles share sheets.
package pdfbook

import (
	"bytes"
	"context"
	"fmt"
	"io"

	"github.com/pdfcpu/pdfcpu/pkg/api"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/model"
)

// A Part is a [Book], a [Picture] or a [Puzzle].
type Part interface{ addTo(*Document) }

// A Book is a PDF with marks on some of its pages.
type Book struct {
	File  []byte
	Pages []int         // those to keep, from 1 and in order
	Marks map[int]Image // by page
}

// A Document is parts in their order. The zero Document has none.
type Document struct {
	sections []section
	printed  int // grids so far, which are numbered
}

// A section is a run of pages that is written as a PDF of its own.
type section interface {
	write(context.Context, io.Writer) error
}

// Add appends a part.
func (d *Document) Add(part Part) { part.addTo(d) }

func (b Book) addTo(d *Document) { d.sections = append(d.sections, b) }

func (b Book) write(ctx context.Context, w io.Writer) error {
	document, err := b.marked(ctx)
	if err != nil {
		return err
	}
	return api.WriteContext(ctx, document, w)
}

// IsEmpty reports whether there are no parts.
func (d *Document) IsEmpty() bool { return d.sections == nil }

// Write writes a document that is not empty.
func (d *Document) Write(ctx context.Context, w io.Writer) (err error) {
	defer func() { // a PDF comes from a stranger, and pdfcpu trusts some of it
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the PDF cannot be copied: %v", cause)
		}
	}()
	if len(d.sections) == 1 {
		return d.sections[0].write(ctx, w)
	}
	files := make([]io.ReadSeeker, len(d.sections))
	for i, s := range d.sections {
		var file bytes.Buffer
		if err := s.write(ctx, &file); err != nil {
			return err
		}
		files[i] = bytes.NewReader(file.Bytes())
	}
	return api.MergeRaw(ctx, files, w, false, configuration())
}

// configuration keeps pdfcpu from the user's folders and from the network.
func configuration() *model.Configuration {
	c := model.NewStatelessConfiguration()
	c.Offline, c.OptimizeBeforeWriting = true, false
	return c
}
