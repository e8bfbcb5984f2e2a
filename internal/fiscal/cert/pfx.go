package cert

import (
	"bytes"
	"crypto"
	"crypto/hmac"
	"crypto/sha256"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/asn1"
	"encoding/binary"
	"errors"
	"math/big"
	"unicode/utf16"

	"software.sslmate.com/src/go-pkcs12"
)

// maxRounds bounds the work that a file may ask for to derive a key. NSS asks for 600,000.
const maxRounds = 10_000_000

var (
	errTooManyRounds = errors.New("too many rounds")
	errUnchecked     = errors.New("it has no MAC, and does not decrypt")
)

// A pfx is a PKCS #12 file (RFC 7292) in the only form that go-pkcs12 reads: DER, with a MAC.
type pfx struct {
	outer  element
	safe   []byte // the keys and certificates, in DER
	hasMAC bool
}

func parsePFX(data []byte) (*pfx, error) {
	outer, _, err := parseBER(data)
	if err != nil {
		return nil, err
	}
	signed := outer.at(1, 1, 0)
	if !outer.at(0).is(asn1.TagInteger) || !signed.is(asn1.TagOctetString) {
		return nil, errNotBER
	}
	safe, _, err := parseBER(signed.content)
	if err != nil {
		return nil, err
	}
	if asksTooMuch(&outer) || asksTooMuch(&safe) {
		return nil, errTooManyRounds
	}
	for i := range safe.children {
		if err := straighten(&safe.children[i]); err != nil {
			return nil, err
		}
	}
	return &pfx{outer: outer, safe: safe.der(), hasMAC: outer.at(2) != nil}, nil
}

// straighten reaches the BER that a ContentInfo holds inside a string, or under a tag of its own.
func straighten(info *element) error {
	if encrypted := info.at(1, 0, 1, 2); encrypted != nil {
		return encrypted.join()
	}
	plain := info.at(1, 0)
	if !plain.is(asn1.TagOctetString) {
		return nil
	}
	bags, _, err := parseBER(plain.content)
	if err != nil {
		return err
	}
	if asksTooMuch(&bags) {
		return errTooManyRounds
	}
	plain.content = bags.der()
	return nil
}

// asksTooMuch finds a count of rounds by its place: in every scheme it follows the salt.
func asksTooMuch(e *element) bool {
	for i := range e.children {
		child := &e.children[i]
		isRounds := i > 0 && child.is(asn1.TagInteger) && e.at(i-1).is(asn1.TagOctetString)
		if isRounds && new(big.Int).SetBytes(child.content).Cmp(big.NewInt(maxRounds)) > 0 || asksTooMuch(child) {
			return true
		}
	}
	return false
}

// open returns the private key and the certificates.
func (p *pfx) open(password string) (crypto.PrivateKey, []*x509.Certificate, error) {
	if p.hasMAC {
		// The MAC covers the safe as it was written. The library checks it, and only then stumbles on BER.
		key, chain, err := decode(p.outer.der(), password)
		wasDER := bytes.Equal(p.safe, p.outer.at(1, 1, 0).content)
		if wasDER || err == nil || errors.Is(err, pkcs12.ErrIncorrectPassword) || !p.refuses(password+"?") {
			return key, chain, err
		}
	}
	key, chain, err := decode(p.sealed(password), password)
	if !p.hasMAC && isUndecrypted(err) {
		err = errUnchecked
	}
	return key, chain, err
}

// refuses shows that the library gets as far as the MAC, by the failure of a wrong password.
func (p *pfx) refuses(wrong string) bool {
	_, _, err := decode(p.outer.der(), wrong)
	return errors.Is(err, pkcs12.ErrIncorrectPassword)
}

func decode(der []byte, password string) (crypto.PrivateKey, []*x509.Certificate, error) {
	key, first, others, err := pkcs12.DecodeChain(der, password)
	return key, append([]*x509.Certificate{first}, others...), err
}

// isUndecrypted takes in all that a wrong key's garbage could cause, since the library types few of its errors.
func isUndecrypted(err error) bool {
	_, unsupported := errors.AsType[pkcs12.NotImplementedError](err)
	return err != nil && !unsupported && !isKeyless(err)
}

func isKeyless(err error) bool { return err != nil && err.Error() == "pkcs12: private key missing" }

type macData struct {
	Digest struct {
		Algorithm pkix.AlgorithmIdentifier
		Value     []byte
	}
	Salt   []byte
	Rounds int
}

// sealed returns the safe under a new MAC. It is only for the library's eyes, so one round will do.
func (p *pfx) sealed(password string) []byte {
	mac := macData{Salt: make([]byte, sha256.BlockSize), Rounds: 1}
	mac.Digest.Algorithm.Algorithm = asn1.ObjectIdentifier{2, 16, 840, 1, 101, 3, 4, 2, 1} // SHA-256
	digest := hmac.New(sha256.New, macKey(password, mac.Salt))
	digest.Write(p.safe)
	mac.Digest.Value = digest.Sum(nil)

	var file struct {
		Version int
		Content struct {
			Type asn1.ObjectIdentifier
			Safe []byte `asn1:"explicit,tag:0"`
		}
		MAC macData
	}
	file.Version = 3
	file.Content.Type = asn1.ObjectIdentifier{1, 2, 840, 113549, 1, 7, 1} // data
	file.Content.Safe = p.safe
	file.MAC = mac
	der, _ := asn1.Marshal(file) // every field has an encoding
	return der
}

// macKey is RFC 7292's appendix B for one round, and a salt of one block.
func macKey(password string, salt []byte) []byte {
	const purposeMAC, block = 3, sha256.BlockSize
	var text []byte
	for _, unit := range utf16.Encode([]rune(password + "\x00")) {
		text = binary.BigEndian.AppendUint16(text, unit)
	}
	material := append(bytes.Repeat([]byte{purposeMAC}, block), salt...)
	for i := range (len(text) + block - 1) / block * block {
		material = append(material, text[i%len(text)])
	}
	key := sha256.Sum256(material)
	return key[:]
}
