package lists

import (
	"strings"
	"testing"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/files/input"
)

const siscomexSample = `{"Data_Ultima_Atualizacao_NCM":"Vigente em 02/11/2025","Nomenclaturas":[
	{"Codigo":"09","Descricao":"Caf\u00e9","Data_Inicio":"01/04/2022","Data_Fim":"31/12/9999"},
	{"Codigo":"0901.21.00","Data_Inicio":"01/04/2022","Data_Fim":"30/06/2023"},
	{"Codigo":"0901.21.00","Data_Inicio":"01/02/2024","Data_Fim":"31/12/9999"},
	{"Codigo":"0901.22.00","Data_Inicio":"soon","Data_Fim":"31/12/9999"}]}`

func ncmOf(texts ...string) (Edition, error) {
	return NCM().Read(func(yield func(input.File, error) bool) {
		for _, text := range texts {
			if !yield(input.File{Name: "ncm.json", Reader: strings.NewReader(text)}, nil) {
				return
			}
		}
	})
}

func TestNCMIsInForceByTheDay(t *testing.T) {
	older := strings.Replace(siscomexSample, "2025", "2024", 1)
	edition, err := ncmOf(older, "\ufeff"+siscomexSample, older)
	if err != nil || edition.Date.Format(time.DateOnly) != "2025-11-02" || edition.Entries != 2 || edition.LeftOut != 1 {
		t.Fatalf("got %+v, %v", edition, err)
	}
	list := ReadNomenclature(edition)
	for day, want := range map[string]bool{
		"2022-03-31": false, "2022-04-01": true, "2023-06-30": true, "2023-07-01": false, "2024-01-02": false, "2024-02-01": true,
	} {
		if list.InForce("09012100", day) != want || list.InForce("09012200", day) {
			t.Errorf("on %s, want %v", day, want)
		}
	}
}

func TestAnNCMListMustBeWholeAndDated(t *testing.T) {
	for _, text := range []string{
		"", "<html>Em manutenção</html>", siscomexSample[:len(siscomexSample)-2],
		strings.Replace(siscomexSample, "02/11/2025", "", 1),
	} {
		if edition, err := ncmOf(text); err == nil {
			t.Errorf("%q gave %+v", text, edition)
		}
	}
}
