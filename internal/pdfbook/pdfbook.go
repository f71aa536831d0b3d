// Package pdfbook writes results as one PDF. A PDF keeps its own pages, text and all, with the
// marks laid over them. A picture gets a page to itself, and typed puzzles share sheets.
package pdfbook

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"time"

	"github.com/pdfcpu/pdfcpu/pkg/api"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/model"

	"github.com/sudokuscan/sudokuscan/internal/picture"
)

// A Part is a [Book], a [Picture] or a [Puzzle].
type Part interface{ addTo(*Document) }

// A Book is a PDF with marks on some of its pages.
type Book struct {
	File  []byte
	Pages []int         // those to keep, from 1 and in order
	Marks map[int]Image // by page
	// PageTime is the limit for making a picture of a page that cannot be copied.
	PageTime time.Duration
}

// A Document is parts in their order. The zero Document has none, and needs a Layout before it takes a Puzzle.
type Document struct {
	Layout
	sections []section
	printed  int // grids so far, which are numbered
}

// A section is a run of pages that is written as a PDF of its own.
type section interface {
	file(ctx context.Context, forMerging bool) ([]byte, error)
}

// Add appends a part.
func (d *Document) Add(part Part) { part.addTo(d) }

func (b Book) addTo(d *Document) { d.sections = append(d.sections, b) }

// IsEmpty reports whether there are no parts.
func (d *Document) IsEmpty() bool { return d.sections == nil }

// Write writes a document that is not empty.
func (d *Document) Write(ctx context.Context, w io.Writer) error {
	files := make([][]byte, len(d.sections))
	for i, s := range d.sections {
		var err error
		if files[i], err = s.file(ctx, len(files) > 1); err != nil {
			return err
		}
	}
	if len(files) == 1 {
		_, err := w.Write(files[0])
		return err
	}
	return merge(ctx, w, files...)
}

// merge keeps the metadata of the first file.
func merge(ctx context.Context, w io.Writer, files ...[]byte) error {
	readers := make([]io.ReadSeeker, len(files))
	for i, file := range files {
		readers[i] = bytes.NewReader(file)
	}
	return guarded(func() error { return api.MergeRaw(ctx, readers, w, false, configuration()) })
}

// IsSigned reports whether a PDF is one that a Document wrote.
func IsSigned(ctx context.Context, file io.ReadSeeker) bool {
	var creator string
	return guarded(func() error {
		document, err := api.ReadContext(ctx, file, configuration())
		if err != nil || document.Info == nil {
			return err
		}
		info, err := document.DereferenceDict(*document.Info)
		if err == nil {
			creator, err = document.DereferenceText(info["Creator"])
		}
		return err
	}) == nil && creator == picture.Signature
}

// guarded turns a panic into an error: a PDF comes from a stranger, and pdfcpu trusts some of it.
func guarded(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the PDF cannot be copied: %v", cause)
		}
	}()
	return work()
}

// configuration keeps pdfcpu from the user's folders and from the network.
func configuration() *model.Configuration {
	c := model.NewStatelessConfiguration()
	c.Offline, c.OptimizeBeforeWriting = true, false
	return c
}
