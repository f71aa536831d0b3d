package batch

import (
	"context"
	"fmt"

	"github.com/sudokuscan/sudokuscan/internal/failure"
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/wording/advice"
)

// A File is a PDF, a TIFF, or another picture, which has one page.
type File interface {
	Pages() int
	IsPaged() bool
	IsPDF() bool
}

// A Book is a file on its way through a request. Its pages may be read in any order and at the same
// time, but are added in theirs. One that fails spoils no other, and one without a puzzle is no failure.
type Book struct {
	failure.Gaps
	Numbers []int // of the pages to read

	request    *Request
	waiting    []page
	told       int            // pages that gave puzzles or failed
	hasPuzzles bool           // one of those gave some
	failed     *failure.Error // of the whole
}

type page struct {
	number int
	failed *failure.Error
	tell   func(several bool)
}

// Open picks the pages to read.
func (r *Request) Open(file File) (*Book, error) {
	numbers, err := r.Pages.of(file, r.MaxPages)
	return &Book{Numbers: numbers, request: r}, err
}

// Correct makes the request's corrections in the games of a page.
func (b *Book) Correct(ctx context.Context, games []game.Game) (err error) {
	switch {
	case len(b.request.Corrections) == 0:
		return nil
	case len(games) > 1:
		return game.ErrSeveral
	}
	ctx, cancel := context.WithTimeout(ctx, b.request.Timeout)
	defer cancel()
	games[0], err = b.request.Corrections.Apply(ctx, games[0])
	return err
}

// Add takes the next page, with its failure if it gave no puzzle. It calls tell, perhaps later, unless the page is
// passed over or its failure is that of the whole. What is told may depend on whether there are several pages to tell.
func (b *Book) Add(number int, leftOut []failure.Omission, failed *failure.Error, tell func(several bool)) {
	b.LeftOut = append(b.LeftOut, leftOut...)
	switch {
	case failed != nil && (len(b.Numbers) == 1 || failed == game.ErrSeveral):
		b.failed = failed
	case failed == nil || failed.Code != failure.NoGrid:
		b.waiting = append(b.waiting, page{number, failed, tell})
	}
	if b.told+len(b.waiting) > 1 && len(b.request.Corrections) == 0 {
		b.tellWaiting()
	}
}

func (b *Book) tellWaiting() {
	b.told += len(b.waiting)
	for _, p := range b.waiting {
		if p.failed != nil {
			b.FailedPages = append(b.FailedPages, failure.FailedPage{Page: p.number, Code: p.failed.Code, Message: p.failed.Message})
		}
		b.hasPuzzles = b.hasPuzzles || p.failed == nil
		p.tell(b.told > 1)
	}
	b.waiting = nil
}

// Close tells what is left, and says why the book gave no puzzle, unless it was Interrupted.
func (b *Book) Close() *failure.Error {
	if len(b.waiting) > 1 {
		return game.ErrSeveral // only corrections keep several waiting
	}
	if b.failed != nil {
		return b.failed
	}
	switch b.tellWaiting(); {
	case b.hasPuzzles || b.Interrupted:
		return nil
	case len(b.FailedPages) > 0:
		first := b.FailedPages[0]
		return &failure.Error{Code: first.Code, Message: fmt.Sprintf("no page gave a puzzle; on page %d, %s", first.Page, first.Message)}
	}
	return advice.NoPage.Failure()
}
