package logic_test

import "github.com/sudokuscan/sudokuscan/solver/logic"

// difficultyCases holds a position for each technique that sets a difficulty.
var difficultyCases = map[string]logic.Difficulty{
	"3941285765.1374829..7.9.4311...4..63...6.3.1464321975895643218771.9..34.43...169.": "easy",    // full house
	"3941285765.13.4829..7.9.4311...4..63...6.3.1464321975895643218771.9..34.43...169.": "easy",    // hidden single
	"....5.69...6...2.79...6.4.....489.2..945...76..2671.49.8...5.64231746985...8...12": "easy",    // naked single
	"3941285765.13.4829....9.4311...4..63...6.3.1464321975895643218771.9..34.43...169.": "medium",  // pointing
	"647139825...642.7.231785694562918.4.413276958789453.6..2.89.....7..6........2748.": "medium",  // claiming
	".2.1....71.7...94....6.73.1...4562785768..419284719........17..85..7....7.2......": "medium",  // naked pair
	"789251346....3..2...24.....4.7.926.5.28..5..46957.4.32..3.462.7.7652.4.32...73.6.": "medium",  // hidden pair
	"785.6.942396428571.1.597386......8.4.3.6.271.5.18..26....91.4.81...8.6...5..3.1..": "hard",    // naked triple
	"...8.176....6...........189.3...78...5.......2.7..8.46..15.9....7912..5..6.7.....": "hard",    // hidden triple
	"81......329.3...813..198...972.341.8438....7.56187.43.62..8.3.7..9.23.....34...2.": "hard",    // X-Wing
	"8....4.654...8..719..3..248713.96...24.....3.6.8....1.18...7.9.36..481.75...1....": "hard",    // naked quad
	"...9......3956.8..4.873129........3..97...56..4.....2...1...6..9.461...2..38..941": "hard",    // hidden quad
	".8.4.2..9.973.....5..8..3..4.97..6.51.6.3....7.86..1..8....3.26.7..864.196.1..8.3": "expert",  // Swordfish
	"7491823658.659.7.15.1.76.89184639572965..7...273.15.9635.9..6.761..5.9.449..6..5.": "expert",  // XY-Wing
	"326.5.94815......34....3.15.3......489.24.3.65...3.8.12..9.6537..53.24899.3...162": "expert",  // XYZ-Wing
	"15.729.86.671859.298234615723.57.691.9621..7571569.2.8.7.961524541832769629457813": "expert",  // simple colouring
	"15.2..3..3.2.4.9.....3....2..95.4..3..563.7.1..3.2.5...4..63..55361.248.2.145.63.": "extreme", // a chain
}

