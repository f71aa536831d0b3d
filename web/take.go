package web

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strconv"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/rules"
)

// taken is what the page's script makes a game of. It is the only time that a
// picture is read, and it holds no answer, so it suits any mode.
type taken struct {
	Puzzles []takenPuzzle `json:"puzzles,omitempty"`
	Found   int           `json:"found"`             // more than the puzzles, if they are too many to offer
	Picture *inline       `json:"picture,omitempty"` // of the first puzzle's page
	Refusal string        `json:"refusal,omitzero"`  // why the picture has none
	Missing string        `json:"missing,omitzero"`  // the pages and puzzles that could not be read
}

type takenPuzzle struct {
	Page  int         `json:"page"`
	Kind  string      `json:"kind"` // its name, unless it is the classic
	Sheet scriptSheet `json:"sheet"`
}

// A scriptSheet is a sheet as assets/sheet.js has it.
type scriptSheet struct {
	Variant    string       `json:"variant"`
	Clues      string       `json:"clues"`
	Entries    string       `json:"entries"`
	Doubts     []rules.Cell `json:"doubts"`
	PartDoubts []string     `json:"partDoubts"`
	Repairs    []string     `json:"repairs"`
	Revealed   []rules.Cell `json:"revealed"`
	Unsure     bool         `json:"unsure"`
	Notes      string       `json:"notes"`
	NoteDoubts []rules.Cell `json:"noteDoubts"`
	Place      *place       `json:"place,omitempty"`
}

func takenPuzzleOf(g *sudokuscan.Game) takenPuzzle {
	s := sheetOf(*g)
	return takenPuzzle{g.Page, variantName(g.Rules), scriptSheet{
		Variant: s.text, PartDoubts: s.partDoubts.names(), Repairs: s.repairs.names(),
		Clues: gridText(s.clues), Entries: gridText(s.entries), Unsure: s.unsure,
		Doubts: append([]rules.Cell{}, s.doubts...), Revealed: []rules.Cell{},
		Notes: s.notes.String(), NoteDoubts: append([]rules.Cell{}, s.noteDoubts...), Place: placeOf(g.Place, &s),
	}}
}

// take reads the upload for the script.
func (j *job) take(ctx context.Context) (reply, error) {
	games, err := j.readGames(ctx)
	t, page := taken{Found: len(games), Missing: j.missing()}, j.askedPage()
	switch public, _ := errors.AsType[*sudokuscan.Error](err); {
	case public != nil && public.Code == sudokuscan.NoGrid:
		j.metrics.outcomes.WithLabelValues(string(public.Code)).Inc()
		t.Refusal = sentence(public.Message)
	case err != nil:
		return reply{}, err
	default:
		page = games[0].Page
	}
	for _, g := range games[:min(len(games), maxChoices)] {
		t.Puzzles = append(t.Puzzles, takenPuzzleOf(&g))
	}
	// Whoever has marked corners has the picture already.
	if (j.reading != nil || t.Refusal != "") && !j.fields.Has("corners") {
		if t.Picture, err = j.plainPhoto(ctx, page, len(games) > 1); err != nil {
			return reply{}, err
		}
	}
	return asJSON(t)
}

// pagePicture sends the script another page of a PDF, without reading it.
func (j *job) pagePicture(ctx context.Context) (reply, error) {
	photo, err := j.plainPhoto(ctx, j.askedPage(), true)
	if err != nil {
		return reply{}, err
	}
	return asJSON(photo)
}

// askedPage is numbered as a Game's is.
func (j *job) askedPage() int {
	page, _ := strconv.Atoi(j.fields.Get("page")) // anything else is the first
	return max(page, 0)
}

func asJSON(value any) (reply, error) {
	body, err := json.Marshal(value)
	return reply{status: http.StatusOK, mediaType: jsonType, body: body}, err
}
