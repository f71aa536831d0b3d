package sudokuscan

import (
	"fmt"
	"image"
	"image/draw"
	"slices"

	"github.com/sudokuscan/sudokuscan/vision"
	"github.com/sudokuscan/sudokuscan/vision/overlay"
)

// showStages hands a picture of each stage to the function from WithDebug.
func (p *page) showStages(wanted []*reading) {
	if p.debug == nil {
		return
	}
	show := func(name string, img image.Image) {
		if p.document.Paged() {
			name = fmt.Sprintf("page%d-%s", p.index+1, name)
		}
		p.debug(name, copyOf(img))
	}
	show("1-decoded", p.decoded.Image)
	show("2-lines", p.picture.Lines())

	lattices := copyOf(p.decoded.Image)
	for _, r := range p.readings {
		ink := overlay.Wrong
		if slices.Contains(wanted, r) {
			ink = overlay.Answer
		}
		overlay.New(lattices, r.grid.Scaled(scaleOf(p.decoded))).Lines(ink)
	}
	show("3-grids", lattices)

	for i, r := range p.readings {
		sheet := image.NewGray(image.Rect(0, 0, 9*(vision.Side+1), 9*(vision.Side+1)))
		var digits []*vision.Cell
		for c := range r.cuts {
			cut := r.cuts[c].Image()
			draw.Draw(sheet, cut.Rect.Add(image.Pt(c%9, c/9).Mul(vision.Side+1)), cut, image.Point{}, draw.Src)
			if r.evidence[c].Tesseract != 0 {
				digits = append(digits, &r.cuts[c])
			}
		}
		show(fmt.Sprintf("4-cells-%d", i+1), sheet)
		if len(digits) > 0 {
			show(fmt.Sprintf("5-tesseract-%d", i+1), vision.TextLine(digits))
		}
		show(fmt.Sprintf("6-read-%d", i+1), r.puzzle.printed(ShowMistakes, Hint{}))
	}
}

func copyOf(img image.Image) *image.RGBA {
	c := image.NewRGBA(img.Bounds())
	draw.Draw(c, c.Rect, img, c.Rect.Min, draw.Src)
	return c
}
