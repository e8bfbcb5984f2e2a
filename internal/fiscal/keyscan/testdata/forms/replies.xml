<n:retConsReciNFe xmlns:n="http://www.portalfiscal.inf.br/nfe">
<n:protNFe><n:infProt Id="ID135260000000000"><n:chNFe>35261111222333000181550010000012341482913047</n:chNFe></n:infProt></n:protNFe>
<n:protNFe><n:infProt Id="ID135260000000001"><n:chNFe>35261112ABC34501DE35550010000012341482913048</n:chNFe></n:infProt></n:protNFe>
<n:protNFe><n:infProt Id="ID135260000000002"><n:chNFe>35261111222333000181550010000012341482913048</n:chNFe></n:infProt></n:protNFe>
<n:protNFe><n:infProt Id="ID135260000000003"><n:chNFe>3,52611E+43</n:chNFe></n:infProt></n:protNFe>
<n:protNFe><n:infProt Id="ID135260000000004"><n:chNFe>35261111222333000181550010000012341482913</n:chNFe></n:infProt></n:protNFe>
</n:retConsReciNFe>
