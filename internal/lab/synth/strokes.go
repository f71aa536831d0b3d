package synth

import (
	"image"
	"math"
	"strconv"
	"strings"
)

// digitForms are the ways in which people write each digit. A form is a list
// of smooth strokes, split by "|". A stroke passes through points "x,y" in a
// box that is 10 high and about 6 wide. A stroke that begins with "+" goes on
// from the end of the one before, round a sharp corner.
var digitForms = [10][]string{
	1: {
		"3,0 3,5 3,10",
		"3.6,0 3,5 2.6,10",
		"0.5,4.5 2.4,2.4 4,0|+4,5 4,10", // European, with a long upstroke
		"0,7 2.2,3.6 4,0|+4.2,5 4.4,10",
		"1.6,2 3.4,0|+3.3,5 3.3,10",
		"1,2.4 3.2,0|+3.1,5 3,10|0.4,10 3,9.9 5.8,10",
	},
	2: {
		"0.5,2.4 1.6,0.5 3.4,0 5.2,1.4 5,4 2.8,7.2 0.2,10|+3,9.8 6.2,10",
		"0.6,2 2.6,0 4.8,1 4.8,4.6 3,8.4 1,10 0,8.8 1.4,7.5 3.6,8.8 6.4,10",
		"0.4,1 3,0 5,0.8 3.6,4.8 0.5,9.2 2,10 6.4,9.2",
		"0.4,0.5 3,0.1 5.2,0.4|+3,5 0.4,9.8|+3,9.6 6.2,9.8",
		"1.6,3.4 0.8,1.8 2.8,0 5,1.6 4,5.6 0.4,10|+2,8.9 4,10 6.2,9",
	},
	3: {
		"0.6,1.4 2.8,0 5,1.4 4.4,3.6 2.2,4.8|+4.8,5.6 5.6,7.8 3.4,10 0.2,8.8",
		"0.6,0.2 5.2,0|+2.2,4.2|+4.8,4.8 5.6,7.6 3.2,10 0.2,9",
		"1,0.6 3.6,0 4.8,1.6 2.4,4.4|+5,5.6 5,8 2.8,9.6 0.6,10",
		"0.6,1 3.4,0 5,2 3,4.6 5.2,6.2 5,8.8 2.6,10 0.4,9.2",
	},
	4: {
		"4.4,0 2.2,3.4 0,6.8|+3,6.7 6.4,6.7|4.4,0 4.4,5 4.4,10", // closed
		"0.8,0 0.6,2.8 0.3,5.4|+3,5.3 6,5.2|5,0 4.8,5 4.7,10",   // American, open
		"3,0 1.4,3.6 0,7|+3,6.9 6.4,6.8|4,4 3.9,7 3.8,10",       // European, open
		"0.8,0.2 0.4,3.6 1.8,5.2 4,4.4 5.2,0|+4.8,5 4.6,10",
		"2.6,0 1.2,3.4 0.2,6.2 2.6,6.6 6.2,6|4.6,2 4.2,6 3.8,10",
		"4.2,10 4.3,5 4.4,0|+0,6.4|+6.4,6.6",
	},
	5: {
		"5.6,0 1.2,0.1|+0.8,4.4|+3.2,3.7 5.4,5.6 5.2,8.4 2.8,10 0.2,8.8",
		"1.4,0.4 1,4.2|+3.6,4.2 5.2,6.6 3.6,9.6 0.4,9.4|1.8,0.8 4,0.3 6.8,0",
		"5.6,0 2.4,0.5 1,2.8 2.6,4.4 4.8,6 4.6,8.8 2.2,10 0.2,9",
		"1.6,0 1.2,3.8 3.8,4.6 5,7.2 3,9.8 0.6,9.8|1.4,0.2 6,0",
	},
	6: {
		"4.8,0 2.4,1.4 0.6,5 0.8,8.6 3,10 5.4,8.4 5,5.6 2.8,5 0.7,6.8",
		"3.6,0 1.4,3.6 0.6,7.6 2.4,10 5,9 5.4,6.6 3.4,6.2 2,9.6",
		"5.2,1.2 3.6,0 1.4,1.6 0.4,5.6 1.4,9.4 4,9.8 5.6,7.4 4,5 0.8,6",
		"3,0 1.2,4 0.8,8.4 3,10 5.6,8.2 4.8,6.2 1.8,7.2",
	},
	7: {
		"0,0.3 3,0.1 6,0|+4,5 2.4,10",
		"0.2,0.3 3,0.2 5.6,0|+4,5 2.6,10|1.2,5.3 3.8,5.1 6.4,5", // European, crossed
		"0.2,2.2 0.4,0.2|+3,0.2 5.8,0|+4.2,4.8 3.2,10",
		"0,1 2,0.2 4.4,0 5.2,1 4.4,5 3.8,10",
		"0.2,1.2 1.4,0 3.2,0.6 5.6,0|+3.8,5 2,10|0.8,5.6 3.6,5.2 6,4.8",
	},
	8: {
		"5,1.4 3,0 0.9,1.6 1.8,3.9 4.4,5.8 5.4,8.2 3,10 0.6,8.4 1.6,5.9 4.2,3.6 5,1.4",
		"3,0 1,1.2 1.2,3.6 3,4.6 4.8,3.4 5,1.2 3,0|3,4.6 0.7,6 0.7,8.8 3,10 5.4,8.8 5.3,6 3,4.6",
		"4.6,0.6 2.4,0 0.9,1.8 3,4.8 4.6,7.8 2.8,10 0.9,8.6 2.6,5 6,0.8",
		"3,4.8 1,2.4 2.8,0 5,1.6 3,4.8 0.8,7.8 2.6,10 5,8.4 3,4.8",
	},
	9: {
		"5.2,1.2 3,0 0.6,1.8 1,4.4 3.4,4.4 5.3,1.4|+5,5.6 4.7,10",
		"5.2,1.4 3,0 0.6,1.6 1,4.4 3.4,4.8 5.3,2|+5.4,6.4 3.8,9.6 0.6,9", // European, with a tail
		"5,0.6 2.6,0 0.6,2.2 1.6,4.2 4,3.4 5.4,0.8|+4,5.4 2.6,10",
		"5.2,3.6 2.8,5 0.6,3.4 1.4,0.6 4,0.2 5.4,3 4.6,7 2,10",
		"4.8,1 2.8,0 0.8,1.6 1.4,3.8 4.8,3|4.9,0.6 4.9,5 5,10",
	},
}

