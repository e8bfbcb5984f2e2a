<?xml version="1.0" encoding="UTF-8"?>
<NFe xmlns="http://www.portalfiscal.inf.br/nfe"><infNFe versao="4.00" Id="NFe35250311222333000181559800000000101482913040"><ide><cUF>35</cUF><cNF>48291304</cNF><natOp>Venda de produção</natOp><mod>55</mod><serie>980</serie><nNF>10</nNF><dhEmi>2025-03-10T09:30:00-03:00</dhEmi><tpEmis>1</tpEmis><cDV>0</cDV><tpAmb>1</tpAmb></ide><emit><CNPJ>11222333000181</CNPJ><xNome>Loja São João &amp; Filhos</xNome><enderEmit><UF>SP</UF></enderEmit></emit><dest><CNPJ>11444777000161</CNPJ><xNome>Compradora de Teste SA</xNome><enderDest><UF>RJ</UF></enderDest></dest><det nItem="1"><prod><cProd>A1</cProd><xProd>Café torrado</xProd><NCM>09012100</NCM><CFOP>6101</CFOP><uCom>KG</uCom><qCom>20.0000</qCom><vUnCom>62.5000</vUnCom><vProd>1250.00</vProd></prod></det><total><ICMSTot><vICMS>150.00</vICMS><vProd>1250.00</vProd><vFrete>0.00</vFrete><vNF>1250.00</vNF></ICMSTot></total><infAdic><infCpl>Pedido 7</infCpl></infAdic><infPAA><CNPJPAA>11444777000161</CNPJPAA></infPAA></infNFe><Signature xmlns="http://www.w3.org/2000/09/xmldsig#"><SignedInfo><CanonicalizationMethod Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/><SignatureMethod Algorithm="http://www.w3.org/2000/09/xmldsig#rsa-sha1"/><Reference URI="#NFe35250311222333000181559800000000101482913040"><Transforms><Transform Algorithm="http://www.w3.org/2000/09/xmldsig#enveloped-signature"/><Transform Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/></Transforms><DigestMethod Algorithm="http://www.w3.org/2000/09/xmldsig#sha1"/><DigestValue>7xjekl9mAhBKQJ0gi8xmhRWBC1A=</DigestValue></Reference></SignedInfo><SignatureValue>FuZNnyq89U5xeN7YwKyXrZmcWiZ4ywj4UfHGPJavXW/1np1bQ2ZdaMm3Ltq0prke
s2NxrHHWvMaSxWP4+o+h2QaXKtgHDrDGRTqMWycmzZStYJ+M5XM50+MRbcd+aXL+
e+btZJsJCd0jZclIQa6t3jAWFUnptZ3Ikl4O6J+V1poIbnPALD2JsQWSTRIWOvzR
5+EyfMEDF2nAKGazsELVzCAhLwk3Bbg7YgtKnmH5ebjx4tRl/QIlOcLxet1R6FGf
DfpDyob5T5R5HFvKj03l1tXoRa+DiGL+fUcgATMbqvHUzSDxf/p/J+pLTzNMRElN
0yNCzbaD1Tl5dliQD+XSRA==</SignatureValue><KeyInfo><X509Data><X509Certificate>MIIDWDCCAkCgAwIBAgIUQyNGfToOVvPhxJdTclBTC9qHa04wDQYJKoZIhvcNAQEL
BQAwFjEUMBIGA1UEAwwLQUMgREUgVEVTVEUwHhcNMjQwMTAxMDAwMDAwWhcNMjcw
MTAxMDAwMDAwWjA4MTYwNAYDVQQDDC1TRUNSRVRBUklBIERBIEZBWkVOREEgREUg
VEVTVEU6NDU5OTc0MTgwMDAxNTMwggEiMA0GCSqGSIb3DQEBAQUAA4IBDwAwggEK
AoIBAQCIB1fu7bQuTgzkHw7DT/1FXqU81NYXvN2eqP1GnXVezfIoh9KIxDovu4dY
bQXOA9AFYsyl/9EGY5ctcRDJHCZvPUdo0vne9ylIKFyRTgg1epzivm8xt6LL66T+
U3hGCAJZXoNwHtUo1WTXbDpzwJQbZxZR4uZev74nwB72R2Mkxl2QJdVgQ0RFnmoA
Z5OMIMXISzUKPWKV69nFy9N8ZyBdRPjdXUH0kD08qMbJ9L8PaE7ILsER5El1ZEie
OV/14kq2pVhqh1aQXGHI5mrlY3Kt26e08k9RW/BV6BodZVtxns90xgwokq8CWrim
xVMO7mA2lL3JbMJllIL51WLH4vQjAgMBAAGjfDB6MDgGA1UdEQQxMC+BEmZpc2Nh
bEBleGFtcGxlLmNvbaAZBgVgTAEDA6AQBA40NTk5NzQxODAwMDE1MzAdBgNVHQ4E
FgQUwFkl9VBGZJkOYwrpXCBxT7nD+qAwHwYDVR0jBBgwFoAUZgcJQbNbt0zismfu
IZYF5p/fs1QwDQYJKoZIhvcNAQELBQADggEBAJobuCPUYCaPXuEdzLL82MkjZtEg
HWAgAT9dbvBqJVFTAdbqiAEfvPFFPIS0QnQdajyFHy5aWlJfjediJ1mbmBoyDXOJ
mwendIhOl3KHPBCgxrsvXZUjvdR0fHh7+RKDd+AISZkwPecS21/YbUMAOvR7DIi9
CzlwzuNwrgXUTqP7TOhux3tgHxHFAVmX2XtySvTaYJ1+T7cA0QUnvdd4kTLbMYBr
rnS7qs8rusUaGJaDFy8LUupzjUOplEA1HaOd4YuTmFfASDET3c4Y/XkiF7DwwZS+
qqCJU5OcMkXRoww90C8HZxVDg63vWFbbZt45AUnPqpDyVmXoOKWxvaam9X4=
</X509Certificate></X509Data></KeyInfo></Signature></NFe>
