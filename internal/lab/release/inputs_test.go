package release

import (
	"bytes"
	"errors"
	"fmt"
	"image/jpeg"
	"os"
	"path/filepath"
	"testing"
)

// inputs returns a new folder with all the files that transcripts name.
func inputs(t *testing.T) string {
	dir := t.TempDir()
	err := errors.Join(
		os.CopyFS(dir, os.DirFS("testdata/inputs")),
		os.CopyFS(dir, os.DirFS("../../../testdata/images")),
		os.MkdirAll(filepath.Join(dir, "photos", "more"), 0o755),
	)
	if err != nil {
		t.Fatal(err)
	}
	newspaper, noGrid := readFile(t, filepath.Join(dir, "newspaper.jpg")), readFile(t, filepath.Join(dir, "no-grid.jpg"))
	for name, data := range map[string][]byte{
		"photos/newspaper.jpg":      newspaper,
		"photos/more/newspaper.jpg": newspaper,
		"photos/.hidden.jpg":        noGrid,
		"cut-off.jpg":               newspaper[:100],
		"unknown.bin":               bytes.Repeat([]byte{0, 1, 2, 0xfe}, 64),
		"over-1-MiB.jpg":            append(bytes.Clone(newspaper), make([]byte, 1<<20)...),
		"book.pdf":                  pdfOf(t, newspaper, 2),
	} {
		writeFile(t, filepath.Join(dir, name), data)
	}
	return dir
}

// pdfOf returns a PDF with a colour JPEG on each of its pages.
func pdfOf(t *testing.T, photo []byte, pages int) []byte {
	size, err := jpeg.DecodeConfig(bytes.NewReader(photo))
	if err != nil {
		t.Fatal(err)
	}
	const width = 300 // of a page, in points
	height := width * size.Height / size.Width
	stream := func(entries, data string) string {
		return fmt.Sprintf("<<%s /Length %d>>\nstream\n%s\nendstream", entries, len(data), data)
	}
	objects := []string{
		"<</Type/Catalog /Pages 2 0 R>>",
		"", // the list of pages
		stream(fmt.Sprintf("/Subtype/Image /Width %d /Height %d /ColorSpace/DeviceRGB /BitsPerComponent 8 /Filter/DCTDecode", size.Width, size.Height), string(photo)),
		stream("", fmt.Sprintf("%d 0 0 %d 0 0 cm /Photo Do", width, height)),
	}
	kids := ""
	for range pages {
		objects = append(objects, fmt.Sprintf("<</Type/Page /Parent 2 0 R /MediaBox[0 0 %d %d] /Resources<</XObject<</Photo 3 0 R>>>> /Contents 4 0 R>>", width, height))
		kids += fmt.Sprintf("%d 0 R ", len(objects))
	}
	objects[1] = fmt.Sprintf("<</Type/Pages /Count %d /Kids[%s]>>", pages, kids)

	file, table := []byte("%PDF-1.4\n"), "0000000000 65535 f \n"
	for i, object := range objects {
		table += fmt.Sprintf("%010d 00000 n \n", len(file))
		file = fmt.Appendf(file, "%d 0 obj\n%s\nendobj\n", i+1, object)
	}
	return fmt.Appendf(file, "xref\n0 %d\n%strailer\n<</Size %[1]d /Root 1 0 R>>\nstartxref\n%[3]d\n%%%%EOF\n", len(objects)+1, table, len(file))
}
