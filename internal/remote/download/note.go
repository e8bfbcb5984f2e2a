package download

import (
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
	xml, isThere := s.finalXML()
	key := cmp.Or(s.ref.Chave, xml.key)
	if s.status.Status != payload.Cancelada || !isThere || key == "" {
		return nil
	}
	line, _ := json.Marshal(note{payload.Cancelada, key, xml.environment})
	file := &slot{format: XML, path: stem + fiscalxml.NoteExtension, fresh: append(line, '\n')}
	file.old = occupantOf(file.path, XML)
	switch {
	case file.isUnchanged():
		return nil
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

// finalXML returns what the document's XML says, if the folder will have it when the run ends.
func (s *saving) finalXML() (xml contents, isThere bool) {
	if s.wants(s.xml) && s.xml.fetched && s.xml.err == nil {
		return s.xml.inside, true
	}
	return s.xml.old.inside, s.proven
}