// rareForms are hastier and more regional ways.
var rareForms = [10][]string{
	1: {"0,9 2,4.4 3.6,0|+4.6,5 5.4,10", "0,6.5 2.6,3.6 4.8,0|+4,5 3.6,10", "0,5 2.6,3 4.6,0|+4.2,5 4.4,9 5.4,10", "0.6,3 3.4,0|+3,5 2.8,9.8|0,10 6,9.6"},
	2: {"1,1.6 3,0 4.4,1.6 2.8,6 0.4,9.6|+3,8.6 6.4,8.8", "0.4,0.6 4.6,0.2|+0.8,9.4|+6,9.8|1,5 5,4.8", "1.2,3 2,0.4 4.4,0.6 4,5 1.6,9.8 0.2,8.4 2,7.2 6,10"},
	3: {"1,1 3.6,0 4.2,1.8 2.6,4|+4.8,5.4 4.4,8.4 1.6,10 0,9", "0.6,0.4 4.8,0.4|+2.6,3.6|+4.6,5.6 3.8,8.6 1,10", "1.4,0.8 4,0.2 4.4,2.4 3.2,4.4 4.8,6.6 3.6,9.4 1,9.8"},
	4: {"2.8,0 0.4,6|+5,5.2|+3.6,10", "1.6,0 0.4,4.8 2.4,5.6 4.8,4.4|4.8,2 4.2,6 3.6,10", "3.4,0 0.2,7.4|+6.2,6.8|3.8,5 3.4,10", "1,0 0.8,5.2|+4.8,5|+5.2,1|+4.8,10"},
	5: {"1.6,0.6 1.4,4 4,5 4.4,8 1.8,10 0.4,9|2.6,1 6.6,0", "6,0 2.6,0.8 2,3.6 4.2,6 3.6,9 0.4,10", "1.8,0 1,4.6|+3.6,4 5,6.6 3.4,9.4 1,10|3,0.4 6.4,0.2"},
	6: {"5,0 2,2.6 0.6,7 2.2,10 4.6,8.8 4,6.8 1.8,8.2", "2.2,0 0.8,4.6 1.2,9 3.6,10 5.4,8 4.4,6 2.8,7.4 3,10", "4.4,0.4 2,1.6 0.6,6 2,9.8 5,9 4.8,5.8 0,6.6"},
	7: {"0.8,0.6 4.6,0|+3.8,5 3,10|0.4,5.4 6.6,4.4", "0.4,1.6 1,0.2 4.6,0.4|+3.6,10|1.6,5.6 6,5.2", "0.6,0 2.6,0.8 5,0|+2.4,10|+1.4,6.4 3,5.2 6.4,4.8"},
	8: {"4.4,1 2.6,0 1.4,2 4,6.4 3,10 1,8.4 3,4.6 5.6,1.6", "1.4,0.6 1.8,3.4 4.6,7 3,10 0.8,8 3.6,3.6 4.6,0.6", "3.2,0 1.6,1.6 3.2,3.6 4.6,1.6 3.2,0|3,3.6 0.6,7 3,10 5.4,7 3,3.6"},
	9: {"4.6,0.6 2.4,0.2 1,2.4 2.6,3.6 4.8,1.2|+4.8,6 3.4,9.6 0.2,9.2", "4.4,0 1.8,0.8 1.2,3 3.4,3 4.6,1.6|+5,6.4 3.4,9.8 0.6,10", "5,1 3,0 1,2 2,4 5,2|+4.6,7 3,10 1,9 2.6,7.4 6,6.4"},
}

