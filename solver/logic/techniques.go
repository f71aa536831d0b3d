package logic

import "slices"

// Chains are listed twice, since a short one of a harder kind is easier to follow than a long one.
const shortChain, longChain = 5, 12 // strong links

// techniques is ordered from the easiest to spot.
var techniques = slices.Concat(placing, removing)

var placing = []*technique{
	{"full house", Easy, 1.0, fullHouse},
	{"hidden single", Easy, 1.2, hiddenInArea},
	{"hidden single", Easy, 1.5, hiddenInLine},
	{"naked single", Easy, 2.3, nakedSingle},
	{"cage sum", Easy, 1.5, lastOfSum((*board).cageSums)},
	{"rule of 45", Easy, 2.0, lastOfSum((*board).leftOverSums)},
}

var removing = []*technique{
	// A finding of these is named after its rule.
	{"mask", Easy, 1.5, byLimits(oneCell)},
	{"pair", Medium, 2.4, byLimits(twoCells)},
	{"combinations", Medium, 2.5, byLimits(moreCells)},

	{"cage combinations", Medium, 2.5, combinations((*board).cageSums)},
	{"pointing", Medium, 2.6, pointing},
	{"claiming", Medium, 2.8, claiming},
	{"naked pair", Medium, 3.0, sized(nakedSubset, 2)},
	{"hidden pair", Medium, 3.4, sized(hiddenSubset, 2)},

	{"rule of 45", Hard, 3.5, combinations((*board).leftOverSums)},
	{"naked triple", Hard, 3.6, sized(nakedSubset, 3)},
	{"hidden triple", Hard, 4.0, sized(hiddenSubset, 3)},
	{"X-Wing", Hard, 3.2, sized(fish, 2)},
	{"naked quad", Hard, 5.0, sized(nakedSubset, 4)},
	{"hidden quad", Hard, 5.4, sized(hiddenSubset, 4)},

	{"Swordfish", Expert, 3.8, sized(fish, 3)},
	{"XY-Wing", Expert, 4.2, sized(wing, 2)},
	{"XYZ-Wing", Expert, 4.4, sized(wing, 3)},

	{"Skyscraper", Extreme, 6.6, skyscraper},
	{"Two-String Kite", Extreme, 6.6, twoStringKite},
	{"Turbot Fish", Extreme, 6.6, turbotFish},
	{"Empty Rectangle", Extreme, 7.1, emptyRectangle},
	{"Remote Pairs", Extreme, 6.6, remotePairs},
	{"W-Wing", Extreme, 7.1, wWing},
	{"unique rectangle 1", Extreme, 4.5, uniqueness(oneRoof)},
	{"unique rectangle 2", Extreme, 4.5, uniqueness(extraOnSide)},
	{"unique rectangle 4", Extreme, 4.5, uniqueness(confinedToRoof)},
	{"unique rectangle 3", Extreme, 4.6, uniqueness(extrasInSubset)},
	{"unique rectangle 5", Extreme, 4.6, uniqueness(extraAcross)},
	{"unique rectangle 6", Extreme, 7.2, uniqueness(confinedToCorners)},
	{"hidden rectangle", Extreme, 7.2, uniqueness(hiddenRectangle)},
	{"BUG+1", Extreme, 5.6, bugPlusOne},
	{"finned X-Wing", Extreme, 7.1, sized(finnedFish, 2)},
	{"sashimi X-Wing", Extreme, 7.1, sized(sashimiFish, 2)},
	{"Jellyfish", Extreme, 5.2, sized(fish, 4)},
	{"X-Chain", Extreme, 6.6, sized(xChain, shortChain)},
	{"XY-Chain", Extreme, 6.9, sized(xyChain, shortChain)},
	{"simple colouring", Expert, 6.6, simpleColouring},
	{"finned Swordfish", Extreme, 7.5, sized(finnedFish, 3)},
	{"sashimi Swordfish", Extreme, 7.5, sized(sashimiFish, 3)},
	{"alternating inference chain", Extreme, 7.0, sized(alternatingChain, shortChain)},
	{"grouped chain", Extreme, 7.6, sized(groupedChain, shortChain)},
	{"finned Jellyfish", Extreme, 7.6, sized(finnedFish, 4)},
	{"sashimi Jellyfish", Extreme, 7.6, sized(sashimiFish, 4)},
	{"ALS-XZ", Extreme, 8.0, alsXZ},
	{"X-Chain", Extreme, 6.6, sized(xChain, longChain)},
	{"XY-Chain", Extreme, 6.9, sized(xyChain, longChain)},
	{"alternating inference chain", Extreme, 7.0, sized(alternatingChain, longChain)},
	{"grouped chain", Extreme, 7.6, sized(groupedChain, longChain)},
	{"ALS-XY-Wing", Extreme, 8.1, alsXYWing},
	{"ALS chain", Extreme, 8.2, sized(alsChain, shortChain)},
	{"complex fish", Extreme, 8.2, sized(complexFish, 2)},
	{"complex fish", Extreme, 8.3, sized(complexFish, 3)},
	{"Death Blossom", Extreme, 8.3, deathBlossom},
	{"complex fish", Extreme, 8.4, sized(complexFish, 4)},
	{"ALS chain", Extreme, 8.2, sized(alsChain, longChain)},
	{"fish chain", Extreme, 8.4, sized(fishChain, longChain)},

	{"forcing chain", Extreme, 8.3, sized(forcingChain, longChain)},
	{"forcing net", Extreme, 8.6, forcingNet},
}
