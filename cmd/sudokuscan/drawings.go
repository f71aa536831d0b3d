package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/pdfbook"
	"github.com/sudokuscan/sudokuscan/internal/report"
)

// This file draws what -o asks for.

// photoSide, in pixels, gives a photo in a PDF 300 dots an inch on A4.
const photoSide = 3508

// A drawing is a picture that is compressed for an output, so that it can wait for its turn.
type drawing struct {
	file      []byte
	extension string        // of that file
	image     pdfbook.Image // in place of the file, if the output is a PDF
	err       error
}

func (b *book) draw(ctx context.Context, reading *sudokuscan.Reading, number int) (d drawing) {
	asked := sudokuscan.Drawing{Show: b.question.Show(), Page: number}
	if b.drawings.isPDF {
		asked.MaxSide = photoSide
	}
	var marked, plain *image.RGBA
	switch marked, d.err = reading.Draw(ctx, asked); {
	case d.err != nil:
	case !b.drawings.isPDF:
		return b.drawings.encode(marked, extensionFor(b.file))
	case !b.opened.IsPDF():
		d.image, d.err = pdfbook.Photo(marked)
	default:
		asked.Show = sudokuscan.ShowNothing
		if plain, d.err = reading.Draw(ctx, asked); d.err == nil {
			d.image = pdfbook.Difference(plain, marked)
		}
	}
	return d
}

// saveDrawing names a page's file after the page, if there are several.
func (b *book) saveDrawing(ctx context.Context, r *reply, p *page, several bool) error {
	switch {
	case p.drawing.err != nil:
		return p.drawing.err
	case b.drawings.isPDF && b.opened.IsPDF():
		b.marks[p.at.page] = p.drawing.image
	case b.drawings.isPDF:
		r.pdf = append(r.pdf, pdfbook.Picture{Image: p.drawing.image})
	case several:
		return b.drawings.save(ctx, r, p.drawing, b.at.input, fmt.Sprintf("-page%d", p.at.page))
	default:
		return b.drawings.save(ctx, r, p.drawing, b.at.input, "")
	}
	return nil
}

// printTyped draws the nth puzzle of a text, which may be one of several.
func (b *batch) printTyped(ctx context.Context, r *reply, at origin, a *report.Answer, nth int, several bool) error {
	switch most := b.maxPages * pdfbook.GridsPerSheet; {
	case !b.drawings.isPDF || nth <= most:
	case nth == most+1:
		return fmt.Errorf("the PDF holds only the first %d puzzles; raise --max-pages for more", most)
	default:
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, b.timeout)
	defer cancel()
	img, err := a.Print(ctx, b.question.Show())
	switch {
	case err != nil:
		return err
	case b.drawings.isPDF:
		r.pdf = append(r.pdf, pdfbook.Grid{Image: pdfbook.Lossless(img), Label: gridLabel(at, a)})
		return nil
	case several:
		return b.drawings.save(ctx, r, b.drawings.encode(img, ".png"), at.input, fmt.Sprintf("-puzzle%d", nth))
	}
	return b.drawings.save(ctx, r, b.drawings.encode(img, ".png"), at.input, "")
}

// gridLabel is the same for a puzzle and its answer. What matters most comes first, since its end may be cut off.
func gridLabel(at origin, a *report.Answer) string {
	source := ""
	if !at.input.typed && at.input.name != standardStream {
		source = fmt.Sprint(printable(filepath.Base(at.input.name)), ", line ", at.line)
	}
	parts := []string{a.Caveat(), cmp.Or(string(a.Difficulty), report.KindOf(a.Rules)), a.RatingNote(), cmp.Or(printable(at.id), source)}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

// reportDrawing says why a picture could not be written, or else what it leaves out.
func (b *batch) reportDrawing(r *reply, at origin, answers []report.Answer, err error) {
	r.complain(at, err)
	if err == nil {
		r.warn(at, otherSteps(b.question, answers))
	}
}

// extensionFor keeps what cameras make (JPEG, HEIC, AVIF) as JPEG. Screenshots
// and documents stay sharp as PNG.
func extensionFor(data []byte) string {
	if bytes.HasPrefix(data, []byte("\xff\xd8")) || len(data) > 8 && string(data[4:8]) == "ftyp" {
		return ".jpg"
	}
	return ".png"
}
