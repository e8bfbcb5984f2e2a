package openapi

import (
	"encoding/json"

	"github.com/tffiscal-cli/tffiscal/pkg/api"
)

// The part of OpenAPI 3.1 that we write.

type document struct {
	OpenAPI    string              `json:"openapi"`
	Info       info                `json:"info"`
	Servers    []server            `json:"servers"`
	Security   []requirement       `json:"security"`
	Signature  signature           `json:"x-signature"`
	Paths      map[string]pathItem `json:"paths"`
	Webhooks   map[string]pathItem `json:"webhooks"`
	Components components          `json:"components"`
}

type info struct {
	Title       string `json:"title"`
	Version     string `json:"version"`
	Description string `json:"description"`
}

type server struct {
	URL         string              `json:"url"`
	Description string              `json:"description,omitempty"`
	Variables   map[string]variable `json:"variables,omitempty"`
}

type variable struct {
	Default string `json:"default"`
}

// A requirement names the security schemes that a call needs together.
type requirement map[string][0]string

type components struct {
	Schemas         map[string]json.RawMessage `json:"schemas"`
	SecuritySchemes map[string]securityScheme  `json:"securitySchemes"`
}

type securityScheme struct {
	Type        string `json:"type"`
	In          string `json:"in"`
	Name        string `json:"name"`
	Description string `json:"description"`
}

// A pathItem has an operation for each method, in lower case.
type pathItem map[string]operation

type operation struct {
	ID          string              `json:"operationId"`
	Summary     string              `json:"summary"`
	Description string              `json:"description"`
	Grade       api.Grade           `json:"x-grade"`
	Tags        []string            `json:"tags"`
	Servers     []server            `json:"servers,omitempty"`
	Security    []requirement       `json:"security,omitzero"` // empty, and not nil, for none
	Parameters  []parameter         `json:"parameters,omitempty"`
	RequestBody *body               `json:"requestBody,omitempty"`
	Responses   map[string]response `json:"responses"`
}

type parameter struct {
	Name        string `json:"name"`
	In          string `json:"in"`
	Required    bool   `json:"required,omitempty"`
	Description string `json:"description,omitempty"`
	Schema      schema `json:"schema"`
}

type body struct {
	Required bool    `json:"required"`
	Content  content `json:"content"`
}

type response struct {
	Description string  `json:"description"`
	Content     content `json:"content,omitempty"`
}

// A content has a schema for each media type.
type content map[string]media

type media struct {
	Schema schema `json:"schema"`
}

type schema struct {
	Ref         string            `json:"$ref,omitempty"`
	Description string            `json:"description,omitempty"`
	Type        jsonType          `json:"type,omitempty"`
	Const       string            `json:"const,omitempty"`
	Enum        []json.RawMessage `json:"enum,omitempty"`
	Examples    []string          `json:"examples,omitempty"`
	Pattern     string            `json:"pattern,omitempty"`
	MinLength   int               `json:"minLength,omitempty"`
	MaxLength   int               `json:"maxLength,omitempty"`
	MaxItems    int               `json:"maxItems,omitempty"`
	Items       *schema           `json:"items,omitempty"`
	Required    []string          `json:"required,omitempty"`
	Properties  map[string]schema `json:"properties,omitempty"`
	OneOf       []schema          `json:"oneOf,omitempty"`
}

// A jsonType is the name of one, or nullableText.
type jsonType string

const nullableText jsonType = "string or null"

func (t jsonType) MarshalJSON() ([]byte, error) {
	if t == nullableText {
		return []byte(`["string","null"]`), nil
	}
	return json.Marshal(string(t))
}

func ref(name string) schema { return schema{Ref: "#/components/schemas/" + name} }

func text() schema { return schema{Type: "string"} }

func inJSON(s schema) content { return content{"application/json": {s}} }
