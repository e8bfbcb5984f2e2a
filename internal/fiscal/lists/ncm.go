package lists

import (
	"encoding/json"
	"fmt"
	"iter"
	"slices"
	"strings"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// NCM is Siscomex's list of the codes for goods. It is kept as a line for each code, with its first and last days.
func NCM() List {
	return List{
		Name:       "ncm",
		Addresses:  []string{"https://portalunico.siscomex.gov.br/classif/api/publico/nomenclatura/download/json?perfil=PUBLICO"},
		Extensions: []string{".json"},
		Read:       readNCM,
	}
}

// siscomexFile is what is used of the file that Siscomex publishes.
type siscomexFile struct {
	Updated string `json:"Data_Ultima_Atualizacao_NCM"` // as in "Vigente em 02/11/2025"
	Entries []struct {
		Code  string `json:"Codigo"`
		First string `json:"Data_Inicio"`
		Last  string `json:"Data_Fim"`
	} `json:"Nomenclaturas"`
}

const dayFirst = "02/01/2006"

// readNCM keeps the newest edition among the files.
func readNCM(files iter.Seq2[input.File, error]) (newest Edition, _ error) {
	for file, err := range files {
		if err != nil {
			return Edition{}, err
		}
		edition, err := readSiscomex(file)
		if err != nil {
			return Edition{}, err
		}
		if edition.Date.After(newest.Date) {
			newest = edition
		}
	}
	return newest, nil
}

// readSiscomex refuses a list with no date, since its age decides what is an error.
func readSiscomex(file input.File) (Edition, error) {
	data, err := file.ReadAll(input.MaxFile)
	if err != nil {
		return Edition{}, err
	}
	var list siscomexFile
	malformed := json.Unmarshal(input.Decode(data), &list)
	updated := strings.TrimSpace(list.Updated)
	date, undated := time.Parse(dayFirst, updated[strings.LastIndex(updated, " ")+1:])
	if malformed != nil || undated != nil {
		return Edition{}, fault.BadInput.New(msg.NcmNotTheList(input.Name(file.Name)))
	}

	const codeLength = 8 // shorter ones are chapters and headings
	edition := Edition{Date: date}
	for _, entry := range list.Entries {
		code := strings.ReplaceAll(entry.Code, ".", "")
		first, badFirst := time.Parse(dayFirst, entry.First)
		last, badLast := time.Parse(dayFirst, entry.Last)
		switch {
		case len(code) < codeLength:
		case len(code) > codeLength || strings.Trim(code, "0123456789") != "" || badFirst != nil || badLast != nil:
			edition.LeftOut++
		default:
			edition.Entries++
			edition.Data = fmt.Appendln(edition.Data, code, first.Format(time.DateOnly), last.Format(time.DateOnly))
		}
	}
	return edition, nil
}

// A Nomenclature is an edition of the [NCM] list, ready for look-ups.
type Nomenclature struct {
	Date time.Time

	periods map[string][]period
}

// A period is the days on which a code is in force, both included.
type period struct{ first, last string }

// Nomenclature returns the installed NCM list, or nil if there is none.
func (s Store) Nomenclature() (*Nomenclature, error) {
	edition, installed, err := s.Load(NCM().Name)
	if err != nil || !installed {
		return nil, err
	}
	return ReadNomenclature(edition), nil
}

// ReadNomenclature reads an edition of the [NCM] list.
func ReadNomenclature(edition Edition) *Nomenclature {
	n := &Nomenclature{Date: edition.Date, periods: make(map[string][]period, edition.Entries)}
	for line := range strings.Lines(string(edition.Data)) {
		code, days, _ := strings.Cut(strings.TrimSpace(line), " ")
		first, last, _ := strings.Cut(days, " ")
		n.periods[code] = append(n.periods[code], period{first, last})
	}
	return n
}

// InForce reports whether a code of eight digits may be used on a day, written as in 2026-12-14.
func (n *Nomenclature) InForce(code, day string) bool {
	return slices.ContainsFunc(n.periods[code], func(p period) bool { return p.first <= day && day <= p.last })
}