// techniqueCases holds a puzzle for each technique, and how its walk-through first tells it.
var techniqueCases = []struct{ technique, grid, text string }{
	{
		"ALS chain",
		"..15.3.79.6.7..4..9.......35.69...3.......1...2..34.......8.32......98.185......7",
		"If r9c5 and r9c6 are not 6, then r7c4, r8c4 or r9c4 is 6, r4c5 or r4c6 is 7 and r9c7 is 9. So either r9c5 or r9c6 is 6, or r9c7 is 9. That rules out 6 in r9c7.",
	},
	{
		"ALS-XY-Wing",
		"89.1......4.73..9......4.5..........4..2..8...26...5.768..1.7......5......23...1.",
		"If r9c2 is not 7, then r9c2 is 5, r4c1 or r6c1 is 9 and r9c1 or r9c2 is 7. So r9c1 or r9c2 is 7. That rules out 7 in r8c1, r8c2, r8c3, r9c5 and r9c6.",
	},
	{
		"ALS-XZ",
		".8....3.4.4..638..7....8..6519..2..8.........3..54.7.........9.6.1.......7.9..6.2",
		"If r5c6 and r6c6 are not 1, then r5c6 or r6c6 is 6 and r1c4 or r2c4 is 1. So r1c4, r2c4, r5c6 or r6c6 is 1. That rules out 1 in r1c6 and r5c4.",
	},
	{
		"BUG+1",
		"3....24...52.....1....4..59.......9..6.8.1..2..3.2.......5.3.8.....9.5....82.6..7",
		"Without the 1 in r3c1, every empty cell would have two candidates and every digit two places, and such a grid never has just one solution. That rules out 6 and 8 in r3c1.",
	},
	{
		"Death Blossom",
		".7..2.........18....3.6.45765.........7.9...89...13.......7.3...1...8.7..6.....4.",
		"Whether r5c6 is 4, 5 or 6, it follows that r1c4 or r4c8 is 3. That rules out 3 in r1c8.",
	},
	{
		"Empty Rectangle",
		".....5....467.3.5.8.......2.38..2..42.4.1..9.5.....7.....8............174.1.9.2..",
		"If r5c7 and r5c9 are not 3, then r6c9 is 3 and r9c4 is 3. So r5c7, r5c9 or r9c4 is 3. That rules out 3 in r5c4.",
	},
	{
		"Remote Pairs",
		"5..........129........61.27...1867..4.6..............864.97.8..92...8...7.....2.4",
		"Only 3 and 5 fit in r4c9, r5c8, r5c5, r6c4, r3c4 and r3c7, and each of these sees the next, so the two digits take turns. The two ends hold one each. That rules out 5 in r2c9.",
	},
	{
		"Skyscraper",
		"...489..6...6.71......5....41.......6..8...52..7....8..7...2.4.5....8.3...9.4...5",
		"If r9c4 is not 7, then r9c7 is 7 and r5c5 is 7. So r5c5 or r9c4 is 7. That rules out 7 in r4c4 and r8c5.",
	},
	{
		"Swordfish",
		"8......1.5.2.4...84..1..9..6..3..7....49......7.....49.3.8...........15..5..1..7.",
		"In rows 1, 5 and 9, the 2s fit only in columns 5, 6 and 9, so those columns get their 2s from these rows. That rules out 2 in r6c6, r7c5, r8c6 and r8c9.",
	},
	{
		"Turbot Fish",
		"..6..3..........92.271....51...367...3...7.2.2.....9......9...8.6.7.1....9.4...7.",
		"If r8c5 is not 5, then r5c5 is 5 and r4c8 is 5. So r4c8 or r8c5 is 5. That rules out 5 in r8c8.",
	},
	{
		"Two-String Kite",
		".....21.8..763...9...1...7..28......46.9.3...9....76..2..3.9.....1...9.2...4..8..",
		"If r8c8 is not 4, then r8c2 is 4 and r1c3 is 4. So r1c3 or r8c8 is 4. That rules out 4 in r1c8.",
	},
	{
		"W-Wing",
		"8.....1...5..........2.95.3...648.9...4..5....273...............328.......1..6..4",
		"If r6c7 is not 4, then r6c7 is 8, r2c9 is 8 and r2c8 is 4. So r2c8 or r6c7 is 4. That rules out 4 in r2c7 and r6c8.",
	},
	{
		"X-Chain",
		"1..79..4.9..1.6.....7..4.6....4..5....2..5.7..8......6.........3..6.89..86.9...24",
		"If r3c4 is not 5, then r7c4 is 5, r9c3 is 5 and r6c1 is 5. So r3c4 or r6c1 is 5. That rules out 5 in r3c1.",
	},
	{
		"X-Wing",
		".7..3259...81..3.6.........7.6....2..8.26......1....5..37..8........1.6.4..5..2..",
		"In rows 4 and 8, the 3s fit only in columns 4 and 9, so those columns get their 3s from these rows. That rules out 3 in r5c9, r6c4, r6c9 and r9c9.",
	},
	{
		"XY-Chain",
		"8.......4...2.......9..81..1.8........2...93...64.32.........91...1.6.4.54.9..62.",
		"If r3c2 is not 7, then r3c2 is 6, r7c2 is 8, r7c7 is 5, r7c4 is 3 and r1c4 is 7. So r1c4 or r3c2 is 7. That rules out 7 in r3c4.",
	},
	{
		"XY-Wing",
		"..53..7....1.5...9...1...4.36..7..141.......2.....8......9.3...6.....1....24.....",
		"Only 6 and 8 fit in r1c8. If it is 6, then r1c6 is 2. If it is 8, then r3c7 is 2. That rules out 2 in r3c6.",
	},
	{
		"XYZ-Wing",
		"..8.2.617........59...5......97.41..1........4...3..2...1.7...3.2....9..6..1..4..",
		"Only 3, 5 and 8 fit in r8c1. If it is 8, then r7c1 is 5. If it is 3, then r8c4 is 5. Otherwise it is 5 itself. That rules out 5 in r8c3.",
	},
	{
		"alternating inference chain",
		"3...9.....1...8.3.....7.2.69..51.8.4.....2.....16.....4.3.......7...9.....94..56.",
		"If r2c1 is not 6, then r8c1 is 6, r9c1 is 1, r7c6 is 1 and r1c6 is 6. So r1c6 or r2c1 is 6. That rules out 6 in r1c2, r1c3 and r2c5.",
	},
	{
		"claiming",
		"....7..4..9....6...5...82.....9...6.9..7.4..8.28.......6..31...8..6...1.7......2.",
		"In column 2, the 4 fits only in r8c2 and r9c2, so the bottom left box gets its 4 from one of these. That rules out 4 in r7c1, r7c3 and r9c3.",
	},
	{
		"complex fish",
		".1..4..5.6..8.........6...3..6.12..47....3....4........312..6........39.8......71",
		"Apart from r1c1, r2c9, r3c1 and r4c2, the 9s of the top right box, row 4, column 1 and column 5 fit only in row 7, the centre box and column 7, which cannot give them one each. So r1c1, r2c9, r3c1 or r4c2 is 9. That rules out 9 in r2c2.",
	},
	{
		"finned Jellyfish",
		"3.6....929.....4..81....65..3.68.......9.5.4......281......8...1..3..9.46.25.....",
		"In columns 1, 3, 4 and 9, the 7s fit only in rows 2, 3, 6 and 7, but for the fin in r4c1, r4c3, r5c1 and r5c3. Either the fin holds one, or those rows get their 7s from these columns. That rules out 7 in r6c2.",
	},
	{
		"finned Swordfish",
		"...2....41.8.4..7...9.....546.8...2.......7.6.......5..843......2..8.9..9.67.2...",
		"In rows 1, 4 and 7, the 9s fit only in columns 5, 6 and 8, but for the fin in r4c9. Either the fin holds one, or those columns get their 9s from these rows. That rules out 9 in r5c8.",
	},
	{
		"finned X-Wing",
		"..9...8.....7.1..9......5.6..5.......1.....7.....4912.8..92....4....8...1.75.49..",
		"In rows 3 and 6, the 8s fit only in columns 2 and 4, but for the fin in r6c3. Either the fin holds one, or those columns get their 8s from these rows. That rules out 8 in r4c2.",
	},
	{
		"fish chain",
		"....7..2..8.1.3..65.6..9....97...6...5...173.4....8.......32..9.2....3.....6..1..",
		"If r3c2 and r7c8 are not 7, then r7c2 is 7, r6c2 is 6, r4c1 is 1 and r3c8 is 1. So either r3c2 or r7c8 is 7, or r3c8 is 1. That rules out 7 in r3c8.",
	},
	{
		"forcing chain",
		".1....7..4...9...57....86.2..74..8...6..3....28.6....7.....6.9...135....6........",
		"If r9c8 were 3, then r6c8 would be 5, r8c8 7, r4c9 3, r4c6 5, r8c2 9 and r4c2 would have no candidate left, which cannot be. That rules out 3 in r9c8.",
	},
	{
		"forcing net",
		"8.3.....92....67...7.....6...81......1..9.5....27....3....7.93.9.48....6.8....4..",
		"If r8c2 were 2, then r8c6 would be 3, r4c2 3, r5c4 3, r6c5 6, r9c5 2 and row 7 would have no place for 2, which cannot be. That rules out 2 in r8c2.",
	},
	{
		"full house",
		".6....3.....64......2.....913...........27......4.671........97.2687.1.5.5....62.",
		"The last empty cell in row 6 is r6c9, and the missing digit is 8.",
	},
	{
		"grouped chain",
		"..579.2..7....3.......2.5...1.9......563...9......68.426..1.9...4....3.8..9....1.",
		"If r4c3 is not 8, then r4c1 or r5c1 is 8, r9c2 is 8 and r8c3 is 7. So either r4c3 is 8, or r8c3 is 7. That rules out 7 in r4c3.",
	},
	{
		"hidden pair",
		"789251346....3..2...24.....4.7.926.5.28..5..46957.4.32..3.462.7.7652.4.32...73.6.",
		"In the bottom left box, the digits 8 and 9 fit only in r7c1 and r8c1, so they fill those cells. That rules out 1 in r7c1 and r8c1; 5 in r7c1.",
	},
	{
		"hidden rectangle",
		"63......94..............13......936731..5.....6......29453.1.......6..2.....84...",
		"If r3c4, r3c6, r5c4 and r5c6 held only 2 and 6, those could change places, and the puzzle would have two solutions. In row 5 and column 4, the 6 fits only in these corners, so 2 in r5c4 would lead to that. That rules out 2 in r5c4.",
	},
	{
		"hidden single",
		".6....3.....64......2.....913...........27......4.671........97.2687.1.5.5....62.",
		"In the top right box, the 6 fits only in r3c8: the 6s in r1c2, r2c4 and r9c7 keep it out of the other empty cells.",
	},
	{
		"hidden triple",
		"....3.......5...8.8...79....97..4....43.6...2.......3..6...7..8..4....27.72..1.93",
		"In the top right box, the digits 2, 3 and 7 fit only in r1c7, r2c7 and r3c7, so they fill those cells. That rules out 4 in r1c7, r2c7 and r3c7; 5 in r1c7 and r3c7; 9 in r1c7.",
	},
	{
		"naked pair",
		".1..7..3.2..3.......6.2.81..75..4...8...6..4.........2...........98..5.7.....5..6",
		"In the bottom right box, r7c8 and r9c8 can hold only 8 and 9, so they use those digits up. That rules out 8 in r7c9; 9 in r7c7, r7c9 and r9c7.",
	},
	{
		"naked quad",
		".2........96.....1...85..3....9...47...54..83.1..3..6.26......898.12.6....1......",
		"In column 7, r3c7, r4c7, r5c7 and r6c7 can hold only 1, 2, 5 and 9, so they use those digits up. That rules out 2 in r2c7 and r9c7; 5 in r1c7, r2c7, r7c7 and r9c7; 9 in r1c7 and r9c7.",
	},
	{
		"naked single",
		"....86...23......8...1.2..4..2...1..4..8....5.5.47......726.93.....38.....59.....",
		"Only 6 fits in r2c7: every other digit is already in its row, column or box.",
	},
	{
		"naked triple",
		"...5..7.1..1.83....2.......9.......66..14..83..4..5......8...473.6.......9.......",
		"In the bottom left box, r7c1, r7c2 and r7c3 can hold only 1, 2 and 5, so they use those digits up. That rules out 1 in r8c2 and r9c1; 2 in r9c1 and r9c3; 5 in r8c2, r9c1 and r9c3.",
	},
	{
		"pointing",
		"......184.4.3...9.9.5......1...8.9.2264.....38............5..6.5..4.9..7...81....",
		"In the bottom left box, the 6 fits only in r8c3 and r9c3, so column 3 gets its 6 from one of these. That rules out 6 in r1c3 and r2c3.",
	},
	{
		"sashimi Swordfish",
		"86.4..9.27.............2.8..4......6...97..15...64....6.....1...94...6..1.78....9",
		"In rows 2, 3 and 9, the 3s fit only in columns 2, 5 and 7, but for the fin in r2c4 and r3c4. Either the fin holds one, or those columns get their 3s from these rows. That rules out 3 in r1c5.",
	},
	{
		"sashimi X-Wing",
		"5....2......1.3.2....4..9...5.38.1....4..76....7.....2..6.....97.38....5.9.....43",
		"In columns 3 and 4, the 9s fit only in rows 1 and 4, but for the fin in r5c4 and r6c4. Either the fin holds one, or those rows get their 9s from these columns. That rules out 9 in r4c6.",
	},
	{
		"unique rectangle 1",
		".........5....4..8....17.5.......9.5.7..956....9.2..1.6..4.1..2..7....8.4..3.....",
		"If r4c1, r4c4, r5c1 and r5c4 held only 1 and 8, those could change places, and the puzzle would have two solutions. Only r4c1 can hold anything else, so it must. That rules out 1 and 8 in r4c1.",
	},
	{
		"unique rectangle 2",
		"..734..1...49.....51..8...7.....3.72...62.4....65..............4....1.63......7.5",
		"If r7c6, r7c8, r9c6 and r9c8 held only 2 and 9, those could change places, and the puzzle would have two solutions. So one of r7c8 and r9c8 is 8. That rules out 8 in r2c8, r6c8 and r8c7.",
	},
	{
		"unique rectangle 3",
		"3......62.4..1..9......8...21......9......3...69..3......6.5..35....2.748...4....",
		"If r5c4, r5c6, r9c4 and r9c6 held only 1 and 9, those could change places, and the puzzle would have two solutions. So one of r5c4 and r5c6 holds another digit, and with r4c6 it uses up 4 and 6. That rules out 4 in r6c4.",
	},
	{
		"unique rectangle 4",
		"8...3.....5.....3.6.....1.7....24....8.9.5..11.9..84.....8...45.97..23..5........",
		"If r7c2, r7c6, r9c2 and r9c6 held only 1 and 3, those could change places, and the puzzle would have two solutions. In column 6, the 3 fits only in these corners, so 1 in r7c6 or r9c6 would lead to that. That rules out 1 in r7c6 and r9c6.",
	},
	{
		"unique rectangle 5",
		".3.7....58.......6.....6.4..9..75..2..4....137....2.......6..3...2.5.87.4..8.....",
		"If r3c1, r3c3, r7c1 and r7c3 held only 1 and 9, those could change places, and the puzzle would have two solutions. So one of r3c3, r7c1 and r7c3 is 5. That rules out 5 in r9c3.",
	},
	{
		"unique rectangle 6",
		"..7.......48....5..15.83..6...1...25.....437.....579..2..7........3.6.......1.4..",
		"If r5c2, r5c3, r9c2 and r9c3 held only 6 and 9, those could change places, and the puzzle would have two solutions. In rows 5 and 9, the 9 fits only in these corners, so 9 in r5c2 or r9c3 would lead to that. That rules out 9 in r5c2 and r9c3.",
	},
	{
		"hidden quad",
		"...9......3956.8..4.873129........3..97...56..4.....2...1...6..9.461...2..38..941",
		"In the centre box, the digits 5, 6, 7 and 9 fit only in r4c5, r4c6, r6c5 and r6c6, so they fill those cells. That rules out 2 and 4 in r4c5 and r4c6; 3 in r6c6; 8 in r4c5, r4c6, r6c5 and r6c6.",
	},
}
