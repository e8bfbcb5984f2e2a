//go:build linux

package main

import (
	"bufio"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

func (b bench) gaps() {
	file := filepath.Join(b.folder, "numbered.txt")
	writeNumbered(file, 5_000_000)
	withinTime("Gaps in 5 million keys", repeated(5, b.tool, "chave", "gaps", "--file", file), 3*time.Second)
}

// writeNumbered writes ten whole series in a random order, which is the costliest to sort.
func writeNumbered(name string, count int) {
	const series = 10
	file := must(os.Create(name))
	out := bufio.NewWriter(file)
	random := rand.New(rand.NewPCG(1, 2))
	for _, n := range random.Perm(count) {
		key := must(chave.Make(chave.Fields{
			UF: "SP", Year: 2025, Month: 1 + random.IntN(12), CNPJ: "11222333000181", Model: "65", Emission: "1",
			Series: strconv.Itoa(1 + n%series), Number: strconv.Itoa(1 + n/series),
			Code: strconv.Itoa(random.IntN(100_000_000)),
		}))
		must(out.WriteString(key.String() + "\n"))
	}
	check(errors.Join(out.Flush(), file.Sync(), file.Close()))
}
