package scene

// This file has what can be put in a cell. Each is drawn in the cell at the origin: see [Scene.In].
// Each verdict has a shape of its own, so that none is told by its colour alone.

// The measures of a frame around a cell, and of a badge in its corner.
const (
	frameInset, frameWidth   = 0.05, 0.06
	badgeRadius, badgeFigure = 0.2, 0.27
)

// badgeCentre is at the top right, away from a cage's sum.
var badgeCentre = Pt(1-badgeRadius, badgeRadius)

// Symbol centres a digit's symbol on a point. One of two characters is set smaller.
func Symbol(ink Ink, symbol string, at Point, height float64) Shape {
	const twoWide = 0.85
	if len([]rune(symbol)) > 1 {
		height *= twoWide
	}
	return Text(ink, symbol, at, height)
}

// Digit is a large digit.
func Digit(ink Ink, symbol string, height float64) Scene {
	return Scene{Symbol(ink, symbol, Middle, height)}
}

// GuessedDigit is a large digit with a small question mark after it.
func GuessedDigit(symbol string, height float64) Scene {
	const scale, gap, pitch, rise = 0.46, 0.16, 0.37, 0.27 // in heights of the digit
	digit := Symbol(Guess, symbol, Middle, height)
	at := Middle.Plus(Pt(gap+pitch*float64(len([]rune(symbol))), -rise).Times(digit.Height))
	return Scene{digit, Text(Guess, "?", at, scale*digit.Height)}
}

// Badge is a small digit on a disc, for a cell that holds one already.
func Badge(ink Ink, symbol string) Scene {
	return Scene{Fill(ink, Circle(badgeCentre, badgeRadius)), Symbol(Reverse, symbol, badgeCentre, badgeFigure)}
}

// Ring circles a mistake.
func Ring() Scene { return Scene{Stroke(Wrong, frameWidth, Circle(Middle, 0.43))} }

// RoundedFrame goes around notes that are wrong.
func RoundedFrame() Scene { return Scene{Stroke(Wrong, frameWidth, roundedSquare(0.45))} }

// Frame outlines a cell.
func Frame(ink Ink) Scene { return Scene{Stroke(ink, frameWidth, Square(frameInset))} }

// Query marks a cell that could not be read for sure, with a dashed frame and a question mark.
func Query() Scene {
	const period = (1 - 2*frameInset) / 3
	return append(Scene{Stroke(Amber, frameWidth, Square(frameInset)).Dashed(period)}, questionMark(badgeCentre)...)
}

func questionMark(at Point) Scene {
	const edge = 0.015
	return Scene{Fill(Black, Circle(at, badgeRadius)), Fill(Amber, Circle(at, badgeRadius-edge)), Text(Black, "?", at, badgeFigure)}
}

// Highlight tints a cell as a marker pen would.
func Highlight() Scene { return Scene{Fill(Marker, Square(0.03)).Faded(0.5)} }

// Wash tints a cell faintly.
func Wash() Scene { return Scene{Fill(Blue, Square(0)).Faded(0.87)} }

// Cover hides a large digit as correction tape would, with a soft edge.
func Cover() Scene {
	return Scene{Fill(Paper, roundedSquare(0.435)).Faded(0.5), Fill(Paper, roundedSquare(0.41))}
}

// Erasure covers a cell right up to its lines, where pencil marks may lie.
func Erasure() Scene { return Scene{Fill(Paper, Square(0.035)).Faded(0.4), Fill(Paper, Square(0.05))} }

// Label is a digit on a pale sticker, which passes neither for the page's own nor for an answer. It fits inside a [Ring].
func Label(symbol string) Scene {
	return Scene{Fill(Slate, roundedSquare(0.34)), Fill(Pale, roundedSquare(0.32)), Symbol(Slate, symbol, Middle, 0.46)}
}

// VeilRadius is that within which a [Veil] is thickest.
const VeilRadius = 0.32

// Veil fades what is written in the middle of a cell. It is discs of the paper's colour, one upon another, so that it
// has no edge. It spares the cell's rim and corners, where cages, their sums and the ends of a diagonal lie.
func Veil() (discs Scene) {
	const layers, outerRadius, fade = 8, 0.43, 0.78 // all layers together let a seventh through
	for layer := range layers {
		radius := VeilRadius + (outerRadius-VeilRadius)*float64(layer)/(layers-1)
		discs = append(discs, Fill(Paper, Circle(Middle, radius)).Faded(fade))
	}
	return discs
}

// Tick goes across a whole grid of some side, and lets its digits show.
func Tick(side float64) Scene {
	outline := Path{Pt(0.2, 0.55), Pt(0.26, 0.49), Pt(0.41, 0.64), Pt(0.77, 0.22), Pt(0.835, 0.275), Pt(0.415, 0.765)}
	return Scene{Fill(Green, outline).Faded(0.5)}.Placed(Point{}, side)
}
