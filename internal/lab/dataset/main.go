// Dataset cuts training cells with the product's own code, from made pictures
// or from labelled photos, and writes them for the models:
//
//	OUT/cells.bin     for the scout: per cell, its pixels, class and hand, whether its box is known, and that box
//	OUT/closeups.bin  for the network: per close-up, its pixels, class and hand
//	OUT/glyphs.bin    for Tesseract: the same, as a place in a text line
//	OUT/notes.bin     for the mark reader, with -marks and in place of those: per cell, its pixels and its small digits
//	OUT/layout.json   the sizes and the scale of those pixels
//
// See docs/training.md.
package main

import (
	"flag"
	"log"
	"math/rand/v2"
)

func main() {
	var (
		out      = flag.String("out", "", "folder to write")
		seed     = flag.Uint64("seed", 1, "seed of all chance")
		pictures = flag.Int("pictures", 0, "how many pictures to make")
		fonts    = flag.String("fonts", "", "file with a line per font: print or hand, its family, its path")
		mnist    = flag.String("mnist", "", "folder with MNIST's training files")
		pens     = flag.String("pens", "", "UNIPEN file of pen strokes, if any")
		photos   = flag.String("photos", "", "folder of labelled photos, with corners.tsv")
		written  = flag.Bool("written", false, "the photos hold handwriting as well as print")
		copies   = flag.Int("copies", 12, "worsened copies of each photo")
		marks    = flag.Bool("marks", false, "write for the mark reader")
	)
	flag.Parse()
	set := &dataset{chance: rand.New(rand.NewPCG(*seed, 1)), forMarks: *marks}
	var err error
	if *photos != "" {
		err = addPhotos(set, *photos, *written, *copies)
	} else {
		err = addMade(set, *fonts, *mnist, *pens, *pictures)
	}
	if err == nil {
		err = set.write(*out)
	}
	if err != nil {
		log.Fatal(err)
	}
}
