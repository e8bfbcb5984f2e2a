<?xml version="1.0" encoding="UTF-8"?>
<procEventoNFe xmlns="http://www.portalfiscal.inf.br/nfe"><evento><infEvento Id="ID1101113525031122233300018155001000000010148291304201"><tpAmb>1</tpAmb><CNPJ>11444777000161</CNPJ><chNFe>35250311222333000181550010000000101482913042</chNFe><tpEvento>110111</tpEvento><nSeqEvento>1</nSeqEvento><dhEvento>2025-03-10T09:30:00-03:00</dhEvento><detEvento><descEvento>Evento de teste</descEvento><xJust>Pedido desfeito pelo cliente</xJust></detEvento></infEvento><Signature xmlns="http://www.w3.org/2000/09/xmldsig#"><SignedInfo><CanonicalizationMethod Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/><SignatureMethod Algorithm="http://www.w3.org/2000/09/xmldsig#rsa-sha1"/><Reference URI="#ID1101113525031122233300018155001000000010148291304201"><Transforms><Transform Algorithm="http://www.w3.org/2000/09/xmldsig#enveloped-signature"/><Transform Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/></Transforms><DigestMethod Algorithm="http://www.w3.org/2000/09/xmldsig#sha1"/><DigestValue>sLy2KVx2mfdoSXeOBrVcDpguAww=</DigestValue></Reference></SignedInfo><SignatureValue>XXQp6UPb5IkhiR7cMDoGjk67cUg2AoexzaEXIDq/DxjYpTQ0yo8w4kG48eSEoXVi
dZeIQD/8oZwkpi8KrB8sgDuhL9Y0GRC/PGclvZHOtI4QzoBg79mLJDo7ITz22E98
kC+K17LM4OlmoaU0pO8GpINL2zU8kI/sEjhcccDailUmWlOFq0Vtpy/61VgfnHrM
tpFYceG0a9IKDUehpSytViAw3fj+9jkFI+V9kHHUPzFpY2r2og30pKbB0KJX8q94
8FToVQJ6sls0vslTN2GuJrpLjj8fEYY882E9OWHbSavNhJcjsuM0CdsR2nycvo4q
JKaNfd128PcXAB8s4YipKw==</SignatureValue><KeyInfo><X509Data><X509Certificate>MIIDUDCCAjigAwIBAgIUGYYy6ByFifWSNmeNYIrppMtgmiMwDQYJKoZIhvcNAQEL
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
</X509Certificate></X509Data></KeyInfo></Signature></evento><retEvento><infEvento><tpAmb>1</tpAmb><cStat>135</cStat><chNFe>35250311222333000181550010000000101482913042</chNFe><tpEvento>110111</tpEvento><nSeqEvento>1</nSeqEvento><dhRegEvento>2025-03-10T09:30:00-03:00</dhRegEvento><nProt>135250000000002</nProt></infEvento></retEvento></procEventoNFe>
