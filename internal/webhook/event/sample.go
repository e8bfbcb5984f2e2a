package event

import (
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// Made-up values that every sample shares.
const (
	SampleEmpresa = "1000000000000001"
	SampleCNPJ    = "11222333000181"
	SampleDigest  = "c2FtcGxlIGRpZ2VzdCB2YWx1ZT8="

	protocol = "135260000004821"
)

// SampleNames lists the events that have a sample in a scheme: its catalogue, and TF Fiscal's ping.
func SampleNames(scheme sign.Scheme) []string {
	var names []string
	for _, entry := range payload.Events() {
		if entry.Scheme == scheme {
			names = append(names, entry.Name)
		}
	}
	if ping := delivery.SchemeOf(scheme).Ping; ping != "" {
		names = append(names, ping)
	}
	return names
}

// Sample returns a sample of the named event, or false if there is no such
// event. Its document's id and number come from the event's id, so that samples
// with different ids have different bodies.
func Sample(name, id string, at time.Time) (delivery.Event, bool) {
	entry, known := payload.LookupEvent(name)
	number := int(crc32.ChecksumIEEE([]byte(id))%999_999_999) + 1
	switch {
	case name == delivery.Ping:
		return Envelope(name, id, at, []byte("{}")), true
	case !known:
		return delivery.Event{}, false
	case entry.Scheme == sign.Emissao:
		return emissao(name, id, number, at), true
	}

	key := SampleKey(entry.Document, SampleCNPJ, number, at)
	var data []byte
	switch name {
	case "invoice.verify.completed":
		data = Marshal(SampleVerification(key, payload.Validated, at))
	case "invoice.canceled":
		data = Marshal(Cancellation{InvoiceID: Nullable(strconv.Itoa(number)), Chave: key, Protocol: protocol})
	case "invoice.cce.registered":
		data = Marshal(Registration{InvoiceID: strconv.Itoa(number), Chave: key, Sequence: "1"})
	case "cte.event.registered":
		data = Marshal(Registration{EventCode: "110180", Sequence: "1", Protocol: protocol})
	default:
		return facts(entry, key, number, at).Event(name, id), true
	}
	return Envelope(name, id, at, data), true
}

func facts(entry payload.Event, key string, number int, at time.Time) Facts {
	link := func(kind string) string {
		return "https://files.example/openapi/files/" + kind + "/" + key + "?token=c2FtcGxlLWxpbms="
	}
	return Facts{
		Document: entry.Document, Empresa: SampleEmpresa, ID: "pedido-" + strconv.Itoa(number),
		Status: entry.Status, Reason: SampleReason(entry.Document, entry.Status),
		PDF: link(PDFKind(entry.Document)), XML: link("xml"),
		Number: strconv.Itoa(number), Series: "1", Chave: key,
		IssuedAt: Date(at.Add(-3 * time.Second)), AuthorizedAt: Date(at), Protocol: protocol, Digest: SampleDigest,
	}
}

// PDFKind is the name of a document's PDF in a download link: danfe, dacte or dace.
func PDFKind(document payload.Document) string {
	return strings.ToLower(doctype.Of(document).PDF)
}

// SampleReason returns a likely refusal from SEFAZ, of a document or of its cancellation.
func SampleReason(document payload.Document, status payload.Status) string {
	if status == payload.CancelamentoNegado {
		return doctype.Of(document).SampleCancelDenial
	}
	return doctype.Of(document).SampleDenial
}

// SampleKey returns a valid access key in São Paulo, series 1, for a valid SampleCNPJ and a number from 1.
func SampleKey(document payload.Document, cnpj string, number int, at time.Time) string {
	// A key has two digits for its year, and a machine's clock can be anywhere.
	year, month, _ := at.UTC().Date()
	t := doctype.Of(document)
	fields := chave.Fields{
		UF: "SP", Year: min(max(year, 2000), 2099), Month: int(month), CNPJ: cnpj, Model: t.Model, Emitter: t.Emitter,
		Series: "1", Number: strconv.Itoa(number), Emission: "1", Code: "482913",
	}
	key, err := chave.Make(fields)
	if err != nil {
		panic(fmt.Sprint("sample key: ", err))
	}
	return key.String()
}
