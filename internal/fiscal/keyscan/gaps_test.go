package keyscan

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

// made returns a key with these fields, and ordinary values in the others.
func made(t interface{ Fatal(...any) }, f chave.Fields) string {
	f.UF = cmp.Or(f.UF, "SP")
	f.Year = 2026
	f.Month = cmp.Or(f.Month, 11)
	f.Model = cmp.Or(f.Model, "55")
	f.Code = cmp.Or(f.Code, "482913")
	if f.CPF == "" {
		f.CNPJ = cmp.Or(f.CNPJ, "11222333000181")
	}
	key, err := chave.Make(f)
	if err != nil {
		t.Fatal(err)
	}
	return key.String()
}

// numbered scans one file, whose entries that are visited and whose failures go to r.
func numbered(r *recorder, content string) (*Numbering, error) {
	open := func(context.Context, string) (io.Reader, func(), error) {
		return strings.NewReader(content), func() {}, nil
	}
	return r.Number(context.Background(), Inputs{Files: []string{"file"}, Open: open})
}

func findings(keys ...string) (all []string) {
	n, _ := numbered(record(Scanner{}), strings.Join(keys, "\n"))
	for f := range n.Findings() {
		s := f.Series
		all = append(all, fmt.Sprint(f.Kind, " ", s.CNPJ+s.CPF, " ", s.Model, " ", s.Series+s.Device, " ", f.From, f.To, f.Count))
	}
	return all
}

func TestEachSeriesIsNumberedApart(t *testing.T) {
	got := findings(
		made(t, chave.Fields{Series: "2", Number: "999999999"}),
		made(t, chave.Fields{Series: "2", Number: "1"}),
		made(t, chave.Fields{Series: "1", Number: "7"}),
		made(t, chave.Fields{Series: "1", Number: "7"}),
		made(t, chave.Fields{Series: "1", Number: "9", Month: 12}),
		made(t, chave.Fields{Series: "1", Number: "9", UF: "TO"}),
		made(t, chave.Fields{Series: "1", Number: "9", UF: "TO", Emission: "9"}),
		made(t, chave.Fields{Series: "1", Number: "8", Model: "65"}),
		made(t, chave.Fields{Series: "1", Number: "8", CNPJ: "12ABC34501DE35"}),
		made(t, chave.Fields{Series: "920", Number: "1", CPF: "12345678909"}),
		made(t, chave.Fields{Series: "920", Number: "3", CPF: "12345678909"}),
		made(t, chave.Fields{Model: "59", Device: "900000001", Number: "5"}),
		made(t, chave.Fields{Model: "59", Device: "900000001", Number: "8"}),
		made(t, chave.Fields{Model: "59", Device: "900000002", Number: "6"}),
	)
	want := []string{
		"gap 12345678909 55 920 2 2 1",
		"gap 11222333000181 55 001 8 8 1",
		"repeat 11222333000181 55 001 9 9 3",
		"gap 11222333000181 55 002 2 999999998 999999997",
		"gap 11222333000181 59 900000001 6 7 2",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestOnlyValidOwnKeysAreNumbered(t *testing.T) {
	r := record(Scanner{})
	n, err := numbered(r, expand(`{"refNFe":"$A","chave":"$BAD","chNFSe":"$S"}`))
	r.want(t, "1:$BAD+check_digit")
	if err != nil || n.Series() != 0 || n.Services != 1 {
		t.Errorf("got %v, with %d series and %d NFS-e", err, n.Series(), n.Services)
	}
	if _, err := numbered(record(Scanner{}), keyS); fault.From(err).Code != fault.NoInput {
		t.Errorf("with no series at all: %v", err)
	}
}

func TestFindingsAgreeWithCounting(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const lowest, highest = 1<<lowBits - 10, 1<<lowBits + 10 // on two shelves
		var keys []string
		byNumber := map[int][]string{}
		for _, number := range rapid.SliceOfN(rapid.IntRange(lowest, highest), 1, 30).Draw(t, "numbers") {
			code := rapid.SampledFrom([]string{"1", "99999999"}).Draw(t, "code")
			key := made(t, chave.Fields{UF: "DF", Emission: "9", Number: strconv.Itoa(number), Code: code})
			keys = append(keys, key)
			if !slices.Contains(byNumber[number], key) {
				byNumber[number] = append(byNumber[number], key)
			}
		}
		var want []string
		numbers := slices.Sorted(maps.Keys(byNumber))
		for i, n := range numbers {
			if i > 0 && n-numbers[i-1] > 1 {
				want = append(want, fmt.Sprint("gap 11222333000181 55 000 ", numbers[i-1]+1, n-1, n-numbers[i-1]-1))
			}
			if len(byNumber[n]) > 1 {
				want = append(want, fmt.Sprint("repeat 11222333000181 55 000 ", n, n, len(byNumber[n])))
			}
		}
		if got := findings(keys...); !slices.Equal(got, want) {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}
