curl -X POST https://shop.example/hooks/fiscal \
  -H 'Host: shop.example' \
  -H 'Content-Type: application/json; charset=utf-8' \
  -H 'token: example-token' \
  -H 'X-Tffiscal-Event: invoice.rejected' \
  -H 'X-Tffiscal-Timestamp: 1798200000' \
  -H 'X-Tffiscal-Signature: b78cbb25e8832e695aea9467df8789386e403a10558fe49ceb8a6c00e5720917' \
  -d '{"tipo":"NF-e","empresaId":"1000000000000001","nfeId":"pedido/42","nfeStatus":"Negada","nfeMotivoStatus":"778 - Rejeição: o NCM \"caixa d'"'"'água\" não existe! 100% $HOME","nfeLinkXml":null}'
