# Model-written summaries, not reviewed by lawyers. Not legal advice.
id: dsa
name: Digital Services Act
title: Digital Services Act
title_zh: 数字服务法
address: https://eur-lex.europa.eu/eli/reg/2022/2065/oj
note: Applies in full from 17 February 2024. Small firms are exempt from most platform duties.
applies_when: [place.eu, service.platform]
aliases:
  - DSA
  - Digital Service Act
  - "{Regulation|} {EU|} 2022/2065"
  - 数字服务法案
versions:
  - {name: Regulation (EU) 2022/2065, in_force: 2022-11-16, articles: 93}
provisions:
  8: Intermediaries cannot be put under a general duty to watch what their users send or store.
  14: Terms of service must describe moderation rules and tools clearly, in words minors can follow where they are the audience, and be enforced objectively and proportionately.
  15: Intermediaries must publish a yearly report on their moderation, including their automated tools and error rates.
  16: Hosts must offer an easy way to flag illegal content, and handle reports promptly and without arbitrariness.
  17: A host that removes, demotes or demonetises content, or suspends an account, must give the user specific reasons, say whether automation was used and explain how to appeal.
  19: Micro and small firms are spared most platform duties, unless designated as very large.
  20: Platforms must offer a free appeal against moderation decisions, handled without discrimination and overseen by qualified staff, not by automation alone.
  23: Platforms must, after a warning and a review of the case, suspend users who often post plainly illegal content or file baseless reports.
  25: A platform's interface must not trick or pressure users or otherwise impair free choice. Practices covered by the GDPR or unfair-trading law fall under those laws instead.
  26: Each advert on a platform must be recognisable as one, and show who is behind it and why this user sees it. Adverts must not be targeted by profiling on special-category data.
  26(3): Platforms must not target adverts by profiling on special-category data, such as health or religion.
  27: Platforms must explain in plain words what mainly drives their recommendations, and how users can change that.
  28: Platforms open to minors must give them strong privacy and safety, and must not show profiled adverts to users they are reasonably sure are minors. They need not collect more data to learn ages.
  30: Marketplaces must obtain and check traders' identity details before letting them sell.
  33: Platforms and search engines with 45 million or more monthly users in the EU can be designated very large, which brings extra duties.
  34: Very large platforms must assess, yearly and before critical launches, the systemic risks of their design and algorithms to rights, public debate, health and minors.
  35: Very large platforms must reduce the systemic risks they find, for instance by changing recommenders, protecting children and labelling realistic fakes.
  37: Very large platforms must pay for an independent audit every year.
  38: Very large platforms must offer a version of each recommender that does not profile the user.
  39: Very large platforms must keep a public, searchable archive of their adverts and how they were targeted.
  40: Very large platforms must give regulators and vetted researchers access to data, and explain their algorithms on request.
