package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/draw"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/pdfcpu/pdfcpu/pkg/api"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/model"
)

// pageOf returns a PDF that shows a JPEG of a puzzle. The rest goes into the catalogue, into the page, and after its
// contents. Object 6 is a white form that covers the page, and object 7 a layer.
func pageOf(t *testing.T, photo, inCatalogue, inPage, afterContents string) string {
	t.Helper()
	size, _ := header(t, photo)
	stream := func(keys, data string) string {
		return fmt.Sprintf("<<%s/Length %d>>\nstream\n%s\nendstream", keys, len(data), data)
	}
	return pdfOf(
		"<</Type/Catalog/Pages 2 0 R"+inCatalogue+">>", "<</Type/Pages/Kids[3 0 R]/Count 1>>",
		"<</Type/Page/Parent 2 0 R/Contents 4 0 R/Resources<</XObject<</I 5 0 R/W 6 0 R>>/Properties<</L 7 0 R>>>>"+inPage+">>",
		stream("", fmt.Sprintf("q 600 0 0 %d 0 0 cm /I Do Q %s", 600*size.Y/size.X, afterContents)),
		stream(fmt.Sprintf("/Subtype/Image/Width %d/Height %d/ColorSpace/DeviceRGB/BitsPerComponent 8/Filter/DCTDecode", size.X, size.Y), photo),
		stream("/Type/XObject/Subtype/Form/BBox[0 0 612 792]", "1 g 0 0 612 792 re f"), "<</Type/OCG/Name(Hidden)>>",
		stream("/Type/XObject/Subtype/Form/BBox[0 0 612 792]/Resources<</XObject<</I 5 0 R>>>>", fmt.Sprintf("600 0 0 %d 0 0 cm /I Do", 600*size.Y/size.X)),
	)
}

func locked(t *testing.T, file string) string {
	t.Helper()
	var out bytes.Buffer
	settings := model.NewStatelessConfiguration()
	settings.OwnerPW, settings.EncryptUsingAES, settings.EncryptKeyLength = "owner", true, 256
	orFatal(t, api.Encrypt(t.Context(), strings.NewReader(file), &out, settings))
	return out.String()
}

func TestOddPDFsComeOutSolvedAloneAndMerged(t *testing.T) {
	const paper = "/MediaBox[0 0 612 792]"
	photo := sample(t, "newspaper.jpg")
	plain := pageOf(t, photo, "", paper, "")
	for name, file := range map[string]string{
		"a stamp above the contents": pageOf(t, photo, "", paper+"/Annots[<</Type/Annot/Subtype/Stamp/F 4/Rect[0 0 612 792]/AP<</N 8 0 R>>>>]", ""),
		"an unmatched q":             pageOf(t, photo, "", paper, "0.5 0 0 0.5 0 0 cm q"),
		"an empty CropBox":           pageOf(t, photo, "", paper+"/CropBox[0 0 0 0]", ""),
		"no MediaBox":                pageOf(t, photo, "", "", ""),
		"a hidden layer":             pageOf(t, photo, "/OCProperties<</OCGs[7 0 R]/D<</OFF[7 0 R]>>>>", paper, "/OC /L BDC /W Do EMC"),
		"version 2.0":                strings.Replace(plain, "%PDF-1.4", "%PDF-2.0", 1),
		"a damaged index":            strings.Replace(plain, "\n", "\n%shifted\n", 1),
		"an owner's lock":            locked(t, plain),
	} {
		t.Run(name, func(t *testing.T) {
			inFolder(t, map[string]string{"odd.pdf": file})
			solution := call(t, "", "solve", "--json", "odd.pdf").lines(t)[0].Puzzles[0].Solution
			succeed(t, "solve", "odd.pdf", "-o", "out.pdf")
			expectOnPages(t, "out.pdf", fmt.Sprint("1 ", solution))
			succeed(t, "solve", "odd.pdf", "odd.pdf", "-o", "out.pdf")
			expectOnPages(t, "out.pdf", fmt.Sprint("1 ", solution), fmt.Sprint("2 ", solution))
			succeed(t, "solve", typed, "-o", "out.pdf") // the merged file is known as a result
		})
	}
}

