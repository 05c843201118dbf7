# Chinese names, and the ordinary words among which they stand, for entities.yml. The notation is that of common.yml,
# and the tables lie over zh.yml's. `[ORG x]` makes x an entity, as the Resume data set would label it.

# Each of these tables also gets the lexicon's words that have one of the tags, are at least so frequent, and match the
# pattern. A group in a pattern is the part that is taken. No word is taken that some table lists.
lexicon:
  noun: {tags: n, least: 15, pattern: "(?!.*[长员师理事任记授裁监士族席科]$).{2,4}"}
  verb: {tags: v vn, least: 25, pattern: ".."}
  adjective: {tags: a z, least: 60, pattern: ".{2,3}"}
  adverb: {tags: d, least: 200, pattern: ".{1,3}"}
  idiom: {tags: i l, least: 20, pattern: ".{3,4}"}
  sign: {tags: v a d f q r, least: 1500, pattern: "."}
  word: {tags: n v vn a ad an b c d f i l m p q r s t u uj ul uz y z, least: 60, pattern: "(?!.+[长员师理事任记授裁监士族席科]$).{1,4}"}
  given: {tags: nr, least: 3, pattern: "[王李张刘陈杨赵吴周徐孙朱胡郭何郑梁谢宋唐韩冯邓曹彭曾肖董袁潘蒋蔡](.[^市县区镇村乡路街家氏某])"}
  given_sign: {tags: nr, least: 3, pattern: "[王李张刘陈杨赵吴周徐孙朱].([^市县区镇村乡路街家氏某先大之为和在与说是的])"}
  known_person: {tags: nr, least: 25, pattern: "[王李张刘陈杨赵吴周徐孙朱胡郭何郑梁谢宋唐韩冯邓曹彭曾肖董袁潘蒋蔡毛鲁杜苏姚钱沈].[^市县区镇村乡路街家氏某]"}
  town: {tags: ns, least: 8, pattern: "(..)[市县]"}
  county: {tags: ns, least: 4, pattern: "..[市县镇]|.{2,6}自治[州县区]"}
  sight: {tags: ns, least: 15, pattern: ".{2,4}(?:[山湖岛寺河湾港]|公园|广场|高原|盆地|平原|海峡|半岛|群岛|大街)"}
  far_place: {tags: ns, least: 25, pattern: ".{2,5}[亚堡顿尔斯哥纳兰坦州丹克特德拉卡加尼利科达那圭塞]"}
  western: {tags: nrt, least: 25, pattern: ".{2,4}[夫基森逊曼恩娃丽莎娅斯尔特德克姆奇泰]"}
  look_alike: {tags: nr, least: 60, pattern: "[^王李张刘陈杨赵吴周徐孙朱胡郭何郑梁谢宋唐韩冯邓曹彭曾肖董袁潘蒋蔡毛鲁杜苏姚钱沈孔孟岳林马罗黄贾秦曾老小阿][^山江湖河州城岭尔斯娜帝宗]"}
  known_body: {tags: nt, least: 3, pattern: "(?![中大小各高]小?[型级等学医]).{2,12}(?:大学|学院|公司|集团|银行|医院|委员会|协会|学会|研究所|研究院|出版社|[政]府|法院|[总分务理政安育]局|[业务政育通]部)"}

