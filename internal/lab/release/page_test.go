package release

import (
	"bytes"
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"
)

func TestPage(t *testing.T) {
	t.Parallel()
	s := serve(t)
	replay(t, "page", func(t *testing.T, words []string) []string {
		status, page := s.open(t, words)
		if ask := askingForTheDigit(page); ask != nil {
			_, page = s.open(t, ask)
		}
		return []string{fmt.Sprint("status ", status), "game|" + toJSON(gameOn(t, page))}
	})
}

func (s server) open(t *testing.T, words []string) (status int, page *html.Node) {
	r := s.send(t, words)
	page, err := html.Parse(bytes.NewReader(r.body))
	if err != nil {
		t.Fatal(err)
	}
	return r.status, page
}

// askingForTheDigit returns the call of the button that leads to a hint's digit, or nil if the page has none.
func askingForTheDigit(page *html.Node) []string {
	words := []string{"POST", "/"}
	for n := range page.Descendants() {
		name, value := attribute(n, "name"), attribute(n, "value")
		if attribute(n, "type") == "hidden" || name == "cell" || name == "mode" && isChecked(n) || name == "turn" && value == "digit" {
			words = append(words, name+"="+value)
		}
	}
	if !slices.Contains(words, "turn=digit") {
		return nil
	}
	return words
}

func isChecked(n *html.Node) bool {
	return slices.ContainsFunc(n.Attr, func(a html.Attribute) bool { return a.Key == "checked" })
}

// cellClasses are the ways in which a cell stands out that a link decides.
var cellClasses = []string{"entry", "doubt", "mistake", "clash", "next"}

// gameOn returns what a page says about its game, whatever the page looks like.
func gameOn(t *testing.T, page *html.Node) map[string]string {
	game := map[string]string{}
	for _, class := range cellClasses {
		game[class] = ""
	}
	for n := range page.Descendants() {
		switch {
		case attribute(n, "name") == "mode" && isChecked(n):
			game["mode"] = attribute(n, "value")
		case attribute(n, "name") == "cell":
			game["written"] += cmp.Or(attribute(n, "value"), ".")
		case attribute(n, "data-cell") != "":
			game["answers"] += cmp.Or(textOf(n), ".")
			for class := range strings.FieldsSeq(attribute(n, "class")) {
				if slices.Contains(cellClasses, class) {
					game[class] = strings.TrimSpace(game[class] + " " + attribute(n, "data-cell"))
				}
			}
		case attribute(n, "id") == "link":
			link, err := url.Parse(attribute(n, "href"))
			if err != nil {
				t.Fatal(err)
			}
			for name, values := range link.Query() {
				game["link "+name] = values[0]
			}
		case n.Type == html.ElementNode && n.Data == "h1":
			game["headline"] = textOf(n)
		}
	}
	if game["link clues"] == "" {
		delete(game, "headline") // without a game it is only a greeting
	}
	return game
}

func attribute(n *html.Node, key string) string {
	for _, a := range n.Attr {
		if a.Key == key {
			return a.Val
		}
	}
	return ""
}

// textOf leaves out pencil marks, which the release did not show.
func textOf(n *html.Node) string {
	var text strings.Builder
	for child := range n.Descendants() {
		if child.Type == html.TextNode && child.Parent.Data != "i" {
			text.WriteString(child.Data)
		}
	}
	return strings.TrimSpace(text.String())
}
