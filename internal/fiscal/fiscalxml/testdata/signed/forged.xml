<?xml version="1.0" encoding="UTF-8"?>
<NFe xmlns="http://www.portalfiscal.inf.br/nfe"><infNFe versao="4.00" Id="NFe35250311222333000181550010000000101482913042"><ide><cUF>35</cUF><cNF>48291304</cNF><natOp>Venda de produção</natOp><mod>55</mod><serie>1</serie><nNF>10</nNF><dhEmi>2025-03-10T09:30:00-03:00</dhEmi><tpEmis>1</tpEmis><cDV>2</cDV><tpAmb>1</tpAmb></ide><emit><CNPJ>11222333000181</CNPJ><xNome>Loja São João &amp; Filhos</xNome><enderEmit><UF>SP</UF></enderEmit></emit><dest><CNPJ>11444777000161</CNPJ><xNome>Compradora de Teste SA</xNome><enderDest><UF>RJ</UF></enderDest></dest><det nItem="1"><prod><cProd>A1</cProd><xProd>Café torrado</xProd><NCM>09012100</NCM><CFOP>6101</CFOP><uCom>KG</uCom><qCom>20.0000</qCom><vUnCom>62.5000</vUnCom><vProd>1250.00</vProd></prod></det><total><ICMSTot><vICMS>150.00</vICMS><vProd>1250.00</vProd><vFrete>0.00</vFrete><vNF>1250.00</vNF></ICMSTot></total><infAdic><infCpl>Pedido 7</infCpl></infAdic></infNFe><Signature xmlns="http://www.w3.org/2000/09/xmldsig#"><SignedInfo><CanonicalizationMethod Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/><SignatureMethod Algorithm="http://www.w3.org/2000/09/xmldsig#rsa-sha1"/><Reference URI="#NFe35250311222333000181550010000000101482913042"><Transforms><Transform Algorithm="http://www.w3.org/2000/09/xmldsig#enveloped-signature"/><Transform Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/></Transforms><DigestMethod Algorithm="http://www.w3.org/2000/09/xmldsig#sha1"/><DigestValue>17cmTJ2zbk0yQ8nXwZ0yOSfr2FE=</DigestValue></Reference></SignedInfo><SignatureValue>t0fhtCAMyBi1n5Kv3OdWFZw143roh1m6WMjnBorqE+Sg00PrhSdDG3AuGlK2WwmC
ZyMu16P10ALI7pDQ24BXLcvaOu7Evcv/tXX5hRtq6/LTQ0EOolfUqMXe+AZgsSb6
0UafXDW1aTcHq70qb6xq5b4eEI4/VtxLVUfxBVMQjCXr1xb7GCoBoXnKJJB1xUXB
oPzLyUsYh4OumKX6yANAFXBo+AhvyWp46hgG2+V8gvqIcv8xVVtI+gF8qGgb9xZK
xnS/GagbFRjoImVD289J5cobT7Nfy2xqXykEP24FYAR9drDoc8w1aTz1DWKGp+aa
IEsZOHetbspc99qkXx43cw==</SignatureValue><KeyInfo><X509Data><X509Certificate>MIIDTDCCAjSgAwIBAgIUFDD5JSfkRp7va66riYmaHReRaBUwDQYJKoZIhvcNAQEL
BQAwFjEUMBIGA1UEAwwLQUMgREUgVEVTVEUwHhcNMjQwMTAxMDAwMDAwWhcNMjcw
MTAxMDAwMDAwWjAsMSowKAYDVQQDDCFMT0pBIERFIFRFU1RFIExUREE6MTEyMjIz
MzMwMDAxODEwggEiMA0GCSqGSIb3DQEBAQUAA4IBDwAwggEKAoIBAQDD2i7YFdE/
OBbQ/EtqwLK/pVdr15PpY1JbjOiDWHjsNIqHFQnXiRi3u4FIIrHY/f103776E0W2
EbfKTw/p6gsCKKx+XidnUuURvIFUZFyQwSykbiiWe+yC2/6hWsmI/eDrGt6Uhh6X
UNAqD1bZItSt+p2/KaDv6/bIfWgLp2spvZx9BBmAWahkqeVsBDmtG369uefCpmoj
MSGg6bWmsQwSXVzC68Oq9fkT8+6lyzv5TGgFmhRv5qiKOFEtWa9AHSyq1wCJIEYn
BaZq3FYdJc8UXBEUqc7Mn3Kq8d881n1yylZr+EwdUbn2kGucXPADisLlUF03lKUU
nNABV6Xeg9SPAgMBAAGjfDB6MDgGA1UdEQQxMC+BEmZpc2NhbEBleGFtcGxlLmNv
baAZBgVgTAEDA6AQBA4xMTIyMjMzMzAwMDE4MTAdBgNVHQ4EFgQU3VoSmGlSn73R
VQ06C2lQXMgfg0wwHwYDVR0jBBgwFoAUdC6LQGKUC1TZE6e2keR+c9XYziYwDQYJ
KoZIhvcNAQELBQADggEBANMjyhN7mOIYV/swuB5WbYhAWYAtUEkhxyq31M5WofjB
cmQrjkRaTsewSJiK0mMZBURYa7Fod/pp155O+e+KzynIRt3KXnDNn8vxBYMl+dnk
iE19KC5nWw/QDRZ2wFZDJtZoE7R5t6rHRnLm8/YxCHljs8AZWYzFUaJEX3BERl76
YTYt99nQ5bkYHmFCDjExPUjDx4YeaiZSKdXquwUaMGhYE9S6mZ5j1vsHoQuavRiZ
wDCq+P+h2nfeSos7Eygr7lVjiwIFw5e4J+WZGi1pFRDQJp1CEJWhpaGTuJAW8xfr
zOwl2aFh0O+CSuOrSKQ03gRE22RIbjAQvIdOVMXrMIk=
</X509Certificate></X509Data></KeyInfo></Signature></NFe>