NAME: "[NAME {full_name}]"
ORG: "[ORG {company}]*5|[ORG {short_company}]*2|[ORG {famous}]*3|[ORG {institution}]*3|[ORG {bank}]|[ORG {shop}]|{nothing}"
COMPANY: "[ORG {company}]*6|[ORG {short_company}]*2|[ORG {famous}]*3"
FIRM: "[ORG {company}]"
BRAND: "[ORG {famous}]*3|[ORG {short_company}]"
BANK: "[ORG {bank}]"
SCHOOL: "[ORG {school}]"
OFFICE: "[ORG {authority}]"
SHOP: "[ORG {shop}]"
LOC: "[LOC {big_city}]*6|[LOC {locality}]*5|[LOC {region}]*2|[LOC {nation}]*2|[LOC {far_place}]|[LOC {sight}]*2|{nowhere}*2"
CITY: "[LOC {big_city}]*6|[LOC {town}]*2|[LOC {far_place}]|[LOC {big_city}市]"
NATION: "[LOC {nation}]"
SIGHT: "[LOC {sight}]"
ADDRESS: "[LOC {postal}]"
TITLE: "[TITLE {post}]*4|[TITLE {division}{lead}]"
WHO: "{NAME}*14|{NAME}{honorific}*2|[NAME {surname}]{honorific}|[NAME {surname}][TITLE {called}]|[NAME {familiar}]*2|{TITLE}{NAME}|{NAME}[TITLE {called}]|{relation}{NAME}|{nobody}*2"
ONE: "{WHO}*5|{pronoun}*2|{relation}"
STAFF: "{ORG}{TITLE}{NAME}*4|{ORG}的{WHO}*2|{TITLE}{NAME}|{ORG}的{TITLE}{NAME}"
# What is no name stands in a name's place too, so that the place alone does not make one.
nobody: "{adjective}的{relation}|{sign}{sign}的{relation}|{verb}{noun}的人|那位{relation}|{noun}方面|{relation}们|{party}"
nothing: "{noun}{noun}|这家{premises}|{adjective}的{premises}|{party}|有关部门|{noun}行业|{noun}"
nowhere: "{premises}*2|{mistagged}*2|{noun}附近|{adjective}的地方|{noun}里"

full_name: "{surname}{given}*12|{surname}{given_sign}*6|{?name}*3|{known_person}*3|{foreigner}*3|{short_name}|{double_surname}{given}|{surname}{given_sign}{given_sign}*2"
surname: "{common_surname}*4|{?last_name}"
common_surname: "王*6|李*6|张*6|刘*5|陈*5|杨*3|黄*3|赵*3|吴*2|周*3|徐*2|孙*2|马*2|朱*2|胡*2|郭|何|林*2|高*2|罗|郑|梁|谢|宋|唐|许|韩|邓|冯|曹|彭|曾|肖|田|董|潘|袁|蔡|蒋|余|于|杜|叶|程|魏|苏|吕|丁|任|卢|姚|沈|钟|姜|崔|谭|陆|范|汪|廖|石|金|韦|贾|夏|付|方|邹|熊|白|孟|秦|邱|侯|江|尹|薛|闫|雷|龙|黎|史|陶|贺|毛|段|郝|顾|龚|邵|万|钱|戴|严|孔|向|常"
double_surname: "欧阳|司马|上官|诸葛|慕容|皇甫|司徒|夏侯"
given: "子涵|欣怡|梓轩|浩然|雨桐|一诺|思远|佳琪|宇航|诗涵|俊杰|晓燕|婷婷|丽娟|小明|小红|若曦|嘉怡|天佑|梦瑶|雪梅|海燕|建国|志强|文静|美玲|晓东|明轩|可欣|语嫣"
given_sign: "{?first_name}*40|伟|芳|娜|敏|静|磊|洋|勇|艳|杰|涛|明|超|霞|平|刚|雪|婷|悦|晨|琳|璐|倩|薇|鹏|飞|浩|凯|强|军"
short_name: "张三*3|李四*2|王五*2|赵六|马云|雷军|姚明|刘翔|李娜|鲁迅|李白|杜甫|莫言|成龙|孔子|曹操|苏轼|巴金|老舍|王菲|郎平|马化腾|任正非|李彦宏|董明珠|袁隆平|钟南山|屠呦呦|周杰伦|刘德华|张艺谋|诸葛亮"
known_person: "{short_name}"
familiar: "小{common_surname}*3|老{common_surname}*2|小{given_sign}|阿{given_sign}|{given}"
foreigner: "{western}*5|{first_western}·{western}*2|{sound}{sound}{sound}|{sound}{sound}·{sound}{sound}{sound}|{japanese}"
western: "{first_western}*500"
first_western: "约翰|玛丽|大卫|迈克尔|詹姆斯|罗伯特|威廉|彼得|安娜|汤姆|杰克|露西|艾米|史密斯|约翰逊|布朗|威尔逊|泰勒|马丁|托马斯|查尔斯|乔治|保罗|琳达|苏珊|爱因斯坦|牛顿|莎士比亚|贝多芬|乔布斯|马斯克|巴菲特|盖茨|库克|奥巴马|拜登|特朗普|普京|默克尔|马克龙|梅西|科比|乔丹|达尔文|居里"
sound: "斯|克|德|尔|特|里|拉|科|夫|森|逊|曼|恩|伯|格|莱|姆|维|奇|娃|丽|莎|娅|托|洛|卡|贝|弗|瑞|琼|霍|普|耶|基"
japanese: "山田太郎|佐藤健|田中一郎|铃木美香|村上春树|宫崎骏|高桥直树"
honorific: "先生*4|女士*3|小姐|老师*2|同学|同志|师傅|总*2|阿姨|医生|工|太太|姐|哥"
called: "经理*3|主任*2|教授*2|律师|院长|局长|校长|处长|董事长|总监|书记|会计|工程师"
relation: "同事|朋友|同学|客户|老板|邻居|妈妈|爸爸|哥哥|姐姐|弟弟|妹妹|儿子|女儿|妻子|丈夫|表哥|室友|房东|司机|学生|市民|村民|网友|游客|患者|顾客|作家|歌手|演员|导演|选手|球员|诗人|员工|老师|孩子|乘客|记者"
pronoun: "我*6|你*2|他*3|她*3|我们*3|他们|大家|咱们|对方|双方|有人"
post: "董事长*3|总经理*3|副总经理|总裁|副总裁|首席执行官|CEO|首席财务官|财务总监|技术总监|销售总监|项目经理|产品经理|销售经理|客户经理|经理|工程师|高级工程师|软件工程师|教授*2|副教授|研究员|院士|院长|校长|主任|副主任|主任医师|局长|副局长|部长|市长|副市长|省长|县长|书记|主席|总统|总理|首相|外交部长|发言人|新闻发言人|秘书长|会长|行长|所长|创始人|联合创始人|合伙人|分析师|首席经济学家|律师|会计|主教练|总编辑|设计师"
division: "市场部|销售部|财务部|人力资源部|研发部|采购部|法务部|技术部|运营部|办公室|研发中心"
lead: "经理|总监|主管|主任|负责人|副经理"

