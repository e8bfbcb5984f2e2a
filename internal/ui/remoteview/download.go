package remoteview

import (
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/meaning"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/document"
	"github.com/tffiscal-cli/tffiscal/internal/remote/download"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/internal/ui/payloadview"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

type downloadRecord struct {
	Kind     string           `json:"kind"`
	OK       bool             `json:"ok"`
	Document payload.Document `json:"document"`
	ID       string           `json:"id"`
	Empresa  string           `json:"empresa_id,omitempty"`
	Status   payload.Status   `json:"status"`
	Format   download.Format  `json:"format"`
	File     string           `json:"file"`
	Bytes    int64            `json:"bytes"`
	Skipped  bool             `json:"skipped,omitempty"`
	Chave    string           `json:"chave,omitempty"`
}

// DownloadRows are the columns of a report of downloads. A document with no files has its status.
func DownloadRows() ui.Columns {
	return ui.ColumnsOf(downloadRecord{}, payloadview.Record{}, ui.IDFailure{})
}

// Downloaded prints a file that was saved, or that was there already.
func (p Printer) Downloaded(f Form, result download.Result, file download.File) {
	status := result.Status
	r := downloadRecord{
		Kind: "download", OK: result.Answer() == document.Yes, Document: status.Document, ID: status.ID, Empresa: status.Empresa,
		Status: status.Status, Format: file.Format, File: file.Path, Bytes: file.Size, Skipped: file.Skipped, Chave: status.Chave,
	}
	if p.Record(r) {
		return
	}
	t, words := ui.Good, msg.DocumentSaved(file.Path, int(file.Size))
	if file.Skipped {
		t, words = ui.Faint, msg.DocumentKept(file.Path)
	}
	remark := ""
	if !status.Status.Authorized() {
		t = ui.Caution
		remark = p.T(meaning.Of(status).Title)
	}
	p.Line(t, f.line(status.Empresa, p.T(words), remark))
}

// DownloadTotals count files, and the documents that are not authorized.
func DownloadTotals() *Totals {
	return NewTotals(msg.DocumentSummaryTotal, msg.DocumentSummarySaved, msg.DocumentSummaryKept, msg.DocumentSummaryNotSaved,
		msg.DocumentSummaryCancelled, msg.DocumentSummaryDenied, msg.DocumentSummaryNotAuthorized, msg.DocumentSummaryPending)
}

// AddDownload counts a document's files, and the document unless it is authorized.
func (t *Totals) AddDownload(result download.Result) {
	if !result.Status.Status.Authorized() {
		t.AddStatus(document.Outcome{Status: result.Status, Answer: document.Authorized(result.Status)})
	}
	for _, file := range result.Files {
		switch {
		case file.Err != nil:
			t.Add(msg.DocumentSummaryNotSaved)
		case file.Skipped:
			t.Add(msg.DocumentSummaryKept)
		default:
			t.Add(msg.DocumentSummarySaved)
		}
	}
}
