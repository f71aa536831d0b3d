package pdfbook

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/pdfcpu/pdfcpu/pkg/filter"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/model"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/types"
)

// layOver gives a page two objects to draw: all that it showed, and its marks stretched over that. Pages
// may share their contents and resources, so it changes neither, which pdfcpu's own stamps would.
func (b Book) layOver(ctx context.Context, document *model.Context, number int) error {
	page, _, inherited, err := document.PageDict(ctx, number, false)
	if err != nil {
		return err
	}
	media, shown := boxesOf(inherited)
	page["MediaBox"], page["CropBox"] = media.Array(), shown.Array()
	over := fmt.Sprint(matrixOver(shown, inherited.Rotate), " cm")

	var own types.StreamDict
	placing := ""
	if isCovered(document, page) {
		p, err := b.pictureOf(ctx, number)
		if err != nil {
			return err
		}
		own, placing = Image{size: p.Size}.stream(p.File, model.DeviceRGBCS), over
		own.Update("Filter", types.Name(filter.DCT))
		delete(page, "Annots")
	} else if own, err = asForm(document, page, number, inherited.Resources, media); err != nil {
		return err
	}
	below, err := document.IndRefForNewObject(own)
	if err != nil {
		return err
	}
	marks, err := b.Marks[number].addTo(document)
	if err != nil {
		return err
	}
	contents, err := document.StreamDictIndRef(fmt.Appendf(nil, "q %s /Page Do Q q %s /Marks Do Q\n", placing, over))
	if err == nil {
		page["Contents"], page["Resources"] = *contents, types.Dict{"XObject": types.Dict{"Page": *below, "Marks": *marks}}
	}
	return err
}

// isCovered reports whether a page has form fields, stamps or the like, which a viewer draws above any contents.
func isCovered(document *model.Context, page types.Dict) bool {
	annotations, _ := document.DereferenceArray(page["Annots"]) // a viewer draws none that is damaged
	return slices.ContainsFunc(annotations, func(object types.Object) bool {
		annotation, _ := document.DereferenceDict(object)
		return annotation != nil && annotation["Subtype"] != types.Name("Link")
	})
}

// asForm returns a page's contents as an object of their own, so that no state which they leave behind can move the marks.
func asForm(document *model.Context, page types.Dict, number int, resources types.Dict, box *types.Rectangle) (types.StreamDict, error) {
	contents, err := document.PageContent(page, number)
	if err != nil {
		return types.StreamDict{}, err
	}
	form, err := document.NewStreamDictForBuf(contents)
	if err != nil {
		return types.StreamDict{}, err
	}
	maps.Copy(form.Dict, types.Dict{"Type": types.Name("XObject"), "Subtype": types.Name("Form"), "BBox": box.Array(), "Resources": resources.Clone()})
	err = form.Encode()
	return *form, err
}

func with(dict types.Dict, key string, value types.Object) types.Dict {
	copied := types.Dict{}
	maps.Copy(copied, dict)
	copied[key] = value
	return copied
}

// boxesOf returns a page's paper and the part of it that shows. Where either is missing or empty, it is as Poppler takes it.
func boxesOf(page *model.InheritedPageAttrs) (media, shown *types.Rectangle) {
	if media = ordered(page.MediaBox); media == nil {
		media = types.RectForDim(Letter.Wd, Letter.Ht)
	}
	crop := ordered(page.CropBox)
	if crop == nil {
		return media, media
	}
	return media, types.NewRectangle(max(media.LL.X, crop.LL.X), max(media.LL.Y, crop.LL.Y), min(media.UR.X, crop.UR.X), min(media.UR.Y, crop.UR.Y))
}

// ordered returns nil for an empty box. A PDF may give any two opposite corners.
func ordered(box *types.Rectangle) *types.Rectangle {
	if box == nil || box.LL.X == box.UR.X || box.LL.Y == box.UR.Y {
		return nil
	}
	return types.NewRectangle(min(box.LL.X, box.UR.X), min(box.LL.Y, box.UR.Y), max(box.LL.X, box.UR.X), max(box.LL.Y, box.UR.Y))
}

// matrixOver puts an upright image over a page as a viewer shows it: cropped, then turned clockwise by some degrees.
func matrixOver(shown *types.Rectangle, turn int) string {
	left, bottom, right, top, w, h := shown.LL.X, shown.LL.Y, shown.UR.X, shown.UR.Y, shown.Width(), shown.Height()
	m := [4][6]float64{
		{w, 0, 0, h, left, bottom}, {0, h, -w, 0, right, bottom}, {-w, 0, 0, -h, right, top}, {0, -h, w, 0, left, top},
	}[turn/90&3]
	return fmt.Sprintf("%f %f %f %f %f %f", m[0], m[1], m[2], m[3], m[4], m[5])
}
