# Model-written summaries, not reviewed by lawyers. Not legal advice.
id: ai-ethics
name: New Generation AI Ethics Norms
title: Ethical Norms for New Generation Artificial Intelligence
title_zh: 新一代人工智能伦理规范
address: https://www.most.gov.cn/kjbgz/202109/t20210926_177063.html
note: Guidance with no penalties of its own. Checked against an unofficial English translation.
applies_when: [place.china]
aliases:
  - "{Ethical Norms|Ethics Norms|Code of Ethics|Ethics Code} {for|of} {the|a|} {New|Next} Generation {of|} {AI|Artificial Intelligence}"
  - "{New|Next} Generation {AI|Artificial Intelligence} {Ethics|Ethical} {Norms|Code|Specification|Specifications}"
  - 新一代AI伦理规范
versions:
  - {name: 2021 text, in_force: 2021-09-25, articles: 25}
provisions:
  3: Sets six basic norms for all AI work, namely human well-being, fairness with help for vulnerable groups, privacy, human control, accountability and ethical literacy.
  7: Those who manage AI must stay within their powers and respect people's privacy, freedom and dignity.
  8: Managers should look ahead for risks, monitor them systematically and give early warning.
  10: Researchers should build ethics into each phase of their work and decline unethical projects.
  11: Data should be handled lawfully at every step, and be complete, current, consistent and accurate.
  12: Algorithms should become more transparent, explainable, reliable and controllable, so that they can be audited and traced.
  13: Data gathering and algorithm design should get ethics review, allow for differing needs, and avoid bias and discrimination.
  14: Suppliers must keep to market rules, and must not use a hold over data or platforms to upset competition, nor infringe intellectual property.
  15: Suppliers must monitor quality, prevent harm from defects, and not offer substandard products.
  16: Users should be told that AI is in use and what its limits are, have a simple way to opt in or out, and meet no barriers to equal use.
  17: Suppliers should monitor systems, respond to feedback, and plan for emergencies and compensation.
  18: Users of AI should evaluate it before use and weigh the rights of everyone affected.
  19: Users of AI should know its limits and downsides, respect the choice not to use it, and avoid misuse that harms others.
  20: AI must not be used for unlawful ends or against public safety or the public interest.
  21: Users of AI should promptly report the security flaws and regulatory gaps that they find.
