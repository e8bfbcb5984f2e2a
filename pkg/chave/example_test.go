package chave_test

import (
	"fmt"

	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

func ExampleParse() {
	key, err := chave.Parse("3526 1111 2223 3300 0181 5500 1000 0012 3414 8291 3047")
	if err != nil {
		fmt.Println(err)
		return
	}
	f := key.Fields()
	fmt.Println(f.Document, f.UF, f.CNPJ, f.Number)
	// Output: NF-e SP 11222333000181 000001234
}

func ExampleCheck() {
	for _, text := range []string{
		"NFe35261111222333000181550010000012341111111112",
		"35261111222333000181550010000012341482913048",
		"3,52611E+43",
	} {
		report := chave.Check([]byte(text), 2026)
		fmt.Println(report.Valid(), report.Problems.Codes(), report.Warnings.Codes())
	}
	// Output:
	// true [] [weak_code]
	// false [check_digit] []
	// false [spreadsheet] []
}

func ExampleDigit() {
	digit, err := chave.Digit("3526111122233300018155001000001234148291304")
	fmt.Println(string(digit), err)
	// Output: 7 <nil>
}

func ExampleMake() {
	fmt.Println(chave.Make(chave.Fields{
		UF: "SP", Year: 2026, Month: 11, CNPJ: "11222333000181",
		Model: "55", Series: "1", Number: "1234", Emission: "1", Code: "48291304",
	}))
	// Output: 35261111222333000181550010000012341482913047 <nil>
}

func ExampleParseCNPJ() {
	fmt.Println(chave.ParseCNPJ("12.abc.345/01de-35"))
	// Output: 12ABC34501DE35 <nil>
}

func ExampleParseCPF() {
	_, err := chave.ParseCPF("123.456.789-00")
	fmt.Println(err)
	// Output: chave: check_digit
}
