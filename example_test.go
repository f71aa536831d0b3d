package sudokuscan_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"io"
	"iter"
	"log"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/draw"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/lab/manual"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver"
)

// The functions in this file hold the Go code of the docs, word for word.
func TestTheDocsShowCodeThatRuns(t *testing.T) {
	squeezed := func(code string) string { return strings.Join(strings.Fields(code), " ") }
	source, err := os.ReadFile("example_test.go")
	if err != nil {
		t.Fatal(err)
	}
	for _, block := range manual.Blocks(t, "go", "docs/*.md") {
		if !strings.Contains(squeezed(string(source)), squeezed(block.Code)) {
			t.Errorf("%s shows code that this file lacks:\n%s", block.Page, block.Code)
		}
	}
}

func readAndDraw(ctx context.Context, photo []byte) error {
	scanner, err := sudokuscan.New(sudokuscan.Config{})
	if err != nil {
		return err
	}
	defer scanner.Close()

	reading, err := scanner.Read(ctx, photo) // the bytes of a picture file or PDF
	if err != nil {
		return err
	}
	for _, game := range reading.Games {
		if game.Status == sudokuscan.Solved {
			fmt.Println(game.Solution)
		} else {
			fmt.Println(game.Advice.Text)
		}
	}
	solved, err := reading.Draw(ctx, sudokuscan.Drawing{}) // an *image.RGBA
	if err != nil {
		return err
	}
	return jpeg.Encode(io.Discard, solved, nil)
}

func Example() {
	photo, err := os.ReadFile("testdata/images/pencil.jpg")
	if err = errors.Join(err, readAndDraw(context.Background(), photo)); err != nil {
		panic(err)
	}
	// Output: 182369457654178923379425861467513289923786514518942736291834675746251398835697142
}

func follow(ctx context.Context, scanner *sudokuscan.Scanner, frames iter.Seq[image.Image]) error {
	tracker := scanner.NewTracker() // one for each camera
	for frame := range frames {     // any image.Image; skip to the newest if you fall behind
		seen, err := tracker.Track(ctx, frame)
		switch {
		case err != nil:
			return err
		case seen.Game == nil:
			fmt.Println(seen.Tip) // what would help, unless there is a seen.Refusal; seen.Place may hold the grid's outline
		default:
			fmt.Println(seen.Game.Solution) // sure, and to be drawn at seen.Place
		}
	}
	return nil
}

func ExampleTracker() {
	scanner, err := sudokuscan.New(sudokuscan.Config{})
	if err != nil {
		panic(err)
	}
	defer scanner.Close()
	file, err := os.ReadFile("testdata/images/newspaper.jpg")
	if err != nil {
		panic(err)
	}
	page, err := jpeg.Decode(bytes.NewReader(file))
	if err != nil {
		panic(err)
	}
	// A camera would give the frames. These pan across a photo.
	var frames []image.Image
	for i := range 3 {
		frame := image.NewRGBA(page.Bounds())
		draw.Draw(frame, frame.Rect, page, image.Pt(5*i, 0), draw.Src)
		frames = append(frames, frame)
	}
	if err := follow(context.Background(), scanner, slices.Values(frames)); err != nil {
		panic(err)
	}
	// Output:
	// steady
	// 491528763257643891863917524938274615176895432524361978342786159789152346615439287
	// 491528763257643891863917524938274615176895432524361978342786159789152346615439287
}

func Example_search() {
	ctx := context.Background()
	r, err := rules.Description{Size: 4, Diagonals: true}.Rules()
	if err != nil {
		log.Fatal(err)
	}
	givens, err := rules.ParseDigits("123.3...........")
	if err != nil {
		log.Fatal(err)
	}
	solution, outcome, err := solver.Search(ctx, r, givens) // outcome is solver.None, One or Several
	fmt.Println(solution, outcome == solver.One, err)
	// Output: 1234341243212143 true <nil>
}

// TestTheCallsOfTheLibrarysPage takes its table row by row.
func TestTheCallsOfTheLibrarysPage(t *testing.T) {
	ctx, scanner, photo := t.Context(), newScanner(t), must(os.ReadFile("testdata/images/pencil.jpg"))
	reading := must(scanner.Read(ctx, photo))
	game, img := reading.Games[0], must(reading.Draw(ctx, sudokuscan.Drawing{Show: sudokuscan.ShowNothing}))
	for name, other := range map[string]*sudokuscan.Reading{
		"WithCorners": must(scanner.Read(ctx, photo, sudokuscan.WithCorners(game.Place.Corners()))),
		"ReadImage":   must(scanner.ReadImage(ctx, img)),
		"WithPage":    must(scanner.Read(ctx, photo, sudokuscan.WithPage(1))),
		"ReadPage":    must(scanner.ReadPage(ctx, must(sudokuscan.OpenBook(ctx, photo)), 1)),
		"WithRules":   must(scanner.Read(ctx, photo, sudokuscan.WithRules(rules.Classic()))),
	} {
		if !slices.Equal(other.Games[0].Solution, game.Solution) || other.LeftOut != nil {
			t.Errorf("%s gives %v", name, other.Games[0].Solution)
		}
	}
	if got := must(scanner.Read(ctx, photo, sudokuscan.WithGroups(rules.Diagonal))).Games[0]; len(got.Rules.OfKind(rules.Diagonal)) != 2 {
		t.Errorf("WithGroups gives a %s", got.Rules.Title())
	}

	mistake := game.Mistakes[0]
	edited := must(must(game.Edit(sudokuscan.Edit{Action: sudokuscan.Erase, Cell: mistake})).Solve(ctx))
	game.Entries[game.Rules.Index(mistake)], game.Uncertain = 0, nil
	game = must(game.Solve(ctx))
	if reading.Games[0] = game; game.Mistakes != nil || !slices.Equal(edited.Read(), game.Read()) {
		t.Errorf("after the correction the mistakes are %v, and an edit gives %v", game.Mistakes, edited.Read())
	}
	if hint := must(game.Hint(ctx)); hint.Nudge().Text == "" || hint.Text != must(game.Walkthrough(ctx))[0].Text {
		t.Errorf("the hint is %+v", hint)
	}
	if must(game.Difficulty(ctx)) == "" || must(game.Rating(ctx)).Hardest == "" {
		t.Error("the game is not rated")
	}
	before := slices.Clone(img.Pix)
	if err := game.Draw(ctx, img, sudokuscan.ShowMistakes); err != nil || slices.Equal(img.Pix, before) {
		t.Errorf("the correction is not drawn: %v", err)
	}
	must(reading.Draw(ctx, sudokuscan.Drawing{Show: sudokuscan.ShowHint}))
	must(game.Print(ctx, sudokuscan.ShowSolution))
	_, err := scanner.Read(ctx, photo[:2000])
	if failure, ok := errors.AsType[*sudokuscan.Error](err); !ok || failure.Code != sudokuscan.CorruptInput {
		t.Errorf("a file that is cut off gives %v", err)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func ExampleGame_Solve() {
	plain, _ := rules.Boxes(2, 2)
	killer, err := plain.With(
		rules.Group{Kind: rules.Cage, Cells: []int{0, 1}, Sum: 3},
		rules.Group{Kind: rules.Cage, Cells: []int{2, 6}, Sum: 4},
	)
	if err != nil {
		panic(err)
	}
	givens, _ := rules.ParseDigits(".....4..2.4..3..")
	game, err := sudokuscan.Game{Rules: killer, Givens: givens}.Solve(context.Background())
	if err != nil {
		panic(err)
	}
	fmt.Println(game.Status, game.Solution)
	// Output: solved 1234341221434321
}
