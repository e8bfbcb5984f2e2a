package platform

import (
	"bytes"
	"cmp"
	"mime/multipart"
	"net/http"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/pkg/api"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// A Company is what the API says of an issuer.
type Company struct {
	Receipt
	CNPJ string // without punctuation; empty if the reply has none
}

// CreateCompany registers the company in the user's JSON.
func (c *Client) CreateCompany(body []byte) Call[Company] {
	return newCall(c, api.Request{Route: "company.create", Body: body}, func(r reply) (Company, error) {
		return r.company(), cmp.Or(
			r.expect("empresaId", "id", "cnpj"),
			r.about(gjson.GetBytes(body, "cnpj").String(), sameNumber, "cnpj"),
		)
	})
}

// Company asks for the company in force.
func (c *Client) Company() Call[Company] {
	return newCall(c, api.Request{Route: "company.show"}, func(r reply) (Company, error) {
		return r.company(), cmp.Or(
			r.expect("empresaId", "id", "cnpj", "razaoSocial", "nomeFantasia"),
			r.about(c.Empresa, exactly, r.companyIDField()),
		)
	})
}

// companyIDField allows that beside an empresaId, an id may be something else's.
func (r reply) companyIDField() string {
	if r.value("empresaId") == "" {
		return "id"
	}
	return "empresaId"
}

func (r reply) company() Company {
	return Company{Receipt: Receipt{ID: r.value(r.companyIDField()), Raw: r.text}, CNPJ: bare(r.value("cnpj"))}
}

// UploadCertificate sends an A1 file as it is. The form's field names are inferred.
func (c *Client) UploadCertificate(file []byte, password sign.Secret) Call[Receipt] {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	// Writes to a buffer do not fail.
	part, _ := form.CreateFormFile("arquivo", "certificado.pfx")
	_, _ = part.Write(file)
	_ = form.WriteField("senha", password.Reveal())
	_ = form.Close()

	header := http.Header{"Content-Type": {form.FormDataContentType()}}
	request := api.Request{Route: "company.certificate", Body: body.Bytes(), Header: header}
	return newCall(c, request, func(r reply) (Receipt, error) {
		if r.saysNothing() {
			return Receipt{}, nil
		}
		return Receipt{Raw: r.text}, cmp.Or(
			r.expect("empresaId", "id", "cnpj", "nome", "dataVencimento", "validade", "status", "success"),
			r.about(c.Empresa, exactly, "empresaId"),
		)
	})
}
