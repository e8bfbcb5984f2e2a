package sandbox_test

import (
	"mime/multipart"
	"os"
	"strings"
	"testing"
)

func TestNewCompany(t *testing.T) {
	run(t, func(r *rig) {
		const companies = "/openapi/v2/empresas"
		r.call("400 list GW001", "POST", companies, `{"cnpj":"11444777000161","razaoSocial":"Loja","endereco":{"uf":"XX"}}`)
		r.call("400 list "+own, "POST", companies, `{"cnpj":"11444777000160","razaoSocial":"Loja"}`)
		created := companies + "/" + r.call("200", "POST", companies, `{"cnpj":"12.ABC.345/01DE-35","razaoSocial":"Loja","endereco":{"uf":"PR"}}`).get("empresaId")

		r.call("200", "POST", created+"/nf-e", `{"id":"a"}`)
		r.settle()
		r.call("404 list NFe0001", "GET", empresa+"/nf-e/a", "")
		r.call("404 list NFe0001", "GET", created+"/ct-e/a", "")
		if got := r.call("200", "GET", created+"/nf-e/a", ""); !strings.Contains(got.get("chaveAcesso"), "12ABC34501DE35") {
			r.Errorf("the key is not the company's: %s", got.text)
		}
	})
}

func form(certificate []byte, password string) (body, contentType string) {
	var text strings.Builder
	parts := multipart.NewWriter(&text)
	file, _ := parts.CreateFormFile("arquivo", "a.pfx")
	_, _ = file.Write(certificate)
	_ = parts.WriteField("senha", password)
	_ = parts.Close()
	return text.String(), parts.FormDataContentType()
}

func TestCertificate(t *testing.T) {
	data, err := os.ReadFile("../../fiscal/cert/testdata/legacy.pfx")
	if err != nil {
		t.Fatal(err)
	}
	run(t, func(r *rig) {
		const target = empresa + "/certificadoDigital"
		ofNoBody := signed("POST", target, "", unix(0)).Header.Get("sign")
		for password, want := range map[string]string{"example-password": "200", "wrong": "400 list CER0005"} {
			body, contentType := form(data, password)
			r.call(want, "POST", target, body, "Content-Type", contentType, "sign", ofNoBody)
		}
		junk, contentType := form([]byte("no certificate"), "example-password")
		r.call("400 list "+own, "POST", target, junk, "Content-Type", contentType, "sign", ofNoBody)
		r.call("400 list "+own, "POST", target, "{}")
		if got := r.call("200", "GET", empresa, ""); got.get("certificadoVenceEm") != "2075-01-01T00:00:00Z" {
			r.Errorf("got %s", got.text)
		}
	})
}

func TestLookupsTakeBareNumbers(t *testing.T) {
	run(t, func(r *rig) {
		r.call("200", "GET", consulta+"/cnpj/11444777000161", "")
		r.call("200", "GET", consulta+"/cpf/12345678909/31121990", "")
		r.call("400 object "+own, "GET", consulta+"/cpf/123.456.789-09/31121990", "")
		r.call("400 object "+own, "GET", consulta+"/cpf/12345678909/19901231", "")
	})
}

func TestLookupTriggers(t *testing.T) {
	run(t, func(r *rig) {
		for status, numbers := range map[string][2]string{
			"422": {"99999999042277", "99999042201"},
			"428": {"99999999042862", "99999042899"},
			"451": {"99999999045101", "99999045138"},
			"503": {"99999999050377", "99999050301"},
		} {
			r.call(status+" object "+own, "GET", consulta+"/cnpj/"+numbers[0], "")
			r.call(status+" object "+own, "GET", consulta+"/cpf/"+numbers[1]+"/31121990", "")
		}
		r.call("200", "GET", consulta+"/cnpj/11222333042267", "")
	})
}

func TestTwoCompaniesWithTheSameIDs(t *testing.T) {
	for _, cnpj := range []string{"11444777000161", "11222333000181"} { // the second is the first company's own
		run(t, func(r *rig) {
			const companies = "/openapi/v2/empresas"
			id := r.call("200", "POST", companies, `{"cnpj":"`+cnpj+`","razaoSocial":"B"}`).get("empresaId")
			other := companies + "/" + id
			r.register("/", "")
			r.issue("nf-e", "1001")
			r.call("200", "POST", other+"/nf-e", `{"id":"1001","cliente":{"nome":"Outro"}}`)
			keys := map[string]string{}
			for _, d := range r.settle() {
				keys[d.body.Get("empresaId").Str] = d.body.Get("nfeChaveAcesso").Str
			}
			a, b := r.wantStatus("nf-e", "1001", "Autorizada"), r.call("200", "GET", other+"/nf-e/1001", "")
			if keys["7"] != a.get("chaveAcesso") || keys[id] != b.get("chaveAcesso") || keys["7"] == keys[id] {
				r.Fatalf("the events have the keys %v, for %s and %s", keys, a.text, b.text)
			}
			for _, link := range []string{"linkDanfe", "linkDownloadXml"} {
				if file := r.download(b.get(link)); !strings.Contains(file, keys[id]) || strings.Contains(file, keys["7"]) {
					r.Errorf("%s: got %s", link, file)
				}
			}

			r.call("200", "DELETE", other+"/nf-e/1001", "")
			r.wantStatus("nf-e", "1001", "Autorizada")
			first := r.settle()[0].body.Get("data")
			r.cancel("nf-e", "1001")
			second := r.settle()[0].body.Get("data")
			if first.Get("chave").Str != keys[id] || first.Get("invoice_id").Str == second.Get("invoice_id").Str {
				r.Errorf("got %s, then %s", first, second)
			}
		})
	}
}
