<?xml version="1.0" encoding="UTF-8"?>
<NFe xmlns="http://www.portalfiscal.inf.br/nfe"><infNFe versao="4.00" Id="NFe35100311222333000181550010000000107482913044"><ide><cUF>35</cUF><cNF>748291304</cNF><natOp>Venda de produção</natOp><mod>55</mod><serie>1</serie><nNF>10</nNF><dEmi>2010-03-10</dEmi><tpEmis>1</tpEmis><cDV>4</cDV><tpAmb>1</tpAmb></ide><emit><CNPJ>11222333000181</CNPJ><xNome>Loja São João &amp; Filhos</xNome><enderEmit><UF>SP</UF></enderEmit></emit><dest><CNPJ>11444777000161</CNPJ><xNome>Compradora de Teste SA</xNome><enderDest><UF>RJ</UF></enderDest></dest><det nItem="1"><prod><cProd>A1</cProd><xProd>Café torrado</xProd><NCM>09012100</NCM><CFOP>6101</CFOP><uCom>KG</uCom><qCom>20.0000</qCom><vUnCom>62.5000</vUnCom><vProd>1250.00</vProd></prod></det><total><ICMSTot><vICMS>150.00</vICMS><vProd>1250.00</vProd><vFrete>0.00</vFrete><vNF>1250.00</vNF></ICMSTot></total><infAdic><infCpl>Pedido 7</infCpl></infAdic></infNFe><Signature xmlns="http://www.w3.org/2000/09/xmldsig#"><SignedInfo><CanonicalizationMethod Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/><SignatureMethod Algorithm="http://www.w3.org/2000/09/xmldsig#rsa-sha1"/><Reference URI="#NFe35100311222333000181550010000000107482913044"><Transforms><Transform Algorithm="http://www.w3.org/2000/09/xmldsig#enveloped-signature"/><Transform Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/></Transforms><DigestMethod Algorithm="http://www.w3.org/2000/09/xmldsig#sha1"/><DigestValue>ghRd+Ig9H0cN2VliJqGGiUIAcPA=</DigestValue></Reference></SignedInfo><SignatureValue>DpVs/XHf/Ww7l5odhJ6scJilI0ulhUokN2sXi2f5CwS2q1FAERWWUkPMXZ57IFKN
23TUJKPj9r+zfmZTliMUORSGH6p7+l2VFKMI3t1VRFkOeqNXNN9hrJ5oXPuJa+ON
fVvQOgrxE+Wv1Dl9Z481FrMi9E4iTEHor+1XFlfBumQOj+HQktb9q4mdfYvOFRk/
EeA9dMx5kyv5rBbFy1I+EiksX7ERCtlhL/toU5ewl7xLLXznDi4bbtE1HnQnhAp6
cobX7xTJLm0zdVdFazUymHINELJPDnS5GXdIB1M0v5dMby1Kb1VOrKZqIb5Z7JD9
p/HR4XH/eTMKZ5bfo4i8og==</SignatureValue><KeyInfo><X509Data><X509Certificate>MIIDOjCCAiKgAwIBAgIC724wDQYJKoZIhvcNAQEFBQAwFjEUMBIGA1UEAwwLQUMg
REUgVEVTVEUwHhcNMDkwMTAxMDAwMDAwWhcNNDUwMTAxMDAwMDAwWjAsMSowKAYD
VQQDDCFMT0pBIERFIFRFU1RFIExUREE6MTEyMjIzMzMwMDAxODEwggEiMA0GCSqG
SIb3DQEBAQUAA4IBDwAwggEKAoIBAQDCTVQshn2a7YiOzjhhyy90SLJXev2kU4oC
JJgJnTFhCbc7sBkCp6bobLNxgFVXp+7QBODpVEbak+P/yrjIFYZK8szniqp+8608
wkoD/CASqrfbrbnwYJKEoHh8L1Dum3lxtDSRFIKdyavXZQ3FHkDrpZUfoeve2WAA
vqpNhq+t9RVgBwLqSgJgEJX1kwnqCjhk20ZGMkqFJZN+fRRtxZjrR7smu4AYW64S
PlbXlNAjiywRHu7vKJlROUu3XDLKSF4bSXjbTys90Yjc3GLSSR1lsQGlEy3uFBDk
HCaaB5LD8mc5KK0f5oa7cUSUyc8rVzcFOBr6o2R9BetUxmNpDd4XAgMBAAGjfDB6
MDgGA1UdEQQxMC+BEmZpc2NhbEBleGFtcGxlLmNvbaAZBgVgTAEDA6AQBA4xMTIy
MjMzMzAwMDE4MTAdBgNVHQ4EFgQUx8kFu1gj6ycZc2Lt66faikTpYK8wHwYDVR0j
BBgwFoAUG2ZofMEViHoBSK8PHQahRwN8OscwDQYJKoZIhvcNAQEFBQADggEBAC2H
hU3I1m7iV9OsxCWdi4TF4osI+ImbeHeWyIMf7PrpAHZaAE//ULKgW8U75XSqh7La
g3iJI7evj0l+9IRlQ3wv0K99dXI2cnrNDpsMxTVneUXC9Fz5wTw343wYSQVBrA87
GQLUY3gt4bTIDgT39Iy25wnA1qQwz3ar0jeL1xblXUa6/kXSyLmTgsfIktNUPcl2
t2YqlFpsJXpfEFlFJ0Ly5im6K78LL/JvHmlkkT1a+M6TyyhcnPZ8zKKeXs6DFsSQ
GMJR7Ja7QfZhzsItDJWX8wRZUp/tE/v/mluXjcZspdbAGAHKckZeC3P55cfCVgle
eLmANCDLcEC7/jDGhlA=
</X509Certificate></X509Data></KeyInfo></Signature></NFe>
