package synth

import (
	"context"
	"image"
	"math"

	"gocv.io/x/gocv"

	"github.com/sudokuscan/sudokuscan/internal/picture"
)

// Rephotograph returns a smaller and worse copy of a real photo, whose cells
// have the given size, and the scale of that copy.
func Rephotograph(seed uint64, img *image.RGBA, cellSize float64) (*image.RGBA, float64) {
	d := newDice(seed)
	scale := min(d.between(22, 60)/cellSize, 1)
	img = filtered(img, func(in gocv.Mat, out *gocv.Mat) {
		gocv.Resize(in, out, image.Point{}, scale, scale, gocv.InterpolationArea)
	})
	wear := d.between(0, 0.7)
	light(d, img, wear, false)
	return degrade(d, img, cellSize*scale, wear), scale
}

// degrade adds what a camera and a messenger do: blur, sharpening, noise and JPEG.
func degrade(d dice, img *image.RGBA, cellSize, wear float64) *image.RGBA {
	if wear == 0 {
		return img
	}
	focus := d.Float64()
	img = blurred(img, cellSize*(0.008+0.062*wear*focus*focus))
	if d.chance(0.2 * wear) {
		img = shaken(img, cellSize*d.between(0.04, 0.17), d.between(0, math.Pi))
	}
	if d.chance(0.3) {
		soft, amount := blurred(img, d.between(1, 2.5)), float32(d.between(0.3, 1.3))
		for i, v := range img.Pix {
			img.Pix[i] = toByte(float32(v) + amount*(float32(v)-float32(soft.Pix[i])))
		}
	}
	noise := float32(wear * d.between(0.5, 7) / 74) // the sum below has a deviation of 74
	for i := 0; i < len(img.Pix); i += 4 {
		bits := d.Uint32()
		grain := noise * (float32(bits&255+bits>>8&255+bits>>16&255+bits>>24) - 510) / 2
		for j := i; j < i+3; j++ {
			img.Pix[j] = toByte(float32(img.Pix[j]) + grain)
		}
	}
	return compressed(img, int(d.between(90-60*wear, 95)))
}

func blurred(img *image.RGBA, sigma float64) *image.RGBA {
	return filtered(img, func(in gocv.Mat, out *gocv.Mat) {
		gocv.GaussianBlur(in, out, image.Point{}, sigma, sigma, gocv.BorderReplicate)
	})
}

// shaken smears the picture along a line of the given length and direction.
func shaken(img *image.RGBA, length, angle float64) *image.RGBA {
	const steps = 16
	half := int(length/2) + 1
	kernel := gocv.Zeros(2*half+1, 2*half+1, gocv.MatTypeCV32F)
	defer kernel.Close()
	sin, cos := math.Sincos(angle)
	for i := range steps {
		along := length * (float64(i)/(steps-1) - 0.5)
		row, col := half+int(math.Round(along*sin)), half+int(math.Round(along*cos))
		kernel.SetFloatAt(row, col, kernel.GetFloatAt(row, col)+1.0/steps)
	}
	return filtered(img, func(in gocv.Mat, out *gocv.Mat) {
		gocv.Filter2D(in, out, -1, kernel, image.Pt(-1, -1), 0, gocv.BorderReplicate)
	})
}

// compressed returns img after a round trip through JPEG.
func compressed(img *image.RGBA, quality int) *image.RGBA {
	return filtered(img, func(in gocv.Mat, out *gocv.Mat) {
		gocv.CvtColor(in, out, gocv.ColorRGBAToBGR)
		file, err := gocv.IMEncodeWithParams(gocv.JPEGFileExt, *out, []int{gocv.IMWriteJpegQuality, quality})
		if err != nil {
			panic(err) // only for a picture over 65,535 pixels wide
		}
		defer file.Close()
		decoded, _ := gocv.IMDecode(file.GetBytes(), gocv.IMReadColor) // cannot fail on those bytes
		defer decoded.Close()
		gocv.CvtColor(decoded, out, gocv.ColorBGRToRGBA)
	})
}

// Decode returns the first page of a picture file at full size.
func Decode(file []byte) (*image.RGBA, error) {
	document, err := picture.Open(context.Background(), file, 1)
	if err != nil {
		return nil, err
	}
	defer document.Close()
	page, err := document.Decode(context.Background(), 0, 0)
	return page.Image, err
}

// pass adds what passing a picture on can do: a hard JPEG, a screen's coloured moiré, or a scanner's threshold.
func (q quirks) pass(img *image.RGBA, r Recipe) *image.RGBA {
	switch {
	case r.Medium != Paper && r.Wear > 0 && q.has(0.35):
		depth, waveX, waveY := q.between(0.03, 0.14), q.about(0.7), q.about(0.7)
		for i := range len(img.Pix) / 4 {
			x, y := float64(i%img.Rect.Dx()), float64(i/img.Rect.Dx())
			phase := waveX*x + waveY*y + 0.001*x*y
			for channel := range 3 {
				v := &img.Pix[4*i+channel]
				*v = toByte(float32(float64(*v) * (1 - depth*(1+math.Sin(phase+1.2*float64(channel))))))
			}
		}
	case r.Wear == 0 && q.has(0.4):
		return compressed(blurred(img, q.between(0.3, 0.9)), 30+q.IntN(60))
	case r.Medium == Paper && r.Wear < 0.4 && r.Entries == 0 && q.has(0.15):
		for i, v := range img.Pix {
			img.Pix[i] = toByte(4 * (float32(v) - 110))
		}
	}
	return img
}
