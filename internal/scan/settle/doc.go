// Package settle uses the rules of Sudoku as a third reader. From the evidence
// for each cell it finds the likeliest reading whose clues have exactly one
// solution, and says whether that can be relied on. Apart from that, [PencilMarks]
// settles each cell's pencil marks, in which the rules have no say.
//
// # Glossary
//
//   - A clue is a digit that came with the puzzle, and an entry one that the
//     player put in. A mistake is an entry that differs from the solution.
//   - A split says, for each cell, whether its digit would be a clue or an entry.
//   - A reading chooses a digit or a blank for each clue cell of a split, such
//     that the clues have a solution.
//   - A repair is a clue cell in which a reading departs from the readers' first choice.
//   - A rival is a reading with another solution than the best reading's, or with several that the entries do not narrow down to it.
//   - A borrowed cell looks like the player's, but a split takes it for a clue.
//   - A suspect looks like a clue, but a split lets it be a mistake.
//   - A twin of a digit is another in the grid that is read as the same.
//   - A covered cell may well hold a digit, and shows none: it is under a thumb or outside the picture.
//   - A key is a digit's own place in a cell, where pencil marks have fixed places.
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
//	L(blank) + n·L(s)                                    for a clue cell,
//	L(blank) + n·L(s) + n·mistakeOdds·L(any other digit)   for an entry cell.
//
// A reading's cost is the negative natural logarithm of the product over all
// cells, each divided by the highest value that it could have. The readers'
// first choice in every cell thus costs 0, and a reading a tenth as likely 2.3.
// The posterior odds between two readings are exp of the difference in cost.
// Priors enter as further costs: for several solutions and for mistakes, and a
// credit for clues in a symmetric pattern.
//
// A reading is sure when the posterior odds of all its rivals together are
// below rivalOdds, and its repairs and mistakes are few enough to believe.
package settle
