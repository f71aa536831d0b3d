package sudokuscan

import (
	"context"
	"math"

	"github.com/sudokuscan/sudokuscan/internal/failure"
	"github.com/sudokuscan/sudokuscan/internal/picture"
)

// A Book is a PDF or a TIFF that is read a page at a time, so that results come early and one bad
// page spoils no other. A picture is a book of one page. It is safe for concurrent use.
type Book struct {
	document *picture.Document
}

// OpenBook checks a file and counts its pages, however many they are. A fault in the file
// comes back as an [*Error]. The Book keeps data, so do not change it meanwhile.
func OpenBook(ctx context.Context, data []byte) (*Book, error) {
	document, err := picture.Open(ctx, data, math.MaxInt)
	if err != nil {
		return nil, pictureError(err)
	}
	return &Book{document}, nil
}

// Pages returns the number of pages.
func (b *Book) Pages() int { return b.document.Pages() }

// IsPDF reports whether the file is a PDF.
func (b *Book) IsPDF() bool { return b.document.IsPDF() }

// IsPaged reports whether its games have a Page, as those of a PDF or of a TIFF with several do.
func (b *Book) IsPaged() bool { return b.document.Paged() }

// ReadPage is [Scanner.Read] for one page of a book, counted from 1. A page without a
// puzzle gives an [*Error] with the code [NoGrid], and also a Reading, for its LeftOut.
func (s *Scanner) ReadPage(ctx context.Context, book *Book, number int, options ...ScanOption) (*Reading, error) {
	if number < 1 || number > book.Pages() {
		return nil, noSuchPage(number)
	}
	asked := settingsOf(options)
	asked.page = number
	reading, err := s.read(ctx, func() (*picture.Document, error) { return book.document, nil }, asked)
	if book.IsPaged() {
		err = failure.TimeoutAs(err, "reading the page took too long; allow more time")
	}
	return reading, pictureError(err)
}

func noSuchPage(number int) error {
	return failure.New(BadPuzzle, "the file has no page %d", number)
}
