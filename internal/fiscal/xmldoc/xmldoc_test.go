package xmldoc

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
)

func parse(t *testing.T, text string) Element {
	t.Helper()
	root, err := Parse(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return root
}

func canonical(e Element) string {
	var out strings.Builder
	_ = e.WriteCanonical(&out)
	return out.String()
}

// Each is the form of the element named t, by the rules of Canonical XML 1.0.
// The fixtures of internal/fiscal/fiscalxml hold this writer against xmlsec1's.
var canonicalForms = []struct{ text, want string }{
	{`<t/>`, `<t></t>`},
	{
		"<t><a><b/></a><a >1</a><a>2</a ><a>></a><a>\r</a><a>&#51;</a><a><!----></a><a><![CDATA[4]]></a><a><b>5</b></a></t>",
		"<t><a><b></b></a><a>1</a><a>2</a><a>&gt;</a><a>\n</a><a>3</a><a></a><a>4</a><a><b>5</b></a></t>",
	},
	{"<?xml version='1.0'?>\n<!-- c --><t  b = 'x\"' a=\"y\"\n></t >\n<?pi?>", `<t a="y" b="x&quot;"></t>`},
	{"<t>a\r\nb\rc&#13;&#xe9;&apos;&gt;></t>", "<t>a\nb\nc&#xD;é'&gt;&gt;</t>"},
	{"<t a='1\r\n2\t3&#10;&#9;&#13;>&lt;'/>", `<t a="1 2 3&#xA;&#x9;&#xD;>&lt;"></t>`},
	{"<t>1<!-- x -->2<![CDATA[<&\r\n]]><?p   d ?><?q ?></t>", "<t>12&lt;&amp;\n<?p d ?><?q?></t>"},
	{`<r xmlns="u" xmlns:p="v" a="1"><t/></r>`, `<t xmlns="u" xmlns:p="v"></t>`},
	{`<r xmlns:p="far" xml:lang="pt"><s xmlns:p="near"><t/></s></r>`, `<t xmlns:p="near" xml:lang="pt"></t>`},
	{`<r xmlns="u" xml:lang="pt"><t xmlns="" xml:lang="es"/></r>`, `<t xml:lang="es"></t>`},
	{`<t xmlns="u"><a xmlns="u"/><a xmlns=""><b xmlns=""/></a></t>`, `<t xmlns="u"><a></a><a xmlns=""><b></b></a></t>`},
	{`<t a:x="1" b:x="2" z="3" xmlns:b="u" xmlns:a="v"/>`, `<t xmlns:a="v" xmlns:b="u" z="3" b:x="2" a:x="1"></t>`},
	{`<t xmlns:xml="http://www.w3.org/XML/1998/namespace"/>`, `<t></t>`},
}

func TestCanonicalForm(t *testing.T) {
	for _, c := range canonicalForms {
		all := slices.Collect(parse(t, c.text).All())
		target := all[slices.IndexFunc(all, func(e Element) bool { return e.Name() == "t" })]
		if got := canonical(target); got != c.want {
			t.Errorf("%q:\n got %q\nwant %q", c.text, got, c.want)
		}
	}
}

// Each is by the rules of Exclusive XML Canonicalization 1.0.
func TestExclusiveForm(t *testing.T) {
	for text, want := range map[string]string{
		`<r xmlns="u" xmlns:p="v" xml:lang="pt"><t><!--c--></t></r>`:   `<t xmlns="u"><!--c--></t>`,
		`<r xmlns:p="v"><t><p:a><p:b/></p:a><c p:x=""/></t></r>`:       `<t><p:a xmlns:p="v"><p:b></p:b></p:a><c xmlns:p="v" p:x=""></c></t>`,
		`<r xmlns="u"><p:t xmlns:p="v"><a><b xmlns=""/></a></p:t></r>`: `<p:t xmlns:p="v"><a xmlns="u"><b xmlns=""></b></a></p:t>`,
	} {
		var got strings.Builder
		if err := parse(t, text).Child("t").WriteForm(&got, Form{Exclusive: true, Comments: true}); err != nil || got.String() != want {
			t.Errorf("%s:\n got %s\nwant %s", text, &got, want)
		}
	}
}

func TestUnprefixed(t *testing.T) {
	for text, want := range map[string]string{
		`<r xmlns="u"><a/></r>`: "",
		`<p:r xmlns:p="u"/>`:    `<r xmlns="u"></r>`,
		`<p:r xmlns:p="u" xmlns:q="v" xmlns:x="w"><p:a x:b="1">&amp;</p:a><q:c><d/></q:c></p:r>`: `<r xmlns="u" xmlns:x="w"><a x:b="1">&amp;</a><c xmlns="v"><d xmlns=""></d></c></r>`,
	} {
		if got := parse(t, text).Unprefixed(); got != want {
			t.Errorf("%s:\n got %s\nwant %s", text, got, want)
		}
	}
}

func attributes(count int) string {
	var out strings.Builder
	for i := range count {
		fmt.Fprintf(&out, ` a%d=""`, i)
	}
	return out.String()
}

func nested(depth int) string { return strings.Repeat("<a>", depth) + strings.Repeat("</a>", depth) }

var refused = map[Flaw][]string{
	Malformed: {
		`<a></b>`, `</a>`, `<a/><a/>`, `x<a/>`, `<a/>x`, `<a></a x>`, `<1/>`, `<>`, `< a/>`, `<a/ >`, `<!a>`,
		`<a>&</a>`, `<a>&nbsp;</a>`, `<a>&#0;</a>`, `<a>&#xD800;</a>`, `<a>&#X41;</a>`, `<a>&#+65;</a>`, `<a>&65;</a>`,
		`<a>]]></a>`, "<a>\x01</a>", "<a>\xe3</a>", "<a>\ufffe</a>", `<![CDATA[]]><a/>`, `<a><!-- -- --></a>`,
		`<a b/>`, `<a b=c/>`, `<a b="<"/>`, `<a b="&"/>`, `<a b=""c=""/>`, `<a b="1" b="2"/>`,
		`<a xmlns:p="u" xmlns:q="u" p:b="" q:b=""/>`, `<p:a/>`, `<a p:b=""/>`, `<a xmlns:p=""/>`, `<a xmlns:xml="u"/>`,
		`<a:/>`, `<a xmlns:p="u"><p:b:c/></a>`, `<r><a xmlns:p="u"/><p:b/></r>`,
		` <?xml version="1.0"?><a/>`, `<?xml encoding="UTF-8"?><a/>`, `<a><?XML x?></a>`,
	},
	Truncated:         {``, `<`, `<a>`, `<a b="`, `<a></a`, `<a><!--`, `<a><![CDATA[`, `<?xml version="1.0"?>`},
	Doctype:           {`<!DOCTYPE a><a/>`, `<a><!doctype a></a>`, `<!DOCTYPE a [<!ENTITY e SYSTEM "e.txt">]><a>&e;</a>`},
	TooDeep:           {nested(MaxDepth + 1)},
	TooManyAttributes: {"<a" + attributes(MaxAttributes+1) + "/>", `<a b="` + strings.Repeat("x", MaxAbove) + `"><c/></a>`},
}

func TestRefusals(t *testing.T) {
	for want, texts := range refused {
		for _, text := range texts {
			_, err := Parse(text)
			if got, ok := errors.AsType[*Error](err); !ok || got.Flaw != want {
				t.Errorf("%.60q: got %v, want flaw %d", text, err, want)
			}
		}
	}
	_, err := Parse("<a>\n\n<b></a>")
	if got, ok := errors.AsType[*Error](err); !ok || got.Line != 3 {
		t.Errorf("got %v, want line 3", err)
	}
}

func TestAtTheLimits(t *testing.T) {
	parse(t, nested(MaxDepth))
	parse(t, "<a"+attributes(MaxAttributes)+"/>")
	parse(t, `<a><attachment data="`+strings.Repeat("x", 2*MaxAbove)+`"/></a>`)
}

func TestReadingAnElement(t *testing.T) {
	root := parse(t, `<p:r xmlns:p="u"><one id="7">1<!-- -->0<![CDATA[&]]></one><two/><two/><mixed>a<b/></mixed></p:r>`)
	for _, c := range []struct{ name, got, want string }{
		{"a name", root.Name(), "r"},
		{"a namespace", root.Namespace(), "u"},
		{"no namespace", root.Child("one").Namespace(), ""},
		{"an attribute", root.Child("one").Attr("id"), "7"},
		{"text that a comment parts", root.Child("one").Text(), "10&"},
		{"text beside an element", root.Child("mixed").Text(), ""},
		{"a repeated child", root.Child("two").Name(), ""},
		{"a grandchild", root.Child("b").Name(), ""},
		{"the children of nothing", root.Child("none").Child("one").Text(), ""},
	} {
		if c.got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, c.got, c.want)
		}
	}
}

