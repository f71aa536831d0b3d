// Bench measures the built command against yardsticks that run in the same
// minute on the same machine, so that the ratios mean the same anywhere. It
// exits with status 1 when a target is missed. Run it through "make bench".
package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"text/tabwriter"
)

// A bench holds what is measured, and the verdict so far.
type bench struct {
	binary        string
	photos, large []string
	scratch       string
	table         *tabwriter.Writer
	missed        int
}

func main() {
	log.SetFlags(0)
	log.SetPrefix("bench: ")
	corpus := filepath.Join(cmp.Or(os.Getenv("SUDOKUSCAN_SHARED"), "../shared"), "corpus")
	binary := flag.String("binary", "bin/sudokuscan", "the `command` to measure")
	photos := flag.String("photos", filepath.Join(corpus, "newspaper", "val"), "a `folder` of small JPEG photos")
	large := flag.String("large", filepath.Join(corpus, "large"), "a `folder` of JPEG photos of about 12 megapixels")
	flag.Parse()

	b := bench{binary: *binary, table: tabwriter.NewWriter(os.Stdout, 0, 0, 3, ' ', 0)}
	if err := b.run(*photos, *large); err != nil {
		log.Fatal(err)
	}
	if b.missed > 0 {
		log.Fatalf("targets missed: %d", b.missed)
	}
}

func (b *bench) run(photos, large string) (err error) {
	if b.scratch, err = os.MkdirTemp("", "sudokuscan-bench"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(b.scratch)) }()
	if err := b.findPhotos(photos, large); err != nil {
		return err
	}
	// The stages come last. They grow this process, and Linux counts a
	// parent's memory towards the peak of each child that it starts.
	for _, section := range []func() error{b.ratios, b.growth, b.stages} {
		if err := errors.Join(section(), b.table.Flush()); err != nil {
			return err
		}
		fmt.Println()
	}
	return nil
}

// findPhotos falls back on the project's own pictures for a folder without JPEGs.
func (b *bench) findPhotos(photos, large string) (err error) {
	if b.photos = jpegsIn(photos); b.photos == nil {
		log.Printf("no JPEGs in %s; using testdata/images, which is too few to spread the start-up over", photos)
		b.photos = jpegsIn("testdata/images")
	}
	if b.large = jpegsIn(large); b.large == nil {
		log.Printf("no JPEGs in %s; using an enlarged test picture", large)
		b.large = make([]string, 1)
		b.large[0], err = b.enlarge("testdata/images/newspaper.jpg", 12)
	}
	return err
}

func jpegsIn(folder string) []string {
	entries, _ := os.ReadDir(folder) // a folder that cannot be read holds none
	var paths []string
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) == ".jpg" {
			paths = append(paths, filepath.Join(folder, entry.Name()))
		}
	}
	return paths
}

func (b *bench) row(format string, args ...any) {
	_, _ = fmt.Fprintf(b.table, format+"\n", args...) // Flush reports a failure
}

// verdict words whether a target is met, and counts the misses.
func (b *bench) verdict(met bool) string {
	if met {
		return "met"
	}
	b.missed++
	return "MISSED"
}
