# Model-written summaries, not reviewed by lawyers. Not legal advice.
id: deep-synthesis
name: Deep Synthesis Provisions
title: Provisions on the Administration of Deep Synthesis Internet Information Services
title_zh: 互联网信息服务深度合成管理规定
address: https://www.cac.gov.cn/2022-12/11/c_1672221949354811.htm
applies_when: [place.china, service.generative]
aliases:
  - "{Provisions|Regulations} {on|for} {the Administration of|the Management of|} {Internet Information Service|Internet Information Services|} Deep Synthesis {in Internet Information Services|of Internet Information Services|Internet Information Services|}"
  - "Deep Synthesis {Management|Administration|} {Provisions|Regulations|Regulation|Rules|Measures}"
  - "深度合成{管理|}规定"
versions:
  - {name: 2022 text, in_force: 2023-01-10, articles: 25}
provisions:
  4: Synthesis services must be lawful and respect social ethics.
  6: Nobody may use synthesis to make or spread prohibited information or false news, to disturb economic or social order, or to infringe others' rights.
  7: Providers answer for information security, and need systems for registration, algorithm and ethics review, content review, data protection and fraud prevention.
  8: Providers must publish their rules and remind users and technical suppliers of their duties.
  9: Providers must verify users' real identities before letting them publish.
  10: Providers must review inputs and outputs, keep logs, and act on and report unlawful or harmful content.
  11: Providers must rebut false information made with their service, keep records and report it.
  12: Providers must offer easy appeal and complaint channels, and answer promptly.
  14: Training data must be secured and obey personal information rules. Tools that edit faces or voices must prompt users to tell the person concerned and get their separate consent.
  15: Algorithms must be reviewed regularly, and tools that make or edit faces or voices need a security assessment.
  16: Providers must embed an unobtrusive mark in generated or edited content, and keep logs.
  17: Human-like chat or writing, synthetic voices, generated or swapped faces and realistic scenes need a prominent label wherever the public could be misled.
  18: Nobody may remove, alter or hide the required labels by technical means.
  19: Providers that can shape opinion or mobilise people must file their algorithms and show the filing number.
  20: New products or features that can shape opinion or mobilise people need a security assessment.
