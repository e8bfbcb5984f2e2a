<?xml version="1.0" encoding="UTF-8"?>
<NFe xmlns="http://www.portalfiscal.inf.br/nfe"><infNFe versao="4.00" Id="NFe35250311444777000161550010000000101482913042"><ide><cUF>35</cUF><cNF>48291304</cNF><natOp>Venda de produção</natOp><mod>55</mod><serie>1</serie><nNF>10</nNF><dhEmi>2025-03-10T09:30:00-03:00</dhEmi><tpEmis>1</tpEmis><cDV>2</cDV><tpAmb>1</tpAmb></ide><emit><CNPJ>11222333000181</CNPJ><xNome>Loja São João &amp; Filhos</xNome><enderEmit><UF>SP</UF></enderEmit></emit><dest><CNPJ>11444777000161</CNPJ><xNome>Compradora de Teste SA</xNome><enderDest><UF>RJ</UF></enderDest></dest><det nItem="1"><prod><cProd>A1</cProd><xProd>Café torrado</xProd><NCM>09012100</NCM><CFOP>6101</CFOP><uCom>KG</uCom><qCom>20.0000</qCom><vUnCom>62.5000</vUnCom><vProd>1250.00</vProd></prod></det><total><ICMSTot><vICMS>150.00</vICMS><vProd>1250.00</vProd><vFrete>0.00</vFrete><vNF>1250.00</vNF></ICMSTot></total><infAdic><infCpl>Pedido 7</infCpl></infAdic></infNFe><Signature xmlns="http://www.w3.org/2000/09/xmldsig#"><SignedInfo><CanonicalizationMethod Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/><SignatureMethod Algorithm="http://www.w3.org/2000/09/xmldsig#rsa-sha1"/><Reference URI="#NFe35250311444777000161550010000000101482913042"><Transforms><Transform Algorithm="http://www.w3.org/2000/09/xmldsig#enveloped-signature"/><Transform Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/></Transforms><DigestMethod Algorithm="http://www.w3.org/2000/09/xmldsig#sha1"/><DigestValue>6xsCBnyKlMqkULbciAogQkR1EN0=</DigestValue></Reference></SignedInfo><SignatureValue>CecmJD1oyncofXEwqpwmP7mBtF414fqt/piS7YEku3m1vPVjKKFPtWQob6cP+VDR
OI25wk4pyu4iae5EQ9H7Bb3ZOvIqkHaV8IA8QElNfLPf8nyflZRo36oUwhp79KtR
Zset/Be9H1anDKRwT2a7m1FVUgNB2azavJz9HfZIkMcogXZ77aqsrZK/I8S/MAw+
xE5rUZ4/h41OsUpew2iuGK/L11NznFW7s9/S5h2gJSHOY4gqlTRcwNUUlO5aR1xi
SRGnu5xIeIeIj841L/KxQrxVS/MW3XEfiQH7AFlZCr/5eDuK9TZNQklul6cWIgej
kWztykNFzPme4IaXwplfXw==</SignatureValue><KeyInfo><X509Data><X509Certificate>MIIDTDCCAjSgAwIBAgIUPx0dUYUDWMDajF/ySBLkCvwGw2EwDQYJKoZIhvcNAQEL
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
</X509Certificate></X509Data></KeyInfo></Signature></NFe>
