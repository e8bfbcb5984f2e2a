<?xml version="1.0" encoding="UTF-8"?>
<procEventoNFe xmlns="http://www.portalfiscal.inf.br/nfe"><evento><infEvento Id="ID2102003525031122233300018155001000000010148291304201"><tpAmb>1</tpAmb><CNPJ>11444777000161</CNPJ><chNFe>35250311222333000181550010000000101482913042</chNFe><tpEvento>210200</tpEvento><nSeqEvento>1</nSeqEvento><dhEvento>2025-03-10T09:30:00-03:00</dhEvento><detEvento><descEvento>Evento de teste</descEvento><xJust>Pedido desfeito pelo cliente</xJust></detEvento></infEvento><Signature xmlns="http://www.w3.org/2000/09/xmldsig#"><SignedInfo><CanonicalizationMethod Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/><SignatureMethod Algorithm="http://www.w3.org/2000/09/xmldsig#rsa-sha1"/><Reference URI="#ID2102003525031122233300018155001000000010148291304201"><Transforms><Transform Algorithm="http://www.w3.org/2000/09/xmldsig#enveloped-signature"/><Transform Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/></Transforms><DigestMethod Algorithm="http://www.w3.org/2000/09/xmldsig#sha1"/><DigestValue>eBVhktnxT3y2x+yiTed/34ePkk0=</DigestValue></Reference></SignedInfo><SignatureValue>ks3fXgkoGdaLYFAm15Asx424hzoLeOvBobnBBuSqCSTezO3qcAflk3zaQ1RqMr8q
s1ahQBxnqF2SOAUnA73cfuAiLU6jRJtHpZm19ZausyaG/Yp0CN7fTDtxr/T4JBR0
E89XX52MzCkQ6agv+0n0TfvwFlqvz533xQt6H+RO8m5KCpqergkrEH6HwLSk+724
yEojviPxJhRj+yGhlBCaQINs2ZhV2auuWZmZHDdo8yCH0qKqqDDFOamBXGLSuai7
65GRyokbkrZYd62kyVHXT2l22utZlZfkfdmk5WkXRQwBjq9z2udXrknhBoHrcfg5
EQ9GWfqknj5bKt6LkCHfOw==</SignatureValue><KeyInfo><X509Data><X509Certificate>MIIDTDCCAjSgAwIBAgIUGG85OsOfx6Yt92tibr4Ur1UhrSwwDQYJKoZIhvcNAQEL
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
</X509Certificate></X509Data></KeyInfo></Signature></evento><retEvento><infEvento><tpAmb>1</tpAmb><cStat>135</cStat><chNFe>35250311222333000181550010000000101482913042</chNFe><tpEvento>210200</tpEvento><nSeqEvento>1</nSeqEvento><dhRegEvento>2025-03-10T09:30:00-03:00</dhRegEvento><nProt>135250000000002</nProt></infEvento></retEvento></procEventoNFe>