big_city: "北京*6|上海*5|广州*3|深圳*3|杭州*3|南京*2|成都*2|武汉*2|西安*2|重庆*2|天津*2|苏州|长沙|郑州|青岛|济南|沈阳|大连|哈尔滨|长春|厦门|福州|合肥|昆明|南昌|贵阳|南宁|海口|三亚|兰州|西宁|银川|拉萨|乌鲁木齐|呼和浩特|石家庄|太原|宁波|无锡|东莞|佛山|珠海|温州|常州|徐州|烟台|洛阳|桂林|丽江|大理|扬州|绍兴|嘉兴|泉州|唐山|保定|常德|黄石|香港|澳门|台北"
province_name: "广东|浙江|江苏|山东|四川|湖北|湖南|河南|河北|福建|安徽|江西|陕西|山西|辽宁|吉林|黑龙江|云南|贵州|甘肃|青海|海南"
region: "{province_name}*8|{province_name}省*4|新疆|西藏|内蒙古|广西|宁夏|台湾|亚洲|欧洲|非洲|北美|南美洲|东南亚|中东|华东|华南|华北|东北|长三角|珠三角|粤港澳大湾区"
nation: "中国*5|美国*4|日本*3|英国*2|法国*2|德国*2|韩国*2|俄罗斯*2|印度|加拿大|澳大利亚|意大利|西班牙|巴西|墨西哥|新加坡|泰国|越南|马来西亚|印度尼西亚|菲律宾|瑞士|瑞典|荷兰|比利时|挪威|芬兰|丹麦|波兰|希腊|土耳其|埃及|南非|肯尼亚|尼日利亚|伊朗|以色列|沙特阿拉伯|阿联酋|巴基斯坦|哈萨克斯坦|乌克兰|阿根廷|智利|新西兰|葡萄牙|奥地利|爱尔兰|朝鲜|蒙古|缅甸|柬埔寨|冰岛"
far_place: "{world_city}*350|{sound}{sound}{sound}*50|{sound}{sound}{sound}{sound}*20"
world_city: "纽约*20|伦敦*20|巴黎*20|东京*20|首尔*9|柏林*9|莫斯科*9|悉尼*9|洛杉矶*9|旧金山*9|华盛顿*9|曼谷*9|迪拜*9|罗马*9|大阪*9|多伦多*9|日内瓦*9|芝加哥*9|波士顿*9|西雅图*9|慕尼黑*9|硅谷*9|吉隆坡*9|温哥华*9|马德里*9|开罗*9"
town: "义乌|昆山|宜昌|绵阳|赣州"
county: "{town}县"
ward: "朝阳*2|海淀*2|东城|西城|丰台|通州|昌平|徐汇|黄浦|静安|闵行|长宁|南山|福田|宝安|龙岗|天河|越秀|番禺|西湖|滨江|余杭|武侯|锦江|江宁|鼓楼|洪山|雁塔|岳麓|高新|{town}*8|{?district}*2"
locality: "{town}*5|{county}*3|{big_city}市*3|{province_name}省{town}市*2|{province_name}{town}*2|{big_city}市{ward}区*2|{ward}区*2|{big_city}{ward}区|{town}市{town}县|{town}县{mark}镇|{mark}村|浦东新区|{nation}{far_place}|{road}"
sight: "{landmark}*300|{big_city}{landmark}*40|{mark}{sight_kind}*150|{big_city}{station}*100"
landmark: "长城|故宫|天安门|颐和园|西湖|黄山|泰山|华山|长江|黄河|珠江|太湖|外滩|中关村|陆家嘴|王府井|三里屯|九寨沟|张家界|鼓浪屿|布达拉宫|兵马俑|太平洋|青藏高原|人民广场|人民大会堂|浦东|国贸|南海|洱海"
sight_kind: "公园|广场|大厦|山|湖|古镇|大桥|工业园|体育馆|小区|科技园"
station: "站|南站|东站|西站|火车站|机场|国际机场|港|会展中心"
road: "{road_name}{road_kind}"
road_name: "{mark}*4|{big_city}|{town}|人民|中山|解放|建设|建国|和平|文化|科技|长安|滨海|学院|世纪|迎宾|幸福|复兴|友谊|科苑"
road_kind: "路*6|街*2|大道*2|大街|东路|西路|南路|北路|中路|一路|巷"
postal: "{postal_town}{road}{~999}号*4|{postal_town}{road}{~300}号{house}*3|{postal_town}{road}|{road}{~200}号|{town}县{mark}镇{mark}村{~20}组"
postal_town: "{big_city}市{ward}区*5|{province_name}省{town}市{ward}区*3|{province_name}省{town}市{town}县|上海市浦东新区|{big_city}市|{ward}区"
house: "{~30}号楼|{~9}栋{#3}室|{mark}大厦{~30}层|{@1}座{#4}室|{~9}幢{~6}单元{#3}|{mark}广场{~20}楼|{mark}花园{~20}栋"

