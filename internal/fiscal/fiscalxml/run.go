package fiscalxml

import (
	"context"
	"iter"
	"runtime"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/batch"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
)

// A Run is the verdict on many files, in their order.
type Run struct {
	Files   []File
	Skipped []string // XML in a folder or a zip that holds no document
	Totals  Totals
}

// Run judges every file. No verdict is final before the last file, which may cancel
// the first, so a run that is stopped has none. It calls progress after each file.
func (v Verifier) Run(ctx context.Context, files iter.Seq2[input.File, error], progress func()) (*Run, error) {
	job := batch.Each(runtime.GOMAXPROCS(0), func(_ context.Context, file *loaded) (File, error) {
		return file.judge(v), nil
	})
	run, cancelled := &Run{}, map[string]bool{}
	for done := range job.Run(ctx, load(ctx, files)) {
		file := done.Value
		if done.Err != nil {
			file = File{Name: done.Input.name, Err: done.Err}
		}
		for _, key := range file.Cancelled {
			cancelled[key] = true
		}
		run.add(file, done.Input.named)
		progress()
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	for r := range run.Results() {
		if cancelled[r.Chave] && r.Document != Event && r.Chave != "" {
			r.object(Cancelled)
		}
	}
	run.count()
	return run, nil
}

// add passes over other XML that merely lay in a folder. A file that was asked for must give something.
func (run *Run) add(file File, named bool) {
	if file.Err == nil && len(file.Results) == 0 {
		if !named || len(file.Cancelled) > 0 {
			run.Skipped = append(run.Skipped, file.Name)
			return
		}
		file.Err = noDocument(file.Name)
	}
	run.Files = append(run.Files, file)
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
		body = "<documentos>" + body + "</documentos>"
	}
	return []byte(`<?xml version="1.0" encoding="UTF-8"?>` + body), len(texts)
}
