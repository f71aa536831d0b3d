// Package link is the codec for the page's links, version 1. The same fields carry a game in the page's form, and in a
// comment beside a grid that cannot hold all of it. The script's copy is web/assets/link.js.
package link

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/failure"
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/wording/advice"
)

// ErrDamaged is the error of fields that make no game.
var ErrDamaged = failure.New(failure.BadPuzzle, "this link is damaged; check that all of it was copied")

// Names returns those of a game's fields, in their order. The clues come last, so that a link which is cut short is refused.
func Names() []string {
	return []string{"unsure", "doubts", "part-doubts", "repairs", "note-doubts", "oddity", "notes", "variant", "entries", "clues"}
}

// Fields returns a game's fields, but for those that are empty.
func Fields(g *game.Game) url.Values {
	fields := url.Values{}
	set := func(applies bool, name, value string) {
		if applies && value != "" {
			fields.Set(name, value)
		}
	}
	set(g.Unconfirmed && g.HasDoubts(), "unsure", "1")
	set(true, "doubts", FormatCells(g.Uncertain))
	set(true, "part-doubts", FormatParts(g.UncertainParts))
	set(true, "repairs", FormatParts(g.CorrectedParts))
	set(true, "note-doubts", FormatCells(g.UncertainMarks))
	set(g.Status != game.Solved, "oddity", string(g.Oddity))
	set(true, "notes", FormatSets(g.Marks))
	set(true, "variant", FormatRules(g.Rules))
	set(g.Entries.Count() > 0, "entries", FormatDigits(g.Entries))
	set(true, "clues", FormatDigits(g.Givens))
	return fields
}

// Address returns that of the page which shows a game, in some mode unless that is empty.
func Address(g *game.Game, mode game.Mode) string {
	var terms []string
	if mode != "" {
		terms = append(terms, "mode="+string(mode))
	}
	fields := Fields(g)
	for _, name := range Names() {
		if fields.Has(name) {
			terms = append(terms, name+"="+url.QueryEscape(fields.Get(name)))
		}
	}
	return "/?" + strings.Join(terms, "&")
}

// Parse is the reverse of [Fields]. The game's rules may be a draft that makes no sense.
func Parse(fields url.Values) (g game.Game, err error) {
	if g.Rules, err = ParseRules(fields.Get("variant")); err != nil {
		return game.Game{}, err
	}
	var errs [7]error
	clues := fields.Get("clues")
	if n := g.Rules.Len(); len(clues) > n && strings.Trim(clues[n:], ".,;:!?") == "" { // the link ends a sentence
		clues = clues[:n]
	}
	g.Givens, errs[0] = ParseDigits(g.Rules, clues)
	g.Entries, errs[1] = ParseDigits(g.Rules, fields.Get("entries"))
	g.Marks, errs[2] = ParseSets(g.Rules, fields.Get("notes"))
	g.Uncertain, errs[3] = ParseCells(g.Rules, fields.Get("doubts"))
	g.UncertainMarks, errs[4] = ParseCells(g.Rules, fields.Get("note-doubts"))
	g.UncertainParts, errs[5] = parseParts(g.Rules, fields.Get("part-doubts"))
	g.CorrectedParts, errs[6] = parseParts(g.Rules, fields.Get("repairs"))
	g.Oddity = advice.Oddity(fields.Get("oddity"))
	if cmp.Or(errs[:]...) != nil || g.Givens == nil || !g.Oddity.IsKnown() {
		return game.Game{}, ErrDamaged
	}
	if fields.Has("unsure") {
		game.SetStatus(&g, game.Unsure)
	}
	g.Unconfirmed = HasStartOf(fields, "unsure") || isCutInMode(fields)
	return g, nil
}

// HasStartOf reports whether a link has a field, or was cut short within its name.
func HasStartOf(fields url.Values, name string) bool {
	for field := range fields {
		if field != "" && strings.HasPrefix(name, field) {
			return true
		}
	}
	return false
}

// isCutInMode reports whether a link ends early. In links that have their clues first, "unsure" comes after the mode.
func isCutInMode(fields url.Values) bool {
	named := fields.Get("mode")
	return HasStartOf(fields, "mode") && slices.ContainsFunc([]game.Mode{game.Solve, game.Hint, game.Check}, func(m game.Mode) bool {
		return named != string(m) && strings.HasPrefix(string(m), named)
	})
}
