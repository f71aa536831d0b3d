package web

import (
	"context"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/report"
	"github.com/sudokuscan/sudokuscan/notation"
)

// A plain grid cannot tell clues from entries, nor an answer from a guess. So the text
// that the page offers to copy ends in a comment with the game's link, which pasting follows.

var (
	linkInText = regexp.MustCompile(`/\?((?:\S+&)?clues=\S+)`)
	guessNote  = regexp.MustCompile(`(?m)^# (unsure|ambiguous)\b`)
)

// text is the solution, or the grid as it stands where the mode tells none.
func (a *answer) text(s *sheet) string {
	var text strings.Builder
	encoder, solved := notation.NewPuzzleEncoder(&text), a.Mode == report.Solve && a.Solution != nil
	if solved {
		encoder = notation.NewSolutionEncoder(&text)
	}
	// The layout holds any puzzle, and a Builder takes any text.
	_ = encoder.Encode(notation.Item{Sheet: a.Sheet(notation.Grid), Solution: a.Solution, Note: a.Caveat()})
	_ = encoder.Close()
	if solved || s.entries.Count()+len(s.doubts) > 0 || s.notes.String() != "" {
		text.WriteString("# game: " + s.link(a.Mode) + "\n")
	}
	return text.String()
}

// restoreCopied returns the game of a link in a text, in place of what was made of the text's
// grid. A grid that has been changed since it was copied counts for more than the link.
func restoreCopied(ctx context.Context, text string, games []sudokuscan.Game, readErr error) ([]sudokuscan.Game, error) {
	if match := linkInText.FindStringSubmatch(text); match != nil {
		linked, err := gameOfLink(ctx, match[1])
		switch alone := len(strings.Fields(text)) == 1; {
		case alone && err != nil:
			return nil, err
		case alone, err == nil && len(games) == 1 && showsGame(games[0], linked):
			return []sudokuscan.Game{linked}, nil
		}
	}
	if len(games) == 1 && games[0].Finished() && guessNote.MatchString(text) {
		return nil, refusal(sudokuscan.BadPuzzle, "this grid is marked as a guess, and does not say which digits are its clues; paste the puzzle itself")
	}
	return games, readErr
}

func gameOfLink(ctx context.Context, query string) (sudokuscan.Game, error) {
	fields, _ := url.ParseQuery(query) // what is malformed is left out, and found missing
	s, err := parseSheet(fields)
	if err != nil {
		return sudokuscan.Game{}, err
	}
	return s.solve(ctx, sudokuscan.Game{})
}

func showsGame(grid, game sudokuscan.Game) bool {
	return slices.Equal(grid.Read(), game.Read()) || slices.Equal(grid.Read(), game.Solution)
}
