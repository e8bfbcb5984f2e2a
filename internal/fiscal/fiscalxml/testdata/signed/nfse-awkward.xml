<?xml version="1.0" encoding="UTF-8"?>
<lote xmlns:same="urn:outer" xmlns:used="urn:used" xml:lang="pt"><NFSe xmlns="http://www.sped.fazenda.gov.br/nfse"><infNFSe Id="NFS35503082211222333000181000000000001025034829130410"><nNFSe>10</nNFSe><ambGer>2</ambGer><cStat>100</cStat><dhProc>2025-03-10T09:30:00-03:00</dhProc><emit><CNPJ>11222333000181</CNPJ><xNome>Loja São João &amp; Filhos</xNome><enderEmit><UF>SP</UF></enderEmit></emit><valores><vISSQN>10.00</vISSQN><vLiq>500.00</vLiq></valores><DPS xmlns="http://www.sped.fazenda.gov.br/nfse"><infDPS Id="DPS355030821122233300018100001000000000000010"><tpAmb>1</tpAmb><dhEmi>2025-03-10T09:30:00-03:00</dhEmi><serie>1</serie><nDPS>10</nDPS><prest><CNPJ>11222333000181</CNPJ></prest><toma><CNPJ>11444777000161</CNPJ><xNome>Compradora de Teste SA</xNome></toma><serv><cServ><cTribNac>010101</cTribNac><xDescServ>Manutenção de sistemas</xDescServ></cServ></serv><valores><vServPrest><vServ>500.00</vServ></vServPrest></valores></infDPS></DPS><used:x same:a=""><!-- unsigned --></used:x>
<x xmlns:b="urn:a" xmlns:a="urn:b" xmlns:same="urn:outer" z="&quot;1&quot;" b:a="&#9;&#10;" a:z="tab and line" a="&lt;&gt;&amp;"><y xmlns=""><z xmlns=""/></y><?pi data ?><?empty?>
<a:y xmlns:a="urn:c" xml:lang="en">&#13;😀'"&gt;<![CDATA[<&>]]></a:y></x></infNFSe><Signature xmlns="http://www.w3.org/2000/09/xmldsig#"><SignedInfo><!-- signed --><CanonicalizationMethod Algorithm="http://www.w3.org/2001/10/xml-exc-c14n#WithComments"/><SignatureMethod Algorithm="http://www.w3.org/2001/04/xmldsig-more#rsa-sha256"/><Reference URI="#NFS35503082211222333000181000000000001025034829130410"><Transforms><Transform Algorithm="http://www.w3.org/2000/09/xmldsig#enveloped-signature"/><Transform Algorithm="http://www.w3.org/2001/10/xml-exc-c14n#WithComments"/></Transforms><DigestMethod Algorithm="http://www.w3.org/2001/04/xmlenc#sha256"/><DigestValue>0fVS4QIXPxB5bl2j9zScao05rsHuMqc55MWy5jWe2v0=</DigestValue></Reference></SignedInfo><SignatureValue>dOc5QeUdKSneOBpHsh2oklyzOhE7aZzirMJU31C+HboNoZqCutZ/LopN1IWHRZrk
7AXG0b2KfEiJNYTzM9LxxR3Q6SHnFAOTIrTNtlaEP5FcGwAQPt3a21kRvPHLDtoO
UltrpA7B068n33Et/sGJQPQeCZGpcMNlpAAiTwYUWs1cp48wkz6vohKTetae13fs
kRXdpg0Qod98lBzvWcofWi4J2JaOLgpqDd0A3ykB9pCbJwp9ZAUBBFM2lg12Iygm
reztDMkptDCGVPCXetXWDlrvwAnG58fu04FhOGbr4Vv/eicwQ+5eixG3GjNmljkE
hY7BH31dRM/SC2/MJwgzTw==</SignatureValue><KeyInfo><X509Data><X509Certificate>MIIDEjCCAfqgAwIBAgIUUTqVcq/bvGKKBOaA1EWPryXnP1cwDQYJKoZIhvcNAQEL
BQAwIDEeMBwGA1UEAwwVQUMgQ09NRVJDSUFMIERFIFRFU1RFMB4XDTI0MDEwMTAw
MDAwMFoXDTI3MDEwMTAwMDAwMFowFzEVMBMGA1UEAwwMbmZzZS5leGFtcGxlMIIB
IjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEAqs+NxNfmG2QXyXsoLIsZIITf
TKvtiBzG4KlDs/VgEtGMXJWgJrLxXBVgBcivHznJP069dy0E8McnzwBnD6tPFYWz
OtgHUB3WPpwMutdFncMKJ8XnXu5R29WkSG/d78LBNgQuXEH4U4Cn4qm3ByAlIGca
AwG/1D97McISYxcP9RKi427FsuLGkCi3uN/Wd8iVxeluC9S2fmIXILUPj2ksqYEO
h1c45b7ZZ6Hy/bQPmPI6ixgsDf8GQ8gSBcl2gguA+WnaeT6qfVP1rpdiLaAvjAT7
RJBaPLm4663gDhU0EcHEFrB6u1EarcU4kxRtVcuBYQA5C0ehpMeoXWaoHOHjZwID
AQABo00wSzAJBgNVHRMEAjAAMB0GA1UdDgQWBBRjAs45YyAk5WMs/3vzrDiHcNrw
azAfBgNVHSMEGDAWgBRub9PJJx4HOyI5nOsTf15OWj0PgzANBgkqhkiG9w0BAQsF
AAOCAQEAYxq/KTqb0urCN+sTWTqHnx+c7PDZbiPMjRriomtMn7ldvOjK4HqSAP9/
yG9mxnWSEkxkntKDFxubR9hJ/mzrYvsUI4yHJYgwczlAGlSqN7rs4gR+qWYkihyy
P7GhwmO/sMDEvJXLn5KTL0hRKu7DTabyRRs9SWKOZS3oEwqk63kJ6olgOXsAa8jr
gbqSi42rPh9vXMMUjRn8pYlvCUBpPSlIMKcJ57JTCrLOVMj7IzA+eNniv9CVVif/
KYYIP5ZKY/SwDZT/Jw7m0EG8RADXOesE7eKtNy85gXifk6Gt0n2xoSOJz2vHet9w
k9zmebeWTiYsAo7oMqlO1lABmYU41Q==
</X509Certificate></X509Data></KeyInfo></Signature></NFSe></lote>
