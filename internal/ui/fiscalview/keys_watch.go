package fiscalview

import (
	"path"
	"strings"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/keyscan"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// WatchScan shows a scan's progress and its warnings, and names what it passes over: all of it, or the
// first few for each reason. The PDFs that lie beside XML by the thousand get one line, from end.
func (p Printer) WatchScan(s *keyscan.Scanner, nameAll bool, now func() time.Time) (end func()) {
	const pause = 200 * time.Millisecond
	next := now().Add(pause)
	s.Progress = func(keys int) {
		if now := now(); now.After(next) {
			next = now.Add(pause)
			p.Progress(msg.KeysProgress(keys))
		}
	}
	skipped := &skips{Printer: p, nameAll: nameAll, named: map[keyscan.Reason]int{}}
	s.Skip, s.Warn = skipped.name, p.Warn
	return skipped.namePDFs
}

type skips struct {
	Printer
	nameAll  bool
	named    map[keyscan.Reason]int
	pdfs     int
	firstPDF string
}

func (s *skips) name(at keyscan.Place, why keyscan.Reason) {
	const few = 10
	if !s.nameAll && strings.EqualFold(path.Ext(at.File), ".pdf") {
		if s.pdfs++; s.pdfs == 1 {
			s.firstPDF = s.keyPlace(at)
		}
		return
	}
	s.named[why]++
	switch {
	case s.nameAll || s.named[why] <= few:
		s.Warn(msg.KeysSkipped(why, s.keyPlace(at)))
	case s.named[why] == few+1:
		s.Warn(msg.KeysMoreSkipped())
	}
}

func (s *skips) namePDFs() {
	switch {
	case s.pdfs == 1:
		s.Warn(msg.KeysSkipped(keyscan.OtherKind, s.firstPDF))
	case s.pdfs > 1:
		s.Warn(msg.KeysSkippedPdfs(s.pdfs))
	}
}
