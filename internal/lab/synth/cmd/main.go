// Cmd writes the project's test pictures, with their labels, into a folder:
//
//	go run ./internal/lab/synth/cmd testdata/images
package main

import (
	"bytes"
	"errors"
	"image"
	"image/draw"
	"image/jpeg"
	"image/png"
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/lab/synth"
	"github.com/sudokuscan/sudokuscan/rules"
)

var samples = []struct {
	name   string
	seed   uint64
	recipe synth.Recipe
}{
	{"newspaper.jpg", 11, synth.Recipe{CellSize: 62, Margin: 2.2, Wear: 0.45, Turn: -3}},
	{"dark-app.png", 3, synth.Recipe{Medium: synth.DarkScreen, CellSize: 52, Margin: 1.6, Entries: 0.3, Marks: 0.3}},
	{"pencil.jpg", 1, synth.Recipe{CellSize: 62, Margin: 1.8, Entries: 0.45, Marks: 0.15, Mistake: true, Wear: 0.3}},
	{"two-puzzles.jpg", 2, synth.Recipe{CellSize: 48, Margin: 1.8, Grids: 2, Wear: 0.3}},
}

// The Killer has no labels, which are for classic puzzles.
const killerSeed = 6

var killer = synth.Recipe{Variant: synth.Variant{Killer: true}, CellSize: 70, Margin: 1.6, Wear: 0.2, Turn: 2}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: go run ./internal/lab/synth/cmd FOLDER")
	}
	folder := os.Args[1]
	err := save(filepath.Join(folder, "no-grid.jpg"), synth.Decoy(1, synth.Prose, 9))
	err = errors.Join(err, save(filepath.Join(folder, "killer.jpg"), new(synth.Maker).Make(killerSeed, killer).Image))
	err = errors.Join(err, save(filepath.Join(folder, "kinds.jpg"), pageOfKinds()))
	for _, sample := range samples {
		pic := new(synth.Maker).Make(sample.seed, sample.recipe)
		var read, givens []rules.Digits
		for _, p := range pic.Games {
			read, givens = append(read, p.Read()), append(givens, p.Givens)
		}
		path := filepath.Join(folder, sample.name)
		stem := strings.TrimSuffix(path, filepath.Ext(path))
		err = errors.Join(err, save(path, pic.Image), label(stem+".txt", read), label(stem+".givens.txt", givens))
	}
	if err != nil {
		log.Fatal(err)
	}
}

// pageOfKinds has a Samurai beside four other kinds.
func pageOfKinds() image.Image {
	const small = 450
	page := image.NewRGBA(image.Rect(0, 0, 4*small, 2*small))
	put := func(x, y int, seed uint64, v synth.Variant, cellSize, margin float64) {
		made := new(synth.Maker).Make(seed, synth.Recipe{Variant: v, CellSize: cellSize, Margin: margin}).Image
		draw.Draw(page, made.Rect.Add(image.Pt(x, y).Mul(small)), made, image.Point{}, draw.Src)
	}
	put(0, 0, 2, synth.Variant{Layout: "Samurai"}, 40, 0.75)
	put(2, 0, 5, synth.Variant{Marks: [3]rules.Kind{rules.Thermo}}, 45, 0.5)
	put(3, 0, 5, synth.Variant{Marks: [3]rules.Kind{rules.Consecutive, rules.Double}}, 45, 0.5)
	put(2, 1, 5, synth.Variant{Marks: [3]rules.Kind{rules.Arrow}}, 45, 0.5)
	put(3, 1, 5, synth.Variant{Symbols: "ABCDEFGHI"}, 45, 0.5)
	return page
}

func save(path string, img image.Image) (err error) {
	var file bytes.Buffer
	if filepath.Ext(path) == ".png" {
		err = png.Encode(&file, img)
	} else {
		err = jpeg.Encode(&file, img, &jpeg.Options{Quality: 85})
	}
	return errors.Join(err, os.WriteFile(path, file.Bytes(), 0o600))
}

func label(path string, grids []rules.Digits) error {
	var text []byte
	for i, grid := range grids {
		if i > 0 {
			text = append(text, '\n')
		}
		for row := range 9 {
			text = append(text, grid.String()[9*row:9*row+9]+"\n"...)
		}
	}
	return os.WriteFile(path, text, 0o600)
}
