package main

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/pdfbook"
	"github.com/sudokuscan/sudokuscan/internal/report"
)

// A book is a PDF on its way through a batch, or a picture, which is a book of one page.
// Each page is a job. Workers read them in any order, and they are told in theirs.
type book struct {
	*batch
	at      origin
	file    []byte
	opened  *sudokuscan.Book
	numbers []int // of the pages to read

	// These change only in a page's turn.
	waiting  []*page // headings and file names depend on whether a second page has anything, so the first waits
	told     int     // pages that gave puzzles or failed
	hasBegun bool    // a puzzle has been told
	gaps     report.Gaps
	marks    map[int]pdfbook.Image
}

func (b *batch) submitBook(ctx context.Context, in *input, file []byte, submit func(job) bool) bool {
	book, err := b.openBook(ctx, in, file)
	if err != nil {
		return submit(b.failedJob(in, err))
	}
	for i := range book.numbers {
		if !submit(func(ctx context.Context) *reply { return book.work(ctx, i) }) {
			return false
		}
	}
	return true
}

func (b *batch) openBook(ctx context.Context, in *input, file []byte) (*book, error) {
	ctx, cancel := context.WithTimeout(ctx, b.timeout)
	defer cancel()
	opened, err := sudokuscan.OpenBook(ctx, file)
	if err != nil {
		return nil, err
	}
	numbers, err := b.pages.Of(opened, b.maxPages)
	if failure, ok := errors.AsType[*sudokuscan.Error](err); ok && failure.Code == sudokuscan.TooLarge {
		failure.Message += " with --pages, or raise --max-pages"
	}
	return &book{batch: b, at: b.whole(in), file: file, opened: opened, numbers: numbers, marks: map[int]pdfbook.Image{}}, err
}

// work reads the ith of the pages.
func (b *book) work(ctx context.Context, i int) *reply {
	r := &reply{progress: float64(b.at.input.index) + float64(i+1)/float64(len(b.numbers))}
	p := b.readPage(ctx, r, b.numbers[i])
	if len(b.numbers) == 1 {
		b.tellOnly(ctx, r, p)
		return r
	}
	r.place = fmt.Sprintf("page %d of %d", i+1, len(b.numbers))
	r.inTurn = func() {
		b.unfinished = b
		if b.add(ctx, r, p); i == len(b.numbers)-1 {
			b.finish(ctx, r)
		}
	}
	return r
}

// tellOnly tells a book of one page, whose failure is that of the whole file.
func (b *book) tellOnly(ctx context.Context, r *reply, p *page) {
	if p.err != nil {
		b.gaps.LeftOut = p.leftOut
		b.end(r, b.tellFailure(r, p.at, p.err))
		return
	}
	b.tellLeftOut(r, p)
	b.tellPage(ctx, r, p, false)
	b.end(r, nil)
}

// add takes the next of several pages. One without a puzzle is no failure.
func (b *book) add(ctx context.Context, r *reply, p *page) {
	b.tellLeftOut(r, p)
	if failure, ok := errors.AsType[*sudokuscan.Error](p.err); !ok || failure.Code != sudokuscan.NoGrid {
		b.waiting = append(b.waiting, p)
	}
	if b.told+len(b.waiting) > 1 && len(b.edits) == 0 {
		b.tellWaiting(ctx, r)
	}
}

// finish follows the last of several pages, or Ctrl-C.
func (b *book) finish(ctx context.Context, r *reply) {
	b.unfinished = nil
	hasSeveral := func(p *page) bool { return errors.Is(p.err, report.ErrSeveralToEdit) }
	if len(b.edits) > 0 && (len(b.waiting) > 1 || slices.ContainsFunc(b.waiting, hasSeveral)) {
		b.end(r, b.tellFailure(r, b.at, report.ErrSeveralToEdit))
		return
	}
	switch b.tellWaiting(ctx, r); {
	case b.hasBegun || b.gaps.Interrupted:
		b.end(r, nil)
	case b.told > 0: // each page has had its message
		b.end(r, b.gaps.WhyNoPuzzle())
	default:
		b.end(r, b.tellFailure(r, b.at, b.gaps.WhyNoPuzzle()))
	}
}

func (b *book) tellWaiting(ctx context.Context, r *reply) {
	b.told += len(b.waiting)
	for _, p := range b.waiting {
		if p.at.inBatch = p.at.inBatch || b.told > 1; p.err != nil {
			b.gaps.Fail(p.at.page, b.tellFailure(r, p.at, p.err))
		} else {
			b.tellPage(ctx, r, p, b.told > 1)
		}
	}
	b.waiting = nil
}

func (b *book) tellLeftOut(r *reply, p *page) {
	b.gaps.LeftOut = append(b.gaps.LeftOut, p.leftOut...)
	if r.warn(p.at, report.LeftOut(p.leftOut)); slices.ContainsFunc(p.leftOut, sudokuscan.Omission.IsLoss) {
		r.worsen(notSolved)
	}
}

// tellPage tells a page's puzzles. The book's one line of JSON is written bit by bit, so that it is never in memory.
func (b *book) tellPage(ctx context.Context, r *reply, p *page, several bool) {
	if b.deliver(r, p.at, p.answers); b.json {
		start, puzzles, _ := report.NewLine(b.at.input.name, p.answers, nil).Split()
		if b.hasBegun {
			start = []byte(",")
		}
		r.text.Write(append(start, puzzles...))
	}
	if b.hasBegun = true; b.drawings != nil && ctx.Err() == nil {
		b.reportDrawing(r, p.at, p.answers, b.saveDrawing(ctx, r, p, several))
	}
}

// end closes the line of JSON, and hands a marked PDF on.
func (b *book) end(r *reply, failure *sudokuscan.Error) {
	if b.json {
		line := report.NewLine(b.at.input.name, nil, failure)
		line.Gaps = b.gaps
		start, _, end := line.Split()
		if !b.hasBegun {
			r.text.Write(start)
		}
		r.text.Write(end)
	}
	if len(b.marks) > 0 {
		r.pdf = append(r.pdf, pdfbook.Book{File: b.file, Pages: b.numbers, Marks: b.marks})
	}
}
