#include "native.h"

#include <webp/demux.h>

// To libwebp's animation decoder, a still picture is an animation of one frame.
void picture_child_webp(const uint8_t *data, size_t size) {
	WebPAnimDecoder *decoder = WebPAnimDecoderNew(&(WebPData){data, size}, NULL);
	WebPAnimInfo info;
	if (decoder == NULL || !WebPAnimDecoderGetInfo(decoder, &info)) {
		picture_child_fail("its chunks do not fit together");
	}
	uint8_t *pixels;
	int time;
	if (!WebPAnimDecoderGetNext(decoder, &pixels, &time)) {
		picture_child_fail("its pixels cannot be decoded");
	}
	picture_child_send(pixels, info.canvas_width, info.canvas_height, 4 * (size_t)info.canvas_width, ALPHA_STRAIGHT);
}
