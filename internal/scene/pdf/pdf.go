// Package pdf paints a scene as vectors on a page of a PDF.
package pdf

import (
	"math"
	"strings"

	"codeberg.org/go-pdf/fpdf"

	"github.com/sudokuscan/sudokuscan/internal/scene"
	"github.com/sudokuscan/sudokuscan/internal/scene/typeface"
)

// New returns a document without pages, which is measured in points.
func New() *fpdf.Fpdf {
	document := fpdf.New("P", "pt", "A4", "")
	document.SetAutoPageBreak(false, 0)
	return document
}

// Paint puts a scene on the last page of a document from [New]. Its lengths are taken for points: see [scene.Scene.Placed].
func Paint(document *fpdf.Fpdf, s scene.Scene) {
	for _, shape := range s {
		if opacity, _ := document.GetAlpha(); opacity != 1-shape.Fade {
			document.SetAlpha(1-shape.Fade, "Normal")
		}
		colour := shape.Ink.Shades().OnLight
		r, g, b := int(colour.R), int(colour.G), int(colour.B)
		switch {
		case shape.Text != "":
			document.SetTextColor(r, g, b)
			write(document, shape)
		case shape.Width == 0:
			document.SetFillColor(r, g, b)
			trace(document, shape.Paths, "F")
		default:
			document.SetDrawColor(r, g, b)
			setLine(document, shape)
			trace(document, shape.Paths, "D")
		}
	}
}

func write(document *fpdf.Fpdf, s scene.Shape) {
	font := typeface.For(s.Text)
	family := strings.ToLower(strings.ReplaceAll(font.Name, " ", ""))
	if size, _ := document.GetFontSize(); document.GetFontFamily() != family || math.Abs(size-typeface.Size*s.Height) > 0.005 {
		document.AddUTF8FontFromBytes(family, "", font.File) // which does nothing the second time
		document.SetFont(family, "", typeface.Size*s.Height)
	}
	if !s.FromLeft {
		s.At.X -= s.Height * typeface.Width(s.Text) / 2
	}
	document.Text(s.At.X, s.At.Y+s.Height/2, s.Text)
}

func setLine(document *fpdf.Fpdf, s scene.Shape) {
	document.SetLineWidth(s.Width)
	if dash := scene.DashShare * s.Dash; dash > 0 {
		document.SetLineCapStyle("butt")
		document.SetDashPattern([]float64{dash, s.Dash - dash}, dash/2)
	} else {
		document.SetLineCapStyle("square")
		document.SetDashPattern(nil, 0)
	}
}

func trace(document *fpdf.Fpdf, paths []scene.Path, style string) {
	for _, path := range paths {
		to := document.MoveTo
		for _, p := range path {
			to(p.X, p.Y)
			to = document.LineTo
		}
	}
	document.DrawPath(style)
}
