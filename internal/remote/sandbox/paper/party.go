package paper

import (
	"cmp"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/lint"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

const abroad = "EX"

// A party is a company or a person, as a request gives it.
type party struct {
	gjson.Result
	cnpj, cpf    string // at most one
	name         string
	registration string // with the state
	uf           string
	city         lint.City
}

// company is the issuer, whose number and state are the key's.
func (f form) company(stated gjson.Result) party {
	p := party{Result: stated, cnpj: f.key.CNPJ, name: name(stated.Get("razaoSocial"))}
	return f.placed(p, f.key.UF)
}

// party reads one of the request's. With no state of its own, it is in the issuer's.
func (f form) party(path string) party {
	p := party{Result: f.request.Get(path)}
	p.name = name(p.Get("nome"))
	p.cpf = digits(p.Get("cpfCnpj"), 11, 11)
	if cnpj, err := chave.ParseCNPJ(unpunctuated(p.Get("cpfCnpj"))); err == nil {
		p.cnpj = cnpj
	} else {
		p.cnpj = digits(p.Get("cpfCnpj"), 14, 14)
	}
	uf := strings.ToUpper(p.Get("endereco.uf").String())
	if uf != abroad && !lint.IsState(uf) {
		uf = f.key.UF
	}
	return f.placed(p, uf)
}

func (f form) placed(p party, uf string) party {
	p.uf, p.city = uf, f.cities.Find(uf, name(p.Get("endereco.cidade")))
	p.registration = digits(p.Get("inscricaoEstadual"), 2, 14)
	return p
}

// taxID writes the party's number, or else an empty element of the layout's choosing.
func (p party) taxID(none string) element {
	return cmp.Or(field("CNPJ", p.cnpj), field("CPF", p.cpf), element("<"+none+"></"+none+">"))
}

// street is how every layout's address begins.
func (p party) street() element {
	a := p.Get("endereco")
	return join(
		field("xLgr", name(a.Get("logradouro"))), field("nro", cmp.Or(text(a.Get("numero").String(), 1, 60), "S/N")),
		field("xCpl", text(a.Get("complemento").String(), 1, 60)), field("xBairro", name(a.Get("bairro"))),
		field("cMun", p.city.Code), field("xMun", p.city.Name),
	)
}

func (p party) postcode() element {
	return field("CEP", cmp.Or(digits(p.Get("endereco.cep"), 8, 8), "00000000"))
}

func (p party) address(tag string) element {
	return group(tag, p.street(), field("UF", p.uf), p.postcode())
}

// regime is the issuer's CRT. Where its registration does not say, simple does.
func (p party) regime(simple bool) element {
	if stated := p.Get("optanteSimplesNacional"); stated.Bool() || !stated.Exists() && simple {
		return field("CRT", "1")
	}
	return field("CRT", "3")
}
