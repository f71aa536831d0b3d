package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"image"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/pdfbook"
	"github.com/sudokuscan/sudokuscan/internal/wording"
	"github.com/sudokuscan/sudokuscan/internal/wording/english"
)

// This file draws what -o asks for.

// photoSide, in pixels, gives a photo in a PDF 300 dots an inch on A4.
const photoSide = 3508

// A drawing is a picture that is compressed for an output, so that it can wait for its turn.
type drawing struct {
	file      []byte
	extension string // of that file
	size      image.Point
	marks     pdfbook.Image // in place of the file, for a page that a PDF keeps
	err       error
}

func (b *book) draw(ctx context.Context, reading *sudokuscan.Reading, number int) drawing {
	output, asked := b.run.drawings, sudokuscan.Drawing{Show: b.run.question.Show(), Page: number}
	asked.MayGrow = !output.isPDF || !b.opened.IsPDF() // a PDF's own page keeps its size
	if output.isPDF {
		asked.MaxSide = photoSide
	}
	marked, err := reading.Draw(ctx, asked)
	switch {
	case err != nil:
		return drawing{err: err}
	case !output.isPDF:
		return output.encode(marked, extensionFor(b.file))
	case !b.opened.IsPDF():
		return output.encode(marked, ".jpg")
	}
	bare := *reading
	bare.Games = nil
	plain, err := bare.Draw(ctx, asked)
	if err != nil {
		return drawing{err: err}
	}
	return drawing{marks: pdfbook.Difference(plain, marked)}
}

// saveDrawing names a page's file after the page, if there are several.
func (b *book) saveDrawing(ctx context.Context, r *reply, p *page, several bool) error {
	switch {
	case p.drawing.err != nil:
		return p.drawing.err
	case b.run.drawings.isPDF && b.opened.IsPDF():
		b.marks[p.at.page] = p.drawing.marks
	case b.run.drawings.isPDF:
		r.pdf = append(r.pdf, pdfbook.Picture{File: p.drawing.file, Size: p.drawing.size})
	case several:
		return b.run.drawings.save(ctx, r, p.drawing, b.at.input, fmt.Sprintf("-page%d", p.at.page))
	default:
		return b.run.drawings.save(ctx, r, p.drawing, b.at.input, "")
	}
	return nil
}

// printTyped draws the nth puzzle of a text, which may be one of several.
func (run *run) printTyped(ctx context.Context, r *reply, at origin, a *game.Answer, nth int, several bool) error {
	switch most := run.MaxPages * run.sheets.Grids; {
	case !run.drawings.isPDF || nth <= most:
	case nth == most+1:
		return fmt.Errorf("the PDF holds only the first %d puzzles; raise --max-pages for more", most)
	default:
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, run.Timeout)
	defer cancel()
	if run.drawings.isPDF {
		figure, err := game.Printout(ctx, a.Game, run.question.Show())
		if err == nil {
			r.pdf = append(r.pdf, pdfbook.Puzzle{Figure: figure, Label: gridLabel(at.id, a), IsLarge: a.Rules.Overlaps()})
		}
		return err
	}
	img, err := a.Print(ctx, run.question.Show())
	switch {
	case err != nil:
		return err
	case several:
		return run.drawings.save(ctx, r, run.drawings.encode(img, ".png"), at.input, fmt.Sprintf("-puzzle%d", nth))
	}
	return run.drawings.save(ctx, r, run.drawings.encode(img, ".png"), at.input, "")
}

// gridLabel is the same for a puzzle and its answer. What matters most comes first, since its end may be cut off.
func gridLabel(id string, a *game.Answer) string {
	return english.Join(" · ", wording.Caveat(a), cmp.Or(string(a.Difficulty), a.Rules.Title()), wording.Measures(a), english.Printable(id))
}

// reportDrawing says why a picture could not be written, or else what it leaves out.
func (run *run) reportDrawing(r *reply, at origin, answers []game.Answer, err error) {
	r.complain(at, err)
	if err == nil {
		r.warn(at, wording.OtherSteps(run.question, answers))
	}
}

// extensionFor keeps what cameras make (JPEG, HEIC, AVIF, WebP) as JPEG. Screenshots
// and documents stay sharp as PNG.
func extensionFor(data []byte) string {
	if bytes.HasPrefix(data, []byte("\xff\xd8")) || len(data) > 12 && (string(data[4:8]) == "ftyp" || string(data[8:12]) == "WEBP") {
		return ".jpg"
	}
	return ".png"
}
