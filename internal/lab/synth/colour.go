package synth

import "math"

// A colour is red, green and blue from 0 to 255.
type colour [3]float64

func grey(v float64) colour { return colour{v, v, v} }

func (c colour) brightness() float64 { return 0.299*c[0] + 0.587*c[1] + 0.114*c[2] }

func (c colour) towards(other colour, share float64) colour {
	for i := range c {
		c[i] += share * (other[i] - c[i])
	}
	return c
}

// tinted returns a colour of about the given brightness, in a random hue.
func (d dice) tinted(brightness, saturation float64) colour {
	return ofHue(d.between(0, 2*math.Pi), brightness, saturation)
}

func ofHue(hue, brightness, saturation float64) colour {
	var c colour
	for i := range c {
		c[i] = saturation * math.Cos(hue+float64(i)*2*math.Pi/3)
	}
	shift := brightness - c.brightness()
	for i := range c {
		c[i] = min(max(c[i]+shift, 0), 255)
	}
	return c
}

// legibleOn returns ink if it can be read on the background, and else black or white.
func legibleOn(background, ink colour) colour {
	switch {
	case math.Abs(ink.brightness()-background.brightness()) > 45:
		return ink
	case background.brightness() > 170:
		return grey(20)
	}
	return grey(250)
}
