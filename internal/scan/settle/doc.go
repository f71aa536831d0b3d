// Package settle uses the rules of Sudoku as a third reader. From the evidence
// for each cell it finds the likeliest reading whose clues have exactly one
// solution, and says whether that can be relied on. Apart from that, [PencilMarks]
// settles each cell's pencil marks, in which the rules have no say.
//
// The glossary in docs/how-it-works.md explains its words.
//
// # The probability model
//
// The readers give each cell a distribution L over its n digits and the blank.
// It is adjusted to the rest of the grid: to how much handwriting there is, and
// to how like its twins the digit is. From there on cells are taken to be
// independent, and before looking, every solution is as likely as any other.
//
// The readers expect any of n digits. Given a solution, a cell can show only its
// true digit s, or nothing. So the likelihood of its picture is proportional to
//
//	L(blank) + n·L(s) + n·mistakeOdds·e·L(any other digit)
//
// where e is 1 if the digit looks like an entry, and otherwise the odds that it is one.
//
// A reading's cost is the negative natural logarithm of the product over all
// cells, each divided by the highest value that it could have. The readers'
// first choice in every cell thus costs 0, and a reading a tenth as likely 2.3.
// The posterior odds between two readings are exp of the difference in cost.
// Priors enter as further costs: for the repairs in a guess at the rules, for a split
// that the ink hardly speaks for, for several solutions and for mistakes. Clues
// in a symmetric pattern earn a credit.
//
// That is the one score. A misprinted page is a standing rival to all readings. The
// best is sure when the posterior odds of its rivals together are below rivalOdds.
package settle
