package picture

import (
	"errors"
	"fmt"
	"io"
)

// Kind says why a file was refused.
type Kind int

// The reasons to refuse a file.
const (
	Unsupported Kind = iota + 1 // no picture, or a sound one of a kind that is not read
	Corrupt                     // damaged or cut off
	TooLarge                    // past a limit on bytes, pixels or pages
	Unreadable                  // sound but closed to us, as an encrypted PDF is
)

// An Error is a fault of the file. Its message names the cause and the remedy.
type Error struct {
	Kind    Kind
	Message string
}

func (e *Error) Error() string { return e.Message }

func refuse(kind Kind, message string, args ...any) *Error {
	return &Error{Kind: kind, Message: fmt.Sprintf(message, args...)}
}

// An unsupportedError names a feature of a format that its decoder lacks.
type unsupportedError string

func (e unsupportedError) Error() string { return string(e) }

// explain turns a decoder's complaint about a file into words for its owner.
func explain(formatName string, err error) *Error {
	if known, ok := errors.AsType[*Error](err); ok {
		return known
	}
	if feature, ok := errors.AsType[unsupportedError](err); ok {
		return refuse(Unsupported, "this kind of %s is not supported (%s); save it as an ordinary JPEG or PNG", formatName, feature)
	}
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		return refuse(Corrupt, "the %s file is cut off; copy or download it again", formatName)
	}
	return refuse(Corrupt, "the %s file is damaged (%v); copy or save it again", formatName, err)
}
