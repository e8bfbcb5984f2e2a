package keyscan

import (
	"cmp"
	"context"
	"io"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/fiscalxml"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

// readXML checks a file's own keys, and those that it cites if they are asked for.
func (s *Scanner) readXML(ctx context.Context, file input.File, text io.Reader) error {
	if input.SizeOf(file.Reader) > int64(input.MaxFile) {
		return input.MaxFile.Exceeded(file.Name)
	}
	data, err := input.ReadAll(text, file.Name, input.MaxFile)
	if err != nil {
		return err
	}
	found, err := fiscalxml.Survey(file.Name, data)
	if err != nil {
		return err
	}
	for _, other := range found.Texts {
		s.strays.look(other.Text, other.Line)
	}
	for _, e := range keysOf(found, file.Name, s.References) {
		if err := s.check(ctx, &e); err != nil {
			return err
		}
	}
	if s.numbering != nil {
		s.noteAnswers(found, file.Name)
	}
	return nil
}

// keysOf lists each document, and then once each every other key, in the file's order within each kind.
func keysOf(found fiscalxml.Inventory, file string, references bool) (keys []Entry) {
	listed := map[string]bool{}
	isNew := func(key string) bool {
		key = cmp.Or(verdictOn([]byte(key), 0).Chave(), key)
		was := listed[key]
		listed[key] = true
		return !was
	}
	for _, d := range found.Documents {
		if d.Document != fiscalxml.Event && d.Document != fiscalxml.Voiding {
			isNew(keyAsWritten(d))
			keys = append(keys, entryOf(d, file))
		}
	}
	for _, d := range found.Documents {
		if d.Document == fiscalxml.Event && isNew(keyAsWritten(d)) {
			keys = append(keys, entryOf(d, file))
		}
	}
	add := func(mentions []fiscalxml.Mention, cited bool) {
		for _, m := range mentions {
			if isNew(m.Text) {
				keys = append(keys, Entry{Place: Place{File: file, Row: m.Line}, Input: []byte(m.Text), Reference: cited})
			}
		}
	}
	add(found.Named, false)
	if references {
		add(found.Cited, true)
	}
	return keys
}

func entryOf(d fiscalxml.Entry, file string) Entry {
	e := Entry{Place: Place{File: file, Row: d.Line}, Input: []byte(keyAsWritten(d)), statement: statementOfXML(d.Identity, d.Standing)}
	if d.Disagrees && verdictOn(e.Input, 0).Valid() { // otherwise the key's own problem is the news
		e.Notes = append(e.Notes, IdeMismatch)
	}
	if d.WrongAnswer {
		e.Notes = append(e.Notes, ProtocolMismatch)
		e.statement.fate = unstated
	}
	return e
}

// keyAsWritten prefers the Id, which is what was signed for.
func keyAsWritten(d fiscalxml.Entry) string {
	const prefix = len("ID110111")
	sequence := len(d.ID) - prefix - chave.Size
	switch {
	case d.Document != fiscalxml.Event:
		return cmp.Or(d.ID, d.Chave)
	case strings.HasPrefix(d.ID, "ID") && (sequence == 2 || sequence == 3):
		return d.ID[prefix : prefix+chave.Size]
	}
	return d.Chave
}

func statementOfXML(of fiscalxml.Identity, standing fiscalxml.Standing) statement {
	said := statement{environment: environmentNamed(string(of.Environment))}
	isEvent := of.Document == fiscalxml.Event || of.EventType != ""
	switch {
	case standing == fiscalxml.Rejected && !isEvent:
		said.fate = rejected
	case standing != "" && standing != fiscalxml.Rejected:
		said.fate = used
	}
	return said
}

// noteAnswers tells the numbering of a file's voidings, and of SEFAZ's replies about documents that are elsewhere.
func (s *Scanner) noteAnswers(found fiscalxml.Inventory, file string) {
	void := func(of fiscalxml.Identity, standing fiscalxml.Standing, r fiscalxml.Range) {
		s.Totals.Voidings++
		if standing != fiscalxml.Accepted {
			s.warn(msg.KeysGapsNotVoided(input.Name(file)))
			return
		}
		s.numbering.void(r.Issuer, r.Model, r.Series, voiding{r.First, r.Last, environmentNamed(string(of.Environment))})
	}
	for _, d := range found.Documents {
		if d.Document == fiscalxml.Voiding {
			void(d.Identity, d.Standing, d.Voided)
		}
	}
	for _, a := range found.Answers {
		e := Entry{Verdict: verdictOn([]byte(a.Chave), 0), statement: statementOfXML(a.Identity, a.Standing)}
		switch {
		case a.Document == fiscalxml.Voiding:
			void(a.Identity, a.Standing, a.Voided)
		case e.Valid() && e.NFSe == nil:
			s.numbering.add(&e)
		}
	}
}
