package overlay

import (
	"image"
	"image/color"
	"math"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
)

// This file sets the words of a caption on a card. Lengths are in font sizes.

// A Caption explains a [Diagram]. Where room is short it loses its Details, then its Key, and then its Text.
type Caption struct {
	Title, Text string
	Details     []string
	Key         Key
}

const (
	cardPadding = 0.45
	lineHeight  = 1.28
	baseline    = 0.98 // from the top of a line
	wordGap     = 0.28
	sampleWidth = 1.6 // of the picture in front of a key's words
)

// A word is never broken across lines.
type word struct {
	text   string
	width  float64
	sample sample // for a key, or nil
}

// A paragraph starts on a new line. The first of a caption is its title.
type paragraph []word

func paragraphOf(text string) (p paragraph) {
	for field := range strings.FieldsSeq(text) {
		p = append(p, word{text: field, width: widthOf(field)})
	}
	return p
}

// versions returns the caption in full, and then ever shorter, down to its title.
func (c Caption) versions() [][]paragraph {
	title, text, key := paragraphOf(c.Title), paragraphOf(c.Text), c.Key.paragraph()
	details := paragraphOf(strings.Join(c.Details, " "))
	return [][]paragraph{{title, text, details, key}, {title, text, key}, {title, text}, {title}}
}

// wrap breaks paragraphs into lines for a card of at most some width, and returns the card's size.
// It calls put, if that is given, with each word, its paragraph's number and its top left corner.
func wrap(paragraphs []paragraph, width float64, put func(w word, paragraph int, at geometry.Point)) (size geometry.Point) {
	y := cardPadding
	for i, p := range paragraphs {
		x := cardPadding
		for _, w := range p {
			if x > cardPadding && x+w.width+cardPadding > width {
				x, y = cardPadding, y+lineHeight
			}
			if put != nil {
				put(w, i, geometry.Point{X: x, Y: y})
			}
			size.X = max(size.X, x+w.width+cardPadding)
			x += w.width + wordGap
		}
		if len(p) > 0 {
			y += lineHeight
		}
	}
	size.Y = y + cardPadding
	return size
}

// Caption puts a caption on a card near the grid. It keeps off the grids that [Share] the picture
// and their captions, and covers a part of its own grid only if there is no other room.
// The card is flat and never mirrored, and is turned by quarters to stand as the grid does.
func (c *Canvas) Caption(caption Caption) {
	right := c.readingDirection()
	chosen := c.newRoom(right).choose(caption.versions())
	if chosen.area.Empty() {
		return
	}
	c.lettered = append(c.lettered, turn(chosen.area, right))

	// The card is a canvas of its own, on which a cell is one font size.
	crossing := func(x, y float64) geometry.Point {
		x, y = float64(chosen.area.Min.X)+x*chosen.fontSize, float64(chosen.area.Min.Y)+y*chosen.fontSize
		return geometry.Point{X: x*float64(right.X) - y*float64(right.Y), Y: x*float64(right.Y) + y*float64(right.X)}
	}
	mesh := geometry.Mesh{{crossing(0, 0), crossing(1, 0)}, {crossing(0, 1), crossing(1, 1)}}
	(&Canvas{&canvas{img: c.img, mesh: mesh, dark: c.dark}}).writeCard(chosen)
}

func (c *Canvas) writeCard(chosen card) {
	const edge = 0.07
	paper := white
	if c.dark {
		paper = darkCard
	}
	size := wrap(chosen.paragraphs, chosen.wrapWidth, nil)
	c.fill(0, shape{box(0, 0, size.X, size.Y)}, c.readable(fixedShades[Pencil], paper), 1, nil)
	c.fill(0, shape{box(edge, edge, size.X-2*edge, size.Y-2*edge)}, paper, 1, nil)
	wrap(chosen.paragraphs, chosen.wrapWidth, func(w word, paragraph int, at geometry.Point) {
		ink := blackOrWhiteOn(paper)
		if paragraph == 0 {
			ink = c.readable(blue, paper)
		}
		if w.sample != nil {
			w.sample(c, geometry.Point{X: at.X + (sampleWidth-wordGap)/2, Y: at.Y + lineHeight/2}, paper)
			at.X += sampleWidth
		}
		letters, _ := sentence(w.text, geometry.Point{X: at.X, Y: at.Y + baseline}, 1)
		c.fill(0, letters, ink, 1, nil)
	})
}

var darkCard = color.RGBA{24, 26, 32, 255}

// readingDirection returns the step in the picture along a line of text that stands as the grid does.
func (c *Canvas) readingDirection() image.Point {
	size := float64(c.mesh.Size())
	top, bottom := c.mesh.At(size/2, 0), c.mesh.At(size/2, size)
	x, y := bottom.X-top.X, bottom.Y-top.Y
	if math.Abs(y) >= math.Abs(x) {
		return image.Pt(int(math.Copysign(1, y)), 0)
	}
	return image.Pt(0, -int(math.Copysign(1, x)))
}
