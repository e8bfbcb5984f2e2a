// Package webhookview shows deliveries: their verification, the receiver test and the inbox. It decides nothing.
package webhookview

import (
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/internal/ui/payloadview"
)

// A Printer adds this package's results to the run's printer.
type Printer struct{ *ui.Printer }

func (p Printer) payloads() payloadview.Printer { return payloadview.Printer(p) }
