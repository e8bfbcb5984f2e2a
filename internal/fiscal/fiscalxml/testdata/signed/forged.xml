<?xml version="1.0" encoding="UTF-8"?>
<NFe xmlns="http://www.portalfiscal.inf.br/nfe"><infNFe versao="4.00" Id="NFe35250311222333000181550010000000101482913042"><ide><cUF>35</cUF><cNF>48291304</cNF><natOp>Venda de produção</natOp><mod>55</mod><serie>1</serie><nNF>10</nNF><dhEmi>2025-03-10T09:30:00-03:00</dhEmi><tpEmis>1</tpEmis><cDV>2</cDV><tpAmb>1</tpAmb></ide><emit><CNPJ>11222333000181</CNPJ><xNome>Loja São João &amp; Filhos</xNome><enderEmit><UF>SP</UF></enderEmit></emit><dest><CNPJ>11444777000161</CNPJ><xNome>Compradora de Teste SA</xNome><enderDest><UF>RJ</UF></enderDest></dest><det nItem="1"><prod><cProd>A1</cProd><xProd>Café torrado</xProd><NCM>09012100</NCM><CFOP>6101</CFOP><uCom>KG</uCom><qCom>20.0000</qCom><vUnCom>62.5000</vUnCom><vProd>1250.00</vProd></prod></det><total><ICMSTot><vICMS>150.00</vICMS><vProd>1250.00</vProd><vFrete>0.00</vFrete><vNF>1250.00</vNF></ICMSTot></total><infAdic><infCpl>Pedido 7</infCpl></infAdic></infNFe><Signature xmlns="http://www.w3.org/2000/09/xmldsig#"><SignedInfo><CanonicalizationMethod Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/><SignatureMethod Algorithm="http://www.w3.org/2000/09/xmldsig#rsa-sha1"/><Reference URI="#NFe35250311222333000181550010000000101482913042"><Transforms><Transform Algorithm="http://www.w3.org/2000/09/xmldsig#enveloped-signature"/><Transform Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/></Transforms><DigestMethod Algorithm="http://www.w3.org/2000/09/xmldsig#sha1"/><DigestValue>17cmTJ2zbk0yQ8nXwZ0yOSfr2FE=</DigestValue></Reference></SignedInfo><SignatureValue>UgcTpzNOSMZ4ytvQzk0DOIhEcF1Ce12SQq5q+VR8vL3iH6/OSmrOuA0WDXU/Qqt7
diQkzIpftWoxmPy2IgqF2JhG5/f0QW7qDW53DG7ec+EUAjmMNcYHaT2rrdkR/Y0i
QoU6r0iVBAhzlARbEO1eOF/udDn4TccxoJKSnym/MugH7R9R+M/JwelyCc8EjkF/
if10fahoed6cDStRdtgWpy5uBkwerd0ALMFwtYpQsUxSQWqeLsbfhtIqxIqetAG8
Z8Q8OQp0d0vyu8U9EgsxLwB2p1R8jJf3hqJdHa6zVyQtHob7kveNL2P8IGhXbBAK
r1odxvuOYpub25lS3a7BPw==</SignatureValue><KeyInfo><X509Data><X509Certificate>MIIDTDCCAjSgAwIBAgIUMn8yOb8maGd2sCtYnKnVP/+tyEEwDQYJKoZIhvcNAQEL
BQAwFjEUMBIGA1UEAwwLQUMgREUgVEVTVEUwHhcNMjQwMTAxMDAwMDAwWhcNMjcw
MTAxMDAwMDAwWjAsMSowKAYDVQQDDCFMT0pBIERFIFRFU1RFIExUREE6MTEyMjIz
MzMwMDAxODEwggEiMA0GCSqGSIb3DQEBAQUAA4IBDwAwggEKAoIBAQDUTtCFKGJO
g/jXVxp3U7JKQgF4PdSk6BmtJTt7iN0t6wjblXRaq4SR5SjTPjCM9zbcYyEPScYA
gtN3+tJAxMdxSg5uFPtWxEnR3Aq6LwMuojshHoebXxkMOJvAdyaVi1edaUnvLPbZ
8fWvmzeVYaYr7+UjyS8nPmgEXU/e3q3m7DCGx6vQJrzJMa5WEv7PMMMS6oxxfwnP
fia1M5GfiTJ+E99ixqL+s2qBY9ahVIOmtJftGG6Z/v39aPvDwbIS7039JwrTdGX2
NdXgad0xsEuPARQ43eD9rfAeuh4pmLo48TmPIYbcsgP0tUS8EkXJnx/8vEe/0mv9
htQwHDG2ZI59AgMBAAGjfDB6MDgGA1UdEQQxMC+BEmZpc2NhbEBleGFtcGxlLmNv
baAZBgVgTAEDA6AQBA4xMTIyMjMzMzAwMDE4MTAdBgNVHQ4EFgQUwkpMyEqyTc/f
X0CHL05cwNGJ4Z8wHwYDVR0jBBgwFoAUaolIS4vY2MHTsEcvXuN886neEfUwDQYJ
KoZIhvcNAQELBQADggEBADjczmiwx5G8WghRnxpMMwROjquZ0EVb4KkhJI2HKhQn
z8+gydItVWQ4XcKyYH/MqDhIUgWd+NezH6w4PfVBXBaCxZWu+ke9UR7qfFSr4O5h
UxaziiThLL4JqFNZ2z0hP5wysJOZRyQqkSZ2+ReNpsjARsbFbFIei/GI+WGFC6jK
hIS1BFyaN2byf7/2mEefu9TTUzNAAg9szIbzTRgk0zSvHNsMXeW+k/AtVlhRvtsU
wQoxGurxk9WCDe2st7f3b9ZehRwxe190RpJ7hrfbk5U+8A9uP9v8ybohRQusf9yd
wtN4PjV/jUwTnxClACxNvwLzpxnZ36dwOwXccQ2EUlw=
</X509Certificate></X509Data></KeyInfo></Signature></NFe>
