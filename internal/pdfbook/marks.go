package pdfbook

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/pdfcpu/pdfcpu/pkg/api"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/model"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/types"
)

// marked returns the book's own document, with the marks on it and the unwanted pages gone.
func (b Book) marked(ctx context.Context) (document *model.Context, err error) {
	defer func() {
		if err != nil {
			err = fmt.Errorf("the PDF cannot be copied (%w); give -o a folder, to get pictures of its pages", err)
		}
	}()
	if document, err = api.ReadContext(ctx, bytes.NewReader(b.File), configuration()); err != nil {
		return nil, err
	}
	if err := document.EnsurePageCount(); err != nil {
		return nil, err
	}
	for _, number := range slices.Sorted(maps.Keys(b.Marks)) {
		if err := layOver(ctx, document, number, b.Marks[number]); err != nil {
			return nil, err
		}
	}
	if len(b.Pages) == document.PageCount {
		return document, nil
	}
	return pdfcpu.ExtractPages(ctx, document, b.Pages, false)
}

// layOver stretches an image over all that shows of a page. Pages may share their contents
// and resources, so it changes neither, which pdfcpu's own stamps would.
func layOver(ctx context.Context, document *model.Context, number int, marks Image) error {
	page, _, inherited, err := document.PageDict(ctx, number, false)
	if err != nil {
		return err
	}
	image, err := marks.addTo(document)
	if err != nil {
		return err
	}
	images, err := document.DereferenceDict(inherited.Resources["XObject"])
	if err != nil {
		return err
	}
	name := fmt.Sprint("Sudokuscan", image.ObjectNumber)
	page["Resources"] = with(inherited.Resources, "XObject", with(images, name, *image))

	own, err := document.Dereference(page["Contents"])
	if err != nil {
		return err
	}
	contents, isArray := own.(types.Array)
	if !isArray && own != nil {
		contents = types.Array{page["Contents"]}
	}
	// The page's own contents may leave the coordinates changed, so they are saved and restored.
	before, err := document.StreamDictIndRef([]byte("q\n"))
	if err != nil {
		return err
	}
	after, err := document.StreamDictIndRef(fmt.Appendf(nil, "\nQ q %s cm /%s Do Q\n", overPage(inherited), name))
	if err == nil {
		page["Contents"] = slices.Concat(types.Array{*before}, contents, types.Array{*after})
	}
	return err
}

func with(dict types.Dict, key string, value types.Object) types.Dict {
	copied := types.Dict{}
	maps.Copy(copied, dict)
	copied[key] = value
	return copied
}

// overPage returns the matrix that puts an upright image over a page as a viewer shows it: cropped, then turned clockwise.
func overPage(page *model.InheritedPageAttrs) string {
	left, bottom, right, top := edges(page.MediaBox)
	if page.CropBox != nil {
		l, b, r, t := edges(page.CropBox)
		left, bottom, right, top = max(left, l), max(bottom, b), min(right, r), min(top, t)
	}
	w, h := right-left, top-bottom
	m := [4][6]float64{
		{w, 0, 0, h, left, bottom}, {0, h, -w, 0, right, bottom}, {-w, 0, 0, -h, right, top}, {0, -h, w, 0, left, top},
	}[page.Rotate/90&3]
	return fmt.Sprintf("%f %f %f %f %f %f", m[0], m[1], m[2], m[3], m[4], m[5])
}

// edges puts those of a box in order, since a PDF may give any two opposite corners.
func edges(box *types.Rectangle) (left, bottom, right, top float64) {
	return min(box.LL.X, box.UR.X), min(box.LL.Y, box.UR.Y), max(box.LL.X, box.UR.X), max(box.LL.Y, box.UR.Y)
}
