<?xml version="1.0" encoding="UTF-8"?>
<procEventoNFe xmlns="http://www.portalfiscal.inf.br/nfe"><evento><infEvento Id="ID1101103525031122233300018155001000000010148291304201"><tpAmb>1</tpAmb><CNPJ>11222333000181</CNPJ><chNFe>35250311222333000181550010000000101482913042</chNFe><tpEvento>110110</tpEvento><nSeqEvento>1</nSeqEvento><dhEvento>2025-03-10T09:30:00-03:00</dhEvento><detEvento><descEvento>Evento de teste</descEvento><xJust>Pedido desfeito pelo cliente</xJust></detEvento></infEvento><Signature xmlns="http://www.w3.org/2000/09/xmldsig#"><SignedInfo><CanonicalizationMethod Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/><SignatureMethod Algorithm="http://www.w3.org/2000/09/xmldsig#rsa-sha1"/><Reference URI="#ID1101103525031122233300018155001000000010148291304201"><Transforms><Transform Algorithm="http://www.w3.org/2000/09/xmldsig#enveloped-signature"/><Transform Algorithm="http://www.w3.org/TR/2001/REC-xml-c14n-20010315"/></Transforms><DigestMethod Algorithm="http://www.w3.org/2000/09/xmldsig#sha1"/><DigestValue>Euq+W2qYAta8QCyCT3DuyXgCxWU=</DigestValue></Reference></SignedInfo><SignatureValue>GgvcKS7hhfEQih+1DTzxSizNbu9P3Nv9bjPco9u8oRG0yb5w6gCkPrUVxHuidlqZ
tskOK/C0nR/2TXyFN7KKflOmySqtvSyxzUm8LWCKScsZyrbiuAwjjKJBu6xYShJq
L31dddZLAae/KiZ4Ta7rEHgsC069UX2azWHNrhXNG6RYNF1ZMoqDr+mqRDWnrHFO
aXBw8l6rrD5Bs4M6pk9iswS4bJcfSX80pEvqH21ttUyN8m5DnfeXLcnddWmZ5yOv
ljsRq72KORDXjz/LE78bBh/5YU6sp1vpHu/ZXuk8J2mS/j9BqjSyQ5MRi7cwjwfc
jxV3uPupCvZMPfx45Q+FRg==</SignatureValue><KeyInfo><X509Data><X509Certificate>MIIDWDCCAkCgAwIBAgIUQyNGfToOVvPhxJdTclBTC9qHa04wDQYJKoZIhvcNAQEL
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
</X509Certificate></X509Data></KeyInfo></Signature></evento><retEvento><infEvento><tpAmb>1</tpAmb><cStat>135</cStat><chNFe>35250311222333000181550010000000101482913042</chNFe><tpEvento>110110</tpEvento><nSeqEvento>1</nSeqEvento><dhRegEvento>2025-03-10T09:30:00-03:00</dhRegEvento><nProt>135250000000002</nProt></infEvento></retEvento></procEventoNFe>
