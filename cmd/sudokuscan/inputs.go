package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/wording/english"
	"github.com/sudokuscan/sudokuscan/notation"
)

// standardStream stands for standard input or output in place of a path.
const standardStream = "-"

// An input is a file, standard input, or a puzzle typed as an argument.
type input struct {
	name     string // as it was given
	typed    bool
	inFolder bool        // it was not named itself
	info     fs.FileInfo // nil if there is no file behind it
	err      error       // why it cannot be opened
	index    int         // among the inputs
	stem     string      // starts the names of its output files, and is unique among the inputs
}

func (in *input) label() string {
	switch {
	case in.typed:
		return fmt.Sprintf("%.12s…", english.Printable(in.name))
	case in.name == standardStream:
		return "standard input"
	}
	return english.Printable(in.name)
}

func (in *input) open(stdin io.Reader) (io.ReadCloser, error) {
	switch {
	case in.err != nil:
		return nil, in.err
	case in.typed:
		return io.NopCloser(strings.NewReader(in.name)), nil
	case in.name == standardStream:
		return io.NopCloser(stdin), nil
	}
	return os.Open(in.name)
}

// size returns the length of a regular file, and otherwise 0.
func (in *input) size() int64 {
	if in.info == nil || !in.info.Mode().IsRegular() {
		return 0
	}
	return in.info.Size()
}

// An inputList is the arguments with their folders opened up. It is complete
// before any work starts, so that no output can replace a later input.
type inputList struct {
	all       []*input
	hasFolder bool
	outputs   []fs.FileInfo // folders that this run writes into
	links     []string      // to folders, which are not followed since they may lead in a circle
}

func listInputs(args []string, stdin io.Reader, outputFolders ...string) *inputList {
	list := &inputList{}
	for _, folder := range outputFolders {
		if info, err := os.Stat(folder); err == nil {
			list.outputs = append(list.outputs, info)
		}
	}
	if len(args) == 0 {
		args = []string{standardStream}
	}
	for _, arg := range args {
		list.addArgument(arg, stdin)
	}
	list.nameOutputs()
	return list
}

func (l *inputList) addArgument(arg string, stdin io.Reader) {
	in := &input{name: arg}
	if arg != standardStream {
		in.info, in.err = os.Stat(arg)
	} else if file, ok := stdin.(*os.File); ok {
		in.info, in.err = file.Stat()
	}
	switch {
	case in.err != nil && looksTyped(arg):
		in.typed, in.err = true, nil
	case in.info != nil && in.info.IsDir() && arg != standardStream:
		l.hasFolder = true
		before := len(l.all)
		if l.addFolder(arg); len(l.all) > before {
			return
		}
		in.err = errors.New("the folder holds no files")
	}
	l.all = append(l.all, in)
}

// looksTyped reports whether an argument that names no file is meant as a puzzle.
func looksTyped(arg string) bool {
	const longestName = 20                                              // that is likelier a missing file than a faulty puzzle
	puzzle, err := notation.NewDecoder(strings.NewReader(arg)).Decode() // a faulty puzzle has a format too
	return puzzle.Format != "" && (err == nil || len(arg) > longestName)
}

// addFolder adds the files in and below a folder, in order of name. It leaves
// out hidden files, links to folders, and the results of an earlier run.
func (l *inputList) addFolder(folder string) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		l.all = append(l.all, &input{name: folder, err: err})
	}
	for _, entry := range entries {
		// filepath.Join would tidy the path, which is reported as it was given.
		path := strings.TrimSuffix(folder, string(filepath.Separator)) + string(filepath.Separator) + entry.Name()
		info, err := os.Stat(path)
		switch {
		case strings.HasPrefix(entry.Name(), "."):
		case err != nil || info.Mode().IsRegular():
			l.all = append(l.all, &input{name: path, inFolder: true, info: info, err: err})
		case entry.IsDir() && !slices.ContainsFunc(l.outputs, func(output fs.FileInfo) bool { return os.SameFile(output, info) }):
			l.addFolder(path)
		case info.IsDir() && !entry.IsDir():
			l.links = append(l.links, path)
		}
	}
}

// nameOutputs numbers inputs with the same base name: photo, photo-2, photo-3.
// Case is ignored, as some file systems ignore it.
func (l *inputList) nameOutputs() {
	uses := map[string]int{}
	for i, in := range l.all {
		base := "puzzle"
		if !in.typed && in.name != standardStream {
			base = strings.TrimSuffix(filepath.Base(in.name), filepath.Ext(in.name))
			base = strings.ToValidUTF8(base[:min(len(base), 180)], "") // leaves room for the suffixes
		}
		in.index, in.stem = i, base
		for uses[strings.ToLower(in.stem)] > 0 {
			uses[strings.ToLower(base)]++
			in.stem = fmt.Sprint(base, "-", uses[strings.ToLower(base)])
		}
		uses[strings.ToLower(in.stem)] = 1
	}
}

// holds reports whether path leads to one of the inputs, by any name or link.
func (l *inputList) holds(path string) bool {
	info, err := os.Stat(path)
	return err == nil && slices.ContainsFunc(l.all, func(in *input) bool { return os.SameFile(in.info, info) })
}
