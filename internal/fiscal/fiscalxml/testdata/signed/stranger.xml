<?xml version="1.0" encoding="UTF-8"?>
<NFe xmlns="http://www.portalfiscal.inf.br/nfe"><infNFe versao="4.00" Id="NFe35250311222333000181550010000000101482913042"><ide><cUF>35</cUF><cNF>48291304</cNF><natOp>Venda de produção</natOp><mod>55</mod><serie>1</serie><nNF>10</nNF><dhEmi>2025-03-10T09:30:00-03:00</dhEmi><tpEmis>1</tpEmis><cDV>2</cDV><tpAmb>1</tpAmb></ide><emit><CNPJ>11222333000181</CNPJ><xNome>Loja São João &amp; Filhos</xNome><enderEmit><UF>SP</UF></enderEmit></emit><dest><CNPJ>11444777000161</CNPJ><xNome>Compradora de Teste SA</xNome><enderDest><UF>RJ</UF></enderDest></dest><det nItem="1"><prod><cProd>A1</cProd><xProd>Café torrado</xProd><NCM>09012100</NCM><CFOP>6101</CFOP><uCom>KG</uCom><qCom>20.0000</qCom><vUnCom>62.5000</vUnCom><vProd>1250.00</vProd></prod></det><total><ICMSTot><vICMS>150.00</vICMS><vProd>1250.00</vProd><vFrete>0.00</vFrete><vNF>1250.00</vNF></ICMSTot></total><infAdic><infCpl>Pedido 7</infCpl></infAdic></infNFe><Signature xmlns="http://www.w3.org/2000/09/xmldsig#"><SignedInfo><CanonicalizationMethod Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/><SignatureMethod Algorithm="http://www.w3.org/2000/09/xmldsig#rsa-sha1"/><Reference URI="#NFe35250311222333000181550010000000101482913042"><Transforms><Transform Algorithm="http://www.w3.org/2000/09/xmldsig#enveloped-signature"/><Transform Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/></Transforms><DigestMethod Algorithm="http://www.w3.org/2000/09/xmldsig#sha1"/><DigestValue>17cmTJ2zbk0yQ8nXwZ0yOSfr2FE=</DigestValue></Reference></SignedInfo><SignatureValue>LHLWRaY1/WT6wyKI4fKHIOPt9Wdhj3u9Fvk2U7TUG4f+T0BGIrhbhfHTd43b96aG
sIg5RTqBRUbA+u4iWwyo25h/aqHnhiOTK2lpy6XHMnWrq2EioT2AVZUGbjMhIN00
fMw6Amn8WElbUUk5Yfz/qnYHAwU0bp7IKm+OIfhCXDU6DSINQyo2C8eTek5qm7uy
YHMiS2YgCgD73FR83RtK2CKBoFZGdvXnQk2NjwTUS3OWDDRiP7d5FBJFRR5XOKIC
LhPpNWzOFzWtwTnt789REDATK08+xetufzfDRMC2McvrIZEwMlQIwZG0z5Nqa8Dj
HwToevpyp8WeG3Ow2GMa4Q==</SignatureValue><KeyInfo><X509Data><X509Certificate>MIIDUDCCAjigAwIBAgIUGYYy6ByFifWSNmeNYIrppMtgmiMwDQYJKoZIhvcNAQEL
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
</X509Certificate></X509Data></KeyInfo></Signature></NFe>
