package web

import (
	"encoding/json"
	"math"

	"github.com/sudokuscan/sudokuscan"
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
}

func placeOf(p *sudokuscan.Place, read *sheet) *place {
	if p == nil {
		return nil
	}
	return &place{Mesh: crossingsOf(p.Mesh), ClueHeight: p.ClueHeight, Digits: gridText(p.Digits), Notes: read.notes.String(), Variant: read.text}
}

func crossingsOf(mesh geometry.Mesh) (crossings [][2]float64) {
	for _, row := range mesh {
		for _, at := range row {
			crossings = append(crossings, [2]float64{math.Round(10*at.X) / 10, math.Round(10*at.Y) / 10})
		}
	}
	return crossings
}

// parsePlace is the reverse of placeOf.
func parsePlace(r *rules.Rules, text string) (*sudokuscan.Place, error) {
	var kept place
	p, side := &sudokuscan.Place{Digits: blankGrid(r)}, r.Size()+1
	if json.Unmarshal([]byte(text), &kept) != nil || len(kept.Mesh) != side*side || !parseGrid(r, kept.Digits, &p.Digits) {
		return nil, refusal(sudokuscan.BadPuzzle, "the game has lost its place in the picture; mark its corners again")
	}
	p.ClueHeight, p.Mesh = kept.ClueHeight, make(geometry.Mesh, side)
	for i, at := range kept.Mesh {
		p.Mesh[i/side] = append(p.Mesh[i/side], geometry.Point{X: at[0], Y: at[1]})
	}
	return p, nil
}
