package overlay

import (
	"image/color"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
)

// A Key says what the parts of a diagram mean. Those that it does not name are left out.
type Key struct {
	Styles        map[Style]string
	Solid, Dashed string // links
	Framed        string
}

// A sample draws a part of a diagram on a caption's card.
type sample func(card *Canvas, centre geometry.Point, paper color.RGBA)

func (k Key) paragraph() (p paragraph) {
	const entryGap, slotSide, reach, thickness = 0.5, 0.85, 0.6, 0.13 // in font sizes
	add := func(text string, draw sample) {
		if text != "" {
			p = append(p, word{text, sampleWidth + widthOf(text) + entryGap, draw})
		}
	}
	for style := range Struck + 1 {
		add(k.Styles[style], func(card *Canvas, at geometry.Point, paper color.RGBA) {
			card.writeStyled(slot{centre: at, side: slotSide}, "", style, paper)
		})
	}
	line := func(stretches ...[2]float64) sample {
		return func(card *Canvas, at geometry.Point, paper color.RGBA) {
			for _, s := range stretches {
				card.fill(0, shape{box(at.X+s[0]*reach, at.Y-thickness/2, (s[1]-s[0])*reach, thickness)}, card.linkColour(paper), 1, nil)
			}
		}
	}
	add(k.Solid, line([2]float64{-1, 1}))
	add(k.Dashed, line([2]float64{-1, -0.55}, [2]float64{-0.22, 0.22}, [2]float64{0.55, 1}))
	add(k.Framed, func(card *Canvas, at geometry.Point, paper color.RGBA) {
		card.fill(0, shape{box(at.X-0.5, at.Y-0.5, 1, 1)}, card.readable(fixedShades[Wrong], paper), 1, nil)
		card.fill(0, shape{box(at.X-0.5+thickness, at.Y-0.5+thickness, 1-2*thickness, 1-2*thickness)}, paper, 1, nil)
	})
	return p
}
