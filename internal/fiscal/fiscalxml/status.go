package fiscalxml

import (
	"bytes"

	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
)

// NoteExtension is that of the status which a download leaves beside a cancelled document's XML.
// That XML still says that it was authorized, and we know of no route to the cancellation's.
const NoteExtension = ".cancelled"

// statusesIn reads JSON as the platform's statuses and events. They can cancel a document, and never authorize one.
func statusesIn(name string, data []byte) (answers []Answer, err error) {
	for p, err := range input.Payloads(bytes.NewReader(data), name) {
		if err != nil {
			return answers, err
		}
		a := Answer{Identity: Identity{Chave: keep(p.Chave), Environment: p.Environment}}
		if doctype.TellsOfCancellation(p) {
			a.Standing = Withdrawn
		}
		if p.Chave != "" && (p.Status != "" || a.Cancels()) {
			answers = append(answers, a)
		}
	}
	return answers, nil
}
