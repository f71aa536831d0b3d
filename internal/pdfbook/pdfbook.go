// Package pdfbook writes results as one PDF. A PDF keeps its own pages, text and all, with the
// marks laid over them. A picture gets a page to itself, and typed puzzles share sheets.
package pdfbook

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/pdfcpu/pdfcpu/pkg/api"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/model"
)

// A Part is a [Book], a [Picture] or a [Grid].
type Part interface{ isPart() }

// A Book is a PDF with marks on some of its pages.
type Book struct {
	File  []byte
	Pages []int         // those to keep, from 1 and in order
	Marks map[int]Image // by page
}

// A Picture fills a page of its own shape.
type Picture struct{ Image }

// A Grid is a square picture of a puzzle, which is printed with its number and a label.
type Grid struct {
	Image
	Label string
}

func (Book) isPart()    {}
func (Picture) isPart() {}
func (Grid) isPart()    {}

// Write writes the parts in their order. There must be at least one.
func Write(ctx context.Context, w io.Writer, parts []Part) (err error) {
	defer func() { // a PDF comes from a stranger, and pdfcpu trusts some of it
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the PDF cannot be copied: %v", cause)
		}
	}()
	var files []io.ReadSeeker
	for printed := 0; len(parts) > 0; {
		var document *model.Context
		taken := 1
		if book, ok := parts[0].(Book); ok {
			document, err = book.marked(ctx)
		} else {
			taken = slices.IndexFunc(append(slices.Clip(parts), Book{}), func(p Part) bool { _, ok := p.(Book); return ok })
			document, err = layOut(parts[:taken], &printed)
		}
		if err != nil {
			return err
		}
		if parts = parts[taken:]; len(parts) == 0 && files == nil {
			return api.WriteContext(ctx, document, w)
		}
		var file bytes.Buffer
		if err := api.WriteContext(ctx, document, &file); err != nil {
			return err
		}
		files = append(files, bytes.NewReader(file.Bytes()))
	}
	return api.MergeRaw(ctx, files, w, false, configuration())
}

// configuration keeps pdfcpu from the user's folders and from the network.
func configuration() *model.Configuration {
	c := model.NewStatelessConfiguration()
	c.Offline, c.OptimizeBeforeWriting = true, false
	return c
}
