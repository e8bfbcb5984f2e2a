package ui

import (
	"bufio"
	"bytes"
	"compress/flate"
	"io"
	"sync"
)

// A spare is a copy of the records that go only to a workbook. It is in memory, since a full disk is what it is for.
type spare struct {
	mu     sync.Mutex
	packed bytes.Buffer
	packer *flate.Writer
}

// KeepRows keeps the results that follow for [Printer.PrintKept], unless they are printed whole anyway.
func (p *Printer) KeepRows() {
	if !p.CSV && !p.JSON {
		p.spare = &spare{}
		p.spare.packer, _ = flate.NewWriter(&p.spare.packed, flate.BestSpeed) // the level is valid
	}
}

func (s *spare) add(record string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	_, _ = io.WriteString(s.packer, record+"\n") // memory takes it all
}

// PrintKept prints the kept results as CSV, and reports whether there were any.
func (p *Printer) PrintKept(columns Columns) bool {
	if p.spare == nil {
		return false
	}
	_ = p.spare.packer.Close()
	records := bufio.NewReader(flate.NewReader(&p.spare.packed))
	p.CSV = true
	p.StartReport(columns, nil)
	for record, err := records.ReadString('\n'); err == nil; record, err = records.ReadString('\n') {
		p.addRow(record)
	}
	rows, _ := p.EndReport(false)
	return rows > 0
}
