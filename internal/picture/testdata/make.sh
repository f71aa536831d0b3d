#!/bin/sh
# Rebuilds the files of this folder with other people's encoders. It needs the Debian packages
# imagemagick, libjpeg-turbo-progs, libtiff-tools, webp, libheif-examples, libavif-bin and qpdf.
#
# Every card-* file shows the same card once it is upright: 128 × 96 pixels, with
# red and green quarters above blue and white ones.
set -eu
cd "$(dirname "$0")"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

convert -size 64x48 \( xc:red xc:lime +append \) \( xc:blue xc:white +append \) -append -strip PNG24:card.png
convert card.png -rotate -90 -strip PNG24:"$work/turned.png"
convert card.png -transparent white -strip PNG32:card-transparent.png
convert card.png -strip PNG8:card-palette.png
convert card.png -strip -interlace PNG PNG48:card-16-bit-interlaced.png

convert card.png card.jpg
jpegtran -progressive -outfile card-progressive.jpg card.jpg
jpegtran -arithmetic -outfile card-arithmetic.jpg card.jpg
jpegtran -grayscale -outfile grey.jpg card.jpg
convert card.png -colorspace CMYK card-cmyk.jpg

convert card.png \( card.png -negate \) card-animated.gif
convert card.png -type Palette -compress RLE BMP3:card-runs.bmp
convert card.png -type Palette -compress None BMP3:card-4-bit.bmp
convert card.png -type Palette BMP2:card-os2.bmp
convert card.png -type TrueColor -define bmp:subtype=RGB565 card-16-bit.bmp
convert card-transparent.png -type TrueColorAlpha card-transparent.bmp

convert card.png -depth 16 -type TrueColor -compress LZW card-16-bit.tiff
convert -size 8x8 "xc:cmyk(0,100%,100%,50%)" -depth 16 dark-red-cmyk.tiff
convert card.png -type TrueColor -compress JPEG card-jpeg.tiff
convert card.png -colorspace CMYK -compress Zip card-cmyk.tiff
convert card.png -colorspace CMYK -depth 16 -compress Zip card-cmyk-16-bit.tiff
tiffcrop -B -p separate card-cmyk-16-bit.tiff card-cmyk-16-bit-planes.tiff
convert card.png -alpha on -colorspace CMYK -depth 16 -compress Zip -define tiff:tile-geometry=48x48 card-cmyk-16-bit-alpha-tiles.tiff
convert card-transparent.png -type TrueColorAlpha -compress Zip -define tiff:endian=msb card-transparent.tiff
convert "$work/turned.png" -compress Zip card-turned.tiff
tiffset -s Orientation 6 card-turned.tiff

cwebp -quiet card.png -o card.webp
cwebp -quiet -lossless card-transparent.png -o card-transparent.webp
gif2webp -quiet card-animated.gif -o card-animated.webp
printf 'MM\0*\0\0\0\10\0\1\1\22\0\3\0\0\0\1\0\6\0\0\0\0\0\0' >"$work/exif"
cwebp -quiet "$work/turned.png" -o "$work/turned.webp"
webpmux -set exif "$work/exif" "$work/turned.webp" -o card-turned.webp

heif-enc card.png -o card.heic
heif-enc card-transparent.png -o card-transparent.heic
avifenc --depth 10 card.png card-10-bit.avif
avifenc --irot 3 "$work/turned.png" card-turned.avif

# The card twice. The second page is cropped to twice as wide as high, and lies on its side.
cat >"$work/pages.pdf" <<'PDF'
%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R 4 0 R]/Count 2>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 128 96]/Contents 5 0 R>> endobj
4 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 96 96]/CropBox[0 0 48 96]/Rotate 90/Contents 6 0 R>> endobj
5 0 obj <<>> stream
1 0 0 rg 0 48 64 48 re f 0 1 0 rg 64 48 64 48 re f 0 0 1 rg 0 0 64 48 re f
endstream endobj
6 0 obj <<>> stream
1 0 0 rg 0 0 24 48 re f 0 1 0 rg 0 48 24 48 re f 0 0 1 rg 24 0 24 48 re f
endstream endobj
7 0 obj <</Title(A title\nPages: 1\nthat imitates a page count)>> endobj
trailer <</Root 1 0 R/Info 7 0 R/Size 8>>
PDF
qpdf --no-warn --warning-exit-0 --static-id "$work/pages.pdf" pages.pdf
qpdf --encrypt secret secret 256 -- pages.pdf encrypted.pdf

# One photo of a puzzle, in the formats that Go cannot write, for the tests of the whole pipeline.
cp ../../../testdata/images/newspaper.txt photo.txt
convert ../../../testdata/images/newspaper.jpg -resize 640x640 -strip -quality 75 photo.jpg
cwebp -quiet photo.jpg -o photo.webp
heif-enc -q 35 photo.jpg -o photo.heic
avifenc --min 20 --max 30 photo.jpg photo.avif

# The sizes of phones' largest photos. Most of each is flat, to keep the files small.
for size in 8064x6048 8160x6144; do
	convert photo.jpg -resize 300% -background grey -gravity center -extent $size "$work/large.jpg"
	heif-enc -q 20 -p preset=fast "$work/large.jpg" -o photo-$size.heic
done
