package pdfbook

import (
	"bytes"
	"fmt"

	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/model"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/types"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
)

// GridsPerSheet are printed in two columns on A4.
const GridsPerSheet = 6

// All lengths are in points.
const (
	sheetWidth, sheetHeight = 595.0, 842.0
	gridSide, rowHeight     = 244.0, 256.0 // a grid's picture has a white margin of its own
	gridMargin              = gridSide / 20
	labelSize               = 8.5
	longestLabel            = 56 // letters that fit above a grid
)

// A page is one that is being laid out.
type page struct {
	size     types.Dim
	images   []Image
	contents bytes.Buffer
	isSheet  bool
}

func (p *page) place(img Image, left, bottom, width, height float64) {
	fmt.Fprintf(&p.contents, "q %f 0 0 %f %f %f cm /Image%d Do Q\n", width, height, left, bottom, len(p.images))
	p.images = append(p.images, img)
}

func (p *page) addGrid(g Grid, number int) {
	const rows = GridsPerSheet / 2
	left := sheetWidth/2 + float64(len(p.images)%2-1)*gridSide
	top := (sheetHeight+rows*rowHeight)/2 - float64(len(p.images)/2)*rowHeight - labelSize
	p.place(g.Image, left, top-gridSide, gridSide, gridSide)
	// The standard fonts need no embedding, but have only Western letters.
	label := fmt.Sprintf("%.*s", longestLabel, fmt.Sprint("No. ", number, " · ", g.Label))
	label, _ = encoding.ReplaceUnsupported(charmap.Windows1252.NewEncoder()).String(label)
	fmt.Fprintf(&p.contents, "BT /Label %f Tf %f %f Td <%x> Tj ET\n", labelSize, left+gridMargin, top-gridMargin/2, label)
}

// layOut returns a document of pictures and grids. It numbers the grids on from those that are printed already.
func layOut(parts []Part, printed *int) (*model.Context, error) {
	var pages []*page
	for _, part := range parts {
		switch part := part.(type) {
		case Picture:
			scale := sheetHeight / float64(max(part.size.X, part.size.Y))
			p := &page{size: types.Dim{Width: scale * float64(part.size.X), Height: scale * float64(part.size.Y)}}
			p.place(part.Image, 0, 0, p.size.Width, p.size.Height)
			pages = append(pages, p)
		case Grid:
			if n := len(pages); n == 0 || !pages[n-1].isSheet || len(pages[n-1].images) == GridsPerSheet {
				pages = append(pages, &page{size: types.Dim{Width: sheetWidth, Height: sheetHeight}, isSheet: true})
			}
			*printed++
			pages[len(pages)-1].addGrid(part, *printed)
		}
	}
	document, err := pdfcpu.CreateContextWithXRefTable(configuration(), &pages[0].size)
	for i := 0; i < len(pages) && err == nil; i++ {
		err = pages[i].addTo(document)
	}
	return document, err
}

func (p *page) addTo(document *model.Context) error {
	images := types.Dict{}
	for i, img := range p.images {
		object, err := img.addTo(document)
		if err != nil {
			return err
		}
		images[fmt.Sprint("Image", i)] = *object
	}
	contents, err := document.StreamDictIndRef(p.contents.Bytes())
	if err != nil {
		return err
	}
	root, err := document.Pages()
	if err != nil {
		return err
	}
	font := types.Dict{"Type": types.Name("Font"), "Subtype": types.Name("Type1"), "BaseFont": types.Name("Helvetica"), "Encoding": types.Name("WinAnsiEncoding")}
	object, err := document.IndRefForNewObject(types.Dict{
		"Type": types.Name("Page"), "Parent": *root, "MediaBox": types.RectForDim(p.size.Width, p.size.Height).Array(),
		"Contents": *contents, "Resources": types.Dict{"XObject": images, "Font": types.Dict{"Label": font}},
	})
	if err != nil {
		return err
	}
	tree, err := document.DereferenceDict(*root)
	if err != nil {
		return err
	}
	document.PageCount++
	return model.AppendPageTree(object, 1, tree)
}
