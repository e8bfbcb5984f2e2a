<?xml version="1.0" encoding="UTF-8"?>
<NFe xmlns="http://www.portalfiscal.inf.br/nfe"><infNFe versao="4.00" Id="NFe35250311222333000181550010000000101482913042"><ide><cUF>35</cUF><cNF>48291304</cNF><natOp>Venda de produção</natOp><mod>55</mod><serie>1</serie><nNF>10</nNF><dhEmi>2025-03-10T09:30:00-03:00</dhEmi><tpEmis>1</tpEmis><cDV>2</cDV><tpAmb>1</tpAmb></ide><emit><CNPJ>11222333000181</CNPJ><xNome>Loja São João &amp; Filhos</xNome><enderEmit><UF>SP</UF></enderEmit></emit><dest><CNPJ>11444777000161</CNPJ><xNome>Compradora de Teste SA</xNome><enderDest><UF>RJ</UF></enderDest></dest><det nItem="1"><prod><cProd>A1</cProd><xProd>Café torrado</xProd><NCM>09012100</NCM><CFOP>6101</CFOP><uCom>KG</uCom><qCom>20.0000</qCom><vUnCom>62.5000</vUnCom><vProd>1250.00</vProd></prod></det><total><ICMSTot><vICMS>150.00</vICMS><vProd>1250.00</vProd><vFrete>0.00</vFrete><vNF>1250.00</vNF></ICMSTot></total><infAdic><infCpl>Pedido 7</infCpl></infAdic></infNFe><Signature xmlns="http://www.w3.org/2000/09/xmldsig#"><SignedInfo><CanonicalizationMethod Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/><SignatureMethod Algorithm="http://www.w3.org/2000/09/xmldsig#rsa-sha1"/><Reference URI="#NFe35250311222333000181550010000000101482913042"><Transforms><Transform Algorithm="http://www.w3.org/2000/09/xmldsig#enveloped-signature"/><Transform Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/></Transforms><DigestMethod Algorithm="http://www.w3.org/2000/09/xmldsig#sha1"/><DigestValue>17cmTJ2zbk0yQ8nXwZ0yOSfr2FE=</DigestValue></Reference></SignedInfo><SignatureValue>LU3NMvOZw0zZZxWBh7/GmoQIzx/NORHPmKjjGPevvieItsFqMGNGNhGJNSTVzhmm
Ua9H7NBT487+K1XNgB0QF7xsR+n1fowykujy+ZbTSludR4+bpu5plj6N4dnLDXSx
By731OgWR6+BUamn7C2NLMwYhvGoSjA0mlcY5zSFNi+i0roVSAhG0uwXUGFt2cw7
eF33Wt8ioXBoIZbCFIuAfrpEGduADBZnaAiskihS/vnUyd8Rt+F7Jh4tQX+5jKwV
MSN5Z4zBNtPotSVy9a2yH6kw9Qy/jd6PR/9dlPcVjWBdNDn5w4gI/ATrCEL+Z3a6
FIucRC97nI6mAt37hlu5og==</SignatureValue><KeyInfo><X509Data><X509Certificate>MIIDWDCCAkCgAwIBAgIUQzZMsAAmgcB2IaOJC6WE4Onl/YowDQYJKoZIhvcNAQEL
BQAwFjEUMBIGA1UEAwwLQUMgREUgVEVTVEUwHhcNMjQwMTAxMDAwMDAwWhcNMjcw
MTAxMDAwMDAwWjA4MTYwNAYDVQQDDC1TRUNSRVRBUklBIERBIEZBWkVOREEgREUg
VEVTVEU6NDU5OTc0MTgwMDAxNTMwggEiMA0GCSqGSIb3DQEBAQUAA4IBDwAwggEK
AoIBAQC7rF6vKZuY75vMnCeY7vVMexTfwTIyc55r6oz/XOksF7+y4XfFZei1cUhM
JDyh81z6CsF83KEH7NHOneKIofZIGdfoK1jwtJuZNCjJZJcMPprJNKyDHNwgjSLj
qZvBQdFeFewebylwiT35IOH9nxh8PpggQRLq0COcpi6F4lPQlM180A90CDt9Yd9q
6yGYEjUpnpKi5Su/QobeNOhnNyG7+XA1+/MNujeYop091nxrSLAudhoKhxX6+/uO
9YPK/fZca/Wkei90kQvK0o70T/lqOVjWGnt8Rvs4oawLFpdKDx0+zVAZLTmwQlbU
1dRs0bNWeXZnYLvDThPAilQ5Soj5AgMBAAGjfDB6MDgGA1UdEQQxMC+BEmZpc2Nh
bEBleGFtcGxlLmNvbaAZBgVgTAEDA6AQBA40NTk5NzQxODAwMDE1MzAdBgNVHQ4E
FgQU5frxicAArn7Ct+Kz9tLcVvo2z5IwHwYDVR0jBBgwFoAUG2ZofMEViHoBSK8P
HQahRwN8OscwDQYJKoZIhvcNAQELBQADggEBAGUv3Aupt4tw06Cke7xnGYeXAOB3
Ct/Wix4TXAWfhjhFSSYl7ozLhnESyvdFqf4SCsGpTomakqj3IjIfDCnPRu51mI20
O0lFMIgWZCHSr+QomQhJX2LJYZZD+42+8zwteF9TVw02/ADHSe9Jtxl1Dq7Azjsl
fBdwqyJYeCQvf2NCPq1lAiPyBfLC/5KZvrjLbmbsjgBrpE4XLl79yh1lQXaC6kBr
TO6Mzlm03YENXGiUYg1506MBvy0zC6B5DsWoJfDrQkUwxq80EbCb741YWSTYV6r2
0owG42F0i3ykziovplrlRiMMjG6CfZ4/j3bOw4rCqtwYuKG+tZcbRdSKrBE=
</X509Certificate></X509Data></KeyInfo></Signature></NFe>
