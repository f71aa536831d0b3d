package vision_test

import (
	"image"
	"slices"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/vision"
)

func TestTheLargestPlanOfBlankPaperIsAllPaper(t *testing.T) {
	img := image.NewRGBA(image.Rect(0, 0, 400, 400))
	for i := range img.Pix {
		img.Pix[i] = 240
	}
	plan := vision.NewPicture(img).Plan(geometry.FlatMesh(geometry.QuadOfBox(img.Rect.Inset(40)), 16).Grown(1), evidence.FinePlanCell)
	if lowest, highest := slices.Min(plan.Pix), slices.Max(plan.Pix); lowest != evidence.PaperLevel || highest != evidence.PaperLevel {
		t.Errorf("its tones go from %d to %d", lowest, highest)
	}
}
