package document

import (
	"context"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/fiscalxml"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/keyscan"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// Terms are what the user asks of every invoice in a run.
type Terms struct {
	Force      bool // do not reuse a verdict from the last 24 hours; it needs the XML
	Production bool // a test invoice does not pass
}

// An Inquiry asks whether another company's NF-e is genuine.
type Inquiry struct {
	Terms
	Chave       string
	File        string              // where the XML came from
	XML         []byte              // nil to ask by key
	Environment payload.Environment // as the XML says
}

// Weight is the bytes that it holds.
func (q Inquiry) Weight() int { return len(q.XML) }

// HoldsMany reports a name that stands for any number of invoices: a folder, an archive or a pattern.
func HoldsMany(name string) bool {
	info, err := os.Stat(name)
	if err != nil {
		matches, err := input.Expand(name)
		return err == nil && matches[0] != name
	}
	return info.IsDir() || input.IsArchiveName(name, ".xml")
}

// HoldsInvoices tells a name that stands for XML from that of a list of keys.
func HoldsInvoices(name string) bool {
	return HoldsMany(name) || strings.EqualFold(filepath.Ext(name), ".xml")
}

// JoinKeys puts together each key that was pasted in groups. A file's name, however short, is no group.
func JoinKeys(args []string) (joined []string) {
	isNoKey := func(typed string) bool {
		report := chave.Check([]byte(typed), 0)
		return !report.Valid()
	}
	if keys := keyscan.JoinGroups(args); !slices.ContainsFunc(keys, isNoKey) {
		return keys // even beside a folder named 2026
	}
	start := 0
	for i, arg := range args {
		if _, err := os.Stat(arg); err == nil || arg == "-" || HoldsInvoices(arg) {
			joined = append(append(joined, keyscan.JoinGroups(args[start:i])...), arg)
			start = i + 1
		}
	}
	return append(joined, keyscan.JoinGroups(args[start:])...)
}

// Inquiries yields one for each invoice that the arguments stand for, and then for each key in
// the lists. An argument that is mostly digits, and is no file's name, is taken for a key.
func (t Terms) Inquiries(ctx context.Context, walk *input.Walk, args []string, keys iter.Seq2[string, error]) iter.Seq2[Inquiry, error] {
	return func(yield func(Inquiry, error) bool) {
		for _, arg := range args {
			if _, err := os.Stat(arg); err != nil && keyscan.IsTyped(arg) {
				if !yield(t.byKey(arg)) {
					return
				}
				continue
			}
			for file, err := range walk.Files(ctx, arg) {
				q := Inquiry{File: file.Name}
				if err == nil {
					q, err = t.byXML(ctx, file)
				}
				if !yield(q, err) {
					return
				}
			}
		}
		for key, err := range keys {
			var q Inquiry
			if err == nil {
				q, err = t.byKey(key)
			}
			if !yield(q, err) {
				return
			}
		}
	}
}

func (t Terms) byKey(typed string) (Inquiry, error) {
	report := chave.Check([]byte(typed), 0)
	if !report.Valid() {
		return Inquiry{Chave: typed}, keyscan.Invalid(report)
	}
	q := Inquiry{Terms: t, Chave: report.Key.String()}
	return q, q.check()
}

// byXML finds the one invoice in a file.
func (t Terms) byXML(ctx context.Context, file input.File) (Inquiry, error) {
	data, err := file.ReadAll(input.MaxBody)
	if err != nil {
		return Inquiry{File: file.Name}, err
	}
	key, err := keyscan.OwnKey(ctx, file.Name, data)
	if err != nil {
		return Inquiry{File: file.Name}, err
	}
	inside, err := fiscalxml.Survey(file.Name, data)
	if err != nil {
		return Inquiry{File: file.Name}, err
	}
	q := Inquiry{Terms: t, Chave: key, File: file.Name, XML: data}
	for _, entry := range inside.Documents {
		q.learn(entry.Environment)
	}
	for _, answer := range inside.Answers {
		q.learn(answer.Environment)
	}
	return q, q.check()
}

// learn keeps the word that it is a test over any other.
func (q *Inquiry) learn(environment payload.Environment) {
	if q.Environment == "" || environment == payload.Homologacao {
		q.Environment = environment
	}
}

func (q *Inquiry) check() error {
	key := chave.Check([]byte(q.Chave), 0).Key.Fields()
	switch {
	case !doctype.Of(payload.NFe).CouldHaveKey(q.Chave):
		return fault.BadInput.New(msg.DocumentNotAnInvoice(key.Document))
	case q.Force && q.XML == nil:
		return fault.Usage.New(msg.DocumentForceNeedsXML())
	}
	return nil
}
