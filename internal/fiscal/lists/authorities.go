package lists

import (
	"iter"

	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/cert"
)

const authoritiesName = "authorities"

// Authorities is ICP-Brasil's list, which has the expired ones too.
func Authorities() List {
	return authoritiesUnder([]string{
		"687ea89089309d2cfe107db059fb10d676f45d3283aee056903eea0cf3c188f8", // the first
		"cbd8ed38d4a2d677d453d70dd8890af4f6374cba6299943f1ab3a6936c6fd795", // v1
		"fb47d92a9909fd4fa9bec02737543e1f3514ced747407a8d9cfa397b0915067c", // v2
		"1226ebf38af7335ffb346de68840d5652d9be7413a65b989375edac6a7f16172", // v3
		"caa53fc6091c6951887c976e378f6ef89aa6377c55d97b6475422b71ed7e9b17", // v5
		"6e0bff069a26994c15de2c4888cc54af84882e5495b7fbf66be9ccffec7489f6", // v10
		"1406710058180fa4081aab3f246f1702429c552a11fa3143b84c88cb3ab8e5e7", // v11
		"d8478e37ce19c690cf657381e68fe600e4e1a042536830f06847e03e554c4b01", // v12
	})
}

// authoritiesUnder keeps only what chains to the roots with these SHA-256 fingerprints.
// They carry the trust, so a download that was changed adds nothing, and plain HTTP will do.
func authoritiesUnder(roots []string) List {
	const place = "acraiz.icpbrasil.gov.br/credenciadas/CertificadosAC-ICP-Brasil/ACcompactadox.zip"
	read := func(files iter.Seq2[input.File, error]) (Edition, error) {
		var all cert.Authorities
		for file, err := range files {
			if err != nil {
				return Edition{}, err
			}
			data, err := file.ReadAll(input.MaxBody)
			if err != nil {
				return Edition{}, err
			}
			all.Add(data) // which counts what it cannot read
		}
		kept := all.Under(roots)
		return Edition{Entries: kept.Len(), LeftOut: kept.Unusable, Data: kept.PEM()}, nil
	}
	return List{
		Name: authoritiesName, Addresses: []string{"https://" + place, "http://" + place},
		Extensions: cert.AuthorityExtensions(), Read: read,
	}
}

// Authorities returns those that are installed, or nil.
func (s Store) Authorities() (*cert.Authorities, error) {
	e, installed, err := s.Load(authoritiesName)
	if !installed {
		return nil, err
	}
	a := &cert.Authorities{Date: e.Date}
	if a.Add(e.Data); a.Len() != e.Entries {
		return nil, s.damaged(authoritiesName)
	}
	return a, nil
}
