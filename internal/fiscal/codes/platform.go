package codes

import (
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// The platform's errors that the tool acts on.
const (
	NoSuchInvoice    = "NFe0001"
	SignatureRefused = "10009003"
	LinkExpired      = "10009036"
)

// dceFamily starts the DC-e's own errors. The vendor names the family, but none of its members.
const dceFamily = "DCe"

// IsAboutDocument reports whether a platform's error is of a family that speaks of one document, and so came from a
// route that exists. The numeric families, a CT-e's and a DC-e's, are inferred from the codes for a reused id.
func IsAboutDocument(code string) bool {
	families := []string{NoSuchInvoice, dceFamily, "10017", "10019"}
	return slices.ContainsFunc(families, func(family string) bool { return strings.HasPrefix(code, family) })
}

// platformCodes are the errors that the vendor's pages name.
const platformCodes = `GW001 CER0005 NFe0001 10004002 10004032 10009001 10009003 10009006
	10009036 10015004 10015104 10017030 10019030`

func platform(code, entry string) Code {
	return Code{
		Kind: Platform, Code: code, Source: Vendor,
		Meaning: msg.PlatformMeaning(entry), Advice: msg.PlatformAdvice(entry),
	}
}
