// Cmd scores sudokuscan on folders of labelled pictures, and names each that falls short:
//
//	go run ./internal/lab/eval/cmd FOLDER...
package main

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/lab/eval"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) < 2 {
		log.Fatal("usage: go run ./internal/lab/eval/cmd FOLDER...")
	}
	scanner, err := sudokuscan.New(sudokuscan.Config{Workers: 1})
	if err != nil {
		log.Fatal(err)
	}
	for _, folder := range os.Args[1:] {
		counts, err := eval.Folder(context.Background(), scanner, folder, nil, os.Stderr)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%s: %v\n", folder, counts)
	}
}