mark: "{fapiao_sign}{fapiao_sign}*6|{given}*4|{?company_prefix}|{mark_word}*2|{given_sign}{fapiao_sign}|{fapiao_sign}{fapiao_sign}{fapiao_sign}"
mark_word: "阳光|蓝天|星辰|东方|远大|光明|未来|绿叶|红星|长城|大地|银河|青松|飞翔|晨光|明珠|四海|先锋|卓越|启航|金桥|海洋|新世纪|百合|彩虹|天马|蓝海|白云|春风|山水|时代|环球|凤凰|锦绣"
trade_name: "{fapiao_buyer_trade}*12|技术*3|{noun}*3|软件|建设|置业|房地产开发|医疗器械|新能源|汽车|化工|纺织|服装|传媒|广告|装饰工程|供应链管理|物业管理|人力资源|进出口|电子商务|智能科技|通信|制药|电器|电气|钢铁|农业发展|环保科技|旅游|证券|保险|半导体|计算机系统|精密制造"
legal_kind: "有限公司*12|股份有限公司*3|有限责任公司*2|集团有限公司|公司|控股有限公司|合伙企业（有限合伙）"
seat: "{big_city}*5|{big_city}市*2|{province_name}*2|{town}*2|{town}市|中国"
company: "{seat}{mark}{trade_name}{legal_kind}*9|{mark}{trade_name}{legal_kind}*3|{mark}{trade_name}（{big_city}）有限公司|{famous}{trade_name}{legal_kind}*2
  |{seat}{famous}{trade_name}{legal_kind}|{famous}（中国）有限公司|{mark}{trade_name}有限公司{big_city}分公司|{seat}{mark}{practice}|{?company}"
