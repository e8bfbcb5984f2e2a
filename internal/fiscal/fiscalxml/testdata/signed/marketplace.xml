<?xml version="1.0" encoding="UTF-8"?>
<DCe xmlns="http://www.portalfiscal.inf.br/dce"><infDCe Id="DCe35250311444777000161990010000000101104829136"><ide><cUF>35</cUF><cDC>482913</cDC><natOp>Venda de produção</natOp><mod>99</mod><serie>1</serie><nDC>10</nDC><dhEmi>2025-03-10T09:30:00-03:00</dhEmi><tpEmis>1</tpEmis><cDV>6</cDV><tpAmb>1</tpAmb></ide><emit><CNPJ>11222333000181</CNPJ><xNome>Loja São João &amp; Filhos</xNome><enderEmit><UF>SP</UF></enderEmit></emit><total><vDC>80.00</vDC></total></infDCe><Signature xmlns="http://www.w3.org/2000/09/xmldsig#"><SignedInfo><CanonicalizationMethod Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/><SignatureMethod Algorithm="http://www.w3.org/2000/09/xmldsig#rsa-sha1"/><Reference URI="#DCe35250311444777000161990010000000101104829136"><Transforms><Transform Algorithm="http://www.w3.org/2000/09/xmldsig#enveloped-signature"/><Transform Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/></Transforms><DigestMethod Algorithm="http://www.w3.org/2000/09/xmldsig#sha1"/><DigestValue>ji8t0FScsLWH0UtU69JtcTDlsCY=</DigestValue></Reference></SignedInfo><SignatureValue>m6UY0/qLPA6j8RUdYeMLcsFT+VNNYuZJxRq/YzRPHU5aBv5zMmQKg9ndKGkNXOgZ
WBEd2n8xIrCU+xx7K5m9zyFwyq5Rko0Ixwp+WYIVq4GiPL3nhm0XbbefaErl1gZZ
uVtTESkkLA5u+iyN9H2ECAUg+utMc3bs407s7yONAQTVcObaeMlEnyfvUIrqI6+1
SD3Owl2G2KmXwJ6gGV8kkdwJgZN+qo18gbQC2R6SasDKOPfqovdUUxilYt9e04n+
mulxKudEgJ0EJFjyoIbyspervMc4MxJXCkMpRQn+dhNSaKU9+w0vveVzCKq6Z4fV
rs4QID5pMhTv9qJjuLI2JQ==</SignatureValue><KeyInfo><X509Data><X509Certificate>MIIDUDCCAjigAwIBAgIUGYYy6ByFifWSNmeNYIrppMtgmiMwDQYJKoZIhvcNAQEL
BQAwFjEUMBIGA1UEAwwLQUMgREUgVEVTVEUwHhcNMjQwMTAxMDAwMDAwWhcNMjcw
MTAxMDAwMDAwWjAwMS4wLAYDVQQDDCVDT01QUkFET1JBIERFIFRFU1RFIFNBOjEx
NDQ0Nzc3MDAwMTYxMIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEAobJh
vVMYewyI62ukDZhZjYR0AiEvIa5kbiMIqrzziuA1ZEx6snQDEbnX2joPDhyysxdI
NNwiHqogVzul6mlu6RdE+Ce4jpMgjZAeYfBZdITM5tFtWiECQ06MYDN5WqNccjBZ
j+mVyh6u9UQyf9HE3XAZSGd41cV984dQyASaRWwGNMLa8U9O+AgrEYkmZAajfwks
cOvK7AkbWGshj1XAJwoJn9KSy2bV1opEfUsbWLEWtsQiRnzsn9Xn+dYkFIzknN2s
WrBWiYMNtzF55Y0U7qsBtEyFd6BHoHLyjgeI1f951YwUbVQuH578kTvrS6hz3K1H
zXUL9F2udTEy181IbQIDAQABo3wwejA4BgNVHREEMTAvgRJmaXNjYWxAZXhhbXBs
ZS5jb22gGQYFYEwBAwOgEAQOMTE0NDQ3NzcwMDAxNjEwHQYDVR0OBBYEFKOZ2hN4
QOQIG/PAWF/StvEuc6JdMB8GA1UdIwQYMBaAFGYHCUGzW7dM4rJn7iGWBeaf37NU
MA0GCSqGSIb3DQEBCwUAA4IBAQA5/5TMSP6MHByLwnmY41B+Zwrab2DjMCZRXkKe
NJgkyCFPMKX6FtcWj3F751uGjGJpz4Sx5uwJCCov/g3yCUSsoDayum4kiyUz1cTd
W/YiPBZRc/vYuun5fpDNDxo+YNJG+9hEMO8OC87aNvNcM7AcFwK5/fiJ/hAs63tK
6BtjL9Ua19q3gTNlLM4IlKCuiwjuwXdQSBU7f+I9J9DXuqL45Cu3yjBbOo2BbKuT
uma4ajQtu3IIo3QEAUimqBFGles7eGpqmCVF+NcY+kB1KGL99ItpvCehaIArczPo
oPf7sEG1F/5nBh61rRRJxtg0IiKUzQ6yPLngdz5gp4mdEZqD
</X509Certificate></X509Data></KeyInfo></Signature></DCe>
