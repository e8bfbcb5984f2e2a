// Package registry holds a sandbox's companies, with their certificates and their
// runs of numbers, and answers the lookups of a CNPJ and a CPF.
package registry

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

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/cert"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/lint"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/gateway"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/event"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// A Company is an issuer.
type Company struct {
	ID                 string    `json:"empresaId"`
	CNPJ               string    `json:"cnpj"`
	Name               string    `json:"razaoSocial"`
	CertificateExpires time.Time `json:"certificadoVenceEm,omitzero"`

	Request []byte      `json:"-"` // that registered it
	Issuer  lint.Issuer `json:"-"`

	keyCode     string // tells its keys from those of another company with the same CNPJ
	lastNumbers map[series]int
}

// A Registry is not safe for concurrent use.
type Registry struct {
	first     string
	companies map[string]*Company
}

// firstCompany states no tax regime, so that it can issue under either.
const firstCompany = `{"razaoSocial":"Empresa de Teste Ltda","inscricaoEstadual":"111111110110",
	"endereco":{"uf":"SP","cidade":"São Paulo","logradouro":"Rua de Teste","numero":"1","bairro":"Centro","cep":"01001000"}}`

// New returns a registry with one company.
func New(firstID string) *Registry {
	r := &Registry{first: firstID, companies: map[string]*Company{}}
	r.add(firstID, event.SampleCNPJ, "SP", []byte(firstCompany))
	return r
}

func (r *Registry) add(id, cnpj, uf string, request []byte) *Company {
	const firstCode = 482913
	c := &Company{
		ID: id, CNPJ: cnpj, Name: gjson.GetBytes(request, "razaoSocial").String(), Request: request, Issuer: lint.Issuer{State: uf},
		keyCode: strconv.Itoa(firstCode + len(r.companies)), lastNumbers: map[series]int{},
	}
	switch gjson.GetBytes(request, "optanteSimplesNacional").String() {
	case "true":
		c.Issuer.Regime = lint.Simples
	case "false":
		c.Issuer.Regime = lint.NotSimples
	}
	r.companies[id] = c
	return c
}

// IDOf returns the company that a call is about. A route that the user has overridden may name none.
func (r *Registry) IDOf(q gateway.Request) string { return cmp.Or(q.Params["empresaId"], r.first) }

// In makes a handler for a route under a company.
func (r *Registry) In(handle func(*Company, gateway.Request) gateway.Reply) gateway.Handler {
	return func(q gateway.Request) gateway.Reply {
		if c := r.companies[r.IDOf(q)]; c != nil {
			return handle(c, q)
		}
		return q.Refuse(http.StatusNotFound, gateway.OwnCode, msg.SandboxAPINoCompany())
	}
}

// Handlers returns the handler of each route, by its name.
func (r *Registry) Handlers() map[string]gateway.Handler {
	return map[string]gateway.Handler{
		"company.create":      r.create,
		"company.show":        r.In(func(c *Company, _ gateway.Request) gateway.Reply { return gateway.JSON(c) }),
		"company.certificate": r.In(storeCertificate),
		"lookup.cnpj":         lookUpCNPJ,
		"lookup.cpf":          lookUpCPF,
	}
}

func (r *Registry) create(q gateway.Request) gateway.Reply {
	if refusal, ok := q.Require("cnpj", "razaoSocial"); !ok {
		return refusal
	}
	cnpj, err := chave.ParseCNPJ(q.Field("cnpj"))
	if err != nil {
		return q.Refuse(http.StatusBadRequest, gateway.OwnCode, msg.SandboxAPIBadNumber())
	}
	uf := cmp.Or(strings.ToUpper(q.Field("endereco.uf")), "SP")
	if !lint.IsState(uf) {
		return q.Refuse(http.StatusBadRequest, "GW001", msg.SandboxAPIBadState())
	}
	return gateway.JSON(r.add(r.newID(), cnpj, uf, q.Body))
}

// newID passes over the first company's, which the user chose.
func (r *Registry) newID() string {
	for n := int64(len(r.companies)); ; n++ {
		if id := strconv.FormatInt(21e14+n, 10); r.companies[id] == nil {
			return id
		}
	}
}

func storeCertificate(c *Company, q gateway.Request) gateway.Reply {
	body := io.NopCloser(bytes.NewReader(q.Body))
	form := &http.Request{Method: http.MethodPost, Header: q.Header, Body: body, URL: &url.URL{}}
	err := form.ParseMultipartForm(int64(input.MaxBody))
	file, _, fileErr := form.FormFile("arquivo")
	if errors.Join(err, fileErr) != nil {
		return q.Refuse(http.StatusBadRequest, gateway.OwnCode, msg.SandboxAPINoCertificate())
	}
	data, _ := io.ReadAll(file) // it is in memory
	opened, err := cert.Open(data, "", sign.NewSecret(form.FormValue("senha")))
	if cert.IsWrongPassword(err) {
		return q.Refuse(http.StatusBadRequest, "CER0005", msg.SandboxAPIBadPassword())
	}
	if err != nil {
		return q.Refuse(http.StatusBadRequest, gateway.OwnCode, msg.SandboxAPIBadCertificate())
	}
	c.CertificateExpires = opened.NotAfter
	return gateway.Empty()
}
