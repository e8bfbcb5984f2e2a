<?xml version="1.0" encoding="UTF-8"?>
<cteProc xmlns="http://www.portalfiscal.inf.br/cte"><CTe><infCte Id="CTe35250311222333000181570010000000101482913040"><ide><cUF>35</cUF><cCT>48291304</cCT><natOp>Venda de produção</natOp><mod>57</mod><serie>1</serie><nCT>10</nCT><dhEmi>2025-03-10T09:30:00-03:00</dhEmi><tpEmis>1</tpEmis><cDV>0</cDV><tpAmb>1</tpAmb></ide><emit><CNPJ>11222333000181</CNPJ><xNome>Loja São João &amp; Filhos</xNome><enderEmit><UF>SP</UF></enderEmit></emit><rem><CPF>52998224725</CPF><xNome>Produtora de Teste</xNome></rem><dest><CNPJ>11444777000161</CNPJ><xNome>Compradora de Teste SA</xNome><enderDest><UF>RJ</UF></enderDest></dest><vPrest><vTPrest>300.00</vTPrest><Comp><xNome>Frete peso</xNome><vComp>300.00</vComp></Comp></vPrest><infCTeNorm><infCarga><vCarga>1250.00</vCarga></infCarga><infDoc><infNFe><chave>35250311222333000181550010000000101482913042</chave></infNFe></infDoc></infCTeNorm></infCte><Signature xmlns="http://www.w3.org/2000/09/xmldsig#"><SignedInfo><CanonicalizationMethod Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/><SignatureMethod Algorithm="http://www.w3.org/2000/09/xmldsig#rsa-sha1"/><Reference URI="#CTe35250311222333000181570010000000101482913040"><Transforms><Transform Algorithm="http://www.w3.org/2000/09/xmldsig#enveloped-signature"/><Transform Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/></Transforms><DigestMethod Algorithm="http://www.w3.org/2000/09/xmldsig#sha1"/><DigestValue>l0YwZQdn703YnGCEVKzXj+TVEnM=</DigestValue></Reference></SignedInfo><SignatureValue>SFZuC6xSaFYgoP4nlHv7puG0X164BeHnlnYt7dfGUGtVP/73cNlTwsb4Xqn87KIW
jrX3FeXzxta2Sj0b6xoep9f864hyUq0hvYBUAcJEcT03cGLqxdFHBU2iYq09b4fz
wBFmy4AD8A0cWmEP2fvsx2ldQZcF8yVSh25NGJjEmnDo341w76kmCmhsdgmfKau6
OkzVarcHnNJOoNxxq12hul8y8Hbm7ww+y0SiU+qjcEurloD/dr5gclkwJE5yG1wx
rFXol6eyDU5xE6sUo0MfEoUwB/ORw9Kd7mfXe6Gfyjm3Nx0FFuSGpaesNMHuJXHd
9IrLN09Z1nfGyS+QlhlCQA==</SignatureValue><KeyInfo><X509Data><X509Certificate>MIIDTDCCAjSgAwIBAgIUGG85OsOfx6Yt92tibr4Ur1UhrSwwDQYJKoZIhvcNAQEL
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
</X509Certificate></X509Data></KeyInfo></Signature></CTe><protCTe versao="4.00"><infProt><tpAmb>1</tpAmb><chCTe>35250311222333000181570010000000101482913040</chCTe><dhRecbto>2025-03-10T09:30:00-03:00</dhRecbto><nProt>135250000000001</nProt><digVal>l0YwZQdn703YnGCEVKzXj+TVEnM=</digVal><cStat>100</cStat><xMotivo>Autorizado</xMotivo></infProt></protCTe></cteProc>
