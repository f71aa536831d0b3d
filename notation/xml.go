package notation

import (
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/codec/jsoncodec"
	"github.com/sudokuscan/sudokuscan/internal/codec/lexer"
	"github.com/sudokuscan/sudokuscan/internal/codec/source"
	"github.com/sudokuscan/sudokuscan/rules"
)

// An xmlDocument is read a token at a time, since it may hold any number of games.
type xmlDocument struct {
	lines   *source.Passage
	parser  *xml.Decoder
	depth   int
	element string // the last that was opened
}

var xmlStart = regexp.MustCompile(`^\s*<(?:\?xml|opensudoku2?)\b`)

// gameAttributes hold the cells of a game, in Open Sudoku and in Open Sudoku 2.
var gameAttributes = []string{"data", "cells_data"}

// takeXML reports whether a line starts an XML document, and if so opens it.
func (d *Decoder) takeXML(raw []byte) bool {
	if !xmlStart.Match(raw) {
		return false
	}
	d.endPuzzle()
	lines := &source.Passage{Source: d.source, Text: raw}
	d.xml = &xmlDocument{lines: lines, parser: xml.NewDecoder(lines)}
	d.xml.parser.Strict = false
	d.xml.parser.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil } // the source has decoded it
	return true
}

func (d *Decoder) readXMLToken() {
	doc := d.xml
	doc.lines.Budget = source.MaxGame
	token, err := doc.parser.RawToken()
	if err != nil {
		d.refuseXML(err)
		return
	}
	switch token := token.(type) {
	case xml.StartElement:
		doc.depth, doc.element = doc.depth+1, token.Name.Local
		for _, attribute := range token.Attr {
			d.takeXMLValue(attribute.Name.Local, attribute.Value, doc.element == "game" && slices.Contains(gameAttributes, attribute.Name.Local))
		}
	case xml.CharData:
		d.takeXMLValue(doc.element, string(token), false)
	case xml.EndElement:
		if doc.depth--; doc.depth <= 0 {
			doc.lines.StopAt(doc.parser.InputOffset())
			d.xml, d.list.open = nil, false
		}
	}
}

func (d *Decoder) refuseXML(err error) {
	reason := "it is cut off"
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		reason = syntax.Msg
	} else if !errors.Is(err, io.EOF) {
		reason = err.Error()
	}
	d.emit(Sheet{Format: Line, Line: d.lineNumber()}, lexer.FaultAt(d.lineNumber(), "has XML that cannot be read: %s", reason))
	d.xml, d.list.open = nil, false
}

// takeXMLValue takes OpenSudoku's game whatever it holds, and any other value if it is a puzzle.
func (d *Decoder) takeXMLValue(name, value string, isGame bool) {
	l := lexer.Line{Kind: lexer.WholePuzzle}
	switch value = strings.TrimSpace(value); {
	case len(value) > source.MaxLine:
		if l.Problem = "has a game that is longer than 64 KiB"; !isGame {
			return
		}
	case isGame && strings.HasPrefix(value, "version:"):
		addSavedGame(&l, value)
	case isGame:
		l.AddChars(value)
	case len(value) != rules.ClassicCells || l.AddChars(value) > 0 || jsoncodec.SolutionKey.MatchString(strings.ToLower(name)):
		return
	}
	l.Number = d.lineNumber()
	d.takeListed(&l)
}

// savedFields is how many fields a cell has in each version of OpenSudoku's saved
// games. The first is its digit, the second its marks, from version 4 the third its centre marks, and the last says whether it can be edited.
var savedFields = map[string]int{"1": 3, "2": 3, "3": 3, "4": 4, "5": 5}

// addSavedGame reads "version: 1", and then fields that each end with a bar.
func addSavedGame(l *lexer.Line, data string) {
	words := strings.FieldsFunc(strings.TrimPrefix(data, "version:"), func(char rune) bool { return char == '|' || char <= ' ' })
	if len(words) == 0 || savedFields[words[0]] == 0 || (len(words)-1)%savedFields[words[0]] != 0 {
		l.Complain("has a saved game that is damaged, or of a version above 5")
		return
	}
	for fields := range slices.Chunk(words[1:], savedFields[words[0]]) {
		l.AddField(fields[0])
		c := &l.Cells[l.Count()-1]
		c.Entry = c.HasDigit() && fields[len(fields)-1] == "1"
		if bits, err := strconv.ParseUint(fields[1], 10, rules.ClassicSize); err == nil && words[0] != "1" {
			c.Marks = rules.Set(bits)
		} else if digits, err := rules.ParseDigits(strings.ReplaceAll(fields[1], ",", "")); err == nil && !slices.Contains(digits, 0) {
			c.Marks = rules.SetOf(digits...)
		}
		if bits, err := strconv.ParseUint(fields[2], 10, rules.ClassicSize); err == nil && len(fields) > 3 {
			c.Marks |= rules.Set(bits)
		}
	}
}
