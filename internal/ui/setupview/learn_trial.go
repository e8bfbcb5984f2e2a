package setupview

import (
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/learn"
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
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
func (p Printer) Trial(t Trial) {
	found := t.Recipe != (sign.Recipe{})
	if p.Record(trialRecord{OK: found, Tried: t.Tried, Signing: signingOf(t.Recipe), Notes: t.Notes, Written: t.Written}) {
		return
	}
	if !found {
		c := ui.Card{Tone: ui.Bad, Title: p.T(msg.DoctorFindRefused(t.Tried))}
		c.Note(ui.Neutral, p.T(msg.DoctorFindNext(t.Learn)))
		p.Show(c)
		return
	}
	p.tell(ui.Card{Tone: ui.Good, Title: p.T(msg.DoctorFindAccepted(t.Tried))})
	p.Print(p.Stdout, signingTable("", t.Recipe))
	var remarks ui.Card
	p.addNotes(&remarks, t.Notes)
	if !t.Unsaved {
		p.addSaving(&remarks, t.Written)
	}
	p.tell(remarks)
}
