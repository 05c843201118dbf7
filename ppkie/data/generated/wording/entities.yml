# Chinese sentences with the names of entity_names.yml in them. The notation is that of common.yml.
sentence: "{clause}{stop}*9|{clause}，{clause}{stop}*6|{clause}，{plain}{stop}*2|{plain}，{clause}{stop}*2|{opening}，{clause}{stop}*2|{entry}*4|{entry} {entry}*2
  |{row}|{jumble}{stop}*5|{plain}{stop}|{plain}，{plain}{stop}*4|{bare}|{clause}。{clause}{stop}"
stop: "。*6|*4|！|；|."
clause: "{everyday}*4|{business}*3|{news}*3|{chat}*2|{life}"
bare: "{NAME}|{ORG}*2|{LOC}|{ADDRESS}|{noun}|{entry_key}"
opening: "{when}*4|据{ORG}消息|据{ORG}报道|据了解|在{LOC}|对{ORG}来说|经{WHO}介绍|在{WHO}看来|{WHO}说|尊敬的{WHO}|{WHO}|另外|不过|因此|与此同时|根据{ORG}的{noun}|截至{day}|受{noun}影响|作为{ORG}的{TITLE}|你好|对了"

# Words at random, so that no name is known by its sentence alone.
jumble: "{words}{any}{words}*3|{any}{link}{words}*2|{words}{link}{any}*2|{words}{link}{any}{link}{words}*3|{any}{link}{any}{words}|{words}{words}{words}*2"
words: "{sign}{word}{sign}|{word}{word}*2|{word}{word}{word}*2|{word}{word}{word}{word}|{word}"
any: "{WHO}*3|{ORG}*3|{LOC}*3"
link: "的*3|在*2|和*2|与|是|对|把|被|给|向|从|到|为|由|了|及|等|将|也|说|有|去|跟|让|于|，*3|、|{verb}*5|{adverb}*2"
does: "{verb}{noun}*3|{verb}了{noun}*2|{adverb}{verb}|{verb}{adjective}的{noun}|{activity}*5|{verb}{noun}和{noun}"
activity: "工作*3|上班*2|出差*2|开会*2|旅游|读书|上学|吃饭|实习|生活|定居|创业|看病|培训|考察|调研|演出|比赛|过年|度假|玩|见客户|买{goods}|参加{event}|面试|加班|留学|做生意|打工|办事|签合同|看望父母|拍照|逛街"
event: "会议|论坛|发布会|展览会|婚礼|年会|峰会|开幕式|研讨会|马拉松|招聘会|签约仪式|座谈会|音乐会|{noun}大会|{noun}博览会|培训班|决赛"
said: "表示*3|说*3|认为*2|指出|强调|介绍|透露|称|告诉记者|回应|建议|提到|坦言|宣布"
with: "和*4|与*2|跟|同|及"
go: "去*4|到*2|来|回|飞|前往|赶到|飞往|去了|来到|回到"
then: "{when}*2|*3|{adverb}"
WHERE: "{LOC}*5|{ORG}*3|{CITY}的{ORG}*2|{premises}*2|{SIGHT}|{CITY}的{premises}|{CITY}一家{premises}"
PEOPLE: "{NAME}{with}{NAME}*3|{NAME}、{NAME}{with}{NAME}|{NAME}、{NAME}|{ONE}{with}{WHO}*3|{NAME}、{NAME}、{NAME}等人"
PLACES: "{CITY}{with}{CITY}*2|{CITY}、{CITY}、{CITY}等地|{NATION}、{NATION}{with}{NATION}|{LOC}、{LOC}|{NATION}{with}{NATION}"
FIRMS: "{ORG}{with}{ORG}*3|{BRAND}、{BRAND}{with}{BRAND}|{BRAND}、{BRAND}等企业|{ORG}、{ORG}"

