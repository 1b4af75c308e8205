# Where a scenario is set. The city tells a reader the jurisdiction, and `law` is its privacy law.
eu: |
  city | law | facts
  Lyon | the GDPR | place.eu
  Rotterdam | the GDPR | place.eu
  Hamburg | the GDPR | place.eu
  Milan | the GDPR | place.eu
  Barcelona | the GDPR | place.eu
  Vienna | the GDPR | place.eu
  Antwerp | the GDPR | place.eu
  Stockholm | the GDPR | place.eu
china: |
  city | city_zh | law | facts
  Shanghai | 上海 | the PIPL | place.china
  Beijing | 北京 | the PIPL | place.china
  Shenzhen | 深圳 | the PIPL | place.china
  Hangzhou | 杭州 | the PIPL | place.china
  Chengdu | 成都 | the PIPL | place.china
  Wuhan | 武汉 | the PIPL | place.china
  Nanjing | 南京 | the PIPL | place.china
  Guangzhou | 广州 | the PIPL | place.china
# For requests that are partly in the local language.
germany: |
  city | law | facts
  Hamburg | the GDPR | place.eu
  Berlin | the GDPR | place.eu
  Stuttgart | the GDPR | place.eu
france: |
  city | law | facts
  Lyon | the GDPR | place.eu
  Lille | the GDPR | place.eu
  Toulouse | the GDPR | place.eu
spain: |
  city | law | facts
  Madrid | the GDPR | place.eu
  Bilbao | the GDPR | place.eu
  Zaragoza | the GDPR | place.eu
