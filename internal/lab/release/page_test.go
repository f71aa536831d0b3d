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
		r := s.send(t, words)
		page, err := html.Parse(bytes.NewReader(r.body))
		if err != nil {
			t.Fatal(err)
		}
		return []string{fmt.Sprint("status ", r.status), "game|" + toJSON(gameOn(t, page))}
	})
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
		case attribute(n, "name") == "mode" && slices.ContainsFunc(n.Attr, func(a html.Attribute) bool { return a.Key == "checked" }):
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

func textOf(n *html.Node) string {
	var text strings.Builder
	for child := range n.Descendants() {
		if child.Type == html.TextNode {
			text.WriteString(child.Data)
		}
	}
	return strings.TrimSpace(text.String())
}
