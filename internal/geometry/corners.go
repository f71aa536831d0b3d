package geometry

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Corners are four points as x, y in the pixels of the upright, full-size picture.
type Corners [4][2]int

// Rounded returns the nearest whole pixels.
func (q Quad) Rounded() (corners Corners) {
	for i, point := range q {
		corners[i] = [2]int{int(math.Round(point.X)), int(math.Round(point.Y))}
	}
	return corners
}

// ParseCorners reads "x1,y1,x2,y2,x3,y3,x4,y4", or the corners as a reply
// shows them, so that they can be pasted back.
func ParseCorners(text string) (Corners, error) {
	var corners Corners
	numbers := strings.FieldsFunc(text, func(char rune) bool { return strings.ContainsRune(" ,;[]", char) })
	if len(numbers) != 8 {
		return corners, fmt.Errorf("four corners are 8 numbers, not %d", len(numbers))
	}
	for i, number := range numbers {
		var err error
		if corners[i/2][i%2], err = strconv.Atoi(number); err != nil {
			return corners, fmt.Errorf("%.20q is not a whole number of pixels", number)
		}
	}
	return corners, nil
}
