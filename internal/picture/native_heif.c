// libheif is loaded here, in the child, because linking it would load four
// video codecs at every start. The few declarations below stand in for its
// header, so that building needs no libheif at all.

#include "native.h"

#include <dlfcn.h>

typedef struct {
	int code, subcode;
	const char *message;
} heif_error;

enum {
	HEIF_UNSUPPORTED_FILETYPE = 3,
	HEIF_UNSUPPORTED_FEATURE = 4,
	HEIF_PLUGIN_NOT_LOADED = 11,
	HEIF_COLORSPACE_RGB = 1,
	HEIF_CHROMA_RGBA = 11,
	HEIF_CHANNEL_INTERLEAVED = 10,
};

static void *libheif;

static void *function(const char *name) {
	void *found = dlsym(libheif, name);
	if (found == NULL) {
		picture_child_unsupported("the installed libheif is too old");
	}
	return found;
}

static void load(void) {
	const char *names[] = {"libheif.so.1", "libheif.1.dylib", "/opt/homebrew/lib/libheif.1.dylib"};
	for (size_t i = 0; libheif == NULL && i < sizeof names / sizeof *names; i++) {
		libheif = dlopen(names[i], RTLD_NOW);
	}
	if (libheif == NULL) {
		picture_child_unsupported("libheif is not installed");
	}
	// Versions that keep their codecs in plug-ins load them here.
	heif_error (*init)(void *) = dlsym(libheif, "heif_init");
	if (init != NULL) {
		init(NULL);
	}
}

static void check(heif_error err) {
	switch (err.code) {
	case 0:
		return;
	case HEIF_UNSUPPORTED_FILETYPE:
	case HEIF_UNSUPPORTED_FEATURE:
	case HEIF_PLUGIN_NOT_LOADED:
		picture_child_unsupported(err.message);
	default:
		picture_child_fail(err.message);
	}
}

void picture_child_heif(const uint8_t *data, size_t size) {
	load();
	void *(*new_context)(void) = function("heif_context_alloc");
	heif_error (*parse)(void *, const void *, size_t, void *) = function("heif_context_read_from_memory_without_copy");
	heif_error (*primary)(void *, void **) = function("heif_context_get_primary_image_handle");
	heif_error (*decode)(void *, void **, int, int, void *) = function("heif_decode_image");
	int (*width)(void *, int) = function("heif_image_get_width");
	int (*height)(void *, int) = function("heif_image_get_height");
	const uint8_t *(*plane)(void *, int, int *) = function("heif_image_get_plane_readonly");

	void *context = new_context(), *handle, *image;
	check(parse(context, data, size, NULL));
	check(primary(context, &handle));
	check(decode(handle, &image, HEIF_COLORSPACE_RGB, HEIF_CHROMA_RGBA, NULL));
	int stride;
	const uint8_t *pixels = plane(image, HEIF_CHANNEL_INTERLEAVED, &stride);
	if (pixels == NULL) {
		picture_child_fail("it has no pixels");
	}
	picture_child_send(pixels, width(image, HEIF_CHANNEL_INTERLEAVED), height(image, HEIF_CHANNEL_INTERLEAVED), stride, ALPHA_STRAIGHT);
}
