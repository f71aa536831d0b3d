package rules

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/wording/english"
)

// Names are the rules that a person says a puzzle has, as in "diagonal,killer". With none, it keeps its own.
type Names []string

// The names that are no kind. The last says of each mark that a puzzle has that every instance is shown.
const autoName, classicName, allShownName = "auto", "classic", "all-shown"

func (e *kindEntry) optionName() string { return cmp.Or(e.option, string(e.kind)) }

// KnownNames lists what [ParseNames] takes.
func KnownNames() []string {
	known := []string{autoName, classicName}
	for i := range kinds {
		if kinds[i].option != "" {
			known = append(known, kinds[i].option)
		}
	}
	return append(known, allShownName)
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
		isLayout := word == otherLayout || slices.ContainsFunc(Layouts(), func(l Layout) bool { return strings.EqualFold(l.Name, word) })
		switch i := slices.IndexFunc(kinds, func(e kindEntry) bool { return strings.EqualFold(e.title, word) }); {
		case i >= 0:
			names = append(names, kinds[i].optionName())
		case !strings.EqualFold(word, noun) && !strings.Contains(word, "×") && !isLayout:
			return nil
		}
	}
	return names
}

// Classic reports whether a 9×9 grid with no rules but the named ones is asked for.
func (names Names) Classic() bool { return slices.Contains(names, classicName) }

// AllShown reports whether every instance of the puzzle's dots and letters is said to be shown.
func (names Names) AllShown() bool { return slices.Contains(names, allShownName) }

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
			needed = append(needed, english.Plural(kind.Noun()))
		}
	}
	return needed
}

// Apply returns a puzzle's own rules with the named ones added. Some, such as
// cages, cannot be told by a name, so the puzzle must have them already.
func (names Names) Apply(r *Rules) (_ *Rules, err error) {
	switch {
	case len(names) == 0:
		return r, nil
	case names.Classic() && (r.size != ClassicSize || r.Overlaps()):
		return nil, fmt.Errorf("the puzzle is %d×%d, but the classic rules were asked for, which are 9×9", r.height, r.width)
	case names.AllShown():
		if names, err = names.withAllShown(r); err != nil {
			return nil, err
		}
	}
	for i := 0; i < len(kinds) && err == nil; i++ {
		e := &kinds[i]
		switch named := slices.Contains(names, e.optionName()); {
		case e.title == "" || named == r.Has(e.kind):
		case named && e.fixed != nil:
			r, err = r.withFixed(e)
		case named && !slices.ContainsFunc(r.constraints, func(c Constraint) bool { return c.Kind.entry().title == e.title }):
			err = e.lacking()
		case !named && names.Classic():
			err = errors.New("the puzzle states further rules, but the classic ones were asked for")
		}
	}
	return r, err
}

func (e *kindEntry) lacking() error {
	if e.statement == "" {
		return fmt.Errorf(`a %s needs its %ss; give the puzzle as JSON, with "%[2]ss" in its "rules"`, e.title, e.kind)
	}
	return fmt.Errorf(`%s puzzle needs its marks; give it as JSON, with "constraints" in its "rules"`, english.A(e.title))
}

func (names Names) withAllShown(r *Rules) (Names, error) {
	with := slices.Clip(names)
	for _, shown := range shownKinds {
		if r.Has(shown.mark) {
			with = append(with, shown.absence.entry().optionName())
		}
	}
	if len(with) == len(names) {
		return nil, errors.New("all-shown is for dots, X and V, and the puzzle has none; for no consecutive neighbours, use nonconsecutive")
	}
	return with, nil
}

func (r *Rules) withFixed(e *kindEntry) (*Rules, error) {
	all, err := e.fixed(r)
	if err != nil {
		return nil, err
	}
	return r.With(all...)
}
