package lint

// An Outline is what the table of fields says of one place in a request. A limit that is not known is zero.
type Outline struct {
	Name        string
	Type        string // as JSON Schema names it; empty if the content is not known
	Least, Most int    // a text's characters; Most is also a list's entries
	Pattern     string
	Codes       []string // SEFAZ's own, so that any other is refused
	Names       []string // the gateway's, of which there may be more
	Fields      []Outline
	Entry       *Outline
	OrSingle    bool // a list whose one entry may stand in its place
}

// RequestOutline describes an NF-e request.
func RequestOutline() Outline { return requestFields().outline() }

func (f *field) outline() Outline {
	types := [...]string{textKind: "string", numberKind: "number", booleanKind: "boolean", objectKind: "object", listKind: "array"}
	o := Outline{Name: f.name, Type: types[f.kind], Least: f.least, Most: f.most, Codes: f.codes, Names: f.names, OrSingle: f.orSingle}
	if f.kind == numberKind && f.places == 0 {
		o.Type = "integer"
	}
	if f.pattern != nil {
		o.Pattern = f.pattern.String()
	}
	for _, member := range f.fields {
		o.Fields = append(o.Fields, member.outline())
	}
	if f.entry != nil {
		o.Entry = new(f.entry.outline())
	}
	return o
}
