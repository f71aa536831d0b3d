package svg

import (
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/scene"
)

func TestShapesBecomeElements(t *testing.T) {
	got := PictureOf(scene.Figure{Corner: scene.Pt(-0.5, 0), Width: 2, Height: 1, Scene: scene.Scene{
		scene.Fill(scene.Marker, scene.Path{{}, {X: 1}, {Y: 1}}).Faded(0.75),
		scene.Stroke(scene.Blue, 0.05, scene.Path{{}, {X: 1}}).Dashed(0.5),
		scene.Text(scene.Clue, "<8>", scene.Middle, 0.37),
	}})
	want := `<path class="ink-marker" d="M 0 0 100 0 0 100" fill="currentColor" opacity="0.25"></path>` +
		`<path class="ink-blue" d="M 0 0 100 0" fill="none" stroke="currentColor" stroke-width="5" stroke-dasharray="30 20" stroke-dashoffset="15"></path>` +
		`<text class="ink-clue" x="50" y="68.5" font-size="50" text-anchor="middle" fill="currentColor">&lt;8&gt;</text>`
	if got.ViewBox != "-50 0 200 100" || string(got.Elements) != want {
		t.Errorf("got %+v", got)
	}
}
