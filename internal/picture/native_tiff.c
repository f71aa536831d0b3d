#include "native.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include <tiffio.h>

// libtiff reads through these callbacks, here from a stream in memory.

static size_t file_size;

static tmsize_t on_read(thandle_t file, void *to, tmsize_t n) { return fread(to, 1, n, file); }

static toff_t on_seek(thandle_t file, toff_t offset, int whence) {
	return fseek(file, offset, whence) == 0 ? (toff_t)ftell(file) : (toff_t)-1;
}

static int on_close(thandle_t file) { return fclose(file); }

static toff_t on_size(thandle_t file) {
	(void)file;
	return file_size;
}

static char last_error[200] = "its pixels cannot be decoded";

static void on_error(const char *module, const char *format, va_list args) {
	(void)module;
	vsnprintf(last_error, sizeof last_error, format, args);
}

// libtiff turns CMYK into RGB only at 8 bits, but it reads RGBA at 16 bits in
// every layout. So 16-bit inks are relabelled as RGBA, and converted afterwards.

static bool is_16_bit_cmyk(TIFF *tiff) {
	uint16_t photometric = 0, inks = 0, bits = 0, samples = 0;
	TIFFGetField(tiff, TIFFTAG_PHOTOMETRIC, &photometric);
	TIFFGetFieldDefaulted(tiff, TIFFTAG_INKSET, &inks);
	TIFFGetFieldDefaulted(tiff, TIFFTAG_BITSPERSAMPLE, &bits);
	TIFFGetFieldDefaulted(tiff, TIFFTAG_SAMPLESPERPIXEL, &samples);
	return photometric == PHOTOMETRIC_SEPARATED && inks == INKSET_CMYK && bits == 16 && samples >= 4;
}

static void relabel_as_rgba(TIFF *tiff) {
	uint16_t fourth = EXTRASAMPLE_ASSOCALPHA; // libtiff leaves such a sample, and the other three, as they are
	TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_RGB);
	TIFFSetField(tiff, TIFFTAG_EXTRASAMPLES, 1, &fourth);
}

static void cmyk_to_rgba(uint8_t *pixels, size_t count) {
	for (uint8_t *p = pixels; p < pixels + 4 * count; p += 4) {
		for (int ink = 0; ink < 3; ink++) {
			p[ink] = (255 - p[ink]) * (255 - p[3]) / 255;
		}
		p[3] = 255;
	}
}

void picture_child_tiff(const uint8_t *data, size_t size) {
	TIFFSetErrorHandler(on_error);
	TIFFSetWarningHandler(NULL);
	file_size = size;
	FILE *file = fmemopen((void *)data, size, "r");
	TIFF *tiff = TIFFClientOpen("picture", "rm", file, on_read, on_read, on_seek, on_close, on_size, NULL, NULL);
	if (tiff == NULL) {
		picture_child_fail(last_error);
	}
	bool relabelled = is_16_bit_cmyk(tiff);
	if (relabelled) {
		relabel_as_rgba(tiff);
	}
	TIFFRGBAImage image;
	char reason[1024];
	if (!TIFFRGBAImageOK(tiff, reason) || !TIFFRGBAImageBegin(&image, tiff, 1, reason)) {
		picture_child_unsupported(reason);
	}
	// libtiff mirrors but never turns. Ask for the rows as stored, and leave both to the parent.
	image.req_orientation = image.orientation;
	size_t count = (size_t)image.width * image.height;
	uint32_t *pixels = calloc(count, sizeof *pixels);
	if (pixels == NULL || !TIFFRGBAImageGet(&image, pixels, image.width, image.height)) {
		picture_child_fail(last_error);
	}
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
	TIFFSwabArrayOfLong(pixels, count);
#endif
	if (relabelled) {
		cmyk_to_rgba((uint8_t *)pixels, count);
	}
	picture_child_send((uint8_t *)pixels, image.width, image.height, 4 * (size_t)image.width, ALPHA_PREMULTIPLIED);
}
