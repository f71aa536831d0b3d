package logic_test

import "github.com/sudokuscan/sudokuscan/solver/logic"

// techniqueCases holds a position for each technique, in which it is the first step.
var techniqueCases = []struct {
	technique  string
	difficulty logic.Difficulty
	grid, text string
}{
	{
		"full house", "easy",
		"3941285765.1374829..7.9.4311...4..63...6.3.1464321975895643218771.9..34.43...169.",
		"The last empty cell in row 2 is r2c2, and the missing digit is 6.",
	},
	{
		"hidden single", "easy",
		"3941285765.13.4829..7.9.4311...4..63...6.3.1464321975895643218771.9..34.43...169.",
		"In the top middle box, the 7 fits only in r2c5: the 7 in r3c3 keeps it out of the other empty cells.",
	},
	{
		"naked single", "easy",
		"....5.69...6...2.79...6.4.....489.2..945...76..2671.49.8...5.64231746985...8...12",
		"Only 5 fits in r6c2: every other digit is already in its row, column or box.",
	},
	{
		"pointing", "medium",
		"3941285765.13.4829....9.4311...4..63...6.3.1464321975895643218771.9..34.43...169.",
		"In the bottom left box, the 2 fits only in r8c3 and r9c3, so column 3 gets its 2 from one of these. That rules out 2 in r3c3, r4c3 and r5c3.",
	},
	{
		"claiming", "medium",
		"647139825...642.7.231785694562918.4.413276958789453.6..2.89.....7..6........2748.",
		"In column 8, the 1 fits only in r7c8 and r8c8, so the bottom right box gets its 1 from one of these. That rules out 1 in r7c7, r7c9, r8c7, r8c9 and r9c9.",
	},
	{
		"naked pair", "medium",
		".2.1....71.7...94....6.73.1...4562785768..419284719........17..85..7....7.2......",
		"In the top left box, r3c1 and r3c2 can hold only 4 and 9, so they use those digits up. That rules out 4 in r1c1; 9 in r1c1, r1c3 and r3c3.",
	},
	{
		"hidden pair", "medium",
		"789251346....3..2...24.....4.7.926.5.28..5..46957.4.32..3.462.7.7652.4.32...73.6.",
		"In the bottom left box, the digits 8 and 9 fit only in r7c1 and r8c1, so they fill those cells. That rules out 1 in r7c1 and r8c1; 5 in r7c1.",
	},
	{
		"naked triple", "hard",
		"785.6.942396428571.1.597386......8.4.3.6.271.5.18..26....91.4.81...8.6...5..3.1..",
		"In row 9, r9c4, r9c8 and r9c9 can hold only 2, 7 and 9, so they use those digits up. That rules out 2 and 9 in r9c1 and r9c3.",
	},
	{
		"hidden triple", "hard",
		"...8.176....6...........189.3...78...5.......2.7..8.46..15.9....7912..5..6.7.....",
		"In row 2, the digits 1, 7 and 9 fit only in r2c1, r2c2 and r2c5, so they fill those cells. That rules out 2 in r2c2; 3 in r2c1 and r2c5; 4 in r2c1, r2c2 and r2c5; 5 in r2c1; 8 in r2c1 and r2c2.",
	},
	{
		"X-Wing", "hard",
		"81......329.3...813..198...972.341.8438....7.56187.43.62..8.3.7..9.23.....34...2.",
		"In columns 2 and 9, the 4s fit only in rows 3 and 8, so those rows get their 4s from these columns. That rules out 4 in r3c3, r3c8 and r8c8.",
	},
	{
		"naked quad", "hard",
		"8....4.654...8..719..3..248713.96...24.....3.6.8....1.18...7.9.36..481.75...1....",
		"In column 4, r2c4, r7c4, r8c4 and r9c4 can hold only 2, 5, 6 and 9, so they use those digits up. That rules out 2 in r1c4, r4c4 and r6c4; 5 in r4c4, r5c4 and r6c4; 9 in r1c4.",
	},
	{
		"hidden quad", "hard",
		"...9......3956.8..4.873129........3..97...56..4.....2...1...6..9.461...2..38..941",
		"In the centre box, the digits 5, 6, 7 and 9 fit only in r4c5, r4c6, r6c5 and r6c6, so they fill those cells. That rules out 2 and 4 in r4c5 and r4c6; 3 in r6c6; 8 in r4c5, r4c6, r6c5 and r6c6.",
	},
	{
		"Swordfish", "expert",
		".8.4.2..9.973.....5..8..3..4.97..6.51.6.3....7.86..1..8....3.26.7..864.196.1..8.3",
		"In columns 1, 4 and 7, the 2s fit only in rows 2, 5 and 8, so those rows get their 2s from these columns. That rules out 2 in r5c2 and r8c3.",
	},
	{
		"XY-Wing", "expert",
		"7491823658.659.7.15.1.76.89184639572965..7...273.15.9635.9..6.761..5.9.449..6..5.",
		"Only 2 and 4 fit in r2c8. If it is 4, then r2c6 is 3. If it is 2, then r8c8 is 3. That rules out 3 in r8c6.",
	},
	{
		"XYZ-Wing", "expert",
		"326.5.94815......34....3.15.3......489.24.3.65...3.8.12..9.6537..53.24899.3...162",
		"Only 1, 2 and 7 fit in r4c3. If it is 2, then r4c7 is 7. If it is 1, then r5c3 is 7. Otherwise it is 7 itself. That rules out 7 in r4c1.",
	},
	{
		"simple colouring", "expert",
		"15.729.86.671859.298234615723.57.691.9621..7571569.2.8.7.961524541832769629457813",
		"Follow 4 through the rows, columns and boxes where it has two places: it is either in r1c3, r2c8, r4c6, r5c1, r5c7 and r6c6, or in r1c7, r2c1, r4c3 and r6c8. Two cells of the first group see each other. That rules out 4 in r1c3, r2c8, r4c6, r5c1, r5c7 and r6c6.",
	},
	{
		"reveal", "extreme",
		"15.2..3..3.2.4.9.....3....2..95.4..3..563.7.1..3.2.5...4..63..55361.248.2.145.63.",
		"None of the known techniques places a digit here, so this comes from the solution: r2c4 is 7.",
	},
}
