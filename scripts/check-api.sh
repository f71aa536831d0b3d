#!/bin/sh
# Fails if the exported API cannot stand in for that of the release. Run it through "make compat".
set -eu

apidiff=$1
release=$2
module=$(go list -m)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

if ! git cat-file -e "$release^{commit}" 2>/dev/null; then
	echo "The release, commit $release, is not in this clone, so there is no API to compare with." >&2
	echo "This check needs the history: in a shallow clone, run \"git fetch --unshallow\"." >&2
	exit 2
fi

mkdir "$work/release"
git archive --output "$work/release.tar" "$release"
tar -xf "$work/release.tar" -C "$work/release"
(
	cd "$work/release"
	# No program can import a command, so commands may move.
	go list -f '{{if eq .Name "main"}}{{.Dir}}{{end}}' ./... | while read -r command; do rm "$command"/*.go; done
	"$apidiff" -m -w "$work/release.api" "$module"
)

# apidiff exits with 0 whatever it finds, and names each internal package that it skips.
if ! "$apidiff" -m -incompatible "$work/release.api" "$module" >"$work/breaks" 2>"$work/log"; then
	cat "$work/log" >&2
	exit 2
fi
if [ -s "$work/breaks" ]; then
	echo "These changes break programs that use the release, commit $release:" >&2
	cat "$work/breaks" >&2
	exit 1
fi
echo "The API is compatible with the release, commit $release."
