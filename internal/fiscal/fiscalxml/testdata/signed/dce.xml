<?xml version="1.0" encoding="UTF-8"?>
<DCe xmlns="http://www.portalfiscal.inf.br/dce"><infDCe Id="DCe35250311222333000181990010000000101204829138"><ide><cUF>35</cUF><cDC>482913</cDC><natOp>Venda de produção</natOp><mod>99</mod><serie>1</serie><nDC>10</nDC><dhEmi>2025-03-10T09:30:00-03:00</dhEmi><tpEmis>1</tpEmis><cDV>8</cDV><tpAmb>1</tpAmb></ide><emit><CNPJ>11222333000181</CNPJ><xNome>Loja São João &amp; Filhos</xNome><enderEmit><UF>SP</UF></enderEmit></emit><total><vDC>80.00</vDC></total></infDCe><Signature xmlns="http://www.w3.org/2000/09/xmldsig#"><SignedInfo><CanonicalizationMethod Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/><SignatureMethod Algorithm="http://www.w3.org/2000/09/xmldsig#rsa-sha1"/><Reference URI="#DCe35250311222333000181990010000000101204829138"><Transforms><Transform Algorithm="http://www.w3.org/2000/09/xmldsig#enveloped-signature"/><Transform Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/></Transforms><DigestMethod Algorithm="http://www.w3.org/2000/09/xmldsig#sha1"/><DigestValue>Ey9Dnj5eVgdlQ6xD4HjG1owxLlY=</DigestValue></Reference></SignedInfo><SignatureValue>MVkH1E3s+FrVBeJJ3Szkep1EdHeLzu8jLcFrPAzQ49yHnzG8WJSwTEX0z0Et6Cj5
t1S6+w7DFmwSlwI8w1QSAjWGdSq8HluBBwcmU53BKuadVdtzqaE3XXtJDyRujFOk
koFL7YbWgaCDb4mfoTPFUXpnWPFWTK9EJQFd5G2XeK/Hqt0/dmB8FA1Cv8ivFnvB
21dcN3doyBukXMwEQKnz0m6j7OUjtgsZOfyO4niGoIrhNKxamAQnBOyiqN5IaEgz
iQ9zD2s9HrfMtrdSdHLZupqSwnpofBl0HPmP14/DT9I5kd6od6ai7VMf3pDhGZ/I
S0ntMeUS4kt1EXAgHfi4kA==</SignatureValue><KeyInfo><X509Data><X509Certificate>MIIDTDCCAjSgAwIBAgIUPx0dUYUDWMDajF/ySBLkCvwGw2EwDQYJKoZIhvcNAQEL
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
</X509Certificate></X509Data></KeyInfo></Signature></DCe>
