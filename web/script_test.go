package web

import (
	"encoding/json"
	"image"
	"image/draw"
	"os"
	"strings"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/lab/synth"
)

func TestBrowserScript(t *testing.T) {
	visitAll(t, phone, map[string]func(tab){
		"edits":        editsAsGoDoes,
		"stored game":  opensAReleasedGame,
		"typed notes":  seesNotesOnThePhoto,
		"unknown rule": isToldOfAnUnknownRule,
	})
}

func editsAsGoDoes(b tab) {
	wrong := evaluate[[]string](b, `{
		const [{ edited }, { linkOf, sheetIn }] = await Promise.all([import('/assets/edit.js'), import('/assets/link.js')]);
		return %v.flatMap(({ name, before, edit, after }) => {
			const got = linkOf(edited(sheetIn(new URLSearchParams(before)), edit));
			return got === '/?' + after ? [] : [name + ': got ' + got + ', want ' + after];
		});
	}`, json.RawMessage(must(os.ReadFile("../internal/game/testdata/edits.json"))))
	for _, fault := range wrong {
		b.Error(fault)
	}
}

// The file holds what a release stored, but for the bytes of its picture.
func opensAReleasedGame(b tab) {
	evaluate[bool](b, `{
		const [{ game, pictures }, bytes] = [%v, %v];
		pictures[0].href = 'data:image/jpeg;base64,' + bytes;
		const source = new Blob([Uint8Array.from(atob(bytes), c => c.charCodeAt())]);
		const database = await new Promise(resolve => { indexedDB.open('sudokuscan').onsuccess = ({ target }) => resolve(target.result); });
		const saving = database.transaction(['games', 'files'], 'readwrite');
		saving.objectStore('games').put(game, game.id);
		saving.objectStore('files').put({ source, pictures }, game.id);
		return new Promise(resolve => { saving.oncomplete = () => resolve(true); });
	}`, json.RawMessage(must(os.ReadFile("testdata/game-d9a8a41.json"))), []byte(testFile("killer.jpg")))
	b.open("/")
	b.click("#games .open")
	b.until("$('h1').textContent === '1 mistake to fix' && $('#kind strong').textContent === 'Killer Sudoku' && $$('.grid .doubt').length === 2")
	b.untilFirstNotes("12")
	b.until("$(%v).textContent === '5'", onPhoto(1)+" .typed")
	b.look("stored")
	b.click("#redo")
	b.until("$(%v).value === '7'", cell(2)+" input")
	b.download()
}

func seesNotesOnThePhoto(b tab) {
	b.choose(game.Check)
	b.upload(images + "newspaper.jpg")
	b.click(cell(1))
	b.click("#noting")
	b.press("9")
	b.press("3")
	b.until("$(%v).textContent === '39'", onPhoto(1))
	b.look("photo-notes")
}

func isToldOfAnUnknownRule(b tab) {
	const advice = "a rule that sudokuscan does not know"
	made := new(synth.Maker).Make(4, synth.Recipe{Variant: synth.Variant{Foreign: true}, CellSize: 70, Margin: 1})
	for c, digit := range made.Games[0].Givens[:40] { // too few clues are left without that rule
		if q := made.Games[0].Mesh.CellSquare(c, 0.7).Rounded(); digit != 0 {
			draw.Draw(made.Image, image.Rect(q[0][0], q[0][1], q[2][0], q[2][1]), image.NewUniform(made.Image.At(q[0][0], q[0][1])), image.Point{}, draw.Src)
		}
	}
	b.uploadImage(made.Image)
	b.untilText("#verdict", advice)
	b.open(strings.TrimPrefix(b.copied("#link"), b.server.url) + "&")
	b.untilText("#verdict", advice)
}
