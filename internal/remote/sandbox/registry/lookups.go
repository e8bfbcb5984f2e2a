package registry

import (
	"net/http"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/gateway"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

// A registration is what a lookup finds. Only situacao.codigo is a documented name.
type registration struct {
	CNPJ     string   `json:"cnpj,omitempty"`
	CPF      string   `json:"cpf,omitempty"`
	Name     string   `json:"nome"`
	Standing standing `json:"situacao"`
}

type standing struct {
	Code string `json:"codigo"`
}

func lookUpCNPJ(q gateway.Request) gateway.Reply {
	cnpj, err := chave.ParseCNPJ(q.Params["cnpj"])
	if err != nil || cnpj != q.Params["cnpj"] {
		return q.Refuse(http.StatusBadRequest, gateway.OwnCode, msg.SandboxAPIBadNumber())
	}
	return gateway.JSON(registration{CNPJ: cnpj, Name: "EMPRESA DE TESTE", Standing: standing{"ATIVA"}})
}

func lookUpCPF(q gateway.Request) gateway.Reply {
	cpf, err := chave.ParseCPF(q.Params["cpf"])
	_, dateErr := time.Parse("02012006", q.Params["nascimento"])
	if err != nil || dateErr != nil || cpf != q.Params["cpf"] {
		return q.Refuse(http.StatusBadRequest, gateway.OwnCode, msg.SandboxAPIBadNumber())
	}
	return gateway.JSON(registration{CPF: cpf, Name: "PESSOA DE TESTE", Standing: standing{"REGULAR"}})
}
