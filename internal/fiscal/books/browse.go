package books

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/fiscalxml"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// A Page is one thing that a file holds. It has one of a payload, a content, an answer and an error.
type Page struct {
	File      string
	Payload   *payload.Payload
	Content   *fiscalxml.Content
	Cancelled bool // some input cancels the content's document
	Answer    *fiscalxml.Answer
	Err       error
}

// Browse visits what files of XML or JSON hold, in order, until visit returns an error. It vouches for nothing.
// Payloads are visited as they are read. From the first XML on, all waits for the last input, which may cancel it.
func Browse(ctx context.Context, files iter.Seq2[input.File, error], visit func(Page) error) (*fiscalxml.Run, error) {
	b := &browser{visit: visit, cancelled: map[keyIn]bool{}}
	defer b.contents.close()
	defer b.payloads.close()
	read := func(d *fiscalxml.Document) []byte { return encode(d.Content()) }
	run, err := fiscalxml.Judge(ctx, fiscalxml.Verifier{}, b.onlyXML(ctx, files), read, b.hold)
	if err != nil {
		return nil, err
	}
	b.keepAnswers(run)
	return run, b.release(ctx)
}

type browser struct {
	visit     func(Page) error
	err       error          // that ended the visits
	cancelled map[keyIn]bool // the keys that payloads say are

	turns    []*heldJSON // for each input that waits; nil for the next of xml
	xml      []fiscalxml.File
	contents shelf[fiscalxml.Content]
	payloads shelf[string]
}

// A keyIn is a key in an environment, which is empty if it was not stated.
type keyIn struct {
	key         string
	environment payload.Environment
}

// A heldJSON is an input that is not XML.
type heldJSON struct {
	name     string
	payloads int
	err      error
}

// onlyXML reads the other files as it comes to them.
func (b *browser) onlyXML(ctx context.Context, files iter.Seq2[input.File, error]) iter.Seq2[input.File, error] {
	return func(yield func(input.File, error) bool) {
		for file, err := range files {
			isXML := false
			if err == nil {
				file.Reader, isXML = fiscalxml.Sniff(file.Reader)
			}
			if !isXML {
				b.takeJSON(ctx, file, err)
			} else if b.turns = append(b.turns, nil); !yield(file, nil) {
				return
			}
			if b.err != nil {
				return
			}
		}
	}
}

func (b *browser) takeJSON(ctx context.Context, file input.File, err error) {
	held := &heldJSON{name: file.Name, err: err}
	if err == nil {
		held.err = b.readPayloads(ctx, file, held)
	}
	switch {
	case len(b.turns) > 0:
		b.turns = append(b.turns, held)
	case held.err != nil && b.err == nil:
		b.err = b.visit(Page{File: file.Name, Err: held.err})
	}
}

func (b *browser) readPayloads(ctx context.Context, file input.File, held *heldJSON) error {
	for p, err := range input.Payloads(file.Reader, file.Name) {
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		held.payloads++
		if doctype.TellsOfCancellation(p) && p.Chave != "" {
			b.cancelled[keyIn{p.Chave, p.Environment}] = true
		}
		if len(b.turns) > 0 {
			b.payloads.add(encode(new(string(p.Raw))))
		} else if b.err = b.visit(Page{File: file.Name, Payload: &p}); b.err != nil {
			return nil
		}
	}
	if held.payloads == 0 {
		return fault.NoInput.New(msg.InputEmpty(input.Name(file.Name)))
	}
	return nil
}

func (b *browser) hold(file fiscalxml.File, contents [][]byte) error {
	b.xml = append(b.xml, file)
	for _, record := range contents {
		b.contents.add(record)
	}
	return b.contents.err
}

// keepAnswers takes the files that hold only SEFAZ's answers off those that were skipped, since they are visited.
func (b *browser) keepAnswers(run *fiscalxml.Run) {
	answers := map[string]bool{}
	for _, file := range b.xml {
		if len(file.Answers) > 0 {
			answers[file.Name] = true
		}
	}
	run.Skipped = slices.DeleteFunc(run.Skipped, func(name string) bool { return answers[name] })
	run.Totals.Replies = 0
}

func (b *browser) release(ctx context.Context) error {
	contents, payloads := b.contents.open(ctx), b.payloads.open(ctx)
	show := func(p Page) {
		if b.err == nil {
			b.err = b.visit(p)
		}
	}
	for _, held := range b.turns {
		if held == nil {
			b.releaseXML(b.xml[0], contents, show)
			b.xml = b.xml[1:]
		} else {
			held.release(payloads, show)
		}
		if err := cmp.Or(b.err, contents.err, payloads.err); err != nil {
			return err
		}
	}
	return b.err
}

func (b *browser) releaseXML(file fiscalxml.File, contents *pass[fiscalxml.Content], show func(Page)) {
	for i := range file.Results {
		if c, ok := contents.next(); ok {
			told := c.Document != fiscalxml.Event && (b.cancelled[keyIn{c.Chave, c.Environment}] || b.cancelled[keyIn{key: c.Chave}])
			show(Page{File: file.Name, Content: c, Cancelled: told || file.Results[i].Has(fiscalxml.Cancelled)})
		}
	}
	for i := range file.Answers {
		show(Page{File: file.Name, Answer: &file.Answers[i]})
	}
	if file.Err != nil {
		show(Page{File: file.Name, Err: file.Err})
	}
}

func (held *heldJSON) release(payloads *pass[string], show func(Page)) {
	for range held.payloads {
		if raw, ok := payloads.next(); ok {
			p, _ := payload.Parse([]byte(*raw)) // as it did before
			show(Page{File: held.name, Payload: &p})
		}
	}
	if held.err != nil {
		show(Page{File: held.name, Err: held.err})
	}
}
