package setupview

import (
	"strconv"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/lists"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
)

type listRecord struct {
	Name      string `json:"name"`
	Installed bool   `json:"installed"`
	BuiltIn   bool   `json:"built_in,omitempty"`
	Date      string `json:"date,omitempty"`
	Entries   int    `json:"entries"`
	LeftOut   int    `json:"left_out,omitempty"`
	File      string `json:"file,omitempty"`
}

func listRecordOf(s lists.State) listRecord {
	return listRecord{Name: s.Name, Installed: s.File != "", Date: dayOf(s.Date), Entries: s.Entries, LeftOut: s.LeftOut, File: s.File}
}

func dayOf(at time.Time) string {
	if at.IsZero() {
		return ""
	}
	return at.Format(time.DateOnly)
}

// ListInstalled reports a list that has just been installed.
func (p Printer) ListInstalled(s lists.State) {
	if p.Record(listRecordOf(s)) {
		return
	}
	c := ui.Card{Tone: ui.Good, Title: p.T(msg.ListsInstalled(s.Name))}
	c.Add(p.T(msg.ListsLabelDate()), dayOf(s.Date))
	c.Add(p.T(msg.ListsLabelEntries()), strconv.Itoa(s.Entries))
	if s.LeftOut > 0 {
		c.Add(p.T(msg.ListsLabelLeftOut()), p.T(msg.ListsLeftOut(s.LeftOut)))
	}
	c.Add(p.T(msg.ListsLabelPlace()), s.File)
	p.Show(c)
}

// Lists prints the date and size of each list, and of each table that is built in.
func (p Printer) Lists(states []lists.State, tables []lists.Table) {
	var rows [][]string
	for _, s := range states {
		switch {
		case p.Record(listRecordOf(s)):
		case s.File == "":
			rows = append(rows, []string{s.Name, "-", "-", p.T(msg.ListsNotInstalled())})
		default:
			rows = append(rows, []string{s.Name, dayOf(s.Date), strconv.Itoa(s.Entries), s.File})
		}
	}
	for _, t := range tables {
		if !p.Record(listRecord{Name: t.Name, Installed: true, BuiltIn: true, Date: dayOf(t.Date), Entries: t.Entries}) {
			rows = append(rows, []string{t.Name, dayOf(t.Date), strconv.Itoa(t.Entries), p.T(msg.ListsBuiltIn())})
		}
	}
	if len(rows) > 0 {
		p.Table(p.Labels(msg.ListsLabelName(), msg.ListsLabelDate(), msg.ListsLabelEntries(), msg.ListsLabelPlace()), rows)
	}
}
