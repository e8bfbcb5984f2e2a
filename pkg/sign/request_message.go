package sign

import (
	"encoding/hex"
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
		return sortedByName(query)
	case "{body_one_line}":
		return strings.NewReplacer("\r", "", "\n", "").Replace(string(c.Body))
	case "{body_md5}", "{body_sha1}", "{body_sha256}", "{body_sha512}":
		digest := Algorithm(placeholder[len("{body_") : len(placeholder)-1]).New(Secret{})
		digest.Write(c.Body)
		return hex.EncodeToString(digest.Sum(nil))
	case "{timestamp}":
		return c.Timestamp
	case "{nonce}":
		return c.Nonce
	}
	return placeholder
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
