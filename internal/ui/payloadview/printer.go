// Package payloadview shows what the vendors say: payloads, replies and codes. It decides nothing.
package payloadview

import "github.com/tffiscal-cli/tffiscal/internal/ui"

// A Printer adds this package's results to the run's printer.
type Printer struct{ *ui.Printer }
