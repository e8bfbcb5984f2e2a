package download

import (
	"bytes"
	"cmp"
	"encoding/json"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/fiscalxml"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// A note is as much of a status as the books need. It has no link, since a link's token is a secret.
type note struct {
	Status      payload.Status      `json:"status"`
	Chave       string              `json:"chaveAcesso"`
	Environment payload.Environment `json:"ambienteEmissao,omitempty"`
}

// noteCancellation keeps the XML of a cancelled document from being added up or accepted.
// It comes before the XML is written, so that a killed run leaves none without its note.
func (s *saving) noteCancellation(stem string) (obstacle *slot) {
	xml := s.xml.old.inside
	switch {
	case s.status.Status != payload.Cancelada:
		return nil
	case s.wants(s.xml) && s.xml.fetched && s.xml.err == nil:
		xml = s.xml.inside
	case !s.proven:
		return nil
	}
	key := cmp.Or(s.ref.Chave, xml.key)
	file := &slot{format: XML, path: stem + fiscalxml.NoteExtension}
	file.old = occupantOf(file.path, XML)
	file.fresh, _ = json.Marshal(note{payload.Cancelada, key, xml.environment})
	file.fresh = append(file.fresh, '\n')
	switch {
	case key == "", bytes.Equal(file.fresh, file.old.data):
	case file.old.info != nil && !s.Force:
		file.err = inTheWay(file.path)
	default:
		file.err = file.old.replace(file.path, file.fresh)
	}
	if file.err != nil {
		return file
	}
	return nil
}
