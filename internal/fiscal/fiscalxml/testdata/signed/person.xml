<?xml version="1.0" encoding="UTF-8"?>
<NFe xmlns="http://www.portalfiscal.inf.br/nfe"><infNFe versao="4.00" Id="NFe35250300052998224725559200000000101482913040"><ide><cUF>35</cUF><cNF>48291304</cNF><natOp>Venda de produção</natOp><mod>55</mod><serie>920</serie><nNF>10</nNF><dhEmi>2025-03-10T09:30:00-03:00</dhEmi><tpEmis>1</tpEmis><cDV>0</cDV><tpAmb>1</tpAmb></ide><emit><CPF>52998224725</CPF><xNome>Loja São João &amp; Filhos</xNome><enderEmit><UF>SP</UF></enderEmit></emit><dest><CNPJ>11444777000161</CNPJ><xNome>Compradora de Teste SA</xNome><enderDest><UF>RJ</UF></enderDest></dest><det nItem="1"><prod><cProd>A1</cProd><xProd>Café torrado</xProd><NCM>09012100</NCM><CFOP>6101</CFOP><uCom>KG</uCom><qCom>20.0000</qCom><vUnCom>62.5000</vUnCom><vProd>1250.00</vProd></prod></det><total><ICMSTot><vICMS>150.00</vICMS><vProd>1250.00</vProd><vFrete>0.00</vFrete><vNF>1250.00</vNF></ICMSTot></total><infAdic><infCpl>Pedido 7</infCpl></infAdic></infNFe><Signature xmlns="http://www.w3.org/2000/09/xmldsig#"><SignedInfo><CanonicalizationMethod Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/><SignatureMethod Algorithm="http://www.w3.org/2000/09/xmldsig#rsa-sha1"/><Reference URI="#NFe35250300052998224725559200000000101482913040"><Transforms><Transform Algorithm="http://www.w3.org/2000/09/xmldsig#enveloped-signature"/><Transform Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/></Transforms><DigestMethod Algorithm="http://www.w3.org/2000/09/xmldsig#sha1"/><DigestValue>hLiC/umoKvNLqHZIxzpEdqMkrUY=</DigestValue></Reference></SignedInfo><SignatureValue>XwVTGpqtNSRYKbaZHBbjGlJ2B02ZJUGZH3hjeiYR0JpvgJ9SPYLKeKUW3IQ/NPzb
oN7v2xQUdy69JmrrcW+R2zwME7UQzB3VXTxD81/4SmKortXMbMTRiSzwgZSxNeVA
By6qYhgVq8ATSAiKv4DRnreCyvgxCmY02zPbhrvch9KIhSed5KTpaKezJhf2PGyB
jxEHfT5XyCDcZuqytXT6YEE9RumZULFd7nzjfXnvs0gbI+4WzlDjPTqrerEqaX+a
GT9hDAhE/kGTD8YFBj2sdN44Cam2R89zMv28N6M1P2LdVMV0D/EPvW1pGckFSQgj
zzRdxUSaEijdg5oC06zKhw==</SignatureValue><KeyInfo><X509Data><X509Certificate>MIIDOTCCAiGgAwIBAgIUdoyryY5H0rwf+vwfvKpl3o64HaAwDQYJKoZIhvcNAQEL
BQAwFjEUMBIGA1UEAwwLQUMgREUgVEVTVEUwHhcNMjQwMTAxMDAwMDAwWhcNMjcw
MTAxMDAwMDAwWjAdMRswGQYDVQQDDBJQUk9EVVRPUkEgREUgVEVTVEUwggEiMA0G
CSqGSIb3DQEBAQUAA4IBDwAwggEKAoIBAQDcP72kuMQgmwEcl6LNhyclutv+VjU9
Vg927EMe3PSjnePdnV3vmvmgO7eiwCO7BOA3wcBu7qf1hx33g0pjK1wS9X0ZuWC5
qf0gOF10xbWQjXcDSR1xR/Pi4J5nSjOdaXzoDjXlQnq44wHXJdrbUvdDIr2R2FBX
rALRyC4ha++X5sFjZdkw5khxmr6Q7sbmkcIkkLsl+FL+ztiYxScXthgzJoHpc3AU
cFAVg9El9ewatbny+dh0MuG9yv+8llOXI6MMdjsw5+qDdS2mADilUag9xXAHOOZu
Bs2AEMf01KHH/YyvanbBs9sE6SI7EbWGhc1ohdH2LTV6jRNZhHijPt/VAgMBAAGj
eDB2MDQGA1UdEQQtMCugKQYFYEwBAwGgIBMeMDEwMTE5ODA1Mjk5ODIyNDcyNTAw
MDAwMDAwMDAwMB0GA1UdDgQWBBRfJUyEnJhAGtgof22lglG0e0HANTAfBgNVHSME
GDAWgBRmBwlBs1u3TOKyZ+4hlgXmn9+zVDANBgkqhkiG9w0BAQsFAAOCAQEACn25
HRYiQcniXX2Mm7IKhqhgMfIa9Gz7uqcOXuwaOJZENIem8PyShhT4oo95yXI0SybI
OZlwT/JkIow9+fMH2+m12MTHAxGdJD76hz/XPrTIzYFmgMynV8fLnIubAZyjF+Dq
GEBOtj1xuRTswcqwmgZsYwl2+x9Mhpw49eanSaS6rxBzB5LtrSUoauISW1yH31ti
SgNkz0qF+SXPybYqdEhAekECdzGPdwrxq8chitduR1KDpS4v1OPSpFTmiShWDIb6
P1ZasxA+IOAacE4IZTsPEOW7FOjFvAKcjKlxXG1BekHfuUct8J3v5T5McQo1ECpX
KhXVh1HGePlh8DWTJw==
</X509Certificate></X509Data></KeyInfo></Signature></NFe>
