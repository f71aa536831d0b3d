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
	"github.com/sudokuscan/sudokuscan/rules"
)

// A plain grid holds no rules, and cannot tell clues from entries, nor an answer from a guess. So the
// text that the page offers to copy ends in a comment with the game's link, which pasting follows.

var (
	linkInText = regexp.MustCompile(`/\?((?:\S+&)?clues=\S+)`)
	comment    = regexp.MustCompile(`(?m)^#.*`)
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
	if solved || s.text != "" || s.entries.Count()+len(s.doubts) > 0 || s.notes.String() != "" {
		text.WriteString("# game: " + s.link(a.Mode) + "\n")
	}
	return text.String()
}

// restoreCopied returns the game of a link in a text, in place of what was made of the text's
// grid. A grid that has been changed since it was copied counts for more than the link.
func (j *job) restoreCopied(ctx context.Context, games []sudokuscan.Game, readErr error) ([]sudokuscan.Game, error) {
	text := string(j.data)
	if match := linkInText.FindStringSubmatch(text); match != nil {
		linked, err := j.gameOfLink(ctx, match[1])
		switch alone := len(strings.Fields(text)) == 1; {
		case err != nil && (alone || linked.Rules != nil && isGridOf(text, linked)):
			return nil, err
		case alone, err == nil && (len(games) == 1 && showsGame(games[0], linked) || isGridOf(text, linked)):
			return []sudokuscan.Game{linked}, nil
		}
	}
	if len(games) == 1 && games[0].Finished() && guessNote.MatchString(text) {
		return nil, refusal(sudokuscan.BadPuzzle, "this grid is marked as a guess, and does not say which digits are its clues; paste the puzzle itself")
	}
	return games, readErr
}

func (j *job) gameOfLink(ctx context.Context, query string) (sudokuscan.Game, error) {
	fields, _ := url.ParseQuery(query) // what is malformed is left out, and found missing
	s, err := parseSheet(fields)
	if err != nil {
		return sudokuscan.Game{}, err
	}
	g, err := s.solve(ctx, sudokuscan.Game{}, j.Timeout)
	if isTimeout(err) { // the page opens it all the same, and says so
		return s.game(sudokuscan.Game{}), nil
	}
	return g, err
}

// isGridOf reports whether a text is a game's grid, or its solution, and comments. Without its rules, such a grid may not read as any puzzle.
func isGridOf(text string, game sudokuscan.Game) bool {
	words := strings.Fields(comment.ReplaceAllString(text, ""))
	return slices.ContainsFunc([]rules.Digits{game.Read(), game.Solution}, func(digits rules.Digits) bool {
		var grid strings.Builder
		encoder := notation.NewPuzzleEncoder(&grid)
		err := encoder.Encode(notation.Item{Sheet: notation.Sheet{Rules: game.Rules, Givens: digits, Format: notation.Grid}})
		return err == nil && encoder.Close() == nil && slices.Equal(words, strings.Fields(grid.String()))
	})
}

func showsGame(grid, game sudokuscan.Game) bool {
	return slices.Equal(grid.Read(), game.Read()) || slices.Equal(grid.Read(), game.Solution)
}
