package sandbox

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/cert"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/lint"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

type company struct {
	ID                 string    `json:"empresaId"`
	CNPJ               string    `json:"cnpj"`
	Name               string    `json:"razaoSocial"`
	CertificateExpires time.Time `json:"certificadoVenceEm,omitzero"`

	body        []byte
	issuer      lint.Issuer
	keyCode     string // tells its keys from those of another company with the same CNPJ
	lastNumbers map[series]int
}

// addCompany registers a company in São Paulo, whose tax regime is not known.
func (s *Sandbox) addCompany(id, cnpj, name string) *company {
	const firstCode = 482913
	c := &company{
		ID: id, CNPJ: cnpj, Name: name, issuer: lint.Issuer{State: "SP"},
		keyCode: strconv.Itoa(firstCode + len(s.companies)), lastNumbers: map[series]int{},
	}
	s.companies[id] = c
	return c
}

func (s *Sandbox) inCompany(handle func(*company, request) reply) handler {
	return func(q request) reply {
		// A route that the user has overridden may name no company.
		c := s.companies[cmp.Or(q.params["empresaId"], s.Empresa)]
		if c == nil {
			return q.listError(http.StatusNotFound, ownCode, msg.SandboxAPINoCompany())
		}
		return handle(c, q)
	}
}

func (s *Sandbox) createCompany(q request) reply {
	if refusal, ok := q.require("cnpj", "razaoSocial"); !ok {
		return refusal
	}
	cnpj, err := chave.ParseCNPJ(q.field("cnpj"))
	if err != nil {
		return q.listError(http.StatusBadRequest, ownCode, msg.SandboxAPIBadNumber())
	}
	uf := strings.ToUpper(q.field("endereco.uf"))
	if uf != "" && !lint.IsState(uf) {
		return q.listError(http.StatusBadRequest, "GW001", msg.SandboxAPIBadState())
	}
	c := s.addCompany("2"+strconv.Itoa(1e14+s.next()), cnpj, q.field("razaoSocial"))
	c.body = q.body
	c.issuer.State = cmp.Or(uf, c.issuer.State)
	switch q.field("optanteSimplesNacional") {
	case "true":
		c.issuer.Regime = lint.Simples
	case "false":
		c.issuer.Regime = lint.NotSimples
	}
	return success(c)
}

func showCompany(c *company, _ request) reply { return success(c) }

func storeCertificate(c *company, q request) reply {
	body := io.NopCloser(bytes.NewReader(q.body))
	form := &http.Request{Method: http.MethodPost, Header: q.header, Body: body, URL: &url.URL{}}
	err := form.ParseMultipartForm(int64(input.MaxBody))
	file, _, fileErr := form.FormFile("arquivo")
	if errors.Join(err, fileErr) != nil {
		return q.listError(http.StatusBadRequest, ownCode, msg.SandboxAPINoCertificate())
	}
	data, _ := io.ReadAll(file) // it is in memory
	opened, err := cert.Open(data, "", sign.NewSecret(form.FormValue("senha")))
	if cert.IsWrongPassword(err) {
		return q.listError(http.StatusBadRequest, "CER0005", msg.SandboxAPIBadPassword())
	}
	if err != nil {
		return q.listError(http.StatusBadRequest, ownCode, msg.SandboxAPIBadCertificate())
	}
	c.CertificateExpires = opened.NotAfter
	return reply{status: http.StatusOK}
}
