// Package svg paints a scene as SVG elements. They name their inks as classes, and leave the colours to a style sheet.
package svg

import (
	"fmt"
	"html/template"
	"math"
	"strconv"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/scene"
	"github.com/sudokuscan/sudokuscan/internal/scene/typeface"
)

// Unit is the side of a cell. Browsers refuse very small type, so it cannot be 1.
const Unit = 100

// A Picture is what an svg element needs.
type Picture struct {
	ViewBox  string
	Elements template.HTML
}

// PictureOf paints a figure.
func PictureOf(f scene.Figure) Picture {
	return Picture{fmt.Sprint(point(f.Corner), " ", point(scene.Pt(f.Width, f.Height))), Elements(f.Scene)}
}

// Elements returns an element for each shape.
func Elements(s scene.Scene) template.HTML {
	var out strings.Builder
	for _, shape := range s {
		name, content, attributes := "path", "", pathAttributes(shape)
		if shape.Text != "" {
			name, content, attributes = "text", template.HTMLEscapeString(shape.Text), textAttributes(shape)
		}
		if shape.Fade > 0 {
			attributes += fmt.Sprintf(` opacity="%.2g"`, 1-shape.Fade)
		}
		fmt.Fprintf(&out, `<%s class="ink-%s" %s>%s</%[1]s>`, name, shape.Ink, attributes, content)
	}
	return template.HTML(out.String())
}

func textAttributes(s scene.Shape) string {
	anchor := "middle"
	if s.FromLeft {
		anchor = "start"
	}
	return fmt.Sprintf(`x="%s" y="%s" font-size="%s" text-anchor="%s" fill="currentColor"`,
		length(s.At.X), length(s.At.Y+s.Height/2), length(typeface.Size*s.Height), anchor)
}

func pathAttributes(s scene.Shape) string {
	var data strings.Builder
	for _, path := range s.Paths {
		data.WriteByte('M')
		for _, p := range path {
			data.WriteString(" " + point(p))
		}
	}
	attributes := fmt.Sprintf(`d="%s" `, &data)
	if s.Width == 0 {
		return attributes + `fill="currentColor"`
	}
	attributes += fmt.Sprintf(`fill="none" stroke="currentColor" stroke-width="%s" `, length(s.Width))
	if dash := scene.DashShare * s.Dash; dash > 0 {
		return attributes + fmt.Sprintf(`stroke-dasharray="%s %s" stroke-dashoffset="%s"`, length(dash), length(s.Dash-dash), length(dash/2))
	}
	return attributes + `stroke-linecap="square"`
}

func point(p scene.Point) string { return length(p.X) + " " + length(p.Y) }

func length(cells float64) string {
	return strconv.FormatFloat(math.Round(10*Unit*cells)/10, 'f', -1, 64)
}
