# Model-written summaries, not reviewed by lawyers. Not legal advice.
id: algo-rec
name: Algorithmic Recommendation Provisions
title: Provisions on the Administration of Algorithmic Recommendation in Internet Information Services
title_zh: 互联网信息服务算法推荐管理规定
address: https://www.cac.gov.cn/2022-01/04/c_1642894606364259.htm
applies_when: [place.china, service.recommender]
aliases:
  - "{Provisions|Regulations} {on|for} {the Administration of|the Management of|} {Internet Information Service|Internet Information Services|} {Algorithm|Algorithmic|Algorithm-generated} {Recommendation|Recommendations} {in Internet Information Services|for Internet Information Services|}"
  - "{Algorithm|Algorithmic} {Recommendation|Recommendations} {Management|Administration|} {Provisions|Regulations|Regulation|Rules|Measures}"
  - "算法推荐{管理|}规定"
versions:
  - {name: 2021 text, in_force: 2022-03-01, articles: 35}
provisions:
  2: Covers online services in China that use algorithms to generate, personalise, rank, filter or dispatch.
  4: Recommendation services must be lawful, ethical, fair, open, reasonable and honest.
  6: Algorithms must not be used to disturb economic or social order, infringe rights or spread prohibited information, and harmful content must be resisted.
  7: Providers answer for algorithm safety, and need systems for algorithm and ethics review, data protection, fraud prevention and incidents, with published rules.
  8: Providers must review their models and results regularly, and must not build models that lure users into addiction or overspending.
  9: Synthetic content must be labelled before it is passed on, and unlawful content must be stopped and reported.
  10: User profiles must not hold unlawful or harmful keywords as interests or tags, nor drive pushes from them.
  11: Providers need human intervention and user choice in prominent slots such as home pages, trending lists and pop-ups.
  12: Providers are encouraged to vary what they show and to make ranking rules transparent and explainable.
  13: News services need a licence, and must not generate false news.
  14: Algorithms must not fake accounts, likes, comments or shares, nor rig rankings, search results or trending lists to sway opinion or dodge oversight.
  15: Algorithms must not unreasonably restrict or obstruct other online services for monopoly or unfair competition.
  16: Users must be told prominently that recommendations are algorithmic, and the basic principles, aims and workings must be published.
  17: Users must be able to go without personalisation or switch it off, and to choose or delete their tags. A major effect on their rights must be explained.
  18: Services for minors must suit them, and must not push content that invites unsafe imitation or bad habits, or lure them into addiction.
  19: Services for older people must respect their rights and needs, be easy for them to use, and guard them against online fraud.
  20: Algorithms that dispatch work must protect workers' pay and rest, in how they assign orders and set pay, hours, rewards and penalties.
  21: Algorithms must not use consumers' preferences or buying habits to give them unreasonably different prices or terms.
  22: Providers must offer easy appeal and complaint channels, and answer promptly.
  24: Providers that can shape opinion or mobilise people must file their algorithms within ten working days of launch.
  27: Providers that can shape opinion or mobilise people must carry out a security assessment.
  28: Providers must keep network logs and cooperate with inspections.
  33: A filing obtained by hiding facts or giving false material is revoked, with a warning and, in serious cases, a freeze on updates and a fine.
