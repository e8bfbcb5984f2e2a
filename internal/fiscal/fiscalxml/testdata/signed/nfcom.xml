<?xml version="1.0" encoding="UTF-8"?>
<nfcomProc xmlns="http://www.portalfiscal.inf.br/nfcom"><NFCom><infNFCom Id="NFCom35250311222333000181620010000000101082913047"><ide><cUF>35</cUF><cNF>08291304</cNF><natOp>Venda de produção</natOp><mod>62</mod><serie>1</serie><nNF>10</nNF><dhEmi>2025-03-10T09:30:00-03:00</dhEmi><tpEmis>1</tpEmis><cDV>7</cDV><tpAmb>1</tpAmb></ide><emit><CNPJ>11222333000181</CNPJ><xNome>Loja São João &amp; Filhos</xNome><enderEmit><UF>SP</UF></enderEmit></emit><dest><CNPJ>11444777000161</CNPJ><xNome>Compradora de Teste SA</xNome><enderDest><UF>RJ</UF></enderDest></dest></infNFCom><infNFComSupl><qrCodNFCom>https://example.com/</qrCodNFCom></infNFComSupl><Signature xmlns="http://www.w3.org/2000/09/xmldsig#"><SignedInfo><CanonicalizationMethod Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/><SignatureMethod Algorithm="http://www.w3.org/2000/09/xmldsig#rsa-sha1"/><Reference URI="#NFCom35250311222333000181620010000000101082913047"><Transforms><Transform Algorithm="http://www.w3.org/2000/09/xmldsig#enveloped-signature"/><Transform Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/></Transforms><DigestMethod Algorithm="http://www.w3.org/2000/09/xmldsig#sha1"/><DigestValue>x2diZC8J+lpXRNHTigdKUQ7vqgQ=</DigestValue></Reference></SignedInfo><SignatureValue>lsgAMotr/SXXNBL2LGgXlHGbPbxgE+dHbjUwWtoJ5+hBLcVkTUfEbeiPyKIT71iN
+/E2dPXayyjBaSn9fmkLgPcKtaKqmlV4/sncIDmN991WvduKP73xTxjh2r5suMKt
FONyAPtT0hTSvJ1OrZNf/+vTKd03pxLZpU1kLkTYCjm97cz6qHKIq5TVm07WdSji
AawhguN+KiJnoemuEQdTGqKXIX3imm8OBWKYRXHTtbnRvKS6x0zvPSAJcisYGrQQ
Kpxu7RqGnFBMGoHwXQvsZ/8A9rLUmp9CRTKW0wkkYhx4ZpD2euxq3UPnMtqGN9Lp
hAsIDFx9y9Mo2bNRH+9M0g==</SignatureValue><KeyInfo><X509Data><X509Certificate>MIIDTDCCAjSgAwIBAgIUGG85OsOfx6Yt92tibr4Ur1UhrSwwDQYJKoZIhvcNAQEL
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
</X509Certificate></X509Data></KeyInfo></Signature></NFCom><protNFCom versao="4.00"><infProt><tpAmb>1</tpAmb><chNFCom>35250311222333000181620010000000101082913047</chNFCom><dhRecbto>2025-03-10T09:30:00-03:00</dhRecbto><nProt>135250000000001</nProt><digVal>x2diZC8J+lpXRNHTigdKUQ7vqgQ=</digVal><cStat>100</cStat><xMotivo>Autorizado</xMotivo></infProt></protNFCom></nfcomProc>
