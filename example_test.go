package sudokuscan_test

import (
	"context"
	"fmt"
	"image/jpeg"
	"io"
	"os"

	"github.com/sudokuscan/sudokuscan"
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
	result, err := scanner.Scan(context.Background(), photo)
	if err != nil {
		panic(err)
	}
	for _, puzzle := range result.Puzzles {
		fmt.Println(puzzle.Status, "with mistakes in", puzzle.Mistakes)
		fmt.Println(puzzle.Solution)
	}

	solved, err := result.Draw(context.Background(), sudokuscan.Drawing{})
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
