<?xml version="1.0" encoding="UTF-8"?>
<MDFe xmlns="http://www.portalfiscal.inf.br/mdfe"><infMDFe Id="MDFe35250311222333000181580010000000101482913043"><ide><cUF>35</cUF><cMDF>48291304</cMDF><natOp>Venda de produção</natOp><mod>58</mod><serie>1</serie><nMDF>10</nMDF><dhEmi>2025-03-10T09:30:00-03:00</dhEmi><tpEmis>1</tpEmis><cDV>3</cDV><tpAmb>1</tpAmb></ide><emit><CNPJ>11222333000181</CNPJ><xNome>Loja São João &amp; Filhos</xNome><enderEmit><UF>SP</UF></enderEmit></emit><infDoc><infNFe><chNFe>35250311222333000181550010000000101482913042</chNFe></infNFe></infDoc><tot><vCarga>1250.00</vCarga></tot></infMDFe><Signature xmlns="http://www.w3.org/2000/09/xmldsig#"><SignedInfo><CanonicalizationMethod Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/><SignatureMethod Algorithm="http://www.w3.org/2000/09/xmldsig#rsa-sha1"/><Reference URI="#MDFe35250311222333000181580010000000101482913043"><Transforms><Transform Algorithm="http://www.w3.org/2000/09/xmldsig#enveloped-signature"/><Transform Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/></Transforms><DigestMethod Algorithm="http://www.w3.org/2000/09/xmldsig#sha1"/><DigestValue>7pcneT6PoskaUnxd4vhPdZ/ZUrQ=</DigestValue></Reference></SignedInfo><SignatureValue>D2OLi738vqzAucGIFhtI9sMRzdeTLXnKgHMHtg4ympYWhZWLxL8hwWamSvNaJQgM
bjbWMXcVcNzSOhDG9ymXzgsNf8iId3k3h9FYoqEmbdurKPG/v+oOkqNfIPnUsqIX
yOkeSk2WtAsRNQWcSrzqaq5RMrf8F/Mj5WJ+s9mHSHWIN/KhgxVKrnnlmN4j8Bys
zgHfM+Mk6ZJP/LQ+FHF7R3rk3bOu1vPQLMCXKhvTheYzE8U6G9liZElyJyjywk2/
OhUMjhhVHo+LY75Hu4VNgiiNzVxQ0A4PltnZJDBlZNhpZjnrDdPAq4uZN3ft54ro
xklLFaK1CN2AA92EqxDgBw==</SignatureValue><KeyInfo><X509Data><X509Certificate>MIIDTDCCAjSgAwIBAgIUGG85OsOfx6Yt92tibr4Ur1UhrSwwDQYJKoZIhvcNAQEL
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
</X509Certificate></X509Data></KeyInfo></Signature></MDFe>
