package page

import (
	"cmp"
	"encoding/json"
	"math"

	"github.com/sudokuscan/sudokuscan/internal/codec/link"
	"github.com/sudokuscan/sudokuscan/internal/failure"
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/rules"
)

// A place is where a puzzle lies in its picture, as the browser stores it.
type place struct {
	Mesh       [][2]float64 `json:"mesh"` // the line crossings, row by row, in pixels of the full-size picture
	ClueHeight float64      `json:"clueHeight"`
	Digits     string       `json:"digits"`  // that the picture itself shows
	Notes      string       `json:"notes"`   // likewise
	Variant    string       `json:"variant"` // likewise
	Lettered   string       `json:"lettered,omitempty"`
	At         []int        `json:"at,omitempty"` // by cell, its square of the mesh, unless every square is a cell
}

func placeOf(g *game.Game) *place {
	if g.Place == nil {
		return nil
	}
	return &place{Crossings(g.Place.Mesh), g.Place.ClueHeight, link.FormatDigits(g.Place.Digits), link.FormatSets(g.Place.Marks), link.FormatRules(g.Rules), link.FormatCells(g.Place.Lettered), SquaresOf(g.Rules)}
}

// SquaresOf returns the square of a mesh that each cell lies in, or nil if every square is a cell.
func SquaresOf(r *rules.Rules) (squares []int) {
	for i := 0; i < r.Len() && r.Overlaps(); i++ {
		squares = append(squares, int(r.Cell(i).Row)*r.Span()+int(r.Cell(i).Col))
	}
	return squares
}

// Crossings returns those of a mesh, row by row, to a tenth of a pixel.
func Crossings(mesh geometry.Mesh) (crossings [][2]float64) {
	for _, row := range mesh {
		for _, at := range row {
			crossings = append(crossings, [2]float64{math.Round(10*at.X) / 10, math.Round(10*at.Y) / 10})
		}
	}
	return crossings
}

// parsePlace is the reverse of placeOf.
func parsePlace(r *rules.Rules, text string) (*game.Place, error) {
	var kept place
	var errs [4]error
	p, side := new(game.Place), r.Span()+1
	errs[0] = json.Unmarshal([]byte(text), &kept)
	p.Digits, errs[1] = link.ParseDigits(r, kept.Digits)
	p.Marks, errs[2] = link.ParseSets(r, kept.Notes)
	p.Lettered, errs[3] = link.ParseCells(r, kept.Lettered)
	if cmp.Or(errs[:]...) != nil || len(kept.Mesh) != side*side {
		return nil, failure.New(failure.BadPuzzle, "the game has lost its place in the picture; mark its corners again")
	}
	p.ClueHeight, p.Mesh = kept.ClueHeight, make(geometry.Mesh, side)
	for i, at := range kept.Mesh {
		p.Mesh[i/side] = append(p.Mesh[i/side], geometry.Point{X: at[0], Y: at[1]})
	}
	return p, nil
}
