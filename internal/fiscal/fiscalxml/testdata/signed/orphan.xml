<?xml version="1.0" encoding="UTF-8"?>
<NFe xmlns="http://www.portalfiscal.inf.br/nfe"><infNFe versao="4.00" Id="NFe35250311222333000181550010000000101482913042"><ide><cUF>35</cUF><cNF>48291304</cNF><natOp>Venda de produção</natOp><mod>55</mod><serie>1</serie><nNF>10</nNF><dhEmi>2025-03-10T09:30:00-03:00</dhEmi><tpEmis>1</tpEmis><cDV>2</cDV><tpAmb>1</tpAmb></ide><emit><CNPJ>11222333000181</CNPJ><xNome>Loja São João &amp; Filhos</xNome><enderEmit><UF>SP</UF></enderEmit></emit><dest><CNPJ>11444777000161</CNPJ><xNome>Compradora de Teste SA</xNome><enderDest><UF>RJ</UF></enderDest></dest><det nItem="1"><prod><cProd>A1</cProd><xProd>Café torrado</xProd><NCM>09012100</NCM><CFOP>6101</CFOP><uCom>KG</uCom><qCom>20.0000</qCom><vUnCom>62.5000</vUnCom><vProd>1250.00</vProd></prod></det><total><ICMSTot><vICMS>150.00</vICMS><vProd>1250.00</vProd><vFrete>0.00</vFrete><vNF>1250.00</vNF></ICMSTot></total><infAdic><infCpl>Pedido 7</infCpl></infAdic></infNFe><Signature xmlns="http://www.w3.org/2000/09/xmldsig#"><SignedInfo><CanonicalizationMethod Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/><SignatureMethod Algorithm="http://www.w3.org/2000/09/xmldsig#rsa-sha1"/><Reference URI="#NFe35250311222333000181550010000000101482913042"><Transforms><Transform Algorithm="http://www.w3.org/2000/09/xmldsig#enveloped-signature"/><Transform Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/></Transforms><DigestMethod Algorithm="http://www.w3.org/2000/09/xmldsig#sha1"/><DigestValue>17cmTJ2zbk0yQ8nXwZ0yOSfr2FE=</DigestValue></Reference></SignedInfo><SignatureValue>LiKsoQ5n9Yvmfz1i/VLHWeLpAN7bdXVIEyVPirB1MaScPq/bDxx9+/JodKxCAPKR
0hIh4BrCxEh9a8ZkXpYh+OAJjfJXkiomyZrIZrZRFVvzNh7IzjDh3fq7K1nGpxCr
BlWbDT2CVh9pUmLEZg+eR591HehjYik3S8FVgJaL0js2AeMd8qSzXpThKA2AaBfF
V34wt6myu5TTWKKqCl+CoQoZdycr7mX0sSmIv3Y+G0KOX+S8izdxbpHSgmpAU+MQ
2GZYjRBaoJy1Awq3HD3LXClDc3ckpc1DYt9xrmJsvckYI2EybmmPvfAGz/rA5TdL
k918kmn3+nMu3giNt6OyLQ==</SignatureValue><KeyInfo><X509Data><X509Certificate>MIIDVDCCAjygAwIBAgIUQNUL4EaXbSbH+mhl7ae8htByGTEwDQYJKoZIhvcNAQEL
BQAwHjEcMBoGA1UEAwwTQUMgVkVOQ0lEQSBERSBURVNURTAeFw0yNDAxMDEwMDAw
MDBaFw0yNzAxMDEwMDAwMDBaMCwxKjAoBgNVBAMMIUxPSkEgREUgVEVTVEUgTFRE
QToxMTIyMjMzMzAwMDE4MTCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEB
AL6Z1EqOXrHvpIGd/Apfjv0NjOjtKinkf2vAaV9k0vgGslbNvKT1JHcIMYyMCJui
Gg8RYvE3Js6RxH6DQuK1ewbQt4mKAufe/xswC4TQM4rsyhTZwq1ok5F4JC9K6aWv
pF6bOC33pwTwOKhh9R2/flvgUNygbazrGz0Y9TpfHEJq+H2iAWD87JG3m2WWJC7L
RtgD1rQ+cXMu9fFrXSWaXaGbhxXLt+auKcNm4gMiacQZXh9wwJb/RKWZv2QC8Q44
1vyUzyO3vMIKd5PWCr2SFjDmJtOZ2T5k1Mblmbnp77HnxOcGgYZCS9cOkSgKZj6F
DySZhXlFzrXS2YgfQSy+KXkCAwEAAaN8MHowOAYDVR0RBDEwL4ESZmlzY2FsQGV4
YW1wbGUuY29toBkGBWBMAQMDoBAEDjExMjIyMzMzMDAwMTgxMB0GA1UdDgQWBBSG
QdIrkQyuOfAMlWbHaZU2P1iZrDAfBgNVHSMEGDAWgBSioq6v8RpXIyZscFCKMgwm
k4Ch/DANBgkqhkiG9w0BAQsFAAOCAQEAPsCaDGLdnv4RvmXYwmAlvxuMetz59OiB
ZFtlsXjK1GAIhdnAhD+nSBLquJwvz3NKB553txjD+IphBBz7tCJOjq9hzyIyIClX
LqIsNwxon/lU0lPG9ZCpxlLSDS2emCkS8PMYeLtNdvLUjQh+7I0/cjbPf+aKgMVR
7HZudAMhSll8BmxR1FQKVc54cZLz5XTpDQq1oyFKigJtOrksEAtpTv6lw+ApKBc0
r/HNmC17jHxSHf/MeIZpEu4xeaDnuB2+7wtgRldJ70iOlhL2NdT4+Kh1UqzzAT5W
4KOO8LIu7JvrAK4U55imQ/EU3elquJt2N5FedAIvr+t+aQeS3RPC2g==
</X509Certificate></X509Data></KeyInfo></Signature></NFe>
