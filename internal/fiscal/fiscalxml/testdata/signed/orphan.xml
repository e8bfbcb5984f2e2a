<?xml version="1.0" encoding="UTF-8"?>
<NFe xmlns="http://www.portalfiscal.inf.br/nfe"><infNFe versao="4.00" Id="NFe35250311222333000181550010000000101482913042"><ide><cUF>35</cUF><cNF>48291304</cNF><natOp>Venda de produção</natOp><mod>55</mod><serie>1</serie><nNF>10</nNF><dhEmi>2025-03-10T09:30:00-03:00</dhEmi><tpEmis>1</tpEmis><cDV>2</cDV><tpAmb>1</tpAmb></ide><emit><CNPJ>11222333000181</CNPJ><xNome>Loja São João &amp; Filhos</xNome><enderEmit><UF>SP</UF></enderEmit></emit><dest><CNPJ>11444777000161</CNPJ><xNome>Compradora de Teste SA</xNome><enderDest><UF>RJ</UF></enderDest></dest><det nItem="1"><prod><cProd>A1</cProd><xProd>Café torrado</xProd><NCM>09012100</NCM><CFOP>6101</CFOP><uCom>KG</uCom><qCom>20.0000</qCom><vUnCom>62.5000</vUnCom><vProd>1250.00</vProd></prod></det><total><ICMSTot><vICMS>150.00</vICMS><vProd>1250.00</vProd><vFrete>0.00</vFrete><vNF>1250.00</vNF></ICMSTot></total><infAdic><infCpl>Pedido 7</infCpl></infAdic></infNFe><Signature xmlns="http://www.w3.org/2000/09/xmldsig#"><SignedInfo><CanonicalizationMethod Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/><SignatureMethod Algorithm="http://www.w3.org/2000/09/xmldsig#rsa-sha1"/><Reference URI="#NFe35250311222333000181550010000000101482913042"><Transforms><Transform Algorithm="http://www.w3.org/2000/09/xmldsig#enveloped-signature"/><Transform Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/></Transforms><DigestMethod Algorithm="http://www.w3.org/2000/09/xmldsig#sha1"/><DigestValue>17cmTJ2zbk0yQ8nXwZ0yOSfr2FE=</DigestValue></Reference></SignedInfo><SignatureValue>bFpouMSZsKjmL+A0x1jJexfgNPA/+aI4wzncBPmpcP9djPaThKHnxKqwQqmJzI+R
H64iPaR2WkMSt6kltVRQhg3W/w/4AclD4N1hIQnR0wZLycmygCiWNUoEAhWjfo1G
8snTdR1BA6puY6r4hRFdvb+jTSV/TrZxXc/pBEcuotlUPFLILSHe3ajhjv2/CnXc
ngFDwfFrWnf6iw4trfYpAxjkYkASDn7sZ2KcAEUVbz85y784Ypy2COQT3ayu5PVl
YegfFds5oBnxFeBcrQmJNrbMClRUZIfDKmN35s3Pd0aQZHw4XQbNbT0gBRvj8VT1
9uj/ccZdRx8e0AD6S7HbjA==</SignatureValue><KeyInfo><X509Data><X509Certificate>MIIDVDCCAjygAwIBAgIURMMyTda+8d8bBxyAiaYxLTCYtSQwDQYJKoZIhvcNAQEL
BQAwHjEcMBoGA1UEAwwTQUMgVkVOQ0lEQSBERSBURVNURTAeFw0yNDAxMDEwMDAw
MDBaFw0yNzAxMDEwMDAwMDBaMCwxKjAoBgNVBAMMIUxPSkEgREUgVEVTVEUgTFRE
QToxMTIyMjMzMzAwMDE4MTCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEB
AMfoK0hPjjN2k4f/zMCLr2uvdkiRRRiQk42uD4mAqgvCxrNsYde6NlRlj4RvR9I+
IV3cniKkt4YYI8mzpSPQtVtdN8epX5qu99UCwPFrV7TXZhzFLXySWHUY8YTYJ4hM
uM0z7yDjJDO/CuED/wcDkfKUIt+MYajXvmquWCYUN9cy4e5yBFrQM3iADFaXMVP5
afxOdHIgqp5CseVUofKFhZ5tXe2tMbBVDwoYVgp7zyk+ZatDZOpuj60fyF43lzle
WbM3mAmPSkE2KpCvVgXaNjkAGuHvToYdZ0SUw6nEPPstD1p/s8IxQ/iR/Yno1A7w
uppa1fmaiGhbi90EZGXEBAcCAwEAAaN8MHowOAYDVR0RBDEwL4ESZmlzY2FsQGV4
YW1wbGUuY29toBkGBWBMAQMDoBAEDjExMjIyMzMzMDAwMTgxMB0GA1UdDgQWBBQl
S6VXsWjyaHfltmGNGUplIySzHDAfBgNVHSMEGDAWgBQN8KyHDx5FzOElto+2D3dY
TRsvgTANBgkqhkiG9w0BAQsFAAOCAQEAMpfDSnDTG8wQefzJmB26qu5QpebOy6ff
mUyYNFOEW6MPpXVNfbSJ81Ob/5IIQZmm9XEcnUVre3cdJPN+YJWOVcrBItpx9gtw
qNAn2OHWt4ezAFFhUhF2iVeJr0AmKsuxYtn7bt2hEwbaLl8VV027ccRWqpv7h2Yh
N2NhlMb/DuIbp5DNkJvHfcxClYD638g9Vn4SdrtU6kM6usizlft6oRSmACZkeFqZ
krCTRqrciUrdc6+b+xOIM/JSlMlTvRFXQqHKpcO2UZDKNhI6bNhmdHoMAlW8MYkJ
7LHsm69ba8bTKiXMMwuIpUjD83TQuqItJviPzhE6Aeq/mHdP7YYOTQ==
</X509Certificate></X509Data></KeyInfo></Signature></NFe>
