package fiscalxml

import (
	"context"
	"iter"
	"runtime"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/batch"
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// A File is what one file holds. It may have both results and an error, if only part of it could be read.
type File struct {
	Name        string
	Results     []Result
	Answers     []Answer // those that belong to no document of the file; a [Run] does not keep them
	Unsupported Unsupported
	Err         error
}

// A Run is the verdict on many files, in their order.
type Run struct {
	Files   []File
	Skipped []string // in a folder or an archive, and with no document that is judged
	Totals  Totals

	asked []askedReply
}

// Judge judges every file. No verdict is final before the last file, which may
// cancel the first, so a run that is stopped has none.
//
// It calls read for each document, for several at once. It calls take for each file in turn, with what read
// returned for each of the file's results. Those results are the run's own, and are final when Judge returns.
func Judge[T any](ctx context.Context, v Verifier, files iter.Seq2[input.File, error], read func(*Document) T, take func(File, []T) error) (*Run, error) {
	type judged struct {
		File
		said   []Answer
		values []T
	}
	j := newJudge(v)
	job := batch.Each(runtime.GOMAXPROCS(0), func(_ context.Context, file *loaded) (out judged, _ error) {
		defer file.release()
		out.File, out.said = j.file(file.name, file.take(), func(d *Document) { out.values = append(out.values, read(d)) })
		return out, nil
	})
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	run, heard := &Run{}, newHearsay()
	for done := range job.Run(ctx, load(ctx, files)) {
		file := done.Value.File
		if done.Err != nil {
			file = File{Name: done.Input.name, Err: done.Err}
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if done.Input.named && file.Err == nil {
			file.Err = file.emptiness()
		}
		if err := take(file, done.Value.values); err != nil {
			return nil, err
		}
		if done.Input.named && file.Err == nil && len(file.Results) == 0 {
			run.noteAsked(file)
		}
		run.add(file)
		heard.hear(done.Value.said)
		heard.hear(file.Answers)
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	heard.settle(v, run.Results())
	run.count()
	return run, nil
}

// Run is [Judge] for the verdicts alone. It calls progress after each file.
//
// A file of replies that was asked for by name, and that is about none of the
// documents, is an error: a yes for the rest could be taken for a yes for it too.
func (v Verifier) Run(ctx context.Context, files iter.Seq2[input.File, error], progress func()) (*Run, error) {
	run, err := Judge(ctx, v, files, func(*Document) (none struct{}) { return none }, func(File, []struct{}) error {
		progress()
		return nil
	})
	if err == nil && len(run.asked) > 0 {
		run.refuseIdleReplies()
	}
	return run, err
}

// Verify judges one file, as a run with no other input does.
func (v Verifier) Verify(name string, data []byte) File {
	file, said := newJudge(v).file(name, data, func(*Document) {})
	run, heard := &Run{Files: []File{file}}, newHearsay()
	heard.hear(said)
	heard.hear(file.Answers)
	heard.settle(v, run.Results())
	return file
}

// emptiness is the error of a file that was asked for by name, and gives nothing.
func (f *File) emptiness() error {
	switch {
	case len(f.Results) > 0:
		return nil
	case f.Unsupported != "":
		return fault.BadInput.New(msg.XMLUnsupported(input.Name(f.Name), f.Unsupported.Name()))
	case len(f.Answers) > 0:
		return nil
	}
	return noDocument(f.Name)
}

func (run *Run) add(file File) {
	if file.Unsupported != "" && file.Err == nil {
		run.Totals.addUnsupported(file.Unsupported)
	}
	switch {
	case file.Err != nil || len(file.Results) > 0:
		file.Answers = nil
		run.Files = append(run.Files, file)
		return
	case file.Unsupported != "":
	case len(file.Answers) > 0:
		run.Totals.Replies++
	default:
		run.Totals.Skipped++
	}
	run.Skipped = append(run.Skipped, file.Name)
}

// Results yields the verdict on each document.
func (run *Run) Results() iter.Seq[*Result] {
	return func(yield func(*Result) bool) {
		for _, file := range run.Files {
			for i := range file.Results {
				if !yield(&file.Results[i]) {
					return
				}
			}
		}
	}
}

// Recovered returns a file of the documents whose causes were undone, and how many
// those are. Several go under a root with no namespace, which adds nothing to what they signed.
func (run *Run) Recovered() (xml []byte, count int) {
	var texts []string
	seen := map[string]bool{"": true} // a second copy would be a second element with its Id
	for r := range run.Results() {
		if !seen[r.Recovered] {
			seen[r.Recovered] = true
			texts = append(texts, r.Recovered)
		}
	}
	body := strings.Join(texts, "")
	if len(texts) > 1 {
		body = "<" + commonRoot + ">" + body + "</" + commonRoot + ">"
	}
	return []byte(`<?xml version="1.0" encoding="UTF-8"?>` + body), len(texts)
}
