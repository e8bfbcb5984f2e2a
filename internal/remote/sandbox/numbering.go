package sandbox

import (
	"fmt"
	"strconv"
	"time"

	"github.com/tffiscal-cli/tffiscal/pkg/chave"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// A series is one of a company's runs of numbers.
type series struct {
	document payload.Document
	name     string
}

// seriesOf returns the series that a request names, or else the first.
func seriesOf(q request) string {
	const highest = 999
	n, err := strconv.Atoi(q.field("serie"))
	if err != nil || n < 0 || n > highest {
		return "1"
	}
	return strconv.Itoa(n)
}

// number gives a document the next number of its series, and the key that goes with it.
func (c *company) number(r *record, name string, now time.Time) {
	run := series{document: r.Document, name: name}
	c.lastNumbers[run]++
	r.Series = name
	r.Number = strconv.Itoa(c.lastNumbers[run])

	// A key has two digits for its year, and a machine's clock can be anywhere.
	year, month, _ := now.UTC().Date()
	key, err := chave.Make(chave.Fields{
		UF: c.issuer.State, Year: min(max(year, 2000), 2099), Month: int(month), CNPJ: c.CNPJ,
		Model: r.kind.Model, Emitter: r.kind.Emitter, Series: r.Series, Number: r.Number,
		Emission: "1", Code: c.keyCode,
	})
	if err != nil {
		panic(fmt.Sprint("sandbox key: ", err)) // each part was checked when it came in
	}
	r.Chave = key.String()
}
