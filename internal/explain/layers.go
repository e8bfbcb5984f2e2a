package explain

import (
	"bytes"
	"slices"

	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// repairs lead from a saved copy back to what was signed: first off with what
// covers the JSON, then through its content and style, and last its ending.
func repairs() []layer {
	return []layer{
		{repeats: true, moves: []move{
			onBody(NewlineAdded, trimEnding), onBody(BOM, trimBOM), onBody(UTF16, fromUTF16), onBody(CRLF, toLF),
			onBody(Base64, fromBase64), onBody(JSONString, fromJSONString),
			onBody(PythonBytes, fromPythonBytes), onBody(NodeBuffer, fromNodeBuffer),
			onBody(Mojibake, ifUTF8(true, toSingleByte)),
			onBody(Latin1, ifUTF8(false, fromWindows1252)), onBody(Latin1, ifUTF8(false, fromLatin1)),
			onBody(AccentsEscaped, unescapeAccents),
		}},
		{moves: []move{reorder(documentedOrder)}},
		{moves: []move{refill(restoreEmpties)}},
		{moves: []move{relayout}},
		{moves: []move{reescape(accents, towardSigned)}},
		{moves: []move{reescape(slashes, towardSigned)}},
		{moves: []move{reescape(html, towardSigned)}},
		{moves: []move{onBody(LF, toCRLF)}},
		{moves: []move{onBody(NewlineLost, adding("\n")), onBody(NewlineLost, adding("\r\n"))}},
		{repeats: true, moves: []move{cleanSecret}},
		{moves: []move{toSeconds}},
	}
}

// styles are the repairs of what parsing JSON loses, and no others.
func styles() []layer {
	return []layer{
		{moves: []move{relayout}},
		{moves: []move{reescape(accents, towardSigned)}},
		{moves: []move{reescape(slashes, towardSigned)}},
		{moves: []move{reescape(html, towardSigned)}},
		{moves: []move{onBody(LF, toCRLF)}},
		{moves: []move{onBody(NewlineLost, adding("\n")), onBody(NewlineLost, adding("\r\n"))}},
	}
}

// mistakes lead the other way: from what was signed to what a receiver hashed.
func mistakes(token sign.Secret) []layer {
	return []layer{
		{moves: []move{
			onBody(NewlineLost, trimEnding), onBody(EmptyBody, replacing("")), onBody(EmptyBody, replacing("undefined")),
			onBody(EmptyBody, replacing("{}")), onBody(ObjectObject, replacing("[object Object]")),
		}},
		{moves: []move{reorder(alphabeticalOrder), reorder(jsonbOrder)}},
		{moves: []move{refill(loseEmpties)}},
		{moves: []move{relayout, onBody(LinesJoined, joinLines)}},
		{moves: []move{reescape(accents, awayFromSigned)}},
		{moves: []move{reescape(slashes, awayFromSigned)}},
		{moves: []move{reescape(html, awayFromSigned)}},
		{moves: []move{onBody(CRLF, toCRLF), onBody(LF, toLF)}},
		{moves: []move{onBody(NewlineAdded, adding("\n")), onBody(NewlineAdded, adding("\r\n"))}},
		{moves: []move{
			onBody(Base64, toBase64), onBody(JSONString, toJSONString), onBody(PythonBytes, toPythonBytes), onBody(NodeBuffer, toNodeBuffer),
			onBody(BOM, addBOM), onBody(UTF16, toUTF16), onBody(UTF16, func(body []byte) []byte { return toUTF16(addBOM(body)) }),
			onBody(Mojibake, fromLatin1), onBody(Mojibake, fromWindows1252), onBody(Latin1, toSingleByte), toASCII,
		}},
		{moves: []move{misjoin}},
		{moves: []move{miskey(token), misapply}},
	}
}

// An edit returns a body changed, or nil if the change does not apply to it.
type edit func(body []byte) []byte

func onBody(cause Cause, change edit) move {
	return func(c candidate, offer func(Cause, candidate)) {
		offerBody(c, cause, change(c.body), offer)
	}
}

func offerBody(c candidate, cause Cause, body []byte, offer func(Cause, candidate)) {
	if body != nil && !bytes.Equal(body, c.body) {
		c.body = body
		offer(cause, c)
	}
}

func adding(ending string) edit {
	return func(body []byte) []byte { return slices.Concat(body, []byte(ending)) }
}

func replacing(text string) edit {
	return func([]byte) []byte { return []byte(text) }
}
