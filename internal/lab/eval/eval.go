// Package eval counts how well a Scanner reads a folder of labelled pictures.
//
// NAME.txt labels the picture NAME.ext with nine rows of nine characters: a
// digit for a large digit, and '.' or '+' for none. Several grids follow one
// another. NAME.givens.txt, if there is one, holds the printed clues alone.
// NAME.marks.txt has a field for each cell of a single grid: its pencil marks, or '.'.
package eval

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan/solver"
)

var pictureExtensions = strings.Fields(".jpg .jpeg .png .gif .webp .bmp .tif .tiff .heic .avif .pdf")

// A Sample is a picture file and its labels.
type Sample struct {
	Path   string
	Grids  []solver.Grid
	Givens []solver.Grid // empty if they are not labelled
	Marks  []string      // by cell, as in "124"; empty if they are not labelled
}

// Samples returns the labelled pictures in and below a folder.
func Samples(folder string) (samples []Sample, err error) {
	err = filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
		extension := filepath.Ext(path)
		if err != nil || !slices.Contains(pictureExtensions, strings.ToLower(extension)) {
			return err
		}
		stem := strings.TrimSuffix(path, extension)
		grids, err1 := readLabels(stem + ".txt")
		givens, err2 := readLabels(stem + ".givens.txt")
		marks, err3 := readMarks(stem + ".marks.txt")
		if len(grids) > 0 {
			samples = append(samples, Sample{path, grids, givens, marks})
		}
		return errors.Join(err1, err2, err3)
	})
	if err == nil && len(samples) == 0 {
		err = fmt.Errorf("no labelled pictures in %s", folder)
	}
	return samples, err
}

// readLabels returns no grids if there is no such file.
func readLabels(path string) (grids []solver.Grid, err error) {
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	cells := strings.ReplaceAll(strings.Join(strings.Fields(string(text)), ""), "+", ".")
	for line := range slices.Chunk([]byte(cells), gridCells) {
		grid, err := solver.Parse(string(line))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		grids = append(grids, grid)
	}
	return grids, err
}

// readMarks returns no cells if there is no such file.
func readMarks(path string) (marks []string, err error) {
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for field := range strings.FieldsSeq(string(text)) {
		marks = append(marks, strings.Trim(field, "."))
	}
	if err == nil && len(marks) != gridCells {
		err = fmt.Errorf("%s has %d fields; give one for each of the %d cells", path, len(marks), gridCells)
	}
	return marks, err
}

func solve(g solver.Grid) (solver.Grid, solver.Outcome) {
	solution, outcome, _ := solver.Solve(context.Background(), g) // fails only with its context
	return solution, outcome
}
