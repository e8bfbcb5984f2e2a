package document

import (
	"errors"
	"iter"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/table"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/draft"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform"
)

// A List is one source of ids, each with its company beside it if there is a column for that.
type List = iter.Seq2[table.Entry, error]

// CompanyColumn is the column that gives each row of a list its company.
func CompanyColumn() table.Beside {
	return table.Beside{
		Names: []string{"empresaId"},
		Vague: []string{"empresa", "id empresa", "id da empresa"},
		Flag:  "--empresa-column",
	}
}

// Companies are those whose documents a run has, in order of appearance.
type Companies struct {
	IDs   []string
	Count map[string]int // of the documents that were read before the run
}

// Several reports a run in which an id alone would not say which document is meant.
func (c Companies) Several() bool { return len(c.IDs) > 1 }

// A Roster is the documents of a run.
type Roster struct {
	Companies
	Refs iter.Seq2[platform.Ref, error] // to be read once
}

// Enlist reads lists before anything is sent: whole, or else as far as it takes to
// know every company. What is left is the rest of a last list that names none.
//
// A run that acts on its documents reads them whole, and takes each once, though a report may have several rows for it.
func (s Service) Enlist(lists []List, acts bool) (Roster, error) {
	type row struct {
		ref platform.Ref
		err error
	}
	var roster Roster
	var read []row
	taken := map[platform.Ref]bool{}
	rest := List(func(func(table.Entry, error) bool) {})
	for i, list := range lists {
		rest = resumable(list)
		for entry, err := range rest {
			if errors.Is(err, table.ErrHidden) {
				return Roster{}, err
			}
			if err != nil {
				read = append(read, row{err: err})
				continue
			}
			ref := s.Client.Ref(entry.Beside, s.Document, entry.Value)
			if taken[ref] {
				continue
			}
			if acts {
				taken[ref] = true
			}
			if err := s.admit(&roster.Companies, ref, msg.DocumentRow(entry.Where, entry.Row)); err != nil {
				return Roster{}, err
			}
			read = append(read, row{ref: ref})
			if i == len(lists)-1 && !entry.Paired && !acts {
				break
			}
		}
	}
	roster.Refs = func(yield func(platform.Ref, error) bool) {
		for _, r := range read {
			if !yield(r.ref, r.err) {
				return
			}
		}
		for entry, err := range rest {
			var ref platform.Ref
			if err == nil {
				ref = s.Ref(entry.Value)
			}
			if !yield(ref, err) {
				return
			}
		}
	}
	return roster, nil
}

// resumable returns a list that goes on from where its last loop broke off.
func resumable(list List) List {
	next, _ := iter.Pull2(list) // it ends with the list, or with the run
	return func(yield func(table.Entry, error) bool) {
		for {
			entry, err, more := next()
			if !more || !yield(entry, err) {
				return
			}
		}
	}
}

// A Request is a document to be issued.
type Request struct {
	Ref   platform.Ref
	Draft draft.Draft
}

// Requests names each document. It refuses them all if one cannot be sent.
func (s Service) Requests(drafts []draft.Draft) ([]Request, Companies, error) {
	var companies Companies
	requests := make([]Request, len(drafts))
	seen := map[platform.Ref]draft.Place{}
	for i, d := range drafts {
		ref := s.Client.Ref(d.Empresa, s.Document, d.ID)
		if err := s.admit(&companies, ref, d.Words()); err != nil {
			return nil, Companies{}, err
		}
		// One may name the company that the other gets by default.
		if first, repeated := seen[ref]; repeated {
			return nil, Companies{}, d.Repeats(first)
		}
		seen[ref] = d.Place
		ref.Environment = d.Environment()
		requests[i] = Request{Ref: ref, Draft: d}
	}
	return requests, companies, nil
}

// admit counts a document, unless it has no company or one that the user ruled out.
func (s Service) admit(companies *Companies, ref platform.Ref, where msg.Message) error {
	if s.OneCompany && ref.Empresa != s.Client.Empresa {
		return fault.Usage.New(msg.DocumentOtherCompany(where, ref.Empresa, s.Client.Empresa))
	}
	if companies.Count == nil {
		companies.Count = map[string]int{}
	}
	companies.Count[ref.Empresa]++
	if companies.Count[ref.Empresa] > 1 {
		return nil
	}
	companies.IDs = append(companies.IDs, ref.Empresa)
	return ref.Status().Check()
}
