package main

import (
	"context"
	"fmt"
	"slices"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/batch"
	"github.com/sudokuscan/sudokuscan/internal/codec/jsoncodec"
	"github.com/sudokuscan/sudokuscan/internal/failure"
	"github.com/sudokuscan/sudokuscan/internal/pdfbook"
	"github.com/sudokuscan/sudokuscan/internal/wording"
)

// A book is a PDF or a picture on its way through a run. Each page is a job.
type book struct {
	*batch.Book
	run    *run
	at     origin
	file   []byte
	opened *sudokuscan.Book

	// These change only in a page's turn.
	reply    *reply // whose turn it is
	hasBegun bool   // a puzzle has been told
	marks    map[int]pdfbook.Image
}

func (run *run) submitBook(ctx context.Context, in *input, file []byte, submit submitter) bool {
	book, err := run.openBook(ctx, in, file)
	if err != nil {
		return submit(run.failedJob(in, err))
	}
	for i := range book.Numbers {
		if !submit(func(ctx context.Context) *reply { return book.work(ctx, i) }) {
			return false
		}
	}
	return true
}

func (run *run) openBook(ctx context.Context, in *input, file []byte) (*book, error) {
	ctx, cancel := context.WithTimeout(ctx, run.Timeout)
	defer cancel()
	opened, err := sudokuscan.OpenBook(ctx, file)
	if err != nil {
		return nil, err
	}
	pages, err := run.Open(opened)
	if failure.Is(err, failure.TooLarge) {
		err = failure.New(failure.TooLarge, "%v with --pages, or raise --max-pages", err)
	}
	return &book{Book: pages, run: run, at: run.whole(in), file: file, opened: opened, marks: map[int]pdfbook.Image{}}, err
}

// work reads the ith of the pages.
func (b *book) work(ctx context.Context, i int) *reply {
	r := &reply{progress: float64(b.at.input.index) + float64(i+1)/float64(len(b.Numbers))}
	p := b.readPage(ctx, r, b.Numbers[i])
	add := func() {
		b.reply = r
		if p.failed == nil || len(b.Numbers) > 1 { // or else the failure says what was seen
			r.warn(p.at, wording.LeftOut(p.leftOut))
		}
		if slices.ContainsFunc(p.leftOut, failure.Omission.IsLoss) {
			r.worsen(notSolved)
		}
		b.Add(p.at.page, p.leftOut, p.failed, func(several bool) { b.tell(ctx, p, several) })
	}
	if len(b.Numbers) == 1 { // there is no turn to wait for
		b.at = p.at
		add()
		b.end(r)
		return r
	}
	r.place = fmt.Sprintf("page %d of %d", i+1, len(b.Numbers))
	r.inTurn = func() {
		b.run.unfinished = b
		if add(); i == len(b.Numbers)-1 {
			b.finish(r)
		}
	}
	return r
}

// finish follows the last of several pages, or Ctrl-C.
func (b *book) finish(r *reply) {
	b.run.unfinished, b.reply = nil, r
	b.end(r)
}

// tell tells a page's puzzles or its failure. The book's one line of JSON is written bit by bit, so that it is never in memory.
func (b *book) tell(ctx context.Context, p *page, several bool) {
	r := b.reply
	if p.at.inBatch = p.at.inBatch || several; p.failed != nil {
		b.run.tellFailure(r, p.at, p.failed)
		return
	}
	if b.run.deliver(r, p.at, p.answers); b.run.json {
		start, puzzles, _ := jsoncodec.NewLine(b.at.input.name, p.answers, nil).Split()
		if b.hasBegun {
			start = []byte(",")
		}
		r.text.Write(append(start, puzzles...))
	}
	if b.hasBegun = true; b.run.drawings != nil && ctx.Err() == nil {
		b.run.reportDrawing(r, p.at, p.answers, b.saveDrawing(ctx, r, p, several))
	}
}

// end closes the book and its line of JSON, and hands a marked PDF on.
func (b *book) end(r *reply) {
	why := b.Close()
	if why != nil && len(b.FailedPages) == 0 { // or else each page has had its message
		b.run.tellFailure(r, b.at, why)
	}
	if b.run.json {
		line := jsoncodec.NewLine(b.at.input.name, nil, why)
		line.Gaps = b.Gaps
		start, _, end := line.Split()
		if !b.hasBegun {
			r.text.Write(start)
		}
		r.text.Write(end)
	}
	if len(b.marks) > 0 {
		r.pdf = append(r.pdf, pdfbook.Book{File: b.file, Pages: b.Numbers, Marks: b.marks, PageTime: b.run.Timeout})
	}
}
