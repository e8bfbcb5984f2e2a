package explain

import (
	"bytes"
	"slices"

	"github.com/tffiscal-cli/tffiscal/internal/files/singlebyte"
)

// repairs lead from a saved copy back to what was signed.
func repairs() []layer { return slices.Concat(undoings(), restoringValues()) }

// guesses are the repairs, less the ways that go too far to end in a guess at a value.
func guesses() []layer {
	layers := undoings()
	for i := range layers {
		layers[i].mostBefore = mostBeforeValues - 1
	}
	return append(layers, restoringValues()...)
}

// undoings are the repairs that guess at no value: first off with what covers
// the JSON, then through its content and style, and last the credentials.
func undoings() []layer {
	covers := []move{
		onBody(NewlineAdded, trimEnding), onBody(BOM, trimBOM), onBody(UTF16, fromUTF16), onBody(CRLF, toLF),
		onBody(Gzip, fromGzip), onBody(Base64, fromBase64), onBody(JSONString, fromJSONString),
		onBody(PythonBytes, fromPythonBytes), onBody(NodeBuffer, fromNodeBuffer),
		onBody(Mojibake, ifUTF8(true, singlebyte.Narrow)),
		onBody(Latin1, ifUTF8(false, fromWindows1252)), onBody(Latin1, ifUTF8(false, fromLatin1)),
		onBody(AccentsEscaped, unescapeAccents), // which may hide mojibake
	}
	return slices.Concat(
		[]layer{{moves: covers, repeats: true}, tidying(), reorderings(documentedOrder), restoringEmpties()},
		styles(),
		[]layer{{moves: []move{cleanSecret}, repeats: true}, oneOf(toSeconds)},
	)
}

// styles are the repairs of what parsing JSON loses, and no others.
func styles() []layer {
	return slices.Concat(
		[]layer{relayouts()},
		reescapings(towardSigned),
		[]layer{oneOf(onBody(LF, toCRLF)), oneOf(onBody(NewlineLost, adding("\n")), onBody(NewlineLost, adding("\r\n")))},
	)
}

// mistakes lead the other way: from what was signed to what a receiver hashed.
func mistakes(e Evidence) []layer {
	return slices.Concat(
		[]layer{oneOf(
			onBody(NewlineLost, trimEnding), onBody(LinesJoined, joinLines),
			onBody(ObjectObject, replacing("[object Object]")),
			onBody(EmptyBody, replacing("")), onBody(EmptyBody, replacing("undefined")), onBody(EmptyBody, replacing("{}")),
		)},
		reserializations(),
		[]layer{
			oneOf(onBody(CRLF, toCRLF), onBody(LF, toLF)),
			oneOf(onBody(NewlineAdded, adding("\n")), onBody(NewlineAdded, adding("\r\n"))),
			oneOf(
				onBody(Base64, toBase64), onBody(JSONString, toJSONString),
				onBody(PythonBytes, toPythonBytes), onBody(NodeBuffer, toNodeBuffer),
				onBody(BOM, addBOM), onBody(UTF16, toUTF16),
				onBody(UTF16, func(body []byte) []byte { return toUTF16(addBOM(body)) }),
				onBody(Mojibake, fromLatin1), onBody(Mojibake, fromWindows1252), onBody(Latin1, singlebyte.Narrow), toASCII,
			),
			oneOf(misjoin),
			oneOf(miskey(e.Token), expandSecret, mixUp(e.Secrets), misapply),
		},
	)
}

// reserializations are what parsing a body and writing it again can do to it.
func reserializations() []layer {
	return slices.Concat(
		losingValues(),
		[]layer{tidying(), reorderings(alphabeticalOrder, jsonbOrder), losingEmpties(), relayouts()},
		reescapings(awayFromSigned),
	)
}

func oneOf(moves ...move) layer { return layer{moves: moves} }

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
