package openapi

import (
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/pkg/api"
)

func paths(routes api.Routes) map[string]pathItem {
	items := map[string]pathItem{}
	byShape := map[string]string{}
	add := func(route api.Route, op operation) {
		path, _, _ := strings.Cut(route.Path, "?")
		method := strings.ToLower(route.Method)
		if !slices.Contains([]string{"get", "put", "post", "delete", "options", "head", "patch", "trace"}, method) {
			method = "x-" + method
		}
		// OpenAPI cannot tell routes apart by their query or their parameters' names. A fragment does, and is never sent.
		shape := placeholders().ReplaceAllString(path, "{}")
		if _, taken := items[path][method]; taken || byShape[shape] != "" && byShape[shape] != path {
			path += "#" + route.Name
		} else {
			byShape[shape] = path
		}
		if items[path] == nil {
			items[path] = pathItem{}
		}
		items[path][method] = op
	}
	for _, route := range routes {
		add(route, operationOf(route))
	}
	add(download())
	return items
}

func placeholders() *regexp.Regexp { return regexp.MustCompile(`\{(\w+)\}`) }

func operationOf(route api.Route) operation {
	c := callOf(route.Name)
	family, _, _ := strings.Cut(route.Name, ".")
	op := operation{
		ID: route.Name, Summary: c.summary, Description: described(route.Grade, c.notes), Grade: route.Grade, Tags: []string{family},
		Parameters: append(parametersOf(route.Path), c.headers...),
		Responses:  map[string]response{"200": {Description: "Accepted. Its body, if it has one, is not known."}},
	}
	if c.request != nil {
		op.RequestBody = &body{Required: true, Content: c.request}
	}
	if c.reply != "" {
		op.Responses["200"] = response{"Success.", inJSON(ref(c.reply))}
	}
	if family == "emissao" {
		op.Security = []requirement{{emissaoScheme: {}}}
		op.Servers = []server{{
			URL: "https://{host}", Description: "The Emissao service is another vendor's, whose page gives no host.",
			Variables: map[string]variable{"host": {"emissao.example"}},
		}}
		op.Responses["default"] = response{Description: "An error, whose shape is not known."}
		return op
	}
	op.Parameters = append(op.Parameters, parameter{
		Name: "Language", In: "header", Description: "The language of messages; pt by default. It is not signed.",
		Schema: schema{Type: "string", Examples: []string{"pt", "en", "es", "zh"}},
	})
	for _, status := range c.errors.statuses {
		op.Responses[status] = response{"Refused.", inJSON(ref(c.errors.shape))}
	}
	op.Responses["401"] = response{"The signature (10009003) or the timestamp (10009001) is refused.", inJSON(ref("EnvelopeError"))}
	op.Responses["403"] = response{"Forbidden. Trying again will not help.", inJSON(ref("EnvelopeError"))}
	op.Responses["429"] = response{"Over the quota (10009006). Wait 1 second, and double that up to 30.", inJSON(ref("EnvelopeError"))}
	op.Responses["default"] = response{Description: "Another failure, whose shape is not known."}
	return op
}

func described(grade api.Grade, notes string) string {
	return strings.TrimSpace("Grade: " + string(grade) + ". " + notes)
}

// parametersOf lists the placeholders in a route's path, and the pairs of its query.
func parametersOf(address string) []parameter {
	path, query, _ := strings.Cut(address, "?")
	var parameters []parameter
	add := func(p parameter) {
		if !slices.ContainsFunc(parameters, func(known parameter) bool { return known.Name == p.Name && known.In == p.In }) {
			p.Required = true
			parameters = append(parameters, p)
		}
	}
	for _, match := range placeholders().FindAllStringSubmatch(path, -1) {
		add(parameter{Name: match[1], In: "path", Description: meaningOf(match[1]), Schema: text()})
	}
	for pair := range strings.FieldsFuncSeq(query, func(r rune) bool { return r == '&' }) {
		name, value, _ := strings.Cut(pair, "=")
		p := parameter{Name: unescaped(name), In: "query", Schema: text()}
		if match := placeholders().FindStringSubmatch(value); match != nil {
			p.Description = strings.TrimSpace("As " + value + ". " + meaningOf(match[1]))
		} else {
			p.Schema.Const = unescaped(value)
		}
		add(p)
	}
	return parameters
}

func unescaped(text string) string {
	if plain, err := url.QueryUnescape(text); err == nil {
		return plain
	}
	return text
}

func meaningOf(parameter string) string {
	return map[string]string{
		"empresaId":  "The company's id.",
		"chave":      "The 44-character access key.",
		"cnpj":       "With no punctuation.",
		"cpf":        "With no punctuation.",
		"nascimento": "The date of birth, as DDMMYYYY.",
	}[parameter]
}

// download is no route of the table, since its address always comes whole in a reply.
func download() (api.Route, operation) {
	route := api.Route{Name: "file.download", Method: "GET", Path: "/openapi/files/{kind}/{ref}?token={token}", Grade: api.Documented}
	return route, operation{
		ID: route.Name, Summary: "Download a document's PDF or XML", Grade: route.Grade, Tags: []string{"file"},
		Description: described(route.Grade, "Use a link exactly as it was returned, with no signature."),
		Security:    []requirement{},
		Parameters:  parametersOf(route.Path),
		Responses: map[string]response{
			"302":     {Description: "The file is at Location."},
			"default": {"Refused. An expired link is a 401 with 10009036.", inJSON(ref("EnvelopeError"))},
		},
	}
}
