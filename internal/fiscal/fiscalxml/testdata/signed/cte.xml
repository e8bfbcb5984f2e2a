<?xml version="1.0" encoding="UTF-8"?>
<cteProc xmlns="http://www.portalfiscal.inf.br/cte"><CTe><infCte Id="CTe35250311222333000181570010000000101482913040"><ide><cUF>35</cUF><cCT>48291304</cCT><natOp>Venda de produção</natOp><mod>57</mod><serie>1</serie><nCT>10</nCT><dhEmi>2025-03-10T09:30:00-03:00</dhEmi><tpEmis>1</tpEmis><cDV>0</cDV><tpAmb>1</tpAmb></ide><emit><CNPJ>11222333000181</CNPJ><xNome>Loja São João &amp; Filhos</xNome><enderEmit><UF>SP</UF></enderEmit></emit><rem><CPF>52998224725</CPF><xNome>Produtora de Teste</xNome></rem><dest><CNPJ>11444777000161</CNPJ><xNome>Compradora de Teste SA</xNome><enderDest><UF>RJ</UF></enderDest></dest><vPrest><vTPrest>300.00</vTPrest><Comp><xNome>Frete peso</xNome><vComp>300.00</vComp></Comp></vPrest><infCTeNorm><infCarga><vCarga>1250.00</vCarga></infCarga><infDoc><infNFe><chave>35250311222333000181550010000000101482913042</chave></infNFe></infDoc></infCTeNorm></infCte><Signature xmlns="http://www.w3.org/2000/09/xmldsig#"><SignedInfo><CanonicalizationMethod Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/><SignatureMethod Algorithm="http://www.w3.org/2000/09/xmldsig#rsa-sha1"/><Reference URI="#CTe35250311222333000181570010000000101482913040"><Transforms><Transform Algorithm="http://www.w3.org/2000/09/xmldsig#enveloped-signature"/><Transform Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/></Transforms><DigestMethod Algorithm="http://www.w3.org/2000/09/xmldsig#sha1"/><DigestValue>l0YwZQdn703YnGCEVKzXj+TVEnM=</DigestValue></Reference></SignedInfo><SignatureValue>OhLLMObhAVYTB1MvW/n6MRC6911GlyFyBcc0Pi4G14R3ZybolILCENmT6jVmJO5B
VSe4D3mZ8Z7lv/cuavlVDHRg7QYErTFc8o4xQ/8GsVy3EvEQYvelbGOxzY3lNPTo
wPuQtV7SrBsE31WSi6CavBlwt2jWrfBPKW4z60nGJtnjqtBGHmSrMZRnAHEVIcN5
AmgLy5PC0+6lhIldZ8FMsr5pbdO3DVtSqV6IHM3gqKUqR3Q5Iu4coXI7Qy/GF3uu
CIV2Dr3QjT+riwNGn3y1LgbGqxnL/CDY4vgXYfozWcuYvXPOktALJ1r7fqP2oZ9p
ytt//EPe2GgNU8SPL6H5Bg==</SignatureValue><KeyInfo><X509Data><X509Certificate>MIIDTDCCAjSgAwIBAgIUPx0dUYUDWMDajF/ySBLkCvwGw2EwDQYJKoZIhvcNAQEL
BQAwFjEUMBIGA1UEAwwLQUMgREUgVEVTVEUwHhcNMjQwMTAxMDAwMDAwWhcNMjcw
MTAxMDAwMDAwWjAsMSowKAYDVQQDDCFMT0pBIERFIFRFU1RFIExUREE6MTEyMjIz
MzMwMDAxODEwggEiMA0GCSqGSIb3DQEBAQUAA4IBDwAwggEKAoIBAQCYj/S8xD1C
20AZC6s6crrVQxWVdc2GBls3ve82wowtj6CIJFXl6jNqDi/Gu90p6DvGJcx1RMD9
blGsSqb2f6SKyfDY8idxDD5//frr5UMhGuMqZIwJ5JSIrMp/WxShCLA1A9ZC+M6Q
/+LsA7LyJNuEu0rfLZ43tO+rwoQDLwUhm6rAtabfn12zuN8Hith+4pnivQXjQD0V
fzFvMoruJojfQ5Urd6k+H2Sljofs7TzI233VCaCX/jesiB1hZS4yvgFM8PByhWOi
doT8peAEd/E0tcp2mptQzp9ZROaoXZvy5kQujUQ7TUkUCFrVUWy8XqIlr9aUeTtb
kx5A8/OSQTRfAgMBAAGjfDB6MDgGA1UdEQQxMC+BEmZpc2NhbEBleGFtcGxlLmNv
baAZBgVgTAEDA6AQBA4xMTIyMjMzMzAwMDE4MTAdBgNVHQ4EFgQUAbTwkhw1nIj5
ZA1HzZjKXAyD4GwwHwYDVR0jBBgwFoAUG2ZofMEViHoBSK8PHQahRwN8OscwDQYJ
KoZIhvcNAQELBQADggEBAHS3deS39Xqh0OVydGMTlKtp0+XcjpqAcXuXmFthHpOe
O1zhrOqQyuO6ROoPtjRS2HrVFJ0okWg0VnahUTBzj0EwCv5KvK9UWe+fLa/HB31I
60iFiwlIFVXUf4F2O8OjUrIAecIM68J88TJS/6JvaG3XXFtClJOZUXArZTLp2oRQ
cAaJG5xjwcHhfmE57DlwEOOG4PKEAhR8UAuwhQeptRC4dOUkg20phKmHI++REY6k
WkQTfwhd65HKs4DjRCq/oCEhnQXCnGWFvbGbqVl48/eQexXEfUJ34/9ESXTJHOYH
B0V6y0caa19TSSmtqmzNg3LSmdSQQYhjp33hW6MGHL0=
</X509Certificate></X509Data></KeyInfo></Signature></CTe><protCTe versao="4.00"><infProt><tpAmb>1</tpAmb><chCTe>35250311222333000181570010000000101482913040</chCTe><dhRecbto>2025-03-10T09:30:00-03:00</dhRecbto><nProt>135250000000001</nProt><digVal>l0YwZQdn703YnGCEVKzXj+TVEnM=</digVal><cStat>100</cStat><xMotivo>Autorizado</xMotivo></infProt></protCTe></cteProc>
