<?xml version="1.0" encoding="Windows-1252"?>
<enviNFe>
<NFe xmlns="http://www.portalfiscal.inf.br/nfe">
<infNFe Id="NFe35261111222333000181550010000012341482913047" versao="4.00"><ide><natOp>Devolução</natOp></ide></infNFe>
</NFe>
<NFe xmlns="http://www.portalfiscal.inf.br/nfe">
<infNFe Id="NFe35261112ABC34501DE35550010000012341482913048" versao="4.00"><ide><natOp>Devolução</natOp></ide></infNFe>
</NFe>
<NFe xmlns="http://www.portalfiscal.inf.br/nfe">
<infNFe Id="NFe35261111222333000181550010000012341482913048" versao="4.00"><ide><natOp>Devolução</natOp></ide></infNFe>
</NFe>
<NFe xmlns="http://www.portalfiscal.inf.br/nfe">
<infNFe Id="NFe3,52611E+43" versao="4.00"><ide><natOp>Devolução</natOp></ide></infNFe>
</NFe>
<NFe xmlns="http://www.portalfiscal.inf.br/nfe">
<infNFe Id="NFe35261111222333000181550010000012341482913" versao="4.00"><ide><natOp>Devolução</natOp></ide></infNFe>
</NFe>
</enviNFe>
