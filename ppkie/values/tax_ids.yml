# Tax numbers. A form is a regular expression for the number without its spaces and punctuation.
# A check names a module of python-stdnum, or is empty where the number has no check digit that we can test.

# VAT numbers that start with their country's letters.
prefixed:
  AT: U\d{8}
  BE: '[01]?\d{9}'
  BG: \d{9,10}
  CH: E\d{9}
  CY: \d{8}[A-Z]
  CZ: \d{8,10}
  DE: \d{9}
  DK: \d{8}
  EE: \d{9}
  EL: \d{9}
  ES: '[A-Z]\d{7}[\dA-Z]|\d{8}[A-Z]'
  EU: \d{9}
  FI: \d{8}
  FR: '[\dA-Z]{2}\d{9}'
  GB: \d{9}
  HR: \d{11}
  HU: \d{8}
  IE: \d{7}[A-W][A-W]?|\d[A-Z]\d{5}[A-W]
  IT: \d{11}
  LT: \d{9}|\d{12}
  LU: \d{8}
  LV: \d{11}
  MT: \d{8}
  NL: \d{9}B\d\d
  NO: \d{9}MVA
  PL: \d{10}
  PT: \d{9}
  RO: \d{6,10}
  SE: \d{10}01
  SI: \d{8}
  SK: \d{10}
  XI: \d{9}
prefix_countries: {EL: GR, XI: GB, EU: ''}
prefix_checks: {CH: ch.uid, NO: no.mva, GB: gb.vat}  # the others are eu.vat

# Numbers that are known by the way that they are printed: [country, check, pattern].
distinct:
  - [DE, '', '\d{2,3} ?/ ?\d{3} ?/ ?\d{5}|\d{3} ?/ ?\d{4} ?/ ?\d{4}']
  - [BR, br.cnpj, '\d\d\.\d{3}\.\d{3}/\d{4}-\d\d']
  - [IN, in_.gstin, '\d\d[A-Z]{5}\d{4}[A-Z][\dA-Z]Z[\dA-Z]']
  - [JP, jp.cn, '(?<=T)\d{13}']
  - [CA, ca.bn, '\d{5} ?\d{4} ?RT ?\d{4}']
  - [CA, ca.bn, '(?<=\bR)\d{9}']
  - [SE, se.orgnr, '55\d{4}-\d{4}']
  - [SG, '', 'M[2R]-\d{7}-[\dA-Z]']
  - [NO, no.mva, '\d{3} ?\d{3} ?\d{3} ?MVA']
  - [ID, id.npwp, '\d\d\.\d{3}\.\d{3}\.\d-\d{3}\.\d{3}']
  - [HU, '', '\d{8}-[1-5]-\d\d']
  - [CL, cl.rut, '\d\d?\.\d{3}\.\d{3}-[\dK]']

# Numbers that are known by the word before them: [country, check, word, form]. The first whose check holds is taken.
keyed:
  - [DE, '', 'St(?:euer)?[-. ]{0,2}(?:Nr|Nummer)', '(?:DE)?\d{10,13}']
  - [DE, de.vat, 'USt[-. ]{0,2}Id(?:ent)?|Steuer', '\d{9}']
  - [GB, gb.vat, 'VAT', '\d{9}']
  - [CH, '', 'MwSt[-. ]{0,2}Nr', '\d{6}']
  - [US, '', 'F?EIN', '\d{9}']
  - [AU, au.abn, 'A\.?B\.?N', '\d{11}']
  - [NZ, nz.ird, 'GST', '\d{8,9}']
  - [CA, ca.bn, '[GH]ST|TPS|BN', '\d{9}']
  - [SG, sg.uen, 'UEN|GST', '\d{8,9}[A-Z]|[RST]\d\d[A-Z]{2}\d{4}[A-Z]']
  - [FR, fr.siret, 'SIRET', '\d{14}']
  - [FR, fr.siren, 'SIRE[NT]|RCS [A-Z]+(?: [AB])?', '\d{9}']
  - [IT, it.iva, 'P(?:art(?:ita)?)?[. ]{0,2}I(?:\.?V\.?A)?', '\d{11}']
  - [ES, es.nif, '[NC]\.?I\.?F', '[A-Z]\d{7}[\dA-Z]|\d{8}[A-Z]']
  - [PT, pt.nif, 'N\.?I\.?F|NIPC|Contribuinte', '\d{9}']
  - [NL, nl.btw, 'BTW', '\d{9}B\d\d']
  - [BE, be.vat, 'BTW|TVA', '[01]\d{9}']
  - [PL, pl.nip, 'NIP', '\d{10}']
  - [HR, hr.oib, 'OIB', '\d{11}']
  - [RS, rs.pib, 'PIB|ПИБ', '\d{9}']
  - [DK, dk.cvr, 'CVR', '\d{8}']
  - [SE, se.orgnr, '[O0]r[g9]|Organisa[a-z]+', '\d{10}']
  - [NO, no.orgnr, '[O0]r[g9]|Organisa[a-z]+', '\d{9}']
  - [FI, fi.ytunnus, 'Y-?tunnus', '\d{8}']
  - [IS, is_.kennitala, 'Kt|Kennitala', '\d{10}']
  - [SK, '', 'DI[ČC]', '[12]\d{9}']
  - [GR, gr.vat, '[ΑA]\.?Φ\.?[ΜM]', '\d{9}']
  - [RO, ro.cui, 'C\.?U\.?I|C\.?I\.?F|Cod fiscal', '\d{6,10}']
  - [BG, bg.vat, 'ЕИК', '\d{9}']
  - [RU, ru.inn, 'ИНН', '\d{10}|\d{12}']
  - [TR, tr.vkn, 'VKN|V\.?D|Vergi', '\d{10}']
  - [IL, il.hp, 'ח\.?פ|ע\.?מ', '\d{9}']
  - [BR, br.cnpj, 'CNPJ', '\d{14}']
  - [MX, mx.rfc, 'R\.?F\.?C', '[A-Z]{3,4}\d{6}[\dA-Z]{3}']
  - [AR, ar.cuit, 'C\.?U\.?I\.?T', '\d{11}']
  - [CO, co.nit, 'NIT', '\d{9,10}']
  - [PE, pe.ruc, 'R\.?U\.?C', '\d{11}']
  - [EC, ec.ruc, 'R\.?U\.?C', '\d{13}']
  - [UY, uy.rut, 'R\.?U\.?T', '\d{12}']
  - [ID, id.npwp, 'NPWP', '\d{15,16}']
  - [VN, vn.mst, 'MST|Mã số thuế', '\d{10}|\d{13}']
  - [TH, th.moa, 'TAX ?ID|ผู้เสียภาษี(?:อากร)?', '0\d{12}']
  - [KR, kr.brn, '사업자 ?(?:등록)? ?(?:번호)?', '\d{10}']
  - [TW, tw.ubn, '統一編號|統編|賣方', '\d{8}']
  - [CN, cn.uscc, '识别号|信用代码|税号', '[\dA-Z]{18}']
  - [AE, '', 'TRN', '100\d{12}']
  - [SA, '', 'VAT', '3\d{13}3']
  - ['', '', 'VAT|[GS]ST|TIN|TRN|UID|TVA|BTW|Tax ?(?:ID|No|Number|Reg)|USt[-. ]{0,2}Id', '[A-Z]{0,3}\d{7,15}[A-Z]{0,2}']

# What may stand between the word and the number.
filler: 'Reg(?:istration|istered|n)?|Number|Nummer|N[or°º]|[I1][D0](?=\W)|ID|TIN'
