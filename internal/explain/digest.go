package explain

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"
)

// A digest is a signature as bytes, with what had to be undone to read it.
type digest struct {
	sum    []byte
	causes []Cause
}

// IsDigest reports whether text is a SHA-256 digest in a spelling that [Receiver] reads.
func IsDigest(text string) bool { return len(readDigests(text)) > 0 }

// readDigests leaves out the texts that are no digest in any spelling.
func readDigests(texts ...string) []digest {
	var digests []digest
	for _, text := range texts {
		if d := readDigest(text); len(d.sum) == sha256.Size {
			digests = append(digests, d)
		}
	}
	return digests
}

func readDigest(text string) (d digest) {
	if bare := strings.Trim(text, " \t\r\n\"'"); bare != text {
		text, d.causes = bare, append(d.causes, SignaturePadded)
	}
	for _, prefix := range []string{"hmac-sha256=", "sha256=", "sha256:", "v1="} {
		if len(text) > len(prefix) && strings.EqualFold(text[:len(prefix)], prefix) {
			text, d.causes = text[len(prefix):], append(d.causes, SignaturePrefix)
			break
		}
	}
	var err error
	if d.sum, err = hex.DecodeString(text); err != nil {
		d.sum, d.causes = fromBase64([]byte(text)), append(d.causes, SignatureBase64)
		if inner, err := hex.DecodeString(string(d.sum)); err == nil { // the hex itself was encoded
			d.sum = inner
		}
	}
	return d
}
