#include "native.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void picture_child_send(const uint8_t *pixels, size_t width, size_t height, size_t stride, picture_alpha alpha) {
	printf("%s\n%zu %zu\n255\n", alpha == ALPHA_STRAIGHT ? "straight" : "premultiplied", width, height);
	for (size_t y = 0; y < height; y++) {
		fwrite(pixels + y * stride, 4, width, stdout);
	}
	_exit(fflush(stdout) != 0);
}

void picture_child_fail(const char *reason) {
	fprintf(stderr, "\n%.150s\n", reason);
	_exit(1);
}

void picture_child_unsupported(const char *reason) {
	fprintf(stderr, "\nunsupported: %.150s\n", reason);
	_exit(1);
}

// become_decoder runs before main in every program that imports this package.
// It returns at once unless decodeInChild started the program, so a child runs
// none of the program's Go code, not even its init functions.
__attribute__((constructor)) static void become_decoder(void) {
	const char *order = getenv("SUDOKUSCAN_DECODE");
	char decoder[5];
	size_t size;
	if (order == NULL || sscanf(order, "%4s %zu", decoder, &size) != 2) {
		return;
	}
	uint8_t *data = malloc(size);
	if (data == NULL || fread(data, 1, size, stdin) != size) {
		picture_child_fail("the decoder did not receive it");
	}
	if (strcmp(decoder, "heif") == 0) {
		picture_child_heif(data, size);
	}
	if (strcmp(decoder, "tiff") == 0) {
		picture_child_tiff(data, size);
	}
	picture_child_webp(data, size);
}
