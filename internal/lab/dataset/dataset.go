package main

import (
	"encoding/json"
	"errors"
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"

	"github.com/sudokuscan/sudokuscan/internal/evidence"
	"github.com/sudokuscan/sudokuscan/ocr/textline"
	"github.com/sudokuscan/sudokuscan/solver"
	"github.com/sudokuscan/sudokuscan/vision"
)

// gridCells is the number of cells in a grid to learn from.
const gridCells = len(solver.Grid{})

// A label's class is 0 for a blank, a digit, or marksClass.
type label struct{ class, hand uint8 }

const marksClass = 10

// The values of label.hand.
const (
	printed = iota
	handwritten
	unknownHand
)

// A dataset collects the records of both files.
type dataset struct {
	chance        *rand.Rand
	cells, glyphs []byte
}

// add cuts a grid, a little out of place as a fitted one may be.
func (d *dataset) add(img *image.RGBA, grid vision.Grid, labels *[gridCells]label) {
	slip := grid.CellSize() * 0.075 * d.chance.Float64()
	for row := range grid {
		for col := range grid[row] {
			grid[row][col].X += slip * d.chance.NormFloat64()
			grid[row][col].Y += slip * d.chance.NormFloat64()
		}
	}
	cells := vision.NewPicture(img).Cut(&grid)
	for c, l := range labels {
		cell := &cells[c]
		if cell.Bare {
			continue
		}
		d.cells = append(append(d.cells, cell.Pix[:]...), l.class, l.hand)
		if l.class != 0 && l.class != marksClass {
			d.glyphs = append(append(d.glyphs, vision.TextLine([]*vision.Cell{cell}).Pix...), l.class)
		}
	}
}

func (d *dataset) write(folder string) error {
	glyph := textline.Of([]*evidence.Cutout{{}}).Rect
	layout, err := json.Marshal(map[string]int{
		"side": evidence.Side, "paper": evidence.PaperLevel, "ink_step": evidence.InkStep, "glyph_width": glyph.Dx(), "glyph_height": glyph.Dy(),
	})
	return errors.Join(
		err,
		os.MkdirAll(folder, 0o750),
		os.WriteFile(filepath.Join(folder, "layout.json"), layout, 0o600),
		os.WriteFile(filepath.Join(folder, "cells.bin"), d.cells, 0o600),
		os.WriteFile(filepath.Join(folder, "glyphs.bin"), d.glyphs, 0o600),
	)
}