// tiffOf returns a grey TIFF with a page for each picture, and between them thumbnails.
func tiffOf(t *testing.T, pictures ...string) string {
	t.Helper()
	order := binary.LittleEndian
	file, link := []byte("II*\x00\x00\x00\x00\x00"), 4
	addPage := func(img *image.Gray, kind int) {
		pixels := len(file)
		file = append(file, img.Pix...)
		order.PutUint32(file[link:], uint32(len(file)))
		tags := [][2]int{{254, kind}, {256, img.Rect.Dx()}, {257, img.Rect.Dy()}, {258, 8}, {262, 1}, {273, pixels}, {278, img.Rect.Dy()}, {279, len(img.Pix)}}
		file = order.AppendUint16(file, uint16(len(tags)))
		for _, tag := range tags {
			file = order.AppendUint32(append(order.AppendUint16(file, uint16(tag[0])), 4, 0, 1, 0, 0, 0), uint32(tag[1]))
		}
		link, file = len(file), append(file, 0, 0, 0, 0)
	}
	for _, picture := range pictures {
		decoded, _, err := image.Decode(strings.NewReader(picture))
		orFatal(t, err)
		page := image.NewGray(decoded.Bounds())
		draw.Draw(page, page.Rect, decoded, image.Point{}, draw.Src)
		addPage(page, 0)
		addPage(image.NewGray(image.Rect(0, 0, 8, 8)), 1)
	}
	return string(file)
}

func TestEveryPageOfATIFFIsRead(t *testing.T) {
	first, second := fmt.Sprint("1 ", label(t, "newspaper.txt")), fmt.Sprint("2 ", label(t, "dark-app.txt"))
	scan := tiffOf(t, sample(t, "newspaper.jpg"), sample(t, "dark-app.png"))
	inFolder(t, map[string]string{"scan.tif": scan, "cut.tif": scan[:len(scan)-1000]})
	expectOnPages(t, "scan.tif", first, second)
	call(t, "", "solve", "scan.tif", "--pages", "3").expect(t, failed, "", "the TIFF has no page 3")
	call(t, "", "solve", "cut.tif").expect(t, failed, "", "cut off")
}

func TestSheetsTakeAPaperAndANumberOfGrids(t *testing.T) {
	inFolder(t, map[string]string{"private.txt": strings.Repeat(typed+"\n", 3)})
	succeed(t, "read", "private.txt", "--paper", "letter", "--per-page", "2", "-o", "sheets.pdf")
	grid := call(t, "", "read", "--json", typed).lines(t)[0].Puzzles[0].Read
	expectOnPages(t, "sheets.pdf", fmt.Sprint("1 ", grid), fmt.Sprint("1 ", grid), fmt.Sprint("2 ", grid))
	report, _ := exec.Command("pdfinfo", "sheets.pdf").Output()
	text, _ := exec.Command("pdftotext", "sheets.pdf", "-").Output()
	if !bytes.Contains(report, []byte("612 x 792")) || !bytes.Contains(text, []byte("No. 3")) || bytes.Contains(text, []byte("private")) {
		t.Errorf("got %s and the text %.200s", report, text)
	}
	call(t, "", "read", typed, "--per-page", "3").expect(t, failed, "", "1, 2, 4 or 6")
}

func TestAWebPComesOutAsAJPEG(t *testing.T) {
	inFolder(t, map[string]string{"photo.jpg": sample(t, "newspaper.jpg")})
	if err := exec.Command("ffmpeg", "-i", "photo.jpg", "photo.webp").Run(); err != nil {
		t.Skip("ffmpeg cannot make a WebP:", err)
	}
	orFatal(t, os.Remove("photo.jpg"))
	succeed(t, "solve", "photo.webp", "-o", "out/")
	expectFiles(t, "out/*", "out/photo-solved.jpg")
}
