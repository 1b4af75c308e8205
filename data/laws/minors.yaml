# Model-written summaries, not reviewed by lawyers. Not legal advice.
id: minors
name: Regulations on the Protection of Minors in Cyberspace
title: Regulations on the Protection of Minors in Cyberspace
title_zh: 未成年人网络保护条例
address: https://www.gov.cn/zhengce/content/202310/content_6911288.htm
applies_when: [place.china, people.minors]
aliases:
  - "{Regulations|Regulation} {on|for} {the|} Protection of Minors {in Cyberspace|Online|on the Internet}"
  - "{Regulations|Regulation} {on|for} {the|} {Online|Internet|Network|Cyber} Protection of Minors"
  - "{Minors|Minors'|Minor} {Online|Internet|Network|Cyberspace} Protection {Regulations|Regulation}"
versions:
  - {name: 2023 text, in_force: 2024-01-01, articles: 60}
provisions:
  2: Protecting minors online follows their best interests and their stage of development.
  6: Online providers, processors and device makers must act lawfully and honestly, and meet their duty to protect minors.
  7: Providers must accept oversight and run a prominent, effective complaints channel.
  19: Protective software and children's devices must detect harmful content, protect personal information, prevent addiction and help guardians.
  20: Platforms with very many minor users, or much influence on them, must assess their impact regularly, offer a minors' mode, have independent oversight and report yearly.
  22: Nobody may make or spread online content that harms minors, such as the promotion of violence, gambling or superstition.
  23: Content that might lead minors into unsafe imitation, extreme emotions or bad habits needs a prominent warning before it is shown.
  24: Content that might harm minors is barred from services made for them and from prominent slots. Marketing to minors by automated decision is banned.
  25: Nobody may send or push harmful or possibly harmful content to minors, or trick or force them into seeing it.
  26: Bullying minors online is banned, and providers must detect it and give minors tools to block and record it.
  27: Nobody may organise, incite, trick or help minors online to break the law.
  28: Online education for minors must fit the development and understanding of each age group.
  29: Providers must prevent, remove and report user content that harms minors.
  31: Publishing and messaging services must obtain a minor's real identity, and live-streaming services must keep verifying their hosts.
  32: Minors and guardians must not be forced to accept needless processing, or be denied basic functions for refusing it.
  34: Minors and guardians must have an easy way to see, copy, correct and delete the minor's information, with written reasons for any refusal.
  35: A leak of minors' information must be dealt with at once, reported, and notified to the minors and their guardians.
  36: Staff access to minors' information must be minimal, approved and logged.
  37: Processors of minors' information must audit their compliance every year and report the result.
  38: Providers must stop minors' private information from spreading, and tell the police where it suggests that a minor is being harmed.
  42: Providers must not offer minors anything that induces addiction, must change features that might, and must report on this publicly each year.
  43: Games, streaming, video and social services must have an age-appropriate minors' mode, with controls on time, permissions and spending for guardians.
  44: Games, streaming, video and social services must cap minors' single and daily spending by age, and sell them nothing beyond their legal capacity.
  45: Services must not draw minors into fan fundraising, chart voting or inflating traffic and comments.
  46: Games must verify minors' real identities, and nobody may rent or sell game accounts to them.
  47: Games need rules against addiction, and must show a prominent age rating.
