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
	// solved with mistakes in [r1c9]
	// 895217346167394825342685719584973162716428593923561487638159274479832651251746938
}
