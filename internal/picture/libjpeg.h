// Whole-picture calls into libjpeg. They are written in C because libjpeg
// reports errors with longjmp, which must not cross a Go stack frame.

#include <stddef.h>
#include <stdint.h>

typedef enum {
	PICTURE_OK,
	PICTURE_FAILED,
	PICTURE_CUT_OFF,
	PICTURE_UNSUPPORTED,
} picture_status;

typedef struct {
	picture_status status;
	char message[200];
} picture_outcome;

typedef struct {
	int width, height;
	// Bytes of coefficients that a file of several scans makes libjpeg hold.
	int64_t workspace;
} picture_header;

// picture_inspect_jpeg fills in the size even when libjpeg finds it too large.
picture_outcome picture_inspect_jpeg(const uint8_t *data, size_t size, picture_header *header);

// picture_decode_jpeg writes width × height RGBA pixels, which must be the
// declared size over divisor (1, 2, 4 or 8), rounded up. It gives up soon
// after another thread sets *stop.
picture_outcome picture_decode_jpeg(const uint8_t *data, size_t size, int divisor,
	uint8_t *pixels, int width, int height, const int32_t *stop);

// picture_encode_jpeg writes at most *size bytes to out, and sets *size to
// their number. It reports PICTURE_CUT_OFF if they do not fit.
picture_outcome picture_encode_jpeg(const uint8_t *pixels, int width, int height, size_t stride,
	int quality, uint8_t *out, size_t *size);
