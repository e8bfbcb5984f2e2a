//go:build linux

package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"
)

// invoices times `nfe check`, which exits 0 under --strict only if every rule has run and found nothing.
func (b bench) invoices() {
	file := filepath.Join(b.folder, "invoices.jsonl")
	check(os.WriteFile(file, b.tenItemInvoices(10_000), 0o600))
	b.installNCM()
	checked := repeated(7, b.tool, "nfe", "check", "--strict", "--issuer-state", "SP", "--simples", "--json", file)
	withinTime("`nfe check` of 10,000 ten-item invoices, NCM list installed", checked, 2*time.Second)
}

// installNCM installs a made-up list of today, as long as the real one, that has the sample's code.
func (b bench) installNCM() {
	const entry = `{"Codigo":"%08d","Data_Inicio":"01/04/2022","Data_Fim":"31/12/9999"}`
	entries := make([]string, 10_500)
	for i := range entries {
		entries[i] = fmt.Sprintf(entry, 9012100+1000*i)
	}
	const list = `{"Data_Ultima_Atualizacao_NCM":"Vigente em %s","Nomenclaturas":[%s]}`
	file := filepath.Join(b.folder, "ncm.json")
	check(os.WriteFile(file, fmt.Appendf(nil, list, time.Now().Format("02/01/2006"), strings.Join(entries, ",")), 0o600))
	check(os.Setenv("XDG_DATA_HOME", filepath.Join(b.folder, "data"))) // and not the user's own
	check(exec.Command(b.tool, "lists", "import", "ncm", file).Run())
}

// tenItemInvoices writes the default sample, with its item ten times, as JSON Lines.
func (b bench) tenItemInvoices(count int) []byte {
	var sample bytes.Buffer
	check(json.Compact(&sample, must(exec.Command(b.tool, "nfe", "sample").Output())))
	item := gjson.Get(sample.String(), "itens.0").Raw
	invoice := must(sjson.SetRaw(sample.String(), "itens", "["+strings.Repeat(item+",", 9)+item+"]"))
	invoice = must(sjson.SetRaw(invoice, "pedido.pagamento.formas.0.valor", "498.00"))
	var lines []byte
	for i := range count {
		lines = append(lines, must(sjson.Set(invoice, "id", fmt.Sprint("pedido-", i)))+"\n"...)
	}
	return lines
}
