package rules

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/wording/english"
)

// Names are the rules that a person says a puzzle has, as in "diagonal,killer". With none, it keeps its own.
type Names []string

const autoName, classicName = "auto", "classic"

func (e *kindEntry) optionName() string { return strings.ToLower(e.title) }

// KnownNames lists what [ParseNames] takes.
func KnownNames() []string {
	known := []string{autoName, classicName}
	for i := range kinds {
		if kinds[i].title != "" {
			known = append(known, kinds[i].optionName())
		}
	}
	return known
}

// ParseNames reads names that are joined by commas.
func ParseNames(text string) (Names, error) {
	names := strings.Split(strings.ToLower(strings.ReplaceAll(text, " ", "")), ",")
	for _, name := range names {
		if !slices.Contains(KnownNames(), name) || name == autoName && len(names) > 1 {
			return nil, fmt.Errorf("the rules are %s, or any of %s, joined by commas", autoName, english.List(KnownNames()[1:]))
		}
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == autoName }), nil
}

// NamesInTitle returns the kinds that a [Rules.Title] names, or nil if the text is no title.
func NamesInTitle(text string) (names Names) {
	if text = strings.ToLower(text); !strings.HasSuffix(text, "doku") {
		return nil
	}
	for word := range strings.FieldsSeq(text) {
		switch isKind := slices.ContainsFunc(kinds, func(e kindEntry) bool { return e.optionName() == word }); {
		case isKind:
			names = append(names, word)
		case !strings.EqualFold(word, noun) && !strings.Contains(word, "×"):
			return nil
		}
	}
	return names
}

// Classic reports whether a 9×9 grid with no rules but the named ones is asked for.
func (names Names) Classic() bool { return slices.Contains(names, classicName) }

// Kinds returns the kinds of constraint that are named.
func (names Names) Kinds() (named []Kind) {
	for i := range kinds {
		if slices.Contains(names, kinds[i].optionName()) {
			named = append(named, kinds[i].kind)
		}
	}
	return named
}

// Unfixed returns what the named rules need that no name can tell, such as "cages".
func (names Names) Unfixed() (needed []string) {
	for _, kind := range names.Kinds() {
		if kind.entry().fixed == nil {
			needed = append(needed, english.Plural(string(kind)))
		}
	}
	return needed
}

// Apply returns a puzzle's own rules with the named ones added. Some, such as
// cages, cannot be told by a name, so the puzzle must have them already.
func (names Names) Apply(r *Rules) (_ *Rules, err error) {
	if len(names) == 0 {
		return r, nil
	}
	if names.Classic() && r.size != ClassicSize {
		return nil, fmt.Errorf("the puzzle is %d×%[1]d, but the classic rules were asked for, which are 9×9", r.size)
	}
	for i := 0; i < len(kinds) && err == nil; i++ {
		e := &kinds[i]
		switch named := slices.Contains(names, e.optionName()); {
		case e.title == "" || named == r.Has(e.kind):
		case named && e.fixed == nil:
			err = fmt.Errorf(`a %s needs its %ss; give the puzzle as JSON, with "%[2]ss" in its "rules"`, e.title, e.kind)
		case named:
			r, err = r.withFixed(e)
		case names.Classic():
			err = errors.New("the puzzle states further rules, but the classic ones were asked for")
		}
	}
	return r, err
}

func (r *Rules) withFixed(e *kindEntry) (*Rules, error) {
	all, err := e.fixed(r)
	if err != nil {
		return nil, err
	}
	return r.With(all...)
}
