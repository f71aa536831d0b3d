package rules

import (
	"fmt"
	"image"
	"strconv"

	"github.com/sudokuscan/sudokuscan/internal/scene"
)

// SumHeight is the strip at the top of a cell that a cage's outline and its sum take, in cells.
const SumHeight = 0.24

func checkCages(r *Rules, cages []Constraint) error {
	caged, covered, total := make([]bool, r.Len()), 0, 0
	for _, cage := range cages {
		if err := checkCage(r, cage); err != nil {
			return err
		}
		for _, i := range cage.Cells {
			if caged[i] {
				return fmt.Errorf("two cages overlap in %v", r.Cell(i))
			}
			caged[i] = true
		}
		if cage.Sum != 0 {
			covered, total = covered+len(cage.Cells), total+cage.Sum
		}
	}
	if want := r.Len() * (r.size + 1) / 2; covered == r.Len() && total != want && !r.Overlaps() {
		return fmt.Errorf("the cages cover the grid, so their sums must total %d, but they total %d", want, total)
	}
	return nil
}

func checkCage(r *Rules, cage Constraint) error {
	n, at := len(cage.Cells), r.Cell(cage.Cells[0])
	switch least, most := n*(n+1)/2, n*(2*r.size-n+1)/2; {
	case n > r.size:
		return fmt.Errorf("the cage at %v has %d cells, but there are only %d digits to fill it", at, n, r.size)
	case cage.Sum != 0 && (cage.Sum < least || cage.Sum > most):
		return fmt.Errorf("the cage at %v has the impossible sum %d; its cells can add up to %d at least and %d at most", at, cage.Sum, least, most)
	}
	return nil
}

// cageShapes returns a dashed line just inside a cage, which its sum breaks at the top left.
func cageShapes(c Constraint, cells []image.Point) scene.Scene {
	const inset, dash, start, figure, figureWidth = 1.0 / 12, 1.0 / 6, 0.06, 0.17, 0.13
	line := scene.Scene{scene.Stroke(scene.Small, thinLine, scene.Outline(cells, inset)...).Dashed(dash)}
	if c.Sum == 0 {
		return line
	}
	sum := strconv.Itoa(c.Sum)
	width := figureWidth * float64(len(sum))
	label := scene.Scene{
		scene.Fill(scene.Paper, scene.Box(start-thinLine, start-thinLine, width+3*thinLine, figure+3*thinLine)),
		scene.Text(scene.Clue, sum, scene.Pt(start+width/2, start+figure/2), figure),
	}
	return append(line, label.In(scene.Corner(cells[0]))...)
}

func cageLabel(r *Rules, c Constraint) string {
	if c.Sum == 0 {
		return fmt.Sprintf("Cage from %v, with no sum.", r.Cell(c.Cells[0]))
	}
	return fmt.Sprintf("Cage from %v, sum %d.", r.Cell(c.Cells[0]), c.Sum)
}
