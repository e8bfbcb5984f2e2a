<?xml version="1.0" encoding="UTF-8"?>
<NFe xmlns="http://www.portalfiscal.inf.br/nfe"><infNFe versao="4.00" Id="NFe35250311222333000181550010000000101482913042"><ide><cUF>35</cUF><cNF>48291304</cNF><natOp>Venda de produção</natOp><mod>55</mod><serie>1</serie><nNF>10</nNF><dhEmi>2025-03-10T09:30:00-03:00</dhEmi><tpEmis>1</tpEmis><cDV>2</cDV><tpAmb>1</tpAmb></ide><emit><CNPJ>11222333000181</CNPJ><xNome>Loja São João &amp; Filhos</xNome><enderEmit><UF>SP</UF></enderEmit></emit><dest><CNPJ>11444777000161</CNPJ><xNome>Compradora de Teste SA</xNome><enderDest><UF>RJ</UF></enderDest></dest><det nItem="1"><prod><cProd>A1</cProd><xProd>Café torrado</xProd><NCM>09012100</NCM><CFOP>6101</CFOP><uCom>KG</uCom><qCom>20.0000</qCom><vUnCom>62.5000</vUnCom><vProd>1250.00</vProd></prod></det><total><ICMSTot><vICMS>150.00</vICMS><vProd>1250.00</vProd><vFrete>0.00</vFrete><vNF>1250.00</vNF></ICMSTot></total><infAdic><infCpl>Pedido 7</infCpl></infAdic></infNFe><Signature xmlns="http://www.w3.org/2000/09/xmldsig#"><SignedInfo><CanonicalizationMethod Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/><SignatureMethod Algorithm="http://www.w3.org/2000/09/xmldsig#rsa-sha1"/><Reference URI="#NFe35250311222333000181550010000000101482913042"><Transforms><Transform Algorithm="http://www.w3.org/2000/09/xmldsig#enveloped-signature"/><Transform Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/></Transforms><DigestMethod Algorithm="http://www.w3.org/2000/09/xmldsig#sha1"/><DigestValue>17cmTJ2zbk0yQ8nXwZ0yOSfr2FE=</DigestValue></Reference></SignedInfo><SignatureValue>GROyB0sn+O3AL8jWs2Bwl8vW345wskI5RKpv+mOwg2KkgyrPsPhBLV1d/Gpo5y2R
YuvRxSHgnjFKw64O/omYnAUc6SK9GHTXZdvxwqZkLDneNktn7ev8njfeHmF9dGbq
PmqfRkzJFlRfRqJwSRCOVWQnR0bgloCbkKHAKQHaYr4wH1Au9lzljr5sgCv6DshO
is5mIpaCBKLwlyvZx8e1WsoYQCR16qO5K+izsFCZLccbcpApm/BQQ3eqPI6xJAmz
YZHy3C+YNcmRI7bvdoWJyftbZxeThvajWgn9qbQPanbGGZH7IyX9dss6y78PrvYc
tLpvQ2OOy3rSF6MASZRaIw==</SignatureValue><KeyInfo><X509Data><X509Certificate>MIIDZjCCAk6gAwIBAgIULDoKWS0mYm4jA9TWn/veuh+KfOUwDQYJKoZIhvcNAQEL
BQAwMDEuMCwGA1UEAwwlQ09NUFJBRE9SQSBERSBURVNURSBTQToxMTQ0NDc3NzAw
MDE2MTAeFw0yNDAxMDEwMDAwMDBaFw0yNzAxMDEwMDAwMDBaMCwxKjAoBgNVBAMM
IUxPSkEgREUgVEVTVEUgTFREQToxMTIyMjMzMzAwMDE4MTCCASIwDQYJKoZIhvcN
AQEBBQADggEPADCCAQoCggEBAK4Unp1KPRht40CaoiOqclnLk1nypJhDSALPmwqT
4pgcssVugj9bGwSjVoGuX0XMvGo8DRDOipYsXZwmkKVXao/EujpwGmywbJ6dCDbS
531AfLJZdVGwdBQoPx9RHGANd9ghy6Mf1oF2UvH0DdVv6C1U4XHcfoyeJi3iOcNk
LO38sXJdHi/L32lfmTciiSRU0B10ZhVS//54Bugt8Ce6SwJ15Swvy9O+UQBv4fFq
7gdX2rgG24XS9KLm+z9oYZFM/Mj2JqkYc5N0t5bOy3ZgaOk1KRc8qZMuorTXWjeb
1ztoWaHlDdCciSQd8jks3BhcqqGTKVGIASf1YbLMSKcLxHMCAwEAAaN8MHowOAYD
VR0RBDEwL4ESZmlzY2FsQGV4YW1wbGUuY29toBkGBWBMAQMDoBAEDjExMjIyMzMz
MDAwMTgxMB0GA1UdDgQWBBSmYK+fNhf4Sb6LRu/7131XxFtWwzAfBgNVHSMEGDAW
gBTjIRuDm5Q0emIR2+aI22zcqAxQQDANBgkqhkiG9w0BAQsFAAOCAQEAgRj6bgWA
ZFbYybAtsP6z8HWiF4JaQXpGk9jN9JS2/DiWcJEKXJ5h0w85zVZEKjRQ5Lm8a8gI
Ym9XVUr+KcDau5MY2B+/ar5Peokwj/YpNo3UfEN1CvyupJLF3TytYWxh4nm+YYqL
kTy3RbfpitEFpVLyPkTQ02FDmZcYGy2BDRRZC7m96PTfM7VfMc+Xtgi2wozf6mzM
Lx4Nt2VbUK33FzMBw3Lg43wa7FquVRRZB76EHeFyPH1azeaEIVCPFSKfQqVwg+Q5
gebus2pMMXjNPalprFMw2TBMxAlyVa/jHni9cbU4D06lnr9Y0PpYAcAhylXbFZTe
tjqq6ds0uy8y2w==
</X509Certificate></X509Data></KeyInfo></Signature></NFe>
