<?xml version="1.0" encoding="UTF-8"?>
<NFe xmlns="http://www.portalfiscal.inf.br/nfe"><infNFe versao="4.00" Id="NFe35100311222333000181550010000000107482913044"><ide><cUF>35</cUF><cNF>748291304</cNF><natOp>Venda de produção</natOp><mod>55</mod><serie>1</serie><nNF>10</nNF><dEmi>2010-03-10</dEmi><tpEmis>1</tpEmis><cDV>4</cDV><tpAmb>1</tpAmb></ide><emit><CNPJ>11222333000181</CNPJ><xNome>Loja São João &amp; Filhos</xNome><enderEmit><UF>SP</UF></enderEmit></emit><dest><CNPJ>11444777000161</CNPJ><xNome>Compradora de Teste SA</xNome><enderDest><UF>RJ</UF></enderDest></dest><det nItem="1"><prod><cProd>A1</cProd><xProd>Café torrado</xProd><NCM>09012100</NCM><CFOP>6101</CFOP><uCom>KG</uCom><qCom>20.0000</qCom><vUnCom>62.5000</vUnCom><vProd>1250.00</vProd></prod></det><total><ICMSTot><vICMS>150.00</vICMS><vProd>1250.00</vProd><vFrete>0.00</vFrete><vNF>1250.00</vNF></ICMSTot></total><infAdic><infCpl>Pedido 7</infCpl></infAdic></infNFe><Signature xmlns="http://www.w3.org/2000/09/xmldsig#"><SignedInfo><CanonicalizationMethod Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/><SignatureMethod Algorithm="http://www.w3.org/2000/09/xmldsig#rsa-sha1"/><Reference URI="#NFe35100311222333000181550010000000107482913044"><Transforms><Transform Algorithm="http://www.w3.org/2000/09/xmldsig#enveloped-signature"/><Transform Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/></Transforms><DigestMethod Algorithm="http://www.w3.org/2000/09/xmldsig#sha1"/><DigestValue>ghRd+Ig9H0cN2VliJqGGiUIAcPA=</DigestValue></Reference></SignedInfo><SignatureValue>qUBNFH9Dnro3z4SMl9UVgC7OEb7nNd4suKci5xoX9FT11JAGk4dazbx+8CSHfTej
LlIpRO0qaeaKshxsxvylquiEs73JNlDN09QjgiCBwtENxqhas5YSwagIFhIySF1t
u1N8hRMFeHlB8nxMS/7uKw33RonOoFNKYzUe8Qk5dhE09Ewwp/D3CGA49CYBsL7t
MDb8bgsIrI0I71i0mwtvv6F7daGsn7SaHmnul5ruAE2y24KDXyPrrD9ivib0Xo4C
0YmMCjxUD9+Cv+4eR5nvzGn4P78pUwR6frkcWENbphS0EjMumRhfpjup1MxArTjH
fd0PclFNrVxkETPQ4QeTEA==</SignatureValue><KeyInfo><X509Data><X509Certificate>MIIDOjCCAiKgAwIBAgIC724wDQYJKoZIhvcNAQEFBQAwFjEUMBIGA1UEAwwLQUMg
REUgVEVTVEUwHhcNMDkwMTAxMDAwMDAwWhcNNDUwMTAxMDAwMDAwWjAsMSowKAYD
VQQDDCFMT0pBIERFIFRFU1RFIExUREE6MTEyMjIzMzMwMDAxODEwggEiMA0GCSqG
SIb3DQEBAQUAA4IBDwAwggEKAoIBAQCw10NRBoJ6Jj95z8InuvEC5WplLmMcmChi
29Uue0tc/gZOvjWBkXmX3dXB2bPpBm+hYQTdxLFRrpzjRlArisFnx+RwUTW36r10
rysE3ZZJotmRy+qwzmU3KNMQybIDNXDBZrM//Fx3uR8ZEinwCO68syn+RrIL5/SI
dsji+MNGxasibbepGV1DOux+HzSMmO6Y8nt1216BSbCOKTfVHVHOrLr98KM9qxz2
LM3Eh6vqwvUMsJ4EhlulDr+CZeLJJ1sW1rJmCqOMsrlE8VTAc4rksUTWAW0X9Qmx
E3XNwyqfeQX/VbWleDC2/EQethOQt7VyWFV/SW3akK3jioqzrYSBAgMBAAGjfDB6
MDgGA1UdEQQxMC+BEmZpc2NhbEBleGFtcGxlLmNvbaAZBgVgTAEDA6AQBA4xMTIy
MjMzMzAwMDE4MTAdBgNVHQ4EFgQUnU5i2Lx64/izI7h9L2BWtqyI8XswHwYDVR0j
BBgwFoAUZgcJQbNbt0zismfuIZYF5p/fs1QwDQYJKoZIhvcNAQEFBQADggEBAAoJ
fIygV1buXsJCtmDHtR3crYvQogiRNpkGTWIgUPOwAZFh7p++gGg4IDL8+ik+fXyl
T//HeuyOVAp9von50xooOAD4HltjTJX5WdBzSRoiykqTF2Xe5/Clc90t0a6cddGR
CqJQ2DFS2FYpi3+5dfXLOnb+D4gQP9BVMP8g6f0FBPM9xWJQApuWCMpBw2ZvEqXO
QDvBPEvZeP1CCkiqspowm+gQSQnw0DX8gwYCpdCC6Qkkr3cfE7/qb1I6j76DCHV3
knAZQuCLtruaII7ZxnYGYeq9YFFxaPr1/00lbTKgTif0E9qL/rUd34qhZ5nT6L5F
2DhY4IL+iEy4AxtustQ=
</X509Certificate></X509Data></KeyInfo></Signature></NFe>
