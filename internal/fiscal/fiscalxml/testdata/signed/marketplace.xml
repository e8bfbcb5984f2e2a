<?xml version="1.0" encoding="UTF-8"?>
<DCe xmlns="http://www.portalfiscal.inf.br/dce"><infDCe Id="DCe35250311444777000161990010000000101104829136"><ide><cUF>35</cUF><cDC>482913</cDC><natOp>Venda de produção</natOp><mod>99</mod><serie>1</serie><nDC>10</nDC><dhEmi>2025-03-10T09:30:00-03:00</dhEmi><tpEmis>1</tpEmis><cDV>6</cDV><tpAmb>1</tpAmb></ide><emit><CNPJ>11222333000181</CNPJ><xNome>Loja São João &amp; Filhos</xNome><enderEmit><UF>SP</UF></enderEmit></emit><total><vDC>80.00</vDC></total></infDCe><Signature xmlns="http://www.w3.org/2000/09/xmldsig#"><SignedInfo><CanonicalizationMethod Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/><SignatureMethod Algorithm="http://www.w3.org/2000/09/xmldsig#rsa-sha1"/><Reference URI="#DCe35250311444777000161990010000000101104829136"><Transforms><Transform Algorithm="http://www.w3.org/2000/09/xmldsig#enveloped-signature"/><Transform Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/></Transforms><DigestMethod Algorithm="http://www.w3.org/2000/09/xmldsig#sha1"/><DigestValue>ji8t0FScsLWH0UtU69JtcTDlsCY=</DigestValue></Reference></SignedInfo><SignatureValue>ZxN3keQW0LP0l/rhqtwLVBKyFl1JeDVsFUlXe/+BvAtaRaasPhsVxUTuV4xPwHQB
VcOuA5JzHqNMWO9D3+7OcT7EYSQsUie2m35PVjAaZWXNqpxo1cVxvzYJ0b+A8GFD
aCtkGjh8JW/s76dZ8RmWwp1K/5WumI5cgwXv/Zra0AEiYo/DgCGtuZw/dcalxv1I
Ja0MW/XRI9NKcOcGH5W7xn1fLCqMMaD+bSygyyA5LM+Gv0T35Zi4qAqHBp1SKS3x
SauNHnTeZF6YClnK4OwY6R5ntNGknZpjnXqJPMQ904KLpgQL78hzA7bupyDTtJx1
0P08gKcqrQicE9/OC/wsCg==</SignatureValue><KeyInfo><X509Data><X509Certificate>MIIDUDCCAjigAwIBAgIUNC5fvYrHmYJcyl5F9sL/d9y+Ab8wDQYJKoZIhvcNAQEL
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
</X509Certificate></X509Data></KeyInfo></Signature></DCe>
