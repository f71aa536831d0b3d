package main

import (
	"errors"
	"io/fs"
	"os"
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
