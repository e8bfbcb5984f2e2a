<?xml version="1.0" encoding="UTF-8"?>
<NFe xmlns="http://www.portalfiscal.inf.br/nfe"><infNFe versao="4.00" Id="NFe35250311222333000181559000000000101482913047"><ide><cUF>35</cUF><cNF>48291304</cNF><natOp>Venda de produção</natOp><mod>55</mod><serie>900</serie><nNF>10</nNF><dhEmi>2025-03-10T09:30:00-03:00</dhEmi><tpEmis>1</tpEmis><cDV>7</cDV><tpAmb>1</tpAmb></ide><emit><CNPJ>11222333000181</CNPJ><xNome>Loja São João &amp; Filhos</xNome><enderEmit><UF>SP</UF></enderEmit></emit><dest><CNPJ>11444777000161</CNPJ><xNome>Compradora de Teste SA</xNome><enderDest><UF>RJ</UF></enderDest></dest><det nItem="1"><prod><cProd>A1</cProd><xProd>Café torrado</xProd><NCM>09012100</NCM><CFOP>6101</CFOP><uCom>KG</uCom><qCom>20.0000</qCom><vUnCom>62.5000</vUnCom><vProd>1250.00</vProd></prod></det><total><ICMSTot><vICMS>150.00</vICMS><vProd>1250.00</vProd><vFrete>0.00</vFrete><vNF>1250.00</vNF></ICMSTot></total><infAdic><infCpl>Pedido 7</infCpl></infAdic></infNFe><Signature xmlns="http://www.w3.org/2000/09/xmldsig#"><SignedInfo><CanonicalizationMethod Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/><SignatureMethod Algorithm="http://www.w3.org/2000/09/xmldsig#rsa-sha1"/><Reference URI="#NFe35250311222333000181559000000000101482913047"><Transforms><Transform Algorithm="http://www.w3.org/2000/09/xmldsig#enveloped-signature"/><Transform Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/></Transforms><DigestMethod Algorithm="http://www.w3.org/2000/09/xmldsig#sha1"/><DigestValue>JYK4pylDMJWX7iz9UANTVu8UZlA=</DigestValue></Reference></SignedInfo><SignatureValue>MmgAWsXsfsAQMV2Xg30GkoxvEpYHKoXVn/Odw9rHQ96kKG9xt3nvuWZTj0Byv8aU
3BxQwDIK9MHyg+FjMrXZxtV/mc4fsnEjcBUdRl5Qk5NaaPwy9PEksKBRzn7CcByD
TkGwLuvT+w/7KU9wzeLESe5KqpflRE1YEWuNxKB+TWRh3QqNBZtHg2D7F8p+r9xb
qRkV4FNm6POCvHKiT4vICzp60UWS53iWO2O4yAZTjpvSXYCFzVSwszbka/yneH/+
ZSJcZvUwRaDnFvSEe4ILtYkpUps/lURBMqFPi0NopdiKNE9vpljhezOCE1ZZpYXZ
h0wKBoNppEEVmSgZoAz/6w==</SignatureValue><KeyInfo><X509Data><X509Certificate>MIIDUDCCAjigAwIBAgIUNC5fvYrHmYJcyl5F9sL/d9y+Ab8wDQYJKoZIhvcNAQEL
BQAwFjEUMBIGA1UEAwwLQUMgREUgVEVTVEUwHhcNMjQwMTAxMDAwMDAwWhcNMjcw
MTAxMDAwMDAwWjAwMS4wLAYDVQQDDCVDT01QUkFET1JBIERFIFRFU1RFIFNBOjEx
NDQ0Nzc3MDAwMTYxMIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEAjRZB
iqsdHmPGHv4u+fRRb5Tdl2iG+vaQiqgWG3G9qFs2dGdC5Yn1atvRQraA7T8I7OiM
InjZVwknCU9BY3/ubwTjEXHiVt0K/f/rJr/K9E4JJkvyJpkq7XLHTjI4sjEHSGsS
fsrmtH7I+xo8lEBBV38t8HshwiWHxkUuz2ZPJEmfbzuBjC4jvV5M4P4UDq3SQ8iJ
dYI2YqyUQuo0OMLqRql6xTZ/Xy8TmiMLcROdeqzyYjEpRDLYTTYOHfqB1buC3M+v
thzbD2qFe6FsGYrBgf2crpeE8TT7P0vjI3wpuw4MEa1avGjy0W0fEPR1H5EiX8TJ
Bhh/OCS4xRJO2k+I1wIDAQABo3wwejA4BgNVHREEMTAvgRJmaXNjYWxAZXhhbXBs
ZS5jb22gGQYFYEwBAwOgEAQOMTE0NDQ3NzcwMDAxNjEwHQYDVR0OBBYEFOMhG4Ob
lDR6YhHb5ojbbNyoDFBAMB8GA1UdIwQYMBaAFBtmaHzBFYh6AUivDx0GoUcDfDrH
MA0GCSqGSIb3DQEBCwUAA4IBAQCw8MWBda2i8rt1M0zQJhxM7sxyhlAKy3EG2e/p
m5WU+Pd0lopLi2aQHA/8hyC5mw1LQiB7ty8YxLu1Azm3N96osdizTD1JprHAYHMh
f8Rj2scRkQvLdt/45QRe00IWLmqehO9tZ709hpA4tXi8OEu3QDGuBLtKb94NPKyu
3b7wwmG5oY3731m4nN6CRC6z/adlzAp33xEBbp/q7hpILKTpRLQlBoffZxCQto61
ThGXo3tjb2svs1OUzgMoLtZOB0dpKowbvjFJ7/8Ao7MkOfUvFS7hEqGDCvDxoUyL
WZza0G/YpHdoEfK0Q9GbP3RK57xR2Xm/JYckc0o0QlquMQHc
</X509Certificate></X509Data></KeyInfo></Signature></NFe>
