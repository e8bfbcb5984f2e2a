package chave

// NFSeSize is the number of characters in the key of a national NFS-e.
const NFSeSize = 50

// An NFSe is the key of a national NFS-e taken apart, and everything found in it.
// Numbers keep their leading zeros.
type NFSe struct {
	Key    string // empty, as the other fields are, unless the text held 50 characters in the key's alphabet
	City   string // the IBGE code, whose first two digits are the state's
	UF     string
	System string // ambGer, which made the key: 1 the city's own, 2 the national one
	CNPJ   string // the issuer is a CNPJ or a CPF, never both
	CPF    string
	Number string
	Year   int
	Month  int
	Code   string // the random code
	Digit  string

	Problems Findings
	Warnings Findings // [EmissionType] is a System other than those two
}

// Valid reports whether the key has no problems.
func (n NFSe) Valid() bool { return n.Problems == 0 }

// Where the fields of an NFS-e's key begin.
const (
	nfseSystem = 7
	nfseKind   = 8 // of taxpayer: 1 for a CPF, 2 for a CNPJ
	nfseIssuer = 9
	nfseNumber = 23
	nfseYear   = 36
	nfseMonth  = 38
	nfseCode   = 40
	nfseDigit  = 49
)

// CheckNFSe is [Check] for the key of a national NFS-e, and reads the same typed forms.
// Such a key fails Check, with the warning [LikeNFSe].
func CheckNFSe(text []byte, thisYear int) NFSe {
	var t typed
	key, report := t.readKey(text)
	switch {
	case report.Problems&(Empty|Spreadsheet) != 0:
		return NFSe{Problems: report.Problems}
	case report.Length != NFSeSize && t.symbols:
		return NFSe{Problems: Length | Character}
	case report.Length != NFSeSize:
		return NFSe{Problems: Length}
	case t.symbols || !allDigits(key[:nfseIssuer]) || !allDigits(key[nfseNumber-2:]):
		return NFSe{Problems: Character}
	}
	n := nfseOf(string(key))
	n.applyRules(key, thisYear)
	return n
}

func nfseOf(key string) NFSe {
	pair := func(at int) int { return int(key[at]-'0')*10 + int(key[at+1]-'0') }
	n := NFSe{
		Key: key, City: key[:nfseSystem], UF: stateInitials(pair(0)), System: key[nfseSystem:nfseKind],
		Number: key[nfseNumber:nfseYear], Year: 2000 + pair(nfseYear), Month: pair(nfseMonth),
		Code: key[nfseCode:nfseDigit], Digit: key[nfseDigit:],
	}
	if issuer := key[nfseIssuer:nfseNumber]; key[nfseKind] == '1' && issuer[:3] == "000" {
		n.CPF = issuer[3:]
	} else {
		n.CNPJ = issuer
	}
	return n
}

func (n *NFSe) applyRules(key []byte, thisYear int) {
	var sum uint32
	for i, c := range key[:nfseDigit] {
		sum += uint32(c-'0') * uint32(2+(nfseDigit-1-i)%8)
	}
	if key[nfseDigit] != modulo11(sum) {
		n.Problems |= CheckDigit
	}
	if n.UF == "" {
		n.Problems |= State
	}
	if n.Month < 1 || n.Month > 12 {
		n.Problems |= Month
	}
	issuer := key[nfseIssuer:nfseNumber]
	isPerson := key[nfseKind] == '1' && paddedCPF(issuer)
	isCompany := key[nfseKind] == '2' && validCNPJ((*[cnpjSize]byte)(issuer))
	if !isPerson && !isCompany {
		n.Problems |= Issuer
	}
	if len(significant(key[nfseNumber:nfseYear])) == 0 {
		n.Problems |= Number
	}
	if n.System != "1" && n.System != "2" {
		n.Warnings |= EmissionType
	}
	if isOddYear(n.Year, thisYear) {
		n.Warnings |= Year
	}
}
