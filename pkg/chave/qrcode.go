package chave

import "bytes"

// outOfQRCode returns the key's part of a QR code's text: the value of p, or of chNFe and its kin,
// up to the first bar. Other text is returned as it is, and so is text with a second key, which
// would otherwise pass unchecked.
func outOfQRCode(text []byte) []byte {
	key := keyParameter(text)
	for _, bar := range [...]string{"|", "%7C", "%7c"} {
		key, _, _ = bytes.Cut(key, []byte(bar))
	}
	if len(key) < len(text) && countKeys(text) > 1 {
		return text
	}
	return key
}

func keyParameter(text []byte) []byte {
	_, query, _ := bytes.Cut(text, []byte("?"))
	for len(query) > 0 {
		var parameter []byte
		parameter, query, _ = bytes.Cut(query, []byte("&"))
		name, value, _ := bytes.Cut(parameter, []byte("="))
		if bytes.EqualFold(name, []byte("p")) || len(name) > 4 && bytes.EqualFold(name[:2], []byte("ch")) {
			return value
		}
	}
	return text
}

// countKeys counts the fields of a QR code that are a key, or what is left of one.
func countKeys(text []byte) (keys int) {
	for len(text) > 0 {
		var field []byte
		field, text = cutField(text)
		if resemblesKey(bytes.TrimSpace(field)) {
			keys++
		}
	}
	return keys
}

func cutField(text []byte) (field, rest []byte) {
	for i, c := range text {
		switch {
		case c == '|' || c == '?' || c == '&' || c == '=':
			return text[:i], text[i+1:]
		case c == '%' && len(text) > i+2 && bytes.EqualFold(text[i+1:i+3], []byte("7C")):
			return text[:i], text[i+3:]
		}
	}
	return text, nil
}

// resemblesKey reports more digits than a date, an amount or a tax id has.
func resemblesKey(field []byte) bool {
	const fewest = 20
	if isDigest(field) {
		return false
	}
	digits, run := 0, 0
	for _, c := range field {
		if !isDigit(c) {
			run = 0
			continue
		}
		digits++
		run++
		if run == fewest {
			return true
		}
	}
	return digits >= fewest && 2*digits > len(field) || isScientific(field)
}

// isDigest reports what an NFC-e's code holds in hex: a hash, the time of issue, or the XML's digest.
// Any of them may happen to be all digits, so one that starts as a key does is taken for a key.
func isDigest(field []byte) bool {
	const sha1, time, digest, sha256 = 40, 50, 56, 64
	size := len(field)
	if size != sha1 && size != time && size != digest && size != sha256 {
		return false
	}
	issuerAt := atIssuer
	if size == NFSeSize {
		issuerAt = nfseIssuer
	}
	issuer := (*[cnpjSize]byte)(field[issuerAt:])
	if size <= NFSeSize && allDigits(field) && (validCNPJ(issuer) || paddedCPF(issuer[:])) {
		return false
	}
	return len(bytes.TrimLeft(field, "0123456789abcdefABCDEF")) == 0
}
