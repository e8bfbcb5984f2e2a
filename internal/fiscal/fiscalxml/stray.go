package fiscalxml

import (
	"cmp"
	"errors"
	"strings"
	"unicode/utf8"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/xmldoc"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// parse reads a file as one XML text, or else as several that were pasted together with other text.
func (r *reader) parse(label msg.Message, data []byte) (source, xmldoc.Element, error) {
	text, wide := narrow(data)
	s, err := decodeWhole(r.name, text, wide)
	if err != nil {
		return s, xmldoc.Element{}, err
	}
	root, err := r.leeway.Parse(s.text)
	if flaw, _ := errors.AsType[*xmldoc.Error](err); flaw == nil || flaw.IsLimit() {
		return s, root, refusal(label, err)
	}
	if hasFoldMarks(s.text) {
		return s, root, fault.BadInput.New(msg.XMLBrowser(label))
	}
	pasted, problem := paste(r.name, text, wide)
	if problem != nil || len(pasted.roots) == 0 {
		return s, root, cmp.Or(problem, refusal(label, err))
	}
	root, err = xmldoc.Leeway{Pasted: true, Unsigned: r.leeway.Unsigned}.Parse(pasted.text)
	return pasted, root, refusal(label, err)
}

// paste puts each root, read in its own encoding, under one that has no namespace and so adds
// nothing to what they signed. Of the text between them only the line breaks go there.
func paste(name, text string, wide bool) (source, error) {
	s, line, encoding := source{pasted: true}, 1, ""
	var all strings.Builder
	all.WriteString("<" + commonRoot + ">")
	for piece := range xmldoc.Split(text) {
		if at := strings.LastIndex(piece.Before, "<?xml "); at >= 0 {
			encoding, _ = xmldoc.DeclaredEncoding(piece.Before[at:])
		}
		s.stray = append(s.stray, Mention{piece.Before, line})
		breaks := strings.Count(piece.Before, "\n")
		all.WriteString(strings.Repeat("\n", breaks))
		if piece.Root == "" {
			all.WriteString("</" + commonRoot + ">")
			break
		}
		if len(s.roots) == maxDocuments {
			return s, tooManyDocuments(name)
		}
		root, err := decode(name, piece.Root, encoding, wide)
		if err != nil {
			return s, err
		}
		all.WriteString(root.text)
		s.roots, line = append(s.roots, root.decoding), line+breaks+strings.Count(piece.Root, "\n")
	}
	s.text = all.String()
	return s, nil
}

// commonRoot holds several documents.
const commonRoot = "documentos"

// hasFoldMarks knows a copy of a browser's tree, which has a mark before each element that folds.
func hasFoldMarks(text string) bool {
	const space, marks, enough = " \t\u00a0", "-+−▼▶", 3
	found := 0
	for line := range strings.Lines(text) {
		line = strings.TrimLeft(line, space)
		mark, size := utf8.DecodeRuneInString(line)
		rest := strings.TrimLeft(line[size:], space)
		if strings.ContainsRune(marks, mark) && strings.HasPrefix(rest, "<") && !strings.HasPrefix(rest, "</") {
			found++
		}
	}
	return found >= enough
}
