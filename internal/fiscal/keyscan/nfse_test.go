package keyscan

import (
	"slices"
	"strings"
	"testing"
)

func inGroups(key, separator string, first, size int) string {
	groups := []string{key[:first]}
	for group := range slices.Chunk([]byte(key[first:]), size) {
		groups = append(groups, string(group))
	}
	return strings.Join(groups, separator)
}

func TestNFSeKeysInFiles(t *testing.T) {
	mistyped := strings.Replace(keyS, "042", "043", 1)
	runCases(t, Scanner{Duplicates: true}, []fileCase{
		{"list", "Chave da NFS-e\n$S\n$A\nNFS$S\n" + mistyped, "2:$S 3:$A 4:$S+duplicate 5:" + mistyped + "+check_digit"},
		{"table", "n;valor;NFS-e\n1;2,50;$S\n2;3,00;" + keyS[1:], "2:$S 3:+length"},
		{"table of mistyped keys", "n;x\n1;" + keyS[:49], "2:+length"},
		{"JSON", `[{"a":"$S"},{"a":"none"}]`, "1:$S 1:+length"},
		{"file names", "C:\\xml\\$S.xml\n", "1:$S"},
		{"rounded", "$S\n3,55031E+49", "1:$S 2:+spreadsheet"},
		{"XML", `<NFSe xmlns="http://www.sped.fazenda.gov.br/nfse"><infNFSe Id="NFS$S"><nNFSe>42</nNFSe>` +
			`<emit><CNPJ>11222333000181</CNPJ></emit>` +
			`<DPS><infDPS Id="DPS355030821122233300018100001000000000000007"/></DPS></infNFSe></NFSe>`, "1:$S"},
		{"event", `<evento xmlns="http://www.sped.fazenda.gov.br/nfse"><infEvento Id="EVT$S101101001"><pedRegEvento>` +
			`<infPedReg Id="PRE$S101101"><chNFSe>$S</chNFSe><e101101/></infPedReg></pedRegEvento></infEvento></evento>`, "1:$S"},
	})
}

func TestNFSeKeysInFreeText(t *testing.T) {
	runCases(t, Scanner{FreeText: true}, []fileCase{
		{"whole", "NFS-e $S, NF-e $A.", "1:$S 1:$A"},
		{"in fours", "chave " + inGroups(keyS, " ", 4, 4) + " 12", "1:$S"},
		{"in an event's Id", `Id="EVT$S101101001"`, "1:$S"},
		{"a digit short", "chave " + keyS[:49], "1:+length"},
		{"a request's Id", `Id="DPS530010821122233300018100001000000000000007" $A`, "1:$A"},
		{"another number", strings.Repeat("1234567890", 5) + " $A", "1:$A"},
	})
}

func TestKeysWithThousandsSeparators(t *testing.T) {
	commas, dots := inGroups(keyA, ",", 2, 3), inGroups(keyC, ".", 2, 3)
	runCases(t, Scanner{}, []fileCase{
		{"list", "chave\n" + commas + "\n" + dots + "\n" + commas + ".00\n", "2:$A 3:$C 4:$A"},
		{"quoted", "n,chave\n1,\"" + commas + "\"\n", "2:$A"},
		{"semicolons", "n;chave\n1;" + dots + ",00\n2;" + commas + "\n", "2:$C 3:$A"},
	})
	runCases(t, Scanner{FreeText: true}, []fileCase{{"free text", "is " + commas + " or " + dots, "1:$A 1:$C"}})
}

func TestGroupsAreJoined(t *testing.T) {
	a, s := inGroups(keyA, " ", 4, 4), inGroups(keyS, " ", 4, 4)
	if got := JoinGroups(strings.Fields(s + " " + a + " " + keyB + " " + a)); !slices.Equal(got, []string{s, a, keyB, a}) {
		t.Errorf("got %q", got)
	}
}

func TestShortFileNamesAreNoGroups(t *testing.T) {
	names := []string{"a.txt", "1.XML"}
	if got := JoinGroups(names); !slices.Equal(got, names) {
		t.Errorf("got %q", got)
	}
}
