package platform

import (
	"cmp"
	"time"

	"github.com/tffiscal-cli/tffiscal/pkg/api"
)

// A Taxpayer is what the tax register has under a number. Of its fields, only situacao.codigo is documented.
type Taxpayer struct {
	Receipt
	Name      string
	Situation string
}

// LookUpCNPJ asks the tax register about a company.
func (c *Client) LookUpCNPJ(cnpj string) Call[Taxpayer] {
	return c.lookUp("cnpj", api.Params{"cnpj": cnpj})
}

// LookUpCPF asks the tax register about a person.
func (c *Client) LookUpCPF(cpf string, born time.Time) Call[Taxpayer] {
	return c.lookUp("cpf", api.Params{"cpf": cpf, "nascimento": born.Format("02012006")})
}

func (c *Client) lookUp(kind string, params api.Params) Call[Taxpayer] {
	number := params[kind]
	return newCall(c, api.Request{Route: "lookup." + kind, Params: params}, func(r reply) (Taxpayer, error) {
		found := Taxpayer{
			Receipt:   Receipt{ID: number, Raw: r.text},
			Name:      r.value("razaoSocial", "nomeEmpresarial", "nome"),
			Situation: r.part("situacao").value("codigo"),
		}
		return found, cmp.Or(
			r.expect("situacao", kind, "ni", "situacaoCadastral", "nome", "razaoSocial", "nomeEmpresarial"),
			r.about(number, sameNumber, kind, "ni"),
		)
	})
}
