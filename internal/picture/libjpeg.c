#include "libjpeg.h"

#include <setjmp.h>
#include <stdio.h>

#include <jpeglib.h>

#include <jerror.h>

// Encoders write about ten scans. Each costs a pass over the whole picture
// however few bytes it has, so thousands of them are a way to stall a decoder.
enum { MAX_SCANS = 100 };

// A guard receives libjpeg's errors, warnings and progress reports.
typedef struct {
	struct jpeg_error_mgr errors; // first, so that libjpeg's pointer to it points to the guard
	struct jpeg_progress_mgr progress;
	jmp_buf escape;
	const int32_t *stop;
	int reached_end; // libjpeg asked for bytes past the end of the file
	picture_outcome outcome;
} guard;

static void give_up(guard *g, picture_status status) {
	g->outcome.status = g->reached_end ? PICTURE_CUT_OFF : status;
	longjmp(g->escape, 1);
}

static void give_up_because(guard *g, picture_status status, const char *message) {
	snprintf(g->outcome.message, sizeof g->outcome.message, "%s", message);
	give_up(g, status);
}

static void on_error(j_common_ptr codec) {
	guard *g = (guard *)codec->err;
	g->errors.format_message(codec, g->outcome.message);
	switch (g->errors.msg_code) {
	case JERR_BAD_PRECISION:
	case JERR_SOF_UNSUPPORTED:
	case JERR_CONVERSION_NOTIMPL:
		give_up(g, PICTURE_UNSUPPORTED);
		break;
	default:
		give_up(g, PICTURE_FAILED);
	}
}

// on_message makes errors of the warnings after which libjpeg would invent
// pixels. Others, such as stray bytes between segments, are common and harmless.
static void on_message(j_common_ptr codec, int level) {
	guard *g = (guard *)codec->err;
	if (level >= 0) {
		return; // a trace, not a warning
	}
	switch (g->errors.msg_code) {
	case JWRN_JPEG_EOF:
		g->reached_end = 1;
		break;
	case JWRN_HIT_MARKER:
	case JWRN_HUFF_BAD_CODE:
	case JWRN_MUST_RESYNC:
		on_error(codec);
	}
}

static void on_progress(j_common_ptr codec) {
	guard *g = (guard *)codec->err;
	if (__atomic_load_n(g->stop, __ATOMIC_RELAXED)) {
		give_up_because(g, PICTURE_FAILED, "stopped");
	}
	if (((j_decompress_ptr)codec)->input_scan_number > MAX_SCANS) {
		give_up_because(g, PICTURE_UNSUPPORTED, "more than 100 progressive scans");
	}
}

static struct jpeg_error_mgr *arm(guard *g) {
	jpeg_std_error(&g->errors);
	g->errors.error_exit = on_error;
	g->errors.emit_message = on_message;
	g->progress.progress_monitor = on_progress;
	return &g->errors;
}

static void read_header(j_decompress_ptr codec, const uint8_t *data, size_t size) {
	jpeg_create_decompress(codec);
	jpeg_mem_src(codec, data, size);
	jpeg_read_header(codec, TRUE);
}

static int64_t coefficient_bytes(j_decompress_ptr codec) {
	int64_t blocks = 0;
	for (int i = 0; i < codec->num_components; i++) {
		blocks += (int64_t)codec->comp_info[i].width_in_blocks * codec->comp_info[i].height_in_blocks;
	}
	return blocks * sizeof(JBLOCK);
}

picture_outcome picture_inspect_jpeg(const uint8_t *data, size_t size, picture_header *header) {
	guard g = {0};
	struct jpeg_decompress_struct codec = {.err = arm(&g)};
	if (setjmp(g.escape) == 0) {
		read_header(&codec, data, size);
		header->workspace = jpeg_has_multiple_scans(&codec) ? coefficient_bytes(&codec) : 0;
	}
	header->width = codec.image_width;
	header->height = codec.image_height;
	jpeg_destroy_decompress(&codec);
	return g.outcome;
}

// ink_to_light turns a row of CMYK into RGBA. Adobe's files store 255 for no ink.
static void ink_to_light(uint8_t *p, int width, int adobe) {
	uint8_t flip = adobe ? 0 : 255;
	for (; width > 0; width--, p += 4) {
		for (int i = 0; i < 3; i++) {
			p[i] = (p[i] ^ flip) * (p[3] ^ flip) / 255;
		}
		p[3] = 255;
	}
}

static void read_pixels(j_decompress_ptr codec, int divisor, uint8_t *pixels, int width, int height) {
	guard *g = (guard *)codec->err;
	int inked = codec->num_components == 4;
	codec->out_color_space = inked ? JCS_CMYK : JCS_EXT_RGBA;
	codec->scale_num = 1;
	codec->scale_denom = divisor;
	codec->progress = &g->progress;
	jpeg_start_decompress(codec);
	if (codec->output_width != (JDIMENSION)width || codec->output_height != (JDIMENSION)height) {
		give_up_because(g, PICTURE_FAILED, "its size changed while it was read");
	}
	while (codec->output_scanline < codec->output_height) {
		JSAMPROW row = pixels + (size_t)codec->output_scanline * width * 4;
		jpeg_read_scanlines(codec, &row, 1);
		if (inked) {
			ink_to_light(row, width, codec->saw_Adobe_marker);
		}
	}
	// A single Huffman scan that ran out of data has failed by now, so it lacks
	// only its end marker. The other kinds can run out without a warning.
	if (g->reached_end && (jpeg_has_multiple_scans(codec) || codec->arith_code)) {
		give_up(g, PICTURE_CUT_OFF);
	}
}

picture_outcome picture_decode_jpeg(const uint8_t *data, size_t size, int divisor,
	uint8_t *pixels, int width, int height, const int32_t *stop) {
	guard g = {.stop = stop};
	struct jpeg_decompress_struct codec = {.err = arm(&g)};
	if (setjmp(g.escape) == 0) {
		read_header(&codec, data, size);
		read_pixels(&codec, divisor, pixels, width, height);
	}
	jpeg_destroy_decompress(&codec);
	return g.outcome;
}

static void do_nothing(j_compress_ptr codec) { (void)codec; }

static boolean on_full_buffer(j_compress_ptr codec) {
	give_up((guard *)codec->err, PICTURE_CUT_OFF);
	return FALSE;
}

picture_outcome picture_encode_jpeg(const uint8_t *pixels, int width, int height, size_t stride,
	int quality, uint8_t *out, size_t *size) {
	guard g = {0};
	struct jpeg_compress_struct codec = {.err = arm(&g)};
	struct jpeg_destination_mgr buffer = {out, *size, do_nothing, on_full_buffer, do_nothing};
	if (setjmp(g.escape) == 0) {
		jpeg_create_compress(&codec);
		codec.dest = &buffer;
		codec.image_width = width;
		codec.image_height = height;
		codec.input_components = 4;
		codec.in_color_space = JCS_EXT_RGBA;
		jpeg_set_defaults(&codec);
		jpeg_set_quality(&codec, quality, TRUE);
		jpeg_start_compress(&codec, TRUE);
		while (codec.next_scanline < codec.image_height) {
			JSAMPROW row = (JSAMPROW)pixels + codec.next_scanline * stride;
			jpeg_write_scanlines(&codec, &row, 1);
		}
		jpeg_finish_compress(&codec);
		*size -= buffer.free_in_buffer;
	}
	jpeg_destroy_compress(&codec);
	return g.outcome;
}
