<?xml version="1.0" encoding="UTF-8"?>
<NFe xmlns="http://www.portalfiscal.inf.br/nfe"><infNFe versao="4.00" Id="NFe35250300052998224725559200000000101482913040"><ide><cUF>35</cUF><cNF>48291304</cNF><natOp>Venda de produção</natOp><mod>55</mod><serie>920</serie><nNF>10</nNF><dhEmi>2025-03-10T09:30:00-03:00</dhEmi><tpEmis>1</tpEmis><cDV>0</cDV><tpAmb>1</tpAmb></ide><emit><CPF>52998224725</CPF><xNome>Loja São João &amp; Filhos</xNome><enderEmit><UF>SP</UF></enderEmit></emit><dest><CNPJ>11444777000161</CNPJ><xNome>Compradora de Teste SA</xNome><enderDest><UF>RJ</UF></enderDest></dest><det nItem="1"><prod><cProd>A1</cProd><xProd>Café torrado</xProd><NCM>09012100</NCM><CFOP>6101</CFOP><uCom>KG</uCom><qCom>20.0000</qCom><vUnCom>62.5000</vUnCom><vProd>1250.00</vProd></prod></det><total><ICMSTot><vICMS>150.00</vICMS><vProd>1250.00</vProd><vFrete>0.00</vFrete><vNF>1250.00</vNF></ICMSTot></total><infAdic><infCpl>Pedido 7</infCpl></infAdic></infNFe><Signature xmlns="http://www.w3.org/2000/09/xmldsig#"><SignedInfo><CanonicalizationMethod Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/><SignatureMethod Algorithm="http://www.w3.org/2000/09/xmldsig#rsa-sha1"/><Reference URI="#NFe35250300052998224725559200000000101482913040"><Transforms><Transform Algorithm="http://www.w3.org/2000/09/xmldsig#enveloped-signature"/><Transform Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/></Transforms><DigestMethod Algorithm="http://www.w3.org/2000/09/xmldsig#sha1"/><DigestValue>hLiC/umoKvNLqHZIxzpEdqMkrUY=</DigestValue></Reference></SignedInfo><SignatureValue>lG1kbeUzK721IBfM/pgF+BYhAs6eAOgGFNbWJsXeeYdyseh1i3SUknfjpyXzn3CK
Uf6VF/tvrGWXOhHuuWInLHGXSWBDtOcd2YCi2MH7KZtZEP5fjVIFZCgC/z4jlZRw
32KO6hY5k1csGOcTFqvCWGtqzcxAlziuuJYUyoiOUGcsq4D5uxFfdg+Wza3hgEYp
uV1JJYL5OQ0UOUPLyUi5TMsLGPfzlw17v2Tlq/j9r8vJMjVA1Y5hesR49630yE5U
qgGw6L7Ao/O223MxTHqYnHbwPMuRWX4tLwJLDDlvFnRyOfC5yX1DWRnRBHAm9KEn
cfshNLRumQuhgpbxY8odgQ==</SignatureValue><KeyInfo><X509Data><X509Certificate>MIIDOTCCAiGgAwIBAgIUe1Q+n9bFaNHvMSVQ2DZm1v5yJTowDQYJKoZIhvcNAQEL
BQAwFjEUMBIGA1UEAwwLQUMgREUgVEVTVEUwHhcNMjQwMTAxMDAwMDAwWhcNMjcw
MTAxMDAwMDAwWjAdMRswGQYDVQQDDBJQUk9EVVRPUkEgREUgVEVTVEUwggEiMA0G
CSqGSIb3DQEBAQUAA4IBDwAwggEKAoIBAQCtuROhdZYfAZOmphF1mRRTsNhlyDQ+
iu9xaD7HkSo9u3Yj2Hbsm3cAZn6/puaSVwRtD0Urj78MRy+EGeF9wmmaJlZ34NYb
6nHakyvpu5xo6U59nhEd6jTtiYBl6d4/oyk8WJ4n61RL1c9mnOXhv1JFzy6NzboZ
qhipHCl8KNJbksmIDlevl+BYexcMIFBpALv7TzsiXDnb/jR6MYcjRW1sMxrbtTXb
XZ8CYdo/w1oOREatPHA0vEz2sP/kHePqGV/RFdr9/kOxBUTySGZp0i5++f9l5mbt
EcvexmwrjHfhwUh0H9ePN1Ic+74ZgU+WBwhYmqBy8k8ZylEFjhMS+UCXAgMBAAGj
eDB2MDQGA1UdEQQtMCugKQYFYEwBAwGgIBMeMDEwMTE5ODA1Mjk5ODIyNDcyNTAw
MDAwMDAwMDAwMB0GA1UdDgQWBBTJxgaVI3uuspGr4vrZU6rSLkOwTjAfBgNVHSME
GDAWgBQbZmh8wRWIegFIrw8dBqFHA3w6xzANBgkqhkiG9w0BAQsFAAOCAQEAo35R
KbCS6Gsy3rqsYEgY4qb0VuHVgKa2tHgttGohkhI1xbg9Kr37Exkzwj0lvvaD/xtR
5/yrJJmiuapxH0zF+Bpikkul+Y66ucs/37+vUPFOATFOU1zt4aXFDeyvKGz0LQP/
gt7Hpbx5revzDDTTE7iNdKkNbOPenNLhoA1Vp2LgSJTaGPRMePgR6o8WgPwAZsnq
qW87CMs88XwBUiVn7Fa+XZ80vvzPC2WdLXvYBXqsgvTIGyRSgdxZTLpajLrf8PAZ
pka/vjEnDMpWJDyDXautT2c1wsz8MKndxbNm5SZderk6BhaID8WzMvvclatRtudb
YgLS2vh+5xotJpHm3g==
</X509Certificate></X509Data></KeyInfo></Signature></NFe>
