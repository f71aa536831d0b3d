package pdfbook

import (
	"bytes"
	"context"
	"errors"
	"io"
	"maps"
	"math"
	"slices"

	"github.com/pdfcpu/pdfcpu/pkg/api"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/types"

	"github.com/sudokuscan/sudokuscan/internal/picture"
	"github.com/sudokuscan/sudokuscan/internal/scene/pdf"
)

// file returns the book with its own pages if they can be copied, and else with pictures of them. So what was read is always written.
func (b Book) file(ctx context.Context, forMerging bool) ([]byte, error) {
	file, err := b.marked(ctx, forMerging)
	if err == nil && forMerging {
		err = merge(ctx, io.Discard, emptyPage(), file)
	}
	if err == nil || ctx.Err() != nil {
		return file, err
	}
	pictures, err := b.asPictures(ctx)
	if err != nil {
		return nil, err
	}
	return pictures.marked(ctx, forMerging)
}

func emptyPage() []byte {
	var file bytes.Buffer
	document := pdf.New()
	document.AddPage()
	_ = document.Output(&file) // a buffer cannot fail
	return file.Bytes()
}

var errWholeOnly = errors.New("its layers or its lock hold only for the file as a whole")

// marked returns the book's own document, signed, with the marks on it and the unwanted pages gone.
func (b Book) marked(ctx context.Context, forMerging bool) ([]byte, error) {
	var file bytes.Buffer
	err := guarded(func() error {
		document, err := api.ReadContext(ctx, bytes.NewReader(b.File), configuration())
		if err != nil {
			return err
		}
		if err := document.EnsurePageCount(); err != nil {
			return err
		}
		isWhole := len(b.Pages) == document.PageCount
		if document.RootDict["OCProperties"] != nil && (forMerging || !isWhole) || document.Encrypt != nil && forMerging {
			return errWholeOnly
		}
		for _, number := range slices.Sorted(maps.Keys(b.Marks)) {
			if err := b.layOver(ctx, document, number); err != nil {
				return err
			}
		}
		if !isWhole {
			if document, err = pdfcpu.ExtractPages(ctx, document, b.Pages, false); err != nil {
				return err
			}
		}
		var info types.Dict
		if document.Info != nil {
			info, _ = document.DereferenceDict(*document.Info) // one that is damaged is dropped
		}
		if document.Info, err = document.IndRefForNewObject(with(info, "Creator", types.StringLiteral(picture.Signature))); err != nil {
			return err
		}
		return api.WriteContext(ctx, document, &file)
	})
	return file.Bytes(), err
}

// asPictures returns a book that looks the same, and has only the wanted pages.
func (b Book) asPictures(ctx context.Context) (Book, error) {
	var pages Document
	pictures := Book{Marks: map[int]Image{}}
	for i, number := range b.Pages {
		page, err := b.pictureOf(ctx, number)
		if err != nil {
			return Book{}, err
		}
		pages.Add(page)
		pictures.Pages = append(pictures.Pages, i+1)
		if marks, ok := b.Marks[number]; ok {
			pictures.Marks[i+1] = marks
		}
	}
	var err error
	pictures.File, err = pages.lastSheets().file(ctx, false)
	return pictures, err
}

// pictureOf returns a page as it was read.
func (b Book) pictureOf(ctx context.Context, number int) (Picture, error) {
	ctx, cancel := context.WithTimeout(ctx, b.PageTime)
	defer cancel()
	document, err := picture.Open(ctx, b.File, math.MaxInt)
	if err != nil {
		return Picture{}, err
	}
	defer document.Close()
	page, err := document.Decode(ctx, number-1, 0)
	if err != nil {
		return Picture{}, err
	}
	var file bytes.Buffer
	err = picture.Encode(&file, page.Image, picture.JPEG)
	return Picture{File: file.Bytes(), Size: page.Image.Rect.Size()}, err
}
