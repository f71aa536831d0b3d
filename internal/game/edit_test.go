package game_test

import (
	"cmp"
	"encoding/json"
	"net/url"
	"os"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/codec/link"
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/rules"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// The cases have their games as links. The page's script is held to the same ones.
func TestEdits(t *testing.T) {
	var cases []struct {
		Name, Before, After string
		Edit                struct {
			Action       game.Action
			Cell, Sum    int
			Digit, Notes string
			Playing      bool
		}
	}
	if err := json.Unmarshal(must(os.ReadFile("testdata/edits.json")), &cases); err != nil {
		t.Fatal(err)
	}
	for _, c := range cases {
		before := must(link.Parse(must(url.ParseQuery(c.Before))))
		edit := game.Edit{
			Action: c.Edit.Action, Cell: before.Rules.Cell(c.Edit.Cell), Digit: must(rules.ParseDigits(cmp.Or(c.Edit.Digit, "0")))[0],
			Playing: c.Edit.Playing, Sum: c.Edit.Sum, Notes: must(link.ParseSets(before.Rules, c.Edit.Notes)),
		}
		if after, err := before.Edit(edit); err != nil {
			t.Errorf("%s: %v", c.Name, err)
		} else if got := link.Address(&after, ""); got != "/?"+c.After {
			t.Errorf("%s: got %s, want %s", c.Name, got, c.After)
		}
		if got := link.Address(&before, ""); got != "/?"+c.Before {
			t.Errorf("%s: the game that was edited became %s", c.Name, got)
		}
	}
}
