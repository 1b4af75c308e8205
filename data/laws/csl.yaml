# Model-written summaries, not reviewed by lawyers. Not legal advice.
id: csl
name: Cybersecurity Law
title: Cybersecurity Law
title_zh: 网络安全法
address: https://flk.npc.gov.cn/
note: >-
  Provisions use the numbering in force from 2026. Former Articles 3 to 18 moved up by one, and
  former Articles 19 to 60 by two.
applies_when: [place.china]
aliases:
  - CSL
  - "{Cyber Security|Network Security} Law"
  - 网安法
  - 網絡安全法
versions:
  - {name: 2016 text, in_force: 2017-06-01, articles: 79}
  - {name: As amended in 2025, in_force: 2026-01-01, articles: 81}
provisions:
  10: Network operators must obey the law, respect social and business ethics, act in good faith and accept oversight.
  13: Nobody may use a network to spread ethnic hatred or discrimination, to invent or spread falsehoods that disturb economic or social order, or to infringe reputation, privacy or intellectual property.
  14: The state backs online products that are good for minors, and punishes online activity that harms their health.
  20: The state supports AI research while improving AI ethics norms, risk monitoring and safety supervision.
  23: Operators must meet graded security duties, including internal rules, defences, network logs kept for six months or more, and data classification, backup and encryption.
  24: Products must hold no malicious code, and their flaws must be fixed and reported. A product that collects user information must say so and get consent.
  26: Access, publishing and messaging services must obtain users' real identities.
  27: Operators must plan for security incidents, and act on and report those that occur.
  29: Nobody may break into or disrupt others' networks, steal network data, or knowingly help those who do.
  39: Critical infrastructure operators must store personal information and important data in China, and pass a security assessment to export it.
  42: Operators must keep user information confidential, and follow the Civil Code and the PIPL in processing it.
  43: Operators must publish their collection rules, get consent, and collect nothing unrelated to their service or beyond what was agreed.
  44: Operators must secure personal information, share it only with consent or after irreversible anonymisation, and report leaks to users and the authorities.
  45: People may have unlawfully collected or used information deleted, and errors corrected.
  46: Nobody may steal personal information, or obtain, sell or supply it unlawfully.
  48: Nobody may set up sites or groups, or publish information online, for fraud or other crimes.
  49: Operators must stop and remove prohibited content that users post, keep records and report it.
  50: Messages and apps must not carry malicious code or prohibited content.
  51: Operators must run a complaints channel and cooperate with inspections.
