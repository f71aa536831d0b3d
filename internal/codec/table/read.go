package table

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/codec/jsoncodec"
	"github.com/sudokuscan/sudokuscan/internal/codec/link"
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/wording/english"
	"github.com/sudokuscan/sudokuscan/rules"
)

// IsHeader reports whether the names of some columns, in small letters, are those of a table, of any version.
func IsHeader(names []string) bool {
	return slices.Contains(names, "givens") && slices.Contains(names, "status") && (slices.Contains(names, "kind") || slices.Contains(names, "rules"))
}

// A Record is the fields of a row, by the names of their columns.
type Record map[string]string

// Game returns the row's game. An error completes "line 4 ...".
func (r Record) Game(parser *jsoncodec.Parser) (g game.Game, err error) {
	status, isKnown := game.ParseStatus(r["status"])
	if r["givens"] == "" {
		return g, fmt.Errorf("is a row that holds no puzzle: %.300q", english.Join(": ", string(status), r["note"]))
	}
	if !isKnown && status != "" {
		return g, fmt.Errorf("has the status %.20q, which is not known; write solved or unsure", status)
	}
	if g.Givens, err = digitsIn(r["givens"]); err != nil {
		return g, err
	}
	if g.Rules, err = r.rules(parser, len(g.Givens)); err != nil {
		return g, err
	}
	if err := g.Rules.Fit(g.Givens); err != nil {
		return g, fmt.Errorf("has a puzzle that does not fit its rules: %w", err)
	}
	switch address, hasColumn := r["game"]; {
	case address != "":
		if g, err = backedBy(address, g); err != nil {
			return g, errors.New(`has a link in its column "game" that is damaged, or is not of its puzzle`)
		}
		return g, nil
	case !hasColumn && status != game.Solved:
		g.Uncertain = slices.DeleteFunc(rules.CellsIn(r["note"]), func(c rules.Cell) bool { return g.Rules.Index(c) < 0 })
	}
	game.SetStatus(&g, status)
	return g, nil
}

// backedBy takes from a link what the other columns do not hold.
func backedBy(address string, row game.Game) (game.Game, error) {
	backing, err := link.ParseBacking(address)
	if err != nil {
		return row, err
	}
	if backing.Rules = row.Rules; backing.Check() != nil {
		return row, link.ErrDamaged
	}
	return backing.Amended(backing.Givens, row.Givens)
}

func digitsIn(field string) (rules.Digits, error) {
	if strings.Contains(field, "E+") {
		return nil, ErrRounded
	}
	digits, err := rules.ParseDigits(strings.Join(strings.Fields(strings.TrimPrefix(field, "'")), ""))
	if err != nil {
		return nil, fmt.Errorf("has a puzzle in which %w", err)
	}
	return digits, nil
}

// ErrRounded is for a field that was a long run of figures.
var ErrRounded = errors.New("has a puzzle that a spreadsheet rounded to a number: import that column as text")

// rules returns those of a puzzle with so many cells. Where the row only names them, its solution has to bear them out.
func (r Record) rules(parser *jsoncodec.Parser, cells int) (*rules.Rules, error) {
	if r["rules"] != "" {
		return parser.Rules([]byte(r["rules"]))
	}
	names := rules.NamesInTitle(r["kind"])
	if kinds := names.Unfixed(); kinds != nil {
		return nil, fmt.Errorf("names a %s, but lacks its %s; make the table again from the puzzle", r["kind"], english.List(kinds))
	}
	named, err := rules.OfSize(int(math.Round(math.Sqrt(float64(cells)))))
	if err == nil {
		named, err = names.Apply(named)
	}
	if err != nil {
		return nil, fmt.Errorf("has %d cells, which fit no rules: %w", cells, err)
	}
	if solution, _ := digitsIn(cmp.Or(r["solution_rows"], r["solution"])); !named.IsClassic() && named.Fit(solution) == nil && named.Repeats(solution) != nil {
		return nil, fmt.Errorf("names a %s, but lacks the shape of its boxes; make the table again from the puzzle", named.Title())
	}
	return named, nil
}
