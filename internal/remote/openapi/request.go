package openapi

import (
	"encoding/json"
	"strconv"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/lint"
)

// madeSchemas are those that come from the tool's own tables.
func madeSchemas() map[string]schema {
	request := schemaOf(lint.RequestOutline())
	request.Required = []string{"id"}
	request.Description = "Inferred from clients of a related API. Lengths, patterns and codes are those of SEFAZ's schema. " +
		"Where there are examples, there may be other values. tffiscal nfe check also knows the rules between fields."
	schemas := map[string]schema{"NFeRequest": request, "Address": request.Properties["cliente"].Properties["endereco"]}
	for _, t := range doctype.All() {
		schemas[resultName(t)] = resultOf(t)
	}
	return schemas
}

func schemaOf(o lint.Outline) schema {
	s := schema{Type: jsonType(o.Type), Pattern: o.Pattern, Examples: o.Names}
	for _, code := range o.Codes {
		if o.Type == "string" {
			code = strconv.Quote(code)
		}
		s.Enum = append(s.Enum, json.RawMessage(code))
	}
	if o.Type == "string" {
		s.MinLength, s.MaxLength = o.Least, o.Most
	}
	if o.Fields != nil {
		s.Properties = map[string]schema{}
	}
	for _, field := range o.Fields {
		s.Properties[field.Name] = schemaOf(field)
	}
	if o.Entry != nil {
		s.Items, s.MaxItems = new(schemaOf(*o.Entry)), o.Most
	}
	if o.OrSingle {
		return schema{OneOf: []schema{s, *s.Items}}
	}
	return s
}
