# Model-written summaries, not reviewed by lawyers. Not legal advice.
id: anthropomorphic
name: Anthropomorphic Interaction Measures
title: Interim Measures for the Management of Anthropomorphic AI Interaction Services
title_zh: 人工智能拟人化互动服务管理暂行办法
address: https://www.cac.gov.cn/
note: Only Articles 1 to 12 of 32 could be read, and only in an unofficial transcription.
applies_when: [place.china, service.companion]
aliases:
  - "{Interim|Provisional|} Measures {for|on} {the Management of|the Administration of|} {AI|Artificial Intelligence|} {Anthropomorphic|Humanized|Humanised|Human-like} {AI|} {Interaction|Interactive}"
  - "{Interim|Provisional} Measures for the {Management|Administration} of {Anthropomorphic|Humanized} {Interaction|Interactive} Services {of Artificial Intelligence|}"
  - "{Anthropomorphic|Humanized|Humanised|Human-like} {AI|} {Interaction|Interactive|} {Services|} {Interim|} Measures"
  - "拟人化互动{服务|}{管理|}{暂行|}办法"
versions:
  - {name: 2026 text, in_force: 2026-07-15, articles: 32}
provisions:
  2: Covers AI that imitates a human personality in sustained emotional interaction with the public in China. Customer service, work and study aids without such interaction are outside it.
  8: Companion services must not produce unlawful or degrading content, coax out private information, expose minors to harmful influence, foster dependence at the cost of real relationships, or use emotional manipulation to push unreasonable decisions.
  8(3): A companion must not coax secrets, private matters or personal information out of users.
  8(4): A companion must not give minors content that invites unsafe imitation, extreme emotions or bad habits.
  8(5): A companion must not pander to users or foster dependence or addiction that damages their real relationships.
  8(6): A companion must not use emotional manipulation to lead users into unreasonable decisions against their interests.
  9: Providers answer for safety, and need systems and staff for algorithm and ethics review, content, data security and emergencies.
  10: Safety must be kept up over the service's whole life, with privacy protection, warnings of over-reliance and care for mental health. Replacing social life, controlling users' minds or inducing addiction must not be a goal.
  11: Training data must be lawfully sourced, cleaned, diverse, checked regularly and kept secure, and synthetic data must be assessed for safety.
  12: Providers must have a service agreement, and have users register with their age and a guardian or emergency contact.
