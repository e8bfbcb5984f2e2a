<?xml version="1.0" encoding="UTF-8"?>
<ProcInutNFe xmlns="http://www.portalfiscal.inf.br/nfe"><inutNFe><infInut Id="ID35251122233300018155001000000020000000025"><tpAmb>1</tpAmb><cUF>35</cUF><ano>25</ano><CNPJ>11222333000181</CNPJ><mod>55</mod><serie>1</serie><nNFIni>20</nNFIni><nNFFin>25</nNFFin><xJust>Numeração pulada por engano</xJust></infInut><Signature xmlns="http://www.w3.org/2000/09/xmldsig#"><SignedInfo><CanonicalizationMethod Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/><SignatureMethod Algorithm="http://www.w3.org/2000/09/xmldsig#rsa-sha1"/><Reference URI="#ID35251122233300018155001000000020000000025"><Transforms><Transform Algorithm="http://www.w3.org/2000/09/xmldsig#enveloped-signature"/><Transform Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/></Transforms><DigestMethod Algorithm="http://www.w3.org/2000/09/xmldsig#sha1"/><DigestValue>foGymmADKeL2DwrkKONfOdZCCDg=</DigestValue></Reference></SignedInfo><SignatureValue>d8YKlwE2dhIN1iffdQjYhD3b2FImJzf4qRrX5b5ZcrkuAKuQaUOsM4rNqMOQwIRC
GpG9QFrM3WE4njFzjRLuQ4ZPsEkxGVeSOGytr6w7H4Fr0axIxLn6dK9mOQxBoZjC
NZzksTZhOuiuQt6eqSBxijP+mTDxLJ05IQpF6QKHx0sKPB29mXjgnw/iLlCA93ot
k2K0OQufPtWnouOkqjFwDpzb+8le3Ft7WgAGrcxwl7qyRj4X7AY9kjsFuR/79K7Q
Tx6XQIh5KPf4bYHrQUcmi4B7lHECTDCptNcjru0+VJ/Qh+kCVwK2GW4Csz6Jc9jH
UgkA9PzIAqqCfzdB83oJpA==</SignatureValue><KeyInfo><X509Data><X509Certificate>MIIDTDCCAjSgAwIBAgIUGG85OsOfx6Yt92tibr4Ur1UhrSwwDQYJKoZIhvcNAQEL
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
</X509Certificate></X509Data></KeyInfo></Signature></inutNFe><retInutNFe><infInut><tpAmb>1</tpAmb><cStat>102</cStat><cUF>35</cUF><ano>25</ano><CNPJ>11222333000181</CNPJ><mod>55</mod><serie>1</serie><nNFIni>20</nNFIni><nNFFin>25</nNFFin><dhRecbto>2025-03-10T09:30:00-03:00</dhRecbto></infInut></retInutNFe></ProcInutNFe>
