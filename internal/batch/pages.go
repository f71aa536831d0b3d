package batch

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/failure"
)

// Pages are the pages of a PDF that the user asks for. Nil means all.
type Pages []pageRange

type pageRange struct{ first, last int }

// ParsePages reads a list as a print dialogue takes it: "2-9,12", or "40-" for all from there on.
func ParsePages(text string) (pages Pages, err error) {
	for item := range strings.SplitSeq(strings.ReplaceAll(text, "–", "-"), ",") {
		first, last, isRange := strings.Cut(item, "-")
		r := pageRange{pageNumber(first), pageNumber(last)}
		switch {
		case !isRange:
			r.last = r.first
		case strings.TrimSpace(last) == "":
			r.last = math.MaxInt
		}
		if r.first < 1 || r.last < r.first {
			return nil, fmt.Errorf("%.20q is no page and no range of pages; count from 1, as in 2-9,12", item)
		}
		pages = append(pages, r)
	}
	return pages, nil
}

// pageNumber returns 0 for anything but a number.
func pageNumber(text string) int {
	number, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil {
		return 0
	}
	return number
}

// of returns the numbers of the pages to read in a book, in order and each once. They may be
// at most limit. A range may run past the end, but not start there. A picture is always read.
func (p Pages) of(book File, limit int) (numbers []int, err error) {
	if p == nil || !book.IsPaged() {
		p = Pages{{1, book.Pages()}}
	}
	next, name := 1, "TIFF"
	if book.IsPDF() {
		name = "PDF"
	}
	for _, r := range slices.SortedFunc(slices.Values(p), func(a, b pageRange) int { return a.first - b.first }) {
		if r.first > book.Pages() {
			return nil, failure.New(failure.BadPuzzle, "the %s has no page %d; it ends at page %d", name, r.first, book.Pages())
		}
		for next = max(next, r.first); next <= min(r.last, book.Pages()); next++ {
			if numbers = append(numbers, next); len(numbers) > limit {
				return nil, failure.New(failure.TooLarge, "the %s has %d pages, and the limit is %d; split it, or pick fewer pages", name, book.Pages(), limit)
			}
		}
	}
	return numbers, nil
}
