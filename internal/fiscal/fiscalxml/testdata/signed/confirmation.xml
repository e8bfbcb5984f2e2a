<?xml version="1.0" encoding="UTF-8"?>
<procEventoNFe xmlns="http://www.portalfiscal.inf.br/nfe"><evento><infEvento Id="ID2102003525031122233300018155001000000010148291304201"><tpAmb>1</tpAmb><CNPJ>11444777000161</CNPJ><chNFe>35250311222333000181550010000000101482913042</chNFe><tpEvento>210200</tpEvento><nSeqEvento>1</nSeqEvento><dhEvento>2025-03-10T09:30:00-03:00</dhEvento><detEvento><descEvento>Evento de teste</descEvento><xJust>Pedido desfeito pelo cliente</xJust></detEvento></infEvento><Signature xmlns="http://www.w3.org/2000/09/xmldsig#"><SignedInfo><CanonicalizationMethod Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/><SignatureMethod Algorithm="http://www.w3.org/2000/09/xmldsig#rsa-sha1"/><Reference URI="#ID2102003525031122233300018155001000000010148291304201"><Transforms><Transform Algorithm="http://www.w3.org/2000/09/xmldsig#enveloped-signature"/><Transform Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/></Transforms><DigestMethod Algorithm="http://www.w3.org/2000/09/xmldsig#sha1"/><DigestValue>eBVhktnxT3y2x+yiTed/34ePkk0=</DigestValue></Reference></SignedInfo><SignatureValue>TUH8lC4sEDWdFaj5B4UMyvFaXjxivJw/iQaCLKjiWoqqO2bBCxGnvHVcfr9IRJl4
GaPtBc8tjOBpCJQ2GVCjt5XNhQG32e2iq5ZJVFK52um2IsAnyAUiRjugp6Fsycxg
F4w9kH6DgsUMn99URffyOu/xuYLBwsT26oG6jDfaEqQN2FXLRdcfFjRXXpPSe+tA
L8VEODVfsQaXwlk/l+H8LAZ7KYjCogmougjIZyGIO+Y+Bw5bswcW81ipAgLgRHgp
XoBGZ+mp1RnlinMPr9u7EGus1jZJSKQMqJE6qzQpimzLMJu4zHylMm38j7VUFGLR
bFOAvc4x/Q/BYtGbmWiHFg==</SignatureValue><KeyInfo><X509Data><X509Certificate>MIIDUDCCAjigAwIBAgIUNC5fvYrHmYJcyl5F9sL/d9y+Ab8wDQYJKoZIhvcNAQEL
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
</X509Certificate></X509Data></KeyInfo></Signature></evento><retEvento><infEvento><tpAmb>1</tpAmb><cStat>135</cStat><chNFe>35250311222333000181550010000000101482913042</chNFe><tpEvento>210200</tpEvento><nSeqEvento>1</nSeqEvento><dhRegEvento>2025-03-10T09:30:00-03:00</dhRegEvento><nProt>135250000000002</nProt></infEvento></retEvento></procEventoNFe>
