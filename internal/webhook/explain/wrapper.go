package explain

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/tffiscal-cli/tffiscal/internal/files/input"
)

// Edits that put a body into, or take it out of, the forms in which logs and queues hold bytes.

func fromGzip(body []byte) []byte {
	if !input.IsGzip(body) {
		return nil
	}
	unpacked, _ := input.Gunzip(body, input.MaxBody)
	return unpacked
}

func fromBase64(body []byte) []byte {
	text := string(bytes.TrimRight(bytes.TrimSpace(body), "="))
	for _, alphabet := range []*base64.Encoding{base64.RawStdEncoding, base64.RawURLEncoding} {
		if text == "" || strings.ContainsAny(text[:1], `{["`) {
			break
		}
		if decoded, err := alphabet.DecodeString(text); err == nil {
			return decoded
		}
	}
	return nil
}

func toBase64(body []byte) []byte { return base64.StdEncoding.AppendEncode(nil, body) }

func fromJSONString(body []byte) []byte {
	body = bytes.TrimSpace(body)
	if bytes.HasPrefix(body, []byte(`{\`)) { // copied from a log without its outer quotes
		body = fmt.Appendf(nil, `"%s"`, body)
	}
	var text string
	if !bytes.HasPrefix(body, []byte(`"`)) || !utf8.Valid(body) || json.Unmarshal(body, &text) != nil {
		return nil
	}
	return []byte(text)
}

// toJSONString escapes as JSON.stringify does.
func toJSONString(body []byte) []byte {
	return fmt.Appendf(nil, `"%s"`, strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\r", `\r`, "\t", `\t`).Replace(string(body)))
}

func fromPythonBytes(body []byte) []byte {
	body = bytes.TrimSpace(body)
	if len(body) < 3 || body[0] != 'b' || body[1] != '\'' && body[1] != '"' || body[len(body)-1] != body[1] {
		return nil
	}
	out := make([]byte, 0, len(body))
	for rest := string(body[2 : len(body)-1]); rest != ""; {
		if rest[0] != '\\' {
			out, rest = append(out, rest[0]), rest[1:]
			continue
		}
		r, _, tail, err := strconv.UnquoteChar(rest, body[1])
		if err != nil {
			return nil
		}
		out, rest = append(out, byte(r)), tail
	}
	return out
}

func toPythonBytes(body []byte) []byte {
	out := []byte("b'")
	for _, b := range body {
		switch i := strings.IndexByte("\\'\n\r\t", b); {
		case i >= 0:
			out = append(out, '\\', `\'nrt`[i])
		case b < ' ' || b > '~':
			out = fmt.Appendf(out, `\x%02x`, b)
		default:
			out = append(out, b)
		}
	}
	return append(out, '\'')
}

func fromNodeBuffer(body []byte) []byte {
	var buffer struct {
		Type string
		Data []byte // encoding/json also reads an array of numbers into this
	}
	if !bytes.Contains(body, []byte(`"Buffer"`)) || json.Unmarshal(body, &buffer) != nil || buffer.Type != "Buffer" {
		return nil
	}
	return buffer.Data
}

func toNodeBuffer(body []byte) []byte {
	out := []byte(`{"type":"Buffer","data":[`)
	for _, b := range body {
		out = append(strconv.AppendInt(out, int64(b), 10), ',')
	}
	return append(bytes.TrimSuffix(out, []byte(",")), "]}"...)
}
