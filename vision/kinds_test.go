package vision_test

import (
	"math"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
)

func TestFindFitsHardKinds(t *testing.T) {
	for kind, draw := range hardKinds {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			for _, seed := range []uint64{2, 7, 13} {
				s := newScene(seed)
				draw(s)
				img, truth := s.photograph()
				if off := missOfFirst(t, img, truth); off > 0.3 && (kind != "torn corner" || off > 0.5) { // there the crossing is gone
					t.Errorf("seed %d: a crossing is %.2f cells off", seed, off)
				}
			}
		})
	}
}

// hardKinds draws the kinds of picture that are hard to find a grid in, or to fit it to.
var hardKinds = map[string]func(s *scene){
	"gutter": func(s *scene) { // the page curves away, which narrows the last columns and lifts the rows
		printed(s)
		squeeze, lift := s.between(0.3, 0.55), s.between(-0.3, 0.3)
		s.bend = func(x, y float64) (float64, float64) {
			curl := math.Exp(min(x, 9.3)-9) * (1 + max(x-9.3, 0)/2)
			return x - 1.1*squeeze*curl, y + lift*curl*(1-y/6)
		}
	},
	"gutter beside a frame": func(s *scene) {
		printed(s)
		gap, squeeze := s.between(0.4, 0.6), s.between(0.3, 0.45)
		s.paint(s.ink+30, func(x, _ float64) bool { return math.Abs(x-9-gap) < 0.04 })
		s.bend = func(x, y float64) (float64, float64) { return x - squeeze*max(x-8, 0), y }
	},
	"tiny crowded cells": func(s *scene) {
		s.cellPixels, s.margin = s.between(8.5, 10), 8
		s.ruleAsPrinted()
		for range 4 { // until nearly every cell has a digit
			s.write(0.7, 0, nil)
		}
	},
	"crease": func(s *scene) {
		printed(s)
		at, slope, kink, step := s.between(1, 8), s.between(-0.2, 0.2), s.between(-0.12, 0.12), s.between(0.05, 0.2)
		s.layers = append(s.layers, func(x, y, below float64) float64 {
			return below * (1 - 0.3*math.Exp(-8*math.Abs(y-at-slope*x)))
		})
		s.bend = func(x, y float64) (float64, float64) {
			past := y - at - slope*x
			return x + kink*math.Abs(past), y - step*math.Tanh(1.5*past)
		}
	},
	"curled corner": func(s *scene) {
		printed(s)
		right, down := s.between(-0.5, 0.3), s.between(-0.5, 0.3)
		s.bend = func(x, y float64) (float64, float64) {
			curl := math.Exp((min(x, 9.5) + min(y, 9.5) - 18) / 2)
			return x + right*curl, y + down*curl
		}
	},
	"clipped corner": func(s *scene) {
		printed(s)
		s.margin, s.turn = s.between(0, 0.4), s.between(0.1, 0.3)
	},
	"torn corner": func(s *scene) {
		printed(s)
		depth := s.between(1, 3)
		s.paint(s.between(40, 250), func(x, y float64) bool { return x+y < depth })
	},
	"hand-drawn": func(s *scene) {
		s.rule(1, s.between(0.03, 0.06), s.ink)
		s.write(0.55, 0.1, nil)
		freehand(s, 1, 0.12)
	},
	"hand-drawn boxes": func(s *scene) {
		s.rule(3, 0.06, s.ink)
		s.write(0.55, 0.12, nil)
		freehand(s, 3, 0.25)
	},
	"hand-drawn on lined paper": func(s *scene) {
		pitch := s.between(0.55, 0.9)
		s.paint(s.paper-s.between(20, 50), func(_, y float64) bool { return offLine(y, pitch) < 0.02 })
		s.rule(1, s.between(0.03, 0.06), s.ink)
		s.write(0.55, 0.1, nil)
		freehand(s, 1, 0.08)
	},
	"thin lines": func(s *scene) {
		s.rule(1, s.between(0.008, 0.015), s.paper-s.between(30, 60))
		s.rule(3, 0.02, s.ink+50)
		s.write(0.6, 0, nil)
	},
	"discs": func(s *scene) {
		s.turn = 0
		s.rule(1, 0.02, s.paper-s.between(0, 40))
		s.rule(3, 0.04, s.paper-80)
		radius, shade := s.between(0.36, 0.48), s.between(110, 170)
		s.write(0.45, 0, func(offset func(x, y float64) (geometry.Point, bool)) {
			s.paint(shade, func(x, y float64) bool {
				from, ok := offset(x, y)
				return ok && math.Hypot(from.X, from.Y) < radius
			})
		})
	},
	"discs without lines": func(s *scene) {
		s.turn = 0
		radius := s.between(0.38, 0.47)
		s.paint(s.between(130, 180), func(x, y float64) bool {
			return inGrid(x, y, 0) && math.Hypot(offLine(x-0.5, 1), offLine(y-0.5, 1)) < radius
		})
		s.write(0.45, 0, nil)
	},
	"tiles": func(s *scene) { // under the digits alone
		s.rule(1, 0.02, s.paper-40)
		half, shade := s.between(0.33, 0.45), s.between(100, 170)
		s.write(0.45, 0.03, func(offset func(x, y float64) (geometry.Point, bool)) {
			s.paint(shade, func(x, y float64) bool {
				from, ok := offset(x, y)
				return ok && max(math.Abs(from.X), math.Abs(from.Y)) < half
			})
		})
	},
	"lines drawn over": func(s *scene) {
		printed(s)
		for range 8 {
			sin, cos := math.Sincos(s.between(0, math.Pi))
			x0, y0, length := s.between(0, 9), s.between(0, 9), s.between(2, 6)
			s.paint(s.between(20, 120), func(x, y float64) bool {
				return math.Abs((x-x0)*sin-(y-y0)*cos) < 0.04 && math.Abs((x-x0)*cos+(y-y0)*sin) < length
			})
		}
	},
	"dark theme": func(s *scene) {
		s.paper, s.ink, s.turn = 30, 220, 0
		s.rule(1, 0.02, s.paper+s.between(8, 25))
		s.rule(3, 0.04, s.between(0, 90))
		s.write(0.5, 0, nil)
	},
}

func printed(s *scene) {
	s.ruleAsPrinted()
	s.write(0.55, 0, nil)
}

// freehand moves each end of the lines that lie pitch apart by up to stray cells.
func freehand(s *scene, pitch, stray float64) {
	var ends [2][11][2]float64 // by direction, line and end
	for i := range 2 * 11 {
		middle, slant := s.between(-stray, stray), s.between(-stray, stray)/2
		ends[i/11][i%11] = [2]float64{middle - slant, middle + slant}
	}
	moved := func(direction int, across, along float64) float64 {
		line, share := math.Modf(min(max(across, 0), 9) / pitch)
		by := func(line int) float64 { e := ends[direction][line]; return e[0] + (e[1]-e[0])*along/9 }
		return across + by(int(line))*(1-share) + by(int(line)+1)*share
	}
	s.bend = func(x, y float64) (float64, float64) { return moved(0, x, y), moved(1, y, x) }
}