practice: "律师事务所|会计师事务所|设计院|机械厂|食品厂|研究所|工作室|合作社|商行"
short_company: "{mark}{short_kind}*6|{fapiao_sign}{fapiao_sign}|{sound}{sound}{sound}{group_kind}|{famous}{group_kind}*3|{seat}{mark}{group_kind}"
short_kind: "公司*3|集团*3|科技*2|电子|物流|地产|证券|汽车|药业|传媒|资本|股份|电器|航空|保险|控股|快递|能源|食品|医疗|网|基金|重工|实业|俱乐部"
group_kind: "公司*2|集团"
famous: "华为*4|腾讯*3|阿里巴巴*3|百度*3|京东*2|小米*2|字节跳动*2|美团*2|网易|新浪|搜狐|滴滴|拼多多|快手|携程|联想|海尔|格力|美的|海信|中兴|大疆|比亚迪*2|吉利|蔚来|宁德时代|顺丰|中通|圆通|万科|万达|恒大|碧桂园|茅台|五粮液|伊利|蒙牛|娃哈哈|农夫山泉|苏宁|国美|阿里|淘宝|蚂蚁集团|科大讯飞|海康威视|中芯国际|台积电|富士康|三一重工|中国移动|中国联通|中国电信|中国石油|中国石化|中石油|中石化|国家电网|中国平安|中国人寿|中国邮政|中国中车|国航|南方航空|东方航空|苹果公司|微软*2|谷歌*2|亚马逊|特斯拉*2|英特尔|英伟达|高通|甲骨文|三星|索尼|松下|丰田|本田|宝马|奔驰|奥迪|西门子|波音|空客|沃尔玛|宜家|耐克|可口可乐|星巴克|麦当劳|肯德基|海底捞|高盛|摩根大通|德勤|普华永道|辉瑞|雀巢|IBM|TCL|OPPO"
bank_name: "中国工商银行|中国建设银行|中国农业银行|中国银行|工商银行|建设银行|农业银行|招商银行*2|交通银行|中信银行|浦发银行|民生银行|兴业银行|平安银行|光大银行|汇丰银行|花旗银行|工行|建行|招行|{big_city}银行*2|{town}农村商业银行"
bank: "{bank_name}*4|{bank_name}{big_city}分行*2|{bank_name}{big_city}{ward}支行*2|{bank_name}股份有限公司{big_city}{road}支行|{bank_name}{mark}支行"
school: "{famous_school}*5|{seat}{school_kind}*5|{famous_school}{faculty}|{big_city}市{mark}小学|{town}市第{ordinal}中学|{town}{ordinal}中"
famous_school: "清华大学*3|北京大学*3|复旦大学|浙江大学|上海交通大学|南京大学|武汉大学|中山大学|同济大学|南开大学|中国人民大学|华中科技大学|中国科学院|哈佛大学|斯坦福大学|麻省理工学院|牛津大学|剑桥大学|清华|北大|复旦|浙大|中科院"
school_kind: "大学*3|理工大学|师范大学|科技大学|医科大学|财经大学|工业大学|职业技术学院|外国语学校|音乐学院|实验中学"
faculty: "计算机系|经济学院|法学院|医学院|管理学院|附属医院|物理系"
ordinal: "一|二|三|四|五|六|八"
authority: "{seat_of_office}{office_kind}*6|{ministry}*4"
seat_of_office: "{big_city}市*3|{town}市*2|{province_name}省*2|{town}县|{big_city}市{ward}区*2"
office_kind: "人民政府*2|政府|公安局*2|教育局|税务局|财政局|市场监督管理局|人民法院*2|中级人民法院|人民检察院|卫健委|气象台|交通运输局|生态环境局|住房和城乡建设局|仲裁委员会|消防救援支队|总工会|红十字会"
ministry: "国务院|外交部|教育部|商务部|财政部|公安部|科技部|工信部|国家发改委|国家统计局|国家税务总局|海关总署|中国人民银行|央行|证监会|最高人民法院|全国人大|新华社*2|人民日报|中央电视台|路透社|联合国*2|欧盟|北约|东盟|世界卫生组织|世界银行|国际货币基金组织|世贸组织|美联储|国际奥委会|中国足协|中国气象局"
known_body: "{ministry}"
institution: "{school}*3|{authority}*3|{known_body}*4|{seat}{institute_kind}*2|{big_city}{mark}医院|{big_city}市第{ordinal}人民医院|{seat}{noun}{society_kind}"
institute_kind: "人民医院|中医院|儿童医院|博物馆|图书馆|电视台|日报|出版社|海关|证券交易所|队|交响乐团"
society_kind: "协会|研究院|研究所|学会|基金会|研究中心"
shop: "{mark}{shop_kind}*3|{big_city}{mark}{shop_kind}*2|{chain}*2"
shop_kind: "酒店|大酒店|超市|餐厅|饭店|书店|百货|大药房|宾馆|便利店|旅行社"
chain: "星巴克|麦当劳|肯德基|海底捞|沃尔玛|家乐福|永辉超市|全聚德|如家酒店|希尔顿酒店|瑞幸咖啡|优衣库|必胜客|新华书店|屈臣氏"

