<?xml version="1.0" encoding="UTF-8"?>
<MDFe xmlns="http://www.portalfiscal.inf.br/mdfe"><infMDFe Id="MDFe35250311222333000181580010000000101482913043"><ide><cUF>35</cUF><cMDF>48291304</cMDF><natOp>Venda de produção</natOp><mod>58</mod><serie>1</serie><nMDF>10</nMDF><dhEmi>2025-03-10T09:30:00-03:00</dhEmi><tpEmis>1</tpEmis><cDV>3</cDV><tpAmb>1</tpAmb></ide><emit><CNPJ>11222333000181</CNPJ><xNome>Loja São João &amp; Filhos</xNome><enderEmit><UF>SP</UF></enderEmit></emit><infDoc><infNFe><chNFe>35250311222333000181550010000000101482913042</chNFe></infNFe></infDoc><tot><vCarga>1250.00</vCarga></tot></infMDFe><Signature xmlns="http://www.w3.org/2000/09/xmldsig#"><SignedInfo><CanonicalizationMethod Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/><SignatureMethod Algorithm="http://www.w3.org/2000/09/xmldsig#rsa-sha1"/><Reference URI="#MDFe35250311222333000181580010000000101482913043"><Transforms><Transform Algorithm="http://www.w3.org/2000/09/xmldsig#enveloped-signature"/><Transform Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/></Transforms><DigestMethod Algorithm="http://www.w3.org/2000/09/xmldsig#sha1"/><DigestValue>7pcneT6PoskaUnxd4vhPdZ/ZUrQ=</DigestValue></Reference></SignedInfo><SignatureValue>YflORJAMTQRKNRuRLmS1BO8QbZUkwgKqo98LrJM1aarPFOQQw2jLxuVUvVuedkue
LwuKGW24JHdiGGO+/b+SdOb36Ij9ryw9cET2Tcapvl9tG4mS7eMadP2Y4Sg5FGx/
uZb32nURhomArUggN+VKNBzSnGOzpsEAQA4MLF1vR01XxDaJkxkgX0wdPasCduV7
WETWJUBjjHhtuFSX5sLeVASrMj9BEQ3HppiDPaU5kArq4nNlsMgu+AY9Dksh2k6a
/JU28yUyaYVA/FZHD7q8ajZOH2PzoYR8+onBff2xFz9ZtgUGR/4vV88iP2J5Pwc5
6Cld6AoFNx+U8zXOEMMmRw==</SignatureValue><KeyInfo><X509Data><X509Certificate>MIIDTDCCAjSgAwIBAgIUPx0dUYUDWMDajF/ySBLkCvwGw2EwDQYJKoZIhvcNAQEL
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
</X509Certificate></X509Data></KeyInfo></Signature></MDFe>
