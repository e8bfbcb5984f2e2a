<?xml version="1.0" encoding="UTF-8"?>
<procEventoCTe xmlns="http://www.portalfiscal.inf.br/cte"><evento><infEvento Id="ID1101113525031122233300018157001000000010148291304001"><tpAmb>1</tpAmb><CNPJ>11222333000181</CNPJ><chCTe>35250311222333000181570010000000101482913040</chCTe><tpEvento>110111</tpEvento><nSeqEvento>1</nSeqEvento><dhEvento>2025-03-10T09:30:00-03:00</dhEvento><detEvento><descEvento>Evento de teste</descEvento><xJust>Pedido desfeito pelo cliente</xJust></detEvento></infEvento><Signature xmlns="http://www.w3.org/2000/09/xmldsig#"><SignedInfo><CanonicalizationMethod Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/><SignatureMethod Algorithm="http://www.w3.org/2000/09/xmldsig#rsa-sha1"/><Reference URI="#ID1101113525031122233300018157001000000010148291304001"><Transforms><Transform Algorithm="http://www.w3.org/2000/09/xmldsig#enveloped-signature"/><Transform Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/></Transforms><DigestMethod Algorithm="http://www.w3.org/2000/09/xmldsig#sha1"/><DigestValue>OCHpb8uCdVXpmMP322CiwzquH1s=</DigestValue></Reference></SignedInfo><SignatureValue>IUKkBoDFVxnPNmFHgHmJE7MybhYmXyE+p/6l62OL+It8gonkQENO9Al8L3sTKG5w
VvkOjjIVSv+pQJstuEstfvRVKRECs/meEk+QsM0zrQqSb/d4JnYlnejn5dAKGu9p
187xCr3XGbTUOAxm1ibU2ZpiGsvm/pIpyDc+XCJoDEuFMB1GEe4tsUNaBDPhtwVd
ZpIw+PFPlPzeKTzB2Xt1l4fWhDR2OkD97UBEsQabXu5m2w5G2m4L8NJANdfJH0ic
tb1XigQ9Q7BxYWFvwzCYaM/Ig6lQgs3Zs0P8uOBqsmKTgajG1e2aP5Ckcr287LkE
4nmrCL/zrN69G1nvQRGV8g==</SignatureValue><KeyInfo><X509Data><X509Certificate>MIIDTDCCAjSgAwIBAgIUGG85OsOfx6Yt92tibr4Ur1UhrSwwDQYJKoZIhvcNAQEL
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
</X509Certificate></X509Data></KeyInfo></Signature></evento><retEvento><infEvento><tpAmb>1</tpAmb><cStat>135</cStat><chCTe>35250311222333000181570010000000101482913040</chCTe><tpEvento>110111</tpEvento><nSeqEvento>1</nSeqEvento><dhRegEvento>2025-03-10T09:30:00-03:00</dhRegEvento><nProt>135250000000002</nProt></infEvento></retEvento></procEventoCTe>
