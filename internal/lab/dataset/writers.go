package main

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/lab/synth"
)

// loadWriters reads scanned digits. There is a sheet of tiles for each digit, and a table that says whose they are.
func loadWriters(maker *synth.Maker, folder string) error {
	const tile, tilesInRow = 64, 32
	if folder == "" {
		return nil
	}
	rows, err := readTable(filepath.Join(folder, "tiles.tsv"), 4)
	if err != nil {
		return err
	}
	var names []string
	var sheets [10]*image.RGBA
	for digit := range sheets {
		file, err := os.ReadFile(filepath.Join(folder, fmt.Sprintf("%d.png", digit)))
		if err != nil {
			return err
		}
		if sheets[digit], err = synth.Decode(file); err != nil {
			return err
		}
	}
	for _, row := range rows {
		var digit, first, count int
		if _, err := fmt.Sscan(row[0]+" "+row[2]+" "+row[3], &digit, &first, &count); err != nil {
			return fmt.Errorf("tiles.tsv: %w", err)
		}
		if !slices.Contains(names, row[1]) {
			names, maker.Writers = append(names, row[1]), append(maker.Writers, [10][]*image.Alpha{})
		}
		scans := &maker.Writers[slices.Index(names, row[1])][digit]
		for i := first; i < first+count; i++ {
			*scans = append(*scans, inkOf(sheets[digit], image.Rect(0, 0, tile, tile).Add(image.Pt(i%tilesInRow, i/tilesInRow).Mul(tile))))
		}
	}
	return nil
}

// inkOf returns the digit in a tile at full strength, and framed as those of MNIST are.
func inkOf(sheet *image.RGBA, tile image.Rectangle) *image.Alpha {
	ink := func(x, y int) int { return 255 - int(sheet.RGBAAt(x, y).G) }
	darkest := 1
	for i := range tile.Dx() * tile.Dy() {
		darkest = max(darkest, ink(tile.Min.X+i%tile.Dx(), tile.Min.Y+i/tile.Dx()))
	}
	var box image.Rectangle
	for i := range tile.Dx() * tile.Dy() {
		if x, y := tile.Min.X+i%tile.Dx(), tile.Min.Y+i/tile.Dx(); ink(x, y) > darkest/3 {
			box = box.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	side := max(box.Dx(), box.Dy(), 1) * 28 / 20
	scan, corner := image.NewAlpha(image.Rect(0, 0, side, side)), box.Min.Add(box.Max).Sub(image.Pt(side, side)).Div(2)
	for i := range scan.Pix {
		if at := corner.Add(image.Pt(i%side, i/side)); at.In(tile) {
			scan.Pix[i] = uint8(255 * ink(at.X, at.Y) / darkest)
		}
	}
	return scan
}
