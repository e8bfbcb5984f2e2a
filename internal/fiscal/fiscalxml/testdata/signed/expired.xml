<?xml version="1.0" encoding="UTF-8"?>
<NFe xmlns="http://www.portalfiscal.inf.br/nfe"><infNFe versao="4.00" Id="NFe35250311222333000181550010000000101482913042"><ide><cUF>35</cUF><cNF>48291304</cNF><natOp>Venda de produção</natOp><mod>55</mod><serie>1</serie><nNF>10</nNF><dhEmi>2025-03-10T09:30:00-03:00</dhEmi><tpEmis>1</tpEmis><cDV>2</cDV><tpAmb>1</tpAmb></ide><emit><CNPJ>11222333000181</CNPJ><xNome>Loja São João &amp; Filhos</xNome><enderEmit><UF>SP</UF></enderEmit></emit><dest><CNPJ>11444777000161</CNPJ><xNome>Compradora de Teste SA</xNome><enderDest><UF>RJ</UF></enderDest></dest><det nItem="1"><prod><cProd>A1</cProd><xProd>Café torrado</xProd><NCM>09012100</NCM><CFOP>6101</CFOP><uCom>KG</uCom><qCom>20.0000</qCom><vUnCom>62.5000</vUnCom><vProd>1250.00</vProd></prod></det><total><ICMSTot><vICMS>150.00</vICMS><vProd>1250.00</vProd><vFrete>0.00</vFrete><vNF>1250.00</vNF></ICMSTot></total><infAdic><infCpl>Pedido 7</infCpl></infAdic></infNFe><Signature xmlns="http://www.w3.org/2000/09/xmldsig#"><SignedInfo><CanonicalizationMethod Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/><SignatureMethod Algorithm="http://www.w3.org/2000/09/xmldsig#rsa-sha1"/><Reference URI="#NFe35250311222333000181550010000000101482913042"><Transforms><Transform Algorithm="http://www.w3.org/2000/09/xmldsig#enveloped-signature"/><Transform Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/></Transforms><DigestMethod Algorithm="http://www.w3.org/2000/09/xmldsig#sha1"/><DigestValue>17cmTJ2zbk0yQ8nXwZ0yOSfr2FE=</DigestValue></Reference></SignedInfo><SignatureValue>j7GWAfCWxRxLwRwjTzWteota4g08NcObjdhU/sgjLMIEKZO2yMUESiX9BfFIQ+X9
VSyyKWpqXkKKBr0aUsp6PLjmARgd5mWDwk65pbzOdup1r92updLC+7BgFX4wfKKn
TBVBs4wtsLF4wul2KZAZofIffzReKDyZ7eblHJeczuvYW76aMl0spfAft6EYYw0r
wHNUJdY17xbeEzjpbw3w4C6I1SwYtELPTWONnlRHEYMtyOaHzFtPBHjTgmkhXEfB
1G/LMk4jEfhMxw3GqzGqz36MnjaRNC//5cbfMORmqH+zqdJX3IT6os0vWJKDiXCi
5aC2OT6P3duZHLMk+ACdGg==</SignatureValue><KeyInfo><X509Data><X509Certificate>MIIDTDCCAjSgAwIBAgIUIRP+hG5CSismpKJZ3qBZT0oDergwDQYJKoZIhvcNAQEL
BQAwFjEUMBIGA1UEAwwLQUMgREUgVEVTVEUwHhcNMjAwMTAxMDAwMDAwWhcNMjEw
MTAxMDAwMDAwWjAsMSowKAYDVQQDDCFMT0pBIERFIFRFU1RFIExUREE6MTEyMjIz
MzMwMDAxODEwggEiMA0GCSqGSIb3DQEBAQUAA4IBDwAwggEKAoIBAQDIw+2PsQGt
5rjDxQkNQCJ/eXG7lvkAWcRxjgGCaZYtXn0lCi7vEaF/9Dm6hi4g0XKJdv2AmcFA
6VVdVjBuJROmIMRQ5AX+EYhIKPEdQp5JKT6IvhmDyPUTBRz2BCbjKz09A0v+sUVf
4LnShmH5a0m7paz/IdG7noxeOok9hfjTIwGvPJo1MisPF3LURj5fTx267SOnnO5k
lj8hdpGqF6EJoGyW0sD4v+I5e1ois0HpFDt1HqPxIBPsSEr+LlCSs9fNfA1l7Jz6
CVluwszjBUve8WBLIDslBKxf6prQbdw1LEPC5zPwuwRlPmBPgMltWGVb6wrXH6KF
8O5DfKaPZxlbAgMBAAGjfDB6MDgGA1UdEQQxMC+BEmZpc2NhbEBleGFtcGxlLmNv
baAZBgVgTAEDA6AQBA4xMTIyMjMzMzAwMDE4MTAdBgNVHQ4EFgQUptcO9UmHW7zj
kRpx6nF35jZrRHEwHwYDVR0jBBgwFoAUZgcJQbNbt0zismfuIZYF5p/fs1QwDQYJ
KoZIhvcNAQELBQADggEBAFbNGoXxVcsGu6XQmnjFZIIKPzPw2KowI5njWcPzs6Wd
bzMcDKxUi+BZpYIlpOadb1v9r0WrRCPouWRwDpfcNN3QvwqB3snl8aVcgceBpATe
mwyPxgu+FzrBH/63mq2q+3MKZv+mvjtfDlqzvcWpSGtSQ3W/slGPF9pRxqiksq7r
rpFbbb5SR8EPpBlJm6Qry/DsuhHEgrnGudVxVu7stx3RzbwDIhdg53XnpfZuxCQd
oBnfXmgr+7TNyaA4t67c7ktMXUFJVEhLymxB7rGpzZHdHw7sALwzoaUytKXvS12k
hTBluccG/++XeMPdrOE1q2CU8gvMLTRDh9i0grIVSsg=
</X509Certificate></X509Data></KeyInfo></Signature></NFe>
