<?xml version="1.0" encoding="UTF-8"?>
<ProcInutNFe xmlns="http://www.portalfiscal.inf.br/nfe"><inutNFe><infInut Id="ID35251122233300018155001000000020000000025"><tpAmb>1</tpAmb><cUF>35</cUF><ano>25</ano><CNPJ>11222333000181</CNPJ><mod>55</mod><serie>1</serie><nNFIni>20</nNFIni><nNFFin>25</nNFFin><xJust>Numeração pulada por engano</xJust></infInut><Signature xmlns="http://www.w3.org/2000/09/xmldsig#"><SignedInfo><CanonicalizationMethod Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/><SignatureMethod Algorithm="http://www.w3.org/2000/09/xmldsig#rsa-sha1"/><Reference URI="#ID35251122233300018155001000000020000000025"><Transforms><Transform Algorithm="http://www.w3.org/2000/09/xmldsig#enveloped-signature"/><Transform Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/></Transforms><DigestMethod Algorithm="http://www.w3.org/2000/09/xmldsig#sha1"/><DigestValue>foGymmADKeL2DwrkKONfOdZCCDg=</DigestValue></Reference></SignedInfo><SignatureValue>DTBUfEu44dds+Z8ULL8u+tv2aQ045cWpdUR9A04w4S6lNytBXc76CMXNpQtoiDKG
+68Omf5Cpn8dESEYPOnJPyhcZRv7k9qFG1f1nrwq9nwH6mTubwCj8SiQOharMddS
qYr5zyCFf/25O2bnN1NlPKZ3IJs/oG/8o6yejaBOihJnQtAQZVM2LcwUQqKGQp/5
AF/9vr+ougLlTB20Vt//GGGi/h+DMagBzJFh0rTrDYpGUE80b/ae53FyNhQ64M6o
YwTC+sPk0TQ01bEuZqAGPFqH5hR03KnboNUwtCXcl8glvHXGouX6d/HPcNKKuGpH
TT5grIsxefrAgCNDoLX1kw==</SignatureValue><KeyInfo><X509Data><X509Certificate>MIIDTDCCAjSgAwIBAgIUPx0dUYUDWMDajF/ySBLkCvwGw2EwDQYJKoZIhvcNAQEL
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
</X509Certificate></X509Data></KeyInfo></Signature></inutNFe><retInutNFe><infInut><tpAmb>1</tpAmb><cStat>102</cStat><cUF>35</cUF><ano>25</ano><CNPJ>11222333000181</CNPJ><mod>55</mod><serie>1</serie><nNFIni>20</nNFIni><nNFFin>25</nNFFin><dhRecbto>2025-03-10T09:30:00-03:00</dhRecbto></infInut></retInutNFe></ProcInutNFe>
