package page

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"strconv"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/codec/link"
	"github.com/sudokuscan/sudokuscan/internal/failure"
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/wording"
	"github.com/sudokuscan/sudokuscan/internal/wording/english"
	"github.com/sudokuscan/sudokuscan/web/internal/job"
)

// taken is what the page's script makes a game of. It is the only time that a
// picture is read, and it holds no answer, so it suits any mode.
type taken struct {
	Puzzles  []StoredPuzzle `json:"puzzles,omitempty"`
	Found    int            `json:"found"`             // more than the puzzles, if they are too many to offer
	Picture  *inline        `json:"picture,omitempty"` // of the first puzzle's page
	Refusal  string         `json:"refusal,omitzero"`  // why the picture has none
	Headline string         `json:"headline,omitzero"` // the same in a few words
	Mode     game.Mode      `json:"mode,omitzero"`     // that a text was played in, if that keeps the solution secret
	Missing  string         `json:"missing,omitzero"`  // the pages and puzzles that could not be read
}

// A StoredPuzzle is a game as the script stores it, version 2.
type StoredPuzzle struct {
	Page  int         `json:"page"`
	Kind  string      `json:"kind"` // its name, unless it is the classic
	Sheet storedSheet `json:"sheet"`
}

// A storedSheet has the fields of a link, as assets/sheet.js names them.
type storedSheet struct {
	Variant    string   `json:"variant"`
	Clues      string   `json:"clues"`
	Entries    string   `json:"entries"`
	Doubts     []string `json:"doubts"`
	PartDoubts []string `json:"partDoubts"`
	Repairs    []string `json:"repairs"`
	Revealed   []string `json:"revealed"`
	Unsure     bool     `json:"unsure"`
	Notes      string   `json:"notes"`
	NoteDoubts []string `json:"noteDoubts"`
	Oddity     string   `json:"oddity"`
	Place      *place   `json:"place,omitempty"`
}

// Store returns a game for the script to keep.
func Store(g *game.Game) StoredPuzzle {
	fields := link.Fields(g)
	list := func(name string) []string { return strings.Fields(fields.Get(name)) }
	return StoredPuzzle{g.Page, wording.VariantName(g.Rules), storedSheet{
		Variant: fields.Get("variant"), Clues: fields.Get("clues"), Entries: cmp.Or(fields.Get("entries"), strings.Repeat("0", g.Rules.Len())),
		Doubts: list("doubts"), PartDoubts: list("part-doubts"), Repairs: list("repairs"), Revealed: []string{}, Unsure: fields.Has("unsure"),
		Notes: fields.Get("notes"), NoteDoubts: list("note-doubts"), Oddity: fields.Get("oddity"), Place: placeOf(g),
	}}
}

// take reads the upload for the script.
func (j visit) take(ctx context.Context) (job.Reply, error) {
	games, err := j.readGames(ctx)
	t, page := taken{Found: len(games), Missing: j.missing(), Mode: j.secretMode()}, j.askedPage()
	switch public, _ := errors.AsType[*failure.Error](err); {
	case public != nil && public.Code == failure.NoGrid:
		j.Metrics.CountOutcome(string(public.Code))
		t.Refusal, t.Headline = english.Sentence(public.Message), public.Headline
	case err != nil:
		return job.Reply{}, err
	default:
		page = games[0].Page
	}
	for _, g := range games[:min(len(games), maxChoices)] {
		t.Puzzles = append(t.Puzzles, Store(&g))
	}
	// Whoever has marked corners has the picture already.
	if (j.Reading != nil || t.Refusal != "") && !j.Fields.Has("corners") {
		if t.Picture, err = j.plainPhoto(ctx, page, len(games) > 1); err != nil {
			return job.Reply{}, err
		}
	}
	return job.JSON(http.StatusOK, t), nil
}

// pagePicture sends the script another page of a PDF, without reading it.
func (j visit) pagePicture(ctx context.Context) (job.Reply, error) {
	photo, err := j.plainPhoto(ctx, j.askedPage(), true)
	if err != nil {
		return job.Reply{}, err
	}
	return job.JSON(http.StatusOK, photo), nil
}

// askedPage is numbered as a Game's is.
func (j visit) askedPage() int {
	page, _ := strconv.Atoi(j.Fields.Get("page")) // anything else is the first
	return max(page, 0)
}
