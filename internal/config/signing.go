package config

import (
	"slices"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

const (
	nonceKey    Key = "signing.nonce_header"
	encodingKey Key = "signing.encoding"
	unitKey     Key = "signing.timestamp_unit"

	seconds      = "seconds"
	milliseconds = "milliseconds"
)

// SigningKeys lists the parts of the signing recipe.
func SigningKeys() []Key {
	return []Key{
		"signing.algorithm", "signing.message",
		"signing.token_header", "signing.timestamp_header", "signing.signature_header", nonceKey,
		encodingKey, unitKey,
	}
}

// textField is the part of a recipe that a key names, if that part is free text.
func textField(r *sign.Recipe, key Key) *string {
	fields := []*string{(*string)(&r.Algorithm), &r.Message, &r.TokenHeader, &r.TimestampHeader, &r.SignatureHeader, &r.NonceHeader}
	return fields[slices.Index(SigningKeys(), key)]
}

// RecipeGrade is the evidence for a recipe in force.
func RecipeGrade(r sign.Recipe) api.Grade {
	if r == sign.DefaultRecipe() {
		return api.Inferred
	}
	return api.Configured
}

// TimestampUnit is a recipe's unit of time, as the file spells it.
func TimestampUnit(r sign.Recipe) string {
	if r.Milliseconds {
		return milliseconds
	}
	return seconds
}

func signingValue(r sign.Recipe, key Key) string {
	switch key {
	case encodingKey:
		return r.Encoding.String()
	case unitKey:
		return TimestampUnit(r)
	}
	return *textField(&r, key)
}

func (f *File) applySigning(key Key, value string) *fault.Error {
	switch key {
	case encodingKey:
		for _, encoding := range []sign.Encoding{sign.Hex, sign.UpperHex, sign.Base64} {
			if value == encoding.String() {
				f.Recipe.Encoding = encoding
			}
		}
	case unitKey:
		f.Recipe.Milliseconds = value == milliseconds
	default:
		*textField(&f.Recipe, key) = value
	}
	if signingValue(f.Recipe, key) != value {
		return badSigning(key.place("")[1])
	}
	return nil
}

func badSigning(field string) *fault.Error {
	return fault.Config.New(msg.ConfigSigning("signing." + field)).WithHint(msg.ConfigSigningRule(field))
}

// SigningLines are the lines under [signing] that give the recipe as it stands.
func (f *File) SigningLines() []string { return RecipeLines(f.Recipe) }

// RecipeLines are the lines under [signing] that give a recipe.
func RecipeLines(r sign.Recipe) []string {
	var lines []string
	for _, key := range SigningKeys() {
		if value := signingValue(r, key); value != "" {
			lines = append(lines, key.place("")[1]+" = "+quote(value))
		}
	}
	return lines
}

// SetRecipe changes the whole recipe, in memory. Key by key, it could pass through one that is not valid.
func (f *File) SetRecipe(r sign.Recipe) error {
	d := f.draft()
	for _, key := range SigningKeys() {
		var text []byte
		if value := signingValue(r, key); value != "" {
			text = d.with(key.place(""), value)
		} else {
			text = d.without(key.place(""))
		}
		var err error
		d, err = readDocument(f.Path, text)
		if err != nil {
			return fault.Config.New(msg.ConfigCannotEdit(f.Path))
		}
	}
	return f.become(d.text)
}