plain: "{phrase}*3|{formal}*2|{spoken}*2"
formal: "{parties}{must}{verb}{verb}*3|{parties}{must}{verb}{noun}*3|{parties}{must}在{when}{verb}{noun}*2|请于{when}{verb}{noun}*2|请在{when}把{noun}{verb}好|按照{noun}{noun}{verb}*2|如因{noun}导致{noun}{verb}
  |{noun}{verb}后{ordinal}日内|未经{parties}同意不得{verb}|由此产生的{noun}由{parties}承担|{noun}{verb}{adverb}{verb}*2|{noun}{verb}在{noun}领域{verb}|进一步{verb}{noun}{verb}|{noun}的{verb}和{verb}|对{noun}进行{verb}*2|经{verb}{verb}"
parties: "双方*2|各方|任何一方|{party}*3|当事人|各单位|相关人员|用户|我方|贵方"
must: "应*3|应当|须|有权|不得|可以|同意|负责|将|已|未"
spoken: "{pronoun}{sign}{sign}{word}{particle}*3|{noun}{sign}{sign}{particle}*2|{noun}的{noun}{sign}{adjective}{particle}*2|{sign}{sign}{noun}{particle}*2|{sign}{sign}的{noun}{sign}{adjective}|{when}{sign}{verb}{sign}{particle}*2
  |{pronoun}还没{verb}{particle}|到处都是{noun}|一起去{verb}{noun}{particle}|把{noun}{sign}{sign}|{sign}不{sign}{verb}{particle}|{pronoun}觉得{noun}{sign}{adjective}|{adjective}得{sign}{sign}{particle}|{verb}一下{noun}"
particle: "*3|了*4|吧|吗|呢|啊|的"
phrase: "{noun}{adverb}{verb}|{pronoun}{then}{does}|{noun}的{noun}很{adjective}|请{adverb}{verb}{noun}|{idiom}|{when}{noun}{verb}了{percent}|{pronoun}{then}在{premises}{does}
  |{noun}{with}{noun}都{adjective}|共计{amount}|{verb}{noun}是{adjective}的{noun}|这个{noun}太{adjective}了|{relation}说{goods}不错|为{noun}{verb}提供{noun}|{words}{words}
  |今天天气很好|本合同一式两份|双方各执一份|自签字盖章之日起生效|未尽事宜由双方协商解决|甲方应于{day}前支付{amount}|乙方应按时交付{goods}|逾期按日加收{percent}的违约金
  |本公司保留最终解释权|如有疑问请联系客服|同比增长{percent}|具体原因仍在调查中|未造成人员伤亡|感谢您的支持与配合|特此通知|请各部门{verb}{noun}|公司{when}{does}
  |我们公司的{noun}很{adjective}|路上有点堵|记得带{goods}|大家都很{adjective}|该公司{adverb}{verb}{noun}|有关部门已{verb}{noun}|第{ordinal}条 {noun}{with}{noun}|气温将下降{~9}度"

