package evidence

import "testing"

func TestACellStaysOnItsMarkThoughTheClearestPictureHadNoMarksRead(t *testing.T) {
	var clearest, other Cell
	clearest.Likelihood[5], other.Likelihood[5], other.OnMark = 1, 1, true
	if !Average([]*Cell{&clearest, &other}, []float64{1, 0.2}).OnMark {
		t.Error("the mark is forgotten")
	}
	if Average([]*Cell{&clearest, &clearest}, []float64{1, 0.2}).OnMark {
		t.Error("a mark is made up")
	}
}
