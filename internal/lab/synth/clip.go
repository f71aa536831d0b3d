package synth

import (
	"image"
	"iter"
	"math"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
)

// Filming says how a hand-held camera moves over a picture's first grid, at 15 frames a second.
type Filming struct {
	Size   image.Point
	Frames int
	Sway   float64 // from 0, a tripod, to 1, a restless hand
	Spin   float64 // clockwise, in degrees a frame
	Wear   float64 // of each frame, as in a Recipe
	Damage Damage  // a Thumb or Glare, which is in another place every few frames, and at times nowhere
}

// A viewpoint is where the camera is at one moment.
type viewpoint struct {
	lens
	shift geometry.Point // of the grid's middle from the frame's, in pixels
	unit  float64        // half the grid's side, in pixels of the frame
}

// A path gives the camera's viewpoint in each frame.
type path func(frame float64) viewpoint

func (f Filming) path(d dice) path {
	// wave swings between -1 and 1, with a tremor on top.
	wave := func(reach float64) func(float64) float64 {
		slow, fast, phase := d.between(0.08, 0.25), d.between(0.7, 1.4), d.between(0, 7)
		return func(t float64) float64 {
			return f.Sway * reach * (0.85*math.Sin(slow*t+phase) + 0.15*math.Sin(fast*t+2*phase))
		}
	}
	short := float64(min(f.Size.X, f.Size.Y))
	x, y, near, turn := wave(0.25*short), wave(0.1*short), wave(0.15), wave(0.25)
	tiltX, tiltY, bow := wave(0.1), wave(0.12), wave(0.012)
	curve := f.Wear * d.between(-0.04, 0.04)
	return func(t float64) viewpoint {
		return viewpoint{
			lens:  lens{turn: turn(t) + t*f.Spin*math.Pi/180, tiltX: tiltX(t), tiltY: tiltY(t), bow: curve + bow(t)},
			shift: geometry.Point{X: x(t), Y: y(t)}, unit: short * (0.4 - 0.09*f.Sway) * (1 + near(t)),
		}
	}
}

// Film returns the frames of a clip, each with the place of the grid in it. The picture should have no Wear.
func (p *Picture) Film(seed uint64, f Filming) iter.Seq2[*image.RGBA, geometry.Mesh] {
	return func(yield func(*image.RGBA, geometry.Mesh) bool) {
		d := newDice(seed)
		camera := f.path(d)
		for i := range f.Frames {
			frame := p.seenFrom(camera(float64(i)), f.Size)
			light(newDice(seed), frame.Image, f.Wear, false)
			if spot := newDice(seed + uint64(i/4)); spot.chance(0.6) {
				frame.damage(spot, f.Damage)
			}
			const exposure = 0.3 // of a frame's time
			from, to := camera(float64(i)-exposure/2).shift, camera(float64(i)+exposure/2).shift
			smeared := shaken(frame.Image, math.Hypot(to.X-from.X, to.Y-from.Y), math.Atan2(to.Y-from.Y, to.X-from.X))
			if mesh := frame.Games[0].Mesh; !yield(degrade(d, smeared, mesh.CellSize(), f.Wear), mesh) {
				return
			}
		}
	}
}

// seenFrom returns one sharp frame, with just the mesh of the first grid.
func (p *Picture) seenFrom(at viewpoint, size image.Point) Picture {
	grid := p.Games[0].Mesh
	half := float64(grid.Size()) / 2
	middle, unit := grid.At(half, half), grid.Side()/2
	centre := geometry.Point{X: float64(size.X)/2 + at.shift.X, Y: float64(size.Y)/2 + at.shift.Y}
	frame := Picture{Games: []Game{{Mesh: grid.Scaled(1)}}}
	frame.movePoints(func(on geometry.Point) geometry.Point {
		x, y := at.toPhoto((on.X-middle.X)/unit, (on.Y-middle.Y)/unit)
		return geometry.Point{X: centre.X + x*at.unit, Y: centre.Y + y*at.unit}
	})
	frame.Image = warp(p.Image, size, colour{120, 95, 70}, func(x, y float64) (float64, float64) {
		x, y = at.toPage((x-centre.X)/at.unit, (y-centre.Y)/at.unit)
		return middle.X + x*unit, middle.Y + y*unit
	})
	return frame
}
