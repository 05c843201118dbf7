# Names of months and weekdays from Unicode's CLDR, without case and accents, and a few that tills add.
# They are listed here since loading forty of Babel's locales takes longer than reading a page. A test compares the two.

months:
  en: january/jan february/feb march/mar april/apr may june/jun july/jul august/aug september/sept/sep october/oct
    november/nov december/dec
  de: januar/jan februar/feb maerz/marz/mar/mrz april/apr mai juni/jun juli/jul august/aug september/sept/sep
    oktober/okt november/nov dezember/dez
  de_AT: jaenner/janner/jan februar/feb marz/mar april/apr mai juni/jun juli/jul august/aug september/sep oktober/okt
    november/nov dezember/dez
  fr: janvier/janv fevrier/fevr mars avril/avr mai juin juillet/juil aout septembre/sept octobre/oct novembre/nov
    decembre/dec
  es: enero/ene febrero/feb marzo/mar abril/abr mayo/may junio/jun julio/jul agosto/ago septiembre/setiembre/sept/sep
    octubre/oct noviembre/nov diciembre/dic
  it: gennaio/gen febbraio/feb marzo/mar aprile/apr maggio/mag giugno/giu luglio/lug agosto/ago settembre/set
    ottobre/ott novembre/nov dicembre/dic
  pt: janeiro/jan fevereiro/fev marco/mar abril/abr maio/mai junho/jun julho/jul agosto/ago setembro/set outubro/out
    novembro/nov dezembro/dez
  nl: januari/jan februari/feb maart/mrt april/apr mei juni/jun juli/jul augustus/aug september/sep oktober/okt
    november/nov december/dec
  ca: gener/gen febrer/febr marc abril/abr maig juny juliol/jul agost setembre/set octubre/oct novembre/nov
    desembre/des
  sv: januari/jan februari/feb mars april/apr maj juni juli augusti/aug september/sep oktober/okt november/nov
    december/dec
  da: januar/jan februar/feb marts/mar april/apr maj juni/jun juli/jul august/aug september/sep oktober/okt
    november/nov december/dec
  nb: januar/jan februar/feb mars/mar april/apr mai juni/jun juli/jul august/aug september/sep oktober/okt
    november/nov desember/des
  fi: tammikuuta/tammikuu/tammi helmikuuta/helmikuu/helmi maaliskuuta/maaliskuu/maalis huhtikuuta/huhtikuu/huhti
    toukokuuta/toukokuu/touko kesakuuta/kesakuu/kesa heinakuuta/heinakuu/heina elokuuta/elokuu/elo
    syyskuuta/syyskuu/syys lokakuuta/lokakuu/loka marraskuuta/marraskuu/marras joulukuuta/joulukuu/joulu
  pl: stycznia/styczen/sty lutego/luty/lut marzec/marca/mar kwiecien/kwietnia/kwi maja/maj czerwiec/czerwca/cze
    lipiec/lipca/lip sierpien/sierpnia/sie wrzesien/wrzesnia/wrz pazdziernika/pazdziernik/paz listopada/listopad/lis
    grudzien/grudnia/gru
  cs: leden/ledna/led unora/unor/uno brezen/brezna/bre duben/dubna/dub kveten/kvetna/kve cerven/cervna/cvn
    cervence/cervenec/cvc srpen/srpna/srp zari/zar rijen/rijna/rij listopadu/listopad/lis prosince/prosinec/pro
  hu: januar/jan februar/febr marcius/marc aprilis/apr majus/maj junius/jun julius/jul augusztus/aug szeptember/szept
    oktober/okt november/nov december/dec
  ro: ianuarie/ian februarie/feb martie/mar aprilie/apr mai iunie/iun iulie/iul august/aug septembrie/sept
    octombrie/oct noiembrie/nov decembrie/dec
  tr: ocak/oca subat/sub mart/mar nisan/nis mayis/may haziran/haz temmuz/tem agustos/agu eylul/eyl ekim/eki kasim/kas
    aralik/ara
  id: januari/jan februari/feb maret/mar april/apr mei juni/jun juli/jul agustus/agust/agt/agu september/sep
    oktober/okt november/nop/nov desember/des
  ms: januari/jan februari/feb mac april/apr mei jun julai/jul ogos/ogo september/sep oktober/okt november/nov
    disember/dis
  ru: январь/января/янв февраль/февраля/февр марта/март/мар апрель/апреля/апр маи/мая июнь/июня/июн июль/июля/июл
    августа/август/авг сентябрь/сентября/сент октябрь/октября/окт ноябрь/ноября/нояб декабрь/декабря/дек
  el: ιανουαριοσ/ιανουαριου/ιαν φεβρουαριοσ/φεβρουαριου/φεβ μαρτιοσ/μαρτιου/μαρ απριλιοσ/απριλιου/απρ μαιοσ/μαιου/μαι
    ιουνιοσ/ιουνιου/ιουν ιουλιοσ/ιουλιου/ιουλ αυγουστοσ/αυγουστου/αυγ σεπτεμβριοσ/σεπτεμβριου/σεπ
    οκτωβριοσ/οκτωβριου/οκτ νοεμβριοσ/νοεμβριου/νοε δεκεμβριοσ/δεκεμβριου/δεκ
  uk: січень/січня/січ лютого/лютии/лют березень/березня/бер квітень/квітня/квіт травень/травня/трав
    червень/червня/черв липень/липня/лип серпень/серпня/серп вересень/вересня/вер жовтень/жовтня/жовт
    листопада/листопад/лист грудень/грудня/груд
  bg: януари/яну февруари/фев март април/апр маи юни юли август/авг септември/сеп октомври/окт ноември/ное
    декември/дек
  th: มกราคม/มค กมภาพันธ์/กพ มีนาคม/มีค เมษายน/เมย พฤษภาคม/พค มิถนายน/มิย กรกฎาคม/กค สิงหาคม/สค กันยายน/กย ตลาคม/ตค
    พฤศจิกายน/พย ธันวาคม/ธค
  he: ינואר פברואר מרץ אפריל מאי יוני יולי אוגוסט ספטמבר אוקטובר נובמבר דצמבר
  ar: يناير فبراير مارس ابريل مايو يونيو يوليو اغسطس سبتمبر اكتوبر نوفمبر ديسمبر

