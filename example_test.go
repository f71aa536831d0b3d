package sudokuscan_test

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/draw"
	"image/jpeg"
	"io"
	"os"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/rules"
)

func Example() {
	scanner, err := sudokuscan.New(sudokuscan.Config{})
	if err != nil {
		panic(err)
	}
	defer scanner.Close()

	photo, err := os.ReadFile("testdata/images/pencil.jpg")
	if err != nil {
		panic(err)
	}
	reading, err := scanner.Read(context.Background(), photo)
	if err != nil {
		panic(err)
	}
	for _, game := range reading.Games {
		fmt.Println(game.Status, "with mistakes in", game.Mistakes)
		fmt.Println(game.Solution)
	}

	solved, err := reading.Draw(context.Background(), sudokuscan.Drawing{})
	if err != nil {
		panic(err)
	}
	if err := jpeg.Encode(io.Discard, solved, nil); err != nil {
		panic(err)
	}
	// Output:
	// solved with mistakes in [r6c8]
	// 182369457654178923379425861467513289923786514518942736291834675746251398835697142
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

	tracker := scanner.NewTracker()
	for i := range 3 {
		// A camera would give the frames. These pan across a photo.
		frame := image.NewRGBA(page.Bounds())
		draw.Draw(frame, frame.Rect, page, image.Pt(5*i, 0), draw.Src)

		seen, err := tracker.Track(context.Background(), frame)
		switch {
		case err != nil:
			panic(err)
		case seen.Game == nil:
			fmt.Println("tip:", seen.Tip)
		default: // draw the digits at seen.Place
			fmt.Println(seen.Game.Solution)
		}
	}
	// Output:
	// tip: steady
	// 491528763257643891863917524938274615176895432524361978342786159789152346615439287
	// 491528763257643891863917524938274615176895432524361978342786159789152346615439287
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
