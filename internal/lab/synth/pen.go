package synth

import (
	"bufio"
	"fmt"
	"io"
	"math"
	"strings"
)

// A Hand holds one person's pen strokes for each digit, several times over.
type Hand [10][][][]point

// ReadHands reads the UNIPEN text of the Pen-Based Recognition of Handwritten Digits
// data, where each digit is followed by a comment with its value and its writer.
func ReadHands(r io.Reader) (hands []*Hand, err error) {
	byWriter := map[int]*Hand{}
	var samples *[][][]point // of the current digit and writer
	lines := bufio.NewScanner(r)
	for lines.Scan() {
		var digit, writer int
		var at point
		if _, err := fmt.Sscanf(lines.Text(), ".COMMENT %d %d", &digit, &writer); err == nil && digit >= 0 && digit < len(Hand{}) {
			if byWriter[writer] == nil {
				byWriter[writer] = new(Hand)
				hands = append(hands, byWriter[writer])
			}
			samples = &byWriter[writer][digit]
			*samples = append(*samples, nil)
		} else if samples == nil {
			continue
		}
		strokes := &(*samples)[len(*samples)-1]
		if strings.HasPrefix(lines.Text(), ".PEN_DOWN") {
			*strokes = append(*strokes, nil)
		} else if _, err := fmt.Sscan(lines.Text(), &at.x, &at.y); err == nil && len(*strokes) > 0 {
			last := &(*strokes)[len(*strokes)-1]
			*last = append(*last, point{at.x, -at.y}) // the tablet's y runs upwards
		}
	}
	return hands, lines.Err()
}

// centred returns strokes moved and scaled to be centred and one high, and no wider than that.
func centred(strokes [][]point) (moved [][]point) {
	low, high := point{math.Inf(1), math.Inf(1)}, point{math.Inf(-1), math.Inf(-1)}
	for _, stroke := range strokes {
		for _, p := range stroke {
			low, high = point{min(low.x, p.x), min(low.y, p.y)}, point{max(high.x, p.x), max(high.y, p.y)}
		}
	}
	height := max(high.y-low.y, 1)
	width := max(high.x-low.x, height)
	for _, stroke := range strokes {
		var points []point
		for _, p := range stroke {
			points = append(points, point{(p.x - (low.x+high.x)/2) / width, (p.y - (low.y+high.y)/2) / height})
		}
		moved = append(moved, points)
	}
	return moved
}
