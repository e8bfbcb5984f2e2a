package view

import (
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/learn"
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// A Trial is the end of trying recipes on the API, and what became of it.
type Trial struct {
	platform.Trial
	Notes   []learn.Note
	Written string // the config file, if the recipe was saved there
	Unsaved bool   // saving it failed
	Learn   string // the command that learns from a saved request
}

type trialRecord struct {
	OK      bool           `json:"ok"`
	Tried   int            `json:"tried"`
	Signing *signingRecord `json:"signing,omitempty"`
	Notes   []learn.Note   `json:"notes,omitempty"`
	Written string         `json:"written,omitempty"`
}

// Trial prints the recipe that the API accepted, as [Printer.Learnt] does one that was learnt.
func (p *Printer) Trial(t Trial) {
	found := t.Recipe != (sign.Recipe{})
	if record(p, trialRecord{OK: found, Tried: t.Tried, Signing: signingOf(t.Recipe), Notes: t.Notes, Written: t.Written}) {
		return
	}
	if !found {
		c := card{tone: bad, title: p.t(msg.DoctorFindRefused(t.Tried))}
		c.note(neutral, p.t(msg.DoctorFindNext(t.Learn)))
		p.show(c)
		return
	}
	p.tell(card{tone: good, title: p.t(msg.DoctorFindAccepted(t.Tried))})
	p.print(p.out, signingTable("", t.Recipe))
	var remarks card
	p.addNotes(&remarks, t.Notes)
	if !t.Unsaved {
		p.addSaving(&remarks, t.Written)
	}
	p.tell(remarks)
}
