<?xml version="1.0" encoding="UTF-8"?>
<NFe xmlns="http://www.portalfiscal.inf.br/nfe"><infNFe versao="4.00" Id="NFe35250311222333000181550010000000101482913042"><ide><cUF>35</cUF><cNF>48291304</cNF><natOp>Venda de produção</natOp><mod>55</mod><serie>1</serie><nNF>10</nNF><dhEmi>2025-03-10T09:30:00-03:00</dhEmi><tpEmis>1</tpEmis><cDV>2</cDV><tpAmb>1</tpAmb></ide><emit><CNPJ>11222333000181</CNPJ><xNome>Loja São João &amp; Filhos</xNome><enderEmit><UF>SP</UF></enderEmit></emit><dest><CNPJ>11444777000161</CNPJ><xNome>Compradora de Teste SA</xNome><enderDest><UF>RJ</UF></enderDest></dest><det nItem="1"><prod><cProd>A1</cProd><xProd>Café torrado</xProd><NCM>09012100</NCM><CFOP>6101</CFOP><uCom>KG</uCom><qCom>20.0000</qCom><vUnCom>62.5000</vUnCom><vProd>1250.00</vProd></prod></det><total><ICMSTot><vICMS>150.00</vICMS><vProd>1250.00</vProd><vFrete>0.00</vFrete><vNF>1250.00</vNF></ICMSTot></total><infAdic><infCpl>Pedido 7</infCpl></infAdic></infNFe><Signature xmlns="http://www.w3.org/2000/09/xmldsig#"><SignedInfo><CanonicalizationMethod Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/><SignatureMethod Algorithm="http://www.w3.org/2000/09/xmldsig#rsa-sha1"/><Reference URI="#NFe35250311222333000181550010000000101482913042"><Transforms><Transform Algorithm="http://www.w3.org/2000/09/xmldsig#enveloped-signature"/><Transform Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/></Transforms><DigestMethod Algorithm="http://www.w3.org/2000/09/xmldsig#sha1"/><DigestValue>17cmTJ2zbk0yQ8nXwZ0yOSfr2FE=</DigestValue></Reference></SignedInfo><SignatureValue>FJtOHn15tYA7etfY9Df8aHI8n9c/ZsPu9fES4bWLU60yQa5buc+5r2nTMHF4qNO5
zi40Kr+Hi2YUw6DXnQGGLLcITda+ZsVUlK7xWAAq1JKNiloiCAAnHBShPEGlV52X
+Pi9SRYU8+6Ay5cFMBdbbUrhJ1nglD8PvzYGl7O/cwB1P77PFPihCaPX++Gujz+K
rx+0XCo82z/IPjz/lUeKFsoq+UymmRYxSLn+gXH/VUAMwq/6VP9jh3TNxykcVADp
xvDYk5efrwf8ECmgE5S0ljlozYB8cS48AM2jmVidsfMh9BW2kooCRiejniSHtEFG
VvGZy1wck51NXOQr+PeRBg==</SignatureValue><KeyInfo><X509Data><X509Certificate>MIIDZjCCAk6gAwIBAgIUMHaLx3gHvzOl0xce7hge6hGByDAwDQYJKoZIhvcNAQEL
BQAwMDEuMCwGA1UEAwwlQ09NUFJBRE9SQSBERSBURVNURSBTQToxMTQ0NDc3NzAw
MDE2MTAeFw0yNDAxMDEwMDAwMDBaFw0yNzAxMDEwMDAwMDBaMCwxKjAoBgNVBAMM
IUxPSkEgREUgVEVTVEUgTFREQToxMTIyMjMzMzAwMDE4MTCCASIwDQYJKoZIhvcN
AQEBBQADggEPADCCAQoCggEBAK2ZwZj+8f4IOvr8mdq+rhC7Nt7pVyH2A4OoJPRS
jkxct5GnT9gEzaBYC5eS4/MVOHa4gzwY1l2Newvgk4NwWgMzv97XkUjvQCCAgrAi
NsGLDUGdRDDeaOB/iDv+9bKIgpT+ICZRuagnlfz8ceK0pFLyuzuCksiJShtykQ88
9Grr3FQWtfEE6GYoE/7fUyidNM2HHNiga5o6qMFOl7xKQzzhXA9vF4ezDlmpjWi4
wyKhUchSrXR+ZyfHrYDCXOKdhOQ3X0XqsjlnyHmAKbbhlRe5IC8GKirKHiFdoYaM
y4AriSGGcXn/mQ20Z2DZklpyTjj8EywmK4jstsdEr86zbt0CAwEAAaN8MHowOAYD
VR0RBDEwL4ESZmlzY2FsQGV4YW1wbGUuY29toBkGBWBMAQMDoBAEDjExMjIyMzMz
MDAwMTgxMB0GA1UdDgQWBBTs7Oit9pivTKcNuor2r3thc98E0TAfBgNVHSMEGDAW
gBSjmdoTeEDkCBvzwFhf0rbxLnOiXTANBgkqhkiG9w0BAQsFAAOCAQEAbIhTtVAe
Us8CjsYujb0xQBJVFxov2wrqNv43YJSarlu9yPHDIsF0jm0sC+mxa+pYPC7nz2Bw
KgA+uOzdbjjgYXgOWEo7heWfHE+s2prXiYwSZIlz+cu9iirhNvy2sikfFYzf7K36
wRHcA/WhqrbWT3K4YWXi2wWhwPceg5vOYvzTZP6JU22+sozyUmvqRRmv+xgexPnT
ybnjzCqeYcgU/rW3tsYUitg3ocBTBTn2YFcjpQVnM68Cj9Sxxt72VQaGsGGKw91Z
uZoCyMlG4w3E+RM1MM7Siaz7yzkuSZwM1/1wSBC1UmSxlMDNsmZOakXJB/6x3B0H
HWEQVToaEEuE3w==
</X509Certificate></X509Data></KeyInfo></Signature></NFe>
