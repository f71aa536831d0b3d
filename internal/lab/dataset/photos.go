package main

import (
	"cmp"
	"context"
	"encoding/csv"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/lab/synth"
	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/vision"
)

// A photoSet is a folder of real photos, and how many copies of each to make.
type photoSet struct {
	folder           string
	written          bool // they hold handwriting as well as print
	worsened, played int
}

// addPhotos adds the cells of real photos, as they are and in copies.
func (d *dataset) addPhotos(set photoSet) error {
	rows, err := readTable(filepath.Join(set.folder, "corners.tsv"), 9)
	if err != nil {
		return err
	}
	for _, row := range rows {
		var corners geometry.Quad
		for i := range corners {
			corners[i].X, _ = strconv.ParseFloat(row[1+2*i], 64)
			corners[i].Y, _ = strconv.ParseFloat(row[2+2*i], 64)
		}
		if err := d.addPhoto(set, filepath.Join(set.folder, row[0]), corners); err != nil {
			return fmt.Errorf("%s: %w", row[0], err)
		}
	}
	return nil
}

func (d *dataset) addPhoto(set photoSet, path string, corners geometry.Quad) error {
	game, err := readLabels(strings.TrimSuffix(path, filepath.Ext(path)) + ".txt")
	if err != nil {
		return err
	}
	file, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	img, err := synth.Decode(file)
	if err != nil {
		return err
	}
	finder := vision.NewFinder()
	defer finder.Close()
	lattices, err := finder.Find(context.Background(), vision.NewPicture(img))
	if err != nil {
		return err
	}
	site, ok := vision.Marked(corners, rules.Classic().Size(), lattices)
	if !ok {
		return fmt.Errorf("the corners %v make no grid", corners)
	}
	fitted := startingAt(site.Mesh, corners[0])
	game.Mesh = fitted
	truth := grid{Game: game, isReal: true, mixedHands: set.written}
	d.cut(d, img, truth)
	for range set.worsened {
		worse, scale := synth.Rephotograph(d.chance.Uint64(), img, fitted.CellSize())
		truth.Mesh = fitted.Scaled(scale)
		d.cut(d, worse, truth)
	}
	for range set.played {
		pic := d.maker.PlayOn(d.chance.Uint64(), img, fitted, game.Givens)
		truth.Game = pic.Games[0]
		for c, clue := range game.Glyphs {
			truth.Glyphs[c] = append(truth.Glyphs[c], clue...)
		}
		d.cut(d, pic.Image, truth)
	}
	return nil
}

// startingAt turns a grid so that its first corner is the one nearest to p.
func startingAt(grid geometry.Mesh, p geometry.Point) geometry.Mesh {
	away := func(g geometry.Mesh) float64 { return math.Hypot(g[0][0].X-p.X, g[0][0].Y-p.Y) }
	turns := []geometry.Mesh{grid, grid.Turned(1), grid.Turned(2), grid.Turned(3)}
	return slices.MinFunc(turns, func(a, b geometry.Mesh) int { return cmp.Compare(away(a), away(b)) })
}

// readLabels takes every digit for a clue, and pencil marks for one of no digit. No glyph gets a box.
func readLabels(path string) (synth.Game, error) {
	n := rules.Classic().Len()
	g := synth.Game{Rules: rules.Classic(), Givens: make(rules.Digits, n), Glyphs: make([][]synth.Glyph, n), Sums: make([]synth.Sum, n), Foreign: make([]bool, n)}
	text, err := os.ReadFile(path)
	if err != nil {
		return g, err
	}
	cells := strings.Join(strings.Fields(string(text)), "")
	if len(cells) != n || strings.Trim(cells, ".123456789+") != "" {
		return g, fmt.Errorf("%s has the cells %q", path, cells)
	}
	for c, label := range []byte(cells) {
		if label == '+' {
			g.Glyphs[c] = []synth.Glyph{{Kind: evidence.Note}}
		} else if label != '.' {
			g.Givens[c] = label - '0'
			g.Glyphs[c] = []synth.Glyph{{Kind: evidence.LargeDigit, Digit: g.Givens[c]}}
		}
	}
	return g, nil
}

// readTable returns the rows of a tab-separated file, without its header.
func readTable(path string, columns int) ([][]string, error) {
	table, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	reader := csv.NewReader(strings.NewReader(string(table)))
	reader.Comma, reader.FieldsPerRecord = '\t', columns
	rows, err := reader.ReadAll()
	return rows[min(1, len(rows)):], err
}
