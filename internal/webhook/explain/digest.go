package explain

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"strings"
)

// A digest is a signature as bytes, with what had to be undone to read it.
type digest struct {
	sum      []byte
	shortHex string // in place of sum, when zeros were left out and their places are unknown
	causes   []Cause
}

// shortestHex keeps MD5 and SHA-1 out. Fewer than one SHA-256 in a billion loses so many zeros.
const shortestHex = 48

// IsDigest reports whether text is a SHA-256 digest in a spelling that [Receiver] reads.
func IsDigest(text string) bool { return len(readDigests(text)) > 0 }

// readDigests leaves out the texts that are no digest in any spelling.
func readDigests(texts ...string) []digest {
	var digests []digest
	for _, text := range texts {
		d := readDigest(text)
		if len(d.sum) == sha256.Size || d.shortHex != "" {
			digests = append(digests, d)
		}
	}
	return digests
}

func readDigest(text string) (d digest) {
	if bare := strings.Trim(text, " \t\r\n\"'"); bare != text {
		text = bare
		d.causes = append(d.causes, SignaturePadded)
	}
	for _, prefix := range []string{"hmac-sha256=", "sha256=", "sha256:", "v1="} {
		if len(text) > len(prefix) && strings.EqualFold(text[:len(prefix)], prefix) {
			text = text[len(prefix):]
			d.causes = append(d.causes, SignaturePrefix)
			break
		}
	}
	if isShortHex(text) {
		d.shortHex = strings.ToLower(text)
		d.causes = append(d.causes, HexZerosLost)
		return d
	}
	if sum, err := hex.DecodeString(text); err == nil {
		d.sum = sum
		return d
	}
	d.sum = fromBase64([]byte(text))
	d.causes = append(d.causes, SignatureBase64)
	if inner, err := hex.DecodeString(string(d.sum)); err == nil { // the hex itself was encoded
		d.sum = inner
	}
	return d
}

func isShortHex(text string) bool {
	return len(text) >= shortestHex && len(text) < 2*sha256.Size && strings.Trim(text, lowerHex+"ABCDEF") == ""
}

// matches allows for the zeros that are lost when each byte, or the whole digest, is printed as a number.
func (d digest) matches(sum []byte) bool {
	if d.shortHex == "" {
		return hmac.Equal(sum, d.sum)
	}
	byByte := make([]byte, 0, 2*len(sum))
	for _, b := range sum {
		if b > 0xf {
			byByte = append(byByte, lowerHex[b>>4])
		}
		byByte = append(byByte, lowerHex[b&0xf])
	}
	asOneNumber := strings.TrimLeft(hex.EncodeToString(sum), "0")
	return d.shortHex == string(byByte) || d.shortHex == asOneNumber
}
