package scene

import (
	"os"
	"regexp"
	"testing"
)

func TestThePageColoursEveryInk(t *testing.T) {
	styles, err := os.ReadFile("../../web/assets/scene.css")
	if err != nil {
		t.Fatal(err)
	}
	for ink := range shades {
		if !regexp.MustCompile(`\.ink-` + string(ink) + `\b`).Match(styles) {
			t.Errorf("the page has no colour for %s", ink)
		}
	}
}
