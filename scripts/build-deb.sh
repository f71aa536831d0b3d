#!/bin/sh
# Packs bin/sudokuscan into dist/sudokuscan_VERSION_ARCH.deb. Run it through "make package".
set -eu
umask 022

version=$1
architecture=$(dpkg --print-architecture)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
root=$work/debian/sudokuscan

# The binary holds fonts and Go modules whose licences must travel with it.
licences() {
	cat LICENSE
	{
		find ocr vision web -name 'LICENSE*'
		find "$(go env GOROOT)/" -maxdepth 1 -name LICENSE
		go list -deps -f '{{with .Module}}{{if not .Main}}{{.Dir}}{{end}}{{end}}' ./cmd/sudokuscan | sort -u |
			while read -r module; do find "$module" -maxdepth 1 \( -iname 'LICEN[CS]E*' -o -name 'COPYING*' -o -name 'NOTICE*' \); done
	} | while read -r file; do
		printf '\n==== %s\n\n' "${file#*/pkg/mod/}"
		cat "$file"
	done
}

# dpkg-shlibdeps names the packages of the linked libraries. It insists on a source tree.
linked_packages() {
	touch "$work/debian/control"
	(cd "$work" && dpkg-shlibdeps -O "$root/usr/bin/sudokuscan") | sed 's/^shlibs:Depends=//'
}

make --no-print-directory install DESTDIR="$root" PREFIX=/usr
strip "$root/usr/bin/sudokuscan"
gzip -9n "$root/usr/share/man/man1/sudokuscan.1"
mkdir -p "$root/DEBIAN" "$root/usr/share/doc/sudokuscan" dist
licences >"$root/usr/share/doc/sudokuscan/copyright"

linked=$(linked_packages)
plugins=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' libheif-plugin-libde265 libheif-plugin-dav1d 2>/dev/null |
	awk '$1 == "installed" { printf ", %s", $2 }')
cat >"$root/DEBIAN/control" <<CONTROL
Package: sudokuscan
Version: $version
Architecture: $architecture
Maintainer: ${MAINTAINER:-The sudokuscan authors}
Installed-Size: $(du -sk "$root/usr" | cut -f1)
Depends: ${linked:?dpkg-shlibdeps found no libraries}, poppler-utils, poppler-data, fontconfig, fonts-urw-base35, libheif1$plugins
Section: games
Priority: optional
Description: solve a Sudoku from a photo
 Finds the puzzles in a photo, a screenshot or a PDF, reads and solves them,
 and draws the solution onto the picture. It also gives hints, checks a
 player's entries, solves puzzles in text files and serves a web page.
CONTROL

dpkg-deb --root-owner-group --build "$root" "dist/sudokuscan_${version}_$architecture.deb"
