<?xml version="1.0" encoding="UTF-8"?>
<nf3eProc xmlns="http://www.portalfiscal.inf.br/nf3e"><NF3e><infNF3e Id="NF3e35250311222333000181660010000000101082913041"><ide><cUF>35</cUF><cNF>08291304</cNF><natOp>Venda de produção</natOp><mod>66</mod><serie>1</serie><nNF>10</nNF><dhEmi>2025-03-10T09:30:00-03:00</dhEmi><tpEmis>1</tpEmis><cDV>1</cDV><tpAmb>1</tpAmb></ide><emit><CNPJ>11222333000181</CNPJ><xNome>Loja São João &amp; Filhos</xNome><enderEmit><UF>SP</UF></enderEmit></emit><dest><CNPJ>11444777000161</CNPJ><xNome>Compradora de Teste SA</xNome><enderDest><UF>RJ</UF></enderDest></dest></infNF3e><infNF3eSupl><qrCodNF3e>https://example.com/</qrCodNF3e></infNF3eSupl><Signature xmlns="http://www.w3.org/2000/09/xmldsig#"><SignedInfo><CanonicalizationMethod Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/><SignatureMethod Algorithm="http://www.w3.org/2000/09/xmldsig#rsa-sha1"/><Reference URI="#NF3e35250311222333000181660010000000101082913041"><Transforms><Transform Algorithm="http://www.w3.org/2000/09/xmldsig#enveloped-signature"/><Transform Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/></Transforms><DigestMethod Algorithm="http://www.w3.org/2000/09/xmldsig#sha1"/><DigestValue>UwACmLYo4cfudS/XnKifglA9Rok=</DigestValue></Reference></SignedInfo><SignatureValue>ClI1ubVD0j+sFXUXRSGpJl6gDu7+c+hVcAWuMjMrzJj6Hr7miWoKOyzukNYK5+qM
Nlpz3Rx/5JpQAL1/og6AgMtxFnV4yipyOVUXAG2eK/fq8PNZ//apFoFjtasAfAFE
anyoW9QBGon3cAbK2Q5rBhKWGhWs/CBl+OKIYfpNRJl55aUwc2DrrYP98Ib6x2+H
ClloC/qsJX9+dvUgyzNZXzPwgPFBfK75nVbc3bJ3DPlkx8SBPYmkGD/fX5wAAzjM
xfkz7rAsxdPrQ0vKfKHDgt3p05m1AhoXYKPJlHSoZzJ+LLPTon4MF8EmJsQ4/0to
6f/z1ItLGaq7bVrq4WzesQ==</SignatureValue><KeyInfo><X509Data><X509Certificate>MIIDTDCCAjSgAwIBAgIUGG85OsOfx6Yt92tibr4Ur1UhrSwwDQYJKoZIhvcNAQEL
BQAwFjEUMBIGA1UEAwwLQUMgREUgVEVTVEUwHhcNMjQwMTAxMDAwMDAwWhcNMjcw
MTAxMDAwMDAwWjAsMSowKAYDVQQDDCFMT0pBIERFIFRFU1RFIExUREE6MTEyMjIz
MzMwMDAxODEwggEiMA0GCSqGSIb3DQEBAQUAA4IBDwAwggEKAoIBAQC5TxTdbpWu
x1Rcj4kr7hEpr8nb6kxfLVKdxk8ugA09qtW4PZlwjaaw2pRDW1cpO57TYtf4Fk3y
y2nDYrulsmo78a8K+LYNfCdkiSuHEdkXXZvGywbJbUHA3q9Fk0S41aIECUx8FnFk
X2MtePPdvkVia6fcF7I9UljNBAfTZhihPJk8vMlURAzDWYLthinRvViPIHORw6B8
7wnt+sHe3TQEmSeVXvotetkbz4W97n6ucZweBs17lOBBTZQowcO817rL8SPGXuxH
E/5v9Ve5Paf3C7lwSWhPYe83Jdqtfzvi1ggUnyzHy4Fi2QJxipURN675/lhLdSD6
hKyro7NYZoARAgMBAAGjfDB6MDgGA1UdEQQxMC+BEmZpc2NhbEBleGFtcGxlLmNv
baAZBgVgTAEDA6AQBA4xMTIyMjMzMzAwMDE4MTAdBgNVHQ4EFgQUpPUsrvLHaE+l
1F1g165TzDiFh9IwHwYDVR0jBBgwFoAUZgcJQbNbt0zismfuIZYF5p/fs1QwDQYJ
KoZIhvcNAQELBQADggEBAIGbO8oH06cQZkrHt9B9+Wz3iE53OL3ninwvO7ZQYKn1
Owg3y3rxomnxIGBXlusDXeTp3R2pcdXvMttJU2Hmakv+E+ZRYE2jeBMd99R07rxb
3pTleaGWPrH/gGVTvBz4rDzQL+PMuxZY0YkVatP0k9646/kup1Lx9djg1V8dT1Wa
pLGJql+qDNb2H7oXcMgWgMX2yr/Z3EwofhX2CubTzxg4Pk/KOfZh/j3yEliiKdmf
R8CctEKRp+h+9QEIpic6Cwy/6jzWFRRnCBtB4okpzlBCioUAzUl6ZqrOhmvyVCW1
0yuUmWz76Qnv6MqI3ba5s1Vwf9IGYa/GZCwA1fOh6rc=
</X509Certificate></X509Data></KeyInfo></Signature></NF3e><protNF3e versao="4.00"><infProt><tpAmb>1</tpAmb><chNF3e>35250311222333000181660010000000101082913041</chNF3e><dhRecbto>2025-03-10T09:30:00-03:00</dhRecbto><nProt>135250000000001</nProt><digVal>UwACmLYo4cfudS/XnKifglA9Rok=</digVal><cStat>100</cStat><xMotivo>Autorizado</xMotivo></infProt></protNF3e></nf3eProc>
