// Package chave checks, reads and builds the 44-character access keys (chaves
// de acesso) of Brazilian fiscal documents, and the CNPJ and CPF inside them.
// [CheckNFSe] reads the 50-character key of a national NFS-e.
//
// A valid key is well formed. Only SEFAZ knows whether its document exists.
package chave

// Size is the number of characters in a key.
const Size = 44

// Where fields begin. The rest depends on the model.
const (
	atState     = 0
	atYear      = 2
	atMonth     = 4
	atIssuer    = 6
	atModel     = 20
	atSeries    = 22
	atNumber    = 25
	atSATNumber = 31
	atEmission  = 34
	atDigit     = 43
)

// A Key is 44 characters in a key's alphabet. [Parse] and [Make] return only
// valid ones; a [Report] may hold one that breaks a rule. Keys are comparable.
type Key struct{ text [Size]byte }

// IsZero reports whether k is no key at all.
func (k Key) IsZero() bool { return k.text[0] == 0 }

// String returns the 44 characters, or "" for the zero Key.
func (k Key) String() string {
	if k.IsZero() {
		return ""
	}
	return string(k.text[:])
}

// Fields are the parts of a key. One that the key's model lacks is empty.
type Fields struct {
	State    string // the IBGE code, such as 35
	UF       string // its initials, such as SP
	Year     int
	Month    int
	CNPJ     string // the issuer is a CNPJ or a CPF, never both
	CPF      string
	Model    string // such as 55
	Document string // the model's name, such as NF-e
	Series   string
	Device   string // CF-e SAT: the equipment's serial number
	Number   string
	Emission string // tpEmis
	Emitter  string // DC-e: tpEmit
	Site     string // the authorizer's site
	Code     string // the issuer's random code
	Digit    string
}

// Fields takes the key apart. Numbers keep their leading zeros.
func (k Key) Fields() Fields {
	if k.IsZero() {
		return Fields{}
	}
	text, model := k.String(), modelOf(&k.text)
	numberAt, numberEnd := model.number()
	f := Fields{
		State: text[atState:atYear], UF: stateInitials(twoDigits(&k.text, atState)),
		Year: 2000 + twoDigits(&k.text, atYear), Month: twoDigits(&k.text, atMonth),
		Model: text[atModel:atSeries], Document: model.name,
		Number: text[numberAt:numberEnd], Code: text[model.codeAt:atDigit], Digit: text[atDigit:],
	}
	if issuer := text[atIssuer:atModel]; issuedByCPF(&k.text) {
		f.CPF = issuer[3:]
	} else {
		f.CNPJ = issuer
	}
	if model.isSAT() {
		f.Device = text[atSeries:numberAt]
		return f
	}
	f.Series, f.Emission = text[atSeries:atNumber], text[atEmission:atEmission+1]
	switch between := text[atEmission+1 : model.codeAt]; len(between) {
	case 1:
		f.Site = between
	case 2:
		f.Emitter, f.Site = between[:1], between[1:]
	}
	return f
}

// issuedByCPF decides between the two readings of an issuer. Some values pass
// as both, and then the NF-e series set aside for individuals mean a CPF.
func issuedByCPF(key *[Size]byte) bool {
	issuer, series := key[atIssuer:atModel], string(key[atSeries:atNumber])
	if !paddedCPF(issuer) {
		return false
	}
	return !validCNPJ((*[cnpjSize]byte)(issuer)) || modelOf(key).isNFe() && series >= "910" && series <= "979"
}
