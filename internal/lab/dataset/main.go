// Dataset cuts training cells with the product's own code, from made pictures
// or from labelled photos, and writes them for the models:
//
//	OUT/cells.bin     with -for cells, for the cell classifier: per cell, its pixels, class and hand, whether its box is known, and that box
//	OUT/glyphs.bin    likewise, for the glyph reader: per cell, its pixels and its glyphs
//	OUT/print.bin     with -for print, for Tesseract: per close-up, its pixels as a place in a text line, its class and its hand
//	OUT/plansN.bin    with -for look, for the look: per grid of N×N cells, its plan and the labels of its cells
//	OUT/marksN.bin    with -for marks, for the mark reader and the side reader: the same, with one more cell on every side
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
		fonts    = flag.String("fonts", "", "file with a line per font: print, hand or script, its family, its path")
		mnist    = flag.String("mnist", "", "folder with MNIST's training files")
		pens     = flag.String("pens", "", "UNIPEN file of pen strokes, if any")
		hands    = flag.String("hands", "", "folder of scanned digits by writer, with tiles.tsv, if any")
		photos   = flag.String("photos", "", "folder of labelled photos, with corners.tsv")
		written  = flag.Bool("written", false, "the photos hold handwriting as well as print")
		copies   = flag.Int("copies", 12, "worsened copies of each photo")
		played   = flag.Int("played", 0, "copies of each photo that a made player writes on")
		models   = flag.String("for", "cells", "the models to write for: cells, print, texts, look, marks or finder")
	)
	flag.Parse()
	set := &dataset{chance: rand.New(rand.NewPCG(*seed, 1)), purpose: purposes[*models], folder: *out, files: map[string]*os.File{}}
	if set.cut == nil {
		log.Fatalf("there are no models called %q", *models)
	}
	var err error
	if set.maker, err = newMaker(*fonts, *mnist, *pens, *hands); err == nil {
		err = os.MkdirAll(*out, 0o750)
	}
	if err == nil && *photos != "" {
		err = set.addPhotos(photoSet{*photos, *written, *copies, *played})
	}
	if err == nil {
		set.addMade(*pictures)
		err = set.close()
	}
	if err != nil {
		log.Fatal(err)
	}
}
