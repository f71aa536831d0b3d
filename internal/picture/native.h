// The decoders that run in a child process. Each ends the process through send
// or fail, so none of them frees anything.

#include <stddef.h>
#include <stdint.h>

_Noreturn void picture_child_heif(const uint8_t *data, size_t size);
_Noreturn void picture_child_tiff(const uint8_t *data, size_t size);
_Noreturn void picture_child_webp(const uint8_t *data, size_t size);

// Whether the colours of RGBA pixels are already multiplied by their alpha.
typedef enum { ALPHA_STRAIGHT, ALPHA_PREMULTIPLIED } picture_alpha;

// picture_child_send writes the pixels in the layout that readShrunk expects.
_Noreturn void picture_child_send(const uint8_t *pixels, size_t width, size_t height, size_t stride, picture_alpha alpha);

// picture_child_fail reports a damaged file.
_Noreturn void picture_child_fail(const char *reason);

// picture_child_unsupported reports a sound file that cannot be decoded here.
_Noreturn void picture_child_unsupported(const char *reason);
