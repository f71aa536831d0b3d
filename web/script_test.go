package web

import (
	"encoding/json"
	"os"
	"testing"
)

func TestBrowserScript(t *testing.T) {
	visitAll(t, screens[:1], map[string]func(tab){"edits": editsAsGoDoes})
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
