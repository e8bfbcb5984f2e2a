package registry

import (
	"fmt"
	"strconv"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

// A series is one of a company's runs of numbers.
type series struct{ model, name string }

// Number takes the next number of the series that a request asks for, or else of the first.
func (c *Company) Number(t doctype.Type, asked string) (name, number string) {
	const highest = 999
	n, err := strconv.Atoi(asked)
	if err != nil || n < 0 || n > highest {
		n = 1
	}
	run := series{model: t.Model, name: strconv.Itoa(n)}
	c.lastNumbers[run]++
	return run.name, strconv.Itoa(c.lastNumbers[run])
}

// Key returns the key of one of the company's documents.
func (c *Company) Key(t doctype.Type, series, number string, issued time.Time) chave.Key {
	// A key has two digits for its year, and a machine's clock can be anywhere.
	year, month, _ := issued.UTC().Date()
	key, err := chave.Make(chave.Fields{
		UF: c.Issuer.State, Year: min(max(year, 2000), 2099), Month: int(month), CNPJ: c.CNPJ,
		Model: t.Model, Emitter: t.Emitter, Series: series, Number: number, Emission: "1", Code: c.keyCode,
	})
	if err != nil {
		panic(fmt.Sprint("sandbox key: ", err)) // each part was checked when it came in
	}
	return key
}
