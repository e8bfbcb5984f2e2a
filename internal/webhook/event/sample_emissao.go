package event

import (
	"fmt"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
)

// emissao writes an event in an envelope of our own. Of the names in it, only
// erros and its four members, cancelamento.erro and substituicao are documented.
func emissao(name, id string, number int, at time.Time) delivery.Event {
	const refusal = `{"codigo":%q,"original":%q,"mensagem":%q,"sugestao":%q}`
	note := fmt.Sprintf(`"id":"servico-%d"`, number)
	var data string
	switch name {
	case "nfse.autorizada", "nfse.cancelada":
		data = fmt.Sprintf(`%s,"numero":"%d"`, note, number)
	case "nfse.rejeitada":
		data = note + `,"erros":[` + fmt.Sprintf(refusal, "servico_invalido", "Código de tributação não cadastrado",
			"A prefeitura não aceita este código de serviço.", "Confira o código na lista do município e emita de novo.") + `]`
	case "nfse.falhou":
		data = note + `,"motivo":"A SEFIN não respondeu."`
	case "nfse.cancelamento_negado":
		data = note + `,"cancelamento":{"erro":` + fmt.Sprintf(refusal, "prazo_vencido", "Prazo de cancelamento expirado",
			"O prazo para cancelar esta nota terminou.", "Emita uma nota substituta.") + `}`
	case "nfse.substituida":
		data = fmt.Sprintf(`%s,"substituicao":{"id":"servico-%d"}`, note, number+1)
	case "exportacao.concluida":
		data = fmt.Sprintf(`"id":"exportacao-%d"`, number)
	case "certificado.vencendo":
		data = fmt.Sprintf(`"dias":15,"validade":%q`, Date(at.AddDate(0, 0, 15)))
	}
	body := fmt.Sprintf(`{"id":%s,"evento":%q,"criado_em":%q,"dados":{%s}}`, Marshal(id), name, Date(at), data)
	return delivery.Event{Name: name, ID: id, Body: []byte(body)}
}