everyday: "{ONE}{then}在{WHERE}{does}*8|{ONE}{then}{go}{LOC}{does}*5|{when}{ONE}{go}{WHERE}{does}*3|{PEOPLE}{then}在{WHERE}{does}*3|{PEOPLE}一起{go}{LOC}*2|{WHO}{then}{does}*3
  |{ONE}{then}从{LOC}{go}{LOC}*2|{ONE}住在{LOC}|{ONE}家在{ADDRESS}|{ONE}来自{LOC}*2|{WHO}是{ORG}的{TITLE}*2|{WHO}是{ORG}的{relation}|{WHO}是{pronoun}的{relation}|我叫{NAME}|我是{STAFF}
  |{pronoun}的{relation}叫{NAME}|{ONE}在{ORG}当{TITLE}|{ONE}在{ORG}做{noun}|{ONE}{then}加入了{ORG}|{ONE}从{ORG}跳槽到{ORG}|{ONE}{then}离开了{WHERE}|{ONE}考上了{SCHOOL}
  |{ONE}把{noun}交给了{WHO}|{WHO}给{WHO}打了电话|{WHO}送给{ONE}一些{goods}|{ONE}在{SHOP}买了{goods}|{LOC}的{noun}很{adjective}*2|{LOC}是一个{adjective}的地方|{LOC}是{NATION}的{noun}
  |{LOC}离{LOC}不远|{SIGHT}位于{LOC}|{ORG}在{LOC}*2|{ORG}的{noun}{adverb}{adjective}*2|{WHO}的{noun}{adverb}{verb}了*2|{ONE}喜欢{LOC}的{goods}|{ONE}坐高铁去{CITY}|{ONE}去过{PLACES}
  |{WHO}带着{relation}游览了{SIGHT}|{ONE}搬到了{LOC}|从{CITY}到{CITY}要{~9}个小时|{CITY}{when}下雨|{WHO}比{WHO}{adjective}|{WHO}{verb}了{WHO}|{ONE}在{LOC}遇到了{WHO}|{ONE}在{CITY}开了一家{premises}
  |{WHO}写的{noun}很{adjective}|{ONE}陪{WHO}去{ORG}{does}|{ONE}想去{PLACES}|{WHO}对{noun}很{adjective}|{WHO}被{ORG}录用|{WHO}为{ORG}{does}|{CITY}有很多{noun}|{ONE}的老家是{LOC}|{WHO}向{WHO}借了{amount}"

life: "{NAME}，{day}出生于{LOC}|{NAME}{day}生于{LOC}|{WHO}毕业于{SCHOOL}*2|{WHO}{then}就职于{ORG}|{WHO}现任{ORG}{TITLE}*2|{WHO}曾在{ORG}担任{TITLE}|{WHO}在{SCHOOL}获得[EDU {degree}学位]
  |{NAME}是{NATION}著名的{relation}|{WHO}于{day}在{CITY}创办了{COMPANY}|{NAME}，男，[RACE 汉族]，[LOC {province_name}{town}人]|{NAME}，女，{~60}岁，现居{LOC}|{WHO}就读于{SCHOOL}[PRO {subject}专业]
  |{WHO}出任{ORG}{TITLE}|{WHO}辞去{ORG}{TITLE}职务|{COMPANY}由{NAME}创立|{WHO}在{CITY}去世|{WHO}早年赴{NATION}留学|兹证明{NAME}系{ORG}员工|任命{NAME}为{TITLE}"
degree: "博士|硕士|学士"
subject: "计算机|金融学|会计学|法学|机械工程|英语|临床医学|软件工程"

