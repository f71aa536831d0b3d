package sudokupad

import (
	"errors"
	"math/bits"
	"slices"
	"strings"
	"unicode/utf16"
)

const (
	base64Figures = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
	// mostUnpacked is the length of a puzzle's JSON, in UTF-16 units, as for any other.
	mostUnpacked = 1 << 20
)

// The codes of lz-string that stand for no earlier phrase.
const (
	newByte = iota
	newUnit
	endOfText
	firstPhrase
)

// unpack is lz-string's decompressFromBase64. That of the library which packs is not used: it has no limit, so that a link
// of 60 KB can take gigabytes, and it fills a global map without a lock.
func unpack(packed string) (string, error) {
	var text []uint16
	var last [2]int
	in, phrases := bitReader{figures: strings.TrimRight(packed, "=")}, [][2]int{firstPhrase - 1: {}} // each is a stretch of the text
	for !in.failed && len(text) <= mostUnpacked {
		start := len(text)
		if start > 0 { // the last phrase, and the first unit of this one
			phrases = append(phrases, [2]int{last[0], last[1] + 1})
		}
		switch code := in.read(bits.Len(uint(len(phrases) - 1))); {
		case code == endOfText && !in.failed:
			return string(utf16.Decode(text)), nil
		case code == newByte, code == newUnit: // it comes before that one
			text = append(text, uint16(in.read(8<<code)))
			phrases = slices.Insert(phrases, len(phrases)-min(start, 1), [2]int{start, start + 1})
		case code >= len(phrases):
			in.failed = true
		default:
			for i := phrases[code][0]; i < phrases[code][1]; i++ {
				text = append(text, text[i])
			}
		}
		last = [2]int{start, len(text)}
	}
	if in.failed {
		return "", ErrDamaged
	}
	return "", errors.New("has a link whose puzzle is longer than 1 MiB")
}

// A bitReader takes the bits of each figure from the highest.
type bitReader struct {
	figures string
	at      int
	failed  bool
}

// read returns a number of some bits, the lowest first.
func (r *bitReader) read(count int) (number int) {
	const bitsEach = 6
	for bit := range count {
		figure := -1
		if r.at < bitsEach*len(r.figures) {
			figure = strings.IndexByte(base64Figures, r.figures[r.at/bitsEach])
		}
		if r.failed = r.failed || figure < 0; r.failed {
			return endOfText
		}
		number |= figure >> (bitsEach - 1 - r.at%bitsEach) & 1 << bit
		r.at++
	}
	return number
}
