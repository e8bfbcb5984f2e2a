package chave

import "strings"

// A FieldError names the field of a key that is missing or does not fit.
type FieldError struct {
	Field string // the name in [Fields], in lower case
}

func (e *FieldError) Error() string { return "chave: the " + e.Field + " does not fit a key" }

// Make builds a valid key, padding numbers with zeros. The state may be given
// as State or UF; Document and Digit are ignored. The error is a [*FieldError],
// or the [Findings] of a key that breaks a rule.
func Make(f Fields) (Key, error) {
	var b builder
	if f.State == "" {
		f.State = stateCode(f.UF)
	}
	b.add("state", f.State, 2)
	b.addNumber("year", f.Year-2000)
	b.addNumber("month", f.Month)
	switch {
	case f.CPF == "":
		b.add("cnpj", strings.ToUpper(f.CNPJ), cnpjSize)
	case f.CNPJ == "":
		b.add("cpf", "", cnpjSize-cpfSize)
		b.add("cpf", f.CPF, cpfSize)
	default:
		b.fail("cpf")
	}
	b.add("model", f.Model, 2)
	if b.err != nil {
		return Key{}, b.err
	}

	var key [Size]byte
	copy(key[:], b.text)
	model := modelOf(&key)
	if model.isSAT() {
		b.add("device", f.Device, atSATNumber-atSeries)
		b.add("number", f.Number, model.codeAt-atSATNumber)
	} else {
		b.add("series", f.Series, atNumber-atSeries)
		b.add("number", f.Number, atEmission-atNumber)
		b.add("emission", f.Emission, 1)
		between := model.codeAt - atEmission - 1
		b.add("emitter", f.Emitter, between/2)
		b.add("site", f.Site, min(between, 1))
	}
	b.add("code", f.Code, atDigit-model.codeAt)
	if b.err != nil {
		return Key{}, b.err
	}
	copy(key[:], b.text)
	key[atDigit] = checkDigit(&key)
	return Parse(string(key[:]))
}

// builder joins fields, and remembers the first that did not fit.
type builder struct {
	text []byte
	err  error
}

func (b *builder) add(field, value string, width int) {
	alphabet := "0123456789"
	if field == "cnpj" {
		alphabet += "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	}
	value = strings.TrimLeft(value, "0")
	if len(value) > width || strings.Trim(value, alphabet) != "" {
		b.fail(field)
		return
	}
	b.text = append(append(b.text, strings.Repeat("0", width-len(value))...), value...)
}

func (b *builder) addNumber(field string, value int) {
	if value < 0 || value > 99 {
		b.fail(field)
		return
	}
	b.text = append(b.text, '0'+byte(value/10), '0'+byte(value%10))
}

func (b *builder) fail(field string) {
	if b.err == nil {
		b.err = &FieldError{field}
	}
}
