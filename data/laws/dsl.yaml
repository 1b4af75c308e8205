# Model-written summaries, not reviewed by lawyers. Not legal advice.
id: dsl
name: Data Security Law
title: Data Security Law
title_zh: 数据安全法
address: https://flk.npc.gov.cn/
applies_when: [place.china]
aliases: [DSL, 数安法, 數據安全法]
versions:
  - {name: 2021 text, in_force: 2021-09-01, articles: 55}
provisions:
  8: Data processing must be lawful, ethical and honest, and must not harm the public interest or anyone's rights.
  15: Smart public services must allow for the needs of older and disabled people, and put no obstacles in their daily lives.
  21: Data is protected by class and grade, with catalogues of important data and stricter control of core data.
  27: Processors need security management over the whole data life cycle, with training and technical measures. Important data needs a named officer and department.
  28: Data processing and new data technology should serve people's well-being and accord with social ethics.
  29: Processors must watch for risks, fix flaws at once, and report incidents to users and the authorities.
  30: Processors of important data must assess their risks regularly and file the reports.
  31: Exports of important data are controlled, under the Cybersecurity Law for critical infrastructure and under the internet regulator's rules for everyone else.
  32: Data must be gathered by lawful and proper means, never stolen, and used within any purpose and scope that the law sets.
  33: Data brokers must have sellers state where data came from, verify both parties and keep records.
  36: Data stored in China must not go to foreign courts or police without the Chinese authorities' approval.
  38: State bodies may collect and use data only as their duties need, and must keep private and commercial information confidential.
  40: Contractors that handle government data must not keep, use or pass it on without authority.
  51: Obtaining data unlawfully, or processing it to shut out competition or harm others' rights, is punished under the relevant laws.
