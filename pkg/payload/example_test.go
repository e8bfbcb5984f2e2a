package payload_test

import (
	"fmt"
	"log"

	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

func ExampleParse() {
	// In a receiver, check the signature on these bytes first.
	body := []byte(`{"tipo":"DC-e","dceId":"envio-7","dceStatus":"CancelamentoNegado","dceMotivoStatus":"594 - Sequência inválida"}`)

	p, err := payload.Parse(body)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(p.Event, p.ID, p.CStat)
	fmt.Println("still authorized:", p.Status.Authorized())
	// Output:
	// dce.cancel_rejected envio-7 594
	// still authorized: true
}

func ExampleParse_errors() {
	for _, body := range []string{
		`[{"codigo":"NFe0001","mensagem":"Nota não encontrada"}]`,
		`{"code":10015104,"message":"Chave inválida"}`,
		`{"success":false,"code":10009006,"message":"Limite excedido"}`,
	} {
		if p, _ := payload.Parse([]byte(body)); p.Kind == payload.KindError {
			fmt.Println(p.Errors[0].Code)
		}
	}
	// Output:
	// NFe0001
	// 10015104
	// 10009006
}

func ExampleDocument_ParseStatus() {
	p, err := payload.CTe.ParseStatus([]byte(`{"id":"frete-3","status":"NaFila","posicao":2}`))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(p.Document, p.Status, "final:", p.Status.Final())
	fmt.Printf("%s\n", p.Extra)
	// Output:
	// CT-e NaFila final: false
	// [{posicao 2}]
}