// FuzzParse holds what is accepted against encoding/xml, and the writers against each other.
func FuzzParse(f *testing.F) {
	for _, c := range canonicalForms {
		f.Add(c.text)
	}
	for _, text := range slices.Concat(refused[Malformed], refused[Truncated], refused[Doctype]) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		root, err := Parse(text)
		if err != nil || len(text) > MaxAbove/8 {
			return
		}
		// The same text again, with no element copied whole.
		slow := parse(t, text)
		for i := range slow.doc.nodes {
			slow.doc.nodes[i].canonical = false
		}
		if got, want := canonical(root), canonical(slow); got != want {
			t.Fatalf("the short cut wrote %q for %q", got, want)
		}
		var leaves []string
		for e := range root.All() {
			if e.IsLeaf() {
				leaves = append(leaves, e.Name()+"="+e.Text())
			}
			form := canonical(e)
			for _, copied := range []string{form, e.Excerpt(Edit{Text: func(_ Element, s string) string { return s }})} {
				if again := canonical(parse(t, copied)); again != form {
					t.Fatalf("%q became %q", form, again)
				}
			}
		}
		if want, judged := standardLeaves(t, root.Source()); judged && !slices.Equal(leaves, want) {
			t.Fatalf("read %q, and encoding/xml %q", leaves, want)
		}
	})
}

// standardLeaves has no verdict on a name that is not ASCII, of which encoding/xml allows fewer.
func standardLeaves(t *testing.T, text string) (leaves []string, judged bool) {
	decoder := xml.NewDecoder(strings.NewReader(text))
	var leaf strings.Builder
	isLeaf := false
	for {
		next, err := decoder.Token()
		switch {
		case errors.Is(err, io.EOF):
			return leaves, true
		case err != nil && strings.Contains(err.Error(), "invalid XML name"):
			return nil, false
		case err != nil:
			t.Fatalf("accepted what encoding/xml refuses: %v", err)
		}
		switch next := next.(type) {
		case xml.StartElement:
			leaf.Reset()
			isLeaf = true
		case xml.CharData:
			leaf.Write(next)
		case xml.EndElement:
			if isLeaf {
				leaves = append(leaves, next.Name.Local+"="+leaf.String())
			}
			isLeaf = false
		}
	}
}
