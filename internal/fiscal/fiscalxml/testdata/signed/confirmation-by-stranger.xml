<?xml version="1.0" encoding="UTF-8"?>
<procEventoNFe xmlns="http://www.portalfiscal.inf.br/nfe"><evento><infEvento Id="ID2102003525031122233300018155001000000010148291304201"><tpAmb>1</tpAmb><CNPJ>11444777000161</CNPJ><chNFe>35250311222333000181550010000000101482913042</chNFe><tpEvento>210200</tpEvento><nSeqEvento>1</nSeqEvento><dhEvento>2025-03-10T09:30:00-03:00</dhEvento><detEvento><descEvento>Evento de teste</descEvento><xJust>Pedido desfeito pelo cliente</xJust></detEvento></infEvento><Signature xmlns="http://www.w3.org/2000/09/xmldsig#"><SignedInfo><CanonicalizationMethod Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/><SignatureMethod Algorithm="http://www.w3.org/2000/09/xmldsig#rsa-sha1"/><Reference URI="#ID2102003525031122233300018155001000000010148291304201"><Transforms><Transform Algorithm="http://www.w3.org/2000/09/xmldsig#enveloped-signature"/><Transform Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/></Transforms><DigestMethod Algorithm="http://www.w3.org/2000/09/xmldsig#sha1"/><DigestValue>eBVhktnxT3y2x+yiTed/34ePkk0=</DigestValue></Reference></SignedInfo><SignatureValue>RtndK7mll1SHwLyyJTsdop+cLfkkBLq8qQLZqwTmSV/FrktfwVZ+4N8cwBf6RaZL
2GdQMdjGUnQZm//iniJnL6mzRj5/eeo3XszCA4V9ylU8bWVLT+FPs1h3mwafrho5
+8X4v1vkvrx1Ej4bRFwfHjgdTg1bR3Jl4cXGT6BMpA+APAAdVvFmpwxbLGncT3hb
qxPlJEYUM5WawACHeWujLqwEEAQ/hG8w00mmIGqBz0PPoccw7uRawySuPFVecoTP
kWI/zlC3qOa/lcL1L+OWLXQLnmo0pH0MrX1xnah28FBemofXouFb6f2jXQhTOruN
AnZDUU1xIGUS64xo+sKB9Q==</SignatureValue><KeyInfo><X509Data><X509Certificate>MIIDTDCCAjSgAwIBAgIUPx0dUYUDWMDajF/ySBLkCvwGw2EwDQYJKoZIhvcNAQEL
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
</X509Certificate></X509Data></KeyInfo></Signature></evento><retEvento><infEvento><tpAmb>1</tpAmb><cStat>135</cStat><chNFe>35250311222333000181550010000000101482913042</chNFe><tpEvento>210200</tpEvento><nSeqEvento>1</nSeqEvento><dhRegEvento>2025-03-10T09:30:00-03:00</dhRegEvento><nProt>135250000000002</nProt></infEvento></retEvento></procEventoNFe>
