meals:
  sellers: pastelaria, churrascaria, lanchonete, padaria, cervejaria, tasca
  goods: prato do dia, refeição, bacalhau, francesinha, sobremesa, cerveja, imperial, couvert, pastel de nata
  notes: garçom, gorjeta
groceries:
  sellers: mercearia, minimercado, talho, açougue
  goods: leite, ovos, queijo, pão, frango, feijão, iogurte, manteiga
lodging:
  sellers: pousada, alojamento local
  goods: alojamento, diária, hospedagem, dormida, taxa turística
  notes: quarto, hóspede
transport:
  sellers: comboios, metropolitano, rodoviária
  goods: viagem, portagem, pedágio, passagem, bilhete simples
fuel:
  sellers: posto de combustível, auto posto
  goods: gasóleo simples, etanol, combustível
parking:
  sellers: parque de estacionamento
  goods: estacionamento
telecom:
  sellers: telecomunicações
  goods: telemóvel, chamadas, carregamento
utilities:
  sellers: águas de, saneamento
  goods: eletricidade, energia elétrica, esgoto
  notes: leitura
software:
  goods: licença, assinatura
office:
  sellers: papelaria
  goods: caneta, caderno, resma
equipment:
  sellers: ferragens, ferramentas
  goods: parafuso, computador, carregador
clothing:
  sellers: vestuário, sapataria
  goods: calças, casaco, sapatos, meias
health:
  sellers: drogaria
  goods: remédio, xarope
leisure:
  sellers: museu, livraria
  goods: ingresso, exposição
services:
  sellers: oficina, cabeleireiro
  goods: mão de obra, manutenção, consultoria, prestação de serviços
postage:
  sellers: Correios, CTT
  goods: selos, encomenda, Sedex
fees:
  sellers: cartório, câmara municipal
  goods: emolumentos, anuidade
other:
  sellers: tabacaria, florista
  goods: cigarros
