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
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/vision"
)

// addPhotos adds the cells of real photos, as they are and in worsened copies.
func addPhotos(set *dataset, folder string, written bool, copies int) error {
	rows, err := readTable(filepath.Join(folder, "corners.tsv"), 9)
	if err != nil {
		return err
	}
	for _, row := range rows {
		var corners geometry.Quad
		for i := range corners {
			corners[i].X, _ = strconv.ParseFloat(row[1+2*i], 64)
			corners[i].Y, _ = strconv.ParseFloat(row[2+2*i], 64)
		}
		if err := addPhoto(set, filepath.Join(folder, row[0]), corners, written, copies); err != nil {
			return fmt.Errorf("%s: %w", row[0], err)
		}
	}
	return nil
}

func addPhoto(set *dataset, path string, corners geometry.Quad, written bool, copies int) error {
	labels, err := readLabels(strings.TrimSuffix(path, filepath.Ext(path))+".txt", written)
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
	fitted, ok := vision.Marked(corners, rules.Classic().Size(), lattices)
	if !ok {
		return fmt.Errorf("the corners %v make no grid", corners)
	}
	fitted = startingAt(fitted, corners[0])
	set.cut(set, img, grid{rules: rules.Classic(), mesh: fitted, labels: labels, isReal: true})
	for range copies {
		worse, scale := synth.Rephotograph(set.chance.Uint64(), img, fitted.CellSize())
		set.cut(set, worse, grid{rules: rules.Classic(), mesh: fitted.Scaled(scale), labels: labels, isReal: true})
	}
	return nil
}

// startingAt turns a grid so that its first corner is the one nearest to p.
func startingAt(grid geometry.Mesh, p geometry.Point) geometry.Mesh {
	away := func(g geometry.Mesh) float64 { return math.Hypot(g[0][0].X-p.X, g[0][0].Y-p.Y) }
	turns := []geometry.Mesh{grid, grid.Turned(1), grid.Turned(2), grid.Turned(3)}
	return slices.MinFunc(turns, func(a, b geometry.Mesh) int { return cmp.Compare(away(a), away(b)) })
}

func readLabels(path string, written bool) ([]label, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	cells := strings.Join(strings.Fields(string(text)), "")
	labels := make([]label, rules.Classic().Len())
	if len(cells) != len(labels) {
		return nil, fmt.Errorf("%s has %d cells", path, len(cells))
	}
	for c := range labels {
		class := strings.IndexByte(".123456789+", cells[c])
		if class < 0 {
			return nil, fmt.Errorf("%s holds %q", path, cells[c])
		}
		labels[c].class, labels[c].large = uint8(class), class != 0 && class != marksClass
		if written {
			labels[c].hand = unknownHand
		}
	}
	return labels, nil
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
