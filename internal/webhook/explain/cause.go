package explain

// A Cause is one proven difference between what the user has and what was
// hashed. It is named for the state of the user's copy, or for what the
// receiver did.
type Cause string

// How a body gets damaged.
const (
	NewlineAdded Cause = "newline_added"
	NewlineLost  Cause = "newline_lost"
	CRLF         Cause = "lf_to_crlf"
	LF           Cause = "crlf_to_lf"
	LinesJoined  Cause = "lines_joined"

	BOM      Cause = "bom"
	UTF16    Cause = "utf16"
	Mojibake Cause = "mojibake"
	Latin1   Cause = "latin1"

	Gzip        Cause = "gzip"
	Base64      Cause = "base64"
	JSONString  Cause = "json_string"
	PythonBytes Cause = "python_bytes"
	NodeBuffer  Cause = "node_buffer"

	Whitespace       Cause = "json_whitespace"
	AccentsEscaped   Cause = "accents_escaped"
	AccentsUnescaped Cause = "accents_unescaped"
	EscapeCase       Cause = "escape_case"
	SlashesEscaped   Cause = "slashes_escaped"
	SlashesUnescaped Cause = "slashes_unescaped"
	HTMLEscaped      Cause = "html_escaped"
	HTMLUnescaped    Cause = "html_unescaped"

	KeyOrder     Cause = "key_order"
	NullsDropped Cause = "nulls_dropped"
	NullsEmptied Cause = "nulls_emptied"
	EmptyFields  Cause = "empty_fields"

	StringsTrimmed Cause = "strings_trimmed"
	ZerosLost      Cause = "number_zeros_lost"
)

// How a secret or a header gets damaged.
const (
	SecretWhitespace Cause = "secret_whitespace"
	SecretQuotes     Cause = "secret_quotes"
	SecretEncoding   Cause = "secret_encoding"

	SignatureBase64 Cause = "signature_base64"
	SignaturePrefix Cause = "signature_prefix"
	SignaturePadded Cause = "signature_padded"
	HexZerosLost    Cause = "hex_zeros_lost"
	Milliseconds    Cause = "timestamp_milliseconds"
)

// Mistakes that only a receiver makes.
const (
	NoTimestamp    Cause = "no_timestamp"
	NoDot          Cause = "no_dot"
	EmptyBody      Cause = "empty_body"
	ObjectObject   Cause = "object_object"
	ASCII          Cause = "ascii"
	TokenAsKey     Cause = "token_as_key"
	OtherSecret    Cause = "other_secret"
	SecretExpanded Cause = "secret_expanded"
	HexKey         Cause = "hex_decoded_secret"
	Base64Key      Cause = "base64_decoded_secret"
	Swapped        Cause = "key_and_message_swapped"
	PlainSHA256    Cause = "plain_sha256"
)

// Remedy names the advice for a webhook's cause. Many causes share one.
func (c Cause) Remedy() string {
	switch c {
	case NewlineAdded, NewlineLost, CRLF, LF, LinesJoined:
		return "endings"
	case BOM, UTF16, Mojibake, Latin1, ASCII:
		return "encoding"
	case Gzip, Base64, JSONString, PythonBytes, NodeBuffer:
		return "unwrap"
	case SecretWhitespace, SecretQuotes, SecretEncoding:
		return "secret"
	case SecretExpanded:
		return "quote_secret"
	case HexZerosLost:
		return "hex"
	case SignatureBase64, SignaturePrefix, SignaturePadded, Milliseconds:
		return "headers"
	case NoTimestamp, NoDot, Swapped, PlainSHA256:
		return "formula"
	case TokenAsKey, OtherSecret, HexKey, Base64Key:
		return "key"
	case EmptyBody, ObjectObject:
		return "raw_body"
	}
	return "reserialized"
}
