package sandbox

import (
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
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

func lookUpCNPJ(q request) reply {
	cnpj, err := chave.ParseCNPJ(q.params["cnpj"])
	if err != nil || cnpj != q.params["cnpj"] {
		return q.objectError(http.StatusBadRequest, ownCode, msg.SandboxAPIBadNumber())
	}
	return q.found(cnpj, registration{CNPJ: cnpj, Name: "EMPRESA DE TESTE", Standing: standing{"ATIVA"}})
}

func lookUpCPF(q request) reply {
	cpf, err := chave.ParseCPF(q.params["cpf"])
	_, dateErr := time.Parse("02012006", q.params["nascimento"])
	if err != nil || dateErr != nil || cpf != q.params["cpf"] {
		return q.objectError(http.StatusBadRequest, ownCode, msg.SandboxAPIBadNumber())
	}
	return q.found(cpf, registration{CPF: cpf, Name: "PESSOA DE TESTE", Standing: standing{"REGULAR"}})
}

// found answers a lookup, unless its number is a trigger: nines, a zero and an HTTP status, before the check digits.
// The vendor lists these statuses, and gives neither their meanings nor their codes.
func (q request) found(number string, entry registration) reply {
	ending := strings.TrimLeft(number[:len(number)-2], "9")
	for _, status := range []int{
		http.StatusUnprocessableEntity, http.StatusPreconditionRequired,
		http.StatusUnavailableForLegalReasons, http.StatusServiceUnavailable,
	} {
		if ending == "0"+strconv.Itoa(status) {
			return q.objectError(status, ownCode, msg.SandboxAPILookupFailed())
		}
	}
	return success(entry)
}
