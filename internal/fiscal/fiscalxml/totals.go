package fiscalxml

// Totals count what a run found.
type Totals struct {
	Documents, OK              int
	Valid, Invalid, Missing    int // signatures
	Causes                     map[Cause]int
	Problems                   map[Problem]int
	Warnings                   map[Warning]int
	Files, Skipped, Unreadable int
}

// AllOK reports whether every file could be read, and every document is intact.
func (t *Totals) AllOK() bool { return t.OK == t.Documents && t.Unreadable == 0 }

func (run *Run) count() {
	t := Totals{Causes: map[Cause]int{}, Problems: map[Problem]int{}, Warnings: map[Warning]int{}}
	t.Skipped = len(run.Skipped)
	for _, file := range run.Files {
		if file.Err != nil {
			t.Unreadable++
		} else {
			t.Files++
		}
	}
	for r := range run.Results() {
		t.add(r)
	}
	run.Totals = t
}

func (t *Totals) add(r *Result) {
	t.Documents++
	if r.OK() {
		t.OK++
	}
	switch r.Signature {
	case Valid:
		t.Valid++
	case Invalid:
		t.Invalid++
	case Missing:
		t.Missing++
	}
	tally(t.Causes, r.Causes)
	tally(t.Problems, r.Problems)
	tally(t.Warnings, r.Warnings)
}

func tally[Code comparable](counts map[Code]int, codes []Code) {
	for _, code := range codes {
		counts[code]++
	}
}
