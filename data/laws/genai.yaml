# Model-written summaries, not reviewed by lawyers. Not legal advice.
id: genai
name: Generative AI Interim Measures
title: Interim Measures for the Management of Generative Artificial Intelligence Services
title_zh: 生成式人工智能服务管理暂行办法
address: https://www.cac.gov.cn/2023-07/13/c_1690898327029107.htm
applies_when: [place.china, service.generative]
aliases:
  - "{Interim|Provisional|} {Administrative|} Measures {for|on} {the|} {Management of|Administration of|} Generative {AI|Artificial Intelligence} {Services|}"
  - "{Interim|} {Generative AI|Generative Artificial Intelligence|GenAI} {Services|Service|} {Management|} {Interim|} Measures"
  - "生成式{人工智能|AI}{服务|}{管理|}{暂行|}办法"
versions:
  - {name: 2023 text, in_force: 2023-08-15, articles: 24}
provisions:
  2: Covers services that generate content for the public in China, but not research or internal use.
  4: Those who provide or use generative AI must not produce prohibited or false and harmful content. They must prevent discrimination, compete fairly, respect others' health, likeness, reputation and privacy, and work for transparent, accurate output.
  4(1): Generative AI must not produce prohibited content, which includes ethnic hatred or discrimination and false, harmful information.
  4(2): Design, training data, tuning and service must all guard against discrimination by ethnicity, belief, nationality, region, sex, age, occupation or health.
  4(3): Intellectual property and trade secrets must be respected, and an edge in algorithms, data or platforms must not be used for monopoly or unfair competition.
  4(4): Generative AI must not harm people's health or infringe their likeness, reputation, honour, privacy or personal information.
  4(5): Services must take effective steps to be more transparent and to make their output more accurate and reliable.
  7: Training data and base models must come from lawful sources, respect intellectual property, and have consent or another ground for personal information. Data quality, objectivity and diversity must be improved.
  8: Data labelling needs clear rules, sampled quality checks and trained labellers.
  9: Providers answer as producers of the content and as processors of personal information, and must have a service agreement with users.
  10: Providers must say whom and what a service is for, guide sensible use, and keep minors from over-reliance or addiction.
  11: Providers must protect prompts and usage records, collect nothing needless, not unlawfully keep or share them, and honour requests to see, correct or delete.
  12: Generated pictures, video and other content must be labelled as the Deep Synthesis Provisions require.
  13: Providers must keep their service safe, stable and continuous.
  14: Providers must stop and remove unlawful content, correct the model, act against users who break the law, and report both.
  15: Providers must offer an easy complaints channel with a published process and deadlines.
  17: Services that can shape opinion or mobilise people need a security assessment and an algorithm filing.
  19: Providers must cooperate with inspections and explain their training data, labelling rules and algorithms.
