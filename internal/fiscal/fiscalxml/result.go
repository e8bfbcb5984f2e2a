// Package fiscalxml is the one reader of fiscal XML. It finds the documents, and judges
// whether each is intact: signed by its issuer, unchanged since, and consistent with its protocol.
// It asks nobody, so it cannot know that SEFAZ authorized one.
//
// All that it says of a document is read from the one element that the signature covers.
package fiscalxml

import (
	"cmp"
	"slices"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/cert"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// A Result is the verdict on one document.
type Result struct {
	File string
	Identity
	Signature      Signature
	Causes         []Cause // undoing these makes an invalid signature verify
	Problems       []Problem
	Warnings       []Warning
	Signer         *Signer // whom the certificate names, if it can be read
	Chain          Chain
	Protocol       Protocol
	CStat          string
	ProtocolNumber string
	Alerts         []Alert

	Recovered string // the XML with its causes undone, if that was asked for
	Digest    Digest
	National  bool // an NFS-e or its event, which the tax authority signs

	family   family
	accepted bool   // by its protocol, or for an NFS-e by itself
	subject  string // as a reply names it
}

// A Digest tells signed contents apart. A copy that fails by a proven cause has the original's.
type Digest [20]byte

// Proven reports whether the content is what was signed: the signature verifies, or does once its causes are undone.
func (r *Result) Proven() bool { return r.Signature == Valid || len(r.Causes) > 0 }

// Has reports whether the document has a problem.
func (r *Result) Has(problem Problem) bool { return slices.Contains(r.Problems, problem) }

// isAuthorized reports whether it is a signed document that claims SEFAZ's yes.
func (r *Result) isAuthorized() bool {
	return r.Proven() && r.accepted && r.Protocol != Mismatch
}

// OK reports whether the document is intact, and nothing speaks against it.
func (r *Result) OK() bool { return r.Signature == Valid && len(r.Problems) == 0 }

// An Identity is which document this is.
type Identity struct {
	Document    string // a model's name, such as NF-e, or else [Event] or [Voiding]
	Chave       string // for an event, that of its document
	EventType   string // tpEvento
	Environment payload.Environment
}

// Table names the document whose table explains its result codes, which a model's kin share.
func (id Identity) Table() payload.Document {
	if id.Document == Voiding { // of any model, and only the NF-e's table has its results
		return payload.NFe
	}
	return payload.Document(cmp.Or(doctype.LayoutOfKey(id.Chave).Name, id.Document))
}

// HasTable is false for an NFS-e, which uses SEFAZ's numbers for other things.
func (id Identity) HasTable() bool { return id.Document != doctype.NFSe }

// The documents that are not named after a model.
const (
	Event   = "event"
	Voiding = "voiding"
)

// A Signer is what a certificate says of itself.
type Signer struct {
	cert.Holder
	Authority           string
	NotBefore, NotAfter time.Time
}

// A Signature is the state of a document's signature.
type Signature string

// The states of a signature.
const (
	Valid   Signature = "valid"
	Invalid Signature = "invalid"
	Missing Signature = "missing"
)

// A Chain says whether a given authority issued the certificate.
type Chain string

// The states of a chain.
const (
	Trusted   Chain = "trusted"
	Untrusted Chain = "untrusted"
	Unchecked Chain = "unchecked"
)

// A Protocol says whether SEFAZ's reply, in its file or another, is about this document.
type Protocol string

// The states of a protocol.
const (
	Matches  Protocol = "matches"
	Mismatch Protocol = "mismatch"
	Absent   Protocol = "absent"
)

// A Cause is something that a tool did to a signed document.
type Cause string

// The causes.
const (
	Indentation    Cause = "indentation"
	Mojibake       Cause = "mojibake"
	WrongEncoding  Cause = "wrong_encoding"
	NamespaceAdded Cause = "namespace_added"
	PrefixesAdded  Cause = "prefixes_added"
)

// A Problem keeps a document from being accepted, whatever its signature.
type Problem string

// The problems.
const (
	InvalidKey       Problem = "invalid_key"
	KeyMismatch      Problem = "key_mismatch"
	SignerMismatch   Problem = "signer_mismatch"
	CertificateDates Problem = "certificate_dates"
	Undated          Problem = "undated"
	ProtocolMismatch Problem = "protocol_mismatch"
	NotAuthorized    Problem = "not_authorized"
	Cancelled        Problem = "cancelled"
	UntrustedChain   Problem = "untrusted_chain"
	UncheckedChain   Problem = "unchecked_chain"
	NoProtocol       Problem = "no_protocol"
	ConflictingCopy  Problem = "conflicting_copy"
	OtherRecipient   Problem = "other_recipient"
	NotProduction    Problem = "not_production"
	DuplicateID      Problem = "duplicate_id"
	UnsignedTwin     Problem = "unsigned_twin"
	WrongReference   Problem = "wrong_reference"
	OutsideProfile   Problem = "outside_profile"
	BadCertificate   Problem = "bad_certificate"
)

// A Warning never decides a verdict.
type Warning string

// The warnings.
const (
	TestDocument    Warning = "test_document"
	Unanswered      Warning = "no_protocol"
	Duplicate       Warning = "duplicate"
	StrayText       Warning = "stray_text"
	NoDigest        Warning = "no_digest"
	SignedForIssuer Warning = "signed_for_issuer"
	DatesUnchecked  Warning = "dates_unchecked"
	UnsignedComment Warning = "unsigned_comment"
	NotUTF8         Warning = "not_utf8"
	SearchCutShort  Warning = "search_cut_short"
)

func (r *Result) object(problem Problem) {
	if !r.Has(problem) {
		r.Problems = append(r.Problems, problem)
	}
}

func (r *Result) warn(warning Warning) {
	if !slices.Contains(r.Warnings, warning) {
		r.Warnings = append(r.Warnings, warning)
	}
}
