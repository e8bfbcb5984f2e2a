package download

import (
	"context"
	"iter"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/batch"
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/document"
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// A Run is one order being carried out for many documents.
type Run struct {
	Order

	// Only the task whose turn it is uses these.
	claims map[string]*claim // by a name in one letter case
	swept  map[string]bool
}

// A claim is a name that one of the run's documents has taken.
type claim struct {
	empresa, id string
	done        chan struct{}
	files       []File // once done
}

// NewRun names the files by their company too, if there are several and the order has no name of its own.
func NewRun(order Order, companies document.Companies) *Run {
	switch {
	case order.Name != "":
	case companies.Several():
		order.Name = "{empresa}/{id}"
	default:
		order.Name = "{id}"
	}
	return &Run{Order: order, claims: map[string]*claim{}, swept: map[string]bool{}}
}

// Prepare finds out whether the folders that are known so far can be written, and makes none.
func (r *Run) Prepare(of payload.Document, companies document.Companies) error {
	for _, empresa := range companies.IDs {
		folder := filepath.Join(r.Folder, r.Name.folder(platform.Ref{Empresa: empresa, Document: of}))
		if r.swept[folder] {
			continue
		}
		if err := probe(folder); err != nil {
			return err
		}
		r.sweep(folder)
	}
	return nil
}

// A Task is a document, and its turn to take a name. Turns follow
// the input, so that of two that would share a file it is the first that gets it.
type Task struct {
	platform.Ref
	after <-chan struct{}
	over  chan<- struct{}
}

// Tasks gives each document its turn.
func Tasks(refs iter.Seq2[platform.Ref, error]) iter.Seq2[Task, error] {
	return func(yield func(Task, error) bool) {
		last := make(chan struct{})
		close(last)
		for ref, err := range refs {
			task := Task{Ref: ref, after: last}
			if err == nil {
				last = make(chan struct{})
				task.over = last
			}
			if !yield(task, err) {
				return
			}
		}
	}
}

// Job is the job of saving each document's files. It fails if there was no status, or if no link answered.
func (r *Run) Job() batch.Job[Task, Result] { return batch.Each(document.AtOnce, r.download) }

func (r *Run) download(ctx context.Context, task Task) (Result, error) {
	status, err := task.Status().Send(ctx)
	ref := task.Knowing(status)
	var stem string
	if err == nil && hasFiles(status) {
		stem, err = r.Name.fill(ref, status)
	}

	<-task.after // the one before ends with the context, as this does
	if stem == "" {
		close(task.over)
		return Result{Status: status}, err
	}
	stem = filepath.Join(r.Folder, stem)
	owner, isNew := r.claim(stem, ref)
	close(task.over)

	result := Result{Status: status}
	switch {
	case isNew:
		owner.files = save(ctx, r.Order, ref, status, stem)
		close(owner.done)
		result.Files = owner.files
	case owner.empresa == ref.Empresa && owner.id == ref.ID: // as in a report, which has a row for each file
		<-owner.done
		result.Files = slices.Clone(owner.files)
		for i := range result.Files {
			result.Files[i].Skipped = true
		}
	default:
		path := stem + r.Formats[0].suffix()
		result.Files = []File{{Path: path, Err: fault.Conflict.New(msg.DownloadShared(path, owner.id, owner.empresa))}}
	}
	return result, result.silence()
}

// claim returns whoever has a name. Letter case makes no other name, since on Windows and macOS it does not.
func (r *Run) claim(stem string, ref platform.Ref) (owner *claim, isNew bool) {
	name := strings.ToLower(strings.ToUpper(stem))
	if owner, taken := r.claims[name]; taken {
		return owner, false
	}
	r.claims[name] = &claim{empresa: ref.Empresa, id: ref.ID, done: make(chan struct{})}
	r.sweep(filepath.Dir(stem))
	return r.claims[name], true
}

func (r *Run) sweep(folder string) {
	if !r.swept[folder] {
		r.swept[folder] = true
		removeLeftovers(folder)
	}
}
