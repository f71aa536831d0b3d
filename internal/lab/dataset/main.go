// Dataset cuts training cells with the product's own code, from made pictures
// or from labelled photos, and writes them for the models:
//
//	OUT/cells.bin     for the cell classifier: per cell, its pixels, class and hand, whether its box is known, and that box
//	OUT/closeups.bin  for the network: per close-up, its pixels, class and hand
//	OUT/glyphs.bin    for Tesseract: the same, as a place in a text line
//	OUT/notes.bin     with -for marks, for the mark reader: per cell, its pixels and its small digits
//	OUT/plansN.bin    with -for look, for the look: per grid of N×N cells, its plan and the labels of its cells
//	OUT/texts.bin     with -for texts, for the text network: per sum or symbol, its pixels, its characters and its hand
//	OUT/lines.bin     likewise, for Tesseract: the same, as a place in a text line
//	OUT/views.bin     with -for finder, for the finder: per view of a page, its relief and the labels of its spots
//	OUT/layout.json   the sizes and the scale of those pixels
//
// See docs/training.md.
package main

import (
	"flag"
	"log"
	"math/rand/v2"
	"os"
)

func main() {
	var (
		out      = flag.String("out", "", "folder to write")
		seed     = flag.Uint64("seed", 1, "seed of all chance")
		pictures = flag.Int("pictures", 0, "how many pictures to make")
		fonts    = flag.String("fonts", "", "file with a line per font: print or hand, its family, its path")
		mnist    = flag.String("mnist", "", "folder with MNIST's training files")
		pens     = flag.String("pens", "", "UNIPEN file of pen strokes, if any")
		hands    = flag.String("hands", "", "folder of scanned digits by writer, with tiles.tsv, if any")
		photos   = flag.String("photos", "", "folder of labelled photos, with corners.tsv")
		written  = flag.Bool("written", false, "the photos hold handwriting as well as print")
		copies   = flag.Int("copies", 12, "worsened copies of each photo")
		models   = flag.String("for", "digits", "the models to write for: digits, marks, texts, look or finder")
	)
	flag.Parse()
	set := &dataset{chance: rand.New(rand.NewPCG(*seed, 1)), purpose: purposes[*models], folder: *out, files: map[string]*os.File{}}
	if set.cut == nil {
		log.Fatalf("there are no models called %q", *models)
	}
	err := os.MkdirAll(*out, 0o750)
	if err != nil {
		log.Fatal(err)
	}
	if *photos != "" {
		err = addPhotos(set, *photos, *written, *copies)
	} else {
		err = addMade(set, *fonts, *mnist, *pens, *hands, *pictures)
	}
	if err == nil {
		err = set.close()
	}
	if err != nil {
		log.Fatal(err)
	}
}