business: "{party}{FIRM}{with}{party}{FIRM}{deal}|{FIRMS}{deal}*3|{FIRM}（以下简称“{party}”）*2|本{business_noun}由{FIRMS}于{day}在{CITY}签订|{COMPANY}向{COMPANY}{supplies}{goods}*2
  |{COMPANY}应于{day}前向{ORG}支付{amount}|{party}委托{ORG}{does}|{party}指定{NAME}为{business_noun}联系人|货物应送至{ADDRESS}|请将{business_noun}寄到{ADDRESS}|房屋坐落于{ADDRESS}|{COMPANY}位于{ADDRESS}
  |{COMPANY}总部位于{LOC}*2|{COMPANY}的总部在{CITY}|{COMPANY}成立于{day}|注册地为{LOC}|争议提交{OFFICE}解决|可向{OFFICE}提起诉讼|请将款项汇入{BANK}|{COMPANY}向{BANK}申请贷款{amount}
  |今收到{any_payer}交来的{business_noun}{amount}|今借到{NAME}{amount}|{NAME}同意将{noun}转让给{any_payer}|{FIRM}的法定代表人是{NAME}|兹授权{NAME}代表{ORG}{does}|兹有我单位{NAME}前往{ORG}{does}
  |{party}{NAME}诉{party}{FIRM}{business_noun}纠纷一案|{party}{NAME}，住{ADDRESS}|{OFFICE}于{day}作出判决|该{business_noun}由{ORG}{verb}*2|经{ORG}审核|{business_noun}已由{WHO}审批|中标单位为{FIRM}
  |{COMPANY}持有{COMPANY}{percent}的股权|{COMPANY}是{COMPANY}的全资子公司|发票由{FIRM}开具|发票抬头请写{FIRM}|{WHO}报销{CITY}至{CITY}的差旅费{amount}|会议由{STAFF}主持|{PEOPLE}参加了{event}
  |{event}定于{day}在{WHERE}举行|如有问题请联系{WHO}|{business_noun}由{WHO}负责|感谢{ORG}对{business_noun}的支持|{COMPANY}在{PLACES}设有分支机构|产品销往{PLACES}|关于{ORG}{verb}{noun}的通知
  |{FIRM}{business_noun}|{ORG}{day}{business_noun}|致{ORG}|货物从{LOC}发往{LOC}|{COMPANY}（{#6}）发布公告|{BANK}为{COMPANY}提供担保|{WHO}代表{party}签字|{WHO}入住{SHOP}{~5}晚"
party: "甲方*3|乙方*3|丙方|买方|卖方|出租方|承租方|供应商|客户|原告|被告|申请人|委托人|借款人"
any_payer: "{NAME}|{COMPANY}"
deal: "签订了{business_noun}|签署战略合作协议|达成如下协议|就{noun}事宜达成一致|展开合作|共同{does}|联合发布{noun}|成立合资公司|经友好协商"
supplies: "采购|订购|供应|销售|出售|租赁|交付|提供"

news: "{STAFF}{said}*5|{WHO}在{event}上{said}*2|{WHO}{said}，{plain}*2|{ORG}{then}{said}，{plain}*2|{ORG}{then}发布{noun}*2|{ORG}{then}{does}*4|{COMPANY}{then}在{LOC}{does}*2|{COMPANY}宣布收购{COMPANY}
  |{COMPANY}{when}营收达{amount}|{BRAND}股价{when}上涨{percent}|{COMPANY}在{CITY}上市|{COMPANY}计划在{LOC}投资{amount}建厂|{BRAND}推出新款{goods}|{COMPANY}获得{BRAND}的投资|{FIRMS}{adverb}{verb}{noun}
  |{NATION}{TITLE}{NAME}{then}访问{NATION}*2|{TITLE}{NAME}在{CITY}会见了{STAFF}|{WHO}{then}抵达{CITY}|{WHO}率团赴{LOC}{does}|{WHO}一行到{ORG}调研|{PLACES}{adverb}{verb}{noun}*2|{NATION}对{NATION}{does}
  |{LOC}{when}发生{~7}.{#1}级地震|{LOC}{when}出现{weather}|{weather}将影响{PLACES}|{LOC}{then}{does}*3|{LOC}{noun}{adverb}{verb}*2|{event}{when}在{LOC}{held}*3|第{ordinal}届{event}在{CITY}{held}
  |[ORG 新华社]{CITY}{~12}月{~28}日电|记者{NAME}{CITY}报道|（记者 {NAME}）|记者从{OFFICE}获悉|{OFFICE}{then}发布通知|{OFFICE}对{COMPANY}罚款{amount}|{CITY}警方抓获嫌疑人[NAME {surname}某]
  |{SCHOOL}{NAME}团队发现了{noun}|{ORG}的研究显示|来自{LOC}的{WHO}{does}*2|来自{ORG}的专家{said}|{NAME}以{~4}比{~3}战胜{NAME}|{NAME}夺得{noun}冠军|{NAME}获得{noun}奖|由{NAME}执导、{NAME}主演的电影{when}上映
  |{CITY}至{CITY}的{line}正式开通|{CITY}的房价{adverb}{verb}|{SIGHT}{when}接待游客{~99}万人次|{CITY}市民{WHO}{said}|{ORG}呼吁{does}|位于{LOC}的{ORG}{then}{does}*2|{NAME}接替{NAME}担任{TITLE}|{ORG}旗下的{BRAND}{does}"
weather: "暴雨|大雪|台风|高温|寒潮|大雾|洪水|冷空气"
held: "举行*2|召开|开幕|举办|闭幕|落幕"
line: "高铁|航班|高速公路|航线|班列"

chat: "{WHO}，你{when}有空吗|{WHO}，{plain}|你见到{WHO}了吗|帮我问一下{WHO}|麻烦把{business_noun}发给{WHO}|{when}{with}{WHO}去{SHOP}吃{goods}|我到{LOC}了|我们在{WHERE}见|{WHO}说他{when}到{CITY}
  |{LOC}真是太{adjective}了|{CITY}好{adjective}啊|有人去过{LOC}吗|{CITY}有什么好吃的|{BRAND}的{goods}怎么样|听说{WHO}去{BRAND}了|祝{WHO}生日快乐|谢谢{WHO}|@{NAME} {plain}|{WHO}让我{does}
  |帮我订一张去{CITY}的机票|查一下{CITY}{when}的天气|导航到{WHERE}|给{WHO}发个消息|提醒我{when}{with}{WHO}{activity}|{WHO}怎么还没来|刚收到{ORG}的{business_noun}|{WHO}是谁|{ORG}在哪里
  |{ORG}怎么走|我在{SHOP}等你|好想去{LOC}{activity}|{WHO}也在{LOC}呢|告诉{WHO}我晚点到|找{WHO}{does}吧|转给{WHO}{amount}|{WHO}请假了|我最喜欢{NAME}的{noun}|欢迎来到{LOC}|欢迎{WHO}加入{ORG}|我爱{LOC}"

entry: "{person_key}{colon}{NAME}*5|{firm_key}{colon}{FIRM}*4|{firm_key}{colon}{ORG}|{bank_key}{colon}{BANK}|{postal_key}{colon}{ADDRESS}*2|{place_key}{colon}{LOC}*2|{entry_key}{colon}{entry_value}*5
  |职务{colon}{TITLE}|毕业院校{colon}{SCHOOL}|{party}{colon}{any_payer}*2|{party}（盖章）{colon}{FIRM}|{person_key}{colon}{NAME}、{NAME}|{person_key}{colon}|{noun}{colon}{any}"
colon: "：*6|:*2| *2"
person_key: "姓名*3|联系人*2|法定代表人*2|收款人|复核|开票人|经办人|负责人|收件人|寄件人|申请人|审核人|签字|授权代表|制单|户名|乘客|患者|作者|收银员|主持人|参会人员|报销人|委托代理人"
firm_key: "名称*2|单位名称|公司名称|购买方|销售方|供应商|客户名称|工作单位|收款单位|付款单位|发包人|承包人|商户名称|招标人|抬头|主办单位"
bank_key: "开户行*2|开户银行|收款银行|开户行及账号"
postal_key: "地址*4|住址|注册地址|收货地址|通讯地址|住所|地址、电话|项目地点"
place_key: "签订地点|出发地|目的地|产地|地点|出生地|城市|交货地点|工作地点"
entry_key: "电话|联系电话|日期|开票日期|金额|合计|价税合计（大写）|合同编号|发票号码|纳税人识别号|账号|备注|数量|单价|规格型号|项目名称|邮箱|邮编|性别|身份证号|税额|付款方式|{business_noun}|{fapiao_digital_title}|{fapiao_goods}"
entry_value: "{amount}*2|{day}*2|{fapiao_phone}*2|{fapiao_tax_id}|{#8}|{latin}|{goods}*2|{noun}*2|男|女|无|{percent}"
row: "{~20} {NAME} {ORG} {fapiao_phone}|{NAME} {TITLE} {CITY}|{day} {COMPANY} {amount}|{NAME} {NAME} {NAME}|{CITY} {CITY} {day} {amount}|{goods} {~9} {amount}|{entry_key} {entry_key} {entry_key} {person_key}
  |{FIRM} {day}|{NAME} 男 {~60} {LOC}|{NAME} {fapiao_phone} {ADDRESS}|{BANK} {#16}|{ADDRESS} {fapiao_phone}|{CITY}-{CITY}|{ORG} {NAME}"
