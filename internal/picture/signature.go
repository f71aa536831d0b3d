package picture

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"slices"
)

// Signature marks a result in its metadata, so that the next run may replace it. The number is its version.
const Signature = "sudokuscan result 1"

// SignedHead is how many bytes of a file [IsSigned] needs.
const SignedHead = 128

// signatureFor returns the comment of a JPEG or the text chunk of a PNG, and its
// place: after the header that Encode writes. It is nil for any other file.
func signatureFor(head []byte) (place int, signature []byte) {
	const afterJFIF, afterIHDR = 20, 33
	switch {
	case has(head, 0, "\xff\xd8\xff\xe0"):
		return afterJFIF, append([]byte{0xff, 0xfe, 0, byte(2 + len(Signature))}, Signature...)
	case has(head, 0, "\x89PNG"):
		chunk := []byte("tEXtSoftware\x00" + Signature)
		length := binary.BigEndian.AppendUint32(nil, uint32(len(chunk)-len("tEXt")))
		return afterIHDR, binary.BigEndian.AppendUint32(append(length, chunk...), crc32.ChecksumIEEE(chunk))
	}
	return 0, nil
}

// Signed adds the signature to a file from [Encode].
func Signed(file []byte) []byte {
	place, signature := signatureFor(file)
	return slices.Insert(file, place, signature...)
}

// IsSigned reports whether a file comes from [Signed]. An editor that saves it again moves or drops the signature.
func IsSigned(head []byte) bool {
	place, signature := signatureFor(head)
	return signature != nil && len(head) > place && bytes.HasPrefix(head[place:], signature)
}
