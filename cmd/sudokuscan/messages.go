package main

import (
	"errors"
	"io/fs"
	"os"
	"strconv"
	"strings"
	"unicode"
)

// cause returns an error's message without the operation and path that package
// os adds, since the messages name the file in their own way.
func cause(err error) string {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err.Error()
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err.Error()
	}
	return err.Error()
}

// printable escapes the characters with which a file's name could break a line
// or control a terminal.
func printable(text string) string {
	var safe strings.Builder
	for _, char := range text {
		if unicode.IsGraphic(char) {
			safe.WriteRune(char)
		} else {
			safe.WriteString(strings.Trim(strconv.QuoteRune(char), "'"))
		}
	}
	return safe.String()
}
