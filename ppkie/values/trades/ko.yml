meals:
  sellers: 식당, 카페, 커피, 치킨, 분식, 베이커리
  goods: 김밥, 찌개, 국밥, 비빔밥, 삼겹살, 냉면, 아메리카노, 라떼, 공기밥
  notes: 테이블
groceries:
  sellers: 마트, 슈퍼, 편의점
  goods: 우유, 계란, 두부, 라면, 생수, 과자, 봉투
lodging:
  sellers: 호텔, 모텔
  goods: 숙박, 객실
transport:
  sellers: 택시, 코레일, 항공
  goods: 승차권, 운임, 통행료
  notes: 승차, 하차
fuel:
  sellers: 주유소
  goods: 휘발유, 경유
parking:
  sellers: 주차장
  goods: 주차요금
  notes: 입차, 출차
telecom:
  sellers: 텔레콤
  goods: 통신요금
utilities:
  sellers: 한국전력, 도시가스
  goods: 전기요금, 수도요금
software:
  goods: 소프트웨어
office:
  sellers: 문구
  goods: 복사용지, 볼펜
equipment:
  sellers: 철물, 하이마트
  goods: 케이블, 충전기
clothing:
  sellers: 의류
  goods: 셔츠, 바지
health:
  sellers: 약국, 병원, 의원
  goods: 조제, 진료비
leisure:
  sellers: 박물관, 서점
  goods: 입장권, 영화
services:
  sellers: 미용실, 세탁
  goods: 수리, 용역
postage:
  sellers: 우체국
  goods: 택배, 등기
fees:
  sellers: 보험
  goods: 수수료
other:
  sellers: 꽃집
  goods: 담배
