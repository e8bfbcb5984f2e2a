package chave

import "strings"

// Findings is a set of things found in a key. As an error, it lists them.
type Findings uint32

// Problems, which make a key invalid.
const (
	Empty       Findings = 1 << iota
	Spreadsheet          // turned into a number, which loses digits for good
	Length
	Character // a symbol, or a letter outside the CNPJ's first 12 characters
	CheckDigit
	State
	Month
	Issuer // all zeros, or neither a CNPJ nor a CPF
	Model
	Number // zero; only a warning for a CF-e SAT
)

// Warnings. Authorized keys break the first two, and the third depends on the clock.
const (
	EmissionType Findings = 1 << (iota + 16) // a tpEmis that the model does not use
	WeakCode                                 // one digit repeated, an ascending run, or equal to the number
	Year                                     // before 2006 or after this one
	LikeNFSe                                 // with Length: 50 characters, for [CheckNFSe]
	LikeBarcode                              // with Length: 36 digits, as the contingency barcode has
	LikeBankSlip                             // with Length: 47 or 48 digits, as a bank slip has
)

// Codes returns the stable name of each finding, such as "check_digit". It is never nil.
func (f Findings) Codes() []string {
	codes := []string{}
	for _, finding := range [...]struct {
		bit  Findings
		code string
	}{
		{Empty, "empty"}, {Spreadsheet, "spreadsheet"}, {Length, "length"}, {Character, "character"},
		{CheckDigit, "check_digit"}, {State, "state"}, {Month, "month"}, {Issuer, "issuer"}, {Model, "model"},
		{Number, "number"}, {EmissionType, "emission_type"}, {WeakCode, "weak_code"}, {Year, "year"},
		{LikeNFSe, "like_nfse"}, {LikeBarcode, "like_barcode"}, {LikeBankSlip, "like_bank_slip"},
	} {
		if f&finding.bit != 0 {
			codes = append(codes, finding.code)
		}
	}
	return codes
}

func (f Findings) Error() string { return "chave: " + strings.Join(f.Codes(), ", ") }
