package paper_test

import (
	"bytes"
	"crypto"
	"crypto/rsa"
	"crypto/sha1"
	"crypto/x509"
	"encoding/base64"
	"encoding/pem"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/cert"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/xmldoc"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/paper"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

const cnpj = "11222333000181"

func example(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile("../../../../examples/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func document(t *testing.T, model, request string) paper.Document {
	t.Helper()
	fields := chave.Fields{UF: "SP", Year: 2026, Month: 3, CNPJ: cnpj, Model: model, Series: "1", Number: "7", Emission: "1", Code: "482913"}
	if model == "99" {
		fields.Emitter = "2"
	}
	key, err := chave.Make(fields)
	if err != nil {
		t.Fatal(err)
	}
	at := time.Date(2026, 3, 1, 0, 0, 0, 0, time.UTC)
	return paper.Document{
		Key: key, Request: []byte(request), Company: []byte(example(t, "company.json")),
		IssuedAt: at, AuthorizedAt: at.Add(time.Second), Protocol: "135260000000001",
	}
}

func parse(t *testing.T, file []byte) xmldoc.Element {
	t.Helper()
	root, err := xmldoc.Parse(string(file))
	if err != nil {
		t.Fatalf("%v: %s", err, file)
	}
	return root
}

// find returns the elements at the end of a path, such as "dest/xNome", wherever it starts.
func find(root xmldoc.Element, path string) (found []xmldoc.Element) {
	for e := range root.All() {
		if strings.HasSuffix("/"+e.Parent().Name()+"/"+e.Name(), "/"+path) {
			found = append(found, e)
		}
	}
	return found
}

const taxed = `{"id":"a","ambienteEmissao":"Producao","transporte":{"frete":{"valor":10}},
	"cliente":{"nome":"A & <B> 株","cpfCnpj":"11.444.777/0001-61","endereco":{"uf":"mg","cidade":"belo horizonte"}},
	"cobranca":{"parcelas":[{"valor":100,"vencimento":"2026-04-01T00:00:00Z"},{"valor":50.5}]},
	"itens":[
	{"quantidade":3,"valorUnitario":33.335,"descontos":0.01,"impostos":{"icms":{"situacaoTributaria":"00","aliquota":18},
		"pis":{"situacaoTributaria":"01","porAliquota":{"aliquota":1.65}},"cofins":{"situacaoTributaria":"03","porValor":{"valorPorUnidade":0.5}}}},
	{"quantidade":"2","valorUnitario":1e2,"impostos":{"ipi":{"situacaoTributaria":"50","porAliquota":{"aliquota":10}},
		"icms":{"situacaoTributaria":"10","aliquota":12,"aliquotaST":18,"percentualMargemValorAdicionadoST":40}}}]}`

func TestContent(t *testing.T) {
	press := paper.NewPress()
	for _, test := range []struct {
		model, request string
		want           map[string]string
	}{
		{"55", example(t, "nfe.json"), map[string]string{
			"emit/xNome": "Empresa de Teste Ltda", "emit/IE": "111111110110", "CRT": "1", "dest/CPF": "11144477735", "enderDest/cMun": "3550308",
			"xProd": "Café torrado, 500 g", "CFOP": "5102", "CSOSN": "102", "vNF": "49.80", "tPag": "17", "indPres": "2", "idDest": "1",
			"nNF": "7", "dhEmi": "2026-03-01T00:00:00+00:00", "nProt": "135260000000001", "cStat": "100",
		}},
		// 3 × 33.335 = 100.01, and the freight parts as 3.33 and 6.67. The bases are 103.33 and 206.67.
		// IPI is 20.67, so the substitution's base is 227.34 × 1.4 = 318.28, and it owes 57.29 − 24.80.
		{"55", taxed, map[string]string{
			"tpAmb": "2 2", "dest/xNome": "A & <B> ?", "dest/CNPJ": "11444777000161", "enderDest/cMun": "3106200", "idDest": "2",
			"prod/vProd": "100.01 200.00", "prod/vFrete": "3.33 6.67", "vICMS": "18.60 24.80 43.40", "vPIS": "1.70 1.70", "vCOFINS": "1.50 1.50",
			"vIPI": "20.67 20.67", "vBCST": "318.28 318.28", "vST": "32.49", "vNF": "363.16", "dVenc": "2026-04-01", "vDup": "100.00 50.50",
		}},
		{"55", `{"id":"a","valorTotal":12.5}`, map[string]string{"dest": "", "vNF": "12.50", "tPag": "90"}},
		{"55", `{"itens":[{"quantidade":1e999999999,"valorUnitario":-1},{"valorUnitario":5,"descontos":9}]}`, map[string]string{"vDesc": "5.00 5.00", "vNF": "0.00"}},
		{"57", example(t, "cte.json"), map[string]string{
			"rem/CNPJ": cnpj, "dest/CNPJ": "11444777000161", "vTPrest": "35.00", "chave": "35261111222333000181550010000012341482913047",
		}},
		{"99", example(t, "dce.json"), map[string]string{"dest/xNome": "Cliente de Teste Ltda", "xProd": "Livros usados", "vDC": "60.00"}},
	} {
		root := parse(t, press.XML(document(t, test.model, test.request)))
		for path, want := range test.want {
			var got []string
			for _, e := range find(root, path) {
				got = append(got, e.Text())
			}
			if strings.Join(got, " ") != want {
				t.Errorf("%.30q: %s is %q, want %s", test.request, path, got, want)
			}
		}
	}
}

func canonicalDigest(t *testing.T, e xmldoc.Element) []byte {
	t.Helper()
	hash := sha1.New()
	if err := e.WriteCanonical(hash); err != nil {
		t.Fatal(err)
	}
	return hash.Sum(nil)
}

func TestSignature(t *testing.T) {
	press := paper.NewPress()
	block, _ := pem.Decode([]byte(press.Authority()))
	authority, err := x509.ParseCertificate(block.Bytes)
	if err != nil {
		t.Fatal(err)
	}
	for model, signed := range map[string]string{"55": "NFe/infNFe", "57": "infCte", "99": "infDCe"} {
		d := document(t, model, taxed)
		file := press.XML(d)
		root := parse(t, file)
		decoded := func(name string) []byte {
			data, _ := base64.StdEncoding.DecodeString(find(root, name)[0].Text())
			return data
		}
		digest := canonicalDigest(t, find(root, signed)[0])
		if !bytes.Equal(decoded("DigestValue"), digest) || !bytes.Equal(decoded("digVal"), digest) || press.Digest(d) != find(root, "digVal")[0].Text() {
			t.Errorf("the digests differ: %s", file)
		}
		signer, err := x509.ParseCertificate(decoded("X509Certificate"))
		if err != nil {
			t.Fatal(err)
		}
		info := canonicalDigest(t, find(root, "SignedInfo")[0])
		if err := rsa.VerifyPKCS1v15(signer.PublicKey.(*rsa.PublicKey), crypto.SHA1, info, decoded("SignatureValue")); err != nil {
			t.Error(err)
		}
		signer.Subject.CommonName = "" // so that only the alternative name is left to go by
		if err := signer.CheckSignatureFrom(authority); err != nil || cert.HolderOf(signer).CNPJ != cnpj {
			t.Errorf("the signer is %v: %v", cert.HolderOf(signer), err)
		}
		if !bytes.Equal(file, press.XML(d)) {
			t.Error("a second copy differs")
		}
	}
}

// everyTax has an item for each code of each tax.
func everyTax() string {
	var items []string
	for icms := range strings.FieldsSeq("00 02 10 15 20 30 40 41 50 51 53 60 61 70 90 101 102 103 201 202 203 300 400 500 900 x") {
		items = append(items, fmt.Sprintf(`{"valorUnitario":9.99,"impostos":{"icms":{"situacaoTributaria":%q,"aliquota":7,"aliquotaST":18}}}`, icms))
	}
	for n := range 100 {
		for _, basis := range []string{`"porAliquota":{"aliquota":1}`, `"porValor":{"valorPorUnidade":1}`} {
			tax := fmt.Sprintf(`{"situacaoTributaria":"%02d",%s}`, n, basis)
			items = append(items, fmt.Sprintf(`{"valorUnitario":1,"impostos":{"ipi":%[1]s,"pis":%[1]s,"cofins":%[1]s,
				"ibsCbs":{"situacaoTributaria":"000","classificacaoTributaria":"000001"}}}`, tax))
		}
	}
	return `{"itens":[` + strings.Join(items, ",") + `]}`
}

const odd = `{"naturezaOperacao":"\u0001\n","informacoesAdicionais":"a\tb \ud83d\ude00 ","nfeReferenciada":{"chaveAcesso":"1"},"documentos":[{}],
	"cliente":{"nome":"x","cpfCnpj":"AB123456","email":" ","endereco":{"uf":"EX","cep":"1","cidade":7}},"remetente":{},"destinatario":{"cpfCnpj":1},
	"itens":[7,{"cfop":"9999","ncm":"123","cest":"","ean":"12a","unidadeMedida":"CAIXA DE 12","quantidade":0,"valorUnitario":"x","impostos":[]}],
	"pedido":{"pagamento":{"formas":[{"tipo":"Fiado"}]}},"cobranca":{"parcelas":[{"valor":1,"vencimento":"ontem"},{}]}}`

// The outside judges. SEFAZ's schemas are not in the project: name their main files in the two variables.
func TestOutsideJudges(t *testing.T) {
	press := paper.NewPress()
	folder := t.TempDir()
	file, authority := filepath.Join(folder, "a.xml"), filepath.Join(folder, "ca.pem")
	if err := os.WriteFile(authority, []byte(press.Authority()), 0o600); err != nil {
		t.Fatal(err)
	}
	for name, test := range map[string]struct {
		model   string
		command []string
	}{
		"NF-e signature": {"55", []string{"xmlsec1", "--verify", "--trusted-pem", authority, "--id-attr:Id", "infNFe"}},
		"CT-e signature": {"57", []string{"xmlsec1", "--verify", "--trusted-pem", authority, "--id-attr:Id", "infCte"}},
		"DC-e signature": {"99", []string{"xmlsec1", "--verify", "--trusted-pem", authority, "--id-attr:Id", "infDCe"}},
		"NF-e schema":    {"55", []string{"xmllint", "--nonet", "--noout", "--schema", os.Getenv("PROC_NFE_XSD")}},
		"CT-e schema":    {"57", []string{"xmllint", "--nonet", "--noout", "--schema", os.Getenv("PROC_CTE_XSD")}},
	} {
		t.Run(name, func(t *testing.T) {
			if _, err := exec.LookPath(test.command[0]); err != nil || test.command[len(test.command)-1] == "" {
				t.Skip("the judge is not here")
			}
			for _, request := range []string{example(t, "nfe.json"), example(t, "cte.json"), `{}`, taxed, everyTax(), odd} {
				d := document(t, test.model, request)
				if request == odd {
					d.Company = []byte(`{"razaoSocial":"?"}`)
				}
				if err := os.WriteFile(file, press.XML(d), 0o600); err != nil {
					t.Fatal(err)
				}
				if said, err := exec.Command(test.command[0], append(test.command[1:], file)...).CombinedOutput(); err != nil {
					t.Errorf("%.40q: %.2000s", request, said)
				}
			}
		})
	}
}

func BenchmarkXML(b *testing.B) {
	key, _ := chave.Parse("35261111222333000181550010000012341482913047")
	press, d := paper.NewPress(), paper.Document{Key: key, Request: []byte(taxed)}
	press.XML(d)
	for b.Loop() {
		press.XML(d)
	}
}
