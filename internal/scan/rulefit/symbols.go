package rulefit

import (
	"cmp"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/stats"
	"github.com/sudokuscan/sudokuscan/rules"
)

// The symbols that a page may have, besides those that package rules names.
const (
	letters         = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	persian, arabic = "۱۲۳۴۵۶۷۸۹", "١٢٣٤٥٦٧٨٩"
	chinese         = "一二三四五六七八九"
	unseenLetter    = '?' // of a word, if no clue has it
)

// lookAlikes are what a symbol may be read as, and be none the worse for it.
var lookAlikes = map[rune]string{
	'O': "0", '0': "O", 'I': "1", '1': "I",
	'۱': "I1", '۴': "٤", '۵': "٥", '۶': "٦", '۷': "V", '۸': "A", '۹': "9",
	'١': "I1", '٤': "۴", '٥': "۵0O", '٦': "۶7", '٧': "V", '٨': "A", '٩': "9",
}

// An Alphabet is the symbols of a grid that has others than 1 to 9.
type Alphabet struct {
	Symbols rules.Symbols
	spelt   [][]rune                         // from the digit 1
	uses    [evidence.CharacterCount]float64 // about how many of the grid's texts plainly end in each character
}

// IsChinese reports whether some symbols are those numerals, which are not told apart.
func IsChinese(s rules.Symbols) bool { return s.AreOwn() && []rune(s)[0] == []rune(chinese)[0] }

// AlphabetOf returns the symbols that explain the texts of a grid's cells best.
func AlphabetOf(size int, texts []evidence.Text) (best Alphabet) {
	const stray, wordCost = 0.01, 3 // keeps one text from ruling an alphabet out; log odds, since a word's letters are picked to fit
	word := wordOf(size, texts)
	candidates := []rules.Symbols{"", rules.Hex, rules.Numbers, rules.Symbols(letters[:size]), word}
	if size <= rules.ClassicSize {
		candidates = []rules.Symbols{"", candidates[3], word}
		for _, script := range []string{persian, arabic, chinese} {
			candidates = append(candidates, rules.Symbols([]rune(script)[:size]))
		}
	}
	bestScore := math.Inf(-1)
	for _, symbols := range candidates {
		a, score := Alphabet{Symbols: symbols}, 0.0
		for digit := range size {
			a.spelt = append(a.spelt, []rune(symbols.Of(uint8(digit+1))))
		}
		if symbols == word && word != rules.Symbols(letters[:size]) {
			score -= wordCost
		}
		for i := range texts {
			score += math.Log(a.has(&texts[i], 0.5) + stray)
		}
		if score > bestScore+0.5 {
			best, bestScore = a, score
		}
	}
	for _, t := range texts {
		for char, p := range &t.Last {
			best.uses[char] += p * p
		}
	}
	return best
}

// wordOf returns the letters that some texts have most of, in the order of the alphabet.
func wordOf(size int, texts []evidence.Text) rules.Symbols {
	const seen = 0.9 // of one text, since the rules cannot check the name of a letter
	often, all := map[rune]float64{}, []rune(letters)
	for _, letter := range all {
		for i := range texts {
			often[letter] += chanceOf(&texts[i], letter, 1)
		}
	}
	slices.SortStableFunc(all, func(a, b rune) int { return cmp.Compare(often[b], often[a]) })
	if often[all[size-1]] < seen {
		return rules.Symbols(append(slices.Sorted(slices.Values(all[:size-1])), unseenLetter))
	}
	return rules.Symbols(slices.Sorted(slices.Values(all[:size])))
}

// chanceOf returns the probability that a text ends in a character. Its look-alikes count by some share.
func chanceOf(t *evidence.Text, char rune, share float64) float64 {
	if char == unseenLetter {
		return 0
	}
	p := t.Last[evidence.CharacterOf(char)]
	for _, other := range lookAlikes[char] {
		p += share * t.Last[evidence.CharacterOf(other)]
	}
	return p
}

// asPrinted is [chanceOf] where a character and its look-alikes count by how often the grid has each, since a typeface has one form for it.
func (a Alphabet) asPrinted(t *evidence.Text, char rune) (p float64) {
	const unseen, steepness = 0.05, 3 // uses; the power of them that counts
	if char == unseenLetter {
		return 0
	}
	most := 0.0
	for _, form := range string(char) + lookAlikes[char] {
		i := evidence.CharacterOf(form)
		weight := math.Pow(a.uses[i]+unseen, steepness)
		p, most = p+t.Last[i]*weight, max(most, weight)
	}
	return p / most
}

// chances returns the probability that a text is each digit from 1, given that of its ending in a character.
func (a Alphabet) chances(t *evidence.Text, endsIn func(rune) float64) (each []float64) {
	for _, symbol := range a.spelt {
		tens := 0
		if len(symbol) > 1 {
			tens = int(symbol[0] - '0')
		}
		each = append(each, t.Tens[tens]*endsIn(symbol[len(symbol)-1]))
	}
	return each
}

// Has returns the probability that a text is one of the symbols.
func (a Alphabet) Has(t *evidence.Text) float64 { return a.has(t, 1) }

func (a Alphabet) has(t *evidence.Text, lookAlike float64) float64 {
	return min(stats.Sum(a.chances(t, func(char rune) float64 { return chanceOf(t, char, lookAlike) })), 1)
}

// Digits returns the probability of each digit from 1, given that a text is one. What it has of other symbols favours those
// that are most like them, and leaves some doubt. So does handwriting in a puzzle's own symbols, of which the readers have seen no real one.
func (a Alphabet) Digits(t *evidence.Text, isWritten bool) []float64 {
	doubt := 1e-5
	if isWritten && a.Symbols.AreOwn() {
		doubt = 2e-3
	}
	each := a.chances(t, func(char rune) float64 { return a.asPrinted(t, char) })
	inside, anyOne := stats.Sum(each), doubt+0.02*(1-a.Has(t))/float64(len(each))
	for i := range each {
		each[i] = (each[i] + anyOne) / (inside + anyOne*float64(len(each)))
	}
	return each
}
