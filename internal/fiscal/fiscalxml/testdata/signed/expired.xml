<?xml version="1.0" encoding="UTF-8"?>
<NFe xmlns="http://www.portalfiscal.inf.br/nfe"><infNFe versao="4.00" Id="NFe35250311222333000181550010000000101482913042"><ide><cUF>35</cUF><cNF>48291304</cNF><natOp>Venda de produção</natOp><mod>55</mod><serie>1</serie><nNF>10</nNF><dhEmi>2025-03-10T09:30:00-03:00</dhEmi><tpEmis>1</tpEmis><cDV>2</cDV><tpAmb>1</tpAmb></ide><emit><CNPJ>11222333000181</CNPJ><xNome>Loja São João &amp; Filhos</xNome><enderEmit><UF>SP</UF></enderEmit></emit><dest><CNPJ>11444777000161</CNPJ><xNome>Compradora de Teste SA</xNome><enderDest><UF>RJ</UF></enderDest></dest><det nItem="1"><prod><cProd>A1</cProd><xProd>Café torrado</xProd><NCM>09012100</NCM><CFOP>6101</CFOP><uCom>KG</uCom><qCom>20.0000</qCom><vUnCom>62.5000</vUnCom><vProd>1250.00</vProd></prod></det><total><ICMSTot><vICMS>150.00</vICMS><vProd>1250.00</vProd><vFrete>0.00</vFrete><vNF>1250.00</vNF></ICMSTot></total><infAdic><infCpl>Pedido 7</infCpl></infAdic></infNFe><Signature xmlns="http://www.w3.org/2000/09/xmldsig#"><SignedInfo><CanonicalizationMethod Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/><SignatureMethod Algorithm="http://www.w3.org/2000/09/xmldsig#rsa-sha1"/><Reference URI="#NFe35250311222333000181550010000000101482913042"><Transforms><Transform Algorithm="http://www.w3.org/2000/09/xmldsig#enveloped-signature"/><Transform Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/></Transforms><DigestMethod Algorithm="http://www.w3.org/2000/09/xmldsig#sha1"/><DigestValue>17cmTJ2zbk0yQ8nXwZ0yOSfr2FE=</DigestValue></Reference></SignedInfo><SignatureValue>shPJBcxl2nJYWa+Iv061K+Dg/rzy/rz1aHrGUEaIi5yfxCLR19A+ufuRJuUvB3e8
DvKrUb59zD/X83f+rxY3Imdanxmq/vSNdDFbKPYcvj9+WJTGHZ2DwLIwTq+cA7j7
uWdArSMCgqG25at38ja0loh1OsgbtGxTMSgaVcg1H1GJDKzI+JLzSnykmt2Cc5NF
lQELiRd43OTq+un9RAH5op6cwL+d8aeLinAxvCI8P7/bkM3MPKKXyVRzVaLNE2RC
HSNkjhNs6BRwkPrUjIx5AO02eSimSaLVqJ4O7oz/6nl299db505X0EXwoXXK5O2T
ThtEzcuCBriez4aiEwcvcQ==</SignatureValue><KeyInfo><X509Data><X509Certificate>MIIDTDCCAjSgAwIBAgIUVTdccAnIVQuS4dFfH5Qo4alMUDAwDQYJKoZIhvcNAQEL
BQAwFjEUMBIGA1UEAwwLQUMgREUgVEVTVEUwHhcNMjAwMTAxMDAwMDAwWhcNMjEw
MTAxMDAwMDAwWjAsMSowKAYDVQQDDCFMT0pBIERFIFRFU1RFIExUREE6MTEyMjIz
MzMwMDAxODEwggEiMA0GCSqGSIb3DQEBAQUAA4IBDwAwggEKAoIBAQDDjjTTRZh/
JbLuAbtjftEwDRHh9zfHWwC/IPNUvaFXPlB3ARoKcmXDvj3gjElPNbJoJ+9OHKOm
psLOIfp9QqW0X9blOubSRki9hxWfLsGkVqahy4CShf38Omnu+B+EYea3WSHcH+Ix
Qbyx1JtfCd/wRbFVYFX/0KYuETwm8aWnjHhBQsl3cNhxjA2/2IpPQFZu+X2ib6jT
qi5s7dn9AOtlaDkW5pEj+6PxlQAuxhrHDWjf1S/fu9KIzgt/rKzDei5v5UCB9uqC
VX2mHgFzorPo8vfPdQdAyZ1BveMHLgvsbnV3m90NsB/2LUf7HgDn93DaGa1/jnVM
6eeSd3IwTXJJAgMBAAGjfDB6MDgGA1UdEQQxMC+BEmZpc2NhbEBleGFtcGxlLmNv
baAZBgVgTAEDA6AQBA4xMTIyMjMzMzAwMDE4MTAdBgNVHQ4EFgQUUj4DBkXX+/is
uBvsEaytAN4z8O8wHwYDVR0jBBgwFoAUG2ZofMEViHoBSK8PHQahRwN8OscwDQYJ
KoZIhvcNAQELBQADggEBAHqfP2vlUrQLRWhdVlvNDy91SAQzGCuweCXfF6K6C2cK
Z0GX6EobbcfZKBVZ65ulCKRMfx2wOpSxDeUOp/FNEC2oRGL3pRXhaa/ysYXxb9Nz
m/79Ycls4SOuORwKYQOFI9iJSyl3hP963RUPwd//P6BwiL2f931YRKmhGrH2AimJ
e8YC9HZvIFwR44ThSCsQWdKjt/cqUpkAufSKSg5HIGJE4w4cZYdZ+oNodCdBNQR0
TSdrWNbShRNK7s9RpEtPbaqWFwYCPd2mLxlTkIZUgMyoFDOp5L7tITXIBrVGx7UX
4+RUIp29kXZtFxb8lMHunGAidSwZxvZIwcqoOibYhHs=
</X509Certificate></X509Data></KeyInfo></Signature></NFe>