# The lexicon tags these as names or places.
mistagged: "明白|文明|阳光|道德|卫星|雷达|荣誉|古老|言语|明星|光荣|权威|封锁|宣言|胡同|玉米|智慧|高峰|祖先|友谊|英勇|高潮|齐全|洪水|公正|辛勤|米粉|光辉|叶子|安静|保健|谢谢|宝贝|白领|老公|宝贵|康复|沙滩|诸如|梅花|吉祥|范畴|周转|孙子|雪山|宁可|修正|高明|陈述|荣获|丛林|小康|老虎|博客|体操|关怀|温泉|黎明|陈列|布满|乌云|宁静|养老|蓝天|师生|天亮|许可|小雨|原谅|容纳|杜绝|卓越|晋升|祝贺|慈善|松树|过敏|高三|毛巾|张开|周密|朴素|高薪|华丽|弘扬|金黄|黑客|查明|张贴|田园|白云|加薪|才华|权衡|许可证|高峰期|城市|东西|外国|爱国|南北|英雄|太阳|海洋|湖泊|大桥|高原|上市|美丽|江湖|大街|城镇|庆典|深度|山脉|回国|治安|大国|新鲜|古城|长度|山水|长大|普及|古典|高山|大海|山坡|福利|日志|青春|中断|河水|关联|海关|湖水|上山|南门|北门|下山|上台|契约|入口|都市|伦理|天黑|池塘|天桥|加盟|登山|密封|上门|海滩|牡丹|西瓜|贵宾|嘉宾|大城|大都|直辖|地级|自治|县级|全国|国内|海外|市区|当地|本市|大城市|直辖市|自治县|地级市|开发区|加工厂|人文科学|高科技|信息安全|抗生素|台风|大坝|宝石|沙漠|草原|森林|山村|湿地|河流|港口|海岸|古镇|山区|南方|北方|西部|东部|沿海
  |入门|深渊|上岗|夕阳|远古|新春|波及|绵羊|冰山|太极|山庄|广度|美德|欢庆|开朗|缅怀|珍藏|端庄|锦旗|黑洞|上楼|广为|香水|越野|朝霞|沧桑|湖畔|南瓜|滑坡|串联|黑马|美化|古堡|登门|海鲜|扎根|蓝牙|下海|加密|新区|巴士|中风|安乐|罗列|墨水|城建|英里|中考|保鲜|美感|安家|吉他|山脚|馆藏|长跑|井水|中度|治本|下坡|黑市|并联|太阳能|老太太|维生素|贡献者|黄金周|古建筑|青少年|小姑娘|上半场|国际化|望远镜|季后赛|小学生|社会科学|音乐会|胡萝卜|天文学|幼儿园|国家机关"
