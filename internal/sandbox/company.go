package sandbox

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/cert"
	"github.com/tffiscal-cli/tffiscal/internal/input"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
	"github.com/tffiscal-cli/tffiscal/internal/sample"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

type company struct {
	ID                 string    `json:"empresaId"`
	CNPJ               string    `json:"cnpj"`
	Name               string    `json:"razaoSocial"`
	CertificateExpires time.Time `json:"certificadoVenceEm,omitzero"`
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
	if uf := q.field("endereco.uf"); uf != "" && !isState(uf) {
		return q.listError(http.StatusBadRequest, "GW001", msg.SandboxAPIBadState())
	}
	c := &company{ID: "2" + strconv.Itoa(1e14+s.next()), CNPJ: cnpj, Name: q.field("razaoSocial")}
	s.companies[c.ID] = c
	return success(c)
}

func isState(uf string) bool {
	_, err := chave.Make(chave.Fields{UF: uf, Year: 2026, Month: 1, CNPJ: sample.CNPJ, Model: "55", Number: "1"})
	return err == nil
}

func showCompany(c *company, _ request) reply { return success(c) }

func storeCertificate(c *company, q request) reply {
	form := &http.Request{Method: http.MethodPost, Header: q.header, Body: io.NopCloser(bytes.NewReader(q.body)), URL: &url.URL{}}
	err := form.ParseMultipartForm(int64(input.MaxBody))
	file, _, fileErr := form.FormFile("arquivo")
	if errors.Join(err, fileErr) != nil {
		return q.listError(http.StatusBadRequest, ownCode, msg.SandboxAPINoCertificate())
	}
	data, _ := io.ReadAll(file) // it is in memory
	opened, err := cert.Open(data, "", sign.NewSecret(form.FormValue("senha")))
	if err != nil {
		return q.listError(http.StatusBadRequest, "CER0005", msg.SandboxAPIBadPassword())
	}
	c.CertificateExpires = opened.NotAfter
	return reply{status: http.StatusOK}
}

// A registration is what a lookup finds. Only situacao.codigo is a documented name.
type registration struct {
	CNPJ     string `json:"cnpj,omitempty"`
	CPF      string `json:"cpf,omitempty"`
	Name     string `json:"nome"`
	Standing struct {
		Code string `json:"codigo"`
	} `json:"situacao"`
}

func lookUpCNPJ(q request) reply {
	cnpj, err := chave.ParseCNPJ(q.params["cnpj"])
	if err != nil || cnpj != q.params["cnpj"] {
		return q.objectError(ownCode, msg.SandboxAPIBadNumber())
	}
	found := registration{CNPJ: cnpj, Name: "EMPRESA DE TESTE"}
	found.Standing.Code = "ATIVA"
	return success(found)
}

func lookUpCPF(q request) reply {
	cpf, err := chave.ParseCPF(q.params["cpf"])
	_, dateErr := time.Parse("02012006", q.params["nascimento"])
	if err != nil || dateErr != nil || cpf != q.params["cpf"] {
		return q.objectError(ownCode, msg.SandboxAPIBadNumber())
	}
	found := registration{CPF: cpf, Name: "PESSOA DE TESTE"}
	found.Standing.Code = "REGULAR"
	return success(found)
}
