package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/pdfbook"
	"github.com/sudokuscan/sudokuscan/internal/picture"
	"github.com/sudokuscan/sudokuscan/internal/wording/english"
)

// This file decides which files an output may replace.

var (
	errIsInput    = errors.New("that is an input, which is never replaced")
	errIsForeign  = errors.New("a file of that name exists, and is no result of sudokuscan's; choose another name, or replace it with --force")
	errIsReadOnly = errors.New("that file is read-only; choose another name, or replace it with --force")
)

// mayReplace returns why a file must be left alone, if it must.
func (o *output) mayReplace(ctx context.Context, path string) error {
	info, _ := os.Stat(path) // writing tells what is wrong with a path
	switch {
	case o.inputs.holds(path):
		return errIsInput
	case o.force || info == nil || !info.Mode().IsRegular():
		return nil
	case info.Size() > 0 && !isResult(ctx, path):
		return errIsForeign
	case info.Mode().Perm()&0o200 == 0:
		return errIsReadOnly
	}
	return nil
}

// isResult reports whether a file has the signature that every output gets.
func isResult(ctx context.Context, path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }() // it was only read
	head, _ := io.ReadAll(io.LimitReader(file, picture.SignedHead))
	return picture.IsSigned(head) || strings.HasPrefix(string(head), "%PDF-") && pdfbook.IsSigned(ctx, file)
}

// parts matches what tells apart the drawings of one input, with the extension after it.
var parts = regexp.MustCompile(`(?i)(?:-(?:page|puzzle)\d+)?\.(?:jpe?g|png)$`)

// existing returns the files that the run may come to write, and that are there already.
func (o *output) existing() (paths []string) {
	if o.isPDF {
		return []string{o.path}
	}
	folder, extension, stems := o.path, "", map[string]bool{}
	if o.isFolder {
		for _, in := range o.inputs.all {
			stems[in.stem+"-"+o.suffix] = true
		}
	} else {
		folder, extension = filepath.Dir(o.path), filepath.Ext(o.path)
		stems[strings.TrimSuffix(filepath.Base(o.path), extension)] = true
	}
	entries, _ := os.ReadDir(folder) // each file is checked again when it is written
	for _, entry := range entries {
		name := entry.Name()
		if parts.MatchString(name) && strings.HasSuffix(name, extension) && (stems[parts.ReplaceAllString(name, "")] || stems[strings.TrimSuffix(name, filepath.Ext(name))]) {
			paths = append(paths, filepath.Join(folder, name))
		}
	}
	return paths
}

// claim refuses, before any work, an output that would replace somebody's file. The results of the same command
// are no inputs, where it finds them in a folder or has them named by a pattern such as *.jpg.
func (o *output) claim(ctx context.Context) error {
	for _, path := range o.existing() {
		if info, err := os.Stat(path); err == nil && o.inputs.holds(path) && len(o.inputs.all) > 1 && isResult(ctx, path) {
			o.inputs.all = slices.DeleteFunc(o.inputs.all, func(in *input) bool { return os.SameFile(in.info, info) && (in.inFolder || o.isFolder) })
		}
		if err := o.mayReplace(ctx, path); err != nil && filepath.Clean(o.path) == filepath.Clean(path) {
			return err
		} else if err != nil {
			return fmt.Errorf("%s: %w", english.Printable(path), err)
		}
	}
	o.inputs.nameOutputs()
	return nil
}
