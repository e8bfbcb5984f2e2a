package download

import (
	"bytes"
	"errors"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/fiscalxml"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// A link can answer 200 with anything. These checks keep that from taking the place of a good file.

// checkPDF looks for the two marks as far from the ends as PDF readers do.
func checkPDF(data []byte) error {
	const margin = 1024
	if !bytes.Contains(data[:min(len(data), margin)], []byte("%PDF-")) {
		return fault.BadReply.New(msg.DocumentNotAFile("PDF"))
	}
	tail := data[max(len(data)-margin, 0):]
	end := bytes.LastIndex(tail, []byte("%%EOF"))
	// A PDF may have several such marks, and an object after the last means that it went on.
	if end < 0 || bytes.Contains(tail[end:], []byte(" obj")) {
		return fault.BadReply.New(msg.DocumentCutFile("PDF"))
	}
	return nil
}

// contents is what some XML says of itself.
type contents struct {
	key         string // the one that all its documents and events have, or ""
	environment payload.Environment
	hasDocument bool // and not only events about it
	stray       bool // it is not one clean XML text

	// whole is true of whatever could be a document that someone keeps, even one that we cannot read.
	whole bool
	err   error
}

func contentsOf(data []byte) contents {
	// An error page is shorter than this, and no signed document is.
	const shortest = 1 << 10
	inside, err := fiscalxml.Survey("", data)
	if errors.Is(err, fiscalxml.ErrCutShort) {
		return contents{err: err}
	}
	if err != nil {
		// Text that an editor has spoiled is still a document, if it goes on to its envelope's end.
		return contents{err: err, whole: len(inside.Documents) > 0 || bytes.HasSuffix(bytes.TrimSpace(data), []byte("Proc>"))}
	}
	c := contents{stray: inside.Stray, whole: len(inside.Documents)+len(inside.Answers) > 0 || len(data) >= shortest}
	for i, entry := range inside.Documents {
		if i > 0 && entry.Chave != c.key {
			return contents{whole: true}
		}
		c.key = entry.Chave
		c.environment = entry.Environment
		c.hasDocument = c.hasDocument || entry.Document != fiscalxml.Event
	}
	return c
}

// check wants the document's key, or any key of its type if that is not known.
func (c contents) check(ref platform.Ref) error {
	switch {
	case errors.Is(c.err, fiscalxml.ErrCutShort):
		return fault.BadReply.New(msg.DocumentCutFile("XML"))
	case len(c.key) != chave.Size || c.stray:
		return fault.BadReply.New(msg.DocumentNotAFile("XML"))
	case !c.couldBe(ref):
		return fault.BadReply.New(msg.DocumentOtherFile(c.key))
	}
	return nil
}

func (c contents) couldBe(ref platform.Ref) bool {
	return len(c.key) == chave.Size && ref.Type().CouldHaveKey(c.key) && agree(c.key, ref.Chave)
}

// isSame is false between a document and its event, and between a test and a real one, though they have one key.
func (c contents) isSame(other contents) bool {
	return c.key == other.key && c.hasDocument == other.hasDocument && agree(c.environment, other.environment)
}

// agree is true unless both have a value, and the values differ.
func agree[T ~string](a, b T) bool { return a == "" || b == "" || a == b }
