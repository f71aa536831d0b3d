package web

import (
	"net/http"
	"strings"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/lab/booktest"
	"github.com/sudokuscan/sudokuscan/web/internal/api"
)

func TestSomePagesOfALongBook(t *testing.T) {
	s := start(t, Config{MaxPages: 2})
	one := booktest.Layout{Puzzles: 1}
	file, puzzles := booktest.Make(t, 1, one, one, one)
	do(s.raw("/api/v1/solve", string(file))).want(t, http.StatusRequestEntityTooLarge, "pick fewer pages")
	do(s.raw("/api/v1/solve?pages=3-1", string(file))).want(t, http.StatusBadRequest, "as in 2-9,12")
	do(s.raw("/api/v1/solve?pages=4", string(file))).want(t, http.StatusBadRequest, "no page 4")
	got := do(s.raw("/api/v1/solve?pages=1,3", string(file)))
	got.want(t, http.StatusOK, puzzles[0].Solution.String(), puzzles[2].Solution.String(), `"page":3`)
	if strings.Contains(got.body, puzzles[1].Solution.String()) || got.header.Values(api.MissingHeader) != nil {
		t.Errorf("got %v and %s", got.header, got.body)
	}
}

func TestPuzzlesPastTheLimitAreTold(t *testing.T) {
	if testing.Short() {
		t.Skip("reads 48 puzzles twice")
	}
	s := start(t, Config{})
	file, _ := booktest.Make(t, 1, booktest.Layout{Puzzles: 54, Gap: 6})
	const words = "6 grids past the limit of 48"
	got := do(s.raw("/api/v1/solve", string(file)))
	if got.want(t, http.StatusOK, `"reason":"limit"`); !strings.Contains(got.header.Get(api.MissingHeader), words) {
		t.Errorf("got %v", got.header)
	}
	do(s.form("/", "book.pdf", string(file), "do", "take")).want(t, http.StatusOK, words)
}
