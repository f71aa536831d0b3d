#!/bin/sh
# Installs the Debian or Ubuntu packages that a task needs and the machine lacks.
#
#   scripts/install-packages.sh build|test|lint|bench|package|PACKAGE...
#
# With SKIP_PACKAGES=1 it does nothing, for machines that get them another way.
set -eu

on_ubuntu() {
	grep -qiE '^ID(_LIKE)?=.*ubuntu' /etc/os-release
}

# The browser tests take any Chromium. Ubuntu's is a snap, which cannot be
# installed without a running snapd, as in a container.
chromium_package() {
	for name in chromium chromium-browser google-chrome; do
		if command -v "$name" >/dev/null; then return; fi
	done
	if ! on_ubuntu; then
		echo chromium
	elif [ -S /run/snapd.socket ]; then
		echo chromium-browser
	else
		echo "No Chromium can be installed here, so its tests will be skipped." >&2
	fi
}

firefox_package() {
	if command -v firefox-esr >/dev/null; then return; fi
	if on_ubuntu; then
		echo "Ubuntu has no firefox-esr package, so the Firefox tests will be skipped." >&2
	else
		echo firefox-esr
	fi
}

packages_for() {
	case $1 in
	build)
		echo g++ lld libopencv-dev libtesseract-dev libleptonica-dev libjpeg-dev libtiff-dev libwebp-dev
		# A PDF may name a standard font without holding it. With these, it is drawn alike on every machine.
		echo poppler-utils poppler-data fontconfig fonts-urw-base35 libheif1
		;;
	test) echo qqwing ffmpeg curl jq && chromium_package && firefox_package ;;
	lint) echo flake8 mypy shellcheck ;;
	bench) echo tesseract-ocr tesseract-ocr-eng libjpeg-turbo-progs ;;
	package) echo dpkg-dev ;;
	*) echo "$1" ;;
	esac
}

# Newer releases keep libheif's decoders in plug-ins, which it may only suggest.
heif_plugins() {
	dpkg-query -W -f '${Depends} ${Recommends} ${Suggests}' libheif1 2>/dev/null |
		grep -oE 'libheif-plugin-(libde265|dav1d)' | sort -u
}

missing() {
	for name; do
		dpkg-query -W -f '${db:Status-Status}\n' "$name" 2>/dev/null | grep -qx installed || printf '%s ' "$name"
	done
}

apt_get() {
	set -- env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300 "$@"
	if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

install_missing() {
	names=$(missing "$@")
	if [ -z "$names" ]; then return; fi
	if [ "$(id -u)" != 0 ] && ! command -v sudo >/dev/null; then
		echo "System packages are missing, and there is no sudo. As root, run: apt-get install $names" >&2
		exit 1
	fi
	echo "Installing missing system packages: $names" >&2
	# One broken third-party source fails the update without spoiling the other lists.
	apt_get update || echo "The update of the package lists failed; going on with the lists at hand." >&2
	# shellcheck disable=SC2086 # one word for each package
	apt_get install -y --no-install-recommends $names
}

if [ -n "${SKIP_PACKAGES:-}" ]; then exit; fi
if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
	if ! pkg-config --exists opencv4 tesseract libjpeg libtiff-4 libwebpdemux 2>/dev/null; then
		echo "Libraries are missing, and this system has no apt to install them. docs/install.md lists them." >&2
		if command -v brew >/dev/null; then
			echo "With Homebrew: brew install pkgconf opencv@4 tesseract jpeg-turbo libtiff webp libheif poppler" >&2
			echo "Plain opencv is version 5, which will not do. pkg-config finds opencv@4 with this in PKG_CONFIG_PATH:" >&2
			echo "  $(brew --prefix)/opt/opencv@4/lib/pkgconfig" >&2
		fi
		exit 1
	fi
	exit
fi

# shellcheck disable=SC2046 # one word for each package
{
	install_missing $(for task; do packages_for "$task"; done)
	install_missing $(heif_plugins)
}
