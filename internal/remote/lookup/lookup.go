// Package lookup asks the tax register about companies and people, by numbers as people type them.
package lookup

import (
	"context"
	"errors"
	"iter"
	"strings"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/batch"
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/document"
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

// How many characters each number has, besides punctuation.
const (
	CNPJSize = 14
	cpfSize  = 11
)

// CNPJs takes the punctuation out of each number. A wrong one stays as it was typed, with its error.
func CNPJs(typed iter.Seq2[string, error]) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		for text, err := range typed {
			cnpj, problems := chave.ParseCNPJ(text)
			if err == nil && problems != nil {
				cnpj = text
				err = badNumber("CNPJ", CNPJSize, problems)
			}
			if !yield(cnpj, err) {
				return
			}
		}
	}
}

// Companies is the job of looking up many CNPJs.
func Companies(client *platform.Client) batch.Job[string, platform.Taxpayer] {
	return batch.Each(document.AtOnce, func(ctx context.Context, cnpj string) (platform.Taxpayer, error) {
		return client.LookUpCNPJ(cnpj).Send(ctx)
	})
}

// A Person is what the register must be told before it answers about one.
type Person struct {
	CPF  string
	Born time.Time
}

// ParsePerson checks a CPF and a date of birth.
func ParsePerson(cpf, birthDate string, now time.Time) (Person, error) {
	number, err := chave.ParseCPF(cpf)
	if err != nil {
		return Person{}, badNumber("CPF", cpfSize, err)
	}
	for _, layout := range []string{"2/1/2006", time.DateOnly, "02012006"} {
		born, err := time.Parse(layout, strings.TrimSpace(birthDate))
		if err == nil && born.Year() >= 1900 && born.Before(now) {
			return Person{CPF: number, Born: born}, nil
		}
	}
	return Person{}, fault.Usage.New(msg.DocumentBirthDate(birthDate))
}

// Call is the call that asks about the person.
func (p Person) Call(client *platform.Client) platform.Call[platform.Taxpayer] {
	return client.LookUpCPF(p.CPF, p.Born)
}

func badNumber(kind string, size int, err error) error {
	problems, _ := errors.AsType[chave.Findings](err)
	switch {
	case problems&chave.Length != 0:
		return fault.Invalid.New(msg.DocumentNumberLength(kind, size))
	case problems&chave.Character != 0:
		return fault.Invalid.New(msg.DocumentNumberCharacter(kind))
	}
	return fault.Invalid.New(msg.DocumentNumberCheckDigit(kind))
}