type point struct{ x, y float64 }

// strokesOf returns the strokes of a form, centred and one high, with every
// point moved by a shaky hand.
func strokesOf(d dice, form string, shake float64) (strokes [][]point) {
	for text := range strings.SplitSeq(form, "|") {
		var stroke []point
		if rest, goesOn := strings.CutPrefix(text, "+"); goesOn {
			last := strokes[len(strokes)-1]
			stroke, text = []point{last[len(last)-1]}, rest
		}
		driftX, driftY := d.about(shake/2), d.about(shake/2)
		for pair := range strings.FieldsSeq(text) {
			xText, yText, _ := strings.Cut(pair, ",")
			x, _ := strconv.ParseFloat(xText, 64)
			y, _ := strconv.ParseFloat(yText, 64)
			stroke = append(stroke, point{(x-3)/10 + driftX + d.about(shake), (y-5)/10 + driftY + d.about(shake)})
		}
		strokes = append(strokes, stroke)
	}
	return strokes
}

// trace draws strokes with a round nib whose pressure comes and goes.
func trace(d dice, strokes [][]point, p pose, nib float64) *image.Alpha {
	mask, centre := p.canvas()
	phase, wobble := d.between(0, 7), d.between(0, 0.3)
	for _, stroke := range strokes {
		at := func(i int) point { return stroke[min(max(i, 0), len(stroke)-1)] }
		for i := range len(stroke) - 1 {
			steps := 2 + int(1.6*p.height*math.Hypot(at(i+1).x-at(i).x, at(i+1).y-at(i).y))
			for step := range steps + 1 {
				t := float64(step) / float64(steps)
				x, y := p.place(spline(at(i-1).x, at(i).x, at(i+1).x, at(i+2).x, t), spline(at(i-1).y, at(i).y, at(i+1).y, at(i+2).y, t))
				phase += 3 / p.height
				pressure := 1 - wobble*(1+math.Sin(phase))
				dab(mask, centre+x, centre+y, nib/2*(0.5+pressure/2), pressure)
			}
		}
	}
	return mask
}

// spline is the Catmull-Rom curve from b to c.
func spline(a, b, c, d, t float64) float64 {
	return b + t*(c-a+t*(2*a-5*b+4*c-d+t*(3*(b-c)+d-a)))/2
}

func dab(mask *image.Alpha, x, y, radius, pressure float64) {
	area := image.Rect(int(x-radius-1), int(y-radius-1), int(x+radius+2), int(y+radius+2)).Intersect(mask.Rect)
	for py := area.Min.Y; py < area.Max.Y; py++ {
		for px := area.Min.X; px < area.Max.X; px++ {
			dx, dy := float64(px)+0.5-x, float64(py)+0.5-y
			if cover := radius + 0.5 - math.Sqrt(dx*dx+dy*dy); cover > 0 {
				i := py*mask.Stride + px
				mask.Pix[i] = max(mask.Pix[i], uint8(255*pressure*min(cover, 1)))
			}
		}
	}
}
