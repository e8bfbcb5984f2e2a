package fiscalxml

import (
	"cmp"
	"slices"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// An askedReply is a named file that holds only replies.
type askedReply struct {
	name     string
	place    int      // among the run's files
	subjects []string // of its replies
}

func (run *Run) noteAsked(file File) {
	asked := askedReply{name: file.Name, place: len(run.Files)}
	for _, a := range file.Answers {
		if a.Cancels() {
			return
		}
		asked.subjects = append(asked.subjects, cmp.Or(a.subject, a.Chave))
	}
	run.asked = append(run.asked, asked)
}

func (run *Run) refuseIdleReplies() {
	present := map[string]bool{}
	for r := range run.Results() {
		present[r.subject] = r.subject != ""
	}
	var files []File
	from, refused := 0, map[string]bool{}
	for _, asked := range run.asked {
		if !slices.ContainsFunc(asked.subjects, func(subject string) bool { return present[subject] }) {
			files = append(files, run.Files[from:asked.place]...)
			files = append(files, File{Name: asked.name, Err: fault.NoInput.New(msg.XMLIdleReply(input.Name(asked.name)))})
			from, refused[asked.name] = asked.place, true
			run.Totals.Replies--
			run.Totals.Unreadable++
		}
	}
	run.Files = slices.Concat(files, run.Files[from:])
	run.Skipped = slices.DeleteFunc(run.Skipped, func(name string) bool { return refused[name] })
}
