<NFe xmlns="http://www.portalfiscal.inf.br/nfe">
<infNFe Id="NFe35261111222333000181550010000012341482913047" versao="4.00"><ide><natOp>Devolução</natOp></ide></infNFe>
</NFe>
