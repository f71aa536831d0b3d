package picture

import "image"

// The grey levels of what may show through transparent pixels.
const (
	black uint8 = 0x00
	white uint8 = 0xff
)

// samplesPerSide is a prime, so that samples do not fall in step with grid lines.
const samplesPerSide = 251

// inkSamples counts the kinds of pixel at evenly spread points of a picture.
type inkSamples struct {
	size                     image.Point
	rowsTaken                int
	transparent, light, dark int
}

// add takes the samples that fall on row y. The rows must come in order.
func (s *inkSamples) add(row []uint8, y int) {
	for ; s.rowsTaken*s.size.Y/samplesPerSide == y; s.rowsTaken++ {
		for i := range samplesPerSide {
			p := row[4*(i*s.size.X/samplesPerSide):]
			switch alpha := int(p[3]); {
			case alpha < 0x80:
				s.transparent++
			case (int(p[0])+int(p[1])+int(p[2]))*0xff > 3*0xb0*alpha:
				s.light++
			default:
				s.dark++
			}
		}
	}
}

// backdrop is white, unless the picture is light ink on nothing, which would vanish on white.
func (s *inkSamples) backdrop() uint8 {
	if s.transparent > s.light+s.dark && s.light > 20*s.dark {
		return black
	}
	return white
}

// layOn makes a picture opaque.
func layOn(img *image.RGBA, backdrop uint8) {
	for p := img.Pix; len(p) >= 4; p = p[4:] {
		if p[3] != 0xff {
			behind := (0xff - p[3]) & backdrop
			p[0], p[1], p[2], p[3] = p[0]+behind, p[1]+behind, p[2]+behind, 0xff
		}
	}
}
