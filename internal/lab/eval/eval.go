// Package eval counts how well a Scanner reads a folder of labelled pictures.
//
// NAME.txt labels the picture NAME.ext with nine rows of nine characters: a
// digit for a large digit, and '.' or '+' for none. Several grids follow one
// another. NAME.givens.txt, if there is one, holds the printed clues alone.
// NAME.marks.txt has a field for each cell of a single grid: its pencil marks, or '.'.
// NAME.json labels a picture of other rules, with a puzzle in the product's JSON.
package eval

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver"
)

var pictureExtensions = strings.Fields(".jpg .jpeg .png .gif .webp .bmp .tif .tiff .heic .avif .pdf")

// A Sample is a picture file and its labels.
type Sample struct {
	Path    string
	Grids   []rules.Digits
	Givens  []rules.Digits // empty if they are not labelled
	Marks   []string       // by cell, as in "124"; empty if they are not labelled
	Variant *Variant       // in place of all those
}

// A Variant is the label of a picture with other rules.
type Variant struct {
	Solution rules.Digits // nil if it is no Sudoku
	Mistakes []rules.Cell // nil if they are not labelled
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
		variant, err4 := readVariant(stem + ".json")
		if len(grids) > 0 || variant != nil {
			samples = append(samples, Sample{path, grids, givens, marks, variant})
		}
		return errors.Join(err1, err2, err3, err4)
	})
	if err == nil && len(samples) == 0 {
		err = fmt.Errorf("no labelled pictures in %s", folder)
	}
	return samples, err
}

// readLabels returns no grids if there is no such file.
func readLabels(path string) (grids []rules.Digits, err error) {
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	cells := strings.ReplaceAll(strings.Join(strings.Fields(string(text)), ""), "+", ".")
	for line := range slices.Chunk([]byte(cells), rules.Classic().Len()) {
		grid, err := solver.Parse(string(line))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		grids = append(grids, grid[:])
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
	if err == nil && len(marks) != rules.Classic().Len() {
		err = fmt.Errorf("%s has %d fields; give one for each of the %d cells", path, len(marks), rules.Classic().Len())
	}
	return marks, err
}

// readVariant returns nil if there is no such file.
func readVariant(path string) (label *Variant, err error) {
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err = cmp.Or(err, json.Unmarshal(text, &label)); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return label, nil
}
