package sign

import (
	"cmp"
	"slices"
	"strings"
)

// fill makes one pass, so a body that holds "{secret}" stays as it is.
func (r Recipe) fill(call Call, secret, token string) []byte {
	var text []byte
	for piece := range strings.SplitAfterSeq(r.Message, "}") {
		start := max(0, strings.LastIndexByte(piece, '{'))
		text = append(text, piece[:start]...)
		switch placeholder := piece[start:]; placeholder {
		case "{secret}":
			text = append(text, secret...)
		case "{token}":
			text = append(text, token...)
		case "{body}":
			text = append(text, call.Body...)
		default:
			text = append(text, call.part(placeholder)...)
		}
	}
	return text
}

// part returns a placeholder's value. Any other text is its own.
func (c Call) part(placeholder string) string {
	path, query, _ := strings.Cut(c.Target, "?")
	switch placeholder {
	case "{method}":
		return c.Method
	case "{path}":
		return path
	case "{query}":
		return c.Target[len(path):]
	case "{query_bare}":
		return query
	case "{query_sorted}":
		return c.Target[len(path):len(c.Target)-len(query)] + sortedByName(query)
	case "{query_sorted_bare}":
		return sortedByName(query)
	case "{body_one_line}":
		return strings.NewReplacer("\r", "", "\n", "").Replace(string(c.Body))
	case "{timestamp}":
		return c.Timestamp
	case "{nonce}":
		return c.Nonce
	}
	return cmp.Or(c.bodyDigest(placeholder), placeholder)
}

// bodyDigest returns "" unless the placeholder names a digest of the body.
func (c Call) bodyDigest(placeholder string) string {
	name, ofBody := strings.CutPrefix(placeholder, "{body_")
	for encoding, ending := range []string{Hex: "}", UpperHex: "_upper}", Base64: "_base64}"} {
		algorithm, ends := strings.CutSuffix(name, ending)
		if digest := Algorithm(algorithm).New(Secret{}); ofBody && ends && digest != nil && !Algorithm(algorithm).keyed() {
			digest.Write(c.Body)
			return Encoding(encoding).encode(digest.Sum(nil))
		}
	}
	return ""
}

// sortedByName keeps each pair as it is spelt, and the order of those with one name.
func sortedByName(query string) string {
	pairs := strings.Split(query, "&")
	slices.SortStableFunc(pairs, func(a, b string) int {
		a, _, _ = strings.Cut(a, "=")
		b, _, _ = strings.Cut(b, "=")
		return strings.Compare(a, b)
	})
	return strings.Join(pairs, "&")
}
