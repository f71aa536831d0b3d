package picture

import "iter"

// A HEIF file is a list of numbered items. One is the primary picture, which a
// phone derives from tiles that are items too. The properties of all items, such
// as sizes and codec settings, are in one list, and a table says whose they are.

// heifItems returns the boxes that describe the file's pictures.
func heifItems(data []byte) []byte { return skip(findBox(data, "meta"), versionSize) }

func heifProperties(items []byte) iter.Seq[box] {
	return boxes(findBox(findBox(items, "iprp"), "ipco"))
}

// primaryProperties yields the properties of the primary picture and of its tiles.
func primaryProperties(items []byte) iter.Seq[box] {
	places := propertyPlaces(findBox(items, "iprp"), primaryItems(items))
	return func(yield func(box) bool) {
		place := 0
		for property := range heifProperties(items) {
			if place++; places[place] && !yield(property) {
				return
			}
		}
	}
}

// itemSet marks items by their numbers. It keeps 16 bits of each, so that no
// file can make it large; items that then share a mark only add properties.
type itemSet map[uint16]bool

// primaryItems returns the primary picture and the items from which it is derived.
func primaryItems(items []byte) itemSet {
	primary, itemSize := versioned(findBox(items, "pitm"))
	found := itemSet{uint16(primary.next(itemSize)): true}
	references, itemSize := versioned(findBox(items, "iref"))
	const depth = 3 // such as a crop of an overlay of grids
	for range depth {
		for b := range boxes(references) {
			reference := numbers(b.body)
			if string(b.name) != "dimg" || !found[uint16(reference.next(itemSize))] {
				continue
			}
			for count := reference.next(2); count > 0 && len(reference) > 0; count-- {
				found[uint16(reference.next(itemSize))] = true
			}
		}
	}
	return found
}

// propertyPlaces returns where the owners' properties are in the list, counted from 1.
func propertyPlaces(iprp []byte, owners itemSet) map[int]bool {
	places := map[int]bool{}
	for b := range boxes(iprp) {
		if string(b.name) != "ipma" || len(b.body) < versionSize {
			continue
		}
		// A flag doubles the size of a place. Its top bit says whether the property is essential.
		placeSize, mask := uint32(1), 0x7f
		if b.body[versionSize-1]&1 != 0 {
			placeSize, mask = 2, 0x7fff
		}
		table, itemSize := versioned(b.body)
		for rows := table.next(4); rows > 0 && len(table) > 0; rows-- {
			owned := owners[uint16(table.next(itemSize))]
			for range table.next(1) {
				if place := table.next(placeSize) & mask; owned {
					places[place] = true
				}
			}
		}
	}
	return places
}

// versioned returns what follows a box's version, and the bytes of an item's number in that version.
func versioned(body []byte) (rest numbers, itemSize uint32) {
	if has(body, 0, "\x00") {
		return skip(body, versionSize), 2
	}
	return skip(body, versionSize), 4
}

// numbers is a run of big-endian numbers.
type numbers []byte

// next takes a number of so many bytes. Past the end it is 0.
func (n *numbers) next(size uint32) (value int) {
	for _, b := range take(*n, size) {
		value = value<<8 | int(b)
	}
	*n = skip(*n, size)
	return value
}
