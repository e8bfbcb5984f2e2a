package sandbox_test

import (
	"encoding/xml"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox"
)

// follow makes the plain GET that a link needs.
func (r *rig) follow(want, link string) reply {
	r.Helper()
	got := r.send(httptest.NewRequest(http.MethodGet, link, nil))
	if got.String() != want {
		r.Fatalf("%s: got %s, want %s", link, got, want)
	}
	return got
}

func TestLinksLeadToFilesWithNoFiscalValue(t *testing.T) {
	for kind, pdf := range map[string]string{"nf-e": "linkDanfe", "ct-e": "linkDacte", "dc-e": "linkDace"} {
		run(t, func(r *rig) {
			r.issue(kind, "a")
			r.settle()
			status := r.wantStatus(kind, "a", "Autorizada")
			for field, start := range map[string]string{pdf: "%PDF-", "linkDownloadXml": "<?xml"} {
				file := r.follow("200", r.follow("302", status.get(field)).header.Get("Location")).text
				if !strings.HasPrefix(file, start) || !strings.Contains(file, "SEM VALOR FISCAL") || !strings.Contains(file, status.get("chaveAcesso")) {
					r.Errorf("%s: got %s", field, file)
				}
			}
		})
	}
}

func TestTokenIsBoundToItsPath(t *testing.T) {
	run(t, func(r *rig) {
		r.issue("nf-e", "a")
		r.settle()
		link := r.wantStatus("nf-e", "a", "Autorizada").get("linkDanfe")
		for _, altered := range []string{strings.Replace(link, "/danfe/", "/xml/", 1), strings.Replace(link, "token=", "token=9", 1), "/openapi/files/xml/1"} {
			r.follow("401 envelope "+own, altered)
		}
	})
}

func TestLinksExpire(t *testing.T) {
	for speed, life := range map[float64]time.Duration{1: 7 * 24 * time.Hour, 168: time.Hour} {
		run(t, func(r *rig) {
			r.issue("nf-e", "a")
			r.settle()
			link := r.wantStatus("nf-e", "a", "Autorizada").get("linkDanfe")
			r.pass(life)
			r.follow("302", link)
			r.pass(time.Second)
			r.follow("401 envelope 10009036", link)
			r.follow("302", r.wantStatus("nf-e", "a", "Autorizada").get("linkDanfe"))
		}, func(c *sandbox.Config) { c.Speed = speed })
	}
}

func (r *rig) download(link string) string {
	r.Helper()
	return r.follow("200", r.follow("302", link).header.Get("Location")).text
}

func TestFilesAreWhole(t *testing.T) {
	for _, test := range []struct{ kind, environment, pdf, want string }{
		{"nf-e", "Producao", "linkDanfe", "infNFe 2 NFe"},
		{"ct-e", "Homologacao", "linkDacte", "infCte 2 CTe"},
		{"dc-e", "", "linkDace", "infDCe 2 DCe"},
	} {
		run(t, func(r *rig) {
			r.call("200", "POST", empresa+"/"+test.kind, `{"id":"a","ambienteEmissao":"`+test.environment+`"}`)
			r.settle()
			status := r.wantStatus(test.kind, "a", "Autorizada")
			if pdf := r.download(status.get(test.pdf)); !strings.HasSuffix(pdf, "\n%%EOF\n") {
				r.Errorf("got %s", pdf)
			}
			type info struct {
				XMLName xml.Name
				ID      string `xml:"Id,attr"`
				TpAmb   string `xml:"ide>tpAmb"`
				Issuer  string `xml:"emit>CNPJ"`
			}
			var root struct{ Info info }
			file := r.download(status.get("linkDownloadXml"))
			_, signed, _ := strings.Cut(file, "<inf")
			err := xml.Unmarshal([]byte("<inf"+signed), &root.Info)
			if got := root.Info.XMLName.Local + " " + root.Info.TpAmb + " " + root.Info.ID; got != test.want+status.get("chaveAcesso") {
				r.Errorf("got %s, %v", got, err)
			}
			if want := status.get("chaveAcesso")[6:20]; root.Info.Issuer != want {
				r.Errorf("the issuer is %q, and the key's is %s", root.Info.Issuer, want)
			}
		})
	}
}

func TestXMLAgreesWithTheStatusAndOutlivesACancellation(t *testing.T) {
	run(t, func(r *rig) {
		r.call("200", "POST", empresa+"/dc-e", `{"id":"first","itens":[{"descricao":"Livros"}]}`)
		r.call("200", "POST", empresa+"/dc-e", `{"id":"a","ambienteEmissao":"Producao","itens":[{"descricao":"Discos"}]}`)
		r.settle()
		status := r.wantStatus("dc-e", "a", "Autorizada")
		file := r.download(status.get("linkDownloadXml"))
		for _, want := range []string{"<xProd>Discos<", "<nProt>" + status.get("protocolo.numero") + "<", "<digVal>" + status.get("protocolo.digestValue") + "<"} {
			if !strings.Contains(file, want) || status.get("ambienteEmissao") != "Producao" {
				r.Errorf("%s, and no %s in %s", status.text, want, file)
			}
		}
		r.cancel("dc-e", "a")
		r.settle()
		if later := r.download(r.wantStatus("dc-e", "a", "Cancelada").get("linkDownloadXml")); later != file {
			r.Errorf("got %s", later)
		}
	})
}