look_alike: "{mistagged}*900"
short_noun: "道理|故事|责任|日记|人员|成员|会员|心理|物理|原理|人事|事情|笔记|任务|周期|方式|方向|高度|金额|文件|黄色|白天|马路|江边|王牌|余额|程序|时长|学科|家长"
noun: "{look_alike}*3000|{mistagged}*6000|{short_noun}*1000|{business_noun}*2000|{goods}*900"
office_verb: "处理|确认|安排|管理|办理|整理|受理|协商|协调|履行|承担|支付|交付|验收|审核|签订|解除|提交|登记|通知|负责|赔偿|维护|合作|沟通|汇报|联系|准备|完成|参考|从事|担心|增长|记录"
verb: "{office_verb}*3000"
sign: "不|没|很|太|还|就|才|都|又|再|也|要|会|能|该|应|别|先|新|刚"
adjective: "满意|方便|顺利"
adverb: "已经*30|正在*30|也*30|都*30|还*30|就*30"
idiom: "一如既往"
word: "{look_alike}*4000|{mistagged}*9000|{verb}*4000|{sign}*6000|{short_noun}*1500|{business_noun}*2000|{goods}*600|{latin}*400|{amount}*300|{when}*600|{relation}*500|{pronoun}*500|{premises}*500|，*3000|、*400"
business_noun: "合同|协议|发票|订单|货款|报价|方案|项目|报告|报表|预算|样品|材料|设备|系统|软件|平台|数据|服务|产品|业务|技术|质量|价格|费用|工资|保证金|违约金|租金|利息|税率|账户|资质|公章|附件|通知|会议|计划|申请|快递|简历|论文|人工智能|云计算|芯片|新能源汽车|电池|供应链|知识产权|营业执照|增值税|有限责任|股份|市场"
goods: "{dish}|{food}|{thing}|{ware}|{produce}|{services_item}|手机|电脑|咖啡|火锅|奶茶|机票|门票|衣服|礼物|水果|钢材|服务器|打印机|空调|冰箱|小米粥|苹果|汽车|房子"
premises: "公司*3|学校|医院|银行|超市|家|办公室|会议室|机场|车站|酒店|餐厅|公园|图书馆|工厂|仓库|楼下|门口|食堂|宿舍|现场|老家|市中心|网上|大学|总部|政府|法院|分公司|商场|外地|国外"
latin: "APP|PDF|AI|5G|GDP|OK|WiFi|Excel|PPT|iPhone|CPU|VIP|KPI|Windows|Python|No.{#4}|{@2}-{#4}|www.{host}.com|{host}@{host}.cn|Total|Invoice|Thank you|the|and|hello|Date|is a|of"
amount: "{~999}元|{~99}万元|{~99}亿元|人民币{~999},{#3}.00元|¥{~9999}.{#2}|{~99}亿美元|{~999}.{#1}万元|人民币壹拾贰万元整|叁仟伍佰元整|三百块|两千多元"
percent: "{~99}%|{~30}.{#1}%|百分之{ordinal}"
day: "20{~2}{#1}年{~12}月{~28}日*3|{~12}月{~28}日*3|20{#2}-0{~9}-1{#1}|20{~2}{#1}年|20{~2}{#1}年{~12}月"
time_tail: "|前|之前|上午|下午|晚上|以后"
when: "{day}*7|今天*2|昨天*2|明天*2|后天|上周|下周|下周{ordinal}|周{ordinal}{time_tail}*3|星期{ordinal}{time_tail}|{ordinal}月{time_tail}|周末|上个月|下个月|去年|今年|明年|最近|近日|日前|目前|刚才|早上|上午|下午|晚上|今晚|昨晚|当天|年底|春节|国庆节|暑假|三年前|小时候|第{ordinal}季度|上半年|下午{~6}点|随后|已经|一直|经常"