# These count only with a year of four digits: "2 TRA 12" is no date.
rarer_months:
  sk: januara/januar/jan februara/februar/feb marca/marec/mar aprila/april/apr maja/maj juna/jun jula/jul
    augusta/august/aug september/septembra/sep oktober/oktobra/okt november/novembra/nov december/decembra/dec
  sl: januar/jan februar/feb marec/mar april/apr maj junij/jun julij/jul avgust/avg september/sep oktober/okt
    november/nov december/dec
  hr: sijecanj/sijecnja/sij veljaca/veljace/velj ozujak/ozujka/ozu travanj/travnja/tra svibanj/svibnja/svi
    lipanj/lipnja/lip srpanj/srpnja/srp kolovoza/kolovoz/kol rujan/rujna/ruj listopada/listopad/lis
    studenoga/studeni/stu prosinac/prosinca/pro
  sr_Latn: januar/jan februar/feb mart/mar april/apr maj jun jul avgust/avg septembar/sep oktobar/okt novembar/nov
    decembar/dec
  lt: sausio/sausis/saus vasario/vasaris/vas kovas/kovo/kov balandzio/balandis/bal geguzes/geguze/geg
    birzelio/birzelis/birz liepos/liepa/liep rugpjucio/rugpjutis/rugp rugsejis/rugsejo/rugs spalio/spalis/spal
    lapkricio/lapkritis/lapkr gruodzio/gruodis/gruod
  lv: janvaris/janv februaris/febr marts aprilis/apr maijs junijs/jun julijs/jul augusts/aug septembris/sept
    oktobris/okt novembris/nov decembris/dec
  et: jaanuar/jaan veebruar/veebr marts aprill/apr mai juuni juuli august/aug september/sept oktoober/okt november/nov
    detsember/dets
  is: januar/jan februar/feb mars/mar april/apr mai juni/jun juli/jul agust/agu september/sep oktober/okt november/nov
    desember/des
  sq: janar/jan shkurt/shk mars/mar prill/pri maj qershor/qer korrik/korr gusht/gush shtator/sht tetor/tet nentor/nen
    dhjetor/dhj

# From Monday. Most languages' short forms are everyday words elsewhere: "to", "on", "ven", "man".
weekdays:
  en: monday/mon tuesday/tue/tues wednesday/wed thursday/thu/thur/thurs friday/fri saturday/sat sunday/sun
  de: montag/mo dienstag/di mittwoch/mi donnerstag/do freitag/fr samstag/sa sonntag/so
  fr: lundi/lun mardi/mar mercredi/mer jeudi/jeu vendredi/ven samedi/sam dimanche/dim
  es: lunes/lun martes/mar miercoles/mie jueves/jue viernes/vie sabado/sab domingo/dom
  it: lunedi/lun martedi/mar mercoledi/mer giovedi/gio venerdi/ven sabato/sab domenica/dom
  pt: segunda/seg terca/ter quarta/qua quinta/qui sexta/sex sabado/sab domingo/dom
  nl: maandag dinsdag woensdag donderdag vrijdag zaterdag zondag
  ca: dilluns dimarts dimecres dijous divendres dissabte diumenge
  sv: mandag tisdag onsdag torsdag fredag lordag sondag
  da: mandag tirsdag onsdag torsdag fredag lørdag søndag
  nb: mandag tirsdag onsdag torsdag fredag lørdag søndag
  fi: maanantaina tiistaina keskiviikkona torstaina perjantaina lauantaina sunnuntaina
  pl: poniedziałek wtorek sroda czwartek piatek sobota niedziela
  cs: pondeli utery streda ctvrtek patek sobota nedele
  hu: hetfo kedd szerda csutortok pentek szombat vasarnap
  ro: luni marti miercuri joi vineri sambata duminica
  tr: pazartesi sali carsamba persembe cuma cumartesi pazar
  id: senin selasa rabu kamis jumat sabtu minggu
  ms: isnin selasa rabu khamis jumaat sabtu ahad
  ru: понедельник вторник среда четверг пятница суббота воскресенье
  ja: 月/月曜日 火/火曜日 水/水曜日 木/木曜日 金/金曜日 土/土曜日 日/日曜日
  zh: 星期一/周一 星期二/周二 星期三/周三 星期四/周四 星期五/周五 星期六/周六 星期日/周日
  ko: 월/월요일 화/화요일 수/수요일 목/목요일 금/금요일 토/토요일 일/일요일

# Words before a date that cannot precede the page's first one.
later: due|pay(?:able)? by|until|expir|valid|depart|check.?out|f[aä]llig|zahlbar|abreise|[eé]ch[eé]ance|vencim|scadenz|verval
